"""The folder of games, and the one that is being played."""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import Timeout

from game.content._words import _
from game.table._games import GAMES
from game.table._home.folder import Home
from game.table._home.stored import Unreadable
from game.table._record import Acted, Entry, Marked
from game.table._saves import lines
from game.table._saves.journal import Journal
from game.table._saves.reading import Saved, read_game
from game.table._table import AnyTable

_TAIL = 4096


class Games:
    def __init__(self, home: Home) -> None:
        self._home, self.folder = home, home.folder / "games"
        self._journal: Journal | None = None
        self._table: AnyTable | None = None
        self._begun = False
        self.unfinished = next((path for path in self.paths()[:1] if not _over(path)), None)
        """The game played last, if it can be continued."""

    @property
    def unfinished_game(self) -> str:
        """Its name, as far as the file's own name tells."""
        words = self.unfinished.stem.split("-") if self.unfinished else []
        return next((word for word in words if word in GAMES), "")

    def paths(self) -> list[Path]:
        """The latest first."""
        played = {}
        with suppress(OSError):
            for path in self.folder.glob("[!.]*.jsonl"):
                with suppress(OSError):
                    played[path] = path.stat().st_mtime_ns, path.name
        return sorted(played, key=played.__getitem__, reverse=True)

    def begin(self, table: AnyTable, stop: str = "") -> None:
        record, now = table.record, datetime.now().replace(microsecond=0)
        setup = lines.fields_of(record.game)
        heading = lines.Heading(record.game.name, now, record.seed, record.seats, setup, stop)
        name = f"{now:%Y-%m-%d-%H%M%S}-{heading.game}-{secrets.token_hex(3)}.jsonl"
        self.put_away()
        self._keep(table, Journal(self._home, self.folder / name, lines.heading_line(heading)))

    def resume(self, path: Path) -> Saved:
        """Raises Unreadable. In a folder that cannot be written to, it plays on unsaved."""
        self.put_away()
        journal = Journal(self._home, path, b"")
        try:
            try:
                journal.claim()
            except Timeout as error:
                cause = _("{file}: another copy of the game is playing it.")
                raise Unreadable(cause.format(file=path)) from error
            except OSError as error:
                self._home.cannot_save(error)
            saved = read_game(path)
        except Unreadable:
            journal.close()
            raise
        if saved.torn:
            self._home.tell(saved.warning)
        journal.hold(
            b"\n" * (not _tail(path).endswith(b"\n")) + (lines.RESUMED + b"\n") * saved.torn
        )
        self._keep(saved.table, journal)
        self._begun = True
        return saved

    def put_away(self) -> None:
        if self._journal and self._table:
            self._table.listeners.remove(self._note)
            self._journal.close()
        self._journal = self._table = None

    def _keep(self, table: AnyTable, journal: Journal) -> None:
        self._table, self._journal, self._begun = table, journal, False
        table.listeners.append(self._note)

    def _note(self, entry: Entry) -> None:
        assert self._journal and self._table
        winners, self._begun = self._table.winners, self._begun or isinstance(entry, Acted)
        line = lines.entry_line(entry, winners)
        if isinstance(entry, Marked) or not self._begun:
            self._journal.hold(line)
        else:
            self._journal.write(line)
            saved = self._journal.written and winners is None
            self.unfinished = self._journal.path if saved else None


def _tail(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - _TAIL))
            return file.read()
    except OSError:
        return b""


def _over(path: Path) -> bool:
    """Inside a text the quotes would be escaped, so no name can pass for this."""
    return any(
        b',"winners":[' in line and line.rstrip().endswith(b"}")
        for line in _tail(path).split(b"\n")
    )
