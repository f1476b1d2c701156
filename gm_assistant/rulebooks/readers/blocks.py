"""What readers find in a file."""

import re
import unicodedata
from dataclasses import dataclass, field

from gm_assistant.text.folding import printable

# In a book, and so in any one of its files.
MOST_MILLION_CHARACTERS = 20
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\ufffc\ufffe\uffff\ue000-\uf8ff]")


def tidy(text: str) -> str:
    """One line of composed characters, with single spaces and no ligatures."""
    return " ".join(printable(_INVISIBLE.sub("", " ".join(text.split())).translate(_LIGATURES)).split())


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
    # Pages that hold a picture and no text.
    blank_pages: list[int] = field(default_factory=list)
