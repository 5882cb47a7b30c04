"""Secret colours on a shared screen: everyone else looks away, and you hold your card to peek."""

from pygame import FRect

from game.content._words import N_, _, colour_name
from game.table._splash import SplashTable
from game.ui._engine.app import App
from game.ui._engine.canvas import Canvas, row
from game.ui._engine.intents import Intent, Player, Want
from game.ui._engine.style import WHITE
from game.ui._splash.scenery.swimmer import draw_figure, draw_token
from game.ui._widgets.buttons import draw_key
from game.ui._widgets.dialog import Dialog
from game.ui._widgets.focus import Widget
from game.ui._widgets.hints import CHOOSE

# Long enough that a stray tap on someone else's card shows nothing.
_HOLD_SECONDS = 0.35


class _SecretCard(Widget):
    def __init__(self, box: FRect, seat: int, name: str, colour: str) -> None:
        super().__init__(box)
        self.seat, self.label, self._colour = seat, name, colour
        self.holder: Player | None = None
        self.held_for, self.seen = 0.0, False

    def press(self, intent: Intent) -> None:
        self.holder, self.held_for = intent.player, 0.0

    @property
    def open(self) -> bool:
        return self.holder is not None and self.held_for >= _HOLD_SECONDS

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = draw_key(canvas, self.box, focused)
        canvas.text(self.label, (face.left + 12, face.top + 18, face.width - 24, 52), 38)
        middle, foot = (
            (face.centerx, face.centery),
            (face.left + 12, face.bottom - 90, face.width - 24, 76),
        )
        if self.open:
            canvas.panel(face.inflate(-28, -170).move(0, -6), WHITE, 24, 0)
            draw_figure(canvas, self._colour, "happy", middle, 1.25)
            canvas.text(colour_name(self._colour), foot, 46)
            return
        draw_token(
            canvas, None, middle, 3.2, 1 - self.held_for / _HOLD_SECONDS if self.holder else 1
        )
        canvas.text(_("Hold to peek"), foot, 30)
        if self.seen:
            canvas.art("disc", (face.right - 44, face.top + 108), 0.6)
            canvas.art("tick", (face.right - 44, face.top + 106), 0.55)


class Secrets(Dialog):
    """Whoever peeks with a pad plays that seat with it."""

    hints = CHOOSE, (Want.PRESS, N_("Hold to peek")), (Want.BACK, N_("Back"))

    def __init__(self, app: App, table: SplashTable, seat: int | None) -> None:
        """The focus starts on `seat`. With None, this is the deal: everyone looks in turn."""
        humans = [number for number, seat in enumerate(table.seats) if seat.human]
        super().__init__(
            app, N_("Everyone else, look away!"), max(1100, 290 * len(humans) + 80), 720
        )
        self._dealing = seat is None
        self._cards = []
        boxes = row(len(humans), (960, self.box.top + 352), (272, 410), gap=18)
        for box, number in zip(boxes, humans, strict=True):
            colour = table.view(number).colours[number]
            assert colour
            self._cards.append(_SecretCard(box, number, table.seats[number].called(number), colour))
        self._done = self.footer(N_("Start") if self._dealing else N_("Done"), self.close, "play")
        first = next((card for card in self._cards if card.seat == seat), None)
        self.show([*self._cards, self._done], first)

    def handle(self, intent: Intent) -> None:
        held = next((card for card in self._cards if card.holder), None)
        if held is None:
            super().handle(intent)
        elif intent.want in (Want.RELEASE, Want.UNPLUGGED, Want.BACK):
            looked, held.holder = held.open, None
            if looked:
                unseen = [card for card in self._cards if self._dealing and not card.seen]
                self.focus.current = unseen[0] if unseen else self._done

    def update(self, seconds: float) -> None:
        for card in self._cards:
            was_open = card.open
            card.held_for += seconds
            if card.holder and card.open and not was_open:
                card.seen = True
                self.app.audio.play("flip")
                self.app.controls.pads.claim(card.holder, card.seat)

    def draw_content(self, canvas: Canvas) -> None:
        text = _("Your colour is a secret. Keep it dry!")
        canvas.text(text, (self.box.left + 40, self.box.top + 72, self.box.width - 80, 52), 36)
