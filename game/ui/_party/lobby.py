"""Forming the teams, and choosing the kind of game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from math import ceil
from random import getrandbits
from typing import Any

from pygame import FRect, Vector2

from game.content._cast import load_cast
from game.content._clay import Clay
from game.content._words import N_, _
from game.rules.party import Options
from game.rules.party._teams import MOST_PLAYERS, SMALLEST_TEAM
from game.rules.party._teams import TEAMS as TEAM_COUNTS
from game.table._home.players import remembered
from game.table._party.game import PartyAndCo
from game.table._party.table import PartyTable
from game.table._party.wording import category_name
from game.table._seats import HUMAN, TEAMS, Seat, team_name
from game.ui._box import GameLobby
from game.ui._engine.app import App
from game.ui._engine.canvas import Canvas
from game.ui._engine.curtain import Curtain
from game.ui._engine.style import FOAM, PINK
from game.ui._party.benches.clay_board import ClayBoard
from game.ui._party.card_choice import CardChoice
from game.ui._party.cards.card import rehearse_cards
from game.ui._party.evening import Evening
from game.ui._party.layout import BODY
from game.ui._party.match import Match
from game.ui._party.options import option_entries
from game.ui._party.pieces import draw_player, draw_teams
from game.ui._party.play import Play
from game.ui._party.player_card import PlayerCard
from game.ui._party.result import Result
from game.ui._party.scenery.garden import Garden
from game.ui._phones.usher import Usher
from game.ui._widgets.buttons import Button, Entry, icon_face
from game.ui._widgets.focus import Widget
from game.ui._widgets.form import Form, Option
from game.ui._widgets.menu import Choice

_USUAL_BOT = "normal"
_BAND = 160
_LARGEST_TEAM = MOST_PLAYERS - SMALLEST_TEAM


class Lobby(GameLobby):
    overlay = False

    def __init__(
        self, app: App, game: PartyAndCo, seats: Sequence[Seat], remembers: bool = True
    ) -> None:
        """A seeded game `remembers` nothing of earlier evenings."""
        super().__init__(app, N_("Make your teams"), 1860, 880)
        self._game, everyone = game, iter(seats)
        self._cards = CardChoice(app, lambda: self._game.options, remembers)
        self.piles, self._evening = self._cards.piles, Evening()
        self.teams = [list(islice(everyone, size)) for size in game.teams]
        self.refusal, self._garden = "", Garden(app.audio, 0)
        self.phones = Usher(app, self, self)
        self._cast()
        self._lay_out()

    @property
    def seats(self) -> list[Seat]:
        return [seat for team in self.teams for seat in team]

    def new_game(self, seed: int | None = None) -> Play:
        sizes, first = tuple(map(len, self.teams)), self._game.first % len(self.teams)
        game = replace(self._game, teams=sizes, first=first)
        table = PartyTable(game, self.seats, getrandbits(48) if seed is None else seed, self.piles)
        self.app.kept.games.begin(table)
        return self.play(table)

    def play(self, table: PartyTable) -> Play:
        self._evening.move_to(table)
        self.app.kept.count(table)
        match = Match(table, self.app, self._evening.earlier)
        leave = partial(self.app.stack.back_to, self)

        def result() -> Result:
            return Result(self.app, table.public, self._evening.records(), self._start, leave)

        return Play(self.app, match, result, leave, self.phones.entry(), self._choose_options)

    def team_of(self, seat: int) -> int:
        return [team for team, members in enumerate(self.teams) for _seat in members][seat]

    def openings(self) -> list[int]:
        """None while the host has one seat's menu open, since a newcomer moves seats along."""
        editing = any(isinstance(scene, PlayerCard | Choice) for scene in self.app.stack.scenes)
        teams = self.teams if len(self.seats) < MOST_PLAYERS and not editing else []
        return [team for team, members in enumerate(teams) if len(members) < _LARGEST_TEAM]

    def add(self, team: int | None, seat: Seat) -> None:
        self.teams[team or 0].append(seat)
        self._changed()

    def reseat(self, number: int, seat: Seat) -> None:
        team = self.team_of(number)
        self.teams[team][number - sum(map(len, self.teams[:team]))] = seat
        self._changed()

    def update(self, seconds: float) -> None:
        self.idle(seconds)

    def idle(self, seconds: float) -> None:
        self._garden.update(seconds)

    def rehearse(self, canvas: Canvas) -> None:
        self._garden.rehearse(canvas)
        self._garden.draw(canvas)
        super().rehearse(canvas)
        rehearse_cards(canvas)
        ClayBoard(self.app, BODY, Clay(), lambda _: None).draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        self._garden.draw(canvas, covered=True)
        super().draw(canvas)

    def draw_behind(self, canvas: Canvas) -> None:
        self._garden.draw(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        for team in range(len(self.teams)):
            band = self._band(team)
            canvas.panel(band, FOAM, 30, 0)
            draw_teams([team], canvas, band.move(4, 6).move_to(size=(270, 72)))
        if self.refusal:
            box = FRect(self.box.left + 40, self.box.bottom - 176, self.box.width - 80, 56)
            canvas.panel(box, PINK, 26, 0)
            canvas.text(self.refusal, box.inflate(-40, -4), 36)

    def _start(self) -> None:
        if refusal := self._fault():
            self._refuse(refusal)
            return

        def load(_app: App) -> list[Play]:
            self._cards.load()
            return [self.new_game()]

        self.app.stack.back_to(self)
        self.app.stack.push(self.new_game() if self._cards.ready else Curtain(self.app, load))
        self.app.audio.play("wave")
        self._remember(teams=tuple(map(remembered, self.teams)), short=self._game.short)

    def _remember(self, **changes: Any) -> None:
        self.app.kept.keep(self.app.kept.tables, partial(replace, **changes))

    def _fault(self) -> str:
        for team, members in enumerate(self.teams):
            if len(members) < SMALLEST_TEAM:
                text = _("{team} need at least two players: one to perform and one to guess.")
                return text.format(team=team_name(team))
        for category in self.piles.empty(self._game.options.allow):
            text = _("The deck has no {category} card to play. Try other tests or house rules.")
            return text.format(category=category_name(category))
        return ""

    def _refuse(self, reason: str) -> None:
        self.refusal = reason
        self.app.audio.play("refuse")

    def _band(self, team: int) -> FRect:
        return FRect(self.box.left + 40, self.box.top + 64 + _BAND * team, self.box.width - 80, 152)

    def _lay_out(self, near: Widget | None = None) -> None:
        """The focus goes to Start, or stays close to a button that has just gone."""
        widgets, seats, app = list[Widget](), self.seats, self.app
        for team in range(len(self.teams)):
            widgets += self._team_buttons(team, seats)
        if len(self.teams) + 1 in TEAM_COUNTS:
            box = self._band(len(self.teams)).move(0, 12).move_to(size=(400, 80))
            widgets.append(Button(box, N_("Add a team"), self._add_team, "plus", 36))
        entries = [
            Entry(N_("Back"), self.close, "back"),
            Entry(N_("Me and bots") if self._all_people else N_("All people"), self._swap, "swap"),
            self.phones.entry(),
            Entry(N_("Game and cards"), self._choose_game, "flag"),
            *option_entries(app, self.piles, lambda: self._game.options, self._choose_options),
            Entry(N_("Start"), self._start, "play"),
        ]
        first = FRect(self.box.left + 40, self.box.bottom - 110, 244, 86)
        widgets += [entry.button(first.move(256 * n, 0), 32) for n, entry in enumerate(entries)]
        there = Vector2((near or widgets[-1]).box.center)
        self.show(widgets, min(widgets, key=lambda widget: there.distance_to(widget.box.center)))

    def _team_buttons(self, team: int, seats: list[Seat]) -> list[Widget]:
        band, size = self._band(team), len(self.teams[team])
        small = FRect(band.left + 18, band.top + 82, 120, 54)
        add = Entry(N_("Add a player"), partial(self._add, team), face=icon_face("plus", 0.6))
        buttons: list[Widget] = [add.button(small)]
        if len(self.teams) - 1 in TEAM_COUNTS:
            drop = partial(self._drop_team, team)
            entry = Entry(N_("Remove the team"), drop, face=icon_face("cross", 0.6))
            buttons.append(entry.button(small.move(132, 0)))
        across = max(4, ceil(size / 2))
        pitch, first = 1480 / across, sum(map(len, self.teams[:team]))
        chip = FRect(band.left + 292, band.top + 12, pitch - 10, 120 if size <= across else 58)
        for place in range(size):
            face, edit = (
                partial(draw_player, seats, first + place),
                partial(self._edit, team, place),
            )
            box = chip.move(pitch * (place % across), 68 * (place // across))
            buttons.append(Entry(N_("Player"), edit, face=face).button(box))
        return buttons

    @property
    def _all_people(self) -> bool:
        return all(seat.human for seat in self.seats)

    def _swap(self) -> None:
        """Between a room full of people, and one person with bots."""
        kind = _USUAL_BOT if self._all_people else HUMAN
        self.teams = [
            [seat if seat.guest else seat.taken_by(kind) for seat in team] for team in self.teams
        ]
        if self.teams[0] and not self.teams[0][0].human:
            self.teams[0][0] = self.teams[0][0].taken_by(HUMAN)
        self._changed()

    def _newcomer(self) -> Seat:
        return Seat(HUMAN if self._all_people else _USUAL_BOT)

    def _cast(self) -> None:
        """No two bots are the same character, and each stays itself when seats move."""
        free = [id for id in load_cast() if id not in {seat.character for seat in self.seats}]
        for team in self.teams:
            team[:] = [
                seat if seat.character else replace(seat, character=free.pop(0)) for seat in team
            ]

    def _changed(self) -> None:
        self._cast()
        self.refusal = self._fault()
        self._lay_out(self.focus.current)

    def _room_for(self, players: int) -> bool:
        if len(self.seats) + players > MOST_PLAYERS:
            self._refuse(_("There are voting cards for sixteen players, and no more."))
        return len(self.seats) + players <= MOST_PLAYERS

    def _room_in(self, team: int) -> bool:
        if len(self.teams[team]) == _LARGEST_TEAM:
            self._refuse(_("That would leave too few players for a rival team."))
        return len(self.teams[team]) < _LARGEST_TEAM

    def _add(self, team: int) -> None:
        if self._room_for(1) and self._room_in(team):
            self.add(team, self._newcomer())

    def _add_team(self) -> None:
        """With no room for new players, the team starts empty, for others to move to."""
        room = min(SMALLEST_TEAM, MOST_PLAYERS - len(self.seats))
        self.teams.append([self._newcomer()] * room)
        self._changed()

    def _drop_team(self, team: int) -> None:
        del self.teams[team]
        self._changed()

    def _edit(self, team: int, place: int) -> None:
        def move(to: int | None) -> None:
            if to is None or self._room_in(to):
                seat = self.teams[team].pop(place)
                if to is not None:
                    self.teams[to].append(seat)
                self._changed()

        number = sum(map(len, self.teams[:team])) + place
        others = [other for other in range(len(self.teams)) if other != team]
        self.app.stack.push(
            PlayerCard(self.app, self.seats, number, others, partial(self.reseat, number), move)
        )

    def _choose_options(self, options: Options) -> None:
        self._game = replace(self._game, options=options)
        self._remember(options=options)

    def _choose_game(self) -> None:
        def write(name: str, value: Any) -> None:
            self._game = replace(self._game, **{name: value})

        lengths = {False: N_("Six peanuts"), True: N_("Four peanuts")}
        teams = dict(enumerate(TEAMS[: len(self.teams)]))
        options = [
            Option(N_("To win"), lengths, lambda: self._game.short, partial(write, "short")),
            Option(
                N_("First to roll"),
                teams,
                lambda: self._game.first % len(teams),
                partial(write, "first"),
            ),
        ]
        options += self._cards.options()
        self.app.stack.push(Form(self.app, N_("Game and cards"), options, note=self._cards.note))
