"""Responds to a wish: here the adventure's deeds, and whatever is aimed at its people and places."""

from typing import cast

from gm_assistant.content.adventures.format import Deed, Person, Stage
from gm_assistant.content.adventures.outcomes import Outcome
from gm_assistant.engine.careers import FEATS, Feat
from gm_assistant.saves.story import Trial
from gm_assistant.story.fights import against
from gm_assistant.story.leads import route, route_to, unfound
from gm_assistant.story.responses.base import Remark, Response
from gm_assistant.story.responses.belongings import Belongings
from gm_assistant.story.responses.pauses import Pauses
from gm_assistant.story.trials import SOCIAL, attempt_mark
from gm_assistant.story.wishes import (
    UNNAMED,
    Wish,
    examined,
    greeted,
    is_listed,
    noun_of,
    wish_for,
)
from gm_assistant.text.grammar import Spoken


class Responder(Belongings, Pauses):
    """A wish that is no deed of the adventure goes to the method that bears its verb."""

    def to(self, wish: Wish) -> Response:
        if self.story.over:
            return self._refuse("over")
        aimed = self.sitting.adventure.parts.get(wish.on or "")
        if isinstance(aimed, Person) and not wish.deed and aimed not in self.world.people():
            return self._absent(aimed, wish)
        if noun_of(self.world, wish.on) and not isinstance(aimed, Stage):
            self.story.focus = wish.on
        if wish.deed:
            return self._deed(self.sitting.adventure.parts[wish.deed], wish)
        response: Response = self._feat(wish) if wish.verb in FEATS else getattr(self, f"_{wish.verb}")(wish)
        return response

    def _absent(self, person: Person, wish: Wish) -> Response:
        if wish.verb == "go" and (path := route_to(self.world, person)):
            return self._travel(path)
        if person.id not in self.story.marks:
            return self._whom(wish)
        if person.id not in self.story.dead:
            return self._refuse("not_here", person.id)
        lies_here = self.world.scene and person.id in self.world.scene.people
        if lies_here and wish.verb in ("look", "search", "take"):
            return Remark(self._say("body", person.id))
        return self._refuse("is_dead", person.id)

    def _greet(self, person: Person) -> bool:
        """Whether there was a greeting still to hear."""
        if new := bool(self.world.holding(person.greeting)) and self.teller.mark(greeted(person.id)):
            self.teller.apply(person.greeting)
        return new

    def _deed(self, deed: Deed, wish: Wish) -> Response:
        opening = next((one for one in self.world.openings() if one.deed is deed), None)
        if opening is None:
            return self._spent(deed)
        greets = opening.person and opening.verb in ("talk", *SOCIAL, "give") and self._greet(opening.person)
        if greets and (self.story.encounter or opening not in self.world.openings()):
            return None
        if deed.test:
            feat = wish.verb if wish.verb in FEATS else deed.test.feat
            return Trial(said=self.said, feat=feat, deed=deed.id, on=wish.on)
        self.teller.accomplish(deed, success=True)
        return None

    def _spent(self, deed: Deed) -> Remark:
        if deed.id not in self.story.marks:
            return self._refuse("already_failed" if deed.id in self.story.failed else "not_now")
        parts, told = (
            self.sitting.adventure.parts,
            (one for outcome in deed.success for one in outcome.reveal),
        )
        learnt = [parts[one].text[self.lang] for one in dict.fromkeys(told) if one in self.story.marks]
        return Remark(" ".join([self._say("already_done"), *learnt]))

    def _feat(self, wish: Wish) -> Response:
        world, feat, on = self.world, cast(Feat, wish.verb), None if wish.on == UNNAMED else wish.on
        if world.scene is None:
            return Trial(said=self.said, feat=feat, on=on)
        if feat in SOCIAL:
            if (person := self._person(wish)) is None:
                return self._whom(wish)
            on = person.id
        elif ways := [way for way in world.exits() if way.to == on]:
            if any(world.holds(way.when) for way in ways):
                return self._go(wish) if feat in ("sneak", "climb") else Remark(self._say("way_open", on))
            return Remark(f"{self._bar(ways[0])} {self._say('not_that_way')}", refused=True)
        elif feat == "sneak" and on is None and self._is_past_the_watch():
            return Remark(self._say("nobody_watches"))
        elif feat == "search":
            thing = next((one for one in world.things() if one.id == on), None)
            if thing and world.holding(thing.about) and examined(world, thing.id) not in self.story.marks:
                return self._look(wish)
            if hidden := next(unfound(world, "search"), None):
                return self._deed(hidden.deed, wish_for(hidden))
        trial = Trial(said=self.said, feat=feat, on=on)
        return self._refuse("already_tried") if attempt_mark(self.story, trial) in self.story.tried else trial

    def _is_past_the_watch(self) -> bool:
        """The scene had something to sneak past, and it is dealt with."""
        deeds = self.world.scene.deeds if self.world.scene else []
        stealthy = [deed for deed in deeds if deed.test and deed.test.feat == "sneak"]
        still_open = any(one.deed in stealthy for one in self.world.openings())
        return bool(stealthy) and not still_open and not self.world.people()

    def _look(self, wish: Wish) -> Response:
        world, on = self.world, wish.on
        sought = [one for one in unfound(world, "search", "look") if on in one.on or not (on or one.person)]
        if thing := next((one for one in world.things() if one.id == on), None):
            if world.holding(thing.about) and self.teller.mark(examined(world, thing.id)):
                if self.teller.apply(thing.about) and sought:
                    self.sitting.tell(self._say("worth_a_search"))
                return None
            if sought:
                return self._deed(sought[0].deed, wish_for(sought[0]))
            outcomes = thing.about
        elif on and on in (one.id for one in (*world.people(), *world.items())):
            outcomes = [Outcome(text=world.adventure.parts[on].about)]
        elif way := next((way for way in world.exits() if way.to == on), None):
            return Remark(self._say("way_open", on) if world.holds(way.when) else self._bar(way))
        else:
            outcomes = world.scene.text if world.scene and on in (None, self.story.scene) else []
        text = world.description(outcomes, self.lang) or self._say("nothing_special")
        return Remark(f"{text}\n{self._say('worth_a_search')}" if sought else text)

    def _talk(self, wish: Wish) -> Response:
        person = self._person(wish)
        if person is None:
            return self._whom(wish)
        self.story.focus = person.id
        if self._greet(person):
            return None
        topics = [one.deed for one in self.world.openings() if one.person is person]
        if wish.about is None and any(is_listed(self.world, one) for one in topics):
            return Remark(self._say("listens", person.id))
        # Their own few sentences would soon repeat, so the narrator takes a turn among them.
        if (turn := len(self.said) % (len(person.shrugs) + 1)) < len(person.shrugs):
            return Remark(" ".join(person.shrugs[turn][self.lang].split()))
        subject = noun_of(self.world, wish.about)
        if subject is None:
            return Remark(self._say("shrug" if wish.about else "said_all", person.id))
        return Remark(self._say("shrug_at", person.id, subject=Spoken(subject, self.lang)))

    def _go(self, wish: Wish) -> Response:
        world, on = self.world, wish.on
        if on in {one.id for one in world.things()} and on not in {way.to for way in world.exits()}:
            return self._look(wish)
        if on in {one.id for one in world.people()}:
            return self._talk(wish)
        if on is not None and on == self.story.scene:
            return Remark(self._say("already_there"))
        if path := route(world, on):
            return self._travel(path)
        if barred := next((way for way in world.exits() if way.to == on), None):
            return Remark(self._bar(barred), refused=True)
        return self._refuse("no_way" if on else "no_way_out")

    def _travel(self, path: list[str]) -> Response:
        """Whatever happens on the way stops the journey there."""
        for place in path:
            ways = (way for way in self.world.exits() if way.to == place and self.world.holds(way.when))
            way = next(ways, None)
            if way is None or not self.teller.apply(way.then):
                break
            self.teller.enter(self.sitting.adventure.parts[place], passing=place != path[-1])
            if self.story.scene != place or self.story.encounter:
                break
            self.teller.meet()
        return None

    def _attack(self, wish: Wish) -> Response:
        if wish.on in {one.id for one in self.world.things()}:
            return self._refuse("no_foe", wish.on)
        person = self._person(wish)
        if person is None:
            return self._whom(wish)
        if self.sitting.party.find(person.id):
            return self._refuse("companion", person.id)
        parts = self.sitting.adventure.parts
        planned = None if person.fight in self.story.marks else parts.get(person.fight or "")
        self.teller.start(planned or against(person))
        return None

    def _idle(self, wish: Wish) -> Response:
        return Remark(self._say("idle"))

    def _refrain(self, wish: Wish) -> Response:
        return Remark(self._say("refrain"))

    def _dictate(self, wish: Wish) -> Response:
        return self._refuse("dictated", wish.on)

    def _impossible(self, wish: Wish) -> Response:
        return self._refuse("impossible")
