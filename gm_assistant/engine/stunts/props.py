"""What a stunt is done with: how hard it hits, whether it is used up, and what is left of it."""

from collections.abc import Iterator

from gm_assistant.engine.events import Refusal
from gm_assistant.engine.grid import Thing, distance
from gm_assistant.engine.state import AnyFight, AnyFighter, HazardKind, Item
from gm_assistant.engine.stunts.drafts import CRUSHING, LIGHT, SOLID, SPOKEN, Approach, Effect, Stunt

Prop = Thing | Item

RULE = "scenery"
# The properties that the engine reads, the most telling first.
# `loose` is there by the handful; `fixed` cannot be moved.
PROPERTIES = ("burning", "hanging", "heavy", "fragile", "slippery", "sharp", "binding", "loose", "fixed")
_HAZARDS: dict[str, HazardKind] = {
    "burning": "flames",
    "slippery": "slick",
    "sharp": "shards",
    "fragile": "shards",
    "loose": "slick",
}
_HARMFUL = {"heavy", "burning", "sharp", "fixed"}


def properties(prop: Prop | None) -> set[str]:
    return set(prop.properties) if isinstance(prop, Thing) else set()


def is_solid(prop: Prop | None) -> bool:
    """A thing that can be moved about or broken."""
    return isinstance(prop, Thing) and not properties(prop) & {"loose", "fixed"}


def named_prop(fight: AnyFight, actor: AnyFighter, stunt: Stunt) -> Prop | None:
    if stunt.prop is None:
        return None
    prop: Prop | None = fight.grid.thing(stunt.prop) or stunt.found or actor.item(stunt.prop)
    if prop is None:
        raise Refusal("prop_missing", RULE, actor)
    if isinstance(prop, Thing) and prop.spent:
        raise Refusal("prop_spent", RULE, actor, item=prop)
    return prop


def suitable(fight: AnyFight, actor: AnyFighter, effect: Effect) -> Iterator[Thing]:
    """The things that could serve an effect which needs one, the nearest first."""
    wanted = _HAZARDS.keys() if effect == "hazard" else {"heavy"}
    by_distance = sorted(
        fight.grid.things, key=lambda thing: min((distance(actor.at, at) for at in thing.at), default=0)
    )
    for thing in by_distance:
        if not thing.spent and (wanted & properties(thing) or (thing.cover and effect != "hazard")):
            yield thing


def size_of(prop: Prop | None, approach: Approach) -> int:
    """How hard it hits."""
    if isinstance(prop, Item):
        return SOLID if approach == "throw" and prop.hands else LIGHT
    traits = properties(prop)
    if "loose" in traits:
        return LIGHT
    if "heavy" in traits and "fixed" not in traits and traits & {"hanging", "burning"}:
        return CRUSHING
    return SOLID if traits & _HARMFUL or (prop and prop.cover) else LIGHT


def spills(thing: Thing) -> bool:
    """Breaking it leaves the ground dangerous."""
    return bool(_HAZARDS.keys() & thing.properties) and not properties(thing) & {"loose", "fixed"}


def hazard_of(prop: Prop | None, *, ablaze: bool = False) -> HazardKind:
    """With none of the telling properties, it is clutter to trip on."""
    traits = {"burning"} if ablaze else properties(prop)
    return next((kind for trait, kind in _HAZARDS.items() if trait in traits), "slick")


def is_used_up(prop: Prop | None, effects: tuple[Effect, ...], approach: Approach) -> bool:
    if prop is None or properties(prop) & {"loose", "fixed"} or effects[0] in ("colour", "learn"):
        return False
    if {"hazard", "restrain"} & set(effects) and (isinstance(prop, Thing) or not prop.hands):
        return True
    if isinstance(prop, Item):
        return approach == "throw"
    return approach not in (*SPOKEN, "agility") and effects[0] not in ("make_cover", "destroy_cover", "move")


def wreck(fight: AnyFight, thing: Thing) -> None:
    fight.grid = fight.grid.with_thing(thing.model_copy(update={"spent": True, "cover": None}))
