"""Where a stunt happens on the map: the steps that it needs first, its range, the squares it changes."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm_assistant.engine.events import Refusal
from gm_assistant.engine.grid import Square, Thing, alignment, distance, heading
from gm_assistant.engine.intents import Place
from gm_assistant.engine.places import COMPASS, Path, squares_of
from gm_assistant.engine.state import AnyFight, AnyFighter, Item
from gm_assistant.engine.stunts.drafts import AT_A_FOE, SPOKEN
from gm_assistant.engine.stunts.props import properties
from gm_assistant.engine.stunts.shaping import Shape

RULE = "stunt_reach"
PUSH_SQUARES = 2
# How many times `stunt_far` a stunt can carry at all.
_UTMOST = 2
# Threats only need to be seen, however they are made.
_SHOWS = (("frighten",), ("frighten", "area"), ("area", "frighten"))


@dataclass(frozen=True, slots=True)
class Placement:
    # The steps that bring the actor within reach.
    dash: Path = ()
    # They are more than one move, so the stunt is done at a run.
    hurried: bool = False
    # Steps of difficulty for how far the effect must carry.
    far: int = 0
    # Where an unusual move lands, and the middle of a hazard.
    landing: Square | None = None
    spot: Square | None = None


def stage(
    fight: AnyFight, actor: AnyFighter, shape: Shape, place: Place | None, stride: int, sprint: int
) -> Placement:
    if not fight.grid.rows or shape.effects == ("colour",):
        return Placement()
    spot = _spot(fight, actor, shape, place) if "hazard" in shape.effects else None
    if shape.approach in SPOKEN or shape.effects in _SHOWS:
        return Placement()
    if "move" in shape.effects:
        return _leap(fight, actor, shape, place, stride, sprint, spot)
    aim = shape.foe.at if shape.foe and set(shape.effects) & set(AT_A_FOE) else spot
    source = shape.prop.at if isinstance(shape.prop, Thing) and not _is_backdrop(shape) else ()
    near, far = fight.rules.stunt_near, fight.rules.stunt_far
    if source:
        carried = _gap(aim, source) if aim else 0
        if carried > (most := _UTMOST * far):
            raise Refusal("prop_too_far", RULE, actor, shape.foe, shape.prop, squares=carried, most=most)
        # A thing is handled, unless it is itself what is shot or thrown at.
        at_range = shape.approach == "shoot" or (
            shape.approach == "throw" and "destroy_cover" in shape.effects
        )
        dash = _dash(fight, actor, source, _range(fight, shape) if at_range else 1, sprint)
        return Placement(dash, len(dash) > stride, (carried > near) + (carried > far), spot=spot)
    if aim is None:
        return Placement()
    _check_near(actor, shape, (aim, actor.at) if shape.approach == "agility" else (aim,), near)
    dash = _dash(fight, actor, [aim], _range(fight, shape), sprint)
    carried = distance(dash[-1] if dash else actor.at, aim)
    steps = (carried > far) + (carried > near and shape.approach != "shoot")
    return Placement(dash, len(dash) > stride, steps, spot=spot)


def _leap(
    fight: AnyFight,
    actor: AnyFighter,
    shape: Shape,
    place: Place | None,
    stride: int,
    sprint: int,
    spot: Square | None,
) -> Placement:
    """A leap that must come by a far thing, or land on a far foe, is taken at a run."""
    near, hurried = fight.rules.stunt_near, False
    try:
        landing = _landing(fight, actor, shape, place, stride)
        _check_near(actor, shape, (actor.at, landing), near)
    except Refusal:
        landing, hurried = _landing(fight, actor, shape, place, sprint), True
        _check_near(actor, shape, (actor.at, landing), near)
    return Placement((), hurried, 0, landing, actor.at if spot and distance(spot, landing) > near else spot)


def _check_near(actor: AnyFighter, shape: Shape, squares: Sequence[Square], most: int) -> None:
    """A thing that stays where it is serves only what happens close by."""
    if isinstance(shape.prop, Thing) and shape.prop.at:
        gap = min(_gap(square, shape.prop.at) for square in squares)
        if gap > most:
            raise Refusal("prop_too_far", RULE, actor, shape.foe, shape.prop, squares=gap, most=most)


def _is_backdrop(shape: Shape) -> bool:
    """The foe is driven into it or the actor springs from it, so it is the foe who must be reached."""
    if shape.effects[0] not in AT_A_FOE or shape.approach == "shoot":
        return False
    return shape.approach == "agility" or "fixed" in properties(shape.prop) or is_pushed_into(shape)


def is_pushed_into(shape: Shape) -> bool:
    return shape.effects == ("push", "damage") and isinstance(shape.prop, Thing)


def _range(fight: AnyFight, shape: Shape) -> int:
    if shape.approach == "shoot":
        return max(len(fight.grid.rows), len(fight.grid.rows[0]))
    # Neither a handful nor a cloak flies far.
    handful = "loose" in properties(shape.prop) and shape.effects[0] == "blind"
    if handful or (isinstance(shape.prop, Item) and shape.prop.kind == "cloak" and shape.approach == "throw"):
        return fight.rules.stunt_near
    by_hand = shape.prop is None or isinstance(shape.prop, Item) or _is_backdrop(shape)
    return 1 if by_hand and shape.approach != "throw" and shape.foe else _UTMOST * fight.rules.stunt_far


def _gap(square: Square, squares: Sequence[Square]) -> int:
    return min(distance(square, other) for other in squares)


def _dash(fight: AnyFight, actor: AnyFighter, goals: Sequence[Square], reach: int, stride: int) -> Path:
    terrain = fight.grid.terrain
    for square, path in terrain.paths(actor.at, stride, fight.occupied() - {actor.at}).items():
        if any(distance(square, goal) <= reach and terrain.sees(square, goal) for goal in goals):
            return path
    goal = min(goals, key=lambda square: distance(actor.at, square))
    raise Refusal("stunt_out_of_reach", RULE, actor, squares=distance(actor.at, goal), stride=stride)


def _spot(fight: AnyFight, actor: AnyFighter, shape: Shape, place: Place | None) -> Square:
    """Under the foe or the place named; failing those, a little way towards the nearest foe."""
    if shape.foe:
        return shape.foe.at
    if place and place.of:
        return squares_of(fight, place.of)[0]
    origin = shape.prop.at[0] if isinstance(shape.prop, Thing) and shape.prop.at else actor.at
    foes: list[Square] = [foe.at for foe in fight.foes_of(actor)] or [origin]
    nearest = min(foes, key=lambda square: distance(origin, square))
    if distance(origin, nearest) <= fight.rules.stunt_near:
        return nearest
    dx, dy = heading(origin, nearest)
    ahead = (origin[0] + 2 * dx, origin[1] + 2 * dy)
    return ahead if ahead in fight.grid.terrain.floor else origin


def _landing(fight: AnyFight, actor: AnyFighter, shape: Shape, place: Place | None, stride: int) -> Square:
    """Over things and fighters, though not through walls."""
    terrain, reach = fight.grid.terrain, stride + fight.rules.stunt_leap
    (x, y), strikes = actor.at, bool(set(shape.effects) & set(AT_A_FOE))
    around = ((x + dx, y + dy) for dx in range(-reach, reach + 1) for dy in range(-reach, reach + 1))
    taken = fight.occupied()
    free = [at for at in around if at in terrain.floor and at not in taken and terrain.sees(actor.at, at)]
    if shape.foe and (strikes or not place):
        place = Place(relation="near" if strikes else "behind", of=shape.foe.id)
    elif not place and isinstance(shape.prop, Thing) and shape.prop.at:
        place = Place(relation="behind", of=shape.prop.id)
    place = place or Place(relation="away")
    goals = (
        squares_of(fight, place.of) if place.of else [foe.at for foe in fight.foes_of(actor)] or [actor.at]
    )

    def shortfall(at: Square) -> tuple[float, ...]:
        if step := COMPASS.get(place.relation):
            return -(at[0] * step[0] + at[1] * step[1]), abs(at[0] - x) + abs(at[1] - y)
        if place.relation in ("away", "cover"):
            sheltered = place.relation == "cover" and at in fight.grid.sheltered
            return -sheltered, -_gap(at, goals), distance(actor.at, at)
        beyond = alignment(goals[0], actor.at, at) if place.relation == "behind" else 0
        return _gap(at, goals), beyond, distance(actor.at, at)

    if place.relation == "behind":
        free = [at for at in free if at not in goals]
    if strikes and shape.foe and distance(actor.at, shape.foe.at) == 1:
        free.append(actor.at)
    landing = min(free, key=shortfall, default=None)
    if landing is None or (strikes and _gap(landing, goals) > 1):
        raise Refusal("stunt_out_of_reach", RULE, actor, squares=_gap(actor.at, goals), stride=reach)
    return landing


def pushed_to(fight: AnyFight, actor: AnyFighter, foe: AnyFighter, towards: Square | None) -> Square:
    """Towards a square, or else straight back, as far as the way is free."""
    at = foe.at
    for _ in range(PUSH_SQUARES):
        dx, dy = heading(at, towards) if towards else heading(actor.at, foe.at)
        step = (at[0] + dx, at[1] + dy)
        if step not in fight.grid.terrain.neighbours(at) or not fight.is_free(step):
            break
        at = step
    return at


def cover_square(fight: AnyFight, actor: AnyFighter, thing: Thing) -> Square | None:
    """Beside the actor, facing the foes who are at a distance. Never where it would wall anybody in."""
    terrain, taken = fight.grid.terrain, fight.occupied()
    foes = [foe.at for foe in fight.foes_of(actor)]
    shooters = [at for at in foes if distance(at, actor.at) > 1] or foes
    beside = [at for at in (*terrain.neighbours(actor.at), *thing.at) if distance(at, actor.at) == 1]
    beside.sort(key=lambda at: -sum(alignment(actor.at, at, shooter) for shooter in shooters))
    reachable = terrain.spread((actor.at,)).keys()
    for at in beside:
        if at not in taken and terrain.spread((actor.at,), frozenset([at])).keys() >= reachable - {at}:
            return at
    return None
