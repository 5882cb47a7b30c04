"""Secrets on a shared screen: everyone else looks away, and you hold your card to peek."""

from collections.abc import Sequence

from pygame import FRect

from game.content._words import N_, _
from game.ui._engine.app import App
from game.ui._engine.canvas import Canvas, row
from game.ui._engine.intents import Intent, Player, Want
from game.ui._widgets.buttons import draw_key
from game.ui._widgets.dialog import Dialog
from game.ui._widgets.held import LETS_GO, Held
from game.ui._widgets.hints import CHOOSE


class SecretCard(Held):
    def __init__(self, name: str, seats: Sequence[int]) -> None:
        """`seats` are those that a pad may take by peeking here."""
        super().__init__((0, 0, 272, 410), name)
        self.seats = seats

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = draw_key(canvas, self.box, focused)
        canvas.text(self.label, (face.left + 12, face.top + 18, face.width - 24, 52), 38)
        foot = FRect(face.left + 12, face.bottom - 90, face.width - 24, 76)
        if self.open:
            self.draw_secret(canvas, face, foot)
            return
        self.draw_cover(canvas, face)
        canvas.text(_(self.plea), foot, 30)
        if self.seen:
            canvas.art("disc", (face.right - 44, face.top + 108), 0.6)
            canvas.art("tick", (face.right - 44, face.top + 106), 0.55)

    def draw_secret(self, canvas: Canvas, face: FRect, foot: FRect) -> None:
        raise NotImplementedError

    def draw_cover(self, canvas: Canvas, face: FRect) -> None:
        raise NotImplementedError


class Peeking(Dialog):
    """Whoever peeks with a pad plays that seat with it."""

    def __init__(self, app: App, text: str, cards: Sequence[SecretCard], seat: int | None) -> None:
        """The focus starts on `seat`. With None, this is the deal: everyone looks in turn."""
        super().__init__(
            app, N_("Everyone else, look away!"), max(1100, 290 * len(cards) + 80), 720
        )
        self._text, self._cards, self._dealing = text, cards, seat is None
        leave = N_("Skip") if self._dealing else N_("Back")
        self.hints = CHOOSE, (Want.PRESS, N_("Hold to peek")), (Want.BACK, leave)
        boxes = row(len(cards), (960, self.box.top + 352), cards[0].box.size, gap=18)
        for card, box in zip(cards, boxes, strict=True):
            card.box = box
        self._done = self.footer(N_("Start") if self._dealing else N_("Done"), self.close, "play")
        self.show([*cards, self._done], next((card for card in cards if seat in card.seats), None))

    def handle(self, intent: Intent) -> None:
        held = next((card for card in self._cards if card.holder), None)
        if held is None:
            super().handle(intent)
        elif intent.want in LETS_GO:
            looked, held.holder = held.open, None
            if looked:
                unseen = [card for card in self._cards if self._dealing and not card.seen]
                self.focus.current = unseen[0] if unseen else self._done

    def let_go(self) -> None:
        for card in self._cards:
            card.holder = None

    def update(self, seconds: float) -> None:
        for card in self._cards:
            if card.opens(seconds) and card.holder:
                self.app.audio.play("flip")
                self._seat(card.holder, card.seats)

    def draw_content(self, canvas: Canvas) -> None:
        box = self.box.left + 40, self.box.top + 72, self.box.width - 80, 52
        canvas.text(_(self._text), box, 36)

    def _seat(self, player: Player, seats: Sequence[int]) -> None:
        pads = self.app.controls.pads
        if player.seats.isdisjoint(seats):
            taken = {seat for other in pads.players() for seat in other.seats}
            free = [seat for seat in seats if seat not in taken]
            # A seat of one's own can be taken from a pad; a team-mate's cannot.
            if free or len(seats) == 1:
                pads.claim(player, (free or seats)[0])
