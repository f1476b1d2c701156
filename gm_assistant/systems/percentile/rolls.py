"""d100 tests, their degrees, and opposed tests."""

from dataclasses import dataclass

from gm_assistant.engine.events import Modifier, Rolled, event, total_of
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.roll_under import RollUnder, passes
from gm_assistant.engine.stunts.states import as_modifiers, own_steps
from gm_assistant.systems.percentile.rules import PercentileRules
from gm_assistant.systems.percentile.state import Combatant, Skirmish


def score_test(fight: Skirmish, fighter: Combatant, score: str, *modifiers: Modifier) -> RollUnder:
    applied = [modifier for modifier in modifiers if modifier.value]
    if fighter.conditions:
        applied += as_modifiers(own_steps(fighter), fight.rules.stunt_step)
    if "edge" in fighter.conditions:
        applied.append(Modifier(fight.rules.edge_bonus, "improvise", "edge"))
    total, cap = total_of(applied), fight.rules.modifier_cap
    if abs(total) > cap:
        applied.append(Modifier(max(-cap, min(cap, total)) - total, "tests", "cap"))
    return RollUnder(fighter, Modifier(fighter.score(score), "tests", score), applied)


def take(fight: Skirmish, test: RollUnder, rule: str) -> Procedure[Rolled]:
    fight[test.fighter.id].conditions.pop("edge", None)
    return test.roll(rule)


def degrees_of(rules: PercentileRules, face: int, target: int) -> int:
    return max(0, (target - face) // rules.degree_span) if passes(face, target) else 0


def degrees(fight: Skirmish, rolled: Rolled) -> int:
    return degrees_of(fight.rules, rolled.total, rolled.against or 0)


def standing_of(rules: PercentileRules, face: int, target: int) -> int:
    """How a roll ranks in an opposed test: any success above any failure, then by degrees."""
    return degrees_of(rules, face, target) if passes(face, target) else -1


@dataclass(frozen=True, slots=True)
class Verdict:
    won: bool
    lost: bool
    # The winner's degrees less the loser's.
    gap: int
    failed: bool


@dataclass(frozen=True, slots=True)
class Contest:
    mine: RollUnder
    theirs: RollUnder

    @classmethod
    def between(
        cls, fight: Skirmish, actor: Combatant, foe: Combatant, score: str, *own: Modifier
    ) -> "Contest":
        return cls(score_test(fight, actor, score, *own), score_test(fight, foe, score))

    def roll(self, fight: Skirmish, rule: str) -> Procedure[Verdict]:
        actor, foe = self.mine.fighter, self.theirs.fighter
        mine = yield from take(fight, self.mine, rule)
        yield event("contest", rule, actor, foe, roll=mine, action=rule, degrees=degrees(fight, mine))
        theirs = yield from take(fight, self.theirs, rule)
        yield event("resists", "opposed_tests", foe, actor, roll=theirs, degrees=degrees(fight, theirs))
        lead = standing_of(fight.rules, mine.total, mine.against or 0)
        lead -= standing_of(fight.rules, theirs.total, theirs.against or 0)
        gap = abs(degrees(fight, mine) - degrees(fight, theirs))
        return Verdict(won=lead > 0, lost=lead < 0, gap=gap, failed=not mine.success)
