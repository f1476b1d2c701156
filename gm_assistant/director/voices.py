"""A person's answer in character, where the story has none written. The prompt holds only what is known."""

import json
import re
from collections.abc import Sequence

from gm_assistant.engine.base import Text
from gm_assistant.models.chat import ChatModel, ModelFailure
from gm_assistant.models.prompts import LANGUAGES, load_prompt
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.words import clipped, guess_lang, words
from gm_assistant.saves.story import Note
from gm_assistant.story.memory import Memory
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken

TASK = "voice"
_REPLY_TOKENS = 160
_LONGEST_ANSWER = 500
_LONGEST_FACT = 260
_NOTES, _SAYINGS, _DEAD, _TOPICS = 5, 3, 5, 6
# A capital that opens no sentence and no quotation; or a figure.
_NAME_OR_FIGURE = re.compile(r"(?<=[^\W\d_][ ,;])\s*([A-ZÀ-Þ][^\W\d_]+)|(\d+)")


def answer_of(
    model: ChatModel,
    person: Note,
    manner: Text | None,
    topics: Sequence[str],
    line: str,
    memory: Memory,
    progress: Progress,
) -> str | None:
    """None if the model fails, answers in another language, or brings a name or figure of its own."""
    lang = memory.lang
    system, user = load_prompt(TASK).fill(
        language=LANGUAGES[lang],
        person=clipped(memory.told(person), _LONGEST_FACT),
        manner=clipped(manner[lang], _LONGEST_FACT) if manner else "—",
        known="\n".join(
            f"- {clipped(memory.told(note), _LONGEST_FACT)}" for note in _known(person, line, memory)
        ),
        topics="\n".join(f"- {clipped(topic, _LONGEST_FACT)}" for topic in topics[:_TOPICS]) or "—",
        line=json.dumps(clipped(line, 2 * _LONGEST_FACT), ensure_ascii=False),
    )
    try:
        answer = " ".join(model.text(TASK, system, user, tokens=_REPLY_TOKENS).split())
        given = set(words(user))
        strangers = [
            one for found in _NAME_OR_FIGURE.findall(answer) if fold(one := "".join(found)) not in given
        ]
        if strangers or not 0 < len(answer) <= _LONGEST_ANSWER or guess_lang(answer, lang) != lang:
            raise model.set_aside(TASK, answer, "untrue", ", ".join(strangers) or "length or language")
    except ModelFailure as failure:
        failure.announce(progress)
        return None
    return answer


def _known(person: Note, line: str, memory: Memory) -> list[Note]:
    """The place, the dead, what bears on the line, and what was last said with this person."""
    name, place = Spoken(person.name, memory.lang).bare, memory.note(person.place)
    notes = [
        *([place] if place else []),
        *memory.notebook.latest(["person"], _DEAD, ["dead"]),
        *memory.bearing_on(f"{line} {name}", _NOTES, ("person", "place", "item", "thread", "fact", "secret")),
        *memory.bearing_on(name, _SAYINGS, ("prose",)),
    ]
    return list({note.id: note for note in notes if note.id != person.id}.values())
