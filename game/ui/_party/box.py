"""Party & Co's box."""

from collections.abc import Sequence
from dataclasses import replace

from pygame.typing import Point

from game.content._art import TINTS
from game.table._home.players import seated
from game.table._party.game import PartyAndCo
from game.table._party.wording import teams_win
from game.table._saves.reading import Saved
from game.table._seats import HUMAN, Seat
from game.table._table import AnyTable
from game.ui._box import GameLobby, Reel
from game.ui._engine.app import App
from game.ui._engine.canvas import Canvas
from game.ui._engine.scenes import Scene
from game.ui._widgets.buttons import Entry

TITLE = "Party & Co"

_USUAL_TEAMS = [[Seat(HUMAN), Seat("normal")], [Seat("easy"), Seat("normal")]]


def draw_emblem(canvas: Canvas, centre: Point) -> None:
    canvas.art("peanut peanut-friends", centre, 2.2, TINTS["friends"], -51)


def how_to_play(app: App) -> Scene:
    from game.ui._party.how_to_play import HowToPlay

    return HowToPlay(app)


def last_tables(app: App) -> list[tuple[PartyAndCo, Sequence[Seat]]]:
    last = app.kept.tables.value
    return [
        (
            PartyAndCo(tuple(map(len, teams)), last.options, last.short),
            [seat for team in teams for seat in team],
        )
        for teams in [list(map(seated, last.teams)), _USUAL_TEAMS]
    ]


def lobby(app: App, game: PartyAndCo, seats: Sequence[Seat], remembers: bool) -> GameLobby:
    from game.ui._party.lobby import Lobby

    return Lobby(app, game, seats, remembers)


def resume(app: App, saved: Saved) -> list[Scene]:
    from game.table._party.table import PartyTable
    from game.ui._party.lobby import Lobby

    table = saved.table
    assert isinstance(table, PartyTable) and isinstance(table.game, PartyAndCo)
    garden = Lobby(app, replace(table.game, options=table.public.options), table.seats)
    table.resume(garden.piles)
    return [garden, garden.play(table)]


def reel(app: App, table: AnyTable) -> Reel:
    from game.table._party.table import PartyTable
    from game.ui._party.reel import PartyReel

    assert isinstance(table, PartyTable)
    return PartyReel(table, app)


def who_won(table: AnyTable) -> str:
    return teams_win(table.winners or ())


def keepsakes(app: App, saved: Saved) -> list[Entry]:
    from game.ui._party.gallery import gallery_entry

    return [gallery_entry(app, [saved.table.record])]
