"""The creatures of a book as data, whether it prints them as labelled lines, as one line or as table rows."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from pydantic import Field

from gm_assistant.engine.base import Model
from gm_assistant.rulebooks.catalogue import BookPassage
from gm_assistant.rulebooks.grids import is_blank
from gm_assistant.rulebooks.named_entries import run_in_name
from gm_assistant.rulebooks.ranges import part_words
from gm_assistant.rulebooks.stat_lines import (
    DICE,
    StatAttack,
    StatFigure,
    StatLine,
    figure_of,
    kind_of,
    long_attack,
    mentions_health,
    number_in,
    opens_on_hit,
    plain_dice,
    read_line,
    short_attacks,
)
from gm_assistant.rulebooks.tables import BookRow, BookTable, book_tables
from gm_assistant.text.folding import fold

_HEALTH = ("health", "hit_dice")
_LONGEST_TITLE = 60
_LONGEST_TAGS = 100


class StatBlock(Model):
    """Each figure stands in `text`. What the book does not print is None, and is not worked out."""

    name: str
    path: tuple[str, ...]
    # Indexes of the passages that hold it.
    entries: tuple[int, ...]
    text: str
    # The fixed or average figure, and the dice that may be rolled in its place.
    health: int | None = None
    health_dice: str | None = None
    # As printed, such as "2" or "3+1": each game has its own die.
    hit_dice: str | None = None
    # An armour class or points of armour: `figures` has its label.
    armour: int | None = None
    speed: str | None = None
    # Under the book's own labels, such as STR or FOR.
    abilities: dict[str, int] = Field(default_factory=dict)
    # Every labelled value, as printed.
    figures: dict[str, str] = Field(default_factory=dict)
    # The short lines beside the figures, such as "Small humanoid, evil".
    tags: list[str] = Field(default_factory=list)
    attacks: list[StatAttack] = Field(default_factory=list)
    traits: dict[str, str] = Field(default_factory=dict)
    actions: dict[str, str] = Field(default_factory=dict)
    # By heading, such as "Reactions", then by name.
    other_actions: dict[str, dict[str, str]] = Field(default_factory=dict)
    # List items and table cells with no name, such as a monster's moves.
    notes: list[str] = Field(default_factory=list)


class _BlockLine(NamedTuple):
    entry: int
    text: str
    # The heading within the block that it stands under, such as "Actions".
    under: str = ""
    # The words in bold that open it, where they are known.
    lead: str = ""
    stats: StatLine | None = None


def _heading_kind(heading: str) -> str | None:
    kinds = ("traits", "actions", "other_actions")
    return next((kind for kind in kinds if fold(heading) in part_words("stat_blocks")[kind]), None)


def _is_figures(heading: str) -> bool:
    """A line in capitals, such as "STR DEX CON" or "AC 12 HP 5", passes for a heading."""
    said = heading.split()
    return heading.isupper() and len(said) > 2 and (all(map(kind_of, said)) or bool(read_line(heading)))


def _sections(passages: Sequence[BookPassage]) -> Iterator[tuple[tuple[str, ...], list[int]]]:
    """The passages under each heading, with those under an "Actions" that comes after it."""
    path: tuple[str, ...] = ()
    entries: list[int] = []
    for entry, passage in enumerate(passages):
        same = entries and passage.file == passages[entry - 1].file
        inner = passage.path and (_heading_kind(passage.path[-1]) or _is_figures(passage.path[-1]))
        if not (same and (passage.path == path or inner or (passage.row and passage.path[:-1] == path))):
            yield path, entries
            path, entries = passage.path[:-1] if inner else passage.path, []
        entries.append(entry)
    yield path, entries


def _without_wiki_marks(text: str) -> list[str]:
    """Early imports kept a wiki's `= Name =`, its `//italics//`, and its line ends as backslashes."""
    if "\\" in text or "//" in text:
        text = re.sub(r"\\( |$)|(?<!:)//(?! :)|^=+ | =+( |$)", "\n", text, flags=re.M).replace("// :", " :")
    return [line.strip() for line in text.split("\n") if line.strip()]


def _lines(passages: Sequence[BookPassage], path: tuple[str, ...], entries: list[int]) -> list[_BlockLine]:
    lines: list[_BlockLine] = []
    # Early imports also took a wiki's stat block for a heading.
    if path and "\\" in path[-1]:
        lines += [_BlockLine(entries[0], text) for text in _without_wiki_marks(path[-1])]
    for own, same in groupby(entries, lambda entry: passages[entry].path):
        heading = own[-1] if own and own != path else ""
        under = heading if _heading_kind(heading) else ""
        for number, entry in enumerate(same):
            if not number and _is_figures(heading):
                lines.append(_BlockLine(entry, heading))
            for at, text in enumerate(_without_wiki_marks(passages[entry].text)):
                if _heading_kind(text):
                    under = text
                elif paired := lines and _paired(lines[-1].text, text):
                    lines[-1] = lines[-1]._replace(text=paired)
                else:
                    lines.append(_BlockLine(entry, text, under, "" if at else passages[entry].lead))
    lines = [line._replace(stats=read_line(_as_fields(line.text))) for line in lines]
    for at in range(1, len(lines) - 1):
        label, _, value = _as_fields(lines[at].text).partition(": ")
        # Between two lines of figures, an unknown label is one more.
        if (
            lines[at - 1].stats
            and lines[at + 1].stats
            and not lines[at].stats
            and 0 < len(value) < _LONGEST_TITLE
        ):
            lines[at] = lines[at]._replace(stats=StatLine([StatFigure("text", label.strip(), value)], []))
    return lines


def _paired(above: str, line: str) -> str:
    """A line of labels and the line of figures under it, as one."""
    labels = [above] if kind_of(above) else above.replace("|", " ").split()
    values = re.findall(r"[-+−]?\d+(?: ?\([^()]*\))?", line)
    if len(labels) != len(values) or not all(map(kind_of, labels)) or not line[0].isdigit():
        return ""
    return " | ".join(f"{label}: {value}" for label, value in zip(labels, values, strict=True))


def _as_fields(line: str) -> str:
    """Without a list's marker, and with the two cells of "HP | 12" as a label and its value."""
    cells = line.removeprefix("- ").split(" | ")
    labelled = len(cells) == 2 and (kind_of(cells[0]) or cells[0].endswith(":"))
    return f"{cells[0].rstrip(' :')}: {cells[1]}" if labelled else " | ".join(cells)


def _kinds(lines: Sequence[_BlockLine]) -> list[str]:
    return [figure.kind for line in lines if line.stats for figure in line.stats.figures]


def _runs(lines: Sequence[_BlockLine]) -> Iterator[range]:
    """The neighbouring lines of figures that are about one creature."""
    start, seen = 0, set[str]()
    for at, line in enumerate([*lines, _BlockLine(0, "")]):
        kinds = set(_kinds([line]))
        if not line.stats or line.stats.name or kinds & seen & {*_HEALTH, "armour"}:
            run = lines[start:at]
            armed = any(line.stats and line.stats.attacks for line in run)
            if seen & {*_HEALTH} and (armed or seen - {*_HEALTH, "text"}):
                yield range(start, at)
            start, seen = at + (not line.stats), set()
        seen |= kinds


def _is_tags(line: _BlockLine) -> bool:
    text = line.text
    return (
        not line.stats
        and len(text) <= _LONGEST_TAGS
        and text[-1] not in ".!?"
        and ":" not in text
        and text[0] != "-"
    )


def _title_above(lines: Sequence[_BlockLine], start: int) -> int | None:
    """The line that names the figures at `start`: it may have a line of tags under it."""
    above = [at for at in (start - 1, start - 2) if at >= 0 and all(map(_is_tags, lines[at:start]))]
    titles = (at for at in reversed(above) if len(lines[at].text) <= _LONGEST_TITLE)
    return next((at for at in titles if "," not in lines[at].text and lines[at].text[0].isupper()), None)


def _from_lines(path: tuple[str, ...], lines: list[_BlockLine]) -> Iterator[StatBlock]:
    runs = list(_runs(lines))
    heading = path[-1] if path and "\\" not in path[-1] else ""
    openings: list[tuple[int, str]] = []
    for run in runs:
        first, title = lines[run.start].stats, _title_above(lines, run.start)
        # A lone line between a heading and the only figures under it holds tags, not a name.
        tags = heading and len(runs) == 1 and run.start == 1
        if first and first.name:
            openings.append((run.start, first.name))
        elif (
            title is not None and not tags and (heading or run.start - title > 1 or "\\" not in "".join(path))
        ):
            openings.append((title, lines[title].text))
        else:
            openings.append((run.start, "") if openings else (0, heading))
    for run, ((start, name), (stop, _)) in zip(runs, pairwise([*openings, (len(lines), "")]), strict=True):
        first = lines[run.start].stats
        if first and first.name:
            # In the midst of prose, the block is only its line and the list under it.
            stop = next((at for at in range(run.stop, stop) if not lines[at].text.startswith("- ")), stop)
        if name:
            yield _block(name, path, lines[start:stop], range(run.start - start, run.stop - start))


def _block(name: str, path: tuple[str, ...], lines: list[_BlockLine], run: range) -> StatBlock:
    text, under = [], ""
    for line in lines:
        text += [line.under, line.text] if line.under not in ("", under) else [line.text]
        under = line.under
    entries = tuple(dict.fromkeys(line.entry for line in lines))
    block = StatBlock(name=name, path=path, entries=entries, text="\n".join(text))
    named: dict[str, str] | None = None
    last, announced = "", False
    for at, line in enumerate(lines):
        title, rest = run_in_name(line.text.removeprefix("- "), line.lead)
        # What follows "It has these spells:" is part of it, until a name with a full stop.
        listed = named and announced and not line.text.startswith(f"{title}.")
        if at >= run.stop and fold(title) in part_words("stat_blocks")["variant"]:
            break
        if line.stats and (at in run or not (named or line.under)):
            _add_figures(block, line.stats.figures)
            block.attacks += line.stats.attacks
        elif at in (run.start - 1, run.stop) and _is_tags(line):
            block.tags += [line.text] if line.text != name else []
        elif title and not listed and not opens_on_hit(line.text):
            named, last, announced = _group(block, line.under), title, rest.endswith(":")
            named[title] = f"{named[title]}\n{rest}" if title in named else rest
        elif named and (listed or (line.under == lines[at - 1].under and _goes_on(line, last, named[last]))):
            named[last] += f"\n{line.text}"
            announced |= line.text.endswith(":")
        else:
            named = None
            block.notes += [line.text[2:]] if line.text.startswith("- ") else []
    for group in (block.traits, block.actions, *block.other_actions.values()):
        block.attacks += filter(None, (long_attack(title, said) for title, said in group.items()))
    return _armed(block)


def _goes_on(line: _BlockLine, name: str, so_far: str) -> bool:
    """Whether a paragraph belongs to the trait above it. One that is a mere word or two has no more."""
    plain = line.lead in ("", name) and not line.text.startswith("- ")
    return opens_on_hit(line.text) or (plain and so_far.endswith("."))


def _group(block: StatBlock, heading: str) -> dict[str, str]:
    kind = _heading_kind(heading)
    if kind == "other_actions":
        return block.other_actions.setdefault(heading, {})
    return block.actions if kind == "actions" else block.traits


def _add_figures(block: StatBlock, figures: Sequence[StatFigure]) -> None:
    for kind, label, value in figures:
        if label in block.figures:
            continue
        block.figures[label] = value
        number, dice = number_in(value), DICE.search(value)
        if kind == "health":
            fixed = not dice or dice.start() or re.search(r"\(\d+\)", value)
            block.health = number if fixed else None
            block.health_dice = plain_dice(dice[0]) if dice else block.health_dice
        elif kind == "hit_dice":
            block.hit_dice, _, note = (part.strip(" *).") for part in value.partition("("))
            block.health_dice = plain_dice(dice[0]) if dice else block.health_dice
            block.health = number_in(note) if mentions_health(note) and not block.health else block.health
        elif kind == "armour" and block.armour is None:
            block.armour = number
        elif kind == "speed":
            block.speed = value
        elif kind == "ability" and number is not None and not dice:
            block.abilities[label] = number


def _armed(block: StatBlock) -> StatBlock:
    """A block that only says "Damage: 1d6" has one attack."""
    for label, value in block.figures.items():
        if kind_of(label) == "damage" and not block.attacks and (dice := DICE.match(value)):
            block.attacks.append(StatAttack(name=label, damage=plain_dice(dice[0]), text=value))
    return block


def _from_row(table: BookTable, row: BookRow, passages: Sequence[BookPassage]) -> StatBlock | None:
    cells = [
        (column, cell) for column, cell in zip(table.columns, row.cells, strict=True) if not is_blank(cell)
    ]
    # A table of encounters opens on its die.
    cells = cells[1:] if row.span else cells
    figures = [figure for column, cell in cells[1:] if (figure := figure_of(column, cell))]
    if not any(figure.kind in _HEALTH for figure in figures):
        return None
    column, name = cells[0]
    if not name[0].isalpha() or fold(column).rpartition(" ")[2] in part_words("stat_blocks")["no_creature"]:
        return None
    text = " ".join(passages[entry].text for entry in row.entries)
    block = StatBlock(name=name, path=table.path, entries=row.entries, text=text)
    _add_figures(block, figures)
    for column, cell in cells[1:]:
        block.notes += [] if column in block.figures else [cell]
        if kind_of(column) == "attacks" or column not in block.figures:
            block.attacks += short_attacks(cell, flat=True)
    return _armed(block)


def stat_blocks(
    passages: Sequence[BookPassage], tables: Sequence[BookTable] | None = None
) -> list[StatBlock]:
    """In the order of the book. `tables` saves finding them again."""
    rows = (
        _from_row(table, row, passages)
        for table in (book_tables(passages) if tables is None else tables)
        if len(table.columns) > 2 and any(kind_of(column) in _HEALTH for column in table.columns[1:])
        for row in table.rows
    )
    blocks = [block for block in rows if block]
    taken = {entry for block in blocks for entry in block.entries}
    for path, entries in _sections(passages):
        left = [entry for entry in entries if entry not in taken]
        if left and any(map(mentions_health, (*path[-1:], *(passages[entry].text for entry in left)))):
            blocks += _from_lines(path, _lines(passages, path, left))
    return sorted(blocks, key=lambda block: block.entries[0])
