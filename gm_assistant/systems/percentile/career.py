"""Life between fights."""

from collections.abc import Collection, Iterator, Mapping
from typing import ClassVar

from gm_assistant.engine.careers import Advance, Budget, Feat
from gm_assistant.engine.events import Event, Modifier, event
from gm_assistant.engine.recovery import HealthCareer, highest_roll
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.roll_under import story_check
from gm_assistant.engine.stunts.mechanics import Check
from gm_assistant.systems.percentile.handling import heal
from gm_assistant.systems.percentile.rolls import degrees, score_test
from gm_assistant.systems.percentile.state import LOCATIONS, SCORES, Combatant, Gear, Skirmish
from gm_assistant.systems.percentile.wounds import dismount

TALENTS = ("dodge", "stun", "swift_attack", "lightning_attack", "sniper_weapons", "heavy_weapons")
POWERS = ("mind_bolt", "ward")
# The better score serves.
_SCORES_FOR: dict[Feat, tuple[str, ...]] = {
    "persuade": ("fellowship",),
    "intimidate": ("strength", "willpower"),
    "deceive": ("fellowship",),
    "search": ("perception",),
    "sneak": ("agility",),
    "climb": ("agility", "strength"),
    "force": ("strength",),
    "tinker": ("intelligence",),
    "know": ("intelligence",),
    "endure": ("toughness", "willpower"),
}


class PercentileCareer(HealthCareer[Skirmish, Combatant]):
    scores = SCORES
    sheet_fields = ("scores", "armour", "talents", "psy", "temper")
    usual_styles: ClassVar[Mapping[str, str]] = {"ranged": "gun", "power": "psychic"}
    passing_item_fields = ("lies_at",)
    spent_item_fields = ("loaded", "doses", "coating")

    ordinary_bonus = 10
    difficulty_step = 10
    wounded_penalty = -10
    mishap_dice = ("1d3", "1d5+1", "1d10+2")

    score_points = 370
    score_step = 5
    highest_score = 70
    health = 14
    health_step = 1
    talent_points = 3
    usual_psy = 2
    most_psy = 5
    most_armour = 4
    most_damage = 20

    def score_for(self, actor: Combatant, feat: Feat) -> str:
        return max(_SCORES_FOR[feat], key=actor.score)

    def check(self, fight: Skirmish, actor: Combatant, score: str, difficulty: int) -> Check:
        shift = self.ordinary_bonus - difficulty * self.difficulty_step
        modifiers = Modifier(shift, self.test_rule, "circumstances"), self.wound_modifier(actor)
        return story_check(score_test(fight, actor, score, *modifiers), shift)

    def is_weapon(self, item: Gear) -> bool:
        return item.use in ("melee", "ranged")

    def leave_fight(self, fight: Skirmish, fighter: Combatant) -> None:
        dismount(fight, fighter)
        super().leave_fight(fight, fighter)

    def reload(self, fighter: Combatant) -> Iterator[Event]:
        for gun in fighter.gear:
            if gun.loaded < gun.magazine:
                gun.loaded = gun.magazine
                yield event("reloads", "resting", fighter, None, gun, rounds=gun.loaded)

    def remedies(self, fighter: Combatant) -> list[Gear]:
        return _kits(fighter) if fighter.health < fighter.max_health else []

    def take_remedy(self, fight: Skirmish, fighter: Combatant, item: Gear) -> Procedure[None]:
        item.doses -= 1
        yield from heal(fighter, fighter, item)

    def treat(self, fight: Skirmish, patient: Combatant) -> Procedure[None]:
        medics = [other for other in (patient, *fight.allies_of(patient)) if _kits(other)]
        if not medics:
            return
        medic = max(medics, key=lambda other: other.scores.intelligence)
        kit = _kits(medic)[0]
        kit.doses -= 1
        rolled = yield from self.check(fight, medic, "intelligence", 0).roll("healing")
        kind = "skill_works" if rolled.success else "skill_fails"
        yield event(
            kind, "healing", medic, None, kit, rolled, score="intelligence", degrees=degrees(fight, rolled)
        )
        # Unhurried, a dose is never wasted: the test only adds to it.
        yield from heal(medic, patient, kit, medic.bonus("intelligence") if rolled.success else 0)

    def vocabulary(self, fighter: Combatant, kinds: Collection[str]) -> Mapping[str, Collection[str]]:
        return {"talents": (*TALENTS, *(item.talent for item in fighter.gear if item.talent))}

    def budgets(self, fight: Skirmish, fighter: Combatant) -> list[Budget]:
        scores = [fighter.score(score) for score in SCORES]
        powers = sum(item.use == "power" for item in fighter.gear)
        # Lightning attack includes swift attack, and costs as much as both.
        talents = {*fighter.talents, *["swift_attack"] * ("lightning_attack" in fighter.talents)}
        learnt = len(talents) + powers + max(0, fighter.psy - self.usual_psy)
        damage = max((highest_roll(item.damage) for item in fighter.gear), default=0)
        return [
            Budget("score_points", sum(scores), self.score_points, self.score_step),
            Budget("health", fighter.max_health, self.health, self.health_step),
            Budget("talent_points", learnt, self.talent_points, 1),
            Budget("highest_score", max(scores), self.highest_score, ceiling=True),
            Budget("psy", fighter.psy, self.most_psy, ceiling=True),
            Budget("best_armour", max(map(fighter.armour_at, LOCATIONS)), self.most_armour, ceiling=True),
            Budget("best_damage", damage, self.most_damage, ceiling=True),
        ]

    def advances(self, fight: Skirmish, fighter: Combatant) -> Iterator[Advance]:
        yield from (Advance("scores", score, self.score_step) for score in SCORES)
        yield Advance("health", by=self.health_step)
        yield from (Advance("talents", talent) for talent in TALENTS if talent not in fighter.talents)
        # Only one who has a power already can learn more.
        if known := [item.kind for item in fighter.gear if item.use == "power"]:
            yield Advance("psy")
            yield from (Advance("gear", power) for power in POWERS if power not in known)


def _kits(fighter: Combatant) -> list[Gear]:
    return [item for item in fighter.gear if item.use == "medicine" and item.doses]
