"""What a player needs to see beside a fighter or an item."""

from collections.abc import Iterator

from gm_assistant.engine.events import Event, event
from gm_assistant.systems.dice_pool.blows import ranged_defence
from gm_assistant.systems.dice_pool.gear import LOCATIONS, Gear
from gm_assistant.systems.dice_pool.harm import GONE, blood_loss
from gm_assistant.systems.dice_pool.movement import free_steps
from gm_assistant.systems.dice_pool.state import Character, Firefight


def fighter_notes(fight: Firefight, fighter: Character) -> list[Event]:
    if fighter.out in GONE:
        return []
    return [*(() if fighter.out else _footing(fight, fighter)), *_injuries(fight, fighter)]


def _footing(fight: Firefight, fighter: Character) -> Iterator[Event]:
    row, now = fight.stance_of(fighter), fighter.now
    yield event("in_stance", "stances", fighter, stance=fighter.stance)
    if fighter.ceiling_until >= fight.round > 0:
        yield event(
            "under_fire", "suppression_effect", fighter, stance=fighter.ceiling, until=fighter.ceiling_until
        )
    if fight.round and fighter.id not in fight.acted:
        yield event("at_segment", "segments", fighter, segment=now.segment)
    if fight.turn == fighter.id:
        shots = 0 if now.sole_fire else max(0, row.shots - now.shots)
        blows, steps = max(0, row.blows - now.blows), free_steps(fight, fighter)
        yield event("has_left", "stances", fighter, shots=shots, blows=blows, steps=steps)
    if now.pending:
        yield event("is_preparing", "segments", fighter, action=now.pending.action)
    if now.extra_actions:
        yield event("has_extra", "spend_adrenaline", fighter, actions_left=now.extra_actions)
    if foes := fight.foes_of(fighter):
        actor = fight.find(fight.turn)
        shooter = actor if actor and actor.side != fighter.side and not actor.hidden else foes[0]
        covered = fight.grid.cover(fighter.at, shooter.at) is not None
        defence = ranged_defence(fight, fighter, shooter.at)
        yield event("has_defence", "ranged_defence", fighter, covered=covered, defence=defence)
    if fighter.side == "party" and (fighter.adrenaline or fighter.seniority):
        yield event(
            "has_reserves",
            "spend_seniority",
            fighter,
            adrenaline=fighter.adrenaline,
            seniority=fighter.seniority_left,
        )
    if fighter.role == "extra":
        band = len(fight.band(fighter))
        yield event("is_extra", "extras", fighter, grouped=band > 1, band=band)
    if "fleeing" in fighter.conditions:
        yield event("in_chase", "chase", fighter, gained=fighter.gained, lost=fighter.lost)


def _injuries(fight: Firefight, fighter: Character) -> Iterator[Event]:
    rules = fight.rules
    for location in LOCATIONS:
        if location in fighter.maimed:
            yield event("is_maimed", "unusable_parts", fighter, location=location)
        elif trauma := fighter.trauma(location):
            yield event(
                "has_trauma", "trauma", fighter, location=location, trauma=trauma, most=rules.most_trauma
            )
    if fighter.out == "coma":
        yield event("is_dying", "coma", fighter, minutes=-(-fighter.coma_rounds * rules.round_seconds // 60))
    elif blood := sum(blood_loss(fight, wound) for wound in fighter.wounds):
        gushing = any(wound.stump and wound.bleeding and not wound.pressed_by for wound in fighter.wounds)
        yield event("is_bleeding", "bleeding", fighter, gushing=gushing, blood=blood)
    if hands := len(fight.pressing(fighter)):
        yield event("is_pressing", "press_wound", fighter, hands=hands)


def item_note(item: Gear) -> Event | None:
    if item.dropped:
        return event("lies_dropped", "dropped_weapons", item=item)
    match item.use:
        case "gun":
            jammed = item.silenced or bool(item.jam)
            return event(
                "rounds_left",
                "ammunition",
                item=item,
                jammed=jammed,
                loaded=item.loaded,
                magazine=item.magazine,
            )
        case "armour":
            return event(
                "capacity_left", "absorption", item=item, ruined=not item.capacity, capacity=item.capacity
            )
        case "kit":
            return event("dressings_left", "care", item=item, doses=item.doses)
        case "stimulant":
            return event("doses_left", "take_stimulant", item=item, doses=item.doses)
        case "vehicle":
            return event("vehicle_size", "vehicle_sizes", item=item, size=item.size)
    return None
