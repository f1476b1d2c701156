"""What readers find in a file, with the headings that it shows without declaring them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from gm_assistant.rulebooks.readers.superscripts import with_marks_apart
from gm_assistant.text.folding import printable

# In a book, and so in any one of its files.
MOST_MILLION_CHARACTERS = 20
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\ufffc\ufffe\uffff\ue000-\uf8ff]")
_NOTE_MARK = re.compile("⁽[^⁽⁾]+⁾")
_LONGEST_PLACE = 60


def tidy(text: str) -> str:
    """One line of composed characters, with single spaces, no ligatures, and no mark stuck to a figure."""
    line = printable(_INVISIBLE.sub("", " ".join(text.split())).translate(_LIGATURES))
    return with_marks_apart(" ".join(line.split()))


def lead_of(line: str) -> str:
    """The name that opens a line such as "Sleep: puts 2d6 foes to sleep"."""
    named = re.match(r"[^\W\d][^:.,]{1,40}(?=: ?\S)", line)
    return named[0].strip() if named and line[0].isupper() and len(named[0].split()) <= 5 else ""


@dataclass
class Heading:
    level: int
    text: str
    page: int | None = None


@dataclass
class Paragraph:
    text: str
    page: int | None = None
    # A list item, whose text starts with its marker.
    item: bool = False
    # The words in bold that open it, if any.
    lead: str = ""


@dataclass
class TableBlock:
    rows: list[list[str]]
    # Whether the first row names the columns; None when the file does not say.
    headed: bool | None = None
    page: int | None = None


Block = Heading | Paragraph | TableBlock


@dataclass
class Document:
    blocks: list[Block]
    title: str = ""
    # What was left out or is in doubt: the key of a message, and the places or words that it lists.
    remarks: dict[str, list[str]] = field(default_factory=dict)

    def remark(self, key: str, place: object) -> None:
        self.remarks.setdefault(key, []).append(tidy(str(place)[:_LONGEST_PLACE]))


def with_notes(blocks: Sequence[Block], notes: dict[str, list[Block]]) -> list[Block]:
    """Each footnote comes after the block that bears its mark, so that it stays under the same heading."""
    placed: list[Block] = []
    left = dict(notes)
    for block in blocks:
        placed.append(block)
        text = " ".join(map(" ".join, block.rows)) if isinstance(block, TableBlock) else block.text
        for mark in _NOTE_MARK.findall(text):
            placed += left.pop(mark, [])
    return placed + [block for note in left.values() for block in note]


# Below any level that a file can declare.
LOOSE = 10
_LONGEST = 64
_MOST_WORDS = 8
_MARKER = re.compile(r"^(?:[-–•*]\s*|(?:\d+(?:\.\d+)*|[IVX]+)[.)]\s*)")
_NUMBERED = re.compile(r"(\d+(?:\.\d+)+|\d+(?=[.)])|[IVX]+(?=[.)]))")


def _title(block: Block) -> str:
    """The words of the heading that this block could be, if any."""
    if not isinstance(block, Paragraph) or len(block.text) > _LONGEST:
        return ""
    text = _MARKER.sub("", block.text).rstrip(" :")
    if not text[:1].isupper() or len(text.split()) > _MOST_WORDS or text[-1] in ".,;…" or ":" in text:
        return ""
    if block.text.endswith(":") and len(text.split()) > 5:
        return ""
    return text if sum(map(str.isalpha, text)) >= max(3, 0.6 * len(text)) else ""


def _shouts(block: Block) -> bool:
    title = _title(block)
    return isinstance(block, Paragraph) and bool(title) and (title.isupper() or block.lead.startswith(title))


def with_loose_headings(blocks: Sequence[Block], bare: bool) -> list[Block]:
    """Bold or capital lines become headings. So do plain short lines if the file is `bare` of any markup."""
    found = list(blocks)
    # From the end, because a line is a heading only if something stands under it.
    for at in range(len(found) - 2, -1, -1):
        block, below, title = found[at], found[at + 1], _title(found[at])
        if not isinstance(block, Paragraph) or not title:
            continue
        if isinstance(below, Paragraph):
            opens = len(below.text) > len(title) and (not _title(below) or below.item or not bare)
        else:
            opens = isinstance(below, TableBlock) or below.level >= LOOSE
        if not opens:
            continue
        outer = isinstance(below, Heading)
        if _shouts(block) and (bare or not block.item):
            level = LOOSE + (0 if title.isupper() else 2)
        elif not bare or not _stands_alone(block, found[at - 1] if at else None):
            continue
        elif outer and not _NUMBERED.match(block.text):
            level = LOOSE + 3
        elif block.item and _is_item(below):
            continue
        else:
            level = LOOSE + 4
        if (number := _NUMBERED.match(block.text)) and not title.isupper():
            level = LOOSE + 1 + min(number[0].count("."), 2)
        found[at] = Heading(level, title, block.page)
    return found


def _stands_alone(line: Paragraph, above: Block | None) -> bool:
    """As against a short sentence that gives a figure, or the last line of a list."""
    if re.search(r"\d{2}|\d$", _MARKER.sub("", line.text)) and len(line.text.split()) > 3:
        return False
    if not isinstance(above, Paragraph) or line.text.endswith(":") or _shouts(above):
        return True
    unfinished = len(above.text) <= _LONGEST and above.text[-1] not in ".!?:" and "#" not in above.text
    return not (line.item and above.item) and not (unfinished and (not _title(above) or len(line.text) < 12))


def _is_item(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.item
