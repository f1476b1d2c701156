"""What the story does with a wish: it happens, it needs a ruling, or there is only something to say."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, cast

from gm_assistant.content.adventures.format import Deed, Exit, Outcome, Person, Stage
from gm_assistant.engine.careers import FEATS, Feat, Rest
from gm_assistant.engine.checkpoint import Checkpoint
from gm_assistant.saves.story import CheckProposal
from gm_assistant.story.checks import SOCIAL, attempt_mark
from gm_assistant.story.edit import WorldEdit
from gm_assistant.story.fights import against
from gm_assistant.story.leads import give_lead, route, route_to, unfound
from gm_assistant.story.outcomes import OutcomeRunner
from gm_assistant.story.wishes import (
    UNNAMED,
    Wish,
    examined,
    greeted,
    is_listed,
    noun_of,
    suggestions,
    wish_for,
)
from gm_assistant.story.world import World
from gm_assistant.text.grammar import Spoken, listed

# Any rest reloads.
_RESTS: dict[str, Rest] = {"rest": "breather", "reload": "breather", "care": "care", "sleep": "night"}


@dataclass(frozen=True, slots=True)
class Remark:
    """Nothing changes."""

    text: str
    refused: bool = False


# None: it has happened, and the edit holds what came of it.
Response = CheckProposal | Remark | None
# What a player cannot unsee, even after an undo. A death counts as an ending.
Spoiler = Literal["secret", "fight", "ending"]


def spoilers_of(wish: Wish, world: World) -> set[Spoiler]:
    """Found by playing the wish on a copy. A test brings none, as its ruling can be declined."""
    checkpoint, before = Checkpoint(fight=world.party.snapshot(), seed=0), world.story
    edit = WorldEdit(replace(world, notes=None), checkpoint, "en")
    Responder(edit, "").to(wish)
    found: dict[Spoiler, bool] = {
        "secret": any(note.kind == "secret" for note in edit.notes),
        "fight": edit.story.encounter is not None,
        "ending": (edit.story.over, edit.story.dead) != (before.over, before.dead),
    }
    return {kind for kind, happens in found.items() if happens}


class Responder:
    def __init__(self, edit: WorldEdit, said: str) -> None:
        self.edit, self.said, self.story = edit, said, edit.story
        self.world, self.runner, self.lang = edit.world, OutcomeRunner(edit), edit.lang

    def to(self, wish: Wish) -> Response:
        if self.story.over:
            return self._refuse("over")
        aimed = self.edit.adventure.parts.get(wish.on or "")
        if isinstance(aimed, Person) and not wish.deed and aimed not in self.world.people():
            return self._absent(aimed, wish)
        if noun_of(self.world, wish.on) and not isinstance(aimed, Stage):
            self.story.focus = wish.on
        if wish.deed:
            return self._deed(self.edit.adventure.parts[wish.deed], wish)
        if wish.verb in _RESTS:
            return self._recover(_RESTS[wish.verb])
        if wish.verb in ("idle", "refrain"):
            return Remark(self._say(wish.verb))
        if wish.verb in ("dictate", "impossible"):
            return self._refuse("dictated" if wish.verb == "dictate" else "impossible", wish.on)
        by_verb: dict[str, Callable[[Wish], Response]] = {
            "look": self._look,
            "talk": self._talk,
            "order": self._order,
            "go": self._go,
            "attack": self._attack,
            "take": self._take,
            "give": self._give,
            "use": self._use,
            "drink": self._drink,
            "wait": self._wait,
            "hint": self._hint,
            "give_up": self._give_up,
        }
        return by_verb.get(wish.verb, self._feat)(wish)

    def goes_on_after(self, response: Response) -> bool:
        """Whether a further wish of the same line can follow. If so, the story is made ready for it."""
        if isinstance(response, CheckProposal) or (response and response.refused):
            return False
        if self.story.encounter or self.story.over:
            return False
        if response:
            self.edit.tell(response.text)
        self.runner.meet()
        return True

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
        if new := bool(self.world.holding(person.greeting)) and self.runner.mark(greeted(person.id)):
            self.runner.apply(person.greeting)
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
            return CheckProposal(said=self.said, hero=self.world.acting, feat=feat, deed=deed.id, on=wish.on)
        self.runner.accomplish(deed, success=True)
        return None

    def _spent(self, deed: Deed) -> Remark:
        if deed.id not in self.story.marks:
            return self._refuse("already_failed" if deed.id in self.story.failed else "not_now")
        parts, told = (
            self.edit.adventure.parts,
            (one for outcome in deed.success for one in outcome.reveal),
        )
        learnt = [parts[one].text[self.lang] for one in dict.fromkeys(told) if one in self.story.marks]
        return Remark(" ".join([self._say("already_done"), *learnt]))

    def _feat(self, wish: Wish) -> Response:
        world, feat, on = self.world, cast(Feat, wish.verb), None if wish.on == UNNAMED else wish.on
        if world.scene is None:
            return CheckProposal(said=self.said, hero=self.world.acting, feat=feat, on=on)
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
        proposal = CheckProposal(said=self.said, hero=self.world.acting, feat=feat, on=on)
        return (
            self._refuse("already_tried")
            if attempt_mark(self.story, proposal) in self.story.tried
            else proposal
        )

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
            if world.holding(thing.about) and self.runner.mark(examined(world, thing.id)):
                if self.runner.apply(thing.about) and sought:
                    self.edit.tell(self._say("worth_a_search"))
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
        greets = self._greet(person)
        if greets and (wish.about is None or self.story.encounter or person not in self.world.people()):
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

    def _order(self, wish: Wish) -> Response:
        if (person := self._person(wish)) is None:
            return self._whom(wish)
        return Remark(
            self._say("obeys" if self.world.travels_along(person.id) else "takes_no_orders", person.id)
        )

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
            if way is None or not self.runner.apply(way.then):
                break
            self.runner.enter(self.edit.adventure.parts[place], passing=place != path[-1])
            if self.story.scene != place or self.story.encounter:
                break
            self.runner.meet()
        return None

    def _attack(self, wish: Wish) -> Response:
        if wish.on in {one.id for one in self.world.things()}:
            return self._refuse("no_foe", wish.on)
        person = self._person(wish)
        if person is None:
            return self._whom(wish)
        if self.edit.party.find(person.id):
            return self._refuse("companion", person.id)
        parts = self.edit.adventure.parts
        planned = None if person.fight in self.story.marks else parts.get(person.fight or "")
        self.runner.start(planned or against(person))
        return None

    def _carries(self, item_id: str | None) -> bool:
        return item_id in (one.id for one in (*self.world.items(), *self.world.hero.gear))

    def _take(self, wish: Wish) -> Response:
        if self._carries(wish.on):
            return Remark(self._say("in_hand", wish.on))
        if wish.on in {one.id for one in self.world.people()}:
            return Remark(
                self._say("companion" if self.world.travels_along(wish.on or "") else "stays_put", wish.on)
            )
        return Remark(self._say("left_there"))

    def _give(self, wish: Wish) -> Response:
        if (person := self._person(wish)) is None:
            return self._whom(wish)
        if not self._carries(wish.about):
            return self._refuse("nothing_to_give", person.id)
        return self._share(wish.about, person.id)

    def _share(self, item_id: str | None, person_id: str) -> Response:
        """A companion takes supplies, and uses at once a remedy that they need."""
        edit, hero = self.edit, self.world.hero
        companion, item = edit.party.find(person_id), hero.item(item_id or "")
        if companion is None or item is None or not edit.career.is_supply(item):
            return Remark(self._say("not_wanted", person_id))
        hero.lose(item)
        companion.gain(item)
        edit.tell(self._say("handed_over", person_id, thing=Spoken(item.name, self.lang)))
        if item in edit.career.remedies(companion):
            edit.run(edit.career.take_remedy(edit.party, companion, item))
        return None

    def _use(self, wish: Wish) -> Response:
        if wish.on in (one.id for one in self.edit.career.remedies(self.world.hero)):
            return self._drink(wish)
        if way := next((way for way in self.world.exits() if way.to in (wish.on, wish.about)), None):
            return Remark(self._say("way_open", way.to) if self.world.holds(way.when) else self._bar(way))
        if self._carries(wish.on):
            return Remark(self._say("no_use", wish.on))
        return Remark(self._say("no_effect"))

    def _drink(self, wish: Wish) -> Response:
        edit, hero = self.edit, self.world.hero
        if remedy := next((one for one in edit.career.remedies(hero) if wish.on in (one.id, None)), None):
            edit.run(edit.career.take_remedy(edit.party, hero, remedy))
            return None
        if self._carries(wish.on):
            return self._refuse("no_need" if hero.health == hero.max_health else "no_use", wish.on)
        return self._refuse("no_remedy") if wish.on is None else self._use(wish)

    def _recover(self, kind: Rest) -> Response:
        scene, pressure = self.world.scene, self.edit.adventure.pressure
        if kind == "night" and scene and scene.restless:
            return Remark(scene.restless[self.lang], refused=True)
        self.edit.tell(self.edit.say(f"rest_{kind}"))
        self.runner.rest(kind, asked=kind == "care")
        self.runner.apply([Outcome(tick=[pressure] * 2 if pressure and kind == "night" else [])])
        return None

    def _wait(self, wish: Wish) -> Response:
        self.edit.tell(self._say("time_passes"))
        self.runner.let_time_pass()
        return None

    def _hint(self, wish: Wish) -> Response:
        """What is suggested comes first. Past that, a lead costs time."""
        if any(
            one.wish.deed or one.wish.verb in ("talk", "look") for one in suggestions(self.world, self.lang)
        ):
            return Remark(self._say("hint_here"))
        if not give_lead(self.edit):
            return Remark(self._say("hint_elsewhere"))
        self.runner.let_time_pass()
        return None

    def _give_up(self, wish: Wish) -> Response:
        self.edit.tell(self._say("gives_up"))
        self.runner.give_up()
        return None

    def _say(self, key: str, on: str | None = None, **values: object) -> str:
        """A message may hold several sentences, one a line. The player's words choose among them."""
        noun = noun_of(self.world, on)
        texts = self.edit.say(key, name=Spoken(noun, self.lang) if noun else "", **values).splitlines()
        return texts[(len(self.said) + len(self.story.marks)) % len(texts)]

    def _refuse(self, key: str, on: str | None = None, **values: object) -> Remark:
        return Remark(self._say(key, on, **values), refused=True)

    def _person(self, wish: Wish) -> Person | None:
        """The one named, or else the only one here."""
        here = [one for one in self.world.people() if wish.on in (one.id, None)]
        return here[0] if len(here) == 1 else None

    def _whom(self, wish: Wish) -> Remark:
        names = [one.name[self.lang] for one in self.world.people()]
        key = "nobody" if not names else "no_such_person" if wish.on else "whom"
        return self._refuse(key, names=listed(names, self.lang))

    def _bar(self, way: Exit) -> str:
        return " ".join(way.barred[self.lang].split()) if way.barred else ""
