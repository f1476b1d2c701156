"""The oracle and free dice in a game. They have dice of their own, so a fight's never move."""

import re
from collections.abc import Sequence
from functools import cached_property

from gm_assistant.engine.base import Noun, Text
from gm_assistant.engine.dice import DiceStream
from gm_assistant.errors import GmError
from gm_assistant.narrate.report import Line, Passage
from gm_assistant.saves.story import Note
from gm_assistant.story.memory import Memory
from gm_assistant.story.oracle.answers import verdicts_on
from gm_assistant.story.oracle.questions import gist, is_closed, says, split_odds
from gm_assistant.story.oracle.tables import Draws
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.reply import Reply
from gm_assistant.text.folding import fold, printable
from gm_assistant.text.grammar import Spoken, capitalised
from gm_assistant.text.messages import message
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.understand.phrases.dice_expression import throw
from gm_assistant.understand.phrases.phrasebook import phrase_in

# Each draw reads its own stretch of the game's stream, far beyond where fights read.
_BEYOND, _STRETCH = 1 << 60, 1 << 32
_COMPARED = 5
_SENTENCE = re.compile(r"[^.!?]+[.!?]*")


def _claim(sentence: str) -> frozenset[str]:
    return frozenset(gist(sentence).split()) - {"ne", "n", "pas", "plus", "not", "t", "isn", "doesn", "aren"}


def divination(line: str, clerk: Clerk) -> Reply | None:
    """The reply to « oracle : ... » or « lance 2d6 »; None for any other line."""
    phrase = phrase_in("story/oracle_lines.yaml", line)
    if phrase is None or (phrase.name == "dice" and not clerk.moment.step.story):
        return None
    clerk.line, oracle = line, Divination(clerk)
    if phrase.name == "dice":
        return oracle.roll(**phrase.parts)
    if phrase.name == "how":
        return Reply(status="answered", narration=oracle.say("how"))
    if phrase.name == "question":
        return oracle.ask(**phrase.parts)
    return oracle.inspire(phrase.name)


class Divination:
    def __init__(self, clerk: Clerk) -> None:
        self.clerk, self.moment, self.lang = clerk, clerk.moment, clerk.moment.lang
        story = self.moment.step.story
        self.story = story.model_copy(update={"draws": story.draws + 1}, deep=True) if story else None
        world = self.moment.world
        # A written adventure has a plot of its own, which no twist may add to.
        self.scripted = bool(world and world.adventure.scenes)

    @cached_property
    def memory(self) -> Memory:
        return Memory(self.clerk.journal.notebook, self.lang)

    @cached_property
    def draws(self) -> Draws:
        number = self.story.draws if self.story else self.clerk.head
        dice = DiceStream(self.moment.step.checkpoint.seed, _BEYOND + number * _STRETCH)
        return Draws(self.moment.ruleset, dice, self.memory.lately)

    def ask(self, question: str, odds: str | None = None) -> Reply:
        """A yes or a no, which is then a fact. What is already established is not rolled."""
        try:
            question, chance = split_odds(question, odds)
            if not is_closed(question.rstrip("?") + "?"):
                return self.inspire("prompt", self.say("not_closed"))
            if (
                known := self._established(question)
                or self._asked_before(question)
                or self._written(question)
            ):
                return Reply(status="answered", narration=known)
            verdicts = verdicts_on(question, chance, self.draws, twists=not self.scripted)
        except GmError as error:
            return self._refusal(error)
        verdict, asked = verdicts[self.lang], capitalised(question)
        asked += "" if asked.endswith("?") else self.say("question_mark")
        facts = {lang: " ".join(filter(None, (asked, one.text, one.twist))) for lang, one in verdicts.items()}
        lines = [
            Line(kind="oracle", text=verdict.text, roll=verdict.account, success=verdict.answer == "yes")
        ]
        lines += [Line(kind="twist", text=self.say("twist", text=verdict.twist))] if verdict.twist else []
        place = self.story.scene if self.story else None
        reply = self.write(lines, [Note(id=self._id(question), kind="fact", name=Noun(**facts), place=place)])
        reply.oracle, reply.notice = verdict, self.say("only_details") if self.scripted else None
        return reply

    def inspire(self, kind: str, notice: str | None = None) -> Reply:
        """Something for the player to make sense of. It establishes nothing."""
        drawn: Text = getattr(self.draws, kind)()
        reply = self.write([Line(kind="twist", text=self.say(kind, text=drawn[self.lang]))])
        reply.notice = self.say("only_details") if self.scripted else notice
        return reply

    def roll(self, expression: str, reason: str = "") -> Reply:
        try:
            thrown = throw(expression, self.draws.dice)
        except GmError as error:
            return self._refusal(error)
        faces = ", ".join(map(str, thrown.dice))
        text = self.say("thrown_for" if reason else "thrown", reason=capitalised(reason), total=thrown.total)
        return self.write([Line(kind="dice", text=text, roll=f"{thrown.expression} [{faces}]")])

    def write(self, lines: Sequence[Line], notes: Sequence[Note] = ()) -> Reply:
        text = " ".join(f"{line.text} ({line.roll})" if line.roll else line.text for line in lines)
        return self.clerk.annotate(text, notes, self.story, [Passage(lines=list(lines), authored=True)])

    def say(self, key: str, /, **values: object) -> str:
        return printable(message(f"oracle.{key}", self.lang, **values))

    def _refusal(self, error: GmError) -> Reply:
        return Reply(status="refused", narration=printable(error.explain(self.lang)))

    def _id(self, question: str) -> str:
        where = self.story.scene if self.story and says("local", question) else ""
        return f"oracle {where} {gist(question)}"

    def _asked_before(self, question: str) -> str | None:
        note = self.memory.note(self._id(question))
        if note is None:
            return None
        again = self.say("to_ask_again", number=self.memory.number_of(note)) if self.story else ""
        return f"{self.say('already', text=note.name[self.lang])} {again}".strip()

    def _written(self, question: str) -> str | None:
        """A sentence of the player's own, in the very words of the question, give or take a negation."""
        asked = _claim(question)
        for note in self.memory.bearing_on(question, _COMPARED, ("prose", "fact")):
            elsewhere = self.story and note.place != self.story.scene and says("local", question)
            for sentence in () if elsewhere else _SENTENCE.findall(note.name[self.lang]):
                if "?" not in sentence and _claim(sentence) == asked:
                    return self.say("already", text=sentence.strip())
        return None

    def _established(self, question: str) -> str | None:
        """Who lives and who is dead is never left to a die, and the dead do nothing."""
        known = self.memory.named_in(question, "person").values()
        people = {one.id: (one.name, one.status == "dead") for one in known}
        people |= {one.id: (one.name, one.out == "dead") for one in self.moment.fight.known() if one.name.fr}
        mentions = Lexicon({key: name for key, (name, _) in people.items()}).find(fold(question))
        named = [people[one.ids[0]] for one in mentions if len(one.ids) == 1 and one.fit != Fit.TYPO]
        about_life = says("alive", question) or (says("dead", question) and not says("bygone", question))
        for name, dead in named:
            if dead and (about_life or not says("bygone", question)):
                return self.say("is_dead", name=Spoken(name, self.lang))
        if about_life and len(named) == 1:
            return self.say("is_alive", name=Spoken(named[0][0], self.lang))
        return None
