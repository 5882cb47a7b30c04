"""The title screen: a pool where the party has already started."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.pools import load_pool
from game.i18n import N_
from game.ui.app import App
from game.ui.engine.canvas import Canvas
from game.ui.engine.intents import Intent, Player
from game.ui.engine.scenes import Scene
from game.ui.game_screens import GameScreens
from game.ui.games import SCREENS
from game.ui.lobby.choices import NIGHT
from game.ui.menus.loading import LoadingScreen
from game.ui.menus.settings import settings_form
from game.ui.play_alone import PlayAlone
from game.ui.splash.scenery.poolside import Poolside
from game.ui.title_menu import TitleMenu
from game.ui.widgets.buttons import Entry
from game.ui.widgets.focus import Focus
from game.ui.widgets.menu import ChoiceMenu

_DIVE_EVERY = 2.6
# The top row is empty, to leave room for the logo.
_PARTY = "RG......PBYOGRPBOY"
_DIVERS = (9, 15, 11, 1, 13)


def _my_cards(app: App) -> Sequence[Scene]:
    from game.ui.my_cards.shelf import load_shelf

    return load_shelf(app)


class Title(Scene):
    restful = True

    def __init__(self, app: App) -> None:
        self._app = app
        self._pressed_by: Player | None = None
        self._poolside = Poolside(
            app.audio, load_pool("classic"), [c if c != "." else None for c in _PARTY]
        )
        self._divers, self._next_dive = list(_DIVERS), 0.7
        self._menu = TitleMenu(app, self._choose, self._left_unfinished())

    @property
    def focus(self) -> Focus:
        return self._menu.focus

    def point_at(self, box: FRect) -> bool:
        """Whether there is a button there."""
        if found := next((each for each in self.focus.widgets if each.box == box), None):
            self.focus.current = found
        return found is not None

    def _choose(self, name: str) -> None:
        app = self._app
        match name:
            case "continue":
                self._continue()
            case "alone":
                app.stack.push(PlayAlone(app))
            case "cards":
                app.stack.push(LoadingScreen(app, _my_cards))
            case "past":
                self._open_past()
            case "help":
                self._explain()
            case "settings":
                app.stack.push(settings_form(app))
            case _:
                app.lobby.open(name, self._pressed_by)

    def _left_unfinished(self) -> str | None:
        """The name of what Continue would take up. A game comes before a night that waits."""
        games, nights = self._app.user_data.games, self._app.lobby.night.store
        if games.unfinished:
            return NIGHT if nights.is_playing(games.unfinished) else games.unfinished_game
        return NIGHT if nights.night else None

    def _continue(self) -> None:
        from game.ui.past_games.resuming import continuing

        app, path = self._app, self._app.user_data.games.unfinished
        app.stack.push(
            continuing(app, path) if path else LoadingScreen(app, app.lobby.night.take_up)
        )

    def _open_past(self) -> None:
        from game.ui.past_games.browser import PastGames

        self._app.stack.push(PastGames(self._app))

    def _explain(self) -> None:
        def explain(game: GameScreens) -> None:
            self._app.stack.push(game.how_to_play(self._app))

        entries = [Entry(game.TITLE, partial(explain, game)) for game in SCREENS.values()]
        self._app.stack.push(ChoiceMenu(self._app, N_("How to play"), entries))

    def handle(self, intent: Intent) -> None:
        self._pressed_by = intent.player
        self.focus.handle(intent)

    def update(self, seconds: float) -> None:
        # The title is on top, so no game is being played, and another copy may take it up.
        self._app.user_data.games.put_away()
        if self._menu.unfinished != (unfinished := self._left_unfinished()):
            self._menu = TitleMenu(self._app, self._choose, unfinished)
        self.idle(seconds)
        self._next_dive -= seconds
        if self._divers and self._next_dive <= 0:
            self._poolside.throw_in(self._divers.pop(0))
            self._next_dive = _DIVE_EVERY

    def idle(self, seconds: float) -> None:
        self._poolside.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        self._menu.draw(canvas, self._poolside.time)

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        self._poolside.rehearse(canvas)
        self._app.lobby.rehearse(canvas)

    def draw_behind(self, canvas: Canvas) -> None:
        self._poolside.draw(canvas)
