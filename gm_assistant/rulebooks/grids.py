"""Undoes what print does to a table: halves side by side, headers on two lines, rows laid as columns."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gm_assistant.rulebooks.ranges import DIE, span_of
from gm_assistant.rulebooks.readers.blocks import TableBlock
from gm_assistant.rulebooks.stat_lines import figure_of
from gm_assistant.text.folding import fold

Cells = list[str]
_BLANK = re.compile(r"[-–—\s]*")
_NUMBERS = re.compile(r"\d[\d ,.+–-]*")
_INDENT = re.compile(r"[~•·>–—-] +(?=\S)")
_LONGEST_NAME = 60
WIDEST = 50


class GridRow(NamedTuple):
    # The band of the table that it stands in, such as "Ranged weapons".
    band: str
    cells: tuple[str, ...]


class PlainGrid(NamedTuple):
    # Empty if the columns have no names.
    names: tuple[str, ...]
    rows: list[GridRow]

    def text(self, row: GridRow) -> str:
        """A line that makes sense alone."""
        filled = [(at, cell) for at, cell in enumerate(row.cells) if not is_blank(cell)]
        if not self.names:
            return " | ".join(cell for _, cell in filled).replace("| = |", "=")
        return " | ".join(f"{self.names[at]}: {cell}" if self.names[at] else cell for at, cell in filled)


def is_blank(cell: str) -> bool:
    return bool(_BLANK.fullmatch(cell))


def _has_figure(cells: Cells) -> bool:
    return any(re.search(r"\d", DIE.sub("", cell)) for cell in cells)


def _squared(rows: list[Cells]) -> list[Cells]:
    """Rows of one length, with no empty row or column."""
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    if len(used) > WIDEST:
        # Padding every row to one endless line would take memory for nothing.
        rows = [[*row[: WIDEST - 1], " | ".join(filter(None, row[WIDEST - 1 :]))] for row in rows]
        used = list(range(WIDEST))
    return [[row[at] if at < len(row) else "" for at in used] for row in rows if any(row)]


def _is_figure(label: str, value: str = "") -> bool:
    return value[:1].isdigit() and bool(figure_of(label, value))


def _headed(table: TableBlock) -> tuple[Cells, list[Cells]]:
    """The column names, if there are any, and the rows under them."""
    rows = _squared(table.rows)
    if len(rows) < 2:
        return [], rows
    first, wide = rows[0], len(rows[0]) > 2
    rolled = bool(DIE.fullmatch(first[0]))
    across = rolled and all(map(span_of, first[1:])) and not span_of(rows[1][0])
    if wide and len(rows) <= 3 and (across or all(row[0].endswith(":") for row in rows)):
        names, *turned = map(list, zip(*rows, strict=True))
        return [name.rstrip(" :") for name in names], turned
    if wide and len(rows) == 2 and all(_NUMBERS.fullmatch(cell) or span_of(cell) for cell in first):
        return [], [list(pair) for pair in zip(*rows, strict=True)]
    # Labels down the side, as in a stat block, leave no row for a header.
    if not wide and (all(row[0].endswith(":") for row in rows) or all(_is_figure(*row) for row in rows[:2])):
        return [], rows
    terse = all(len(cell) <= _LONGEST_NAME for cell in first) and "=" not in first
    matrix = wide and not first[0] and all(first[1:])
    guessed = table.headed is None and terse and not _has_figure(first)
    if not (table.headed or matrix or guessed or (rolled and span_of(rows[1][0]))):
        return [], rows
    return (_both_lines(first, rows[1]), rows[2:]) if _goes_on(rows) else (first, rows[1:])


def _goes_on(rows: list[Cells]) -> bool:
    """Whether the second row names the columns that a cell of the first one spans."""
    top, under = rows[:2]
    spanned = [at for at in range(1, len(top)) if top[at] in ("", top[at - 1])]
    named = (
        all(cell[:1].isalpha() for cell in under)
        and not _has_figure(under)
        and any(map(_has_figure, rows[2:3]))
    )
    return (
        len(rows) > 2
        and bool(spanned)
        and all(under[at] and under[at - 1] for at in spanned)
        and (under[0] in ("", top[0]) or not (top[0] or _has_figure(under[:1])) or named)
        and all(len(cell) <= _LONGEST_NAME for cell in under)
    )


def _both_lines(top: Cells, under: Cells) -> Cells:
    names, over = [], ""
    for upper, lower in zip(top, under, strict=True):
        over = upper.rstrip(" .…:") or over
        names.append(f"{over} {lower}".strip() if lower not in ("", upper) else upper)
    return names


def _unfolded(names: Cells, rows: list[Cells]) -> tuple[Cells, list[Cells]]:
    """A long narrow table is often printed as several side by side: put it back in one."""
    width = len(rows[0])
    numeric = [all(_NUMBERS.match(row[at]) for row in rows if not is_blank(row[at])) for at in range(width)]
    for period in range(2, min(width // 2, 5) + 1):
        kinds: Sequence[object] = names if any(names[period:]) else numeric
        if len(set(kinds[:period])) > 1 and kinds == list(kinds[:period]) * (width // period):
            halves = [row[at : at + period] for at in range(0, width, period) for row in rows]
            across = [row[at : at + period] for row in rows for at in range(0, width, period)]
            spans = [span_of(row[0]) for row in across if any(row)]
            in_order = all(one and other and one < other for one, other in pairwise(spans))
            return names[:period], [row for row in (across if in_order else halves) if any(row)]
    return names, rows


def heads_another(names: Sequence[str], row: Sequence[str], below: Sequence[str]) -> bool:
    """Whether a row such as "d6 | Flaw" is the header of another table, stacked under this one."""
    return bool(names and below and DIE.fullmatch(names[0]) and DIE.fullmatch(row[0]) and span_of(below[0]))


def _is_band(row: Cells, below: Cells, indents: bool) -> bool:
    alone = not any(row[1:]) or (len(row) > 2 and len(set(row)) == 1 and not is_blank(row[0]))
    named = alone and len(row[0]) <= _LONGEST_NAME and not span_of(row[0])
    return named and any(below[1:]) and (len(row) > 2 or indents or bool(span_of(below[0])))


def _banded(rows: list[Cells]) -> Iterator[GridRow]:
    """A name alone in its row heads the indented rows under it or, if none is, all until the next."""
    capitals = sum(row[0][:1].isupper() for row in rows) > len(rows) / 2
    indented = [bool(_INDENT.match(row[0])) or (capitals and row[0][:1].islower()) for row in rows]
    bands = [at for at in range(len(rows) - 1) if _is_band(rows[at], rows[at + 1], indented[at + 1])]
    names = [fold(row[0]) for row in rows]
    # Indents made of spaces are lost, but in an alphabetical list a band ends where the order resumes.
    opening = names[: bands[0] + 1] if bands else []
    alphabetical = len(opening) > 3 and sum(a <= b for a, b in pairwise(opening)) > 0.8 * (len(opening) - 1)
    for start, stop in pairwise([-1, *bands, len(rows)]):
        band = rows[start][0] if start >= 0 else ""
        for at in range(start + 1, stop):
            nested = indented[start + 1]
            resumes = (
                alphabetical and names[start] < names[at] and (stop == len(rows) or names[at] < names[stop])
            )
            if not indented[at] if nested else resumes and at > start + 1:
                band = ""
            mark = _INDENT.match(rows[at][0]) if band else None
            if not all(map(is_blank, rows[at])):
                yield GridRow(band, (rows[at][0][mark.end() if mark else 0 :], *rows[at][1:]))


def plain_grids(table: TableBlock) -> list[PlainGrid]:
    """Several if tables are stacked in one frame."""
    names, rows = _headed(table)
    if not rows:
        return []
    names, rows = _unfolded(names, rows)
    stack: list[tuple[Cells, list[Cells]]] = [(names, [])]
    for row, below in zip(rows, [*rows[1:], []], strict=True):
        if heads_another(names, row, below):
            stack.append((row, []))
        elif row != names:
            stack[-1][1].append(row)
    return [PlainGrid(tuple(names), list(_banded(rows))) for names, rows in stack if rows]
