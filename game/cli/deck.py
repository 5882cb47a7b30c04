"""`splashco deck`: checks a deck, adds one to the player's own, or writes a starter."""

import json
import sys
from argparse import Namespace
from collections import Counter
from pathlib import Path

from game.cli import my_decks
from game.cli.errors import CommandError
from game.cli.spelling import choose_encoding
from game.content.decks import Deck, answer_of, built_in_deck, prompt_of, read_deck
from game.content.importing.decoding import UnclearEncoding
from game.content.importing.progress import Progress
from game.content.importing.template import template
from game.i18n import speaking
from game.rules.party import Test
from game.storage.decks import StoredDeck
from game.storage.folder import Home
from game.storage.user_data import UserData

_PREVIEW = 5


def run(options: Namespace) -> int:
    if options.verb in my_decks.VERBS:
        my_decks.run(options)
        return 0
    if options.verb == "template":
        _write_template(options.file, options.language or "en")
        return 0
    with speaking(options.language):
        deck = _read(options) if options.file else built_in_deck(options.language or "en")
    usable = bool(deck.cards) and not (options.strict and deck.problems)
    stored = _store(options.file, deck) if usable and options.verb == "import" else None
    if options.json:
        print(json.dumps(_report(deck) | (_report_stored(stored) if stored else {})))
    else:
        _describe(deck, preview=bool(options.file))
        if stored:
            _describe_stored(stored)
    if not deck.cards:
        print(f"splashco: no card is usable. {''.join(deck.problems[:1])}", file=sys.stderr)
    return int(not usable)


def _read(options: Namespace) -> Deck:
    try:
        return _read_as(options.file, options.encoding)
    except UnclearEncoding as unclear:
        return _read_as(options.file, choose_encoding(unclear, may_ask=not options.json))


def _read_as(path: Path, encoding: str | None) -> Deck:
    """With a progress bar on a terminal, if it takes long."""
    from tqdm import tqdm

    with tqdm(total=1, delay=0.5, leave=False, disable=None, bar_format="{l_bar}{bar}|") as bar:
        return read_deck([path], Progress(lambda share: bar.update(share - bar.n)), encoding)


def _store(source: Path, deck: Deck) -> StoredDeck:
    home = Home()
    try:
        stored = UserData(home, later=lambda save: save()).my_cards.take_in(source, deck)
    except OSError as error:
        raise CommandError(f"cannot save in {home.folder}: {error.strerror or error}") from error
    for notice in home.notices:
        print(f"splashco: {notice}", file=sys.stderr)
    return stored


def _report_stored(stored: StoredDeck) -> dict[str, object]:
    replaced = str(stored.replaced) if stored.replaced else None
    return {"stored": str(stored.path), "updated": stored.updated, "replaced": replaced}


def _describe_stored(stored: StoredDeck) -> None:
    done = "Updated your deck" if stored.updated else "Added to your decks as"
    print(f"{done} {stored.name!r}, in {stored.path.parent}. It is in play.")
    if stored.replaced:
        print(f"The earlier version is kept as {stored.replaced}")


def _report(deck: Deck) -> dict[str, object]:
    cards = [
        {
            "category": card.category,
            "test": card.test,
            "id": card.back.id,
            "prompt": prompt_of(card),
            "answer": answer_of(card),
            "options": getattr(card.front, "options", ()),
        }
        for card in deck.cards
    ]
    return {"cards": cards, "problems": deck.problems}


def _describe(deck: Deck, preview: bool) -> None:
    counts = Counter(card.test for card in deck.cards)
    print(f"cards: {len(deck.cards)}   problems: {len(deck.problems)}")
    for test in filter(counts.get, Test):
        print(f"{test:<18}{counts[test]:>6}")
    for card in deck.cards[:_PREVIEW] if preview else ():
        print("  " + " -> ".join(dict.fromkeys(filter(None, [prompt_of(card), answer_of(card)]))))
    for problem in deck.problems:
        print(problem)


def _write_template(path: Path | None, language: str) -> None:
    if path is None and not sys.stdout.isatty():
        sys.stdout.buffer.write(template(language, xlsx=False))
        return
    path = path or Path("my-cards.xlsx")
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise CommandError(f"{path}: the name must end in .xlsx or .csv")
    try:
        with path.open("xb") as file:
            file.write(template(language, path.suffix.lower() == ".xlsx"))
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}") from error
    print(f"Wrote {path}. Fill it in, then run: splashco deck import {path}")
