"""Word documents (.docx), as they read once every tracked change is accepted."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gm_assistant.rulebooks.readers.archive import Archive, is_on, opened, setting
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
from gm_assistant.rulebooks.readers.markdown import markdown_blocks
from gm_assistant.rulebooks.readers.superscripts import lowered, note_mark, raised
from gm_assistant.rulebooks.readers.word_styles import ListNumbers, WordStyles

_MARKUP = re.compile(r"</(?:p|span|h[1-6]|a|b|li|div)>|style=\"")
_RUN_TEXT = {
    "tab": " ",
    "ptab": " ",
    "br": "\n",
    "cr": "\n",
    "noBreakHyphen": "-",
    "sym": "•",
    "drawing": " ",
}
# The Symbol font's signs that bear on a figure.
_SIGNS = {"2B": "+", "2D": "−", "A3": "≤", "B1": "±", "B3": "≥", "B4": "×", "B8": "÷", "AE": "→"}
_NOTE_KINDS = {"footnoteReference": "footnote", "endnoteReference": "endnote"}
_WIDEST_SPAN = 50


class _WordRun(NamedTuple):
    text: str
    bold: bool = False
    # "superscript", "subscript" or "".
    height: str = ""


class _WordReader:
    def __init__(self, archive: Archive) -> None:
        main = archive.parts_by_kind("")["officeDocument"]
        parts = archive.parts_by_kind(main)
        self._body = archive.xml(main).findall("body")[0]
        self._styles = WordStyles(archive.xml(parts.get("styles")))
        self._numbers = ListNumbers(archive.xml(parts.get("numbering")))
        self._notes = {
            (kind, note.get("id")): note
            for kind in _NOTE_KINDS.values()
            for note in archive.xml(parts.get(f"{kind}s"))
        }
        self._called: list[Element] = []
        self._styled = False
        self._document = Document([])

    def document(self) -> Document:
        blocks = list(self._blocks(self._body))
        notes: dict[str, list[Block]] = {}
        for number, note in enumerate(self._called, 1):
            inner: list[Block] = []
            if text := self._flat_text(note, inner):
                notes[note_mark(number)] = [Paragraph(f"{note_mark(number)} {text}"), *inner]
        self._document.blocks = with_notes(with_loose_headings(blocks, bare=not self._styled), notes)
        return self._document

    def _find(self, parent: Element, *tags: str) -> Iterator[Element]:
        """The outermost such elements, through content controls, links and insertions."""
        for child in parent:
            changes = (child.find(path) for path in ("trPr/del", "tcPr/cellDel") if child.tag in ("tr", "tc"))
            if child.tag in ("del", "moveFrom") or any(change is not None for change in changes):
                self._leave_out("".join(child.itertext()))
            elif child.tag in tags:
                yield child
            # A fallback repeats a text box, and an unfilled control says "Click here".
            elif child.tag != "Fallback" and not is_on(setting(child, "sdtPr/showingPlcHdr")):
                yield from self._find(child, *tags)

    def _leave_out(self, text: str) -> None:
        if text.strip():
            self._document.remark("books.struck", text)

    def _part_text(self, part: Element) -> str:
        if part.tag in _NOTE_KINDS:
            if (note := self._notes.pop((_NOTE_KINDS[part.tag], part.get("id")), None)) is None:
                return ""
            self._called.append(note)
            return note_mark(len(self._called))
        if part.tag == "sym" and part.get("font") == "Symbol":
            return _SIGNS.get(part.get("char", "")[-2:].upper(), "•")
        return (part.text or "") if part.tag == "t" else _RUN_TEXT.get(part.tag, "")

    def _runs(self, parent: Element, style: str | None, boxes: list[Element]) -> Iterator[_WordRun]:
        for run in self._find(parent, "r", "f", "sup", "sub"):
            if run.tag != "r":
                yield self._equation_part(run, style, boxes)
                continue
            looks = ("strike", "dstrike", "vanish", "b", "vertAlign", "position")
            *gone, bold, height, lift = (self._styles.of_run(run, style, name) for name in looks)
            if any(map(is_on, gone)):
                self._leave_out("".join(run.itertext()))
                continue
            boxes += self._find(run, "txbxContent")
            text = "".join(map(self._part_text, run))
            if text.isdigit() and re.match("[1-9]", lift or ""):
                height = "superscript"
            marked = any(part.tag in _NOTE_KINDS for part in run)
            yield _WordRun(text, is_on(bold), "" if marked or height == "baseline" else height or "")

    def _equation_part(self, part: Element, style: str | None, boxes: list[Element]) -> _WordRun:
        if part.tag != "f":
            height = "superscript" if part.tag == "sup" else "subscript"
            return _WordRun(_joined(list(self._runs(part, style, boxes))), height=height)
        terms = (_joined(list(self._runs(term, style, boxes))) for term in self._find(part, "num", "den"))
        return _WordRun(" " + "/".join(term if term.isalnum() else f"({term})" for term in terms) + " ")

    def _marker(self, paragraph: Element) -> str:
        list_id = self._styles.of_paragraph(paragraph, "numPr/numId")
        if not list_id or list_id == "0":
            return "- " if self._styles.name(paragraph).startswith("list") else ""
        number = self._numbers.advance(list_id, self._styles.of_paragraph(paragraph, "numPr/ilvl") or "0")
        return "- " if number is None else f"{number}. "

    def _paragraph(self, element: Element) -> Iterator[Block]:
        boxes: list[Element] = []
        runs = list(self._runs(element, setting(element, "pPr/pStyle"), boxes))
        text, style = _joined(runs), self._styles.name(element)
        marker = "" if _is_deleted(element) else self._marker(element)
        if _MARKUP.search(text):
            yield from markdown_blocks(text, self._document)
        elif (level := self._styles.heading_level(element)) and tidy(text):
            self._styled |= style != "title"
            yield Heading(level, tidy(text))
        elif not style.startswith("toc"):
            lead, item = (
                tidy(_joined(list(takewhile(lambda run: run.bold or not run.text, runs)))),
                bool(marker),
            )
            for line in filter(None, map(tidy, text.split("\n"))):
                yield Paragraph(marker + line, item=item, lead=lead if line.startswith(lead) else "")
                marker = "- " * item
        for box in boxes:
            yield from self._blocks(box)

    def _flat_text(self, parent: Element, inner: list[Block]) -> str:
        """The text of a cell or a note. Its tables and text boxes go to `inner`."""
        lines = []
        for element in self._find(parent, "p", "tbl"):
            boxes: list[Element] = []
            if element.tag == "tbl":
                inner += self._table(element)
            elif not _is_deleted(element) or element.find("r") is not None:
                text = _joined(list(self._runs(element, setting(element, "pPr/pStyle"), boxes)))
                number = self._marker(element).removeprefix("- ")
                lines.append(number + text if text.strip() else number.rstrip(". "))
            inner += (block for box in boxes for block in self._blocks(box))
        return tidy(" ".join(lines))

    def _table(self, element: Element) -> Iterator[Block]:
        shown = [(row, list(self._find(row, "tc"))) for row in self._find(element, "tr")]
        if all(len(cells) < 2 for _, cells in shown):
            yield from (block for _, cells in shown for cell in cells for block in self._blocks(cell))
            return
        rows: list[list[str]] = []
        inner: list[Block] = []
        for row, cells in shown:
            texts = [""] * _span(row, "trPr/gridBefore", 0)
            for cell in cells:
                text = self._flat_text(cell, inner)
                if setting(cell, "tcPr/vMerge") in ("", "continue") and rows and len(texts) < len(rows[-1]):
                    text = rows[-1][len(texts)]
                texts += [text] + [""] * (_span(cell, "tcPr/gridSpan", 1) - 1)
            rows.append(texts + [""] * _span(row, "trPr/gridAfter", 0))
        yield TableBlock(rows, is_on(setting(shown[0][0], "trPr/tblHeader")) or None)
        yield from inner

    def _blocks(self, parent: Element) -> Iterator[Block]:
        for element in self._find(parent, "p", "tbl", "altChunk"):
            if element.tag == "altChunk":
                self._document.remark("books.embedded", element.get("id"))
            else:
                yield from self._paragraph(element) if element.tag == "p" else self._table(element)


def _is_deleted(paragraph: Element) -> bool:
    return any(paragraph.find(f"pPr/rPr/{change}") is not None for change in ("del", "moveFrom"))


def _span(element: Element, path: str, default: int) -> int:
    return min(int(setting(element, path) or default), _WIDEST_SPAN)


def _joined(runs: list[_WordRun]) -> str:
    parts = []
    for height, same in groupby(runs, lambda run: run.height):
        text = "".join(run.text for run in same)
        parts.append(raised(text) if height == "superscript" else lowered(text) if height else text)
    return "".join(parts)


def read(data: bytes) -> Document:
    with opened(data, "DOCX") as archive:
        return _WordReader(archive).document()
