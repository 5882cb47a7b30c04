"""`splashco` and `splashco play`: opens the window."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from game.cli._errors import Refusal
from game.ui._engine.app import App, system_language
from game.ui._engine.curtain import Curtain
from game.ui._engine.scenes import Scene
from game.ui._engine.settings import Settings
from game.ui._engine.window import NoDisplay


def run(options: Namespace) -> None:
    language = options.language or system_language()
    try:
        app = App(Settings(language, options.fullscreen, speed=options.speed), options.size)
    except NoDisplay as error:
        # A mistake in the command is worth more to the user than the lack of a screen.
        if options.command:
            from game.cli._setup import read_table

            read_table(options)
        raise Refusal(
            f"cannot open a window: {error}\n`splashco simulate` plays without one."
        ) from error
    app.stack.push(Curtain(app, partial(first_scenes, options)))
    app.run()


def first_scenes(options: Namespace, app: App) -> Sequence[Scene]:
    """Runs while the curtain is up, which is why the slow imports are here."""
    from game.cli._setup import read_pool, read_table
    from game.rules.splash import HouseRules
    from game.table._splash import SplashParty
    from game.ui._splash.lobby import USUAL_SEATS, Lobby
    from game.ui._title import Title

    if options.command is None:
        pool = read_pool(options)
        lobby = Lobby(app, SplashParty(pool, HouseRules()), USUAL_SEATS[: len(pool.colours)])
        return [Title(app, lobby)]
    lobby = Lobby(app, *read_table(options))
    return [Title(app, lobby), lobby, lobby.new_game(options.seed)]
