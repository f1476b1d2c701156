"""Text and lines on a PDF page, and what a glyph's place says: that it is a raised mark, or struck."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from gm_assistant.rulebooks.readers.superscripts import lowered, raised

_LONGEST_MARK = 8


class Edge(NamedTuple):
    """A horizontal line at y = `at`, or a vertical one at x = `at`."""

    at: float
    start: float
    end: float


@dataclass
class TextRun:
    """Text on one baseline with no wide gap in it."""

    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool


def _is_above(mark: TextRun, base: TextRun, gap: float) -> bool:
    # The letters beside a drop cap are smaller still, and higher.
    rise, near = (base.y - mark.y) / base.size, -0.5 < gap / base.size < 0.6
    return near and 0.15 < rise < 0.6 and 0.45 < mark.size / base.size < 1.01


def mark_superscripts(glyphs: Sequence[TextRun]) -> None:
    """Each mark is written as such, and brought down to its line."""
    inked = (glyph for glyph in glyphs if glyph.text != " ")
    groups = [list(same) for _, same in groupby(inked, lambda glyph: (round(glyph.y), round(glyph.size)))]
    for before, group, after in zip([[], *groups], groups, [*groups[1:], []], strict=False):
        if len(group) > _LONGEST_MARK:
            continue
        first, text = group[0], "".join(glyph.text for glyph in group)
        left = before[-1] if before else None
        if left and left.text in ("/", "⁄") and text.isdecimal() and first.size < 0.85 * left.size:
            base, text = left, lowered(text)
        elif left and _is_above(first, left, first.left - left.right):
            base, text = left, raised(text)
        elif (
            after
            and first.size < after[0].size
            and _is_above(first, after[0], after[0].left - group[-1].right)
        ):
            base, text = after[0], raised(text)
        elif left and text.isdecimal() and first.size < left.size and _is_below(first, left):
            base, text = left, lowered(text)
        else:
            continue
        for glyph in group:
            glyph.text, glyph.y, glyph.size, glyph.right = "", base.y, base.size, group[-1].right
        first.text = text


def _is_below(mark: TextRun, base: TextRun) -> bool:
    return 0.08 < (mark.y - base.y) / base.size < 0.4 and abs(mark.left - base.right) < 0.3 * base.size


def _middle(glyph: TextRun) -> float:
    return (glyph.left + glyph.right) / 2


def take_struck(glyphs: Sequence[TextRun], strokes: Sequence[Edge]) -> list[str]:
    """Blanks the glyphs that a stroke runs through, and gives their words."""
    lines: dict[int, list[TextRun]] = {}
    for glyph in sorted(glyphs, key=_middle) if strokes else ():
        if glyph.text != " ":
            lines.setdefault(round(glyph.y), []).append(glyph)
    heights, struck = sorted(lines), []
    for at, start, end in strokes:
        for height in heights[bisect_left(heights, at + 1) : bisect_left(heights, at + 15)]:
            if not 0.15 < (height - at) / lines[height][0].size < 0.5:
                continue
            line = lines[height]
            span = line[bisect_left(line, start, key=_middle) : bisect_left(line, end, key=_middle)]
            under = [glyph for glyph in span if glyph.text]
            # The rule of a table or the line behind a heading goes on beyond the words.
            if under and max(under[0].left - start, end - under[-1].right) < 0.6 * under[0].size:
                gaps = (
                    one.left - before.right > 0.17 * one.size
                    for before, one in zip([under[0], *under], under, strict=False)
                )
                struck.append("".join(" " * gap + one.text for gap, one in zip(gaps, under, strict=True)))
                for glyph in under:
                    glyph.text = ""
    return struck
