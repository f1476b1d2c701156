"""Which scenes play could reach at best: whatever can be gained is kept, and whatever can be avoided is."""

from collections.abc import Iterable, Iterator

from gm_assistant.content.adventures.format import Adventure, Deed, Stage
from gm_assistant.content.adventures.outcomes import Outcome, terms_of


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
