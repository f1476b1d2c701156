"""Carries out an adventure's outcomes, and writes down what the player learns from them."""

from collections.abc import Iterable

from gm_assistant.content.adventures.encounters import entry_of
from gm_assistant.content.adventures.format import Clock, Deed, Encounter, Outcome, Person, Stage, StoryItem
from gm_assistant.engine.base import Noun, Text
from gm_assistant.engine.careers import Rest
from gm_assistant.errors import GmError
from gm_assistant.narrate.report import Line
from gm_assistant.saves.plot import Threat
from gm_assistant.saves.story import Note, NoteKind
from gm_assistant.story.edit import WorldEdit
from gm_assistant.text.grammar import Spoken

# Scenes or fights that send the hero on to each other unasked are a fault of the adventure.
MOST_PASSAGES = 200
_MOST_DUE = 3


class OutcomeRunner:
    def __init__(self, edit: WorldEdit) -> None:
        self.edit, self.story, self.parts = edit, edit.story, edit.adventure.parts

    def apply(self, outcomes: Iterable[Outcome]) -> bool:
        """Whether the story stays where it is. Once it goes elsewhere or to a fight, the rest is skipped."""
        for outcome in self.edit.world.holding(outcomes):
            self.edit.outcomes_applied += 1
            if self.edit.outcomes_applied > MOST_PASSAGES:
                raise GmError("story.endless", scene=self.story.scene)
            if not self._one(outcome):
                return False
        return True

    def enter(self, scene: Stage, *, passing: bool = False) -> None:
        """In `passing`, a known scene is not described again, unless something happens there."""
        edit, story, first = self.edit, self.story, scene.id not in self.story.marks
        story.previous, story.scene, story.focus = story.scene, scene.id, None
        story.present = edit.world.invented_at(scene.id)
        if passing and not first and self._is_quiet(scene):
            edit.tell(edit.say("passing", name=Spoken(scene.name, edit.lang)))
            return
        edit.report(Line(kind="scene", text=f"{Spoken(scene.name, edit.lang):label}"))
        if first:
            texts = (outcome.text for outcome in edit.world.holding(scene.text))
            self._remember("place", scene.id, scene.name, next(filter(None, texts), None))
        stays = self.apply(scene.text)
        self.mark(scene.id)
        if stays and (not first or self.apply(scene.enter)) and scene.ending:
            self.end()

    def _is_quiet(self, scene: Stage) -> bool:
        world = self.edit.world
        return all(one.id in self.story.marks for one in world.people()) and all(
            one == Outcome(text=one.text, when=one.when) for one in world.holding(scene.text)
        )

    def accomplish(self, deed: Deed, *, success: bool) -> None:
        """Its outcomes are chosen before it counts as done, so `not <deed>` means the first time."""
        outcomes = self.edit.world.holding(deed.success if success else deed.failure)
        record = self.story.marks if success else self.story.failed
        record += [deed.id] * (deed.id not in record)
        self.apply(outcome.model_copy(update={"when": []}) for outcome in outcomes)

    def spend_time(self, clocks: Iterable[str]) -> None:
        """Advance these clocks, wherever the story has gone; if a fight is on, once it is over."""
        for clock in clocks:
            if self.story.encounter:
                self.story.owed.append(clock)
            elif not self.story.over:
                self.tick(self.edit.world.clocks()[clock])

    def let_time_pass(self) -> None:
        """Advance the clock that presses on the whole story, if it has one."""
        if pressure := self.edit.world.pressure():
            self.spend_time([pressure.id])

    def meet(self) -> None:
        """Note those who are here for the first time."""
        for person in self.edit.world.people():
            if self.mark(person.id):
                self._remember("person", person.id, person.name, person.about)

    def mark(self, mark: str) -> bool:
        """Whether it is new."""
        if new := mark not in self.story.marks:
            self.story.marks.append(mark)
        return new

    def kill(self, person: Person) -> bool:
        if person.id in self.story.dead:
            return True
        self.story.dead.append(person.id)
        self._dismiss(person.id)
        self._remember("person", person.id, person.name, person.about).status = "dead"
        self.edit.note("died", name=Spoken(person.name, self.edit.lang))
        return self.apply(person.death)

    def rest(self, kind: Rest, *, asked: bool = False) -> None:
        """That there is nothing to tend is news only to a player who has `asked` for care."""
        edit, unsaid = self.edit, None if asked else "nothing_to_tend"
        for member in edit.party.fighters:
            edit.run(edit.career.rest(edit.party, member, kind), unsaid=unsaid)

    def tick(self, clock: Clock) -> bool:
        filled = self.story.clocks.get(clock.id, 0) + 1
        if filled > clock.size or (isinstance(clock, Threat) and clock.foiled):
            return True
        self.story.clocks[clock.id] = filled
        if not clock.hidden:
            self.edit.note("ticks", name=clock.name[self.edit.lang], filled=filled, size=clock.size)
        if isinstance(clock, Threat):
            stage = "has come about" if filled == clock.size else f"is at {filled}/{clock.size}: show a step"
            # Only its latest step is shown.
            self.edit.plot.forget_due(clock)
            self.edit.plot.due = [
                *self.edit.plot.due,
                f"The threat {clock.id} {stage}, with no further tick.",
            ][-_MOST_DUE:]
            return True
        return not (filled == clock.size and self.mark(clock.id)) or self.apply(clock.full)

    def start(self, encounter: Encounter) -> None:
        if self.apply(encounter.intro):
            heroes = self.edit.world.heroes
            self.story.companions = [one.id for one in self.edit.party.fighters if one not in heroes]
            self.story.encounter = encounter

    def give_up(self) -> None:
        self.story.over = True
        self.edit.report(Line(kind="ending", text=self.edit.say("the_end")))

    def end(self) -> None:
        self.give_up()
        if career := self.edit.system.career:
            for hero in self.edit.world.heroes:
                self.edit.run(career.end_adventure(self.edit.party, hero))

    def _one(self, outcome: Outcome) -> bool:
        edit, story, parts = self.edit, self.story, self.parts
        if outcome.text:
            edit.tell(outcome.text)
        for mark in outcome.mark:
            self.mark(mark)
        story.marks[:] = [mark for mark in story.marks if mark not in outcome.unmark]
        changes = (
            (outcome.reveal, self._reveal),
            (outcome.give, self._give),
            (outcome.take, self._take),
            (outcome.open, self._open),
            (outcome.close, self._close),
            (outcome.join, self._join),
            (outcome.leave, self._leave),
        )
        for part_ids, change in changes:
            for part_id in part_ids:
                change(part_id)
        if not all(self.kill(parts[person]) for person in outcome.kill):
            return False
        if outcome.hurt:
            edit.run(edit.career.hurt(edit.party, edit.world.hero, outcome.hurt))
        if outcome.rest:
            self.rest(outcome.rest)
        if not all(self.tick(parts[clock]) for clock in outcome.tick):
            return False
        if outcome.go:
            self.enter(parts[outcome.go])
        if outcome.fight and not (story.encounter or story.over):
            self.start(parts[outcome.fight])
        return not (outcome.go or outcome.fight)

    def _reveal(self, secret_id: str) -> None:
        if self.mark(secret_id):
            text = self.parts[secret_id].text
            self._remember("secret", secret_id, text)
            self.edit.note("learnt", text=text[self.edit.lang])

    def _give(self, item_id: str) -> None:
        edit, item = self.edit, self.parts.get(item_id)
        if not isinstance(item, StoryItem):
            item = edit.adventure.armoury.item(item_id)
            edit.world.hero.gain(item)
        elif self.mark(item_id):
            self._remember("item", item_id, item.name, item.about)
        else:
            return
        edit.note("gained", name=Spoken(item.name, edit.lang))

    def _take(self, item_id: str) -> None:
        edit, world = self.edit, self.edit.world
        carried = [
            (hero, one) for hero in (world.hero, *world.heroes) for one in hero.gear if one.kind == item_id
        ]
        if item_id in self.story.marks:
            item = self.parts[item_id]
            self.story.marks.remove(item_id)
            self._remember("item", item_id, item.name, item.about).status = "gone"
        elif carried:
            hero, item = carried[0]
            edit.system.take_item(edit.party, hero, item)
        else:
            return
        edit.note("lost", name=Spoken(item.name, edit.lang))

    def _open(self, thread_id: str) -> None:
        if self.mark(thread_id):
            self._remember("thread", thread_id, self.parts[thread_id].name)
            self.edit.note("thread_opens", name=self.parts[thread_id].name[self.edit.lang])

    def _close(self, thread_id: str) -> None:
        if thread_id in self.story.marks:
            self.story.marks.remove(thread_id)
            self._remember("thread", thread_id, self.parts[thread_id].name).status = "gone"
            self.edit.note("thread_closes", name=self.parts[thread_id].name[self.edit.lang])

    def _join(self, person_id: str) -> None:
        edit, person = self.edit, self.parts[person_id]
        if person_id not in self.story.dead and not edit.party.find(person_id):
            edit.party.fighters.append(edit.adventure.armoury.fighter(entry_of(person) | {"side": "party"}))
            edit.note("joins", name=Spoken(person.name, edit.lang))

    def _leave(self, person_id: str) -> None:
        if person_id not in self.story.gone:
            self.story.gone.append(person_id)
        self._dismiss(person_id)

    def _dismiss(self, person_id: str) -> None:
        party = self.edit.party
        party.fighters = [member for member in party.fighters if member.id != person_id]

    def _remember(self, kind: NoteKind, note_id: str, name: Text, text: Text | None = None) -> Note:
        note = Note(id=note_id, kind=kind, name=Noun(**dict(name)), text=text, place=self.story.scene)
        return self.edit.keep(note)
