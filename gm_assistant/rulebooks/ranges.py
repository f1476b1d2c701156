"""The numbers that head the rows of a table, such as 41-50, 12+ or 5th, and the dice that give them."""

import re
from functools import cache
from typing import Any

from gm_assistant.settings import shipped
from gm_assistant.text.folding import fold
from gm_assistant.text.yaml_text import read_yaml

Span = tuple[int, int]
# The far end of "12+", and negated, of "6 or less".
ENDLESS = 10**9
DIE = re.compile(r"(?<![\w+])(\d{0,2})[dD](\d{1,4}|%)(?!\w)")
_LONGEST = 40
_ACCENTED = str.maketrans({"a": "[aàâ]", "e": "[eéèê]", "i": "[iîï]", "'": "['’]"})


@cache
def part_words(topic: str) -> dict[str, Any]:
    return dict(read_yaml(shipped("knowledge") / "common" / "book_parts.yaml")[topic])


def any_of(phrases: list[str]) -> str:
    """A pattern for these folded phrases, longest first, with or without their accents."""
    return "|".join(map(re.escape, sorted(phrases, key=len, reverse=True))).translate(_ACCENTED)


@cache
def _range() -> re.Pattern[str]:
    said = {name: any_of(phrases) for name, phrases in part_words("tables").items()}
    number = r"[-+]?(\d{1,3}([ ,]\d{3}){1,2}|\d{1,8})"
    return re.compile(
        rf"((?P<up_to>{said['up_to']})|(?P<from>{said['from']})|(?P<under>{said['under']})"
        rf"|(?P<over>{said['over']})|{said['level']})? ?(?P<low>{number})({said['ordinal']})?"
        rf"( ?({said['to']}) ?(?P<high>{number})({said['ordinal']})?)?( ({said['level']}))?"
        rf" ?((?P<more>{said['and_more']})|(?P<less>{said['and_less']}))?[.)]?( \(\D*\))?"
    )


def span_of(cell: str) -> Span | None:
    """The lowest and highest number that a cell stands for. 00 is a hundred, unless it opens a range."""
    found = _range().fullmatch(fold(cell)) if len(cell) <= _LONGEST else None
    if not found:
        return None
    low, high = (int(re.sub("[ ,]", "", end)) for end in (found["low"], found["high"] or found["low"]))
    if (found["high"] or found["low"]) == "00":
        low, high = low if found["high"] else 100, 100
    if found["more"] or found["from"] or found["over"]:
        return low + bool(found["over"]), ENDLESS
    if found["less"] or found["up_to"] or found["under"]:
        return -ENDLESS, high - bool(found["under"])
    return min(low, high), max(low, high)


def dice_in(text: str) -> list[str]:
    """In one spelling: d20, 2d6, d100."""
    return [
        f"{'' if count in ('', '1') else count}d{sides.replace('%', '100')}"
        for count, sides in DIE.findall(text)
    ]


def results_of(die: str) -> Span:
    """The lowest and highest result. A d66 is two dice read as digits."""
    count, sides = die.split("d")
    if not count and sides in ("44", "66", "88", "666"):
        return int("1" * len(sides)), int(sides)
    return int(count or 1), int(count or 1) * int(sides)
