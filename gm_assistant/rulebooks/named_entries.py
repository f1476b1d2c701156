"""Paragraphs that open on the name of what they define, such as a spell or a condition."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gm_assistant.engine.base import LANGS
from gm_assistant.rulebooks.catalogue import BookPassage
from gm_assistant.rulebooks.words import listed, words

_RUN_IN = re.compile(
    r"(?P<name>(?P<bare>[^\W\d][^.:;,!?()]{1,48}?)( \([^()]{1,70}\))?) ?[.:] ?(?P<rest>\S.*)"
)
_MOST_WORDS = 5


class NamedEntry(NamedTuple):
    name: str
    path: tuple[str, ...]
    # Indexes of the passages that hold it.
    entries: tuple[int, ...]
    text: str


def run_in_name(line: str, lead: str = "") -> tuple[str, str]:
    """The name and the rest of "Blinded. It cannot see", or two blanks. `lead` is known to be bold."""
    rest = line.removeprefix(lead).lstrip()
    if lead and line.startswith(lead) and rest[:1] in (".", ":"):
        return lead, rest[1:].lstrip()
    found = _RUN_IN.fullmatch(line)
    if not found or not line[0].isupper() or len(found["bare"].split()) > _MOST_WORDS:
        return "", ""
    # With no bold to go by, a name is told from a short sentence by its capitals, or by its lack of pronouns.
    said = words(found["bare"])
    capitals = len(said) > 1 and all(word[0].isupper() for word in found["bare"].split() if len(word) > 4)
    sentence = any(said[0] in listed("stop", lang) for lang in LANGS)
    titled = (capitals and found["bare"].split()[-1][0].isupper()) or (not sentence and len(said) <= 3)
    return (found["name"], found["rest"]) if titled else ("", "")


def named_entries(passages: Sequence[BookPassage]) -> Iterator[NamedEntry]:
    """An entry runs to the next one. The last of its section keeps only its own passages and list."""
    for (*_, rows), same in groupby(enumerate(passages), lambda at: (at[1].file, at[1].group, at[1].row)):
        if not rows:
            yield from _among(list(same))


def _among(run: list[tuple[int, BookPassage]]) -> Iterator[NamedEntry]:
    found: list[tuple[str, list[tuple[int, str]]]] = []
    loose: list[tuple[int, str]] = []
    for entry, passage in run:
        for at, line in enumerate(passage.text.split("\n")):
            bare = line.lstrip("-0123456789. ")
            bold = passage.lead if not at and bare.startswith(passage.lead) else ""
            if name := bold or run_in_name(bare)[0]:
                if found:
                    found[-1][1].extend(loose)
                found.append((name, [(entry, line)]))
                loose = []
            elif found:
                name, lines = found[-1]
                own = entry == lines[-1][0] or passage.lead == name or line.startswith("- ")
                (lines if own and not loose else loose).append((entry, line))
    for name, lines in found:
        entries = tuple(dict.fromkeys(entry for entry, _ in lines))
        yield NamedEntry(name, run[0][1].path, entries, "\n".join(line for _, line in lines))
