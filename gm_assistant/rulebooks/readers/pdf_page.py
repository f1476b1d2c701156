"""What is drawn on one PDF page: runs of text, and the lines that may rule a table. y grows downwards."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers.blocks import tidy
from gm_assistant.rulebooks.readers.pdf_glyphs import Edge, TextRun, mark_superscripts, take_struck
from gm_assistant.rulebooks.readers.word_lists import word_list

# TeX draws an accent as a glyph of its own, over the letter.
_ACCENTS = {
    "´": "\u0301",
    "`": "\u0300",
    "ˆ": "\u0302",
    "^": "\u0302",
    "¨": "\u0308",
    "¸": "\u0327",
    "˜": "\u0303",
}
_LINE_END_HYPHENS = "\x02\ufffe\u00ad\u2010"
_BOLD = re.compile(rb"bold|black|heavy|demi|cmbx|sfbx", re.IGNORECASE)
# In units of the font size: a gap that parts two words, and one that parts two cells or columns.
_WORD_GAP = 0.17
_CELL_GAP = 0.95
# Where the style changes, some programs leave far less than a space between two words.
_STYLE_GAP = 0.04
_LINE_GLYPHS = 120
_THIN = 3
_GLYPHS_SAMPLED = 60
_MOST_SHAPES = 5000
# A dense page holds ten thousand.
MOST_PAGE_CHARACTERS = 100_000


@dataclass
class Page:
    number: int
    height: float
    runs: list[TextRun]
    horizontals: list[Edge]
    verticals: list[Edge]
    has_picture: bool
    struck: list[str]
    has_sideways_text: bool


def _style(text_page: Any, index: int) -> tuple[int, float, int]:
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFText_GetMatrix(text_page, index, matrix)
    drawn = pdfium.FPDFText_GetTextObject(text_page, index)
    font = ctypes.cast(pdfium.FPDFTextObj_GetFont(drawn), ctypes.c_void_p).value
    return font or 0, matrix.c, pdfium.FPDFTextObj_GetTextRenderMode(drawn)


@lru_cache(maxsize=256)
def _is_ornament(font: bytes) -> bool:
    return any(word.encode() in font.lower() for word in word_list("ornament_fonts"))


def _glyphs(text_page: Any, top: float, sideways: list[str]) -> Iterator[TextRun]:
    box, matrix, name = pdfium.FS_RECTF(), pdfium.FS_MATRIX(), ctypes.create_string_buffer(128)
    x, y = ctypes.c_double(), ctypes.c_double()
    size, bold, upright, ornament, fresh = 0.0, False, True, False, True
    right = baseline = math.inf
    for index in range(pdfium.FPDFText_CountChars(text_page)):
        char = chr(min(pdfium.FPDFText_GetUnicode(text_page, index), 0x10FFFF))
        if char.isspace():
            fresh, right = True, math.inf
            if char in " \xa0":
                yield TextRun(" ", 0, 0, 0, 0, False)
            continue
        pdfium.FPDFText_GetCharOrigin(text_page, index, x, y)
        # The font is asked once a word, and at each figure: these calls are most of the cost of a PDF.
        if fresh or ornament or y.value != baseline or char.isdigit():
            pdfium.FPDFText_GetMatrix(text_page, index, matrix)
            pdfium.FPDFText_GetFontInfo(text_page, index, name, len(name), None)
            size = abs(pdfium.FPDFText_GetFontSize(text_page, index)) * math.hypot(matrix.c, matrix.d)
            bold, upright = bool(_BOLD.search(name.value)), abs(matrix.b) <= abs(matrix.a) / 4
            ornament, baseline, fresh = _is_ornament(name.value), y.value, False
        if ornament and (char.isalnum() or unicodedata.category(char) != "So"):
            char = "•"
        if not upright:
            sideways.append(char)
        elif size:
            pdfium.FPDFText_GetLooseCharBox(text_page, index, box)
            parted = x.value - right > (-size if char.isupper() else _STYLE_GAP * size)
            if parted and _style(text_page, index) != _style(text_page, index - 1):
                yield TextRun(" ", 0, 0, 0, 0, False)
            right = box.right if char.isalnum() or char == ":" else math.inf
            yield TextRun(
                "-" if char in _LINE_END_HYPHENS else char, x.value, box.right, top - y.value, size, bold
            )


def _with_accents(glyphs: list[TextRun]) -> list[TextRun]:
    for at, accent in enumerate(glyphs):
        if accent.text in _ACCENTS:
            middle = (accent.left + accent.right) / 2
            near = glyphs[max(at - _LINE_GLYPHS, 0) : at + _LINE_GLYPHS]
            under = (g for g in near if g.left < middle < g.right and abs(g.y - accent.y) < g.size / 2)
            if letter := next((g for g in under if g.text.isalpha() and g.text not in _ACCENTS), None):
                marked = letter.text.replace("ı", "i") + _ACCENTS[accent.text]
                letter.text, accent.text = unicodedata.normalize("NFC", marked), ""
                # The step back to the letter may have been taken for a space.
                for other in glyphs[max(at - 1, 0) : at + 2]:
                    other.text = other.text.strip()
    return [glyph for glyph in glyphs if glyph.text]


def _runs(glyphs: list[TextRun], verticals: list[Edge]) -> list[TextRun]:
    runs: list[TextRun] = []
    spaced = False
    for glyph in glyphs:
        if glyph.text == " ":
            spaced = True
            continue
        run = runs[-1] if runs else glyph
        gap = (glyph.left - run.right) / max(glyph.size, run.size)
        joins = runs and abs(glyph.y - run.y) < 0.5 * max(glyph.size, run.size) and -1 < gap < _CELL_GAP
        if joins and gap > 0.4:
            joins = not any(
                run.right <= x <= glyph.left and start < run.y < end for x, start, end in verticals
            )
        if joins:
            run.text += " " * (spaced or gap > _WORD_GAP) + glyph.text
            run.right = max(run.right, glyph.right)
            run.bold &= glyph.bold or not glyph.text.isalpha()
            # A drop cap or a bullet does not set the size of its line.
            if len(run.text) < 5 and glyph.text.isalpha():
                run.size = glyph.size
        else:
            runs.append(glyph)
        spaced = False
    for run in runs:
        run.text, run.size = (
            tidy(re.sub("^[\uf0a7\uf0b7\x7f]", "•", run.text).rstrip("¶")),
            round(run.size, 1),
        )
        # Some files leave no room at all before a word in bold.
        run.text = re.sub(r"(\b[a-zà-ÿ]{2,}(?=[A-ZÉ]\w)|(?<=[^\W\d] ):(?=\w))", r"\1 ", run.text)
    # Some programs fake bold or a shadow by drawing the same text twice.
    return list({(run.text, round(run.left / 3), round(run.y / 3)): run for run in runs if run.text}.values())


def _quarter_turns(text_page: Any) -> int:
    """How far most of the text is turned to the left."""
    count, matrix = text_page.count_chars(), pdfium.FS_MATRIX()
    turns = Counter({0: 0})
    for index in range(0, count, count // _GLYPHS_SAMPLED + 1):
        if not pdfium.FPDFText_IsGenerated(text_page, index):
            pdfium.FPDFText_GetMatrix(text_page, index, matrix)
            turns[round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4] += 1
    return turns.most_common(1)[0][0]


def _upright(page: Any, number: int) -> tuple[Any, Any]:
    """The page's text, turned the right way up whatever /Rotate says, and the matrix that turned it."""
    page.set_rotation(0)
    text_page = page.get_textpage()
    if text_page.count_chars() > MOST_PAGE_CHARACTERS:
        raise GmError("books.file_crowded_page", page=number, most=MOST_PAGE_CHARACTERS)
    turns = _quarter_turns(text_page)
    cos, sin = ((1, 0), (0, -1), (-1, 0), (0, 1))[turns]
    turn = pypdfium2.PdfMatrix(cos, sin, -sin, cos)
    if turns:
        text_page.close()
        left, bottom, _, _ = turn.on_rect(*page.get_bbox())
        turn = turn.translate(-left, -bottom)
        for drawn in page.get_objects(max_depth=1):
            drawn.transform(turn)
        text_page = page.get_textpage()
    return text_page, turn


def _strike_outs(page: Any, turn: Any, top: float) -> Iterator[Edge]:
    """Those that a reader added as annotations."""
    quad = pdfium.FS_QUADPOINTSF()
    for index in range(min(pdfium.FPDFPage_GetAnnotCount(page), _MOST_SHAPES)):
        note = pdfium.FPDFPage_GetAnnot(page, index)
        if pdfium.FPDFAnnot_GetSubtype(note) == pdfium.FPDF_ANNOT_STRIKEOUT:
            for line in range(pdfium.FPDFAnnot_CountAttachmentPoints(note)):
                pdfium.FPDFAnnot_GetAttachmentPoints(note, line, quad)
                xs, ys = (quad.x1, quad.x2, quad.x3), (quad.y1, quad.y2, quad.y3)
                left, low, right, high = turn.on_rect(min(xs), min(ys), max(xs), max(ys))
                yield Edge(top - (low + high) / 2, left, right)
        pdfium.FPDFPage_CloseAnnot(note)


def read_page(page: Any, number: int) -> Page:
    text_page, turn = _upright(page, number)
    _, bottom, _, top = turn.on_rect(*page.get_bbox())
    horizontals, verticals, has_picture = [], [], False
    strokes = list(_strike_outs(page, turn, top))
    for count, shape in enumerate(page.get_objects([pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE], 2)):
        has_picture |= shape.type == pdfium.FPDF_PAGEOBJ_IMAGE
        if count > _MOST_SHAPES:
            break
        if shape.type == pdfium.FPDF_PAGEOBJ_PATH and not shape.level:
            left, low, right, high = shape.get_bounds()
            low, high = top - low, top - high
            if low - high < _THIN < right - left:
                horizontals.append(Edge((low + high) / 2, left, right))
                strokes.append(horizontals[-1])
            elif right - left < _THIN < low - high:
                verticals.append(Edge((left + right) / 2, high, low))
            elif _THIN < low - high < (top - bottom) * 0.9 and pdfium.FPDFPath_CountSegments(shape) <= 5:
                horizontals += [Edge(high, left, right), Edge(low, left, right)]
                verticals += [Edge(left, high, low), Edge(right, high, low)]
    sideways: list[str] = []
    glyphs = _with_accents(list(_glyphs(text_page.raw, top, sideways)))
    text_page.close()
    struck = take_struck(glyphs, strokes)
    mark_superscripts([glyph for glyph in glyphs if glyph.text])
    horizontals, verticals = _joined(horizontals), _joined(verticals)
    runs = _runs(glyphs, verticals)
    return Page(
        number,
        top - bottom,
        runs,
        horizontals,
        verticals,
        has_picture,
        struck,
        any(map(str.isalnum, sideways)),
    )


def _joined(edges: list[Edge]) -> list[Edge]:
    """Pieces of one line become that line."""
    snapped, at = [], -math.inf
    for edge in sorted(edges):
        at = edge.at if edge.at - at > _THIN else at
        snapped.append(edge._replace(at=at))
    lines: list[Edge] = []
    for edge in sorted(snapped):
        if lines and lines[-1].at == edge.at and edge.start <= lines[-1].end + _THIN:
            lines[-1] = lines[-1]._replace(end=max(lines[-1].end, edge.end))
        else:
            lines.append(edge)
    return lines
