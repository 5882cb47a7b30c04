"""Which cards are played with: ours, the player's own, or both."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.content._words import N_, _, listed
from game.rules.party import Options
from game.table._party.piles import Piles
from game.table._party.wording import category_name
from game.ui._engine.app import App
from game.ui._widgets.buttons import ON_OFF
from game.ui._widgets.form import Option

_MIXES = {"built-in": N_("Built in"), "own": N_("My own"), "mixed": N_("Mixed")}


class CardChoice:
    def __init__(self, app: App, rules: Callable[[], Options], remembers: bool) -> None:
        """Unless it `remembers`, it starts with the built-in cards, and none of them seen."""
        self._kept, self._worker, self._rules = app.kept, app.worker, rules
        self.piles, self._remembers, self._stocked = Piles(), remembers, object()
        if remembers:
            self.piles.seen, self.piles.note = set(app.kept.seen.value.cards), app.kept.see
        self.load()

    @property
    def ready(self) -> bool:
        return self._stocked == self._wanted()

    def load(self) -> None:
        """It is slow for a large deck, the first time."""
        mix, names = wanted = self._wanted()
        cards = [card for name in names for card in self._kept.shelf.cards(name)]
        self.piles.stock(cards, mixed=mix != "own")
        self._stocked = wanted

    def options(self) -> list[Option]:
        def switch(name: str) -> Option:
            def write(on: bool) -> None:
                others = {*self._kept.tables.value.decks_left_out} - {name}
                self._choose(decks_left_out=tuple(sorted(others if on else {*others, name})))

            def read() -> bool:
                return name not in self._kept.tables.value.decks_left_out

            return Option(name, ON_OFF, read, write, "story-book", translated=False)

        self._stock()
        mix = Option(
            N_("Cards"), _MIXES, lambda: self._mix, lambda mix: self._choose(cards=mix), "cards"
        )
        return [mix, *map(switch, self._kept.shelf.names())]

    def note(self) -> str:
        if self._mix == "own" and (lacking := self.piles.lacking(self._rules().allow)):
            text = _("Your decks have no cards for {categories}, so ours fill in.")
            return text.format(categories=listed(list(map(category_name, lacking))))
        return _("To add cards of your own, drop a spreadsheet or a list of words on this window.")

    @property
    def _mix(self) -> str:
        return self._kept.tables.value.cards if self._remembers else "built-in"

    def _wanted(self) -> tuple[str, list[str]]:
        names = [] if self._mix == "built-in" else self._kept.shelf.names()
        return self._mix, [n for n in names if n not in self._kept.tables.value.decks_left_out]

    def _choose(self, **changes: Any) -> None:
        self._remembers = True
        self._kept.keep(self._kept.tables, partial(replace, **changes))
        self._stock()

    def _stock(self) -> None:
        self._worker.submit(self.load)
