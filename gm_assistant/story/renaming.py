"""Gives a note a new name, and has the rest of the story follow."""

import re

from gm_assistant.engine.base import LANGS, Noun, Text
from gm_assistant.errors import GmError
from gm_assistant.saves.story import Note
from gm_assistant.story import trackers
from gm_assistant.story.edit import WorldEdit
from gm_assistant.story.memory import proper_words
from gm_assistant.text.grammar import Spoken, capitalised


def rename(edit: WorldEdit, note: Note, text: str) -> Note:
    if note.kind in ("person", "place") and edit.world.memory.is_taken(note.kind, text, but=note.id):
        raise GmError("memory.name_taken", name=text)
    aliases = proper_words(text) if note.kind == "person" else ()
    name = Noun(fr=text, en=text, gender=Spoken(note.name, edit.lang).gender, aliases=aliases)
    if note.kind == "person":
        trackers.rename(edit.story.tracker, note.name[edit.lang], text)
    if companion := edit.party.find(note.id):
        companion.name = name
    if note.kind in ("person", "place", "item"):
        _follow(edit, note, name)
    return edit.keep(note, name=name)


def _follow(edit: WorldEdit, note: Note, new: Noun) -> None:
    """Put the new name wherever other notes have the old one, but not inside a longer name."""
    memory, lang = edit.world.memory, edit.lang
    # "Odo" stands for "Odo the Lame" only if it stands for nobody else.
    short = [Noun(fr=one, en=one) for one in note.name.aliases[:1] if memory.called("person", one) == note]
    others = [one for one in memory.mentioning(note.name[lang]) if one.id != note.id]
    starts = tuple(f"{old[lang]} " for old in (note.name, *short))
    longer = (
        one.name for one in others if one.kind in ("person", "place") and one.name[lang].startswith(starts)
    )
    forms = {
        case(format(Spoken(before, lang), form)): case(format(Spoken(after, lang), form))
        for before, after in (*((old, new) for old in (note.name, *short)), *((one, one) for one in longer))
        for form in (("de", "à", "que", "") if lang == "fr" else ("",))
        for case in (capitalised, str)
    }
    choices = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w-])({choices})(?![\w-])")

    def renamed(text: str) -> str:
        plain = text.replace("’", "'")
        return pattern.sub(lambda found: forms[found[0]], plain) if pattern.search(plain) else text

    def in_both(text: Text) -> Text:
        return text.model_copy(update={one: renamed(text[one]) for one in LANGS})

    for other in others:
        changes = {
            "name": in_both(other.name),
            "text": in_both(other.text) if other.text else None,
            "fields": {key: renamed(value) for key, value in other.fields.items()},
        }
        if other.model_copy(update=changes) != other:
            edit.keep(other, **changes)
    if plot := edit.story.plot:
        plot.summary, plot.question = renamed(plot.summary), renamed(plot.question)
        for secret in plot.secrets:
            secret.text = in_both(secret.text)
        for threat in plot.threats:
            threat.name, threat.aim = in_both(threat.name), renamed(threat.aim)
