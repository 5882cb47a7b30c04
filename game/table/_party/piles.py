"""The four piles of cards. No card comes again until its pile has been used up."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from game.content._decks import built_in_deck
from game.content._steps import load_steps
from game.content._words import spoken
from game.rules._chance import Chance
from game.rules.party import Card, Category, Dance, Test

Playable = Callable[[Card], bool]

# Of a huge pile, a stretch of this many is looked through at a time.
_HANDFUL = 500


def built_in_cards() -> Sequence[Card]:
    return built_in_deck(spoken()).cards


def _mark(card: Card) -> str:
    return f"{card.test}/{card.back.id}"


class Piles:
    """They outlive a game, so that a rematch brings new cards."""

    def __init__(self, cards: Callable[[], Sequence[Card]] = built_in_cards) -> None:
        """`cards` is asked at every deal, since the language may have changed."""
        self.cards, self.seen = cards, set[str]()
        self.note: Callable[[str, Collection[str]], None] | None = None
        """Told of each card that is seen, and of those that were shuffled back before it."""
        self._last: dict[Category, Test] = {}
        self.stock((), mixed=True)

    def stock(self, own: Sequence[Card], mixed: bool) -> None:
        """The player's cards, in place of the built-in ones or half and half with them."""
        self._own = {category: [c for c in own if c.category is category] for category in Category}
        self._mixed, self.borrowed = mixed, False
        """Whether the last card drawn is a built-in one for want of the player's own."""

    def everything(self) -> tuple[Card, ...]:
        return *self.cards(), *(card for pile in self._own.values() for card in pile)

    def empty(self, playable: Playable) -> list[Category]:
        """The categories in which no test could be played."""
        tests = (card for card in self.cards() if card.test is not Test.SURPRISE)
        stocked = {card.category for card in tests if playable(card)}
        return [category for category in Category if category not in stocked]

    def lacking(self, playable: Playable) -> list[Category]:
        """Those in which built-in cards will have to stand in for the player's own."""
        own = {} if self._mixed else self._own
        return [category for category, pile in own.items() if not _has_a_test(pile, playable)]

    def draw(self, category: Category, playable: Playable, luck: Chance) -> Card:
        pile = [card for card in self.cards() if card.category == category and playable(card)]
        own = self._handful(self._own[category], playable, luck)
        if not self._mixed:
            self.borrowed = not _has_a_test(self._own[category], playable)
            pile = [*pile, *self._unseen(own)] if self.borrowed else own
        elif self._unseen(own) and (luck.fraction() < 0.5 or not self._unseen(pile)):
            pile = own
        card = luck.pick(pile := self._unseen(pile) or pile)
        if card.test is self._last.get(category):
            # Pure chance brings one test five times in seven, which feels like a broken deck.
            card = luck.pick(
                [c for c in pile if c.test not in (card.test, Test.SURPRISE)] or [card]
            )
        if isinstance(card.front, Dance):
            steps = luck.shuffled(load_steps())[: len(card.front.steps)]
            return replace(card, front=replace(card.front, steps=tuple(steps)))
        return card

    def has_seen(self, card: Card) -> bool:
        return _mark(card) in self.seen

    def discard(self, card: Card) -> None:
        """A card that comes again shows that its pile has been reshuffled."""
        back, self._last[card.category] = set[str](), card.test
        if self.has_seen(card):
            back = set(map(_mark, self._own[card.category]))
            if _mark(card) not in back:
                back = {_mark(other) for other in self.cards() if other.category == card.category}
        self.seen = self.seen - back | {_mark(card)}
        if self.note:
            self.note(_mark(card), back)

    def _unseen(self, pile: Iterable[Card]) -> list[Card]:
        return [card for card in pile if not self.has_seen(card)]

    def _handful(self, pile: list[Card], playable: Playable, luck: Chance) -> list[Card]:
        """Some that can be played, with unseen ones among them if there are any."""
        start, found = luck.pick(range(len(pile))) if pile else 0, list[Card]()
        pile = pile[start:] + pile[:start]
        for first in range(0, len(pile), _HANDFUL):
            found += (more := list(filter(playable, pile[first : first + _HANDFUL])))
            if self._unseen(more):
                break
        return found


def _has_a_test(pile: Iterable[Card], playable: Playable) -> bool:
    return any(card.test is not Test.SURPRISE and playable(card) for card in pile)
