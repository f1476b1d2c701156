"""The tables, titles and notes on a sheet of cells, from a workbook or a CSV file."""

import re
from bisect import bisect
from collections.abc import Iterator, Set
from itertools import pairwise

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers.blocks import Block, Document, Heading, Paragraph, TableBlock
from gm_assistant.rulebooks.readers.word_lists import month_numbers
from gm_assistant.text.folding import fold

# The cells that hold text, by row and then by column, from 0 and in order.
Cells = dict[int, dict[int, str]]

MOST_MILLION_CELLS = 2
_LONGEST_TITLE = 80
_FIGURE = re.compile(r"[-+−–(€$£]?\s?\d")
_DIE = re.compile(r"\d*[dD](\d+|%)")
_RANGE = re.compile(r"\d+ ?[-–] ?\d+")
_DAY_AND_MONTH = re.compile(r"(\d\d?)-([a-z]+)\.?|([a-z]+)\.?-(\d\d?)")


class MergedText(str):
    """The text of a merged cell, which stands in each cell that it covers."""


def check_cells(count: int) -> None:
    if count > MOST_MILLION_CELLS * 1_000_000:
        raise GmError("books.file_too_many_cells", most=MOST_MILLION_CELLS)


def _is_figure(cell: str) -> bool:
    return bool(_FIGURE.match(cell) or _DIE.fullmatch(cell) or _typed_range(cell))


def _typed_range(cell: str) -> str:
    """Excel turns 1-2 into 2-Jan, or into 01-févr in French. Either way the range runs upwards."""
    date = _DAY_AND_MONTH.fullmatch(fold(cell)) if "-" in cell and len(cell) < 10 else None
    month = month_numbers().get(date[2] or date[3]) if date else None
    return "-".join(map(str, sorted((int(date[1] or date[4]), month)))) if date and month else ""


def _columns(cells: Cells) -> list[int]:
    """Those of the rows of several cells: a title or a note may stand anywhere."""
    return sorted({at for row in cells.values() if len(row) > 1 for at in row})


def _with_titles(cells: Cells) -> Cells:
    """A merged cell that is alone on its row is a title or a note: it counts once."""

    def is_title(row: dict[int, str]) -> bool:
        return all(isinstance(cell, MergedText) for cell in row.values()) and len(set(row.values())) == 1

    return {number: dict([min(row.items())]) if is_title(row) else row for number, row in cells.items()}


def _side_by_side(cells: Cells) -> list[Cells]:
    """An empty column parts two tables, unless what follows it only carries on the same rows."""
    groups: list[list[int]] = []
    for at in _columns(cells):
        groups[-1].append(at) if groups and at == groups[-1][-1] + 1 else groups.append([at])
    if len(groups) < 2:
        return [cells]
    check_cells(len(cells) * len(groups))
    starts = [0]
    for left, right in pairwise(groups):
        keys, before = ([row[at] for row in cells.values() if at in row] for at in (right[0], left[0]))
        names = not any(map(_is_figure, keys)) or any(map(_DIE.fullmatch, keys[:2]))
        if min(len(left), len(right)) > 1 and (names or keys[0] == before[0] or len(keys) > len(before)):
            starts.append(right[0])
    parts: list[Cells] = [{} for _ in starts]
    for number, row in cells.items():
        for at, cell in row.items():
            parts[bisect(starts, at) - 1].setdefault(number, {})[at] = cell
    return list(map(_with_titles, parts))


class SheetLayout:
    def __init__(self, document: Document, bold_rows: Set[int] = frozenset()) -> None:
        self._document = document
        self._bold_rows = bold_rows
        self._area = 0

    def blocks(self, cells: Cells, name: str = "") -> Iterator[Block]:
        if not cells:
            return
        if name:
            yield Heading(1, name)
        titled = False
        for part in _side_by_side(_with_titles(cells)):
            for stacked in self._stacked(part):
                for table in _side_by_side(stacked):
                    found = list(self._table(table))
                    # A table with no title does not take that of the one before it.
                    if titled and isinstance(found[0], TableBlock):
                        yield Heading(1, name) if name else Heading(2, next(filter(None, found[0].rows[0])))
                    titled = isinstance(found[0], Heading) or (titled and not name)
                    yield from found

    def _stacked(self, cells: Cells) -> Iterator[Cells]:
        """A table ends where another's column names begin. An empty row alone does not end it."""
        numbers = list(cells)
        start, latest = 0, -1
        names: dict[int, str] = {}
        for at, number in enumerate(numbers):
            row = cells[number]
            if len(row) < 2:
                continue
            if not names:
                names = row
            elif number > numbers[latest] + 1 or row == names:
                below = cells[numbers[at + 1]] if at + 1 < len(numbers) else {}
                if self._names_columns(number, row, below, names, cells[numbers[latest]]):
                    # Of the lone cells between the two, those that touch the first are its notes.
                    gaps = (cut for cut in range(latest + 1, at + 1) if numbers[cut] > numbers[cut - 1] + 1)
                    cut = next(gaps, latest + 1)
                    yield {number: cells[number] for number in numbers[start:cut]}
                    start, names = cut, row
            latest = at
        yield {number: cells[number] for number in numbers[start:]}

    def _names_columns(
        self,
        number: int,
        row: dict[int, str],
        below: dict[int, str],
        names: dict[int, str],
        above: dict[int, str],
    ) -> bool:
        first = next(iter(row.values()))
        if not below:
            return False
        if number in self._bold_rows or first == next(iter(names.values())) or _DIE.fullmatch(first):
            return True
        if any(map(_is_figure, row.values())):
            return False
        figures = any(_is_figure(other.get(at, "")) for other in (above, below) for at in row)
        return figures or (row.keys() != names.keys() and row.keys() == below.keys())

    def _table(self, cells: Cells) -> Iterator[Block]:
        numbers = list(cells)
        inside = [at for at, number in enumerate(numbers) if len(cells[number]) > 1]
        start, stop = (inside[0], inside[-1] + 1) if inside else (len(numbers), len(numbers))
        while stop < len(numbers) and not _is_sentence(*cells[numbers[stop]].values()):
            stop += 1
        for at, number in enumerate(numbers[:start]):
            text = str(*cells[number].values())
            yield Heading(2, text) if at == 0 and inside and not _is_sentence(text) else Paragraph(text)
        if inside:
            columns = sorted({at for number in numbers[start:stop] for at in cells[number]})
            self._area += (stop - start) * len(columns)
            check_cells(self._area)
            rows = [[str(cells[number].get(at, "")) for at in columns] for number in numbers[start:stop]]
            rows = self._with_ranges(rows)
            yield TableBlock(rows, self._is_headed(rows, numbers[start] in self._bold_rows))
        yield from (Paragraph(str(text)) for number in numbers[stop:] for text in cells[number].values())

    @staticmethod
    def _is_headed(rows: list[list[str]], bold: bool) -> bool | None:
        first = rows[0]
        if len(rows) > 1 and (bold or _DIE.fullmatch(first[0]) or not any(map(_is_figure, first))):
            return True
        # "Level, 1st, 2nd": a word above a column of figures.
        below = rows[1] if len(rows) > 1 else []
        pairs = zip(first, below, strict=False)
        return (
            any(name[:1].isalpha() and not _is_figure(name) and cell.isdecimal() for name, cell in pairs)
            or None
        )

    def _with_ranges(self, rows: list[list[str]]) -> list[list[str]]:
        """Among rolls, a date is a range that was typed. Among other figures, it is only reported."""
        for at, column in enumerate(zip(*rows, strict=True)):
            if not (dates := [(row, typed) for row in rows if (typed := _typed_range(row[at]))]):
                continue
            rolls = _DIE.search(column[0]) or any(map(_RANGE.fullmatch, column))
            for row, typed in dates:
                if rolls:
                    self._document.remark("books.ranges_restored", f"{row[at]} → {typed}")
                    row[at] = typed
                else:
                    self._document.remark("books.dates", row[at])
        return rows


def _is_sentence(text: str) -> bool:
    return len(text) > _LONGEST_TITLE or text[-1] in ".!?" or text[0] in "*†⁽#"
