"""Cuts a document into passages along its own structure."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from gm_assistant.engine.base import Lang
from gm_assistant.rulebooks.passages import BookPassage
from gm_assistant.rulebooks.readers.blocks import Block, Document, Heading, Paragraph, TableBlock
from gm_assistant.rulebooks.tables import has_column_names, table_rows
from gm_assistant.rulebooks.words import clipped, guess_lang, sentences
from gm_assistant.text.folding import fold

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
