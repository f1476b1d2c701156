"""`gm parts`: what was found in a book, so that its owner can check an import."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from gm_assistant import settings
from gm_assistant.cli.options import JsonOption, LangOption, help_text, typed
from gm_assistant.cli.terminal import Terminal, terminal
from gm_assistant.errors import GmError
from gm_assistant.text.folding import printable
from gm_assistant.text.grammar import Count

if TYPE_CHECKING:
    from gm_assistant.rulebooks.parts import BookPart, BookParts
    from gm_assistant.rulebooks.stat_blocks import StatBlock

# Beyond these, a list is only counted, and parts of one name are only listed.
_MOST_LISTED = 40
_MOST_SHOWN = 3


def parts(
    book: Annotated[str, typer.Argument(help=help_text("books.help_name"))],
    name: Annotated[list[str] | None, typer.Argument(help=help_text("parts.help_name"))] = None,
    kind: Annotated[
        Literal["stat_block", "table", "entry", "row", "section"] | None,
        typer.Option("--kind", help=help_text("parts.help_kind")),
    ] = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    with terminal(lang) as out:
        from gm_assistant.rulebooks.library import Library
        from gm_assistant.rulebooks.parts import PART_KINDS

        read = Library(settings.home(), out).parts(typed(book))
        kinds, wanted = [kind] if kind else PART_KINDS, typed(" ".join(name or ()))
        found = read.find(wanted, kinds) if name else [part for part in read.all if part.kind in kinds]
        if name and not found:
            raise GmError("parts.unknown", name=wanted, book=typed(book))
        if as_json:
            for part in found:
                out.json(_facts(read, part, whole=bool(name)))
        elif name:
            _show(out, read, found)
        else:
            for each in kinds:
                listed = [part for part in found if part.kind == each]
                out.console.print(f"{out.say(f'parts.{each}')} ({len(listed)})", style="bold")
                if kind or len(listed) <= _MOST_LISTED:
                    _list(out, listed)
                else:
                    out.console.print(f"  {out.say('parts.see_kind', kind=each)}", style="dim")


def _facts(read: "BookParts", part: "BookPart", whole: bool) -> dict[str, Any]:
    first, table, block = read.passages[part.entries[0]], part.table, part.stat_block
    facts: dict[str, Any] = {"kind": part.kind, "name": part.name, "path": part.path}
    facts |= {"file": first.file, "page": first.page}
    if whole:
        facts |= {"text": read.text(part), "table": None, "stat_block": None}
        if table:
            rows = [part.row] if part.row else table.rows
            shown = [{"cells": row.cells, "band": row.band, "span": row.span} for row in rows]
            facts["table"] = {"name": table.name, "columns": table.columns, "die": table.die, "rows": shown}
        if block:
            facts["stat_block"] = block.model_dump(exclude={"name", "path", "entries", "text"})
    return facts


def _figures(out: Terminal, block: "StatBlock") -> str:
    health = " / ".join(str(way) for way in (block.health, block.health_dice) if way is not None)
    named = {"health": health or None, "hit_dice": block.hit_dice, "armour": block.armour}
    said = [f"{out.say(f'parts.{key}')} {value}" for key, value in named.items() if value is not None]
    for attack in block.attacks:
        count = f"{attack.count} ×" if attack.count > 1 else ""
        bonus = "" if attack.bonus is None else f"{attack.bonus:+}"
        damage = " + ".join(filter(None, [attack.damage, *(extra.dice for extra in attack.extra_damage)]))
        said.append(" ".join(filter(None, (count, attack.name, bonus, damage and f"({damage})"))))
    return printable(", ".join(said))


def _list(out: Terminal, found: "list[BookPart]") -> None:
    from rich.text import Text

    for part in found:
        about = [" › ".join([name for name in part.path if not name.endswith(part.name)][-2:])]
        if part.stat_block:
            about = [_figures(out, part.stat_block)]
        elif part.table and not part.row:
            rows = out.say("parts.rows", rows=Count.of(len(part.table.rows), out.lang))
            about = [part.table.die or "", rows, *about]
        details = "".join(f" · {printable(detail)}" for detail in about if detail)
        out.indented(Text.assemble(printable(part.name), (details, "dim")))


def _show(out: Terminal, read: "BookParts", found: "list[BookPart]") -> None:
    from gm_assistant.cli.quotations import print_text

    for number, part in enumerate(found[:_MOST_SHOWN]):
        path = part.path if part.path and part.path[-1].endswith(part.name) else (*part.path, part.name)
        page = read.passages[part.entries[0]].page
        die = part.table.die if part.table else None
        title = filter(None, (" › ".join(path), die, page and out.say("books.page", page=page)))
        out.console.print("\n" * bool(number) + printable(" · ".join(map(str, title))), style="bold cyan")
        print_text(out, read.text(part))
        if part.stat_block:
            out.console.print(out.say("parts.read_as", figures=_figures(out, part.stat_block)), style="dim")
    if found[_MOST_SHOWN:]:
        out.console.print(f"\n{out.say('parts.others')}", style="bold")
        _list(out, found[_MOST_SHOWN:])
