"""Plain text: wrapped lines, loose headings, tables drawn with pipes or tabs."""

import re

from gm_assistant.content.documents import decode
from gm_assistant.rulebooks.readers import markdown
from gm_assistant.rulebooks.readers.blocks import (
    Block,
    Document,
    Heading,
    Paragraph,
    TableBlock,
    lead_of,
    tidy,
    with_loose_headings,
)
from gm_assistant.rulebooks.readers.wiki import is_wiki

_RULE = re.compile(r"[-=_*~+|: ]{3,}")
_ITEM = re.compile(r"[-–•*]\s|\d{1,2}[.)]\s")
_HASHED = re.compile(r"(#{1,6}) +(.+)")
_WRAPPED = 45


def _lines(text: str) -> list[str]:
    """A row whose last cell runs over a few lines, up to a lone closing pipe, counts as one line."""
    row = re.compile(r"^\|.*[^|\s][ \t]*\n(?:[^|\n]+\n){0,5}\|[ \t]*$", re.MULTILINE)
    return row.sub(lambda found: found[0].replace("\n", " "), text).splitlines()


def _cells(line: str) -> list[str] | None:
    if line.startswith("|") or line.count(" | ") >= 2:
        return [tidy(cell) for cell in line.removeprefix("|").removesuffix("|").split("|")]
    cells = [tidy(cell) for cell in re.split("\t+", line)]
    return cells if len(cells) > 1 and not _ITEM.match(line) else None


def _continues(above: str, line: str) -> bool:
    """Whether `line` is the rest of a sentence that was wrapped."""
    if (
        len(above) < _WRAPPED
        or _ITEM.match(line)
        or above[-1] in ".!?:"
        or (len(line) < _WRAPPED and line[-1] == ":")
    ):
        return False
    return not line[0].isupper() or above[-1] == "," or bool(re.search(r" [a-zà]{1,3}$", above))


def _add_row(blocks: list[Block], cells: list[str], follows_row: bool) -> None:
    table = blocks[-1] if blocks and follows_row else None
    # With no line between two tables, only a new header shows where the second starts.
    if isinstance(table, TableBlock) and not _is_new_header(table, cells):
        table.rows.append(cells)
    else:
        blocks.append(TableBlock([cells]))


def _is_new_header(table: TableBlock, cells: list[str]) -> bool:
    terse = all(len(cell) < 40 and not re.search(r"\d", cell) for cell in cells)
    if len(table.rows) < 2 or not terse:
        return False
    figures = all(re.search(r"\d", " ".join(row)) for row in table.rows[1:][-5:])
    same_shape = len(cells) == len(table.rows[0])
    return cells[0] == table.rows[0][0] or not same_shape or (figures and len(table.rows) > 4 and all(cells))


def read(data: bytes) -> Document:
    text = decode(data)
    if is_wiki(text):
        return markdown.read(data)
    blocks: list[Block] = []
    above, in_table = "", False
    for raw in _lines(text):
        line, last = tidy(raw), blocks[-1] if blocks else None
        if not line:
            above, in_table = "", False
        elif _RULE.fullmatch(line):
            if in_table and isinstance(last, TableBlock) and len(last.rows) == 1:
                last.headed = True
            elif isinstance(last, Paragraph) and last.text == above and len(above) <= 80 and line[0] in "=-":
                blocks[-1] = Heading(1 if line[0] == "=" else 2, above)
            above = ""
        elif cells := _cells(raw.strip()):
            _add_row(blocks, cells, in_table)
            above, in_table = "", True
        elif hashed := _HASHED.fullmatch(line):
            blocks.append(Heading(len(hashed[1]), hashed[2].rstrip(" #")))
            above, in_table = "", False
        elif isinstance(last, Paragraph) and _continues(above, line) and len(last.text) < 20_000:
            last.text, above = f"{last.text} {line}", line
        else:
            blocks.append(Paragraph(line, item=bool(_ITEM.match(line)), lead=lead_of(line)))
            above, in_table = line, False
    return Document(with_loose_headings(blocks, bare=True))
