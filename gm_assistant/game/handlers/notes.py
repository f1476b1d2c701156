"""What is remembered: listing it, asking it, adding to it and correcting it. A change is a step."""

import re

from gm_assistant.engine.base import LANGS, Noun, Text
from gm_assistant.errors import GmError
from gm_assistant.game.commands import AddFact, EditNote, Recall, RecallSpeech
from gm_assistant.game.handlers.world import add
from gm_assistant.game.reply import Reply
from gm_assistant.game.snapshot import GameSnapshot
from gm_assistant.game.turn import Turn, answered
from gm_assistant.game.views.story import GROUPS
from gm_assistant.saves.story import Note
from gm_assistant.story import trackers
from gm_assistant.story.memory import Memory, proper_words
from gm_assistant.story.wishes import heard_from
from gm_assistant.text.folding import fold, printable
from gm_assistant.text.grammar import Spoken, capitalised
from gm_assistant.text.names import Lexicon


def listing(game: GameSnapshot) -> str:
    memory, lines, numbers = game.memory, [], game.memory.notebook.numbers()
    for kinds in GROUPS:
        if notes := memory.of_kind(*kinds):
            lines.append(game.say(f"memory.all_{kinds[0]}"))
            lines += [f"  {numbers[note.id]}. {memory.told(note)}" for note in notes]
    return "\n".join([*lines, game.say("memory.how_to_correct" if lines else "memory.empty")])


def recall(turn: Turn, command: Recall) -> Reply:
    game = turn.game
    found = game.memory.recall(command.about, somebody=command.somebody, progress=turn.services.progress)
    return answered(printable("\n".join(map(game.memory.told, found))) or game.say("memory.nothing_on"))


def recall_speech(turn: Turn, command: RecallSpeech) -> Reply:
    return answered(
        heard_from(turn.edit.world, command.person, turn.game.lang) or turn.game.say("memory.nothing_on")
    )


def add_fact(turn: Turn, command: AddFact) -> Reply:
    return _written(turn, "noted", add(turn, "fact", Noun(fr=command.text, en=command.text)))


def edit_note(turn: Turn, command: EditNote) -> Reply:
    edit, text, note = turn.edit, command.text, _named(turn.memory, command.which)
    if command.change == "strike":
        edit.keep(note, status="struck")
        return _written(turn, "struck", note)
    if command.change == "correct" and note.kind in ("person", "place", "item"):
        return _written(turn, "corrected", edit.keep(note, text=Text(fr=text, en=text)))
    if note.kind in ("person", "place") and turn.memory.is_taken(note.kind, text, but=note.id):
        raise GmError("memory.name_taken", name=text)
    if note.kind == "person":
        trackers.rename(edit.story.tracker, note.name[edit.lang], text)
    aliases = proper_words(text) if note.kind == "person" else ()
    name = Noun(fr=text, en=text, gender=Spoken(note.name, edit.lang).gender, aliases=aliases)
    if note.kind in ("person", "place", "item"):
        _follow(turn, note, name)
    return _written(turn, "corrected", edit.keep(note, name=name))


def _follow(turn: Turn, note: Note, new: Noun) -> None:
    """Put the new name wherever other notes have the old one, but not inside a longer name."""
    memory, lang = turn.memory, turn.game.lang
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
            turn.edit.keep(other, **changes)


def _named(memory: Memory, which: str) -> Note:
    said = fold(which).lstrip("#")
    if said.isdigit():
        found = memory.notebook.numbered(said)
    else:
        notes = {note.id: note for note in memory.of_kind("person", "place", "item", "thread")}
        mentions = Lexicon({key: note.name for key, note in notes.items()}).find(said)
        found = [notes[note_id] for mention in mentions for note_id in mention.ids]
    if len(found) != 1:
        raise GmError("memory.no_such_note", which=which[:60])
    return found[0]


def _written(turn: Turn, key: str, note: Note) -> Reply:
    turn.report(turn.game.say(f"memory.{key}", text=turn.memory.told(note)))
    return turn.write_notes(draws=0)
