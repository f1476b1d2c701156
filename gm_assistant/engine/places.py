"""Turns "behind the crates" or "away from the mutant" into squares."""

from collections.abc import Callable
from typing import Any

from gm_assistant.engine.events import Refusal
from gm_assistant.engine.grid import Square, Squares, distance, parse_square, square_label
from gm_assistant.engine.intents import Intent, Place
from gm_assistant.engine.state import AnyFight, AnyFighter

Path = tuple[Square, ...]

COMPASS: dict[str, Square] = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


def onto(square: Square) -> Place:
    return Place(of=square_label(square))


def destination_of(move: Intent) -> Place:
    """Where a move leads: its target stands in for what its place leaves unsaid."""
    if move.place is None:
        return Place(of=move.target)
    if move.place.of is None and move.place.relation in ("near", "behind", "away"):
        return Place(relation=move.place.relation, of=move.target)
    return move.place


def squares_of(fight: AnyFight, reference: str | None) -> tuple[Square, ...]:
    """The squares of a fighter, a thing or a square label."""
    if (fighter := fight.find(reference)) and not fighter.hidden:
        return (fighter.at,)
    if (thing := fight.grid.thing(reference or "")) and thing.at:
        return thing.at
    if square := parse_square(reference or ""):
        return (square,)
    raise Refusal("place_missing", "places")


def route(
    fight: AnyFight,
    mover: AnyFighter,
    place: Place,
    steps: int,
    rule: str,
    may_end_on: Callable[[Square], bool] | None = None,
) -> Path:
    """The path of at most `steps` that best serves `place`.

    A named square must be reached. Anything else is approached as far as the steps allow.
    """
    occupied = fight.occupied() - {mover.at}
    paths = fight.grid.terrain.paths(mover.at, steps, occupied)
    ends = [square for square in paths if square == mover.at or may_end_on is None or may_end_on(square)]
    if square := _named_square(fight, place):
        if square == mover.at:
            raise Refusal("already_there", rule, mover)
        # Distance first: a far square must not give away who hides on it.
        if distance(mover.at, square) <= steps and not fight.is_free(square):
            raise Refusal("square_blocked", "places", mover, square=square_label(square))
        if square not in ends:
            raise Refusal("square_too_far", rule, mover, square=square_label(square), steps=steps)
        return paths[square]
    shortfall = _shortfall(fight, mover, place, occupied, frozenset(ends))
    best = min(ends, key=shortfall)
    if best == mover.at:
        raise Refusal("already_there" if shortfall(best) == 0 else "no_way", rule, mover)
    return paths[best]


def free_squares_near(fight: AnyFight, place: Place) -> list[Square]:
    """Where a game master can set somebody down, the nearest to `place` first."""
    occupied = fight.occupied()
    floor = fight.grid.terrain.floor
    nearest = fight.grid.terrain.spread(squares_of(fight, place.of))
    return [square for square in nearest if square in floor and square not in occupied]


def _named_square(fight: AnyFight, place: Place) -> Square | None:
    if place.relation != "near" or not place.of or fight.find(place.of) or fight.grid.thing(place.of):
        return None
    return parse_square(place.of)


def _shortfall(
    fight: AnyFight, mover: AnyFighter, place: Place, occupied: Squares, ends: Squares
) -> Callable[[Square], Any]:
    """How far each of `ends` is from satisfying `place`: lower is better, and 0 is there."""
    if place.relation in COMPASS:
        dx, dy = COMPASS[place.relation]
        x, y = mover.at
        return lambda at: (-(at[0] * dx + at[1] * dy), abs((at[0] - x) * dy) + abs((at[1] - y) * dx))
    if place.relation == "away":
        threats = squares_of(fight, place.of) if place.of else [foe.at for foe in fight.foes_of(mover)]
        return lambda at: sorted((-distance(at, threat) for threat in threats), reverse=True)
    goals = tuple(_goals(fight, mover, place, occupied))
    if not goals:
        raise Refusal("no_cover" if place.relation == "cover" else "no_way", "places", mover)
    terrain = fight.grid.terrain
    steps = terrain.spread(goals, occupied, ends)
    if ends.isdisjoint(steps):
        # Fighters bar the way for now: close in as if they did not.
        steps = terrain.spread(goals, until=ends)
    beyond = len(terrain.floor)
    return lambda at: steps.get(at, beyond)


def _goals(fight: AnyFight, mover: AnyFighter, place: Place, occupied: Squares) -> list[Square]:
    grid = fight.grid
    foes = fight.foes_of(mover)
    if place.of is None and place.relation == "cover":
        around = list(grid.sheltered)
    else:
        anchors = squares_of(fight, place.of or (foes[0].id if foes else None))
        on_it = [at for at in anchors if at in grid.terrain.floor and at not in occupied]
        around = on_it or [square for anchor in anchors for square in grid.terrain.neighbours(anchor)]
    free = [square for square in around if square not in occupied] or around
    if place.relation == "near" or not free:
        return free
    shooters = [foe.at for foe in foes if distance(foe.at, mover.at) > 1] or [foe.at for foe in foes]
    other = fight.find(place.of)
    if other is None:
        merit = {at: sum(grid.cover(at, shooter) is not None for shooter in shooters) for at in free}
    else:
        # Behind an ally is away from the foes; behind a foe is its far side.
        viewpoint = shooters[0] if other.side == mover.side and shooters else mover.at
        merit = {at: distance(at, viewpoint) for at in free}
    best = max(merit.values())
    if place.relation == "cover" and place.of is None and best:
        # Any real cover will do: the nearest beats a perfect spot across the room.
        return [square for square in free if merit[square]]
    return [square for square in free if merit[square] == best]
