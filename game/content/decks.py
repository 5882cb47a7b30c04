"""Deck files. A broken card is reported and left out, and the rest are kept."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import blake2s
from pathlib import Path
from typing import Any, cast

from pydantic import ValidationError

from game.content.card_format import WRITTEN, WrittenSurprise
from game.content.drafts import FORMAT, MOST_BYTES, Draft, Fault, Unusable, drafts_in, fields_of
from game.content.importing.collector import collector_paused
from game.content.importing.files import entries_in, open_file
from game.content.importing.legibility import if_legible
from game.content.importing.progress import Progress
from game.content.importing.tables import Part
from game.content.toml_files import faults, read_toml
from game.i18n import N_, _, ngettext
from game.paths import LEVELS
from game.rules.party import Back, Card, Clue, Front, Question
from game.rules.party.cards import LETTERS, options_of
from game.rules.party.tests import TESTS

# A spreadsheet's author knows the columns by the names in their own language.
_COLUMNS = (
    *(N_("prompt"), N_("answer"), N_("answers"), N_("options"), N_("also"), N_("hint")),
    *(N_("artist"), N_("origin"), N_("match"), N_("steps"), N_("times"), N_("tempo")),
    *(N_("category"), N_("effect"), N_("colour")),
)


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    problems: tuple[str, ...]
    drafts: tuple[Draft, ...] = field(default=(), compare=False)
    """What each card was made from."""


@cache
def built_in_deck(language: str) -> Deck:
    paths = sorted((LEVELS / "decks" / language).glob("*.toml"))
    entries = ((str(path), entry) for path in paths for entry in _built_in_entries(path))
    return replace(_gather(entries), drafts=())


def read_deck(
    paths: Iterable[Path], progress: Progress | None = None, encoding: str | None = None
) -> Deck:
    """From files of any kind that docs/decks.md lists. Raises UnclearEncoding if none is given."""
    progress = progress or Progress()
    with collector_paused():
        return deck_in({path: open_file(path, progress, encoding) for path in paths}, progress)


def deck_in(files: Mapping[Path, Sequence[Part]], progress: Progress) -> Deck:
    """From what `open_file` gave, perhaps with other columns chosen."""
    found = [
        (name, entry)
        for name, parts in zip(map(str, files), files.values(), strict=True)
        for entry in entries_in(parts, progress)
    ]
    progress.stage(len(found), 1)
    return _gather((file, if_legible(entry)) for file, entry in progress.through(found))


def deck_from(fields: dict[str, Any], name: str) -> Deck:
    """From the tables of our own format. Raises Unusable."""
    return _gather((name, entry) for entry in drafts_in(fields))


def card_from(draft: Draft) -> Card:
    """Raises ValueError with the cause."""
    deck = deck_from(fields_of([draft]), "")
    if deck.problems:
        raise ValueError(deck.problems[0])
    return deck.cards[0]


def in_cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def prompt_of(card: Card) -> str:
    """The text that tells a card from the others."""
    return card.back.answer if isinstance(card.front, Clue) else card.front.prompt


def answer_of(card: Card) -> str | None:
    if isinstance(card.front, Question) and card.front.options:
        return card.front.options[LETTERS.index(card.back.answer)]
    return card.back.answer or None


def _built_in_entries(path: Path) -> list[Draft | Fault]:
    """Not read as an import is, since telling a file's encoding takes 30 MB for good."""
    try:
        return list(drafts_in(read_toml(path, FORMAT, MOST_BYTES)))
    except (ValueError, Unusable) as error:
        return [Fault("", str(error))]


def _gather(entries: Iterable[tuple[str, Draft | Fault]]) -> Deck:
    cards, drafts, problems, seen = [], [], [], set[str]()
    for file, entry in entries:
        try:
            if isinstance(entry, Fault):
                raise Unusable(entry.cause)
            card, its_gist = _card(entry, literal_keys=file.lower().endswith(".toml"))
            by_text, by_id = f"{card.test}\n{its_gist}", f"{card.test} {card.back.id}"
            if by_id in seen and "id" in entry.table:
                raise Unusable(_("an earlier card has the same id"))
            if by_text in seen or by_id in seen:
                raise Unusable(_("it repeats an earlier card"))
        except Unusable as error:
            problems.append(": ".join(filter(None, [file, entry.place, str(error)])))
        else:
            seen.update((by_text, by_id))
            cards.append(card)
            drafts.append(entry)
    return Deck(tuple(cards), tuple(problems), tuple(drafts))


def gist(card: Card) -> str:
    """One question may be asked again with other options."""
    return _gist_of(prompt_of(card), card.front)


def _gist_of(prompt: str, front: Front) -> str:
    return "\n".join([prompt, *sorted(options_of(front))]).casefold()


def _card(draft: Draft, literal_keys: bool) -> tuple[Card, str]:
    """And its gist. Raises Unusable."""
    try:
        written = WRITTEN[draft.test].model_validate(draft.table)
    except ValidationError as error:
        names = {} if literal_keys else {key: _(key) for key in _COLUMNS}
        raise Unusable(faults(error, names)) from error
    rules = TESTS.get(draft.test)
    category = rules.category if rules else cast(WrittenSurprise, written).category
    front, back = written.sides(draft.language)
    its_gist = _gist_of(written.prompt, front)
    if not written.id:
        id = blake2s(its_gist.encode(), digest_size=8).hexdigest()
        back = Back(id, back.answer, back.also, back.fact, back.artist, back.origin)
    return Card(category, draft.test, front, back, written.mistakes()), its_gist
