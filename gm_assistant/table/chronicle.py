"""A game's journal as Markdown: the story in the open, with rolls and rulings in Obsidian's callouts."""

import json
from collections.abc import Iterable, Iterator

from gm_assistant.engine.base import Lang
from gm_assistant.improvise.proposals import RulingView, rows_of
from gm_assistant.narrate.report import Line
from gm_assistant.table.open_play.scene import standing_of
from gm_assistant.table.recollection import GROUPS
from gm_assistant.table.reply import Entry
from gm_assistant.table.stunts import findings
from gm_assistant.table.table import Table
from gm_assistant.text.grammar import capitalised
from gm_assistant.text.markdown import literal
from gm_assistant.text.messages import message
from gm_assistant.understand.phrases.phrasebook import phrase_in

_HEADINGS = {"scene": "##", "ending": "##", "round": "###"}
# Lines of open play whose reply says all that they do.
_RESTATED = ("opening", "scene", "place", "person", "thread", "close_thread")


def chronicle(table: Table) -> str:
    scenario, lang = table.setup.scenario, table.lang
    title = " ".join(scenario.title[lang].split())
    # JSON's strings are also YAML's.
    properties = {"title": title, "game": table.name, "system": scenario.system, "tags": ["gm-assistant"]}
    front = (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in properties.items())
    blocks = ["\n".join(["---", *front, "---"]), f"# {literal(title)}"]
    blocks += [literal(" ".join(scenario.intro[lang].split()))] if scenario.intro else []
    blocks += [block for entry in table.history() for block in _step(entry, lang, table.moment.is_open)]
    if settled := table.findings():
        blocks += _section("##", "log_findings", (findings.told(table.moment, one) for one in settled), lang)
    story = table.last_step.story
    if story and story.tracker.entries:
        rows = (
            message("memory.entry", lang, name=one.name, text=standing_of(one, lang) or "—")
            for one in story.tracker.entries
        )
        blocks += _section("##", "log_tracked", rows, lang)
    memory = table.memory()
    if memory.notebook.numbers():
        blocks.append(f"## {message('memory.log_memory', lang)}")
        for kinds in filter(lambda kinds: memory.of_kind(*kinds), GROUPS):
            blocks += _section("###", f"all_{kinds[0]}", map(memory.told, memory.of_kind(*kinds)), lang)
    return "\n\n".join(blocks) + "\n"


def _section(level: str, key: str, entries: Iterable[str], lang: Lang) -> list[str]:
    return [f"{level} {message(f'memory.{key}', lang)}", "\n".join(f"- {literal(text)}" for text in entries)]


def _step(entry: Entry, lang: Lang, is_open: bool) -> Iterator[str]:
    reply, account = entry.reply, list[Line]()
    own_prose = any(passage.narration == entry.line for passage in reply.passages)
    phrase = phrase_in("story/open_lines.yaml", entry.line) if is_open else None
    restated = phrase and phrase.name in _RESTATED and all(one.authored for one in reply.passages)
    if entry.line and not (own_prose or restated):
        yield f"**› {literal(entry.line)}**"
    if reply.accepted:
        yield _ruling(reply.accepted, lang)
    if entry.retold:
        yield literal(reply.narration)
    for passage in reply.passages:
        for line in passage.lines:
            if line.kind == "welcome" or line.kind.startswith("won_by"):
                continue
            if line.kind in _HEADINGS:
                yield from _account(account, lang)
                yield f"{_HEADINGS[line.kind]} {literal(line.text)}"
            elif line.kind in ("oracle", "dice"):
                yield f"*{literal(line.text)}* ({literal(line.roll or '')})"
            elif not (line.rules or line.roll):
                # A change in the story reads as part of it.
                yield from _account(account, lang) if not passage.narration else ()
                yield f"*{literal(line.text)}*"
            elif line.kind != "turn":
                account.append(line)
        if passage.narration and not entry.retold:
            yield literal(passage.narration)
        yield from (f"*{literal(line.text)}*" for line in passage.lines if line.kind.startswith("won_by"))
    yield from _account(account, lang)


def _account(lines: list[Line], lang: Lang) -> Iterator[str]:
    """A folded callout of the lines so far, which are then dropped."""
    if lines:
        items = (f"> - {_item(line)}" for line in lines)
        yield "\n".join([f"> [!example]- {message('memory.log_rolls', lang)}", *items])
        lines.clear()


def _item(line: Line) -> str:
    rules = ", ".join(rule.title for rule in line.rules)
    parts = [
        literal(capitalised(line.text)),
        literal(line.roll or ""),
        f"*§ {literal(rules)}*" if rules else "",
    ]
    return " · ".join(filter(None, parts)).replace("\\\n", " ")


def _ruling(ruling: RulingView, lang: Lang) -> str:
    rows = [
        message("rulings.row", lang, name=f"**{name}**", text=literal(t)) for name, t in rows_of(ruling, lang)
    ]
    title = message("memory.log_ruling", lang, what=literal(ruling.what))
    return "\n".join([f"> [!info] {title}", *(f"> - {row}" for row in (*rows, *map(literal, ruling.notes)))])
