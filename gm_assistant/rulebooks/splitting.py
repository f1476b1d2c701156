"""Cuts a document into passages along its own structure, and a table into lines that make sense alone."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from gm_assistant.rulebooks.catalogue import BookPassage
from gm_assistant.rulebooks.grids import PlainGrid, is_blank, plain_grids
from gm_assistant.rulebooks.ranges import DIE
from gm_assistant.rulebooks.readers.blocks import LOOSE, Block, Document, Heading, Paragraph, TableBlock
from gm_assistant.rulebooks.tables import MOST_CAPTION_WORDS, without_caption_word
from gm_assistant.rulebooks.words import clipped, guess_lang, sentences, words

_LONGEST = 690
_LONGEST_HEADING = 120
# A paragraph with a name of its own is a passage of its own, unless it is a mere line of a list.
_DEFINITION = 110
_LONGEST_LEAD = 50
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


def _entry_name(paragraph: Paragraph) -> str:
    """The name of what a paragraph defines. A label with its figure, or a short step of a list, has none."""
    name, text = paragraph.lead.strip(" .:"), paragraph.text
    if not name or len(name) >= _LONGEST_LEAD:
        return ""
    rest = text.partition(name)[2].lstrip()
    sentence = rest[:1] == "." or (rest[:1] in ":–—" and rest.endswith((".", "!")))
    defines = sentence and len(rest.split()) > 3 and not text[0].isdigit()
    return name if defines or len(text) >= _DEFINITION else ""


def _packed(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """Neighbours share a passage while they fit; a line that announces a list stays with the list."""
    pack: list[Paragraph] = []

    def joined() -> Paragraph:
        return Paragraph("\n".join(part.text for part in pack), pack[0].page, lead=pack[0].lead)

    for paragraph in paragraphs:
        name = _entry_name(paragraph)
        for number, text in enumerate(_pieces(paragraph.text)):
            length = sum(len(part.text) + 1 for part in pack)
            starts = bool(name) and not number
            if pack and (starts or length + len(text) > _LONGEST or pack[0].page != paragraph.page):
                announces = len(pack) > 1 and pack[-1].text.endswith(":") and pack[0].page == paragraph.page
                fits = not starts and len(pack[-1].text) + len(text) < _LONGEST
                carried = [pack.pop()] if announces and fits else []
                yield joined()
                pack = carried
            pack.append(Paragraph(text, paragraph.page, lead=name))
    if pack:
        yield joined()


@dataclass
class _CaptionedGrid:
    grid: PlainGrid
    captions: tuple[str, ...]
    page: int | None

    @property
    def text(self) -> str:
        return "\n".join(map(self.grid.text, self.grid.rows))

    def reads_as_text(self) -> bool:
        """A small bare table is best quoted whole, if its lines alone show which cell is in which column."""
        cells = [cell for row in self.grid.rows for cell in row.cells]
        if self.grid.names or self.captions or any(row.band for row in self.grid.rows):
            return False
        clear = "=" in cells or not any(is_blank(cell) or "|" in cell for cell in cells)
        return clear and len(self.text) <= _SMALL_TABLE

    def passages(self, place: BookPassage) -> Iterator[BookPassage]:
        path, columns = _path([*place.path, *self.captions]), self.grid.names
        for row in self.grid.rows:
            banded = (*path, row.band) if row.band else path
            each = place._replace(path=banded, page=self.page, row=True, band=row.band)
            for number, text in enumerate(_pieces(self.grid.text(row))):
                yield each._replace(text=text, columns=columns, cells=() if number else row.cells)
                columns = ()


def _caption(block: Block, above: Block | None) -> str:
    """The title that a line gives to the table under it, and to nothing after that table."""
    if isinstance(block, TableBlock) or len(block.text) > _LONGEST_HEADING:
        return ""
    text = block.text.rstrip(" :")
    marked = without_caption_word(text) != text
    if isinstance(block, Heading):
        return text if marked and block.level >= LOOSE else ""
    if block.item or text.endswith((".", "…", "!", "?", ",", ";")) or not text[:1].isupper():
        return ""
    # A line among other short lines, as in a stat block, is no title.
    apart = not isinstance(above, Paragraph) or above.text.endswith((".", "!", "?", ":"))
    plain = apart and len(text.split()) <= MOST_CAPTION_WORDS and ":" not in text
    bold = block.lead.rstrip(" :") == text
    return text if marked or bold or (plain and not any(map(str.isdigit, DIE.sub("", text)))) else ""


def _shaped(blocks: Sequence[Block]) -> Iterator[Heading | Paragraph | _CaptionedGrid]:
    """Tables take their captions. An empty or endless heading, or a small bare table, becomes text."""
    caption = ""
    for above, block, below in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
        if isinstance(block, TableBlock):
            grids = plain_grids(block)
            for grid in grids:
                own = grid.names[1:2] if len(grids) > 1 else ()
                table = _CaptionedGrid(grid, tuple(filter(None, (caption, *own))), block.page)
                yield Paragraph(table.text, block.page) if table.reads_as_text() else table
            if caption and not grids:
                yield Paragraph(caption, block.page)
            caption = ""
        elif isinstance(below, TableBlock) and (caption := _caption(block, above)):
            continue
        elif isinstance(block, Heading):
            empty = below is None or (isinstance(below, Heading) and below.level <= block.level)
            false = len(block.text) > _LONGEST_HEADING or (empty and any(map(str.isdigit, block.text)))
            yield Paragraph(block.text, block.page) if false else block
        else:
            yield block


def _path(names: Sequence[str]) -> tuple[str, ...]:
    """Of a file's name and a heading that say the same, the heading is the better spelt."""
    return tuple([*same][-1] for _, same in groupby(filter(None, names), lambda name: words(name) or name))


def split(document: Document, file: str, title: str) -> list[BookPassage]:
    """`title` names the file's subject where its own headings may not, as with a note of a vault."""
    blocks = [block for block in _shaped(document.blocks) if block.text]
    whole = " ".join(block.text for block in blocks)
    # The middle, because a translation often opens or closes on its licence in English.
    lang = guess_lang(whole[max(len(whole) // 2 - 10_000, 0) :], "en")
    title = clipped(document.title or title, _LONGEST_HEADING)
    passages: list[BookPassage] = []
    above: list[Heading] = []
    runs = groupby(blocks, lambda block: id(block) if isinstance(block, _CaptionedGrid) else type(block))
    for group, (_, run) in enumerate(runs):
        parts = list(run)
        place = BookPassage(_path([title, *(heading.text for heading in above)]), "", lang, file, group=group)
        for block in parts:
            if isinstance(block, Heading):
                above = [*(outer for outer in above if outer.level < block.level), block]
            elif isinstance(block, _CaptionedGrid):
                passages += block.passages(place)
        packs = _packed([part for part in parts if isinstance(part, Paragraph)])
        passages += [place._replace(text=pack.text, page=pack.page, lead=pack.lead) for pack in packs]
    return [passage for passage in passages if any(map(str.isalnum, passage.text))]
