"""What an ally whom tactics play does under a player's order."""

from gm_assistant.engine.events import Event, Refusal, event
from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import END_TURN, IMPROVISE, Intent, Place
from gm_assistant.engine.state import AnyFight, AnyFighter, Order
from gm_assistant.engine.system import AnySystem

RULE = "orders"
# In squares: one who has fallen back so far waits there.
_CLEAR = 5


def give(system: AnySystem, fight: AnyFight, order: Order) -> Event:
    """It takes the place of the ally's last order. Raises `Refusal`."""
    giver, ally, target = fight.find(order.by), fight.find(order.ally), fight.find(order.target)
    if giver is None or ally is None or ally.hidden or (order.target and (target is None or target.hidden)):
        raise Refusal("target_missing", "targets")
    if fallen := next((one for one in (ally, target) if one and one.out), None):
        raise Refusal("target_out", "targets", giver, fallen, state=fallen.out)
    if ally.side != giver.side or ally.control != "tactics":
        raise Refusal("takes_no_orders", RULE, giver, ally)
    if order.kind == "attack" and target and target.side == ally.side:
        raise Refusal("target_not_foe", "targets", ally, target)
    if order.deed:
        system.bind(order.deed)
    kind = "free" if order.kind == "attack" and target is None else order.kind
    fight.orders = [one for one in fight.orders if one.ally != ally.id] + [order] * (kind != "free")
    action = order.deed.action if order.deed else None
    return event(f"ordered_{kind}", RULE, ally, target or giver, action=action)


def decide(system: AnySystem, fight: AnyFight, actor: AnyFighter) -> Intent:
    """Tactics, within the actor's order. An order lapses when whoever gave it is out."""
    order = next((one for one in fight.orders if one.ally == actor.id and not fight[one.by].out), None)
    foes, wait = fight.foes_of(actor) if order else [], Intent(action=END_TURN)
    if order is None or not foes:
        return system.decide(fight, actor)
    if order.deed and (deed := _legal(system, fight, actor, order.deed)):
        return deed
    match order.kind:
        case "hold":
            return wait
        case "fall_back":
            near = bool(fight.grid.rows) and distance(actor.at, foes[0].at) < _CLEAR
            steps = (_legal(system, fight, actor, one) for one in _ways_back(system) if near)
            return next(filter(None, steps), wait)
        case "cover":
            ward = fight[order.target or order.by]
            mark = min(foes, key=lambda foe: distance(foe.at, ward.at))
        case _:
            mark = next((foe for foe in foes if foe.id == order.target), foes[0])
            if mark.id != order.target:
                return system.decide(fight, actor)
    return _against(system, fight, actor, [foe for foe in foes if foe is not mark]) or system.decide(
        fight, actor
    )


def carried_out(fight: AnyFight, actor: AnyFighter, intent: Intent) -> None:
    """A deed is done once. If it was aimed at a foe, the ally keeps to that foe."""
    for order in fight.orders:
        if order.ally == actor.id and order.deed and order.deed.action == intent.action:
            order.deed = None


def _ways_back(system: AnySystem) -> list[Intent]:
    """A plain walk, then any other move: some systems leave a melee by an action of its own."""
    moves = (key for key, one in system.actions.items() if one.aims_at == "anyone" and "place" in one.takes)
    ways = [*system.walks[:1], *(Intent(action=key) for key in moves if key != IMPROVISE)]
    return [way.model_copy(update={"place": Place(relation="away")}) for way in ways]


def _against(
    system: AnySystem, fight: AnyFight, actor: AnyFighter, others: list[AnyFighter]
) -> Intent | None:
    """What tactics would do if they could not see the `others`, so long as it is legal among them."""
    for other in others:
        other.hidden = True
    try:
        intent = system.decide(fight, actor)
    finally:
        for other in others:
            other.hidden = False
    return None if system.refusal(fight, actor, system.bind(intent)) else intent


def _legal(system: AnySystem, fight: AnyFight, actor: AnyFighter, intent: Intent) -> Intent | None:
    try:
        return system.completions(fight, actor, intent)[0]
    except Refusal:
        return None
