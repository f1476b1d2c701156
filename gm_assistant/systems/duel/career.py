"""Life between fights."""

from collections.abc import Iterator
from fractions import Fraction

from gm_assistant.engine.careers import Advance, Budget, Feat
from gm_assistant.engine.events import Modifier
from gm_assistant.engine.recovery import HealthCareer, highest_roll
from gm_assistant.engine.roll_under import RollUnder, story_check
from gm_assistant.engine.stunts.mechanics import Check
from gm_assistant.systems.duel.state import ZONES, Duellist, Gear, Melee

# Strength is too small a number to roll against: feats of strength test this, worked out from it.
MIGHT = "might"
_PERCENTAGES = ("initiative", "melee", "dodge", "agility", "perception", "fellowship")
_SCORE_FOR: dict[Feat, str] = {
    "persuade": "fellowship",
    "intimidate": "fellowship",
    "deceive": "fellowship",
    "search": "perception",
    "sneak": "agility",
    "climb": "agility",
    "force": MIGHT,
    "tinker": "agility",
    "know": "perception",
    "endure": MIGHT,
}


class DuelCareer(HealthCareer[Melee, Duellist]):
    scores = ("agility", "perception", "fellowship", MIGHT)
    sheet_fields = ("scores", "armour", "damage_bonus", "veteran", "temper")
    scenario_fields = ("zones",)
    lasting_fields = (*HealthCareer.lasting_fields, "zones")
    lasting_conditions = ("hurt_arm", "hurt_leg")
    passing_item_fields = ("dropped",)

    ordinary_bonus = 10
    difficulty_step = 10
    wounded_penalty = -10
    might_base = 25
    might_step = 5
    mishap_dice = ("1d4", "1d6+1", "2d6")

    score_points = 290
    score_step = 5
    highest_score = 80
    health = 20
    health_step = 2
    prowess = 4
    prowess_price = 3
    most_armour = 4
    most_damage = 12

    def score_for(self, actor: Duellist, feat: Feat) -> str:
        return max((_SCORE_FOR[feat], *[MIGHT] * (feat == "intimidate")), key=lambda s: self._value(actor, s))

    def _value(self, actor: Duellist, score: str) -> int:
        scores = actor.scores
        return self.might_base + self.might_step * scores.strength if score == MIGHT else vars(scores)[score]

    def check(self, fight: Melee, actor: Duellist, score: str, difficulty: int) -> Check:
        rules, conditions = fight.rules, actor.conditions
        shift = self.ordinary_bonus - difficulty * self.difficulty_step
        modifiers = [Modifier(shift, self.test_rule, "circumstances"), self.wound_modifier(actor)]
        if score == MIGHT and "hurt_arm" in conditions:
            modifiers.append(Modifier(rules.hurt_arm_penalty, self.test_rule, "hurt_arm"))
        if score == "agility" and "hurt_leg" in conditions:
            modifiers.append(Modifier(rules.hurt_leg_penalty, self.test_rule, "hurt_leg"))
        base = Modifier(self._value(actor, score), "scores", score)
        return story_check(RollUnder(actor, base, [each for each in modifiers if each.value]), shift)

    def is_weapon(self, item: Gear) -> bool:
        return item.damage is not None

    def budgets(self, fight: Melee, fighter: Duellist) -> list[Budget]:
        scores = [self._value(fighter, score) for score in _PERCENTAGES]
        prowess = fighter.scores.strength + fighter.damage_bonus + fighter.veteran
        dice = [highest_roll(notation) for item in fighter.gear for notation in (item.damage, item.parry)]
        return [
            Budget("score_points", sum(scores), self.score_points, self.score_step),
            Budget("health", fighter.max_health, self.health, self.health_step),
            Budget("prowess", prowess, self.prowess, Fraction(1, self.prowess_price)),
            Budget("highest_score", max(scores), self.highest_score, ceiling=True),
            Budget("best_armour", max(map(fighter.armour_at, ZONES)), self.most_armour, ceiling=True),
            Budget("best_damage", max(dice, default=0), self.most_damage, ceiling=True),
        ]

    def advances(self, fight: Melee, fighter: Duellist) -> Iterator[Advance]:
        yield from (Advance("scores", score, self.score_step) for score in _PERCENTAGES)
        yield Advance("scores", "strength")
        yield Advance("health", by=self.health_step)
        if not fighter.veteran:
            yield Advance("veteran")
