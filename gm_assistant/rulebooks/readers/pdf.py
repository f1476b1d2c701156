"""PDF: from positioned text to headings, paragraphs and tables."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

import pypdfium2

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers.blocks import (
    Block,
    Document,
    Heading,
    Paragraph,
    TableBlock,
    lead_of,
    with_loose_headings,
)
from gm_assistant.rulebooks.readers.pdf_glyphs import TextRun
from gm_assistant.rulebooks.readers.pdf_layout import Framed, Line, aligned_table, frame_tables, regions
from gm_assistant.rulebooks.readers.pdf_page import Page, read_page
from gm_assistant.rulebooks.readers.word_lists import word_list
from gm_assistant.rulebooks.words import sentences, words

MOST_PAGES = 5000
_MARGIN = 0.11
# A page whose text stops above this share of its height was ended on purpose.
_ENDS_EARLY = 0.75
_LARGER = 1.12
_LONGEST_HEADING = 100
_ITEM = re.compile(r"[•·▪◦●■*–-] |\d{1,2}[.)] ")
_FOLIO = re.compile(r"[-– ]*(?:page |p\. ?)?#(?: ?(?:/|of|sur) ?#)?[-– ]*")
_BROKEN = re.compile(r"([^\W\d]{1,40})-\n([^\W\d]+)")


def _pages(data: bytes) -> list[Page]:
    # A cut file may still open, with pages missing.
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-4096:]:
        raise GmError("books.file_damaged", format="PDF")
    try:
        with pypdfium2.PdfDocument(data) as document:
            if len(document) > MOST_PAGES:
                raise GmError("books.file_too_many_pages", pages=len(document), most=MOST_PAGES)
            pages = []
            for number, page in enumerate(document, 1):
                pages.append(read_page(page, number))
                page.close()
            return pages
    except pypdfium2.PdfiumError as error:
        locked = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
        if getattr(error, "err_code", None) in locked:
            raise GmError("books.file_encrypted") from error
        raise GmError("books.file_damaged", format="PDF") from error


def _body_heights(page: Page, body: float) -> tuple[float, float]:
    """Where the page's own text starts and ends: it reaches into a margin if no gap parts it from there."""
    heights = sorted(run.y for run in page.runs)
    top = next((y for y in heights if y > page.height * _MARGIN), page.height * _MARGIN)
    bottom = next((y for y in reversed(heights) if y < page.height * (1 - _MARGIN)), top)
    for y in reversed(heights):
        top = y if 0 < top - y < 1.6 * body else top
    for y in heights:
        bottom = y if 0 < y - bottom < 1.6 * body else bottom
    return min(top, page.height * _MARGIN), max(bottom, page.height * (1 - _MARGIN))


def _drop_running_text(pages: Sequence[Page], body: float) -> None:
    """Page numbers, and what comes back at the same height in the top or bottom margin."""

    def mark(run: TextRun, page: Page) -> tuple[str, int] | None:
        top, bottom = body_heights[page.number]
        if isinstance(run, Framed) or top <= run.y <= bottom:
            return None
        return re.sub(r"\d+", "#", run.text.lower().replace("#", "no")), round(run.y / 4)

    body_heights = {page.number: _body_heights(page, body) for page in pages}

    def offset(run: TextRun, page: Page) -> int:
        """A page number keeps step with the pages; any other number does not."""
        return int(re.findall(r"\d{1,6}", run.text)[0]) - page.number

    seen = defaultdict(set)
    offsets: Counter[int] = Counter()
    for page in pages:
        for run in page.runs:
            if found := mark(run, page):
                seen[found].add(page.number)
                if _FOLIO.fullmatch(found[0]):
                    offsets[offset(run, page)] += 1

    def runs_on(run: TextRun, page: Page) -> bool:
        found = mark(run, page)
        if not found:
            return False
        if _FOLIO.fullmatch(found[0]):
            return offset(run, page) == 0 or offsets[offset(run, page)] > 1
        least = max(2, len(pages) * 0.6 if run.size > body * _LARGER else min(3, len(pages) // 2))
        return len(seen[found]) >= least and (run.size <= body * _LARGER or not re.search(r"\d", run.text))

    for page in pages:
        page.runs = [run for run in page.runs if not runs_on(run, page)]


def _table_end(lines: Sequence[Line], start: int) -> int:
    """Where the lines of several cells that begin at `start` stop, wrapped cells included."""
    stop = start
    while stop < len(lines) and not isinstance(lines[stop][0], Framed):
        line, first = lines[stop], lines[start]
        if stop > start and line[0].y - lines[stop - 1][0].y > 2.8 * line[0].size:
            break
        if len(line) == 1 and (stop == start or line[0].left < first[0].right + line[0].size):
            break
        stop += 1
    return stop if sum(len(line) > 1 for line in lines[start:stop]) > 1 else start


def _without_ornaments(heading: str) -> str:
    """A font of ornaments draws its flourishes with letters: they stand alone, at both ends of a heading."""

    def is_sign(word: str) -> bool:
        return all(char == "•" or unicodedata.category(char) == "So" for char in word)

    parts = heading.replace("•", " ").split()
    while len(parts) > 1 and len(parts[0]) == len(parts[-1]) <= 2 and _are_flourishes(parts[0], parts[-1]):
        parts = parts[1:-1]
    return " ".join(word for word in parts if not is_sign(word))


def _are_flourishes(first: str, last: str) -> bool:
    letters = (first + last).isalpha() and len(set(first)) == len(set(last)) == 1
    return letters and (first.lower() == last.lower() or (len(first) == 1 and (first + last).islower()))


def _is_announced(table: TableBlock, above: Sequence[Block]) -> bool:
    """Whether the text before a page break leads to the table after it."""
    last = above[-1]
    if isinstance(last, TableBlock):
        return len(last.rows[0]) == len(table.rows[0]) and (not table.headed or last.rows[0] == table.rows[0])
    if (
        isinstance(last, Heading)
        or last.text.endswith(":")
        or word_list("table_words") & set(words(last.text))
    ):
        return True
    heading = next((block.text for block in reversed(above) if isinstance(block, Heading)), "")
    names = {word[:5] for word in words(" ".join(table.rows[0])) if len(word) > 3}
    return any(word[:5] in names for word in words(heading))


def _with_own_headings(blocks: Sequence[Block], fresh_pages: set[int]) -> Iterator[Block]:
    """A table that opens a fresh page unannounced stands under the name of its first column."""
    above: list[Heading] = []
    apart = False
    for at, block in enumerate(blocks):
        if isinstance(block, TableBlock):
            opens = at and block.page in fresh_pages and blocks[at - 1].page != block.page
            if opens and above and not _is_announced(block, [*above, blocks[at - 1]]):
                apart = True
                named = block.headed or not re.search(r"\d", "".join(block.rows[0]))
                yield Heading(
                    1, (named and next(filter(None, block.rows[0]), "")) or f"p. {block.page}", block.page
                )
        else:
            if isinstance(block, Heading):
                above = [outer for outer in above if outer.level < block.level]
            if apart:
                yield from (Heading(outer.level, outer.text, block.page) for outer in above)
            apart = False
            above += [block] if isinstance(block, Heading) else []
        yield block


class _Flow:
    """Lines into blocks. Until `finish`, text keeps its line ends and a heading's level is its size."""

    def __init__(self, body: float) -> None:
        self.blocks: list[Block] = []
        self._body = body
        self._initial = ""

    def add_region(self, lines: Sequence[Line], page: int) -> None:
        steps = [below[0].y - above[0].y for above, below in pairwise(lines)]
        leading = min(median(steps), 1.6 * self._body) if steps else self._body
        right = max(line[-1].right for line in lines)
        above: TextRun | None = None
        at = 0
        while at < len(lines):
            line, stop = lines[at], _table_end(lines, at)
            table = aligned_table(lines[at:stop], page) if stop > at else None
            if isinstance(line[0], Framed):
                table, stop = line[0].table, at + 1
            if table:
                self._add_table(table)
                above, at = None, stop
                continue
            text, size = " ".join(run.text for run in line), min(run.size for run in line)
            run = TextRun(text, line[0].left, line[-1].right, line[0].y, size, all(run.bold for run in line))
            self._add_line(run, above, page, leading, right)
            above, at = run, at + 1

    def _add_table(self, table: TableBlock) -> None:
        last = self.blocks[-1] if self.blocks else None
        carried_on = (
            isinstance(last, TableBlock)
            and last.page != table.page
            and len(last.rows[0]) == len(table.rows[0])
        )
        if isinstance(last, TableBlock) and carried_on and not table.headed and last.rows[0] != table.rows[0]:
            table = TableBlock([last.rows[0], *table.rows], True, table.page) if last.headed else table
        self.blocks.append(table)

    def _add_line(self, run: TextRun, above: TextRun | None, page: int, leading: float, right: float) -> None:
        last = self.blocks[-1] if self.blocks else None
        step = run.y - above.y if above else 0
        initial, self._initial = self._initial, ""
        large = run.size > self._body * _LARGER and len(run.text) <= _LONGEST_HEADING
        if large or not run.text.strip("• "):
            run.text = _without_ornaments(run.text)
            # A large letter alone is an ornament, or the drop cap of the next line.
            if not run.text or (run.text.isalpha() and len(run.text) == 1):
                self._initial = run.text
                return
        if initial.isupper() and run.text[0].islower() and not large:
            run.text = initial + run.text
        if large and re.search(r"\w", run.text):
            if isinstance(last, Heading) and above and above.size == run.size and step < 1.5 * run.size:
                last.text += "\n" + run.text
            else:
                self.blocks.append(Heading(round(run.size * 10), run.text, page))
            return
        if re.fullmatch(r"\d\d?", run.text) and (not above or step > 1.3 * leading):
            # A number that stands apart opens a part of a list, such as the spells of one level.
            self.blocks.append(Heading(0, run.text, page))
            return
        if isinstance(last, Paragraph) and not _ITEM.match(run.text):
            unfinished = last.text[-1] not in ".!?:…" and not run.text[0].isupper()
            if above:
                # A line that stops although the next word would have fitted ends its paragraph.
                word = (run.right - run.left) / len(run.text) * (len(run.text.split()[0]) + 3)
                full = above.right + word > right - 2 * run.size
                indented = run.left > above.left + run.size / 2 and not last.item
                close = step < 1.3 * leading and above.bold == run.bold
                entry = lead_of(run.text) and (
                    last.lead or (":" in last.text[:60] and last.text.endswith("."))
                )
                full = (full or above.bold) and not (entry and not above.bold)
                joins = (close and full and (above.bold or not indented)) or (
                    unfinished and step < 2 * leading and not above.bold
                )
            else:
                joins = unfinished
            if joins:
                last.text += "\n" + run.text
                last.lead = last.lead if run.bold or ":" in last.text else ""
                self._turn_page(last, page)
                return
        item = bool(_ITEM.match(run.text))
        self.blocks.append(
            Paragraph(run.text, page, item=item, lead=run.text if run.bold else lead_of(run.text))
        )

    def _turn_page(self, paragraph: Paragraph, page: int) -> None:
        """A sentence belongs to the page where it starts; those after it, to the new page."""
        if paragraph.page != page:
            before, _, line = paragraph.text.rpartition("\n")
            end, *rest = sentences(line)
            if rest:
                paragraph.text = f"{before}\n{end}"
                self.blocks.append(Paragraph(" ".join(rest), page))
            elif end[-1] in ".!?":
                self.blocks.append(Paragraph(" ", page))

    def finish(self) -> Iterator[Block]:
        texts = [block for block in self.blocks if not isinstance(block, TableBlock)]
        whole = _BROKEN.sub(" ", " ".join(block.text for block in texts)).lower()
        known = set(re.findall(r"[^\W\d]+", whole)) | set(re.findall(r"(?=\b([^\W\d]+-[^\W\d]+))", whole))

        def mended(broken: re.Match[str]) -> str:
            start, end = broken[1].lower(), broken[2].lower()
            both_words = start in known and end in known and min(len(start), len(end)) > 3
            compound = f"{start}-{end}" in known or both_words or broken[2].istitle()
            return broken[1] + "-" * (compound and start + end not in known) + broken[2]

        sizes = sorted({block.level for block in texts if isinstance(block, Heading)}, reverse=True)
        for block in self.blocks:
            if isinstance(block, Heading):
                block.level = min(sizes.index(block.level) + 1, 9)
            if not isinstance(block, TableBlock):
                block.text = " ".join(_BROKEN.sub(mended, block.text).split())
            if isinstance(block, TableBlock) or block.text:
                yield block


def _text_end(page: Page) -> float:
    return max((run.bottom if isinstance(run, Framed) else run.y for run in page.runs), default=0)


def read(data: bytes) -> Document:
    pages = _pages(data)
    sizes: Counter[float] = Counter()
    for page in pages:
        for run in page.runs:
            sizes[run.size] += len(run.text)
    blank = [
        page.number for page in pages if page.has_picture and sum(len(run.text) for run in page.runs) < 20
    ]
    if not sizes or len(blank) == len(pages):
        raise GmError("books.file_scanned" if blank else "books.file_no_text")
    body = sizes.most_common(1)[0][0]
    for page in pages:
        frame_tables(page)
    _drop_running_text(pages, body)
    flow = _Flow(body)
    for page in pages:
        for lines in regions(page.runs):
            flow.add_region(lines, page.number)
    blocks = list(flow.finish())
    fresh_pages = {page.number + 1 for page in pages if _text_end(page) < page.height * _ENDS_EARLY}
    bare = not any(isinstance(block, Heading) for block in blocks)
    document = Document(list(_with_own_headings(with_loose_headings(blocks, bare), fresh_pages)))
    for page in pages:
        for words_struck in page.struck:
            document.remark("books.struck", words_struck)
        if page.has_sideways_text:
            document.remark("books.sideways_text", page.number)
    for number in blank:
        document.remark("books.pages_without_text", number)
    return document
