"""A book's text in the terminal: its tables as tables, and the words that answer marked.

The page does the same in `web/static/js/quotation.js`.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from gm_assistant.cli.terminal import Terminal
from gm_assistant.rulebooks.answers import Answer
from gm_assistant.text.folding import printable

_BAR = re.compile(r"(?<!\\)\|")
_DIVIDER = re.compile(r"\|( *:?-{3,}:? *\|)+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\s*\[?…\]?\s*")
# In the margin, so that what answers shows without colours too.
_MARK = "›"
# Between two columns.
_GAP = 3


def _is_row(line: str) -> bool:
    return line.startswith("| ")


def _cells(row: str) -> list[str]:
    cells = [cell.strip().replace("\\|", "|") for cell in _BAR.split(row.rstrip())[1:]]
    return cells if cells[-1] else cells[:-1]


def _plain(line: str) -> str:
    """A passage or an answer gives a row as "Name: Club | Cost: 1 sp"."""
    return line if _is_row(line) else line.replace(" | ", " · ")


def on_one_line(text: str) -> str:
    lines = (line for line in printable(text).splitlines() if not _DIVIDER.fullmatch(line))
    return " ".join(
        " · ".join(filter(None, _cells(line))) + " ;" if _is_row(line) else _plain(line) for line in lines
    )


def _row_of(line: str, quoted: Sequence[str]) -> str | None:
    """The row that "Club — Cost: 1 sp | Weight: 2 lb." gives cells of."""
    name, _, given = line.partition(" — ")
    rows = [
        row
        for row in filter(_is_row, quoted)
        if all(
            part and (part in _cells(row) or part.partition(": ")[2] in filter(None, _cells(row)))
            for part in given.split(" | ")
        )
    ]
    return next((row for row in rows if f" {name}".endswith(f" {_cells(row)[0]}")), None)


def _repeats(line: str, quoted: Sequence[str]) -> list[str] | None:
    """The sentences of a line of the answer, if the quotation holds them all."""
    if line in quoted or _is_row(line):
        return [line] if line in quoted else None
    label, colon, rest = line.partition(": ")
    titled = colon and any(one.endswith(label.strip()) for one in quoted)
    prose = [one for one in quoted if not _is_row(one)]
    for text in (line, rest) if titled else (line,):
        sentences = list(filter(None, _SENTENCE_END.split(text)))
        if sentences and all(any(sentence in one for one in prose) for sentence in sentences):
            return sentences
    return None


def print_quoted(out: Terminal, answer: Answer) -> None:
    """The answer, then its quotation with the same words marked. One that opens with them stands alone."""
    said = printable(answer.answer).splitlines()
    quoted = printable(answer.quoted).splitlines()
    adds = not all(any(line in one for one in said) for line in filter(None, quoted))
    found = {line: _repeats(line, quoted) for line in filter(str.strip, said)}
    # Under its title. A verdict in a model's words comes first, even if the book has the same.
    opens = answer.by != "model" and all(found.values()) and said and _repeats(said[0], quoted[:2])
    if not (adds and opens):
        print_text(out, "\n".join(map(_plain, said)), "bold" if answer.answered else "yellow")
    if adds:
        if not opens:
            out.console.print()
        marked = (words for line in found for words in found[line] or [_row_of(line, quoted) or ""])
        print_text(out, answer.quoted, answering=list(filter(None, marked)))


def print_text(out: Terminal, text: str, style: str = "", answering: Sequence[str] | None = None) -> None:
    """With `answering`, it is a quotation: indented, with those words marked."""
    margin = "" if answering is None else "  "
    for is_table, run in groupby(printable(text).splitlines(), _is_row):
        for line, marked in (
            _table(out, list(run), answering or (), out.console.width - len(margin))
            if is_table
            else _prose(out, list(run), answering or (), out.console.width - len(margin))
        ):
            shown = Text.assemble((f"{_MARK} ", "bold cyan") if marked else margin, line, style=style)
            shown.rstrip()
            out.console.print(shown, soft_wrap=True)


def _prose(
    out: Terminal, lines: Sequence[str], answering: Sequence[str], width: int
) -> Iterator[tuple[Text, bool]]:
    for line in lines:
        text = Text(line)
        for words in answering:
            if (start := line.find(words)) >= 0:
                text.stylize("bold", start, start + len(words))
        for part in text.wrap(out.console, width) if out.console.is_terminal else [text]:
            yield part, bool(part.spans)


def _table(
    out: Terminal, lines: Sequence[str], answering: Sequence[str], width: int
) -> Iterator[tuple[Text, bool]]:
    headed = len(lines) > 1 and _DIVIDER.fullmatch(lines[1].rstrip())
    head, body = (_cells(lines[0]), lines[2:]) if headed else ([], lines)
    rows = [(_cells(line), line in answering) for line in body]
    columns = list(zip_longest(head, *(cells for cells, _ in rows), fillvalue=""))
    least = [max(map(cell_len, " ".join(column).split()), default=1) for column in columns]
    room = width - _GAP * (len(columns) - 1)
    if sum(least) > room:
        yield from _records(out, head, rows, width)
        return
    widths = [max(1, *map(cell_len, column)) for column in columns]
    while sum(widths) > room:
        widths[max((at for at, one in enumerate(widths) if one > least[at]), key=widths.__getitem__)] -= 1

    def laid_out(cells: Sequence[str], style: str) -> Iterator[Text]:
        wrapped = [Text(cell).wrap(out.console, one) for cell, one in zip(cells, widths, strict=False)]
        for parts in zip_longest(*wrapped, fillvalue=Text()):
            padded = (set_cell_size(part.plain, one) for part, one in zip(parts, widths, strict=False))
            yield Text((" " * _GAP).join(padded), style)

    if any(head):
        yield from ((line, False) for line in laid_out(head, "italic"))
        yield Text((" " * _GAP).join("─" * one for one in widths), "dim"), False
    for cells, marked in rows:
        yield from ((line, marked) for line in laid_out(cells, "bold" if marked else ""))


def _records(
    out: Terminal, head: Sequence[str], rows: Sequence[tuple[list[str], bool]], width: int
) -> Iterator[tuple[Text, bool]]:
    """For a table too wide to align: each row on its own, its cells named."""
    if not rows:
        rows, head = [(list(head), False)], []
    for cells, marked in rows:
        named = zip_longest(head, cells, fillvalue="")
        line = " · ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)
        yield from _prose(out, [f"• {line}"], [line] if marked else [], width)
