"""Files of regular expressions that run on a line as it was typed, so that what they capture stays whole."""

import re
from functools import cache
from typing import NamedTuple

from gm_assistant.settings import shipped
from gm_assistant.text.yaml_text import read_yaml


class Phrase(NamedTuple):
    name: str
    # The named groups that matched, in the player's own letters.
    parts: dict[str, str]


@cache
def _patterns(file: str) -> list[tuple[str, re.Pattern[str]]]:
    document = read_yaml(shipped("knowledge") / "common" / file)
    return [
        (name, re.compile(rf"(?:{document['prefix']})?(?:{pattern})[ .!?]*", re.IGNORECASE))
        for name, patterns in document["lines"].items()
        for pattern in patterns
    ]


def phrase_in(file: str, line: str) -> Phrase | None:
    """The first entry of the file's `lines` that fits the whole line."""
    typed = line.replace("’", "'")
    for name, pattern in _patterns(file):
        if match := pattern.fullmatch(typed):
            return Phrase(
                name, {key: line[slice(*match.span(key))] for key, got in match.groupdict().items() if got}
            )
    return None
