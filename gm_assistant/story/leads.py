"""What the player has yet to find: hidden deeds, and the way to a place that they have seen."""

from collections.abc import Iterator

from gm_assistant.content.adventures.format import Person
from gm_assistant.story.edit import WorldEdit
from gm_assistant.story.wishes import hinted, is_listed
from gm_assistant.story.world import Opening, World


def unfound(world: World, *verbs: str) -> Iterator[Opening]:
    """The hidden deeds that could be done now: with these verbs, if any is given."""
    hidden = (one for one in world.openings() if not is_listed(world, one.deed))
    return (one for one in hidden if not verbs or one.verb in verbs)


def give_lead(edit: WorldEdit, on: str | None = None) -> bool:
    """Add a hidden deed to the suggestions, one that concerns `on` first. False if there is none."""
    lead = min(unfound(edit.world), key=lambda one: on not in one.on, default=None)
    if lead:
        edit.story.marks.append(hinted(lead.deed.id))
        edit.note("lead", label=lead.deed.label[edit.lang])
    return lead is not None


def route_to(world: World, person: Person) -> list[str]:
    """The shortest route to a scene where they are."""
    if person.id in (*world.story.dead, *world.story.gone) or not world.holds(person.when):
        return []
    homes = (one.id for one in world.adventure.scenes if person.id in one.people and not one.ending)
    return min(filter(None, (route(world, home) for home in homes)), key=len, default=[])


def route(world: World, goal: str | None) -> list[str]:
    """The fewest scenes to pass through, by open exits. Only the last may be one not yet visited."""
    paths: dict[str | None, list[str]] = {world.story.scene: []}
    queue = [world.story.scene]
    for place in queue:
        for way in world.exits_of(place):
            seen, ends = way.to in world.story.marks, world.adventure.parts[way.to].ending
            if way.to not in paths and world.holds(way.when) and not (paths[place] and ends):
                paths[way.to] = [*paths[place], way.to]
                queue += [way.to] * seen
    return paths.get(goal, [])
