"""Tables on a PDF page: those drawn as a grid, and those that are only aligned."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gm_assistant.rulebooks.readers.blocks import TableBlock
from gm_assistant.rulebooks.readers.pdf_page import Edge, Page, TextRun

_SLACK = 3
# A cell this long is a framed column of text.
_LONGEST_CELL = 700
_MOST_EDGES = 600


@dataclass
class Framed(TextRun):
    """A ruled table, which takes its place in the reading order as one wide run."""

    table: TableBlock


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
            page.runs.append(Framed("", xs[0], xs[-1], min(run.y for run in inside), 1, False, table))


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
