"""HTML, well formed or not."""

import re
from html.parser import HTMLParser

from gm_assistant.content.documents import decode
from gm_assistant.rulebooks.readers.blocks import (
    Block,
    Document,
    Heading,
    Paragraph,
    TableBlock,
    tidy,
    with_loose_headings,
    with_notes,
)
from gm_assistant.rulebooks.readers.html_looks import Attributes, OpenElements, TextLook, class_looks
from gm_assistant.rulebooks.readers.superscripts import lowered, raised

# What belongs to the site, not to the book. Inside these others, a footer or a button is part of the text.
_FURNITURE = {
    **dict.fromkeys(("script", "style", "nav", "template", "noscript", "svg", "select", "title"), ()),
    "footer": ("article", "section", "blockquote", "aside", "figure", "main"),
    "button": ("p", "li", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6"),
}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BOLD = {"b", "strong", "dt"}
_BREAKS = set(
    re.findall(
        r"\w+",
        "p div li ul ol dl dt dd blockquote pre hr section article aside header main figure figcaption "
        "details summary center footer address body caption",
    )
)
_INLINE = set(
    re.findall(
        r"\w+",
        "a span i em u s strike button del ins sub sup small big font code kbd mark abbr cite q img input "
        "label iframe video audio source picture thead tbody tfoot col colgroup link meta html head wbr",
    )
)
_WIDEST_SPAN = 50
# A picture in a line or a cell stands for a word, such as a die. A longer text describes an illustration.
_LONGEST_ICON_NAME = 24
# Any deeper, tables were left unclosed.
_DEEPEST_TABLE = 20
# Cells this long belong to a table that lays out the page.
_LAYOUT_CELL = 1500


class _HtmlTable:
    def __init__(self) -> None:
        self.rows: list[list[str]] = []
        self.headed: bool | None = None
        self.cell: list[Block] | None = None
        self.content: list[Block] = []
        self.layout = False
        self._plain_rows: set[int] = set()
        self._span = (1, 1)
        self._hanging: dict[tuple[int, int], str] = {}

    def open_cell(self, tag: str, attributes: Attributes) -> None:
        self.close_cell()
        if not self.rows:
            self.rows.append([])
        if len(self.rows) == 1 and tag == "th" and self.rows[0]:
            self.headed = True
        spans = (re.fullmatch("[1-9][0-9]?", attributes.get(name) or "") for name in ("colspan", "rowspan"))
        across, down = (min(int(span[0]), _WIDEST_SPAN) if span else 1 for span in spans)
        self.cell, self._span = [], (across, down)

    def close_cell(self) -> None:
        if self.cell is None:
            return
        text = " ".join(block.text for block in self.cell if not isinstance(block, TableBlock))
        self.layout |= len(text) > _LAYOUT_CELL or any(isinstance(block, TableBlock) for block in self.cell)
        self.content += self.cell
        if not all(isinstance(block, Paragraph) and block.lead == block.text for block in self.cell):
            self._plain_rows.add(len(self.rows) - 1)
        self._fill_from_above()
        row, (across, down) = self.rows[-1], self._span
        for cell in [text] + [""] * (across - 1):
            self._hanging.update({(len(self.rows) + below, len(row)): cell for below in range(1, down)})
            row.append(cell)
        self.cell = None

    def _fill_from_above(self) -> None:
        while self.rows and (place := (len(self.rows), len(self.rows[-1]))) in self._hanging:
            self.rows[-1].append(self._hanging.pop(place))

    def close_row(self) -> None:
        self.close_cell()
        if self.rows and self.rows[-1]:
            self._fill_from_above()

    def blocks(self) -> list[Block]:
        self.close_row()
        if self.layout or max(map(len, self.rows), default=0) < 2:
            return self.content
        first = next((at for at, row in enumerate(self.rows) if any(row)), 0)
        if first not in self._plain_rows and self._plain_rows and all(self.rows[first][1:]):
            return [TableBlock(self.rows, headed=True)]
        # Markdown has no table without a header, so people leave it blank.
        return [TableBlock(self.rows, self.headed and not first)]


class _HtmlParser(HTMLParser):
    def __init__(self, document: Document, classes: dict[str, TextLook], keep_unknown_tags: bool) -> None:
        super().__init__()
        self._document = document
        self._open = OpenElements(classes)
        self._raised: list[str] = []
        # Footnotes: the target of the latest link, the mark that leads to each target, and the notes by mark.
        self._target = ""
        self._marks: dict[str, str] = {}
        self.notes: dict[str, list[Block]] = {}
        # The mark of the note being read, its depth among the open elements, and its first block.
        self._note: tuple[str, int, int] | None = None
        self.blocks: list[Block] = []
        self._keep_unknown_tags = keep_unknown_tags
        self._text: list[str] = []
        self._lead: list[str] = []
        self._furniture = ""
        self._level = 0
        self._bold = self._plain_seen = self._preformatted = False
        self._marker = ""
        self._counters: list[int | None] = []
        self._grids: list[_HtmlTable] = []

    def _add(self, *blocks: Block) -> None:
        open_cells = (grid.cell for grid in reversed(self._grids) if grid.cell is not None)
        next(open_cells, self.blocks).extend(blocks)

    def _end_raised(self) -> None:
        if self._raised:
            text, self._raised = raised("".join(self._raised)), []
            self._write(text)
            if self._target and re.fullmatch("⁽.+⁾", mark := tidy(text)):
                self._marks[self._target] = mark

    def end_note(self) -> None:
        if not self._note:
            return
        self.flush()
        (mark, _, start), self._note = self._note, None
        note, self.blocks[start:] = self.blocks[start:], []
        if note and isinstance(first := note[0], Paragraph):
            words = first.text.strip("↩\ufe0e\ufe0f↑^ ").removeprefix(mark).lstrip()
            note[0] = Paragraph(f"{mark} {words.partition(' ')[2] if first.item else words}")
        self.notes.setdefault(mark, []).extend(note)

    def _follow_notes(self, tag: str, attributes: Attributes) -> None:
        if self._note and len(self._open) <= self._note[1] and tag in _BREAKS:
            self.end_note()
        if tag == "a":
            self._target = (attributes.get("href") or "").partition("#")[2]
        mark = self._marks.get(attributes.get("id") or "")
        if mark and tag in ("li", "p", "aside", "div") and not self._note and not self._grids:
            self.flush()
            self._note = mark, len(self._open), len(self.blocks)

    def flush(self) -> None:
        self._end_raised()
        text, lead = tidy("".join(self._text)), tidy("".join(self._lead))
        self._text, self._lead, self._plain_seen = [], [], False
        if not text:
            return
        if self._level:
            self._add(Heading(self._level, text))
        else:
            self._add(Paragraph(self._marker + text, item=bool(self._marker) or text[:2] == "- ", lead=lead))
        self._marker = ""

    def close_table(self) -> bool:
        self.flush()
        if not self._grids:
            return False
        self._add(*self._grids.pop().blocks())
        return True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        look = self._open.look_of(tag, attributes)
        self._open.open(tag, look)
        self._follow_notes(tag, attributes)
        if self._furniture:
            return
        holds_notes = tag == "footer" and "note" in (attributes.get("class") or "")
        if tag in _FURNITURE and not self._open.depth(*_FURNITURE[tag]) and not holds_notes:
            self._furniture = tag
        elif TextLook.HIDDEN in self._open.look | look:
            return
        elif tag == "br":
            self._text.append(" ") if self._level else self.flush()
        elif tag == "img":
            name, in_line = attributes.get("alt") or "", self._grids or any(map(str.strip, self._text[-2:]))
            named = in_line and not self._level and len(name) <= _LONGEST_ICON_NAME and "." not in name
            self.handle_data(f" {name} " if named else " ")
        elif tag in _HEADINGS or tag in _BREAKS:
            self._open_block(tag, attributes)
        elif tag in ("table", "tr", "td", "th"):
            self._open_table_part(tag, attributes)
        elif self._keep_unknown_tags and tag not in _INLINE | _BOLD and "-" not in tag:
            self.handle_data(self.get_starttag_text() or "")
        self._bold |= tag in _BOLD

    def _open_block(self, tag: str, attributes: Attributes) -> None:
        self.flush()
        styled = re.search(r"\bheading-?([1-6])", attributes.get("class") or "", re.IGNORECASE)
        self._level = _HEADINGS.get(tag) or (int(styled[1]) if styled else 0)
        self._preformatted = tag == "pre"
        if tag in ("ul", "ol"):
            start = re.fullmatch("[0-9]{1,6}", attributes.get("start") or "")
            self._counters.append(None if tag == "ul" else int(start[0]) if start else 1)
        elif tag == "li":
            number = self._counters[-1] if self._counters else None
            if number is not None and (value := re.fullmatch("[0-9]{1,6}", attributes.get("value") or "")):
                number = int(value[0])
            self._marker = "- " if number is None else f"{number}. "
            if number is not None:
                self._counters[-1] = number + 1

    def _open_table_part(self, tag: str, attributes: Attributes) -> None:
        self.flush()
        if tag == "table":
            if len(self._grids) == _DEEPEST_TABLE:
                self.close_table()
            self._grids.append(_HtmlTable())
        elif self._grids and tag == "tr":
            self._grids[-1].close_row()
            self._grids[-1].rows.append([])
        elif self._grids:
            self._grids[-1].open_cell(tag, attributes)

    def handle_endtag(self, tag: str) -> None:
        hidden = TextLook.HIDDEN in self._open.close(tag)
        if TextLook.RAISED not in self._open.look:
            self._end_raised()
            self._target = self._target if self._open.depth("a") else ""
        if self._note and len(self._open) < self._note[1]:
            self.end_note()
        if self._furniture:
            self._furniture = self._furniture if self._open.depth(self._furniture) else ""
        elif hidden:
            return
        elif tag == "table":
            self.close_table()
        elif tag in _HEADINGS or tag in _BREAKS or tag in ("td", "th"):
            self.flush()
            self._level, self._preformatted = 0, False
            if tag in ("ul", "ol") and self._counters:
                self._counters.pop()
                self._marker = ""
        self._bold &= tag not in _BOLD

    def handle_data(self, data: str) -> None:
        look = self._open.look
        if self._furniture:
            if self.lasttag == "style":
                self._open.classes |= class_looks(data)
        elif look & (TextLook.STRUCK | TextLook.HIDDEN):
            if data.strip():
                self._document.remark("books.struck", data)
        elif TextLook.RAISED in look:
            self._raised.append(data)
        else:
            self._write(lowered(data) if TextLook.LOWERED in look else data)

    def _write(self, data: str) -> None:
        for number, line in enumerate(data.split("\n") if self._preformatted else [data]):
            if number:
                self.flush()
            self._text.append(line)
            if not self._plain_seen and (self._bold or not line.strip()):
                self._lead.append(line)
            else:
                self._plain_seen = True


def without_stray_markup(html: str) -> str:
    """No comments, and no `<` that opens nothing: parsers search the whole file for the end of each."""
    *commented, rest = html.split("-->")
    kept = (part.partition("<!--")[0] if "<!--" in part else f"{part}-->" for part in commented)
    html = re.sub(r"<!\[[^<>]*>", "", "".join(kept) + rest)
    return re.sub(r"<(?![^<>]*>)|<(?=!--)", "&lt;", html)


def html_blocks(
    html: str, document: Document, classes: dict[str, TextLook] | None = None, keep_unknown_tags: bool = False
) -> list[Block]:
    """`document` takes the remarks; `classes` come from style sheets outside the page."""
    reader = _HtmlParser(document, dict(classes or {}), keep_unknown_tags)
    reader.feed(without_stray_markup(html))
    reader.close()
    while reader.close_table():
        pass
    reader.end_note()
    return with_notes(reader.blocks, reader.notes) if reader.notes else reader.blocks


def read(data: bytes) -> Document:
    document = Document([])
    blocks = html_blocks(decode(data), document)
    document.blocks = with_loose_headings(blocks, bare=not any(isinstance(b, Heading) for b in blocks))
    return document
