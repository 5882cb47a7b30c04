"""What can be told of the folder of games without reading one, or loading the rules."""

import re
from contextlib import suppress
from pathlib import Path

FOLDER = "games"
_TAIL = 4096


def latest_first(folder: Path) -> list[Path]:
    played = {}
    with suppress(OSError):
        for path in folder.glob("[!.]*.jsonl"):
            with suppress(OSError):
                played[path] = path.stat().st_mtime_ns, path.name
    return sorted(played, key=played.__getitem__, reverse=True)


def tail(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - _TAIL))
            return file.read()
    except OSError:
        return b""


def has_ending(path: Path) -> bool:
    """Inside a text the quotes would be escaped, so no name can pass for this."""
    return re.search(rb',"winners":\[[\d,]*\]}', tail(path)) is not None


def seems_unfinished(folder: Path) -> bool:
    """Whether the game played last has no ending. It may yet turn out to be unreadable."""
    paths = latest_first(folder)
    return bool(paths) and not has_ending(paths[0])
