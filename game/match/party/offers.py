"""What one person may do in Party & Co: the rules' actions, as they suit this table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from game.i18n import _, listed
from game.match.offers import Offer
from game.match.party import bans, predictions, roles, skips, wording
from game.match.party.appeals import Appeal
from game.match.party.commands import Command, Pending
from game.match.party.table import PartyTable
from game.match.seats import names, team_name
from game.rules import party
from game.rules.party import Action, Phase, Test, Theme
from game.rules.party.cards import options_of

A = TypeVar("A", bound=Action)


def offer_of(action: Action, label: str, icon: str = "", **flags: bool) -> Offer:
    """Its key is the action's notation, less the seat."""
    return Offer(action.seat, str(action).partition(" ")[2], label, action, icon, **flags)


def skip_offers(table: PartyTable) -> list[Offer]:
    left = skips.skips_left(table)
    legal = [] if left == 0 else table.legal(party.Skip)
    return [offer_of(skip, skips.label(left), "skip", optional=True) for skip in legal]


def ban_offers(table: PartyTable, seat: int) -> list[Offer]:
    if not (card := bans.can_be_banned(table)):
        return []
    if bans.is_banned(table, card):
        label = _("Let this card come again")
        return [Offer(seat, "allow-card", label, Command.ALLOW_CARD, "again", optional=True)]
    label = _("Never deal this card again")
    return [Offer(seat, bans.BAN, label, Command.BAN_CARD, "cross", optional=True)]


def undo_offers(table: PartyTable, seats: Sequence[int]) -> list[Offer]:
    undos = table.legal(party.Undo, seats)
    return [offer_of(undo, _("Undo the verdict"), "undo", optional=True) for undo in undos]


class OfferList:
    def __init__(
        self,
        table: PartyTable,
        seat: int,
        pending: Pending,
        appeals: Sequence[Appeal],
        running_out: bool,
        refereed: bool,
    ) -> None:
        """`refereed` means that the next verdict needs no person."""
        self._table, self._seat, self._view = table, seat, table.view(seat)
        self._pending, self._appeals = pending, appeals
        self._running_out, self._refereed = running_out, refereed

    def all(self) -> list[Offer]:
        """The call is there whatever the team holds, so that it prompts nobody."""
        call = self._offer(party.Call, wording.CALL, "megaphone", optional=True)
        due = self._of_the_phase() if self._pending.held_roll is None else []
        return [*due, *undo_offers(self._table, [self._seat]), *call]

    def _of_the_phase(self) -> list[Offer]:
        match self._view.phase:
            case Phase.ROLL:
                return self._offer(party.Roll, _("Roll the die"), "again") + self._trades()
            case Phase.PICK:
                picks = self._may(party.Pick)
                return [offer_of(pick, wording.category_name(pick.category)) for pick in picks]
            case Phase.READY:
                return self._before_the_test()
            case Phase.TEST if self._pending.stopping:
                return self._second_thoughts()
            case Phase.TEST:
                return self._votes() + self._answers() + self._verdicts() + self._giving_up()
            case Phase.JUDGE:
                return [] if self._refereed else self._verdicts()
            case Phase.SURPRISE:
                return self._trades() + self._reading_on()
            case Phase.RESULT | Phase.CONFIRM if self._pending.appeal:
                return self._consent(self._pending.appeal)
            case Phase.RESULT | Phase.CONFIRM:
                return self._carrying_on() + self._trades() + self._appeal()
        return []

    def _may(self, kind: type[A]) -> list[A]:
        return [action for action in self._view.legal_actions if isinstance(action, kind)]

    def _offer(self, kind: type[Action], label: str, icon: str, **flags: bool) -> list[Offer]:
        return [offer_of(action, label, icon, **flags) for action in self._may(kind)]

    def _command(self, command: Command, label: str, icon: str, **flags: bool) -> list[Offer]:
        key = command.name.lower().replace("_", "-")
        return [Offer(self._seat, key, label, command, icon, **flags)]

    def _before_the_test(self) -> list[Offer]:
        view, seats = self._view, self._table.seats
        offers = self._offer(party.Look, _("Take the card"), "eye") or self._turning()
        for cast in self._may(party.Cast):
            offers.append(offer_of(cast, names(seats, *cast.performers), optional=True))
        if self._seat in (*view.to_act, view.reader) and not roles.only_bots(view):
            # It is done in the reader's name.
            offers += [replace(skip, seat=self._seat) for skip in skip_offers(self._table)]
        return offers + predictions.offers(view, self._seat, self._table.predictions)

    def _turning(self) -> list[Offer]:
        """A person cannot perform a card that they have not read."""
        view = self._view
        people = [seat for seat in view.performers if seat not in view.bots]
        if self._table.legal(party.Look, people):
            return []
        if not (people and view.test is Test.TARAOKE and roles.made_for_bots(view)):
            return self._offer(party.Ready, _("Ready!"), "play")
        if self._seat not in people:
            return []  # Only the one who hums can consent to the microphone, and does every time.
        microphone = self._command(Command.MICROPHONE, _("Mic on: hum!"), "microphone")
        return microphone + self._offer(party.Ready, _("Tap instead"), "note")

    def _votes(self) -> list[Offer]:
        view = self._view
        if self._seat in self._pending.abstained or not (votes := self._may(party.Vote)):
            return []
        offers = [
            offer_of(vote, f"{vote.letter}. {option}")
            for vote, option in zip(votes, options_of(view.front), strict=True)
        ]
        if view.all_play and len(view.bots) + 1 < sum(map(len, view.teams)):
            offers += self._command(Command.ABSTAIN, _("No vote"), "skip")
        return offers

    def _answers(self) -> list[Offer]:
        """A person as the judge hears what is said aloud. For a bot it must be typed."""
        view, pending, seats = self._view, self._pending, self._table.seats
        said = [*self._may(party.Answer), *self._may(party.Guess)]
        if not said or view.judge is None or pending.count is not None:
            return []
        guess, on_three = isinstance(said[0], party.Guess), isinstance(view.front, Theme)
        if self._seat in view.non_readers and (guess or roles.bot_judges(view)):
            return []  # They say it aloud, to the judge or to a team-mate who types.
        typed = [offer_of(said[0], _("Send"), typed=True)]
        if roles.bot_judges(view):
            if self._seat in pending.typing:
                return typed + self._command(Command.CANCEL, _("Cancel"), "back")
            label, icon = (_("Buzz!"), "megaphone") if guess else (_("Answer"), "pencil")
            free = pending.buzzer is None and self._seat not in self._table.sitting_out
            return self._command(Command.BUZZ, label, icon) if free else []
        if guess:
            # Where the two share the screen, the judge's buttons are what it is needed for.
            return [] if seats[self._seat].at_screen and seats[view.judge].at_screen else typed
        if on_three:
            return self._command(Command.COUNT, _("Count to three"), "megaphone")
        return [offer_of(said[0], _("We have answered"), "eye")]

    def _verdicts(self) -> list[Offer]:
        view, verdicts = self._view, self._may(party.Verdict)
        by_buttons = view.test is Test.PARTYDANCE and roles.danced_by_buttons(view)
        if not verdicts or (view.phase is Phase.TEST and (by_buttons or roles.only_bots(view))):
            return []
        (*wins, loss), (passed, failed) = verdicts, wording.rulings(view)
        race = view.all_play
        return [
            *(
                offer_of(
                    win, listed(list(map(team_name, win.teams))) if race else _(passed), "tick"
                )
                for win in wins
            ),
            Offer(self._seat, "fail", _(failed), loss, "cross"),
            # Nobody calls a foul on themselves.
            *([] if roles.judges_itself(view) else self._offer(party.Foul, _("Foul"), "flag")),
        ]

    def _giving_up(self) -> list[Offer]:
        view = self._view
        # In a vote for everyone, it would cut the rivals' votes short.
        everyone_votes = view.all_play and view.ballots
        by_buttons = view.test is Test.PARTYDANCE and roles.danced_by_buttons(view)
        if self._seat not in roles.taking_part(view) or everyone_votes or by_buttons:
            return []
        if self._pending.count is not None or self._seat in self._pending.typing:
            return []
        if not roles.bot_judges(view):
            return self._offer(party.GiveUp, _("Give up"), "cross")
        # With a bot as the judge, nobody need sit through a lost test.
        racing = {roles.team_of(view, seat) for seat in view.guessers if seat not in view.bots}
        if self._running_out or (len(racing) > 1 and self._table.time_left is not None):
            return []  # One team must not end a race for another.
        if view.guessers and not racing:
            return self._command(Command.RUN_OUT, _("Finished"), "tick")
        return self._command(Command.RUN_OUT, _("Give up"), "cross")

    def _second_thoughts(self) -> list[Offer]:
        """Anyone who is playing the test may go on with it, and a typist keeps their box."""
        if self._seat in self._pending.typing:
            return self._answers()
        if self._seat not in roles.taking_part(self._view):
            return []
        return self._command(Command.TAKE_BACK, _("Take it back"), "undo", optional=True)

    def _carrying_on(self) -> list[Offer]:
        view = self._view
        if not set(view.to_act) <= set(view.bots):
            done = self._offer(party.Done, _("Carry on"), "play")
            return done + self._offer(party.Confirm, _("It is right"), "tick")
        if roles.only_bots(view):
            return self._reading_on()
        if self._pending.carried_on:
            return []
        # Bots move on by themselves, but not from a verdict that may be appealed.
        return self._command(Command.CARRY_ON, _("Carry on"), "play", optional=not self._appeals)

    def _reading_on(self) -> list[Offer]:
        """Bots wait for their card to be read, and a quick reader need not."""
        view = self._view
        if not roles.only_bots(view) or view.phase is Phase.CONFIRM or self._pending.carried_on:
            return []
        return self._command(Command.CARRY_ON, _("Carry on"), "play", optional=True)

    def _appeal(self) -> list[Offer]:
        team = roles.team_of(self._view, self._seat)
        if self._seat in self._view.non_readers:
            return []
        own = [each for each in self._appeals if each.team == team]
        return [Offer(self._seat, f"appeal {team}", _("Appeal"), each, "flag") for each in own]

    def _consent(self, appeal: Appeal) -> list[Offer]:
        """A rival decides an appeal. With no person to ask, the team itself does."""
        alone = appeal.rival is None and self._seat in self._view.teams[appeal.team]
        if self._seat in self._view.non_readers or not (alone or self._seat == appeal.rival):
            return []
        allow = self._command(Command.ALLOW, _("It counts"), "tick")
        return allow + self._command(Command.DENY, _("No"), "cross")

    def _trades(self) -> list[Offer]:
        offers = []
        for action in self._view.legal_actions:
            match action:
                case party.Exchange(_, give, take) | party.Swap(_, give, take):
                    label = " → ".join(map(wording.category_name, (give, take)))
                case party.Steal(_, rival, colour) | party.Give(_, rival, colour):
                    label = f"{team_name(rival)}: {wording.category_name(colour)}"
                case party.Lose(_, colour):
                    label = wording.category_name(colour)
                case _:
                    continue
            offers.append(offer_of(action, label, optional=isinstance(action, party.Exchange)))
        return offers
