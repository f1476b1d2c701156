"""Life between fights."""

from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from typing import ClassVar

from gm_assistant.engine.careers import Advance, Budget, Feat
from gm_assistant.engine.events import event, total_of
from gm_assistant.engine.recovery import HealthCareer, highest_roll
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.state import HANDS
from gm_assistant.engine.stunts.mechanics import Check
from gm_assistant.systems.action_points.bodies import heal, lift, lying
from gm_assistant.systems.action_points.rolls import D12Test, skill_bonuses, stat_bonus
from gm_assistant.systems.action_points.state import SKILLS, Battle, Combatant, Gear, Stats
from gm_assistant.systems.action_points.stunts import check_of

STATS = tuple(Stats.model_fields)
TALENTS = ("several_weapons", "battle_magic")
SPELLS = ("fire_bolt", "mend")
# The better score serves.
_SCORES_FOR: dict[Feat, tuple[str, ...]] = {
    "persuade": ("influence",),
    "intimidate": ("influence", "strength"),
    "deceive": ("influence",),
    "search": ("perception",),
    "sneak": ("acrobatics",),
    "climb": ("athletics", "acrobatics"),
    "force": ("athletics",),
    "tinker": ("dexterity", "comprehension"),
    "know": ("comprehension",),
    "endure": ("athletics",),
}


class ActionPointsCareer(HealthCareer[Battle, Combatant]):
    scores = (*SKILLS, *STATS)
    sheet_fields = ("stats", "skills", "to_hit", "speed", "talents", "masters", "temper")
    usual_styles: ClassVar[Mapping[str, str]] = {
        "ranged": "bow",
        "spell": "magic",
        "potion": "potion",
        "shield": "shield",
    }

    wounded_penalty = -1
    mishap_dice = ("1d4", "1d6+1", "2d6")

    stat_points = 6
    stat_price = 3
    skill_points = 3
    health = 20
    health_step = 2
    talent_points = 3
    talent_price = 2
    highest_bonus = 4
    most_speed = 5
    most_damage = 12

    def score_for(self, actor: Combatant, feat: Feat) -> str:
        return max(_SCORES_FOR[feat], key=lambda score: total_of(self._trial(actor, score, 0).modifiers))

    def _trial(self, actor: Combatant, score: str, against: int) -> D12Test:
        bonuses = skill_bonuses(actor, score) if score in SKILLS else [stat_bonus(actor, score)]
        return D12Test(actor, [*bonuses, self.wound_modifier(actor)], against)

    def check(self, fight: Battle, actor: Combatant, score: str, difficulty: int) -> Check:
        test = self._trial(actor, score, fight.rules.difficulty + difficulty)
        return check_of(test, score)

    def is_weapon(self, item: Gear) -> bool:
        return item.is_weapon

    def is_supply(self, item: Gear) -> bool:
        return item.use == "potion"

    def leave_fight(self, fight: Battle, fighter: Combatant) -> None:
        # The ground does not say whose an item was: one's own is mastered, or a shield, and missing.
        for thing_id, item, _ in lying(fight):
            if (item.use == "shield" or item.kind in (fighter.masters or ())) and not fighter.item(item.id):
                fighter.gain(lift(fight, thing_id))
                if sum(held.hands for held in fighter.held()) + item.hands <= HANDS:
                    fighter.holding.insert(0, item.id)
        super().leave_fight(fight, fighter)

    def remedies(self, fighter: Combatant) -> list[Gear]:
        return [item for item in fighter.gear if item.use == "potion" and fighter.health < fighter.max_health]

    def take_remedy(self, fight: Battle, fighter: Combatant, item: Gear) -> Procedure[None]:
        fighter.lose(item)
        yield event("drinks", "potions", fighter, fighter, item)
        yield from heal(fighter, fighter, item, "potions")

    def treat(self, fight: Battle, patient: Combatant) -> Procedure[None]:
        healers = [
            (healer, spell)
            for healer in (patient, *fight.allies_of(patient))
            for spell in healer.gear
            if spell.use == "spell" and spell.heals and "battle_magic" in healer.talents
        ]
        if healers:
            healer, spell = max(healers, key=lambda pair: pair[0].stats.intelligence)
            rolled = yield from self.check(fight, healer, "intelligence", 0).roll("spells")
            kind = "spell_works" if rolled.success else "spell_fizzles"
            yield event(kind, "spells", healer, patient, spell, rolled)
            if rolled.success:
                yield from heal(healer, patient, spell, "spells")
        if self.is_wounded(patient) and (potions := self.remedies(patient)):
            yield from self.take_remedy(fight, patient, potions[0])

    def outfit(self, fighter: Combatant) -> None:
        carried = [item.kind for item in fighter.gear if item.is_weapon]
        fighter.masters = list(dict.fromkeys([*(fighter.masters or ()), *carried]))

    def vocabulary(self, fighter: Combatant, kinds: Collection[str]) -> Mapping[str, Collection[str]]:
        return {"masters": kinds}

    def budgets(self, fight: Battle, fighter: Combatant) -> list[Budget]:
        stats = [*(fighter.stat(stat) for stat in STATS), fighter.to_hit]
        ranks = list(fighter.skills.values())
        learnt = len(set(fighter.talents)) + sum(item.use == "spell" for item in fighter.gear)
        dice = [highest_roll(notation) for item in fighter.gear for notation in (item.damage, item.heals)]
        return [
            Budget("stat_points", sum(stats), self.stat_points, Fraction(1, self.stat_price)),
            Budget("skill_points", sum(ranks), self.skill_points, 1),
            Budget("health", fighter.max_health, self.health, self.health_step),
            Budget("talent_points", learnt, self.talent_points, Fraction(1, self.talent_price)),
            Budget("highest_score", max(*stats, *ranks), self.highest_bonus, ceiling=True),
            Budget("speed", fighter.speed, self.most_speed, ceiling=True),
            Budget("best_damage", max(dice, default=0), self.most_damage, ceiling=True),
        ]

    def advances(self, fight: Battle, fighter: Combatant) -> Iterator[Advance]:
        yield from (Advance("skills", skill) for skill in SKILLS)
        yield Advance("health", by=self.health_step)
        yield from (Advance("talents", talent) for talent in TALENTS if talent not in fighter.talents)
        if "battle_magic" in fighter.talents:
            known = [item.kind for item in fighter.gear]
            yield from (Advance("gear", spell) for spell in SPELLS if spell not in known)
        yield from (Advance("stats", stat) for stat in STATS)
        yield Advance("to_hit")
