"""The clock: initiative every round, then one turn each, some of them at the same instant."""

from itertools import groupby

from gm_assistant.engine.events import Modifier, event, total_of
from gm_assistant.engine.requests import Procedure, roll
from gm_assistant.systems.duel.effects import land_together
from gm_assistant.systems.duel.state import PASSING_CONDITIONS, Duellist, Melee


def tick(fight: Melee) -> Procedure[None]:
    if fight.pending and not _exchange_goes_on(fight):
        # A tick of its own, since it may decide the fight.
        yield from land_together(fight)
        return
    if not fight.round or next(fight.still_to_act(), None) is None:
        yield from _open_round(fight)
    if fighter := next(fight.still_to_act(), None):
        fight.turn = fighter.id
        yield event("turn", "one_attack", fighter)


def _exchange_goes_on(fight: Melee) -> bool:
    """Whether the next fighter strikes at the same instant as the last."""
    following = next(fight.still_to_act(), None)
    return bool(fight.acted) and following in fight.tied_with(fight.acted[-1])


def _open_round(fight: Melee) -> Procedure[None]:
    if fight.round:
        for fighter in fight.fighters:
            _age_conditions(fighter)
    fight.round += 1
    fight.acted, fight.ties = [], []
    yield event("round", "round", round=fight.round)
    opener = next((f for f in fight.standing() if f.id == fight.first and fight.round == 1), None)
    rivals = [fighter for fighter in fight.standing() if fighter is not opener]
    ranks: dict[str, tuple[int, int]] = {}
    # Counting hidden fighters here would give them away by a roll that seems needless.
    contested = not opener or sum(not rival.hidden for rival in rivals) > 1
    for fighter in rivals if contested else ():
        if not fighter.out:
            ranks[fighter.id] = ((yield from _roll_margin(fight, fighter)), fighter.scores.initiative)
    ranked = sorted(ranks, key=ranks.__getitem__, reverse=True)
    everyone = (fighter.id for fighter in fight.fighters)
    fight.order = list(dict.fromkeys([*([opener.id] if opener else []), *ranked, *everyone]))
    seen = [fighter_id for fighter_id in ranked if not fight[fighter_id].hidden and not fight[fighter_id].out]
    groups = [list(group) for _, group in groupby(seen, key=ranks.__getitem__)]
    fight.ties = [group for group in groups if len(group) > 1]
    _keep_ties_together(fight)
    if opener:
        yield event("opens", "first_blow", opener)
    elif len(seen) > 1 and len(groups[0]) == 1:
        on_score = ranks[seen[0]][0] == ranks[seen[1]][0]
        yield event(
            "leads", "initiative_ties" if on_score else "initiative", fight[seen[0]], on_score=on_score
        )
    if len(playing := [f.id for f in fight.still_to_act() if not f.hidden]) > 2:
        yield event("order_set", "group_fights", order=playing)
    for group in fight.ties:
        yield event("tied", "initiative_ties", fighters=list(group))


def _keep_ties_together(fight: Melee) -> None:
    """A hidden fighter with the same rank strikes after the exchange, not in the middle of it."""
    group_of = {fighter_id: group for group in fight.ties for fighter_id in group}
    gathered = (member for fighter_id in fight.order for member in group_of.get(fighter_id, [fighter_id]))
    fight.order = list(dict.fromkeys(gathered))


def _roll_margin(fight: Melee, fighter: Duellist) -> Procedure[int]:
    rules, shifts = fight.rules, []
    if fighter.conditions.pop("quickened", None):
        shifts.append(Modifier(rules.haste_bonus, "quickened", "quickened"))
    if "slowed" in fighter.conditions:
        shifts.append(Modifier(rules.slowed_penalty, "stunts", "slowed"))
    against = fighter.scores.initiative + total_of(shifts)
    if fighter.initiative_die and not rules.reroll_initiative:
        margin = against - fighter.initiative_die
        yield event("initiative_kept", "initiative_each_round", fighter, margin=margin)
        return margin
    rolled = yield from roll(fighter, "initiative", 100)
    rolled.base = Modifier(fighter.scores.initiative, "initiative", "initiative")
    rolled.modifiers, rolled.against, fighter.initiative_die = shifts, against, rolled.total
    yield event("initiative", "initiative", fighter, roll=rolled, margin=against - rolled.total)
    return against - rolled.total


def _age_conditions(fighter: Duellist) -> None:
    aged = {name: left - (name in PASSING_CONDITIONS) for name, left in fighter.conditions.items()}
    fighter.conditions = {name: left for name, left in aged.items() if left > 0}
