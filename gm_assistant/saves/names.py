"""From a game's name to its file, which is always directly inside GM_HOME/games."""

import re
import unicodedata
from pathlib import Path
from urllib.parse import quote, unquote

from gm_assistant.errors import GmError

SUFFIX = ".sqlite"
MAX_LENGTH = 60
_MAX_FILE_STEM = 220
_NAME = re.compile(r"\w[\w '’.-]*")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def game_path(home: Path, name: str) -> Path:
    """File names are ASCII, so that a game opens under any locale."""
    name = unicodedata.normalize("NFC", name).strip()
    if not _NAME.fullmatch(name) or len(name) > MAX_LENGTH or len(quote(name)) > _MAX_FILE_STEM:
        raise GmError("saves.bad_name", name=name[: 2 * MAX_LENGTH], most=MAX_LENGTH)
    return home / "games" / f"{file_stem(name)}{SUFFIX}"


def file_stem(name: str) -> str:
    """Safe on every platform, with no separator."""
    stem = quote(name, safe=" ")[:_MAX_FILE_STEM]
    return f"%{ord(stem[0]):02X}{stem[1:]}" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def game_name(path: Path) -> str:
    return unquote(path.stem)


def game_names(home: Path) -> list[str]:
    """The most recently played first."""
    # A hidden file is no game: macOS leaves a `._` twin of each file on some drives.
    paths = (path for path in (home / "games").glob(f"*{SUFFIX}") if not path.name.startswith("."))
    return [game_name(path) for path in sorted(paths, key=_last_written, reverse=True)]


def _last_written(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def free_name(home: Path, stem: str) -> str:
    name, number = stem, 1
    while game_path(home, name).exists():
        number += 1
        name = f"{stem}-{number}"
    return name
