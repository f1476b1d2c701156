"""A table as lines that each make sense alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gm_assistant.rulebooks.readers.blocks import TableBlock

_BLANK = re.compile(r"[-–—\s]*")
_NUMBERS = re.compile(r"\d[\d ,.+–-]*")
_LONGEST_NAME = 60


class Row(NamedTuple):
    # The band of the table that it stands in, such as "Ranged weapons".
    band: str
    text: str


def _has_figure(cells: list[str]) -> bool:
    return any(re.search(r"\d", re.sub(r"(?i)\d*d\d+", "", cell)) for cell in cells)


def _grid(table: TableBlock) -> tuple[list[str], list[list[str]]]:
    """The column names, if there are any, and the rows under them."""
    rows = [row for row in table.rows if any(row)]
    if len(rows) < 2:
        return [], rows
    if len(rows) <= 3 and all(row[0].endswith(":") for row in rows) and len(rows[0]) > 2:
        names, *turned = map(list, zip(*rows, strict=False))
        return [name.rstrip(" :") for name in names], turned
    first = rows[0]
    if len(rows) == 2 and len(first) > 2 and all(map(_NUMBERS.fullmatch, first)):
        return [], [list(pair) for pair in zip(*rows, strict=False)]
    terse = all(len(cell) <= _LONGEST_NAME for cell in first) and "=" not in first
    matrix = len(first) > 2 and not first[0] and all(first[1:])
    headed = table.headed or matrix or (table.headed is None and terse and not _has_figure(first))
    return _unfolded(first, rows[1:]) if headed else _unfolded([], rows)


def _unfolded(names: list[str], rows: list[list[str]]) -> tuple[list[str], list[list[str]]]:
    """A long narrow table is often printed as several side by side: put it back in one."""
    width = len(rows[0])
    kinds: list[str] | list[bool] = names or [
        all(_NUMBERS.fullmatch(row[at]) for row in rows if any(row[at : at + 1])) for at in range(width)
    ]
    for period in (2, 3):
        pattern = kinds[:period]
        if width > period and len(set(pattern)) > 1 and kinds == pattern * (width // period):
            return names[:period], [row[at : at + period] for at in range(0, width, period) for row in rows]
    return names, rows


def has_column_names(table: TableBlock) -> bool:
    return bool(_grid(table)[0])


def table_rows(table: TableBlock) -> Iterator[Row]:
    names, rows = _grid(table)
    band = ""
    for row, below in zip(rows, [*rows[1:], []], strict=False):
        filled = [(at, cell) for at, cell in enumerate(row) if not _BLANK.fullmatch(cell)]
        alone = len(row) > 2 and not any(row[1:]) and len(row[0]) <= _LONGEST_NAME
        if alone and any(below[1:]):
            band = row[0]
        elif filled and names:
            cells = (f"{names[at]}: {cell}" if at < len(names) and names[at] else cell for at, cell in filled)
            yield Row(band, " | ".join(cells))
        elif filled:
            yield Row(band, " | ".join(cell for _, cell in filled).replace("| = |", "="))
