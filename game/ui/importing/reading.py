"""A file that is being read on the worker, which can be watched and stopped."""

from collections.abc import Sequence
from concurrent.futures import CancelledError
from pathlib import Path
from typing import NamedTuple

from game.content.decks import Deck, deck_in
from game.content.importing.collector import out_of_the_collectors_way
from game.content.importing.decoding import Spellings, UnclearEncoding
from game.content.importing.files import open_file
from game.content.importing.progress import Progress
from game.content.importing.tables import Part
from game.ui.engine.worker import Worker


class Found(NamedTuple):
    parts: list[Part]
    deck: Deck


class Reading:
    def __init__(
        self,
        worker: Worker,
        path: Path,
        parts: Sequence[Part] | None = None,
        encoding: str | None = None,
    ) -> None:
        """With `parts`, the file is not opened again."""
        self.share, self._stopped = 0.0, False
        self._job = worker.submit(lambda: self._read(path, parts, encoding))

    @property
    def found(self) -> Found | Spellings | None:
        return self._job.result() if self._job.done() else None

    def stop(self) -> None:
        self._stopped = True

    def _read(
        self, path: Path, given: Sequence[Part] | None, encoding: str | None
    ) -> Found | Spellings | None:
        progress = Progress(self._report)
        with out_of_the_collectors_way():
            try:
                parts = open_file(path, progress, encoding) if given is None else list(given)
                return Found(parts, deck_in({path: parts}, progress))
            except UnclearEncoding as unclear:
                return unclear.spellings
            except CancelledError:
                return None

    def _report(self, share: float) -> None:
        if self._stopped:
            raise CancelledError
        self.share = share
