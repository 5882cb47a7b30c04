"""Acts out a match's events at the pool, and puts each choice to whoever is at the screen."""

from concurrent.futures import Future

from game.bots.splash.advice import Advice
from game.bots.splash.memory import recall
from game.i18n import _, colour_name
from game.match.match import Events
from game.match.seats import PHONE
from game.match.splash.changes import Joined
from game.match.splash.match import SplashMatch
from game.rules.splash import Lifted, Phase, Sank, View
from game.rules.splash.pool import NUMBERS
from game.ui.app import App
from game.ui.client import Client
from game.ui.engine.motion import Beat, Script, Timeline
from game.ui.splash.animator import Animator
from game.ui.splash.choosers import Chooser, LiftChooser, MoveChooser
from game.ui.splash.guess import GuessChooser
from game.ui.splash.hud import Turn
from game.ui.splash.scenery.poolside import Poolside
from game.ui.splash.tip import Tip


class Presenter:
    def __init__(self, app: App, match: SplashMatch) -> None:
        self.match, self._audio, self._settings = match, app.audio, app.settings
        self.client = Client(app, match)
        self.view = match.view()
        """The spectator's. The screen holds no other secret than `lone_colour`."""
        self.poolside = Poolside(app.audio, match.game.venue, self.view.ring, match.table.groups)
        self.animator = Animator(self.poolside, app.audio, match.table)
        self.turns_to_whistle, self.counted_at = self.view.turns_to_whistle, 0.0
        self.chooser: Chooser | None = None
        self.asking = False
        """Whether the chooser is on screen. It waits for other players' moves to be shown."""
        self.tip: Tip | None = None
        self._advice: Future[Advice] | None = None
        self.lone_colour = match.open_colour
        self.newcomers: list[int] = []
        """The seats of latecomers at the screen, until they have been offered a look."""
        self._timeline, self._last_lifted = Timeline(), self.view.pool.spaces // 4
        match.listeners.append(self._follow)
        self._choose_a_chooser()
        self._ask()
        self._timeline.add(self.animator.catch_up(self.view))
        if self.lone_colour and not self.view.history:
            self._timeline.add(self.animator.deal(self.lone_colour))

    @property
    def people_in(self) -> list[int]:
        """As far as the screen has shown."""
        side_of = self.match.table.side_of
        return [seat for seat in self.match.people if side_of(seat) not in self.animator.out]

    @property
    def needs_peeking(self) -> bool:
        return bool(self.client.here(self.match.people)) and self.lone_colour is None

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    @property
    def finished(self) -> bool:
        return self.view.winners is not None and not self.busy

    @property
    def turn(self) -> Turn:
        if self.busy:
            return Turn(self.animator.side, self.animator.mover)
        return Turn(self.view.to_act, self.match.table.mover)

    @property
    def shows_numbers(self) -> bool:
        if self.match.game.is_puzzle:
            return True
        if self._settings.show_numbers is not None:
            return self._settings.show_numbers
        return {seat.kind for seat in self.match.seats if not seat.human} == {"easy"}

    @property
    def offers_hint(self) -> bool:
        return self.asking and self.match.gives_hints

    @property
    def note_taker(self) -> int | None:
        """Whose notebook the screen offers: a lone person's, or else the awaited mover's."""
        match, mover = self.match, self.match.table.mover
        if self.lone_colour and len(match.people) == 1:
            # By what has been shown, or the button would go just before its owner does.
            playing = self.people_in and not self.finished and match.game.has_notebooks
            return match.people[0] if playing else None
        if self.asking and mover is not None and match.has_notebook(mover):
            return mover
        return None

    @property
    def _is_first_lift(self) -> bool:
        view = self.view
        if view.phase is not Phase.LIFT or self.match.game.is_puzzle:
            return False
        return not any(isinstance(e, Lifted) and e.seat == view.to_act for e in view.history)

    def ask_for_hint(self) -> None:
        if self.tip:
            self._give_hint(self.tip.advice)
        elif not self._advice:
            self._advice = self.match.ask_for_hint()

    def caption(self) -> str:
        mover = self.turn.mover
        if mover is None:
            return _("Who was who?")
        on_phone = self.match.seats[mover].kind == PHONE and not self.match.replaying
        if self.asking and self.lone_colour and self._is_first_lift:
            goal = _("{question}. Keep {colour} dry!")
            return goal.format(question=self.match.question(), colour=colour_name(self.lone_colour))
        if self.asking or (on_phone and not self.busy):
            return self.match.question()
        return _("{name}'s turn").format(name=self.client.name(mover))

    def update(self, seconds: float, speed: float) -> None:
        self.poolside.update(seconds)
        self.client.update(seconds)
        self._timeline.advance(seconds * speed)
        if self._advice and self._advice.done():
            self._give_hint(self._advice.result())
            self._advice = None
            self.match.hint_given()
        if self.match.rushing:
            self.skip()
        loungers = self.poolside.loungers
        loungers.turn, loungers.mover = self.turn
        loungers.groups, loungers.out = self.match.table.groups, self.animator.out

    def skip(self) -> None:
        """Ends the animation under way."""
        with self._audio.hushed():
            self._timeline.skip()

    def _give_hint(self, advice: Advice) -> None:
        assert self.chooser
        self.tip = Tip(advice, self.chooser, self.match.view(self.match.people[0]))
        self._audio.play("turn")

    def _follow(self, events: Events) -> None:
        self.view, self.asking = self.match.view(), False
        self.newcomers += self.client.here(e.seat for e in events if isinstance(e, Joined))
        if self.lone_colour and self.match.people and self.match.open_colour != self.lone_colour:
            self.lone_colour = None
            if not self.view.history:
                self.skip()  # The deal may still be naming it.
        self._choose_a_chooser()
        if self.chooser and (held := self.view.lifted):
            # The arrows are there at once, for those who are quicker than the flip.
            self._last_lifted = held.space
            self._ask()
        self._timeline.add(self._perform(events, self.view, self.match.table.last_mover))

    def _perform(self, events: Events, after: View, mover: int | None) -> Script:
        if events:
            yield from self.animator.script(events, mover)
        self.match.shown = after
        if self.turns_to_whistle != self.view.turns_to_whistle:
            self.turns_to_whistle, self.counted_at = self.view.turns_to_whistle, self.poolside.time
        splashed = any(isinstance(event, Sank) for event in events)
        if self.view.phase is Phase.GUESS and self.chooser and splashed:
            yield Beat(1.0)  # The guess would cover the splash.
        if self.chooser and not self.asking:
            self._ask()
            self._audio.play("turn")

    def _ask(self) -> None:
        self.asking = self.chooser is not None
        self.client.show_offers()

    def _choose_a_chooser(self) -> None:
        self.chooser = self.tip = self._advice = None
        if not self.client.offers():
            return
        if self.view.lifted:
            self.chooser = MoveChooser(self.client, self.poolside, self.view.lifted)
        elif self.view.phase is Phase.GUESS:
            self.chooser = GuessChooser(self.client, lambda: self.poolside.time)
        else:
            known = recall(self.view).ring

            def landings(space: int) -> list[tuple[int, int]]:
                shown = self.view.numbers[space]
                possible = (shown,) if shown else known[space].numbers
                numbers = possible if self.shows_numbers else NUMBERS
                return [(n, at) for n in numbers for at in self.match.landings(space, n)]

            self.chooser = LiftChooser(self.client, self.poolside, landings, self._last_lifted)
