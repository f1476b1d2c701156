"""Quotes a book by its own units: a cell, a row under its column names, a line, a rule whole."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from gm_assistant.engine.base import Lang
from gm_assistant.rulebooks.answers import MOST_CHARACTERS, MOST_QUOTED
from gm_assistant.rulebooks.book_evidence import WHOLE
from gm_assistant.rulebooks.book_search import BookHit
from gm_assistant.rulebooks.book_shelf import BookShelf
from gm_assistant.rulebooks.focusing import GAP, settling_lines
from gm_assistant.rulebooks.tables import BookRow, BookTable
from gm_assistant.rulebooks.words import clipped, terms
from gm_assistant.text.messages import message

# No more passages than this can fit in a quotation.
_MOST_PASSAGES = 40


class BookPlace(NamedTuple):
    shelf: BookShelf
    entry: int

    @property
    def part(self) -> tuple[str, int]:
        """Passages of one section are quoted together."""
        return self.shelf.id, self.shelf.section_number(self.entry)


def by_section(places: Sequence[BookPlace]) -> list[list[BookPlace]]:
    """In the order in which the sections first come."""
    parts: dict[tuple[str, int], list[BookPlace]] = {}
    for place in dict.fromkeys(places):
        parts.setdefault(place.part, []).append(place)
    return list(parts.values())


def _under_title(shelf: BookShelf, runs: Sequence[Sequence[int]]) -> str:
    first = runs[0][0]
    text = f"\n{GAP}\n".join(shelf.parts.text_of(run, len(shelf.path(first))) for run in runs)
    return f"{shelf.title(first)}\n{text}".strip()


def quotation(places: Sequence[BookPlace]) -> str:
    """Each section under its title."""
    return "\n\n".join(
        _under_title(part[0].shelf, [sorted(place.entry for place in part)]) for part in by_section(places)
    )


def marked_quotation(places: Sequence[BookPlace]) -> str:
    """With a mark where passages are skipped. Rows of one table stay together."""
    texts = []
    for part in by_section(places):
        shelf, entries = part[0].shelf, sorted(place.entry for place in part)
        runs = [entries[:1]]
        for before, entry in pairwise(entries):
            table = shelf.parts.table(entry)
            if entry > before + 1 and not (table and table is shelf.parts.table(before)):
                runs.append([])
            runs[-1].append(entry)
        texts.append(_under_title(shelf, runs))
    return "\n\n".join(texts)


def _wholes(place: BookPlace, whole_table: bool) -> Iterator[Sequence[int]]:
    """What a passage is part of, the largest first."""
    shelf, entry = place
    section, table = shelf.own_section(entry), shelf.parts.table(entry)
    if table and len(table.rows) > 1:
        yield from [table.entries] * whole_table
        return
    opening = next((at for at in range(entry, section.start - 1, -1) if shelf.passages[at].lead), None)
    if shelf.path(entry) and opening != entry:
        yield shelf.under_heading(entry)
        yield section
    if opening is not None:
        rest = (at for at in range(opening + 1, section.stop) if shelf.passages[at].lead)
        yield range(opening, next(rest, section.stop))


def completed(places: Sequence[BookPlace], tables: Sequence[BookPlace] = ()) -> list[BookPlace]:
    """With the rest of each rule that fits whole. A row brings its table only if it is one of `tables`."""
    kept = list(places)
    for place in places:
        for entries in _wholes(place, place in tables):
            wider = [*kept, *(BookPlace(place.shelf, entry) for entry in entries[:_MOST_PASSAGES])]
            if len(entries) <= _MOST_PASSAGES and len(quotation(wider)) <= MOST_QUOTED:
                kept = wider
                break
    return kept


def asked_row(hit: BookHit) -> tuple[BookTable, BookRow] | None:
    """The row of a passage that the question's figure falls in, or that it names."""
    rows = hit.shelf.parts.rows.get(hit.entry, [])
    for table, row in rows:
        if row.span and any(row.span[0] <= figure <= row.span[1] for figure in hit.book.figures):
            return table, row
    single = hit.shelf.parts.table(hit.entry) and len(rows[0][0].rows) == 1
    return (
        rows[0] if single or hit.evidence.get("row_named") or hit.evidence.get("figure_in_column") else None
    )


def _cells(hit: BookHit, table: BookTable, row: BookRow) -> str:
    """The row's name, then the cells that the question asks for, or all of them."""
    book, lang = hit.book, hit.shelf.passages[hit.entry].lang
    cells = list(zip(table.columns or [""] * len(row.cells), row.cells, strict=False))
    name = table.name
    if len(table.rows) > 1 and len(cells) > 1:
        column, key = cells.pop(0)
        name = key if key[:1].isalpha() else " ".join(filter(None, (f"{name},", column, key)))
    # What the row's name already accounts for picks no cell.
    left = book.shares * (book.met(terms(name, lang)) == 0)
    fresh = left * [not need.earlier for need in book.query.needs]
    cells = [(column, cell) for column, cell in cells if any(map(str.isalnum, cell))]
    met = [book.met(terms(f"{column} , {cell}", lang)) for column, cell in cells]
    weights = fresh if any(fresh @ each for each in met) else left
    asked = [cell for cell, each in zip(cells, met, strict=True) if weights @ each]
    named = any(book.said(column, lang)[0] >= WHOLE / 2 for column, _ in cells) and bool(asked)
    shown = (
        f"{column}: {cell}" if column else cell
        for column, cell in cells
        if not named or (column, cell) in asked
    )
    return f"{name} — {' | '.join(shown)}"


def _asked_whole(hit: BookHit) -> bool:
    """The question names the rule, and nothing in it."""
    telling = np.array([need.telling for need in hit.book.query.needs])
    passage = hit.shelf.passages[hit.entry]
    beyond = telling & (hit.book.met(terms(" , ".join((*passage.path, passage.lead)), passage.lang)) == 0)
    return bool(telling @ hit.book.titled(hit.entry) and not beyond @ hit.match.mentions[:, hit.entry])


def _lines(hit: BookHit) -> str:
    passage = hit.shelf.passages[hit.entry]
    if found := asked_row(hit):
        return _cells(hit, *found)
    if not (_asked_whole(hit) or (hit.evidence.get("defined") and hit.shelf.is_term(hit.entry))):
        return settling_lines(hit.book.query, hit.match.weights, passage)
    if hit.evidence.get("name_whole") and not hit.evidence.get("heading_whole"):
        return passage.text
    lines = [
        line
        for entry in hit.shelf.own_section(hit.entry)
        for line in hit.shelf.passages[entry].text.split("\n")
    ]
    fitting = sum(length <= MOST_CHARACTERS + 1 for length in accumulate(len(line) + 1 for line in lines))
    return "\n".join(lines[: max(fitting, 1)])


def short_answer(hits: Sequence[BookHit], lang: Lang) -> str:
    """The lines of each passage that bear on the question, while there is room."""
    kept: list[BookHit] = []
    text = ""
    for hit in hits:
        shown = sorted(
            [*kept, hit], key=lambda one: (not _beside(one, hits[0]), one.entry * _beside(one, hits[0]))
        )
        titled = not all(_beside(one, hits[0]) for one in shown)
        lines = [
            message("books.labelled", lang, title=title, text=_lines(one))
            if titled and (title := one.shelf.title(one.entry)) and not asked_row(one)
            else _lines(one)
            for one in shown
        ]
        lines = list(dict.fromkeys(lines))
        if not kept or len("\n".join(lines)) <= MOST_CHARACTERS:
            kept, text = [*kept, hit], "\n".join(lines)
    return clipped(text, MOST_CHARACTERS)


def _beside(hit: BookHit, other: BookHit) -> bool:
    return BookPlace(hit.shelf, hit.entry).part == BookPlace(other.shelf, other.entry).part
