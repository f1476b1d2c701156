"""A game's journal as Markdown: the story in the open, with rolls and rulings in Obsidian's callouts."""

import json
from collections.abc import Iterable, Iterator

from pydantic import ValidationError

from gm_assistant.engine.base import Lang
from gm_assistant.errors import GmError
from gm_assistant.game.reply import Entry, Reply
from gm_assistant.game.snapshot import GameSnapshot
from gm_assistant.game.views.scene import finding_text
from gm_assistant.game.views.story import GROUPS, standing_text
from gm_assistant.improvise.proposals import RulingView, rows_of
from gm_assistant.narrate.report import Line
from gm_assistant.saves.journal import Journal
from gm_assistant.text.grammar import capitalised
from gm_assistant.text.markdown import literal
from gm_assistant.text.messages import message

_HEADINGS = {"scene": "##", "ending": "##", "round": "###"}


def entries_of(journal: Journal, before: int | None = None, count: int | None = None) -> list[Entry]:
    """The last `count` steps below the number `before`, oldest first."""
    entries = []
    for number, line, narration, shown in journal.shown(before, count):
        try:
            reply = Reply.model_validate_json(shown)
        except ValidationError as error:
            raise GmError("saves.damaged", file=journal.path) from error
        retold = narration not in ("", reply.narration)
        reply.step, reply.narration = number, narration or reply.narration
        entries.append(Entry(number=number, line=line, reply=reply, retold=retold))
    return entries


def markdown_log(game: GameSnapshot) -> str:
    scenario, lang = game.scenario, game.lang
    title = " ".join(scenario.title[lang].split())
    # JSON's strings are also YAML's.
    properties = {
        "title": title,
        "game": game.journal.name,
        "system": scenario.system,
        "tags": ["gm-assistant"],
    }
    front = (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in properties.items())
    blocks = ["\n".join(["---", *front, "---"]), f"# {literal(title)}"]
    blocks += [literal(" ".join(scenario.intro[lang].split()))] if scenario.intro else []
    by_hand = game.is_open and not (game.step.story and game.step.story.plot)
    blocks += [block for entry in entries_of(game.journal) for block in _step(entry, lang, by_hand)]
    if settled := game.journal.findings():
        blocks += _section("##", "log_findings", (finding_text(one, lang) for one in settled), lang)
    story = game.step.story
    if story and story.tracker.entries:
        rows = (
            message("memory.entry", lang, name=one.name, text=standing_text(one, lang) or "—")
            for one in story.tracker.entries
        )
        blocks += _section("##", "log_tracked", rows, lang)
    memory = game.memory
    if memory.notebook.numbers():
        blocks.append(f"## {message('memory.log_memory', lang)}")
        for kinds in filter(lambda kinds: memory.of_kind(*kinds), GROUPS):
            blocks += _section("###", f"all_{kinds[0]}", map(memory.told, memory.of_kind(*kinds)), lang)
    return "\n\n".join(blocks) + "\n"


def _section(level: str, key: str, entries: Iterable[str], lang: Lang) -> list[str]:
    return [f"{level} {message(f'memory.{key}', lang)}", "\n".join(f"- {literal(text)}" for text in entries)]


def _step(entry: Entry, lang: Lang, by_hand: bool) -> Iterator[str]:
    reply, account = entry.reply, list[Line]()
    own_prose = any(passage.narration == entry.line for passage in reply.passages)
    # With no GM, the reply to a line that only adds a place, a person or a thread says all that it does.
    kinds = {line.kind for passage in reply.passages for line in passage.lines}
    restated = by_hand and bool(kinds) and kinds <= {"scene", "added"}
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
