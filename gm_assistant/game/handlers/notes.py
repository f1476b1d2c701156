"""What is remembered: listing it, asking it, adding to it and correcting it. A change is a step."""

from gm_assistant.engine.base import Noun, Text
from gm_assistant.errors import GmError
from gm_assistant.game.commands import AddFact, EditNote, Recall, RecallSpeech
from gm_assistant.game.handlers.world import add
from gm_assistant.game.reply import Reply
from gm_assistant.game.snapshot import GameSnapshot
from gm_assistant.game.turn import Turn, answered
from gm_assistant.game.views.story import GROUPS
from gm_assistant.saves.story import Note
from gm_assistant.story.memory import Memory
from gm_assistant.story.renaming import rename
from gm_assistant.story.wishes import heard_from
from gm_assistant.text.folding import fold, printable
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
    return _written(turn, "noted", add(turn, "fact", Noun.of(command.text)))


def edit_note(turn: Turn, command: EditNote) -> Reply:
    edit, text, note = turn.edit, command.text, _named(turn.memory, command.which)
    if command.change == "strike":
        edit.keep(note, status="struck")
        return _written(turn, "struck", note)
    if command.change == "correct" and note.kind in ("person", "place", "item"):
        return _written(turn, "corrected", edit.keep(note, text=Text.of(text)))
    renamed = rename(edit, note, text)
    if turn.game.at_peace and edit.party.find(note.id):
        turn.report(turn.game.say("memory.corrected", text=turn.memory.told(renamed)))
        return turn.write_story()
    return _written(turn, "corrected", renamed)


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
