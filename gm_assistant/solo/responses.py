"""What the story does with a wish: it happens, it needs a ruling, or there is only something to say."""

from dataclasses import dataclass
from typing import cast

from gm_assistant.content.adventures.format import Deed, Person
from gm_assistant.content.adventures.outcomes import Outcome
from gm_assistant.engine.careers import FEATS, Feat, Rest
from gm_assistant.language.grammar import Spoken, listed
from gm_assistant.saves.story import Trial
from gm_assistant.solo.fights import against
from gm_assistant.solo.outcomes import Teller
from gm_assistant.solo.sitting import Sitting
from gm_assistant.solo.wishes import Wish, examined, greeted


@dataclass(frozen=True, slots=True)
class Remark:
    """Nothing changes."""

    text: str
    refused: bool = False


# None: it has happened, and the sitting holds what came of it.
Response = Trial | Remark | None


class Responder:
    def __init__(self, sitting: Sitting, said: str) -> None:
        self.sitting, self.said, self.story = sitting, said, sitting.story
        self.world, self.teller = sitting.world, Teller(sitting)

    def to(self, wish: Wish) -> Response:
        sitting = self.sitting
        if self.story.over:
            return Remark(sitting.say("over"), refused=True)
        aimed = sitting.adventure.parts.get(wish.on or "")
        if isinstance(aimed, Person) and not wish.deed and aimed not in self.world.people():
            key = "is_dead" if aimed.id in self.story.dead else "not_here"
            return Remark(sitting.say(key, name=Spoken(aimed.name, sitting.lang)), refused=True)
        self.story.focus = wish.on or self.story.focus
        if wish.deed:
            return self._deed(sitting.adventure.parts[wish.deed], wish)
        if wish.verb in FEATS:
            return self._improvised(wish)
        response: Response = getattr(self, f"_{wish.verb}", self._nothing)(wish)
        return response

    def rest(self, kind: Rest) -> Response:
        scene, pressure = self.world.scene, self.sitting.adventure.pressure
        if kind == "night" and scene and scene.restless:
            return Remark(scene.restless[self.sitting.lang], refused=True)
        self.sitting.tell(self.sitting.say(f"rest_{kind}"))
        self.teller.apply([Outcome(rest=kind, tick=[pressure] * 2 if pressure and kind == "night" else [])])
        return None

    def _deed(self, deed: Deed, wish: Wish) -> Response:
        if deed not in (one.deed for one in self.world.openings()):
            return Remark(self.sitting.say("not_now"), refused=True)
        if deed.test:
            feat = wish.verb if wish.verb in FEATS else deed.test.feat
            return Trial(said=self.said, feat=feat, deed=deed.id, on=wish.on)
        self.teller.accomplish(deed, success=True)
        return None

    def _improvised(self, wish: Wish) -> Response:
        if self.world.scene and f"{wish.verb} {wish.on}" in self.story.tried:
            return Remark(self.sitting.say("already_tried"), refused=True)
        return Trial(said=self.said, feat=cast(Feat, wish.verb), on=wish.on)

    def _person(self, wish: Wish) -> Person | None:
        """The one named, or else the only one here."""
        here = [one for one in self.world.people() if wish.on in (one.id, None)]
        return here[0] if len(here) == 1 else None

    def _whom(self) -> Remark:
        sitting, names = self.sitting, [one.name[self.sitting.lang] for one in self.world.people()]
        return Remark(
            sitting.say("whom" if names else "nobody", names=listed(names, sitting.lang)), refused=True
        )

    def _look(self, wish: Wish) -> Response:
        world, lang = self.world, self.sitting.lang
        if thing := next((one for one in world.things() if one.id == wish.on), None):
            if self.teller.mark(examined(world, thing.id)) and world.holding(thing.about):
                self.teller.apply(thing.about)
                return None
            outcomes = thing.about
        elif wish.on and wish.on in (one.id for one in (*world.people(), *world.items())):
            outcomes = [Outcome(text=world.adventure.parts[wish.on].about)]
        else:
            outcomes = world.scene.text if world.scene else []
        return Remark(world.description(outcomes, lang) or self.sitting.say("nothing_special"))

    def _talk(self, wish: Wish) -> Response:
        person, sitting = self._person(wish), self.sitting
        if person is None:
            return self._whom()
        self.story.focus = person.id
        if self.world.holding(person.greeting) and self.teller.mark(greeted(person.id)):
            self.teller.apply(person.greeting)
            return None
        shrugs = [text[sitting.lang] for text in person.shrugs]
        shrugs = shrugs or [sitting.say("shrug", name=Spoken(person.name, sitting.lang))]
        return Remark(shrugs[len(self.said) % len(shrugs)])

    def _go(self, wish: Wish) -> Response:
        sitting, exits = self.sitting, self.world.exits()
        ways = [way for way in exits if wish.on in (way.to, None)]
        open_ways = [way for way in ways if self.world.holds(way.when)]
        if open_ways and (wish.on or len(open_ways) == 1):
            if self.teller.apply(open_ways[0].then):
                self.teller.enter(sitting.adventure.parts[open_ways[0].to])
            return None
        if wish.on and ways and ways[0].barred:
            return Remark(ways[0].barred[sitting.lang], refused=True)
        return Remark(sitting.say("where_to"), refused=True)

    def _attack(self, wish: Wish) -> Response:
        person = self._person(wish)
        if person is None:
            return self._whom()
        if self.sitting.party.find(person.id):
            return Remark(
                self.sitting.say("companion", name=Spoken(person.name, self.sitting.lang)), refused=True
            )
        planned = (
            None if person.fight in self.story.marks else self.sitting.adventure.parts.get(person.fight or "")
        )
        self.teller.start(planned or against(person))
        return None

    def _rest(self, wish: Wish) -> Response:
        return self.rest("breather")

    def _wait(self, wish: Wish) -> Response:
        pressure = self.sitting.adventure.pressure
        self.sitting.tell(self.sitting.say("time_passes"))
        self.teller.apply([Outcome(tick=[pressure] if pressure else [])])
        return None

    def _nothing(self, wish: Wish) -> Response:
        return Remark(self.sitting.say("no_effect"))
