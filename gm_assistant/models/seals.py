"""Tells whether a converted model is as it was written. Damaged weights load with no error."""

import json
from pathlib import Path
from zlib import crc32

_SEAL = "seal.json"
_BLOCK_BYTES = 1 << 20


def _stamp(path: Path) -> list[int]:
    status = path.stat()
    return [status.st_size, status.st_mtime_ns]


def _checksum(path: Path) -> int:
    total = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            total = crc32(block, total)
    return total


def seal(folder: Path) -> None:
    files = {path.name: [_stamp(path), _checksum(path)] for path in folder.iterdir()}
    (folder / _SEAL).write_text(json.dumps(files), encoding="ascii")


def is_intact(folder: Path) -> bool:
    """Only a file whose size or date has changed, as by a copy, is read again."""
    try:
        files = json.loads((folder / _SEAL).read_bytes())
        return all(
            _stamp(folder / name) == stamp or _checksum(folder / name) == checksum
            for name, (stamp, checksum) in files.items()
        )
    except (OSError, ValueError):
        return False
