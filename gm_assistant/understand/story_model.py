"""A model's reading of a line between fights: it picks among all that could be meant here."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from pydantic import BaseModel

from gm_assistant.director.voices import answer_of
from gm_assistant.engine.careers import FEATS, Feat
from gm_assistant.game import commands as c
from gm_assistant.game.offers import offer_to_undo, unclear
from gm_assistant.models.chat import ChatModel
from gm_assistant.models.prompts import FRAME_TOKENS, MOST_TOKENS, estimate_tokens, fitting, load_prompt
from gm_assistant.rulebooks.words import clipped
from gm_assistant.story.wishes import UNNAMED, Wish, candidates, is_listed, is_stranger, noun_of
from gm_assistant.story.world import World
from gm_assistant.understand.line import PlayerLine
from gm_assistant.understand.story.readings import StoryReading
from gm_assistant.understand.story_deeds import choice_among, deeds_in_order

TASK = "story_line"
_REPLY_TOKENS, _SCHEMA_TOKENS = 200, 150
_LONGEST_TEXT, _LONGEST_PERSON, _MOST_PEOPLE = 600, 160, 6
# Each further deed of a line costs a call.
_MOST_DEEDS = 3
_QUESTIONS: dict[c.Topic, str] = {
    "place": "where they are, or what they see",
    "company": "who is here",
    "ways": "where they can go",
    "goal": "what they are meant to do",
    "time": "how much time is left",
    "belongings": "their own health or gear",
    "recap": "for a recap",
    "help": "how to use this program",
}


class StoryChoice(BaseModel):
    move: int | None
    feat: Feat | None
    sure: bool
    rest: str | None


class _Move(NamedTuple):
    """`None` stands for a correction of the line before."""

    description: str
    meaning: Wish | c.Command | None


class ModelStoryReader:
    """Its methods raise `ModelFailure`."""

    def __init__(self, line: PlayerLine, model: ChatModel) -> None:
        self.line, self.model, self.calls = line, model, 0

    def read(self) -> c.Command:
        line, world = self.line, self.line.game.world_of(self.line.seat.fighter)
        move, choice = self._choose(world, line.text, [*self._deeds(world), *self._talk(world)])
        if move is None:
            return c.Write(text=line.said) if world.is_open else unclear(line.game)
        if move.meaning is None:
            line.step_back()
            return self.read()
        if not isinstance(move.meaning, Wish):
            line.notices += [line.game.say("story.rest_of_line")] * bool(choice.rest)
            return (
                self._completed(move.meaning, world) if choice.sure else self._confirmed(move.meaning, world)
            )
        if not choice.rest and choice.sure and (voiced := self.voiced(move.meaning, world)):
            return voiced
        already_read = [self._reading(world, move, choice)]

        def next_deed(world: World, rest: str) -> tuple[StoryReading, str]:
            if already_read:
                return already_read.pop()
            if self.calls >= _MOST_DEEDS:
                return StoryReading(), ""
            return self._reading(world, *self._choose(world, rest, list(self._deeds(world))))

        return deeds_in_order(line, line.text, next_deed, bool)

    def offer(self) -> c.Offer | None:
        """Its pick among the deeds, however sure it is."""
        world = self.line.game.world_of(self.line.seat.fighter)
        move, choice = self._choose(world, self.line.text, list(self._deeds(world)))
        wishes = self._reading(world, move, choice.model_copy(update={"sure": False}))[0].wishes
        return next(iter(choice_among(self.line, world, wishes, "which_deed").offers), None)

    def _choose(self, world: World, text: str, moves: list[_Move]) -> tuple[_Move | None, StoryChoice]:
        prompt, lang, place = load_prompt(TASK), self.line.game.lang, world.place()
        focus, pending = noun_of(world, world.story.focus), self.line.pending
        context = [
            f"Scene: {place.name[lang]}. {clipped(place.text[lang], _LONGEST_TEXT) if place.text else ''}"
            if place
            else "",
            *(
                f"Here: {clipped(world.memory.told(one), _LONGEST_PERSON)}"
                for one in world.company()[:_MOST_PEOPLE]
            ),
            f"Last spoken of: {focus[lang]}" if focus else "",
            f"The table has just asked: {clipped(pending.text, _LONGEST_TEXT)}" if pending.asks else "",
        ]
        fixed = {"feats": "|".join(FEATS), "context": "\n".join(filter(None, context))}
        listed = [f"{number}. {one.description}" for number, one in enumerate(moves, 1)]
        spent = sum(map(estimate_tokens, prompt.fill(moves="", line="", **fixed)))
        shown = fitting(listed, MOST_TOKENS - FRAME_TOKENS - _SCHEMA_TOKENS - _REPLY_TOKENS - spent)
        line = json.dumps(text, ensure_ascii=False)
        messages = prompt.fill(moves="\n".join(listed[index] for index in shown), line=line, **fixed)
        self.calls += 1
        choice = self.model.structured(TASK, *messages, StoryChoice, tokens=_REPLY_TOKENS)
        if choice.move is not None and choice.move - 1 not in shown:
            raise self.model.set_aside(TASK, choice.model_dump_json(), "misfit", "no such move")
        return None if choice.move is None else moves[choice.move - 1], choice

    def _reading(self, world: World, move: _Move | None, choice: StoryChoice) -> tuple[StoryReading, str]:
        wish = move.meaning if move else None
        if not isinstance(wish, Wish):
            return StoryReading(), ""
        if choice.feat and wish.deed and wish.verb in FEATS:
            wish = wish.model_copy(update={"verb": choice.feat})
        if wish.verb == "talk" and not wish.deed:
            wish = wish.model_copy(update={"about": UNNAMED})
        # To offer a hidden deed is to give it away.
        hidden = wish.deed and not is_listed(world, world.adventure.parts[wish.deed])
        return StoryReading([] if hidden and not choice.sure else [wish], sure=choice.sure), choice.rest or ""

    def _deeds(self, world: World) -> Iterator[_Move]:
        lang, has_engine = self.line.game.lang, self.line.game.has_engine
        if not world.is_open:
            whose = {one.deed.id: f", to {one.person.name[lang]}" for one in world.openings() if one.person}
            for one in candidates(world, lang):
                yield _Move(f"{one.label} [{one.wish.verb}{whose.get(one.id, '')}]", one.wish)
            yield _Move("Ask for a hint", Wish(verb="hint"))
            return
        for note in world.company():
            name = note.name[lang]
            yield _Move(f"Speak to {name}", c.Speak(person=note.id, words=""))
            if has_engine:
                yield _Move(f"Attack {name}", c.StartFight(foes=[c.FoeGroup(name=name)], heroes_first=True))
        yield from (
            _Move(f"Go to {one.name[lang]}", c.EnterPlace(name=one.name[lang]))
            for one in world.destinations()
        )
        if has_engine:
            yield from (_Move(f"Try something uncertain [{one}]", c.ProposeCheck(feat=one)) for one in FEATS)
            for verb in ("rest", "care", "sleep", "drink", "reload"):
                yield _Move(f"[{verb}]", Wish(verb=verb))

    def _talk(self, world: World) -> Iterator[_Move]:
        """What is said to the game master, and not in the story."""
        line, check, text = self.line, self.line.pending.check, self.line.text
        if check:
            same = c.ReviseCheck(efforts=check.efforts, edits=check.edits, pledged=check.pledged)
            for effort, way in (("care", "taking their time"), ("daring", "taking a risk")):
                bolder = same.model_copy(update={"efforts": tuple(dict.fromkeys((*check.efforts, effort)))})
                yield _Move(f"Change the proposed check by {way}", bolder)
            yield _Move("Plead or argue over the proposed check, changing nothing in the deed", same)
        if line.pending.asks:
            yield from (
                _Move("Say yes to what the table has asked", c.Accept()),
                _Move("Say no to it", c.Decline()),
            )
        elif line.game.step.line and not line.replaces:
            last = json.dumps(clipped(line.game.step.line, _LONGEST_TEXT // 4), ensure_ascii=False)
            yield _Move(f"Take back their last line, {last}", c.Undo())
            if line.game.previous().at_peace:
                yield _Move(
                    "Say that it was misread, and what they meant (no rest: you are then asked what)", None
                )
        yield from (_Move(f"Ask the GM {what}", c.Show(topic=topic)) for topic, what in _QUESTIONS.items())
        yield _Move("Ask the GM who somebody met earlier was", c.Recall(about=text, somebody=True))
        yield _Move("Ask the GM about something else seen or learnt earlier", c.Recall(about=text))
        yield _Move("Ask the GM about the rules of the game", c.AskRules(question=text))
        yield _Move(
            "Ask the GM a yes/no question on a detail that nothing has settled", c.AskOracle(question=text)
        )
        if tracked := world.tracked_in(text):
            yield _Move(
                "Ask the GM about a sheet, health or a condition",
                c.AskTracker(who=[one.name for one in tracked]),
            )
        if not world.is_open:
            yield _Move(
                "Give up the whole adventure",
                choice_among(line, world, [Wish(verb="give_up")], "sure_to_give_up"),
            )

    def _confirmed(self, command: c.Command, world: World) -> c.Command:
        """What cannot be taken back, or costs dice, is not done on a guess."""
        game = self.line.game
        if isinstance(command, c.Undo):
            return offer_to_undo(game)
        if isinstance(command, c.StartFight):
            label = game.say("story.to_attack", name=command.foes[0].name)
            return c.Clarify(
                text=game.say("story.is_it_this"), offers=[c.Offer(label=label, command=command)]
            )
        return unclear(game) if isinstance(command, c.Accept) else self._completed(command, world)

    def _completed(self, command: c.Command, world: World) -> c.Command:
        if isinstance(command, c.Speak):
            return self.spoken(command.person, world) or c.Write(text=self.line.said)
        return command

    def voiced(self, wish: Wish, world: World) -> c.Speak | None:
        """Only where the adventure has nothing written: its greeting and its topics are told as they are."""
        person = next((one for one in world.people() if one.id == wish.on), None)
        if wish.verb != "talk" or wish.deed or person is None or is_stranger(world, person):
            return None
        return self.spoken(person.id, world)

    def spoken(self, person_id: str, world: World) -> c.Speak | None:
        line, note, written = self.line, world.memory.note(person_id), world.adventure.parts.get(person_id)
        topics = [one.deed for one in world.openings() if one.person and one.person is written]
        labels = [deed.label[line.game.lang] for deed in topics if is_listed(world, deed)]
        manner, progress = written.manner if written else None, line.readers.progress
        words = (
            answer_of(self.model, note, manner, labels, line.said, world.memory, progress) if note else None
        )
        return c.Speak(person=person_id, words=words) if words else None
