"""What is wrong with an adventure, found before play: each fault with its place in the file."""

from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from gm_assistant.content.adventures.encounters import HERO, entry_of, fight_of
from gm_assistant.content.adventures.format import (
    Adventure,
    Clock,
    Deed,
    Encounter,
    Exit,
    Feature,
    Outcome,
    Part,
    Person,
    Secret,
    Stage,
    StoryItem,
    Thread,
    terms_of,
)
from gm_assistant.content.archetypes import ready_made
from gm_assistant.content.characters import Character, character_from
from gm_assistant.content.faults import FieldFault, Location, fields_at, unknown
from gm_assistant.content.sheets import check_fighter_entry, check_name


def reachable(adventure: Adventure) -> tuple[set[str], dict[str, set[str]]]:
    """The ids that can come to hold, and for each scene reached, those that it can lead to."""
    gained = {adventure.scenes[0].id, *adventure.armoury.gear}
    ways: dict[str, set[str]] = {}
    scenes, count = {scene.id: scene for scene in adventure.scenes}, 0
    while count < len(gained):
        count, queue = len(gained), [scene_id for scene_id in scenes if scene_id in gained]
        # Ways are followed as they are found, so the order of the file costs no further pass.
        for scene_id in queue:
            ways[scene_id] = _Visit(adventure, gained).of(scenes[scene_id])
            queue += sorted(ways[scene_id].difference(queue))
    return gained, ways


class _Visit:
    def __init__(self, adventure: Adventure, gained: set[str]) -> None:
        self.adventure, self.gained = adventure, gained
        self.leads_to: set[str] = set()
        self.followed: set[str] = set()

    def of(self, scene: Stage) -> set[str]:
        adventure = self.adventure
        self._apply([*scene.enter, *scene.text])
        if scene.ending:
            return set()
        self._apply(outcome for thing in scene.things if self._may(thing.when) for outcome in thing.about)
        self._try(scene.deeds)
        for person in adventure.people:
            if (person.id in scene.people and self._may(person.when)) or f"with {person.id}" in self.gained:
                self.gained.add(person.id)
                self._apply([*person.greeting, *person.death, Outcome(fight=person.fight)])
                self._try(person.topics)
        for way in scene.exits:
            if self._may(way.when):
                self._apply([*way.then, Outcome(go=way.to)])
        self._apply([Outcome(tick=[adventure.pressure] if adventure.pressure else [])])
        return self.leads_to

    def _may(self, when: Iterable[str]) -> bool:
        return all(
            any(term.negated or term.id in self.gained for term in terms_of(condition)) for condition in when
        )

    def _try(self, deeds: Iterable[Deed]) -> None:
        for deed in deeds:
            if self._may(deed.when):
                self.gained.add(deed.id)
                self._apply([*deed.success, *deed.failure])

    def _apply(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            if self._may(outcome.when):
                self.gained.update(outcome.mark, outcome.reveal, outcome.give, outcome.open, outcome.join)
                self.gained.update(f"with {person}" for person in outcome.join)
                if outcome.go:
                    self.gained.add(outcome.go)
                    self.leads_to.add(outcome.go)
                self._apply(self._set_off(outcome))

    def _set_off(self, outcome: Outcome) -> Iterator[Outcome]:
        """What the clocks that it advances and the fight that it starts can bring, each once a visit."""
        for part_id in (*outcome.tick, outcome.fight):
            if part_id and part_id not in self.followed:
                self.followed.add(part_id)
                self.gained.add(part_id)
                for field in ("full", "intro", "victory", "defeat", "flight", "surrender"):
                    yield from getattr(self.adventure.parts[part_id], field, ())


# By the model that holds them: each field of ids, and the kind of part that they must be.
_REFERENCES: dict[type, dict[str, type]] = {
    Adventure: {"pressure": Clock},
    Stage: {"people": Person},
    Exit: {"to": Stage},
    Person: {"fight": Encounter},
    Encounter: {"spared": Person},
    Outcome: {
        "reveal": Secret,
        **dict.fromkeys(("open", "close"), Thread),
        **dict.fromkeys(("join", "leave", "kill"), Person),
        "tick": Clock,
        "go": Stage,
        "fight": Encounter,
    },
}
_QUALIFIED = {"dead": Person, "gone": Person, "with": Person, "failed": Deed}


def character_of(adventure: Adventure) -> Character:
    """Who plays it when the player brings no character."""
    if adventure.hero:
        return character_from(adventure.hero, adventure.system)
    return ready_made(adventure.ruleset)[0]


def check(adventure: Adventure) -> None:
    """Raises `FieldFault`."""
    if not adventure.scenes:
        raise FieldFault(["scenes"], "too_short", bound=1)
    if adventure.ruleset.system.career is None:
        raise FieldFault(["system"], "no_careers", value=adventure.system)
    nodes = list(_walk(adventure, ()))
    _check_ids(nodes)
    marks = {mark for _, node in nodes if isinstance(node, Outcome) for mark in node.mark}
    for location, node in nodes:
        with fields_at(*location):
            _check_references(adventure, node)
            _check_conditions(adventure, node, marks)
            _check_part(adventure, node, marks)
    _check_fighters(adventure)
    _check_ways(adventure)


def _walk(node: object, location: Location) -> Iterator[tuple[Location, BaseModel]]:
    if isinstance(node, BaseModel):
        yield location, node
        for name in type(node).model_fields:
            yield from _walk(getattr(node, name), (*location, name))
    elif isinstance(node, list):
        for index, entry in enumerate(node):
            yield from _walk(entry, (*location, index))


def _check_ids(nodes: Iterable[tuple[Location, BaseModel]]) -> None:
    seen = {HERO}
    for location, node in nodes:
        if isinstance(node, Stage | Person | Secret | StoryItem | Thread | Encounter | Deed):
            if node.id in seen:
                raise FieldFault([*location, "id"], "duplicate", value=node.id)
            seen.add(node.id)


def _of_kind(adventure: Adventure, kind: type) -> list[str]:
    return [part_id for part_id, part in adventure.parts.items() if type(part) is kind]


def _among(field: str, ids: Iterable[str], known: Iterable[str]) -> None:
    names = list(known)
    if strange := next((one for one in ids if one not in names), None):
        raise unknown([field], strange, names)


def _check_references(adventure: Adventure, node: BaseModel) -> None:
    for field, kind in _REFERENCES.get(type(node), {}).items():
        ids = getattr(node, field) or []
        _among(field, [ids] if isinstance(ids, str) else ids, _of_kind(adventure, kind))


def _check_conditions(adventure: Adventure, node: BaseModel, marks: set[str]) -> None:
    for term in (term for condition in getattr(node, "when", ()) for term in terms_of(condition)):
        if term.qualifier:
            _among("when", [term.id], _of_kind(adventure, _QUALIFIED[term.qualifier]))
        else:
            _among("when", [term.id], [*adventure.parts, *marks, *adventure.armoury.gear])


def _check_part(adventure: Adventure, node: BaseModel, marks: set[str]) -> None:
    if isinstance(node, Outcome):
        for field in ("give", "take"):
            _among(field, getattr(node, field), [*_of_kind(adventure, StoryItem), *adventure.armoury.gear])
        _among("unmark", node.unmark, marks)
        if taken := next((mark for mark in node.mark if mark in adventure.parts), None):
            raise FieldFault(["mark"], "duplicate", value=taken)
    if isinstance(node, Deed):
        things = (thing.id for scene in adventure.scenes for thing in scene.things)
        _among("on", node.on, [*adventure.parts, *things, *adventure.armoury.gear])
        if not node.success:
            raise FieldFault(["success"], "missing")
        if bool(node.test) != bool(node.failure):
            raise FieldFault(["failure" if node.test else "test"], "test_needs_failure")
    if isinstance(node, Part):
        check_name(node.name)
    if isinstance(node, Person):
        with fields_at("fighter"):
            check_fighter_entry(node.fighter, adventure.ruleset.system)
    if isinstance(node, Encounter):
        for index, entry in enumerate(node.fighters):
            with fields_at("fighters", index):
                check_fighter_entry(entry, adventure.ruleset.system)
        for field in ("victory", "defeat"):
            if not getattr(node, field):
                raise FieldFault([field], "missing")
    if isinstance(node, Stage) and not node.text:
        raise FieldFault(["text"], "missing")
    if isinstance(node, Feature) and node.id in adventure.parts:
        raise FieldFault(["id"], "duplicate", value=node.id)


def _check_fighters(adventure: Adventure) -> None:
    armoury = adventure.armoury
    armoury.check(adventure.gear, adventure.profiles)
    with fields_at("rules"):
        adventure.ruleset.system.rules_model.model_validate(adventure.rules)
    with fields_at("hero"):
        hero = character_of(adventure).fighter()
    for index, person in enumerate(adventure.people):
        with fields_at("people", index, "fighter"):
            armoury.fighter(entry_of(person))
    for index, encounter in enumerate(adventure.encounters):
        with fields_at("encounters", index):
            fight_of(adventure, encounter, [hero])


def _check_ways(adventure: Adventure) -> None:
    reached, ways_out = reachable(adventure)
    for index, scene in enumerate(adventure.scenes):
        if scene.id not in reached:
            raise FieldFault(["scenes", index], "unreachable", value=scene.id)
    ending = {scene.id for scene in adventure.scenes if scene.ending}
    if not ending:
        raise FieldFault(["scenes"], "no_ending")
    while more := {scene for scene, ways in ways_out.items() if ways & ending} - ending:
        ending |= more
    for index, scene in enumerate(adventure.scenes):
        if scene.id not in ending:
            raise FieldFault(["scenes", index], "dead_end", value=scene.id)
