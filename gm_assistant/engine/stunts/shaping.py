"""Makes a draft fit the scene: effects that can happen, a way to bring them about, and whom they touch."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.engine.actions import Action
from gm_assistant.engine.events import Refusal
from gm_assistant.engine.grid import Thing, distance
from gm_assistant.engine.state import AnyFight, AnyFighter, Item
from gm_assistant.engine.stunts.drafts import AT_A_FOE, MOST_EFFECTS, SPOKEN, Approach, Effect, Stunt
from gm_assistant.engine.stunts.mechanics import AnyMechanics
from gm_assistant.engine.stunts.props import Prop, is_solid, named_prop, properties, spills, suitable

RULE = "rulings"
MOST_VICTIMS = 4
_BODILY: tuple[Approach, ...] = ("force", "agility", "throw", "blade", "shoot")
# The ways to each effect, the usual one first. Words wound nobody, and muscle learns nothing.
WAYS: dict[Effect, tuple[Approach, ...]] = {
    "damage": _BODILY,
    "area": _BODILY,
    "knock_down": _BODILY,
    "push": (*_BODILY, "guile"),
    "disarm": ("blade", *_BODILY),
    "blind": ("throw", *_BODILY, *SPOKEN),
    "restrain": ("agility", *_BODILY),
    "frighten": ("menace", "charm", "guile", "shoot", "blade", "force"),
    "edge": ("wits", *SPOKEN, *_BODILY),
    "make_cover": ("force", "agility", "throw"),
    "destroy_cover": ("force", "throw", "blade", "shoot"),
    "hazard": ("throw", *_BODILY),
    "move": ("agility", "force"),
    "learn": ("wits", *SPOKEN),
    "colour": ("charm", *SPOKEN, *_BODILY),
}
_NEEDS_MEANS: tuple[Effect, ...] = ("hazard", "make_cover")


@dataclass(frozen=True, slots=True)
class Shape:
    effects: tuple[Effect, ...]
    approach: Approach
    prop: Prop | None
    # The foe aimed at, then those whom an area reaches.
    foes: tuple[AnyFighter, ...]
    # Who gains an edge.
    friend: AnyFighter
    ablaze: bool = False

    @property
    def foe(self) -> AnyFighter | None:
        return self.foes[0] if self.foes else None


def shapes(
    mechanics: AnyMechanics,
    fight: AnyFight,
    actor: AnyFighter,
    action: Action[AnyFight, AnyFighter],
    stunt: Stunt,
) -> Iterator[Shape]:
    """The stunt with the second effect asked for, if it can have one; then with its main effect alone."""
    main = "move" if stunt.gesture == "flee" else "colour" if stunt.gesture else stunt.effects[0]
    prop = named_prop(fight, actor, stunt)
    if main == "destroy_cover" and isinstance(prop, Thing) and not prop.cover and spills(prop):
        main = "hazard"
    wanted = tuple(dict.fromkeys((main, *(() if stunt.gesture else stunt.effects[1:]))))
    if main not in AT_A_FOE:
        wanted = tuple(effect for effect in wanted if effect != "area")
    foe, friend = _cast(fight, actor, action, wanted)
    if isinstance(prop, Item) and not mechanics.can_handle(prop):
        prop = None
    prop = _means(fight, actor, prop, main, foe)
    if refusal := _pointless(mechanics, fight, actor, foe, main):
        raise refusal
    extras = [
        effect
        for effect in wanted[1:]
        if "colour" not in (main, effect)
        and not _pointless(mechanics, fight, actor, foe, effect)
        and (prop or effect not in _NEEDS_MEANS)
        and (effect != "destroy_cover" or is_solid(prop))
    ]
    for count in range(min(len(extras), MOST_EFFECTS - 1), -1, -1):
        effects = (main, *extras[:count])
        # An area has no way of its own when it spreads another effect.
        spreads = len(set(effects) & set(AT_A_FOE)) > 1
        ways = [WAYS[effect] for effect in effects if effect != "area" or not spreads]
        allowed = [way for way in ways[0] if all(way in others for others in ways)]
        if allowed:
            approach = _approach(mechanics, actor, stunt, allowed, prop)
            victims = _victims(fight, actor, foe, effects, approach)
            # An area that asks too much catches fewer.
            for caught in range(len(victims), 1, -1) or (1,):
                yield Shape(effects, approach, prop, victims[:caught], friend, stunt.ablaze)


def _cast(
    fight: AnyFight, actor: AnyFighter, action: Action[AnyFight, AnyFighter], effects: tuple[Effect, ...]
) -> tuple[AnyFighter | None, AnyFighter]:
    named = action.standing(fight, actor) if action.target else None
    if named and named.side != actor.side:
        return named, actor
    if named and effects[0] in AT_A_FOE:
        raise Refusal("target_not_foe", "targets", actor, named)
    nearest = fight.foes_of(actor)[:1] if set(effects) & {*AT_A_FOE, "learn"} else []
    return next(iter(nearest), None), named or actor


def _means(
    fight: AnyFight, actor: AnyFighter, prop: Prop | None, main: Effect, foe: AnyFighter | None
) -> Prop | None:
    """The prop named, or else what the scene offers to an effect that needs one."""
    if main == "destroy_cover":
        shelter = next(iter(_beside(fight, foe)), None) if foe else None
        prop = prop if isinstance(prop, Thing) and (prop.cover or not shelter) else shelter
        if not isinstance(prop, Thing) or "loose" in prop.properties:
            raise Refusal("no_cover_to_destroy", RULE, actor)
    if prop is None and main in _NEEDS_MEANS:
        prop = next(suitable(fight, actor, main), None)
        if prop is None:
            raise Refusal("needs_means", RULE, actor)
    return prop


def _beside(fight: AnyFight, foe: AnyFighter) -> list[Thing]:
    return [fight.grid.obstacles[square] for square in fight.grid.sheltered.get(foe.at, ())]


def _pointless(
    mechanics: AnyMechanics, fight: AnyFight, actor: AnyFighter, foe: AnyFighter | None, effect: Effect
) -> Refusal | None:
    if effect == "move" and fight.grid.rows and not mechanics.stride(fight, actor):
        return Refusal("stunt_cannot_move", RULE, actor)
    if foe is None:
        return Refusal("target_missing", "targets", actor) if effect in AT_A_FOE else None
    if effect == "knock_down" and "prone" in foe.conditions:
        return Refusal("stunt_already_down", RULE, actor, foe)
    if effect == "disarm" and not mechanics.weapon(foe):
        return Refusal("nothing_to_disarm", RULE, actor, foe)
    return None


def _approach(
    mechanics: AnyMechanics, actor: AnyFighter, stunt: Stunt, allowed: list[Approach], prop: Prop | None
) -> Approach:
    if stunt.approach == "shoot" and "shoot" in allowed and not mechanics.gun(actor):
        raise Refusal("nothing_to_shoot_with", RULE, actor)
    if not mechanics.weapon(actor):
        allowed = [way for way in allowed if way != "blade"]
    if stunt.approach and stunt.approach in allowed:
        approach = stunt.approach
    else:
        approach = "throw" if isinstance(prop, Thing) and allowed[0] == "blade" else allowed[0]
    # Whatever the verb, what is heavy or fixed is a matter of strength.
    bulky = properties(prop) & {"heavy", "fixed"} or (isinstance(prop, Thing) and prop.cover)
    return "force" if approach == "throw" and bulky else approach


def _victims(
    fight: AnyFight,
    actor: AnyFighter,
    foe: AnyFighter | None,
    effects: tuple[Effect, ...],
    approach: Approach,
) -> tuple[AnyFighter, ...]:
    if foe is None:
        return ()
    others = [other for other in fight.foes_of(actor) if other is not foe] if "area" in effects else []
    radius = fight.rules.stunt_far if approach in SPOKEN else fight.rules.stunt_area
    near = [other for other in others if distance(other.at, foe.at) <= radius]
    return (foe, *near[: MOST_VICTIMS - 1])
