"""Tactics on one's turn: get armed and upright, take the best action in reach, or else move."""

from collections.abc import Iterator

from gm_assistant.engine.dice import parse_dice
from gm_assistant.engine.grid import Square, alignment, distance
from gm_assistant.engine.intents import Place
from gm_assistant.engine.places import onto
from gm_assistant.engine.stunts.states import RESTRAINED
from gm_assistant.systems.action_points import worth
from gm_assistant.systems.action_points.action import Deed
from gm_assistant.systems.action_points.attacks import Attack, Offence
from gm_assistant.systems.action_points.constraints import BreakHold, Constraint, Grab, Shove, Trip
from gm_assistant.systems.action_points.free import Analyse, Draw, PickUp
from gm_assistant.systems.action_points.ground import lying
from gm_assistant.systems.action_points.movement import Run, Sidestep, Stand
from gm_assistant.systems.action_points.postures import Interpose
from gm_assistant.systems.action_points.resources import CastSpell, UseItem
from gm_assistant.systems.action_points.state import Battle, Combatant, Gear
from gm_assistant.systems.action_points.waiting import HoldAction

# Waiting for the foe is for the opening rounds only, or two patient sides would never meet.
PATIENT_ROUNDS = 2
# Healing is for those who are down to this share of their health.
PERIL = 0.4

Valued = tuple[float, Deed]


def ideas(fight: Battle, actor: Combatant) -> Iterator[Deed]:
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
    yield from _rearm(fight, actor)
    if "grappled" in actor.conditions and distance(foes[0].at, actor.at) > actor.reach:
        yield from BreakHold.candidates(fight, actor)
    if actor.points >= min(fight.rules.attack_cost, fight.rules.spell_cost):
        deeds = _ranked(fight, actor, foes)
        if deeds and (step := _step_into_flank(fight, actor, deeds[0])):
            yield step
        yield from deeds
    if "grappled" in actor.conditions or RESTRAINED in actor.conditions:
        yield from BreakHold.candidates(fight, actor)
    yield from _moves(fight, actor, foes)


def _in_striking_distance(fight: Battle, actor: Combatant, foe: Combatant) -> bool:
    runs = max(0, fight.full_points(actor) - fight.rules.attack_cost) // fight.rules.run_cost
    return distance(actor.at, foe.at) <= runs * actor.speed + actor.reach


def _rearm(fight: Battle, actor: Combatant) -> Iterator[Deed]:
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


def _ranked(fight: Battle, actor: Combatant, foes: list[Combatant]) -> list[Deed]:
    """The actions within reach, by their value for each point spent."""
    rules = fight.rules
    reach = max([weapon.reach for weapon in actor.wielded()], default=1)
    spells = [item for item in actor.gear if item.use == "spell"] if "battle_magic" in actor.talents else []
    spells = [spell for spell in spells if (spell.cost or rules.spell_cost) <= actor.points]
    offences: list[Offence] = []
    valued: list[Valued] = []
    for foe in foes:
        squares = distance(actor.at, foe.at)
        if squares <= reach:
            offences.append(Attack(target=foe.id))
        if squares == 1:
            valued += _constraints(fight, actor, foe)
        for spell in spells:
            if spell.damage and squares <= spell.reach:
                offences.append(CastSpell(target=foe.id, items=(spell.id,)))
    for cure in (*spells, *(item for item in actor.gear if item.use == "potion")):
        if cure.heals:
            valued += _cures(fight, actor, cure)
    if len(offences) == 1 and not valued:
        return [*offences]
    valued += (_offence(fight, actor, deed) for deed in offences)
    return [deed for _, deed in sorted(valued, key=lambda option: -option[0])]


def _offence(fight: Battle, actor: Combatant, deed: Offence) -> Valued:
    blow = deed.blow(fight, actor)
    assert blow
    dealt, health = worth.damage(fight, actor, blow.item), blow.target.health
    # Damage counts for more the nearer it brings the foe to falling.
    value = dealt * (1 + min(1.0, dealt / max(1, health)))
    return worth.chance(blow.test()) * value / deed.cost(fight, actor), deed


def _constraints(fight: Battle, actor: Combatant, foe: Combatant) -> Iterator[Valued]:
    """The constraints that would be worth more than a blow if they worked."""
    cost, blow = fight.rules.constrain_cost, worth.melee_damage(fight, actor)
    friends = [ally for ally in fight.allies_of(actor) if distance(ally.at, foe.at) == 1]
    # Only those who strike before the foe's turn profit from what befalls it.
    blows = (actor.points - cost) // fight.rules.attack_cost * blow + sum(
        worth.threat(fight, ally) / worth.USUAL_CHANCE
        for ally in friends
        if _plays_before(fight, actor, ally, foe)
    )
    threat = worth.threat(fight, foe)
    lost_point = threat * worth.share_lost_with_a_point(fight, foe)
    gains: dict[type[Constraint], float] = {}
    if "prone" not in foe.conditions:
        gains[Trip] = lost_point + worth.ADVANTAGE_GAIN * blows
    if not foe.held_by and not foe.pinned:
        # A Grappled foe cannot get away, and attacks at disadvantage until it pays to get out.
        gains[Grab] = threat * (1 + len(friends)) + (blow if foe.temper == "wary" else 0)
    if foe.id in actor.held_by and "grappled" in actor.conditions:
        gains[Shove] = lost_point + worth.threat(fight, actor)
    for model, gain in gains.items():
        if gain > blow:
            deed = model(action=model.id(), target=foe.id)
            test = deed.test(fight, actor)
            if model is Grab:
                test.least_margin = max(1, foe.speed)
            yield worth.chance(test) * gain / cost, deed


def _plays_before(fight: Battle, actor: Combatant, ally: Combatant, foe: Combatant) -> bool:
    order, now = fight.order, fight.order.index(actor.id)
    return (order.index(ally.id) - now) % len(order) < (order.index(foe.id) - now) % len(order)


def _cures(fight: Battle, actor: Combatant, cure: Gear) -> Iterator[Valued]:
    mean = parse_dice(cure.heals or "").mean
    for friend in (actor, *fight.allies_of(actor)):
        if friend.health <= PERIL * friend.max_health:
            deed = (UseItem if cure.use == "potion" else CastSpell)(target=friend.id, items=(cure.id,))
            test = deed.test(fight, actor)
            # Health counts for more, too, the nearer its owner is to falling.
            healed = min(mean, friend.max_health - friend.health) * (1.5 - friend.health / friend.max_health)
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
    if squares == 1:
        # Out of points to fight with: a step back makes the foe pay to close again.
        if actor.temper == "wary" and actor.points < fight.rules.attack_cost:
            yield Sidestep(place=Place(relation="away"))
        return
    if "interposing" in actor.conditions or fight.within(actor.at, nearest.at, actor.reach):
        return
    if actor.temper == "wary" and (shot := _longest_shot(actor)):
        if not fight.within(actor.at, nearest.at, shot):
            yield Run(place=Place(of=nearest.id), amount=max(1, squares - shot))
        elif squares < shot - 1:
            yield Run(place=Place(relation="away"), amount=shot - squares)
        return
    if actor.temper == "steady" and fight.round <= PATIENT_ROUNDS:
        yield from _await(fight, actor, nearest)
    for foe in foes[:2]:
        yield from _close_on(fight, actor, foe)
    yield Sidestep(place=Place(of=nearest.id))


def _longest_shot(actor: Combatant) -> int:
    magic = "battle_magic" in actor.talents
    spells = [item.reach for item in actor.gear if item.use == "spell" and item.damage and magic]
    return max(spells + [weapon.reach for weapon in actor.wielded() if weapon.use == "ranged"], default=0)


def _await(fight: Battle, actor: Combatant, foe: Combatant) -> Iterator[Deed]:
    """Let a foe that is coming anyway do the running."""
    if foe.temper == "wary" or not _in_striking_distance(fight, foe, actor):
        return
    squares = distance(actor.at, foe.at) - actor.reach
    if squares > actor.pace:
        yield HoldAction(options=("on_approach",))
    if squares > actor.pace * ((actor.points - fight.rules.attack_cost) // fight.rules.run_cost):
        yield Interpose()


def _close_on(fight: Battle, actor: Combatant, foe: Combatant) -> Iterator[Deed]:
    pace = actor.pace
    beside = [
        (not _flanks(fight, actor, at, foe), squares, at)
        for at in fight.free_beside(foe.at)
        if (squares := distance(at, actor.at)) <= pace
    ]
    for _, squares, at in sorted(beside)[:2]:
        yield Sidestep(place=onto(at)) if squares == 1 else Run(place=onto(at), amount=squares)
    yield Run(place=Place(of=foe.id))
