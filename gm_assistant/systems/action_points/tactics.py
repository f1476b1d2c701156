"""Tactics on one's turn: get armed and upright, take the best action in reach, or else move."""

from collections.abc import Iterator

from gm_assistant.engine.dice import parse_dice
from gm_assistant.engine.grid import Square, alignment, distance
from gm_assistant.engine.intents import Intent, Place
from gm_assistant.engine.places import onto
from gm_assistant.systems.action_points import worth
from gm_assistant.systems.action_points.action import Deed, Referee
from gm_assistant.systems.action_points.attacks import Attack, Offence
from gm_assistant.systems.action_points.constraints import BreakHold, Grab, Shove, Trip
from gm_assistant.systems.action_points.free import Analyse, Draw, PickUp
from gm_assistant.systems.action_points.ground import lying
from gm_assistant.systems.action_points.movement import Run, Sidestep, Stand
from gm_assistant.systems.action_points.postures import EndTurn, Interpose
from gm_assistant.systems.action_points.resources import CastSpell, UseItem
from gm_assistant.systems.action_points.state import Battle, Combatant, Gear
from gm_assistant.systems.action_points.waiting import HoldAction

# Waiting for the foe is for the opening rounds only, or two patient sides would never meet.
PATIENT_ROUNDS = 2
# Below this share of full health, healing counts double.
PERIL = 0.4

Valued = tuple[float, Deed]


def decide(referee: Referee, fight: Battle, actor: Combatant) -> Intent:
    for deed in _wishes(fight, actor):
        if referee.refusal(fight, actor, deed) is None:
            return deed
    return EndTurn()


def _wishes(fight: Battle, actor: Combatant) -> Iterator[Deed]:
    """What it would like to do, best first. They need not be legal."""
    foes = fight.foes_of(actor)
    if not foes:
        yield Analyse()
        return
    if (
        actor.hidden
        and fight.allies_of(actor)
        and fight.round <= PATIENT_ROUNDS
        and not _in_striking_distance(fight, actor, foes[0])
    ):
        return
    if "prone" in actor.conditions:
        yield Stand()
    yield from _rearm(fight, actor, foes)
    if "grappled" in actor.conditions and distance(foes[0].at, actor.at) > actor.reach:
        yield from BreakHold.candidates(fight, actor)
    if actor.points >= min(fight.rules.attack_cost, fight.rules.spell_cost):
        valued = sorted(_options(fight, actor, foes), key=lambda option: -option[0])
        if valued and (step := _step_into_flank(fight, actor, valued[0][1])):
            yield step
        yield from (deed for value, deed in valued if value > 0)
    if "grappled" in actor.conditions:
        yield from BreakHold.candidates(fight, actor)
    yield from _moves(fight, actor, foes)


def _in_striking_distance(fight: Battle, actor: Combatant, foe: Combatant) -> bool:
    runs = max(0, fight.full_points(actor) - fight.rules.attack_cost) // fight.rules.run_cost
    return distance(actor.at, foe.at) <= runs * actor.speed + actor.reach


def _rearm(fight: Battle, actor: Combatant, foes: list[Combatant]) -> Iterator[Deed]:
    ready = actor.wielded()
    if ready and not fight.ground:
        return

    def merit(item: Gear) -> float:
        return worth.damage(fight, actor, item) if item.is_weapon and actor.has_mastered(item) else 0

    current = max([worth.damage(fight, actor, None), *map(merit, ready)])
    for thing_id, item, at in lying(fight):
        gain = merit(item) - current
        if gain > 0 and at == actor.at:
            yield PickUp(place=Place(of=thing_id))
        elif gain >= 2 and distance(at, actor.at) <= actor.pace and fight.is_free(at):
            yield (Sidestep if distance(at, actor.at) == 1 else Run)(place=onto(at))
    if not ready and actor.gear and merit(best := max(actor.gear, key=merit)) > current:
        yield Draw(items=(best.id,))


def _options(fight: Battle, actor: Combatant, foes: list[Combatant]) -> Iterator[Valued]:
    """Each action within reach, with its value for each point spent."""
    rules = fight.rules
    reach = max([weapon.reach for weapon in actor.wielded()], default=1)
    spells = [item for item in actor.gear if item.use == "spell"] if "battle_magic" in actor.talents else []
    for foe in foes:
        squares = distance(actor.at, foe.at)
        if squares <= reach:
            yield _offence(fight, actor, Attack(target=foe.id))
        for spell in spells:
            if spell.damage and squares <= spell.reach and (spell.cost or rules.spell_cost) <= actor.points:
                yield _offence(fight, actor, CastSpell(target=foe.id, items=(spell.id,)))
        if squares == 1:
            yield from _constraints(fight, actor, foe)
    for cure in actor.gear:
        if cure.heals and (cure.use == "potion" or cure in spells):
            yield from _cures(fight, actor, cure)


def _offence(fight: Battle, actor: Combatant, deed: Offence) -> Valued:
    blow = deed.blow(fight, actor)
    assert blow
    dealt, foe = worth.damage(fight, actor, blow.item), blow.target
    # Damage counts for more the nearer it brings the foe to falling.
    value = min(dealt, foe.health) + worth.threat(fight, foe) * min(1.0, dealt / max(1, foe.health))
    return worth.chance(blow.test()) * value / deed.cost(fight, actor), deed


def _constraints(fight: Battle, actor: Combatant, foe: Combatant) -> Iterator[Valued]:
    cost = fight.rules.constrain_cost
    friends = [ally for ally in fight.allies_of(actor) if distance(ally.at, foe.at) == 1]
    lost_point = worth.cost_of_a_lost_point(fight, foe)
    follow_up = (actor.points - cost) // fight.rules.attack_cost * worth.melee_damage(fight, actor)
    if "prone" not in foe.conditions:
        # Only those who strike before the foe gets up profit from its fall.
        blows = follow_up + sum(
            worth.threat(fight, ally) / worth.USUAL_CHANCE
            for ally in friends
            if _plays_before(fight, actor, ally, foe)
        )
        trip = Trip(target=foe.id)
        yield worth.chance(trip.test(fight, actor)) * (lost_point + worth.ADVANTAGE_GAIN * blows) / cost, trip
    if not foe.held_by and not foe.pinned:
        grab = Grab(target=foe.id)
        test = grab.test(fight, actor)
        test.least_margin = max(1, foe.speed)
        # A Grappled foe attacks at disadvantage until it pays to get out.
        hampered = worth.threat(fight, foe) * (1 + len(friends)) + (
            worth.melee_damage(fight, actor) if foe.temper == "wary" else 0
        )
        yield worth.chance(test) * hampered / cost, grab
    if actor.held_by.get(foe.id) and "grappled" in actor.conditions:
        shove = Shove(target=foe.id)
        yield worth.chance(shove.test(fight, actor)) * (lost_point + worth.threat(fight, actor)) / cost, shove


def _plays_before(fight: Battle, actor: Combatant, ally: Combatant, foe: Combatant) -> bool:
    order, now = fight.order, fight.order.index(actor.id)
    return (order.index(ally.id) - now) % len(order) < (order.index(foe.id) - now) % len(order)


def _cures(fight: Battle, actor: Combatant, cure: Gear) -> Iterator[Valued]:
    mean = parse_dice(cure.heals or "").mean
    for friend in (actor, *fight.allies_of(actor)):
        if friend.health <= PERIL * friend.max_health:
            deed = (UseItem if cure.use == "potion" else CastSpell)(target=friend.id, items=(cure.id,))
            test = deed.test(fight, actor)
            healed = min(mean, friend.max_health - friend.health)
            yield (worth.chance(test) if test else 1) * healed / deed.cost(fight, actor), deed


def _flanks(fight: Battle, actor: Combatant, square: Square, foe: Combatant) -> bool:
    return any(
        distance(ally.at, foe.at) == 1 and alignment(foe.at, ally.at, square) < 0
        for ally in fight.allies_of(actor)
    )


def _step_into_flank(fight: Battle, actor: Combatant, deed: Deed) -> Deed | None:
    """With a point that no attack could use, step to where an ally has the foe's back."""
    spare = actor.points % fight.rules.attack_cost >= fight.rules.sidestep_cost
    if (
        not spare
        or not isinstance(deed, Attack)
        or _flanks(fight, actor, actor.at, foe := fight[deed.target or ""])
    ):
        return None
    squares = (at for at in fight.free_beside(actor.at) if distance(at, foe.at) == 1)
    return next((Sidestep(place=onto(at)) for at in squares if _flanks(fight, actor, at, foe)), None)


def _moves(fight: Battle, actor: Combatant, foes: list[Combatant]) -> Iterator[Deed]:
    nearest = foes[0]
    squares = distance(actor.at, nearest.at)
    magic = "battle_magic" in actor.talents
    ranges = [item.reach for item in actor.gear if item.use == "spell" and item.damage and magic]
    ranges += [weapon.reach for weapon in actor.wielded() if weapon.use == "ranged"]
    if squares == 1:
        # Out of points to fight with: a step back makes the foe pay to close again.
        if actor.temper == "wary" and actor.points < fight.rules.attack_cost:
            yield Sidestep(place=Place(relation="away"))
        return
    if fight.within(actor.at, nearest.at, actor.reach):
        return
    if actor.temper == "wary" and ranges and fight.within(actor.at, nearest.at, max(ranges)):
        if squares < max(ranges) - 1:
            yield Run(place=Place(relation="away"), amount=max(ranges) - squares)
        return
    coming = nearest.temper != "wary" and _in_striking_distance(fight, nearest, actor)
    runs = (actor.points - fight.rules.attack_cost) // fight.rules.run_cost
    out_of_reach = squares > runs * actor.pace + actor.reach
    if (
        actor.temper == "steady"
        and coming
        and fight.round <= PATIENT_ROUNDS
        and "interposing" not in actor.conditions
    ):
        if out_of_reach or squares > actor.pace + actor.reach:
            yield HoldAction(options=("on_approach",))
        if out_of_reach:
            yield Interpose()
    if "interposing" in actor.conditions:
        return
    if actor.temper == "wary" and ranges:
        yield Run(place=Place(of=nearest.id), amount=max(1, squares - max(ranges)))
    for foe in foes[:2]:
        beside = [at for at in fight.free_beside(foe.at) if distance(at, actor.at) <= actor.pace]
        beside.sort(key=lambda at: (not _flanks(fight, actor, at, foe), distance(at, actor.at)))
        yield from (Run(place=onto(at)) for at in beside[:2])
        yield Run(place=Place(of=foe.id))
    yield Sidestep(place=Place(of=nearest.id))
