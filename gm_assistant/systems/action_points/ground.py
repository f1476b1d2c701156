"""Gear on the ground. Each piece is also a thing on the map, so that one can run to it by name."""

from gm_assistant.engine.grid import Square, Thing
from gm_assistant.engine.state import unused_id
from gm_assistant.systems.action_points.state import Battle, Gear

# Leaves room for a prefix and a number within the length of an id.
_STEM = 32


def drop(fight: Battle, item: Gear, square: Square) -> None:
    taken = {named.id for named in (*fight.fighters, *fight.grid.things)}
    thing = Thing(
        id=unused_id(f"dropped_{(item.kind or item.id)[:_STEM]}", taken), name=item.name, at=(square,)
    )
    fight.ground[thing.id] = item
    fight.grid = fight.grid.with_thing(thing)


def lift(fight: Battle, thing_id: str) -> Gear:
    fight.grid = fight.grid.without_thing(thing_id)
    return fight.ground.pop(thing_id)


def lying(fight: Battle) -> list[tuple[str, Gear, Square]]:
    """Each piece on the ground: its thing's id, itself and its square."""
    if not fight.ground:
        return []
    things = fight.grid.things
    return [(thing.id, fight.ground[thing.id], thing.at[0]) for thing in things if thing.id in fight.ground]


def slide(fight: Battle, start: Square, step: Square, squares: int, *, past_fighters: bool) -> Square:
    """Where something driven straight from `start` stops: short of walls and obstacles."""
    at = start
    for _ in range(squares):
        ahead = (at[0] + step[0], at[1] + step[1])
        if ahead not in fight.grid.terrain.neighbours(at) or not (past_fighters or fight.is_free(ahead)):
            break
        at = ahead
    return at
