"""Word documents (.docx)."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

import docx
from docx.oxml.ns import qn

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers.blocks import (
    Block,
    Document,
    Heading,
    Paragraph,
    TableBlock,
    tidy,
    with_loose_headings,
)
from gm_assistant.rulebooks.readers.markdown import markdown_blocks

# A password turns the zip into this older container.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_MOST_XML_MEGABYTES = 50
_MOST_UNPACKED_MEGABYTES = 400
_MARKUP = re.compile(r"</(?:p|span|h[1-6]|a|b|li|div)>|style=\"")
_RUN_TEXT = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}


def _run_text(run: Any) -> str:
    return "".join(
        (part.text or "") if part.tag == qn("w:t") else _RUN_TEXT.get(part.tag, "") for part in run
    )


def _runs(paragraph: Any) -> list[Any]:
    """Those in links, tracked insertions and text boxes too, but not a text box's fallback copy."""
    runs = paragraph.iter(qn("w:r"))
    return [run for run in runs if not any(above.tag.endswith("}Fallback") for above in run.iterancestors())]


def _value(element: Any, path: str) -> str | None:
    found = element.find("/".join(qn(f"w:{tag}") for tag in path.split("/")))
    return None if found is None else str(found.get(qn("w:val"), ""))


def _is_bold(run: Any) -> bool:
    return _value(run, "rPr/b") in ("", "1", "true") or _value(run, "rPr/rStyle") == "Strong"


def _heading_level(element: Any, style_name: str = "") -> int:
    if named := re.fullmatch(r"(?:heading|titre) ?([1-9])", style_name.lower()):
        return int(named[1])
    outline = _value(element, "pPr/outlineLvl") or ""
    return int(outline) + 1 if re.fullmatch("[0-8]", outline) else int(style_name.lower() == "title")


def _paragraph(element: Any, styles: dict[str, tuple[str, int]]) -> Iterator[Block]:
    runs = _runs(element)
    text = "".join(map(_run_text, runs))
    style, level = styles.get(_value(element, "pPr/pStyle") or "", ("", 0))
    if _MARKUP.search(text):
        yield from markdown_blocks(text, Document([]))
    elif (level := _heading_level(element) or level) and tidy(text):
        yield Heading(level, tidy(text))
    elif not style.startswith("toc"):
        lead = tidy("".join(map(_run_text, takewhile(_is_bold, runs))))
        item = _value(element, "pPr/numPr") is not None or style.startswith("list")
        for line in filter(None, map(tidy, text.split("\n"))):
            yield Paragraph(
                f"- {line}" if item else line, item=item, lead=lead if line.startswith(lead) else ""
            )


def _table(element: Any, styles: dict[str, tuple[str, int]]) -> Iterator[Block]:
    rows: list[list[str]] = []
    for row in element.iterchildren(qn("w:tr")):
        cells: list[str] = []
        for cell in row.iterchildren(qn("w:tc")):
            text = tidy(" ".join("".join(map(_run_text, _runs(line))) for line in cell.iter(qn("w:p"))))
            if _value(cell, "tcPr/vMerge") in ("", "continue") and rows and len(cells) < len(rows[-1]):
                text = rows[-1][len(cells)]
            cells += [text] + [""] * (min(int(_value(cell, "tcPr/gridSpan") or 1), 50) - 1)
        rows.append(cells)
    if max(map(len, rows), default=0) > 1:
        yield TableBlock(rows)
    else:
        yield from _content(element, styles)


def _content(parent: Any, styles: dict[str, tuple[str, int]]) -> Iterator[Block]:
    for element in parent:
        if element.tag == qn("w:p"):
            yield from _paragraph(element, styles)
        elif element.tag == qn("w:tbl"):
            yield from _table(element, styles)
        else:
            yield from _content(element, styles)


def _check_size(data: bytes) -> None:
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    markup = (part for part in parts if part.filename.lower().endswith((".xml", ".rels")))
    if sum(part.file_size for part in markup) > _MOST_XML_MEGABYTES * 1e6:
        raise GmError("books.file_unpacks_too_large", most=_MOST_XML_MEGABYTES)
    if sum(part.file_size for part in parts) > _MOST_UNPACKED_MEGABYTES * 1e6:
        raise GmError("books.file_unpacks_too_large", most=_MOST_UNPACKED_MEGABYTES)


def read(data: bytes) -> Document:
    if data.startswith(_COMPOUND_FILE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise GmError("books.file_encrypted")
    try:
        _check_size(data)
        document = docx.Document(io.BytesIO(data))
        styles = {
            style.style_id: ((style.name or "").lower(), _heading_level(style.element, style.name or ""))
            for style in document.styles
        }
        blocks = list(_content(document.element.body, styles))
    except GmError:
        raise
    except Exception as error:  # zipfile, zlib, lxml and python-docx each have their own.
        raise GmError("books.file_damaged", format="DOCX") from error
    used = {style.get(qn("w:val")) for style in document.element.iter(qn("w:pStyle"))}
    styled = any(level and name != "title" for key, (name, level) in styles.items() if key in used)
    return Document(with_loose_headings(blocks, bare=not styled))
