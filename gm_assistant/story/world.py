"""A story as it stands, for looking: what holds, who and what is here, and what can be done."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from gm_assistant.content.adventures.format import Adventure, Deed, Exit, Feature, Person, Stage, Token, Verb
from gm_assistant.content.adventures.outcomes import Outcome, Term, terms_of
from gm_assistant.engine.base import Lang
from gm_assistant.engine.state import AnyFight, AnyFighter
from gm_assistant.saves.story import Story


@dataclass(frozen=True, slots=True)
class Opening:
    """A deed that can be done now."""

    deed: Deed
    # For a topic, whose it is.
    person: Person | None = None

    @property
    def verb(self) -> Verb:
        deed = self.deed
        return deed.verb or (deed.test.feat if deed.test else "talk" if self.person else "use")

    @property
    def on(self) -> list[str]:
        return [*([self.person.id] if self.person else []), *self.deed.on]


@dataclass(frozen=True)
class World:
    adventure: Adventure
    story: Story
    # The hero, then the companions.
    party: AnyFight

    @property
    def hero(self) -> AnyFighter:
        hero: AnyFighter = self.party.fighters[0]
        return hero

    @property
    def scene(self) -> Stage | None:
        """None in open play."""
        scene = self.adventure.parts.get(self.story.scene or "")
        return scene if isinstance(scene, Stage) else None

    def holds(self, when: Iterable[str]) -> bool:
        return all(any(self._is(term) != term.negated for term in terms_of(one)) for one in when)

    def _is(self, term: Term) -> bool:
        if term.qualifier == "with":
            return self.travels_along(term.id)
        if term.qualifier:
            return term.id in getattr(self.story, term.qualifier)
        if term.id in self.adventure.parts or term.id in self.story.marks:
            return term.id in self.story.marks
        return any(item.kind == term.id for item in self.hero.gear)

    def travels_along(self, person_id: str) -> bool:
        return (
            person_id in self.story.companions if self.story.encounter else bool(self.party.find(person_id))
        )

    def holding(self, outcomes: Iterable[Outcome]) -> list[Outcome]:
        return [outcome for outcome in outcomes if self.holds(outcome.when)]

    def description(self, outcomes: Iterable[Outcome], lang: Lang) -> str:
        """Their text alone."""
        return "\n".join(" ".join(one.text[lang].split()) for one in self.holding(outcomes) if one.text)

    def people(self) -> list[Person]:
        """Those alive and here, companions included."""
        here, absent = self.scene.people if self.scene else [], {*self.story.dead, *self.story.gone}
        return [
            person
            for person in self.adventure.people
            if self.travels_along(person.id)
            or (person.id in here and person.id not in absent and self.holds(person.when))
        ]

    def things(self) -> list[Feature]:
        return [thing for thing in self.scene.things if self.holds(thing.when)] if self.scene else []

    def items(self) -> list[Token]:
        return [item for item in self.adventure.items if item.id in self.story.marks]

    def exits(self) -> list[Exit]:
        """Those that the player knows of, barred or not."""
        exits = self.scene.exits if self.scene and not self.story.over else []
        return [way for way in exits if way.barred or self.holds(way.when)]

    def exits_of(self, scene_id: str | None) -> list[Exit]:
        return replace(self, story=self.story.model_copy(update={"scene": scene_id})).exits()

    def known_places(self) -> set[str]:
        """Those visited, and those that their exits lead to."""
        visited = {scene.id for scene in self.adventure.scenes if scene.id in self.story.marks}
        return visited | {way.to for place in (*visited, self.story.scene) for way in self.exits_of(place)}

    def openings(self) -> list[Opening]:
        return [one for one in self._deeds() if self._is_open(one.deed)]

    def spent(self) -> list[Opening]:
        """The deeds here that have been done or failed, and cannot be tried again."""
        tried = {*self.story.marks, *self.story.failed}
        return [one for one in self._deeds() if one.deed.id in tried and not self._is_open(one.deed)]

    def _deeds(self) -> list[Opening]:
        if self.scene is None or self.story.over:
            return []
        topics = (Opening(deed, person) for person in self.people() for deed in person.topics)
        return [*topics, *map(Opening, self.scene.deeds)]

    def _is_open(self, deed: Deed) -> bool:
        done = deed.id in self.story.marks or deed.id in self.story.failed
        # Nobody deals with the dead, unless the deed is meant for them.
        meant = {term.id for one in deed.when for term in terms_of(one) if term.qualifier == "dead"}
        bereft = set(deed.on) & set(self.story.dead) - meant and deed.verb != "talk"
        return (deed.again or not done) and not bereft and self.holds(deed.when)
