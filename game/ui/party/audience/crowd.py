"""The audience as a whole: it keeps who is where and doing what, and draws them."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, cycle, islice
from math import ceil, inf

from pygame import FRect

from game.i18n import current_language
from game.performance.poses import Pose
from game.rules.party import Phase
from game.ui.avatars import AT_EASE, Mood, draw_avatar, pose_for, poses_of
from game.ui.engine.allowance import Blank
from game.ui.engine.canvas import Canvas
from game.ui.engine.intents import Device
from game.ui.engine.motion import is_calm
from game.ui.engine.steady import steady
from game.ui.party.acts.reveal import GUESSERS_FACE
from game.ui.party.audience import desk as furniture
from game.ui.party.audience import sitter, speech
from game.ui.party.audience.chairs import Chair, chairs
from game.ui.party.audience.feelings import Feeling, Feelings, while_watching
from game.ui.party.audience.seating import HEADROOM, Desk, desks
from game.ui.party.audience.speech import Speech
from game.ui.party.audience.strolls import Stroll
from game.ui.party.audience.walks import Walks
from game.ui.party.client import PartyClient
from game.ui.party.panel import Panel, Place
from game.ui.widgets.faces import draw_face

# A new pose may have to be painted, so people take turns to move.
_MOVES_A_SECOND = 58
# Nor does anyone see that only a few are asked in each frame whether anything has changed.
_ASKED_A_SECOND = 230
# A whole team, or everyone, takes these on at once.
_USUAL_MOODS = Mood.THINK, Mood.GROAN, Mood.CHEER, Mood.NERVOUS, Mood.BUZZ, Mood.CLAP
_JUDGED = Phase.READY, Phase.TEST, Phase.JUDGE
_FLIP_SECONDS, _BUZZ_SECONDS = 0.3, 0.9
_ABOVE_THE_DESKS = FRect(-2000, -2000, 6000, 2000 + HEADROOM.bottom)


class Audience:
    def __init__(self, client: PartyClient) -> None:
        self._client, self._time = client, 0.0
        self.speech: dict[int, Speech] = {}
        """The latest from each team."""
        self.called_at: dict[int, float] = {}
        self._feelings, self._walks = Feelings(), Walks()
        self.stroll: Stroll | None = None
        self.reseat(client.view.teams)
        self._followed: object = None
        self._rows: list[list[Chair]] = []
        self._unrehearsed = deque[tuple[Chair, Mood, Pose]]()
        self._were_on_the_set = set[int]()
        self._paddles: dict[int, tuple[str, float]] = {}
        """What each shows, and since when."""

    def reseat(self, teams: Sequence[Sequence[int]]) -> None:
        """The desks follow the changes as they are shown, and so may lag behind the view."""
        self.desks = desks(teams)
        self._poses = {seat: (Mood.IDLE, Pose()) for team in teams for seat in team}
        self._to_move, self._to_vote = cycle(list(self._poses)), cycle(list(self._poses))
        self._seated_for: object = None
        self.speech.clear()

    def feeling(self, seat: int) -> Feeling:
        client = self._client
        if seat == client.match.pending.buzzer or seat in client.match.pending.typing:
            return Feeling(Mood.BUZZ)
        if reaction := self._feelings.reaction(seat, self._time):
            return reaction
        if seat in self._paddles:
            return Feeling(Mood.HOLD_UP)
        return Feeling(while_watching(seat, client.view, client.match))

    def react(self, teams: Iterable[int], mood: Mood, seconds: float, facing: int = 1) -> None:
        for team in teams:
            members = self.desks[team].members
            self._feelings.react(members, Feeling(mood, facing), self._time + seconds)

    def calm_down(self) -> None:
        self._feelings.forget()

    def say(self, seat: int, text: str, stays: bool = False) -> None:
        for desk in self.desks:
            if seat in desk.members:
                self.speech[desk.team] = Speech(seat, text, self._time, stays)

    def wave(self, seat: int, seconds: float) -> None:
        self._feelings.react([seat], Feeling(Mood.WAVE), self._time + seconds)

    def buzz(self, seat: int) -> None:
        self._feelings.react([seat], Feeling(Mood.BUZZ), self._time + _BUZZ_SECONDS)

    def call(self, team: int) -> None:
        self.called_at[team] = self._time
        rivals = [desk.team for desk in self.desks if desk.team != team]
        self.react(rivals, Mood.GASP, speech.CALL_SECONDS / 2)
        self.react([team], Mood.WAVE, speech.CALL_SECONDS + 0.6)

    def skip(self) -> None:
        self._walks.update(inf)

    def update(self, seconds: float, panel: Panel) -> None:
        self._time += seconds
        self._walks.update(seconds)
        asked = min(len(self._poses), ceil(seconds * _ASKED_A_SECOND))
        self.keep_up(panel)
        self._follow(panel, islice(self._to_vote, asked))
        wanted = ((seat, self._pose(seat)) for seat in islice(self._to_move, asked))
        moves = ((seat, pose) for seat, pose in wanted if pose != self._poses[seat])
        for seat, pose in islice(moves, ceil(seconds * _MOVES_A_SECOND)):
            self._poses[seat] = pose

    def follow(self, panel: Panel) -> None:
        """Takes from the panel who is wanted on the set, and who holds up what."""
        self._followed = panel, self._client.view
        self._follow(panel, self._poses)

    def keep_up(self, panel: Panel) -> None:
        """Follows the panel if it, or the game, has changed."""
        if self._followed != (panel, self._client.view):
            self.follow(panel)

    def draw(self, canvas: Canvas, device: Device | None, with_set: bool = True) -> None:
        """With no `device`, there are no call buttons. Without the set, everyone is seated."""
        view, rows = self._client.view, self._seat(canvas)
        stroll = self.stroll if with_set else None
        away = {*(self._walks.away if with_set else ()), *([stroll.seat] if stroll else ())}
        _draw_seat_backs(canvas, rows, [c for c in rows[view.team] if c.seat not in away])
        for row in rows:
            for chair in row:
                if stroll and chair.seat == stroll.seat:
                    who = self._client.match.seats[chair.seat]
                    with canvas.clipped(_ABOVE_THE_DESKS):
                        stroll.draw(canvas, who, chair, self._time)
                else:
                    self._draw_person(canvas, chair, with_set)
        pending = self._client.match.pending
        pressing = {pending.buzzer, *pending.typing, *self._feelings.those(Mood.BUZZ, self._time)}
        buzzing = frozenset(seat for seat in pressing if seat is not None and seat not in away)
        judge = view.judge if view.phase in _JUDGED and view.judge not in away else None
        for desk, row in zip(self.desks, rows, strict=True):
            at_hand = device if self._client.here(desk.members) else None
            pressed = buzzing.intersection(desk.members)
            rosette = judge if judge in desk.members else None
            _draw_desk(canvas, desk, row, desk.team == view.team, at_hand, pressed, rosette)
        if out := self._client.match.table.sitting_out:
            for chair in (chair for chair in chain(*rows) if chair.seat in out):
                furniture.draw_sitting_out(canvas, chair)
        for row in rows if with_set and self._paddles else ():
            for chair in row:
                self._draw_paddle(canvas, chair)
        for team, row in enumerate(rows):
            furniture.draw_names(canvas, row, team == view.team)

    def rehearse_turn(self, canvas: Canvas) -> None:
        """The desks as they will be when the turn has passed on."""
        team, rows = self._client.view.team, self._seat(canvas)
        for desk, row in zip(self.desks, rows, strict=True):
            on_turn = desk.team == (team + 1) % len(self.desks)
            furniture.draw_desk(canvas, desk, on_turn, None)
            furniture.draw_names(canvas, row, on_turn)

    def draw_speech(self, canvas: Canvas) -> None:
        """Calls come first, and then the latest words. What finds no room is left out."""
        seats, rows, taken = self._client.match.seats, self._seat(canvas), list[FRect]()
        for team, at in self.called_at.items():
            if self._time - at < speech.CALL_SECONDS:
                shout = speech.call_bubble(self.desks[team], rows[team])
                speech.draw_call(canvas, shout, self._time - at)
                taken.append(shout.inflate(2 * speech.TAIL, 0))
        for seat, text, at, stays in sorted(self.speech.values(), key=lambda said: -said.at):
            if self._time - at > speech.SPEECH_SECONDS and not stays:
                continue
            everyone = {chair.seat: chair for row in rows for chair in row}
            chair, heads = everyone[seat], [c.x for c in everyone.values()]
            head = speech.STRIP.move_to(width=60, centerx=chair.x)
            box = speech.place_bubble(canvas, text, chair.x, heads, taken)
            if box and head.collidelist(taken) < 0:
                if seat in self._walks.away:
                    canvas.art("disc", head.center, 0.8)
                    draw_face(canvas, seats[seat], seat, (chair.x, head.centery - 2), 0.72)
                draw = partial(
                    speech.draw_bubble, canvas, box=box, chair=chair, age=self._time - at
                )
                canvas.unhurried(("speech", seat, at), text, draw, Blank.BLANK)
                taken += [box, head]

    def _follow(self, panel: Panel, voters: Iterable[int]) -> None:
        self._walks.head_for(panel.places(), panel.popping_in)
        panel.walking = self._walks.arriving
        for seat in voters:
            letter = panel.paddle(seat)
            if letter is None:
                self._paddles.pop(seat, None)
            elif seat not in self._paddles or self._paddles[seat][0] != letter:
                self._paddles[seat] = letter, self._time

    def _seat(self, canvas: Canvas) -> list[list[Chair]]:
        """Each desk's chairs."""
        seats = tuple(self._client.match.seats)
        wanted = seats, canvas.scale, canvas.large_text, current_language()
        if wanted != self._seated_for:
            self._seated_for = wanted
            self._rows = chairs(self.desks, seats, canvas.scale)
            self._unrehearsed = deque(
                (chair, mood, pose)
                for mood in _USUAL_MOODS
                for pose in poses_of(mood)
                for chair in chain(*self._rows)
            )
        return self._rows

    def rehearse_moods(self, canvas: Canvas) -> None:
        """It carries on from where it was stopped."""
        while self._unrehearsed:
            chair, mood, pose = self._unrehearsed[0]
            who = self._client.match.seats[chair.seat]
            sitter.draw_sitter(canvas, chair, who, mood, pose)
            if mood is Mood.BUZZ:
                draw_face(canvas, who, chair.seat, (0, 0), GUESSERS_FACE)
                furniture.draw_buzzer(canvas, chair.x, True)
            self._unrehearsed.popleft()

    def _pose(self, seat: int) -> tuple[Mood, Pose]:
        mood, facing = self.feeling(seat)
        # Each keeps their own time, or they would move like one machine.
        return mood, pose_for(mood, self._time + 0.37 * seat, facing)

    def _draw_person(self, canvas: Canvas, chair: Chair, with_set: bool) -> None:
        """Someone whose first step has yet to be painted stays seated for a moment."""
        who, walk = self._client.match.seats[chair.seat], self._walks.away.get(chair.seat)

        def draw(look: tuple[Mood, Pose]) -> None:
            if look[0] is Mood.WALK:
                self._draw_walker(canvas, chair, look[1])
            else:
                sitter.draw_sitter(canvas, chair, who, *look)

        if not (walk and walk.way and with_set):
            # Sixteen who are back at once would take three frames to paint, so they come in turn.
            at_first = Blank.BLANK if chair.seat in self._were_on_the_set else None
            self._were_on_the_set.discard(chair.seat)
            canvas.unhurried(("person", chair.seat), self._poses[chair.seat], draw, at_first)
        elif walk.under_way:
            facing = 1 if (walk.place.feet[0] > chair.x) == walk.going_up else -1
            pose = pose_for(Mood.WALK, self._time + 0.05 * chair.seat, facing)
            first = Mood.WALK, pose_for(Mood.WALK, 0, facing)
            canvas.unhurried(("person", chair.seat), (Mood.WALK, pose), draw, first)
            if walk.going_up:
                arrive = partial(draw_avatar, canvas, who, chair.seat, AT_EASE, *walk.place, True)
                canvas.paint_ahead(arrive, key=(walk, walk.place.size))
        else:
            self._were_on_the_set.add(chair.seat)
            back = pose_for(Mood.WALK, 0, -1 if walk.place.feet[0] > chair.x else 1)
            canvas.paint_ahead(partial(self._draw_walker, canvas, chair, back), key=(walk, back))

    def _draw_walker(self, canvas: Canvas, chair: Chair, pose: Pose) -> None:
        who, walk = self._client.match.seats[chair.seat], self._walks.away.get(chair.seat)
        place, way = (walk.place, walk.way) if walk else (Place((chair.x, 0), chair.size), 0)
        with canvas.clipped(_ABOVE_THE_DESKS):
            sitter.draw_walker(canvas, who, chair, place, way, pose)

    def _draw_paddle(self, canvas: Canvas, chair: Chair) -> None:
        if chair.seat in self._paddles and chair.seat not in self._walks.away:
            letter, since = self._paddles[chair.seat]
            turned = 1 if is_calm() else min(1, (self._time - since) / _FLIP_SECONDS)
            sitter.draw_paddle(canvas, chair, letter, turned if letter else 0)


@steady
def _draw_seat_backs(canvas: Canvas, rows: list[list[Chair]], spotlit: list[Chair]) -> None:
    for chair in spotlit:
        furniture.draw_spotlight(canvas, chair)
    for paint, row in zip(furniture.PAINTS, rows, strict=False):
        for chair in row:
            sitter.draw_seat_back(canvas, chair, paint)


@steady
def _draw_desk(
    canvas: Canvas,
    desk: Desk,
    row: list[Chair],
    on_turn: bool,
    device: Device | None,
    buzzing: frozenset[int],
    judge: int | None,
) -> None:
    furniture.draw_desk(canvas, desk, on_turn, device)
    _draw_buzzer(canvas, row, buzzing)
    for chair in row:
        if chair.seat == judge:
            furniture.draw_rosette(canvas, chair)


def _draw_buzzer(canvas: Canvas, row: list[Chair], buzzing: frozenset[int]) -> None:
    """A team shares one, which is in front of whoever presses it."""
    for chair in row:
        if chair.seat in buzzing:
            furniture.draw_buzzer(canvas, chair.x + 70 * chair.size, True)
            return
    middle = len(row) // 2
    furniture.draw_buzzer(canvas, (row[middle - 1].x + row[middle].x) / 2, False)
