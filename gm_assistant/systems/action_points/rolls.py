"""The d12 test: the die and its bonuses, against a number to meet."""

from dataclasses import dataclass

from gm_assistant.engine.events import Modifier, Rolled, event, total_of
from gm_assistant.engine.requests import Procedure, roll
from gm_assistant.engine.stunts.states import as_modifiers, own_steps, steps_against
from gm_assistant.systems.action_points.rules import DIE
from gm_assistant.systems.action_points.state import SKILLS, Battle, Combatant


@dataclass(slots=True)
class Trial:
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


def trial(fight: Battle, fighter: Combatant, modifiers: list[Modifier], against: int) -> Trial:
    """A test with what bears on any roll: an analysis made meanwhile, a passing state, an edge."""
    if fighter.conditions:
        modifiers = [*modifiers, *as_modifiers(own_steps(fighter), fight.rules.state_step)]
    if fighter.aside == "analyse":
        modifiers = [*modifiers, Modifier(fight.rules.analyse_penalty, "analyse", "analysing")]
    return Trial(fighter, modifiers, against, ("edge",) if "edge" in fighter.conditions else ())


def stat_bonus(fighter: Combatant, stat: str) -> Modifier:
    return Modifier(fighter.stat(stat), "rolls", stat)


def skill_bonuses(fighter: Combatant, skill: str) -> list[Modifier]:
    rank = sum(rank for known, rank in fighter.skills.items() if known == skill)
    return [stat_bonus(fighter, SKILLS[skill]), Modifier(rank, "rolls", skill)]


def best_skill(fighter: Combatant, skills: tuple[str, ...]) -> str:
    return max(skills, key=lambda skill: total_of(skill_bonuses(fighter, skill)))


def attack_trial(fight: Battle, attacker: Combatant, stat: str, against: int) -> Trial:
    bonuses = [stat_bonus(attacker, stat), Modifier(attacker.to_hit, "rolls", "to_hit")]
    test = trial(fight, attacker, bonuses, against)
    if attacker.pinned:
        test.banes = tuple(state for state in ("prone", "grappled") if state in attacker.conditions)
    return test
