"""The lobby's buttons, and where the focus goes among them."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.i18n import N_, _
from game.match.roster import Roster
from game.match.seats import Seat
from game.storage.players import strength
from game.ui.app import App
from game.ui.engine.canvas import Canvas, row
from game.ui.engine.intents import Device, Intent, Player, Want
from game.ui.engine.style import CREAM, FOAM, NAVY, PINK
from game.ui.lobby import table_menus
from game.ui.lobby.joining import Joining
from game.ui.lobby.lawn import Lawn
from game.ui.lobby.player_card import PlayerCard
from game.ui.lobby.tags import NameTag, Regular, TeamSign
from game.ui.widgets.buttons import Button, Entry, icon_face
from game.ui.widgets.focus import Focus, Widget
from game.ui.widgets.hints import CHOOSE, OK, draw_hint_strip
from game.ui.widgets.pager import Pager

# The band above it is for notices.
_PHONES = FRect(1560, 96, 330, 70)
_ADD, _REGULAR = FRect(30, 764, 330, 102), FRect(376, 764, 186, 102)
_MORE = FRect(1790, 764, 100, 102)
_TILES, _START = FRect(30, 882, 1400, 104), FRect(1446, 882, 444, 104)
_BACK, _WARM_UP = FRect(30, 1004, 90, 62), FRect(1460, 1004, 430, 62)
_GAP, _IN_THE_ROW = 16, 7
_NEXT_GAME = {Device.KEYBOARD: Want.SWITCH, Device.PAD: Want.PEEK}


class Actions(NamedTuple):
    start: Callable[[], None]
    leave: Callable[[], None]
    next_game: Callable[[], None]
    phones: Entry


def choice_face(
    title: str, emblem: Callable[[Canvas, Point, float], None]
) -> Callable[[Canvas, FRect], None]:
    def draw(canvas: Canvas, face: FRect) -> None:
        emblem(canvas, (face.left + 52, face.centery), 0.44)
        canvas.text(_(title), face.inflate(-100, -12).move(36, 0), 40)

    return draw


class _Choice(Button):
    """A game. Those that are not chosen lie flat."""

    chosen = False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            super().draw(canvas, focused)
        else:
            canvas.panel(self.box, "#ffe08a" if self.chosen else CREAM, 24, 6)
            self.face(canvas, self.box)
        if self.chosen:
            mark = self.box.right - 10, self.box.top + 2
            canvas.art("disc", mark, 0.4, "#5fd687")
            canvas.art("tick", (mark[0], mark[1] - 1), 0.36)


class _Focus(Focus):
    def __init__(
        self, app: App, widgets: Sequence[Widget], start: Widget, above_start: Widget
    ) -> None:
        super().__init__(app.audio, widgets, start)
        self.start, self._above_start = start, above_start

    def neighbour(self, widget: Widget, want: Want) -> Widget:
        if widget is self.start and want is Want.UP:
            return self._above_start
        return super().neighbour(widget, want)


class Buttons:
    def __init__(
        self, app: App, roster: Roster, joining: Joining, lawn: Lawn, actions: Actions
    ) -> None:
        self._app, self._roster, self._joining = app, roster, joining
        self._lawn, self._actions, self._pager = lawn, actions, Pager(_IN_THE_ROW)
        self._start = Button(_START, N_("Start"), actions.start, "play", 60)
        self.focus: Focus = Focus(app.audio, [self._start])
        self._pressed_by: Player | None = None

    def lay_out(
        self, choices: Sequence[Entry], chosen: str, tiles: Sequence[Entry], warm_up: Entry | None
    ) -> None:
        self._given = choices, chosen, tiles, warm_up
        add = Entry(N_("Add a player"), self._add, "plus").button(_ADD, 36)
        self._regulars = self._row_of_regulars()
        self._more = [
            entry._replace(face=icon_face("chevron")).button(_MORE)
            for entry in self._pager.more(len(self._roster.regulars), self._turn_page)
        ]
        width = min(560, (_TILES.width + _GAP) / len(tiles) - _GAP)
        tile = _TILES.move_to(width=width)
        widgets = [
            *self._choices(choices, chosen),
            self._actions.phones.button(_PHONES, 36),
            *self._on_the_lawn(),
            add,
            *self._regulars,
            *self._more,
            *(entry.button(tile.move((width + _GAP) * n, 0)) for n, entry in enumerate(tiles)),
            self._start,
            *self._tools(),
            *([warm_up.button(_WARM_UP, 34)] if warm_up else []),
        ]
        was, absent = self.focus.current, (each for each in self._regulars if not each.here)
        self.focus = _Focus(self._app, widgets, self._start, next(absent, add))
        there = Vector2(was.box.center)
        self.focus.current = min(
            widgets,
            key=lambda new: (
                new.key != was.key,
                there.distance_to(new.box.center),
            ),
        )

    def go_to_start(self) -> None:
        self.focus.current = self._start

    def handle(self, intent: Intent) -> None:
        self._pressed_by = intent.player
        if intent.want is _NEXT_GAME.get(intent.player.device):
            self._app.audio.play("press")
            self._actions.next_game()
        else:
            self.focus.handle(intent)

    def join(self, player: Player) -> None:
        """The focus leaves Start, so that a newcomer's second press starts no game."""
        if self._has_room():
            self._app.audio.play("ding")
            person = self._joining.join(player)
            absent = (each for each in self._regulars if not each.here)
            self.focus.current = next(absent, None) or self._widget(person)

    def draw(self, canvas: Canvas, refusal: str) -> None:
        device = self._app.controls.device
        self.focus.draw(canvas)
        if refusal:
            box = FRect(160, 8, 1600, 78)
            canvas.panel(box, PINK, 30, 0)
            canvas.text(refusal, box.inflate(-40, -4), 36)
        elif want := _NEXT_GAME.get(device):
            draw_hint_strip(canvas, device, (CHOOSE, OK, (want, N_("Change game"))), (960, 46))
        left = self._regulars[-1].box.right + _GAP if self._regulars else _REGULAR.left
        if len(self._regulars) <= 4 and not self._roster.full:
            self._draw_welcome(canvas, FRect(left, _ADD.top + 14, _MORE.right - left, 72))

    def _draw_welcome(self, canvas: Canvas, box: FRect) -> None:
        text = _("To join with a pad, press A")
        box.width = min(box.width, canvas.text_width(text, 34) + 130)
        canvas.panel(box, FOAM, 36, 0)
        canvas.icon("pad", (box.left + 54, box.centery), 56)
        canvas.text(text, box.inflate(-120, -8).move(36, 0), 34, NAVY)

    def _widget(self, key: str) -> Widget:
        return next(widget for widget in self.focus.widgets if widget.key == key)

    def _choices(self, choices: Sequence[Entry], chosen: str) -> list[Widget]:
        buttons: list[Widget] = []
        boxes = row(len(choices), (960, _PHONES.centery), (380, _PHONES.height), _GAP)
        for entry, box in zip(choices, boxes, strict=True):
            button = _Choice(box, entry.label, entry.action)
            button.face, button.key = entry.face or button.face, entry.key
            button.chosen = entry.key == chosen
            buttons.append(button)
        return buttons

    def _on_the_lawn(self) -> list[Widget]:
        app, roster, seats = self._app, self._roster, self._roster.seats

        def open_card(person: str) -> None:
            app.stack.push(PlayerCard(app, roster, person))

        def open_team(team: int) -> None:
            app.stack.push(table_menus.team_menu(app, roster, team))

        rugs = enumerate(self._lawn.rugs if roster.rules.teams else ())
        return [
            *(TeamSign(team, rug, partial(open_team, team)) for team, rug in rugs),
            *(
                NameTag(seats, n, place, self._joining.has_pad, partial(open_card, seats[n].person))
                for n, place in enumerate(self._lawn.places)
            ),
        ]

    def _row_of_regulars(self) -> list[Regular]:
        regulars = self._roster.regulars
        if self._pager.first >= len(regulars):
            self._pager.first = 0
        shown = self._pager.of(regulars)
        return [
            Regular(
                _REGULAR.move((_REGULAR.width + _GAP) * place, 0),
                shown,
                place,
                self._joining.number_of(seat) is not None,
                partial(self._pick, seat),
            )
            for place, seat in enumerate(shown)
        ]

    def _tools(self) -> list[Widget]:
        app, roster = self._app, self._roster
        tools = [(Entry(N_("Bots"), self._open_bots, "cast-bip"), 180)]
        if roster.together is not None:
            label = N_("Against each other") if roster.together else N_("Together against the bots")
            tools.append((Entry(label, roster.switch_together, "swap", key="together"), 560))
        if roster.can_shuffle:
            tools.append((Entry(N_("Shuffle"), partial(roster.shuffle, Random()), "shuffle"), 240))
        if roster.can_balance:
            balance = partial(roster.balance, partial(strength, app.user_data))
            tools.append((Entry(N_("Balance"), balance, "balance-scales"), 280))
        box = _BACK
        buttons: list[Widget] = [
            Entry(N_("Back"), self._actions.leave, face=icon_face("back", 0.65)).button(box)
        ]
        for entry, width in tools:
            box = box.move_to(left=box.right + _GAP).move_to(width=width)
            buttons.append(entry.button(box, 32))
        return buttons

    def _open_bots(self) -> None:
        self._app.stack.push(table_menus.bots_menu(self._app, self._roster))

    def _has_room(self) -> bool:
        if self._roster.full:
            self._refuse()
        return not self._roster.full

    def _refuse(self) -> None:
        self._app.audio.play("refuse")
        self._app.home.tell(_("There is room for sixteen people, and no more."), again=True)

    def _add(self) -> None:
        if self._has_room():
            self._joining.join(self._pressed_by)

    def _pick(self, regular: Seat, player: Player) -> None:
        """By buttons, the focus goes on to the next who is not here, ready for another press."""
        came = self._joining.number_of(regular) is None
        if not self._joining.pick(regular, player):
            self._refuse()
        elif came and player.device is not Device.MOUSE:
            here = self.focus.current.box.left
            later = (each for each in self._regulars if not each.here and each.box.left > here)
            unseen = self._roster.regulars[self._pager.first + _IN_THE_ROW :]
            more = any(self._joining.number_of(seat) is None for seat in unseen)
            self.focus.current = next(later, self._more[0] if more else self._start)

    def _turn_page(self) -> None:
        self.lay_out(*self._given)
        absent = (each for each in self._regulars if not each.here)
        if self._app.controls.device is not Device.MOUSE:
            self.focus.current = next(absent, self.focus.current)
