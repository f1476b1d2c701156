"""The d12 test: the die and its bonuses, against a number to meet or a defence."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from gm_assistant.engine.events import Modifier, Rolled, event, total_of
from gm_assistant.engine.requests import Procedure, roll
from gm_assistant.engine.stunts.states import as_modifiers, own_steps, steps_against
from gm_assistant.systems.action_points.rules import DIE
from gm_assistant.systems.action_points.state import SKILLS, Battle, Combatant, Gear


@dataclass(slots=True)
class D12Test:
    fighter: Combatant
    modifiers: list[Modifier]
    against: int
    # The cards that grant advantage, and disadvantage.
    boons: tuple[str, ...] = ()
    banes: tuple[str, ...] = ()
    least_margin: int = 0

    @property
    def needs(self) -> int:
        """The lowest face that succeeds."""
        return self.against + self.least_margin - total_of(self.modifiers)

    @property
    def tilt(self) -> int:
        """1 with advantage, −1 with disadvantage, 0 with both or neither."""
        return bool(self.boons) - bool(self.banes)

    def chance(self) -> Fraction:
        one_die = Fraction(max(0, min(DIE, DIE + 1 - self.needs)), DIE)
        return {1: 1 - (1 - one_die) ** 2, 0: one_die, -1: one_die**2}[self.tilt]

    def roll(self, rule: str) -> Procedure[Rolled]:
        self.fighter.conditions.pop("edge", None)
        tilt = self.tilt
        if causes := self.boons + self.banes:
            kind = ("advantage_cancelled", "advantage", "disadvantage")[tilt]
            yield event(kind, "advantage", self.fighter, causes=[f"by_{cause}" for cause in causes])
        rolled = yield from roll(self.fighter, rule, DIE, 2 if tilt else 1)
        rolled.total = max(rolled.dice) if tilt > 0 else min(rolled.dice)
        rolled.plus(self.modifiers)
        rolled.against, rolled.success = self.against, rolled.total >= self.against + self.least_margin
        return rolled


def margin(rolled: Rolled) -> int:
    return rolled.total - (rolled.against or 0)


def opening(fight: Battle, steps: int) -> int:
    """What a target's state does to an attack. A shelter is worth one active defence, against everybody."""
    return steps * fight.rules.state_step if steps >= 0 else -fight.rules.active_defence_bonus


def openings(fight: Battle, target: Combatant) -> list[Modifier]:
    states = steps_against(target)
    return [Modifier(opening(fight, steps), "passing_states", f"target_{state}") for state, steps in states]


def trial(fight: Battle, fighter: Combatant, modifiers: list[Modifier], against: int) -> D12Test:
    """A test with what bears on any roll: an analysis made meanwhile, a passing state, an edge."""
    if fighter.conditions:
        modifiers = [*modifiers, *as_modifiers(own_steps(fighter), fight.rules.state_step)]
    if fighter.aside == "analyse":
        modifiers = [*modifiers, Modifier(fight.rules.analyse_penalty, "analyse", "analysing")]
    return D12Test(fighter, modifiers, against, ("edge",) if "edge" in fighter.conditions else ())


def stat_bonus(fighter: Combatant, stat: str) -> Modifier:
    return Modifier(fighter.stat(stat), "rolls", stat)


def skill_bonuses(fighter: Combatant, skill: str) -> list[Modifier]:
    rank = sum(rank for known, rank in fighter.skills.items() if known == skill)
    return [stat_bonus(fighter, SKILLS[skill]), Modifier(rank, "rolls", skill)]


def best_skill(fighter: Combatant, skills: tuple[str, ...]) -> str:
    return max(skills, key=lambda skill: total_of(skill_bonuses(fighter, skill)))


def attack_trial(fight: Battle, attacker: Combatant, stat: str, against: int) -> D12Test:
    bonuses = [stat_bonus(attacker, stat), Modifier(attacker.to_hit, "rolls", "to_hit")]
    test = trial(fight, attacker, bonuses, against)
    if attacker.pinned:
        test.banes = tuple(state for state in ("prone", "grappled") if state in attacker.conditions)
    return test


Threat = Literal["melee", "missile", "spell"]


def parries(item: Gear, threat: Threat) -> bool:
    return item.parry > 0 and (threat == "melee" or (threat == "missile" and item.use == "shield"))


def parrying_item(fighter: Combatant, threat: Threat) -> Gear | None:
    best = None
    for item in fighter.gear:
        if item.id in fighter.holding and parries(item, threat) and (best is None or item.parry > best.parry):
            best = item
    return best


def guard(fighter: Combatant, attacker: Combatant, threat: Threat) -> str | None:
    """The active defence that `fighter` keeps up against `attacker`, if it works on this threat."""
    kept = fighter.guards.get(attacker.id)
    if kept is None:
        return None
    return kept if (parrying_item(fighter, threat) if kept == "parry" else fighter.pace) else None


def _dodge_and_parry(fight: Battle, fighter: Combatant, threat: Threat) -> int:
    constrained = (
        "grappled" in fighter.conditions
        if fight.rules.slowed_can_dodge
        else fighter.held_by or fighter.pinned
    )
    item = parrying_item(fighter, threat)
    return (0 if constrained else max(0, fighter.stats.dexterity)) + (item.parry if item else 0)


def passive_defence(fight: Battle, fighter: Combatant, threat: Threat) -> int:
    rules = fight.rules
    return rules.base_defence + (_dodge_and_parry(fight, fighter, threat) if rules.passive_defence else 0)


def guard_gain(fight: Battle, fighter: Combatant, threat: Threat) -> int:
    """What an active defence adds to the passive one."""
    rules = fight.rules
    return rules.active_defence_bonus + (
        0 if rules.passive_defence else _dodge_and_parry(fight, fighter, threat)
    )


def defence(fight: Battle, fighter: Combatant, attacker: Combatant, threat: Threat) -> int:
    active = guard_gain(fight, fighter, threat) if guard(fighter, attacker, threat) else 0
    return passive_defence(fight, fighter, threat) + active
