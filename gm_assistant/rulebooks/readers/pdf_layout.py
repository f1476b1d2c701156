"""The layout of a PDF page, from where its text stands: the order of reading, and its tables."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gm_assistant.rulebooks.readers.blocks import TableBlock
from gm_assistant.rulebooks.readers.pdf_glyphs import Edge, TextRun
from gm_assistant.rulebooks.readers.pdf_page import Page

Line = list[TextRun]

_PROSE_WORDS = 4
_MOST_GUTTERS = 12
_DEEPEST = 12
_BULLET = re.compile(r"[•·▪◦●■*–-]|(\d{1,2}[.)])")


def lines_of(runs: Sequence[TextRun]) -> list[Line]:
    lines: list[Line] = []
    for run in sorted(runs, key=lambda run: run.y):
        first = lines[-1][0] if lines else None
        if first and run.y - first.y < 0.35 * run.size and Framed not in (type(run), type(first)):
            lines[-1].append(run)
        else:
            lines.append([run])
    return [_with_bullet(sorted(line, key=lambda run: run.left)) for line in lines]


def _with_bullet(line: Line) -> Line:
    if len(line) != 2 or not (bullet := _BULLET.fullmatch(line[0].text)):
        return line
    text = line[1]
    return [
        TextRun(f"{bullet[1] or '•'} {text.text}", line[0].left, text.right, text.y, text.size, text.bold)
    ]


def _wraps(runs: Sequence[TextRun]) -> list[TextRun]:
    """The runs that carry on a sentence from the line above."""
    return [
        below[0]
        for above, below in pairwise(lines_of(runs))
        if len(above[-1].text.split()) >= _PROSE_WORDS
        and above[-1].text[-1] not in ".!?:"
        and below[0].text[:1].islower()
    ]


def _is_prose(runs: Sequence[TextRun]) -> bool:
    wordy = sum(len(run.text) for run in runs if len(run.text.split()) >= _PROSE_WORDS and len(run.text) > 24)
    return wordy > 0.5 * sum(len(run.text) for run in runs)


def _are_columns(left: Sequence[TextRun], right: Sequence[TextRun]) -> bool:
    """Two columns of text, as against two columns of one table."""
    if any(isinstance(run, Framed) for run in (*left, *right)):
        return True
    if not all(any(char.isalpha() for run in side for char in run.text) for side in (left, right)):
        return False
    baselines = [{round(run.y) + slip for run in side for slip in (-1, 0, 1)} for side in (left, right)]
    facing = [run for run in left if round(run.y) in baselines[1]]
    overlap = min(left[-1].y, right[-1].y) - max(left[0].y, right[0].y)
    if overlap < -left[0].size:
        return False
    if _is_prose(left) and _is_prose(right):
        return (
            bool(_wraps(left) or _wraps(right)) or len(facing) < len(left) or (len(left) > 1 and _ends(left))
        )
    if len(facing) < min(len(left), len(right)) / 2:
        return _is_prose(left) or _is_prose(right)
    # In a table a cell may wrap, but then nothing stands beside its second line.
    across = [
        run
        for side, other in ((left, 1), (right, 0))
        for run in _wraps(side)
        if round(run.y) in baselines[other]
    ]
    return (
        len(across) >= 2
        and len(across) >= len({round(run.y) for run in facing}) / 2
        and (_is_prose(left) or _is_prose(right))
    )


def _ends(runs: Sequence[TextRun]) -> bool:
    return any(run.text.endswith(".") for run in runs)


def _stretches(runs: Sequence[TextRun], gutter: float) -> Iterator[tuple[int, int]]:
    """Ranges of `runs`, sorted down the page, where no line crosses the gutter."""
    crossing = [run.y for run in runs if run.left < gutter < run.right]
    levels = {round(y) + slip for y in crossing for slip in (-1, 0, 1)}
    start = 0
    for at, run in enumerate(runs):
        if round(run.y) in levels:
            yield start, at
            start = at + 1
    yield start, len(runs)


def regions(runs: Sequence[TextRun], depth: int = 0) -> Iterator[list[Line]]:
    """Single columns of lines, in reading order."""
    runs = sorted(runs, key=lambda run: run.y)
    # A title stands above all the columns, though it may be no wider than the middle one.
    if len(runs) > 2 and runs[0].size > 1.3 * runs[1].size and runs[1].y - runs[0].y > runs[1].size:
        yield [[runs.pop(0)]]
    starts = Counter(round(run.left) for run in runs)
    gutters = [left - 2 for left, count in starts.most_common(_MOST_GUTTERS) if count > 1 or len(runs) < 12]
    cuts = [(start, stop, gutter) for gutter in gutters for start, stop in _stretches(runs, gutter)]
    for start, stop, gutter in sorted(cuts, key=lambda cut: cut[0] - cut[1]) if depth < _DEEPEST else ():
        left = [run for run in runs[start:stop] if run.left < gutter]
        right = [run for run in runs[start:stop] if run.left >= gutter]
        if left and right and stop - start > 2 and _are_columns(left, right):
            for part in (runs[:start], left, right, runs[stop:]):
                yield from regions(part, depth + 1)
            return
    if runs:
        yield lines_of(runs)


_SLACK = 3
# A cell this long is a framed column of text.
_LONGEST_CELL = 700
_MOST_EDGES = 600


@dataclass
class Framed(TextRun):
    """A ruled table, which takes its place in the reading order as one wide run."""

    table: TableBlock
    bottom: float


def _crosses(horizontal: Edge, vertical: Edge) -> bool:
    return (
        horizontal.start - _SLACK <= vertical.at <= horizontal.end + _SLACK
        and vertical.start - _SLACK <= horizontal.at <= vertical.end + _SLACK
    )


def _grids(page: Page) -> Iterator[tuple[list[float], list[float]]]:
    """The x and the y of the lines of each connected grid."""
    grids: list[tuple[set[Edge], set[Edge]]] = []
    for vertical in page.verticals[:_MOST_EDGES]:
        verticals = {vertical}
        horizontals = {edge for edge in page.horizontals[:_MOST_EDGES] if _crosses(edge, vertical)}
        for touching in [grid for grid in grids if grid[1] & horizontals]:
            grids.remove(touching)
            verticals |= touching[0]
            horizontals |= touching[1]
        grids.append((verticals, horizontals))
    for verticals, horizontals in grids:
        if len(horizontals) >= 3:
            sides = [min(edge.start for edge in horizontals), max(edge.end for edge in horizontals)]
            inner = {edge.at for edge in verticals if sides[0] + 2 * _SLACK < edge.at < sides[1] - 2 * _SLACK}
            if inner:
                yield sorted([*sides, *inner]), sorted({edge.at for edge in horizontals})


def _cell(runs: Sequence[TextRun]) -> str:
    text = "\n".join(run.text for run in sorted(runs, key=lambda run: (round(run.y / 3), run.left)))
    return re.sub(r"(?<=[^\W\d])-\n(?=[a-zà-ÿ])", "", text).replace("\n", " ")


def frame_tables(page: Page) -> None:
    """Replaces the runs inside each grid by one `Framed`."""
    for xs, ys in _grids(page):
        inside = [run for run in page.runs if xs[0] < run.left + 1 < xs[-1] and ys[0] < run.y - 1 < ys[-1]]
        cells: list[list[list[TextRun]]] = [[[] for _ in xs[1:]] for _ in ys[1:]]
        for run in inside:
            cells[bisect(ys, run.y - 1) - 1][bisect(xs, run.left + 1) - 1].append(run)
        rows = [line for row in cells if any(row) for line in _unruled_rows(row)]
        if len(rows) < 2 or any(isinstance(run, Framed) for run in inside):
            continue
        if all(len(cell) < _LONGEST_CELL for row in rows for cell in row):
            first = [run for cell in next(row for row in cells if any(row)) for run in cell]
            table = TableBlock(rows, True if _stands_out(first, inside) else None, page.number)
            taken = set(map(id, inside))
            page.runs = [run for run in page.runs if id(run) not in taken]
            page.runs.append(Framed("", xs[0], xs[-1], min(run.y for run in inside), 1, False, table, ys[-1]))


def _unruled_rows(row: list[list[TextRun]]) -> list[list[str]]:
    """Some grids rule the header alone: several lines with a figure in each are then as many rows."""
    counts = {len(cell) for cell in row if cell}
    figures = any(cell and all(run.text.lstrip("+-")[:1].isdigit() for run in cell) for cell in row)
    if len(counts) > 1 or min(counts) < 2 or not figures:
        return [[_cell(cell) for cell in row]]
    columns = [sorted(cell, key=lambda run: run.y) for cell in row]
    return [[column[at].text if column else "" for column in columns] for at in range(min(counts))]


def _stands_out(first: Sequence[TextRun], every: Sequence[TextRun]) -> bool:
    return (all(run.bold for run in first) and not all(run.bold for run in every)) or (
        all(run.text.isupper() for run in first) and any(run.text != run.text.upper() for run in every)
    )


def aligned_table(lines: Sequence[Sequence[TextRun]], page: int) -> TableBlock | None:
    """The table that these lines make, if their gaps line up."""
    columns: list[list[float]] = []
    widest = max(map(len, lines))
    for run in sorted(
        (run for line in lines if len(line) == widest for run in line), key=lambda run: run.left
    ):
        if columns and run.left < columns[-1][1]:
            columns[-1][1] = max(columns[-1][1], run.right)
        else:
            columns.append([run.left, run.right])
    if len(columns) < max(2, widest - 1):
        return None
    rows: list[list[list[TextRun]]] = []
    for line in lines:
        places = [
            max(
                range(len(columns)),
                key=lambda at: min(run.right, columns[at][1]) - max(run.left, columns[at][0]),
            )
            for run in line
        ]
        # A line with nothing in the first column is the rest of the row above.
        if not rows or 0 in places or (len(line) == 1 and line[0].text[0].isupper()):
            rows.append([[] for _ in columns])
        for place, run in zip(places, line, strict=True):
            rows[-1][place].append(run)
    headed = _stands_out(lines[0], [run for line in lines for run in line])
    return TableBlock([[_cell(cell) for cell in row] for row in rows], True if headed else None, page)
