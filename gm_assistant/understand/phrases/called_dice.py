"""Faces that a player has thrown at the table."""

import re

from gm_assistant.errors import GmError
from gm_assistant.text.folding import fold
from gm_assistant.understand.phrases.patterns import compiled, phrasings

_FACE = re.compile(r"-?\d{1,9}")
_ONLY_FACES = re.compile(r"[\s,;]*\d{1,9}(?:(?:[\s,;]|\bet\b|\band\b)+\d{1,9})*[\s.!]*")


def split_dice(line: str) -> tuple[str, list[int]]:
    """The line without its "j'ai fait 24 et 7", and those faces."""
    match = compiled(phrasings()["called_dice"]).search(line.replace("’", "'"))
    if not match:
        return line, []
    rest = f"{line[: match.start()]} {line[match.end() :]}".strip(" ,;:.!()")
    return rest, [int(face) for face in _FACE.findall(match["faces"])]


def calls_a_total(line: str) -> bool:
    """Whether the line gives a result, such as "j'ai fait 5 réussites", where faces are needed."""
    return bool(compiled(phrasings()["called_total"]).search(fold(line)))


def only_faces(line: str) -> list[int]:
    """The numbers of a line that holds nothing else."""
    return [int(face) for face in _FACE.findall(line)] if _ONLY_FACES.fullmatch(line) else []


def parse_faces(option: str) -> list[int]:
    """The value of `--dice`."""
    parts = [part for part in re.split(r"[\s,;]+", option) if part]
    if not all(_FACE.fullmatch(part) for part in parts):
        raise GmError("table.bad_dice", value=option[:60])
    return [int(part) for part in parts]
