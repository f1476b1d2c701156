"""Free text between fights when there is a model: it reads the hard lines, and gives people a voice."""

from collections.abc import Callable, Sequence

from gm_assistant.director.voices import answer_of
from gm_assistant.engine.base import Noun, Text
from gm_assistant.models.chat import ChatModel, ModelFailure
from gm_assistant.progress import Progress
from gm_assistant.saves.story import Note
from gm_assistant.story.memory import Memory
from gm_assistant.story.wishes import Wish, greeted, is_listed, label_of
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.reply import Reply
from gm_assistant.table.story.steps import sitting_at
from gm_assistant.table.story.talk import StoryTalk
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.messages import message
from gm_assistant.understand.policy import cautious_setting
from gm_assistant.understand.story.clauses import StoryClause
from gm_assistant.understand.story.readings import StoryReading
from gm_assistant.understand.story_model import wish_by_model


def in_character(
    clerk: Clerk,
    model: ChatModel,
    progress: Progress,
    person_id: str,
    manner: Text | None = None,
    topics: Sequence[str] = (),
) -> Reply | None:
    """The person's answer to the line, as a step that changes nothing but what is remembered of them."""
    moment = clerk.moment
    memory = Memory(clerk.journal.notebook, moment.lang)
    person = memory.note(person_id)
    answer = answer_of(model, person, manner, topics, clerk.line, memory, progress) if person else None
    if person is None or answer is None:
        return None
    sitting = sitting_at(moment.setup, moment.step)
    said = message("memory.entry", moment.lang, name=f"{Spoken(person.name, moment.lang):The}", text=answer)
    sitting.story.focus = person_id
    sitting.tell(said)
    note = Note(id=f"said {clerk.head}", kind="prose", name=Noun(fr=said, en=said), place=sitting.story.scene)
    sitting.notes.append(note)
    return clerk.close(sitting)


def _is_small_talk(wish: Wish | None) -> bool:
    return wish is not None and wish.verb == "talk" and not wish.deed


class ModelTalk(StoryTalk):
    def __init__(
        self,
        model: ChatModel,
        clerk: Clerk,
        progress: Progress,
        ask_the_rules: Callable[[str], Reply],
        look_for: Callable[[str], Reply | None],
    ) -> None:
        super().__init__(clerk, progress, ask_the_rules, look_for)
        self.model = model

    def _play(self, clauses: Sequence[StoryClause]) -> Reply:
        """What the offline reader has tied to the adventure's own deeds, places and things costs no call."""
        reading, rest = self._reader().first(clauses)
        wish, world = reading.wish, self.sitting.world
        if not rest and (wish is None or wish.verb == "idle" or (_is_small_talk(wish) and wish.about)):
            meant, sure = self._consult()
            if meant and sure and not cautious_setting():
                self.understood.append(label_of(meant, world, self.sitting.lang))
                return self._voiced(meant) or self.grant(meant)
            known = meant and (not meant.deed or is_listed(world, world.adventure.parts[meant.deed]))
            if meant and known and wish is None:
                return self._which(StoryReading([meant, *(one for one in reading.wishes if one != meant)]))
        return (None if rest or wish is None else self._voiced(wish)) or super()._play(clauses)

    def _consult(self) -> tuple[Wish | None, bool]:
        try:
            return wish_by_model(self.model, self.clerk.line, self.sitting.world, self.sitting.lang)
        except ModelFailure as failure:
            failure.announce(self.progress)
            return None, False

    def _voiced(self, wish: Wish) -> Reply | None:
        """Only where the adventure has nothing written: its greeting and its topics are told as they are."""
        world, lang = self.sitting.world, self.sitting.lang
        here = [one for one in world.people() if wish.on in (one.id, None)]
        if not _is_small_talk(wish) or len(here) != 1:
            return None
        (person,) = here
        if world.holding(person.greeting) and greeted(person.id) not in world.story.marks:
            return None
        topics = [one.deed for one in world.openings() if one.person is person]
        labels = [deed.label[lang] for deed in topics if is_listed(world, deed)]
        return in_character(self.clerk, self.model, self.progress, person.id, person.manner, labels)
