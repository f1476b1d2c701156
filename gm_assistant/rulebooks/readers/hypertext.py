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
)

_HIDDEN = {"script", "style", "nav", "template", "noscript", "svg", "button", "select", "footer", "title"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BOLD = {"b", "strong", "dt"}
_BREAKS = set(
    re.findall(
        r"\w+",
        "p div li ul ol dl dt dd blockquote pre hr section article aside header main figure figcaption "
        "details summary center address body caption",
    )
)
_INLINE = set(
    re.findall(
        r"\w+",
        "a span i em u s del ins sub sup small big font code kbd mark abbr cite q img input label iframe "
        "video audio source picture thead tbody tfoot col colgroup link meta html head wbr",
    )
)
_WIDEST_SPAN = 50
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

    def open_cell(self, tag: str, attributes: dict[str, str | None]) -> None:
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
        row, (across, down) = self.rows[-1], self._span
        while (len(self.rows), len(row)) in self._hanging:
            row.append(self._hanging.pop((len(self.rows), len(row))))
        self._hanging.update({(len(self.rows) + below, len(row)): text for below in range(1, down)})
        row += [text] + [""] * (across - 1)
        self.cell = None

    def blocks(self) -> list[Block]:
        self.close_cell()
        if self.layout or max(map(len, self.rows), default=0) < 2:
            return self.content
        first = next((at for at, row in enumerate(self.rows) if any(row)), 0)
        if first not in self._plain_rows and self._plain_rows and all(self.rows[first][1:]):
            return [TableBlock(self.rows, headed=True)]
        # Markdown has no table without a header, so people leave it blank.
        return [TableBlock(self.rows, self.headed and not first)]


class _HtmlParser(HTMLParser):
    def __init__(self, keep_unknown_tags: bool) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._keep_unknown_tags = keep_unknown_tags
        self._text: list[str] = []
        self._lead: list[str] = []
        self._hidden = ""
        self._level = 0
        self._bold = self._plain_seen = self._preformatted = False
        self._marker = ""
        self._counters: list[int | None] = []
        self._grids: list[_HtmlTable] = []

    def _add(self, *blocks: Block) -> None:
        open_cells = (grid.cell for grid in reversed(self._grids) if grid.cell is not None)
        next(open_cells, self.blocks).extend(blocks)

    def flush(self) -> None:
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
        if self._hidden:
            return
        if tag in _HIDDEN:
            self._hidden = tag
        elif tag == "br":
            self._text.append(" ") if self._level else self.flush()
        elif tag in _HEADINGS or tag in _BREAKS:
            self._open_block(tag, dict(attrs))
        elif tag in ("table", "tr", "td", "th"):
            self._open_table_part(tag, dict(attrs))
        elif self._keep_unknown_tags and tag not in _INLINE | _BOLD and "-" not in tag:
            self.handle_data(self.get_starttag_text() or "")
        self._bold |= tag in _BOLD

    def _open_block(self, tag: str, attributes: dict[str, str | None]) -> None:
        self.flush()
        styled = re.search(r"\bheading-?([1-6])", attributes.get("class") or "", re.IGNORECASE)
        self._level = _HEADINGS.get(tag) or (int(styled[1]) if styled else 0)
        self._preformatted = tag == "pre"
        if tag in ("ul", "ol"):
            start = re.fullmatch("[0-9]{1,6}", attributes.get("start") or "")
            self._counters.append(None if tag == "ul" else int(start[0]) if start else 1)
        elif tag == "li":
            number = self._counters[-1] if self._counters else None
            self._marker = "- " if number is None else f"{number}. "
            if number is not None:
                self._counters[-1] = number + 1

    def _open_table_part(self, tag: str, attributes: dict[str, str | None]) -> None:
        self.flush()
        if tag == "table":
            if len(self._grids) == _DEEPEST_TABLE:
                self.close_table()
            self._grids.append(_HtmlTable())
        elif self._grids and tag == "tr":
            self._grids[-1].close_cell()
            self._grids[-1].rows.append([])
        elif self._grids:
            self._grids[-1].open_cell(tag, attributes)

    def handle_endtag(self, tag: str) -> None:
        if self._hidden:
            self._hidden = "" if tag == self._hidden else self._hidden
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
        if self._hidden:
            return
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


def html_blocks(html: str, keep_unknown_tags: bool = False) -> list[Block]:
    reader = _HtmlParser(keep_unknown_tags)
    reader.feed(without_stray_markup(html))
    reader.close()
    while reader.close_table():
        pass
    return reader.blocks


def read(data: bytes) -> Document:
    blocks = html_blocks(decode(data))
    return Document(with_loose_headings(blocks, bare=not any(isinstance(b, Heading) for b in blocks)))
