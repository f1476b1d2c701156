"""The creatures of each book, counted in its raw source by a pattern, with none of our readers."""

import random
import re
from typing import NamedTuple

from evals.rule_questions.questions import SHARED

BOOKS = SHARED / "books"
SAMPLED = 20


class Census(NamedTuple):
    path: str
    # Matches each creature's text, with its name in the first group. None: the book has no stat block.
    creature: str | None = None
    # Where to count, if not in the files that are imported.
    source: str | None = None


_ROW = r"^\| *([^\W\d][^|\n]*?) *\| *\d[\d àto-]*\|[^|\n]{12,}\|$(?=(?:\n\|[^|\n]*\|[^|\n]*\|[^|\n]*\|)*\n\n)"
CENSUS = {
    "srd": Census(
        "srd-5.1-en",
        r"^#+ (.+)\n(?:(?!#).*\n)*?\*\*Hit Points\*\* \d(?:.*\n?)(?:(?!#{1,5} ).*\n?)*?(?=^#{1,5} |\Z)",
    ),
    "cairn": Census("cairn-en/rules-1e", r"^\*\*(.+)\*\* *\n\d+ HP.*"),
    "black-hack-pdf": Census("black-hack-fr/pdf", _ROW, "black-hack-fr/md-fr"),
    "black-hack-fr": Census("black-hack-fr/md-fr", _ROW),
    "black-hack-en": Census("black-hack-fr/md-en", _ROW),
    "dungeon-world": Census("dungeon-world-fr", r"^={3,5}\s*([^=\n]+?) *=+.*\n(?:(?!=).*\n){0,4}?.*\d PV,.*"),
    "heros": Census("heros-et-dragons-fr/rules"),
    "cairn-2e": Census("cairn-en/rules-2e"),
    "knave": Census("knave-en"),
    "24xx": Census("24xx-en"),
    "fudge": Census("fudge-fr"),
    "vault": Census("dungeon-world-vault-fr/vault"),
}


def creatures(book: str) -> dict[str, str]:
    """The raw text of each, by name."""
    census = CENSUS[book]
    if not census.creature:
        return {}
    files = sorted((BOOKS / (census.source or census.path)).rglob("*.md"))
    found = (re.finditer(census.creature, file.read_text(encoding="utf-8"), re.MULTILINE) for file in files)
    return {match[1].strip(): match[0] for matches in found for match in matches}


def sample(book: str) -> list[str]:
    names = sorted(creatures(book))
    return random.Random(15).sample(names, min(SAMPLED, len(names)))
