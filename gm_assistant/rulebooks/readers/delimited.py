"""CSV and TSV, as spreadsheets save them in any locale."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice

from gm_assistant.content.documents import decode
from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers.blocks import Document, tidy
from gm_assistant.rulebooks.readers.sheet_layout import Cells, SheetLayout, check_cells

# The first wins a tie: a comma is also the French decimal point.
_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r"\A\"?sep=([\t;,|])\"?[\t;,|]*(?=\n)")
# Round a table that was copied from a chat.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_ROWS_SAMPLED = 200


def _rows_alike(text: str, delimiter: str) -> int:
    """How many rows this delimiter cuts into the same number of cells."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        widths.update(len(row) for row in islice(rows, _ROWS_SAMPLED) if len(row) > 1)
    return max(widths.values(), default=0)


def read(data: bytes) -> Document:
    text = _FENCE.sub("", decode(data))
    declared = _DECLARED.match(text)
    text = _DECLARED.sub("", text)
    # Not csv.Sniffer, which gives up on a title above the table and is misled by decimal commas.
    delimiter = declared[1] if declared else max(_DELIMITERS, key=lambda one: _rows_alike(text, one))
    # A space after a closing quote is harmless, but the strict reader would stop there.
    text = re.sub(f'(?<=") +(?=[{delimiter}\n])', "", text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    document, cells = Document([]), Cells()
    count, width, line = 0, 0, 1
    try:
        for number, row in enumerate(reader):
            filled = {at: shown for at, cell in enumerate(row) if cell and (shown := tidy(_unguarded(cell)))}
            if len(filled) < 2:
                width = 0
            elif not width:
                width = len(row)
            elif max(filled) >= width:
                document.remark("books.long_rows", line)
            if filled:
                cells[number] = filled
            check_cells(count := count + len(filled))
            line = reader.line_num + 1
    except csv.Error as error:
        raise GmError("books.file_quotes", line=line) from error
    document.blocks = list(SheetLayout(document).blocks(cells))
    return document


def _unguarded(cell: str) -> str:
    """People write ="1-2" or '1-2 so that Excel does not make it a date."""
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if re.match(r"'[-+\d][^']*$", cell) else cell
