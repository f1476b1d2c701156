"""Excel workbooks (.xlsx): each sheet under its name, with its values as Excel shows them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from xlfmt import format_value

from gm_assistant.rulebooks.readers.archive import Archive, is_on, opened, setting
from gm_assistant.rulebooks.readers.blocks import Block, Document, tidy
from gm_assistant.rulebooks.readers.sheet_layout import Cells, MergedText, SheetLayout, check_cells
from gm_assistant.rulebooks.readers.superscripts import lowered, raised
from gm_assistant.rulebooks.words import guess_lang

# The number formats that a file names only by their id. A short date follows the reader's locale.
_BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    37: "#,##0",
    38: "#,##0",
    39: "#,##0.00",
    40: "#,##0.00",
    45: "mm:ss",
    46: "[h]:mm:ss",
}
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_FRENCH_SIGNS = {",": " ", ".": ","}
_LONGEST_FORMAT = 255
_COLUMNS = 16_384


class _CellStyle(NamedTuple):
    number_format: str = "General"
    bold: bool = False
    struck: bool = False


def _place(address: str) -> tuple[int, int]:
    letters, digits = _ADDRESS.findall(address)[0]
    return int(digits) - 1, sum((ord(letter) - 64) * 26**at for at, letter in enumerate(letters[::-1])) - 1


def _styles(styles: Element) -> list[_CellStyle]:
    own = {int(one.attrib["numFmtId"]): one.attrib["formatCode"] for one in styles.findall("numFmts/numFmt")}
    formats, fonts = _BUILT_IN | own, dict(enumerate(styles.findall("fonts/font")))
    found = []
    for style in styles.findall("cellXfs/xf"):
        font = fonts.get(int(style.get("fontId", 0)))
        code = formats.get(int(style.get("numFmtId", 0)), "General")[:_LONGEST_FORMAT]
        found.append(_CellStyle(code, is_on(setting(font, "b")), is_on(setting(font, "strike"))))
    return found or [_CellStyle()]


class _WorkbookReader:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._main = archive.parts_by_kind("")["officeDocument"]
        parts = archive.parts_by_kind(self._main)
        self._workbook = archive.xml(self._main)
        self._from_1904 = any(is_on(one.get("date1904")) for one in self._workbook.iter("workbookPr"))
        self._styles = _styles(archive.xml(parts.get("styles")))
        self._strings = archive.xml(parts.get("sharedStrings")).findall("si")
        self._texts: dict[tuple[int, bool], str] = {}
        # A file does not say in which locale it is read, and 1,500 is one and a half in French.
        sample = " ".join(text for string in self._strings[:2000] for text in string.itertext())
        self._french = guess_lang(sample or self._inline_sample(), "en") == "fr"
        self._cell_count = 0
        self._document = Document([])

    def _inline_sample(self) -> str:
        """Some programs write their strings in the sheets."""
        sheets = (name for kind, name in self._archive.related(self._main).values() if kind == "worksheet")
        elements = (element for name in islice(sheets, 1) for element in self._archive.elements(name))
        return " ".join(element.text or "" for element in islice(elements, 10_000) if element.tag == "t")

    def document(self) -> Document:
        parts = self._archive.related(self._main)
        for sheet in self._workbook.findall("sheets")[0]:
            name, part = tidy(sheet.attrib["name"]), parts[sheet.attrib["id"]]
            if sheet.get("state", "visible") != "visible":
                self._document.remark("books.hidden_cells", name)
            elif part.kind == "worksheet":
                self._document.blocks += self._sheet(name, part.name)
        return self._document

    def _rich_text(self, string: Element, struck: bool) -> str:
        parts = []
        for run in (string, *string.findall("r")):
            text, look = run.findtext("t", ""), run.find("rPr")
            height = setting(look, "vertAlign")
            if text and (struck if look is None else is_on(setting(look, "strike"))):
                self._document.remark("books.struck", text)
            else:
                parts.append(
                    raised(text)
                    if height == "superscript"
                    else lowered(text)
                    if height == "subscript"
                    else text
                )
        return tidy(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), "".join(parts)))

    def _number(self, value: str, code: str) -> str:
        try:
            shown = str(format_value(float(value), code, date1904=self._from_1904))
        except (ArithmeticError, ValueError):
            shown = "#"
        # Excel shows hashes for a value that its format cannot hold.
        shown = value if set(shown) == {"#"} else re.sub(r"(?<=/) +", "", shown)
        if self._french and "y" not in code:
            shown = re.sub(r"(?<=\d)[,.](?=\d)", lambda sign: _FRENCH_SIGNS[sign[0]], shown)
        return tidy(shown)

    def _shown(self, cell: Element, style: _CellStyle, place: str) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("v")
        if kind == "inlineStr":
            return "".join(self._rich_text(string, style.struck) for string in cell.findall("is"))
        if kind == "e":
            self._document.remark("books.formula_errors", f"{place} {value}")
        elif not value:
            if cell.find("f") is not None and (kind != "str" or value is None):
                self._document.remark("books.formulas", place)
        elif kind == "s":
            if (key := (int(value), style.struck)) not in self._texts:
                self._texts[key] = self._rich_text(self._strings[key[0]], style.struck)
            return self._texts[key]
        elif style.struck:
            self._document.remark("books.struck", value)
        elif kind == "b":
            return (("FAUX", "VRAI") if self._french else ("FALSE", "TRUE"))[is_on(value)]
        else:
            return self._number(value, style.number_format) if kind == "n" else tidy(value)
        return ""

    def _row(self, row: Element, sheet: str) -> Iterator[tuple[int, str, bool]]:
        at = -1
        for cell in row.findall("c"):
            address = cell.get("r", "")
            at = _place(address)[1] if address else at + 1
            style = self._styles[int(cell.get("s", 0))]
            if text := self._shown(cell, style, f"{sheet}!{address}"):
                yield at, text, style.bold

    def _sheet(self, name: str, part: str) -> Iterator[Block]:
        cells: Cells = {}
        bold_rows: set[int] = set()
        hidden_rows: list[int] = []
        hidden_columns = bytearray(_COLUMNS)
        merges: list[str] = []
        number, filtered = -1, False
        for element in self._archive.elements(part):
            # What is folded into a group is a click away.
            hidden = is_on(element.get("hidden")) and element.get("outlineLevel", "0") == "0"
            if element.tag == "row":
                number = int(element.get("r", number + 2)) - 1
                if found := sorted(self._row(element, name)):
                    self._count(len(found))
                    cells[number] = {at: text for at, text, _ in found}
                    bold_rows |= {number} if all(bold for *_, bold in found) else set()
                    hidden_rows += [number] * hidden
                element.clear()
            elif element.tag == "col" and hidden:
                span = slice(int(element.attrib["min"]) - 1, int(element.attrib["max"]))
                hidden_columns[span] = b"\1" * len(hidden_columns[span])
            elif element.tag == "mergeCell":
                merges.append(element.attrib["ref"])
            filtered |= element.tag == "filterColumn"
        cells = dict(sorted(cells.items()))
        self._spread(cells, merges)
        # The rows that a filter hides are still the table's.
        for number in () if filtered or self._has_filtered_table(part) else hidden_rows:
            self._document.remark("books.hidden_cells", f"{name}!{number + 1}")
            cells.pop(number, None)
        shown = self._without_columns(cells, hidden_columns, name) if any(hidden_columns) else cells
        return SheetLayout(self._document, bold_rows).blocks(shown, name)

    def _has_filtered_table(self, sheet: str) -> bool:
        tables = (name for kind, name in self._archive.related(sheet).values() if kind == "table")
        return any(self._archive.xml(name).find("*/filterColumn") is not None for name in tables)

    def _without_columns(self, cells: Cells, hidden: bytearray, sheet: str) -> Cells:
        """The others close up, as they do on the screen."""
        used = {at for row in cells.values() for at in row}
        gone = [at for at, is_hidden in enumerate(hidden) if is_hidden]
        tops = {at: text for row in reversed(cells.values()) for at, text in row.items()}
        for at in filter(used.__contains__, gone):
            self._document.remark("books.hidden_cells", f"{sheet}!{tops[at]}")
        rows = {
            number: {at - bisect_left(gone, at): text for at, text in row.items() if not hidden[at]}
            for number, row in cells.items()
        }
        return {number: row for number, row in rows.items() if row}

    def _count(self, cells: int) -> None:
        self._cell_count += cells
        check_cells(self._cell_count)

    def _spread(self, cells: Cells, merges: list[str]) -> None:
        """A merged cell holds for each row and column that it covers."""
        numbers, columns = list(cells), sorted({at for row in cells.values() for at in row})
        for merge in merges:
            first, _, last = merge.partition(":")
            (top, left), (bottom, right) = _place(first), _place(last or first)
            if text := cells.get(top, {}).get(left):
                down = numbers[bisect_left(numbers, top) : bisect_right(numbers, bottom)]
                across = columns[bisect_left(columns, left) : bisect_right(columns, right)]
                self._count(len(down) * len(across))
                covered = dict.fromkeys(across, MergedText(text))
                for number in down:
                    cells[number].update(covered)
        for number in numbers if merges else ():
            cells[number] = dict(sorted(cells[number].items()))


def read(data: bytes) -> Document:
    with opened(data, "XLSX") as archive:
        return _WorkbookReader(archive).document()
