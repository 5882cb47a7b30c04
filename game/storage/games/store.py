"""The folder of games, and the one that is being played."""

import secrets
from datetime import datetime
from pathlib import Path

from filelock import Timeout

from game.i18n import _
from game.match.games import GAMES
from game.match.record import Acted, Marked, RecordEntry
from game.match.table import AnyTable
from game.storage.folder import Home
from game.storage.games import lines, listing
from game.storage.games.journal import Journal
from game.storage.games.reading import Saved, has_an_action, parse_game, read_game
from game.storage.stored import Unreadable


class GameStore:
    def __init__(self, home: Home) -> None:
        self._home, self.folder = home, home.folder / listing.FOLDER
        self._journal: Journal | None = None
        self._table: AnyTable | None = None
        self._header: lines.Header | None = None
        self._actions = 0
        self._catching_up: dict[Path, Journal] = {}
        """Games that were put away while saving failed."""
        self._found = self._find_unfinished()
        self._played_last: Journal | None = None

    @property
    def unfinished(self) -> Path | None:
        """The game played last, if it can be continued. While saving fails, it may have no file."""
        return self._played_last.path if self._played_last else self._found

    @property
    def unfinished_game(self) -> str:
        """Its name, as far as the file's own name tells."""
        words = self.unfinished.stem.split("-") if self.unfinished else []
        return next((word for word in words if word in GAMES), "")

    @property
    def failing(self) -> bool:
        """Whether some game is not all on disk."""
        return any(j and j.failing for j in (self._journal, *self._catching_up.values()))

    def leaving_message(self) -> str:
        """What would become of the game that is being played."""
        if self._journal and self._journal.failing:
            return _("Saving is failing. Unless it works before you quit, you will lose moves.")
        if self._journal and self._journal.on_disk:
            return _("It is saved. To play on, go back to the title screen and choose Continue.")
        return _("Nothing of this game is saved.")

    def header_of(self, table: AnyTable) -> lines.Header | None:
        return self._header if table is self._table else None

    @property
    def current(self) -> Path | None:
        """Of the game that is being played. It has no file until its first move."""
        return self._journal.path if self._journal else None

    def has(self, path: Path) -> bool:
        return path in self._catching_up or path in self.paths()

    def paths(self) -> list[Path]:
        """The latest first."""
        return listing.latest_first(self.folder)

    def read(self, path: Path) -> Saved:
        """With whatever is still waiting to be saved. Raises Unreadable."""
        journal = self._catching_up.get(path)
        return parse_game(path, journal.contents()) if journal else read_game(path)

    def begin(self, table: AnyTable, stop: str = "") -> None:
        record, now = table.record, datetime.now().replace(microsecond=0)
        setup, game_id = lines.fields_of(record.game), secrets.token_hex(6)
        header = lines.Header(
            record.game.name, now, record.seed, record.seats, setup, stop, game_id
        )
        self.put_away()
        self._attach(table, header, self._new_journal(header), actions=0)

    def resume(self, path: Path) -> Saved:
        """Raises Unreadable. In a folder that cannot be written to, it plays on unsaved."""
        self.put_away()
        journal = self._catching_up.get(path) or Journal(self._home, path, b"")
        try:
            saved = self._claim_and_read(journal)
        except Unreadable:
            self._release(journal)
            raise
        if saved.warning:
            self._home.tell(saved.warning, again=True)
        if saved.table.winners is not None:
            self._release(journal)
            self._forget(path)
            return saved
        if saved.damaged:
            self._release(journal)
            journal = self._new_journal(saved.header)
            journal.write(b"".join(line + b"\n" for line in saved.good_lines))
            self._played_last = journal
        elif not self._catching_up.pop(path, None):
            unended = not listing.tail(path).endswith(b"\n")
            journal.hold(b"\n" * unended + (lines.RESUMED + b"\n") * saved.torn)
        self._attach(saved.table, saved.header, journal, saved.actions)
        return saved

    def put_away(self) -> None:
        """A game that is not all on disk stays open until it is."""
        journal, table, self._journal, self._table = self._journal, self._table, None, None
        if journal and table:
            table.listeners.remove(self._record)
            self._catching_up[journal.path] = journal
            journal.settle()
        for waiting in list(self._catching_up.values()):
            self._release(waiting)

    def close(self) -> None:
        """After a last try at all that is unsaved."""
        try:
            self.put_away()
            self._home.catch_up()
        finally:
            while self._catching_up:
                self._catching_up.popitem()[1].close()

    def _find_unfinished(self) -> Path | None:
        """A file with no action to go on from does not hide the game before it."""
        for path in self.paths():
            if listing.has_ending(path):
                return None
            try:
                if has_an_action(path):
                    return path
            except Unreadable as error:
                self._home.tell(str(error))
        return None

    def _claim_and_read(self, journal: Journal) -> Saved:
        try:
            journal.claim()
        except Timeout as error:
            cause = _("{file}: another copy of the game is playing it.")
            raise Unreadable(cause.format(file=journal.path)) from error
        except OSError as error:
            self._home.cannot_save(error)
        try:
            return self.read(journal.path)
        except Unreadable:
            self._forget(journal.path)
            raise

    def _forget(self, path: Path) -> None:
        if path == self.unfinished:
            self._found = self._played_last = None

    def _release(self, journal: Journal) -> None:
        if not journal.failing:
            self._catching_up.pop(journal.path, None)
            journal.close()

    def _new_journal(self, header: lines.Header) -> Journal:
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{header.game}-{secrets.token_hex(3)}.jsonl"
        return Journal(self._home, self.folder / name, lines.header_line(header))

    def _attach(
        self, table: AnyTable, header: lines.Header, journal: Journal, actions: int
    ) -> None:
        self._table, self._header, self._journal, self._actions = table, header, journal, actions
        table.listeners.append(self._record)

    def _record(self, entry: RecordEntry) -> None:
        assert self._journal and self._table
        winners = self._table.winners
        self._actions += isinstance(entry, Acted)
        line = lines.entry_line(entry, winners, self._actions)
        if isinstance(entry, Marked) or not self._actions:
            self._journal.hold(line)
        else:
            self._found, self._played_last = None, self._journal if winners is None else None
            self._journal.write(line)
