"""Pool files. docs/pools.md describes the format."""

import tomllib
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from game.content._files import LEVELS
from game.rules.splash import Pool

_FORMAT = 1
_MOST_BYTES = 64 * 1024


class _PoolFile(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    format: int
    spaces: int
    diving_boards: list[int]
    colours: list[str]


def load_pool(name: str) -> Pool:
    """A pool from levels/ by name, or from any file by path. Raises ValueError with the cause."""
    built_in = {path.stem: path for path in sorted((LEVELS / "pools").glob("*.toml"))}
    path = built_in.get(name, Path(name))
    try:
        if not path.is_file():
            raise ValueError(f"no such pool: give a file, or one of: {', '.join(built_in)}")
        return _read(path)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:3])
        raise ValueError(f"{path}: {'; '.join(faults)}") from error
    except UnicodeDecodeError as error:
        raise ValueError(f"{path}: this is not UTF-8 text; save it as UTF-8") from error
    except (OSError, ValueError) as error:
        raise ValueError(f"{path}: {error}") from error


def _read(path: Path) -> Pool:
    if path.stat().st_size > _MOST_BYTES:
        raise ValueError(f"a pool file can be at most {_MOST_BYTES // 1024} KB")
    fields = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    if isinstance(version := fields.get("format"), int) and version != _FORMAT:
        raise ValueError(f"format is {version}, but this version reads format {_FORMAT}")
    file = _PoolFile.model_validate(fields)
    return Pool(
        spaces=file.spaces, diving_boards=tuple(file.diving_boards), colours=tuple(file.colours)
    )
