"""Cuts a document into passages along its own structure, and a table into lines that make sense alone."""

import math
import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gm_assistant.engine.base import Lang
from gm_assistant.rulebooks.catalogue import BookPassage
from gm_assistant.rulebooks.readers.blocks import Block, Document, Heading, Paragraph, TableBlock
from gm_assistant.rulebooks.words import clipped, guess_lang, sentences
from gm_assistant.text.folding import fold

_BLANK = re.compile(r"[-–—\s]*")
_NUMBERS = re.compile(r"\d[\d ,.+–-]*")
_LONGEST_NAME = 60


class Row(NamedTuple):
    # The band of the table that it stands in, such as "Ranged weapons".
    band: str
    text: str


def _has_figure(cells: list[str]) -> bool:
    return any(re.search(r"\d", re.sub(r"(?i)\d*d\d+", "", cell)) for cell in cells)


def _grid(table: TableBlock) -> tuple[list[str], list[list[str]]]:
    """The column names, if there are any, and the rows under them."""
    rows = [row for row in table.rows if any(row)]
    if len(rows) < 2:
        return [], rows
    if len(rows) <= 3 and all(row[0].endswith(":") for row in rows) and len(rows[0]) > 2:
        names, *turned = map(list, zip(*rows, strict=False))
        return [name.rstrip(" :") for name in names], turned
    first = rows[0]
    if len(rows) == 2 and len(first) > 2 and all(map(_NUMBERS.fullmatch, first)):
        return [], [list(pair) for pair in zip(*rows, strict=False)]
    terse = all(len(cell) <= _LONGEST_NAME for cell in first) and "=" not in first
    matrix = len(first) > 2 and not first[0] and all(first[1:])
    headed = table.headed or matrix or (table.headed is None and terse and not _has_figure(first))
    return _unfolded(first, rows[1:]) if headed else _unfolded([], rows)


def _unfolded(names: list[str], rows: list[list[str]]) -> tuple[list[str], list[list[str]]]:
    """A long narrow table is often printed as several side by side: put it back in one."""
    width = len(rows[0])
    kinds: list[str] | list[bool] = names or [
        all(_NUMBERS.fullmatch(row[at]) for row in rows if any(row[at : at + 1])) for at in range(width)
    ]
    for period in (2, 3):
        pattern = kinds[:period]
        if width > period and len(set(pattern)) > 1 and kinds == pattern * (width // period):
            return names[:period], [row[at : at + period] for at in range(0, width, period) for row in rows]
    return names, rows


def has_column_names(table: TableBlock) -> bool:
    return bool(_grid(table)[0])


def table_rows(table: TableBlock) -> Iterator[Row]:
    names, rows = _grid(table)
    band = ""
    for row, below in zip(rows, [*rows[1:], []], strict=False):
        filled = [(at, cell) for at, cell in enumerate(row) if not _BLANK.fullmatch(cell)]
        alone = len(row) > 2 and not any(row[1:]) and len(row[0]) <= _LONGEST_NAME
        if alone and any(below[1:]):
            band = row[0]
        elif filled and names:
            cells = (f"{names[at]}: {cell}" if at < len(names) and names[at] else cell for at, cell in filled)
            yield Row(band, " | ".join(cells))
        elif filled:
            yield Row(band, " | ".join(cell for _, cell in filled).replace("| = |", "="))


_LONGEST = 690
_LONGEST_HEADING = 120
# A paragraph with a name of its own is a passage of its own, unless it is a mere line of a list.
_DEFINITION = 110
_SMALL_TABLE = 400


def _pieces(text: str) -> Iterator[str]:
    """A text in parts of like length that fit a passage, cut between sentences where possible."""
    if len(text) <= _LONGEST:
        yield text
        return
    aim = len(text) / math.ceil(len(text) / _LONGEST)
    piece = ""
    for sentence in sentences(text):
        for part in (
            textwrap.wrap(sentence, _LONGEST, break_on_hyphens=False)
            if len(sentence) > _LONGEST
            else [sentence]
        ):
            if piece and (len(piece) + len(part) >= _LONGEST or len(piece) >= aim):
                yield piece
                piece = ""
            piece = f"{piece} {part}".lstrip()
    yield piece


def _packed(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """Neighbours share a passage while they fit; a line that announces a list stays with the list."""
    pack: list[Paragraph] = []

    def joined() -> Paragraph:
        return Paragraph("\n".join(part.text for part in pack), pack[0].page, lead=pack[0].lead)

    for paragraph in paragraphs:
        named = bool(paragraph.lead) and len(paragraph.lead) < 50 and len(paragraph.text) >= _DEFINITION
        for number, text in enumerate(_pieces(paragraph.text)):
            length = sum(len(part.text) + 1 for part in pack)
            starts = named and not number and length >= _DEFINITION and not pack[-1].text.endswith(":")
            if pack and (starts or length + len(text) > _LONGEST or pack[0].page != paragraph.page):
                announces = len(pack) > 1 and pack[-1].text.endswith(":") and pack[0].page == paragraph.page
                carried = [pack.pop()] if announces and len(pack[-1].text) + len(text) < _LONGEST else []
                yield joined()
                pack = carried
            pack.append(Paragraph(text, paragraph.page, lead=paragraph.lead.strip(" .:") if named else ""))
    if pack:
        yield joined()


def _flattened(blocks: Sequence[Block]) -> Iterator[Block]:
    """What only looks like structure becomes text: an empty or endless heading, a small bare table."""
    for block, below in zip(blocks, [*blocks[1:], None], strict=False):
        if isinstance(block, Heading):
            empty = below is None or (isinstance(below, Heading) and below.level <= block.level)
            if len(block.text) > _LONGEST_HEADING or (empty and any(map(str.isdigit, block.text))):
                yield Paragraph(block.text, block.page)
                continue
        elif isinstance(block, TableBlock) and not has_column_names(block):
            rows = list(table_rows(block))
            if sum(len(row.text) for row in rows) <= _SMALL_TABLE and not any(row.band for row in rows):
                yield Paragraph("\n".join(row.text for row in rows), block.page)
                continue
        yield block


def _language(blocks: Sequence[Block]) -> Lang:
    texts = (" ".join(map(" ".join, b.rows)) if isinstance(b, TableBlock) else b.text for b in blocks)
    whole = " ".join(texts)
    # The middle, because a translation often opens or closes on its licence in English.
    return guess_lang(whole[max(len(whole) // 2 - 10_000, 0) :], "en")


def split(document: Document, file: str, title: str) -> list[BookPassage]:
    """`title` names the file's subject where its own headings may not, as with a note of a vault."""
    blocks = [block for block in _flattened(document.blocks) if isinstance(block, TableBlock) or block.text]
    lang, title = _language(blocks), clipped(document.title or title, _LONGEST_HEADING)
    passages: list[BookPassage] = []
    above: list[Heading] = []
    caption = ""
    for group, (kind, run) in enumerate(
        groupby(blocks, lambda b: id(b) if isinstance(b, TableBlock) else type(b))
    ):
        parts = list(run)
        names = [title, *(heading.text for heading in above)]
        path = tuple(next(same) for name, same in groupby(names, fold) if name)
        for block in parts:
            if isinstance(block, Heading):
                above, caption = [*(outer for outer in above if outer.level < block.level), block], ""
            elif isinstance(block, TableBlock):
                for row in table_rows(block):
                    place = tuple(filter(None, (*path, caption, row.band)))
                    passages += [
                        BookPassage(place, text, lang, file, block.page, group, row=True)
                        for text in _pieces(row.text)
                    ]
                caption = ""
        if kind is Paragraph:
            packs = list(_packed([part for part in parts if isinstance(part, Paragraph)]))
            passages += [
                BookPassage(path, pack.text, lang, file, pack.page, group, lead=pack.lead) for pack in packs
            ]
            last = sentences(packs[-1].text)[-1]
            caption = last.rstrip(" :") if last.endswith(":") and len(last) <= _LONGEST_HEADING else ""
    return [passage for passage in passages if any(map(str.isalnum, passage.text))]
