"""Sheets, advances and the guided dialogue's questions, at a terminal."""

import sys
from itertools import groupby
from shutil import get_terminal_size
from textwrap import fill

from rich.table import Table

from gm_assistant.cli.terminal import Terminal
from gm_assistant.content.characters import Character
from gm_assistant.content.creation import Question
from gm_assistant.errors import GmError
from gm_assistant.language.folding import printable
from gm_assistant.language.grammar import Count, capitalised, percent
from gm_assistant.narrate.character_sheets import Entry, OfferView, SheetView


def _rows(out: Terminal, rows: list[tuple[str, str]]) -> None:
    if not out.console.is_terminal:
        for label, text in rows:
            out.console.print(out.say("characters.row", label=capitalised(label), text=text))
        return
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="cyan", max_width=20)
    grid.add_column(overflow="fold")
    for label, text in rows:
        grid.add_row(capitalised(label), text)
    out.console.print(grid)


def _entry(entry: Entry) -> str:
    return entry.label if entry.value is None else f"{entry.label} {Count(entry.value)}"


def print_sheet(out: Terminal, sheet: SheetView) -> None:
    out.console.print(f"{sheet.name} · {sheet.system}", style="bold")
    if sheet.pitch:
        out.console.print(sheet.pitch, style="italic")
    rows = []
    for section in sheet.sections:
        alone = out.say("characters.yes") if section.value is None else str(section.value)
        rows.append((section.label, ", ".join(map(_entry, section.entries)) or alone))
    gear = []
    for item in sheet.gear:
        notes = ", ".join(filter(None, (out.say("characters.in_hand") if item.held else None, item.note)))
        gear.append(f"{item.label} ({notes})" if notes else item.label)
    chances = (f"{each.label} {percent(round(each.chance, 2), out.lang)}" for each in sheet.chances)
    others = {
        "gear": ", ".join(gear),
        "chances": ", ".join(chances),
        "budgets": ", ".join(f"{each.label} {each.spent}/{each.allowed}" for each in sheet.budgets),
        "experience": out.say("characters.experience_left", left=sheet.unspent, earned=sheet.experience),
        "adventures": " · ".join(sheet.adventures),
    }
    _rows(out, rows + [(out.say(f"characters.{key}"), text) for key, text in others.items() if text])


def offer_words(offer: OfferView) -> str:
    return offer.label if offer.before is None else f"{offer.label} {offer.before} → {offer.after}"


def print_offers(out: Terminal, offers: list[OfferView]) -> None:
    for price, priced in groupby(offers, key=lambda offer: offer.price):
        group = list(priced)
        heading = out.say("characters.price" if price else "characters.price_free", price=price)
        out.console.print(f"\n{heading}", style="bold" if group[0].affordable else "dim")
        sections = groupby(group, key=lambda offer: offer.section)
        rows = ((section, ", ".join(map(offer_words, each))) for section, each in sections)
        _rows(out, [(section, words.removeprefix(f"{section} ")) for section, words in rows])


def print_summary(out: Terminal, character: Character) -> None:
    facts = [character.name, character.system]
    if character.experience:
        facts.append(out.say("characters.summary", left=character.unspent, count=len(character.adventures)))
    if character.pitch:
        facts.append(character.pitch[out.lang])
    out.console.print("  " + " · ".join(facts))


def ask(out: Terminal, question: Question) -> str:
    """Questions go to standard error. A person is asked again after a wrong answer; a script is stopped."""
    lines = [f"\n{question.text}"]
    for number, option in enumerate(question.options, start=1):
        usual = f" {out.say('characters.usual')}" if option.id == question.default else ""
        lines.append(f"  {number}. {option.label}{usual}{' — ' if option.detail else ''}{option.detail}")
    if sys.stderr.isatty():
        lines[1:] = [fill(line, get_terminal_size().columns, subsequent_indent=" " * 5) for line in lines[1:]]
    out.warn("\n".join(lines))
    if not sys.stdin.isatty():
        line = sys.stdin.readline().removeprefix("\ufeff")
        if not line and not question.default:
            raise GmError("characters.unanswered", question=question.text)
        out.warn(f"> {printable(line).strip()[:200]}")
        return question.read(line)
    from prompt_toolkit import PromptSession
    from prompt_toolkit.output import create_output

    while True:
        try:
            return question.read(PromptSession[str](output=create_output(sys.stderr)).prompt("> "))
        except GmError as error:
            out.warn(error.explain(out.lang))
        except (EOFError, KeyboardInterrupt) as error:
            raise GmError("characters.cancelled") from error
