"""Life between fights."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar, get_args

from gm_assistant.engine.careers import Advance, Budget, Career, Feat, Rest
from gm_assistant.engine.events import Rolled, event
from gm_assistant.engine.requests import Procedure, roll_notation
from gm_assistant.engine.stunts.mechanics import Check
from gm_assistant.systems.dice_pool.clock import budgets
from gm_assistant.systems.dice_pool.gear import LOCATIONS, Gear
from gm_assistant.systems.dice_pool.harm import random_location
from gm_assistant.systems.dice_pool.pools import (
    LEVELS,
    PoolTest,
    dice,
    forced_test,
    level_shift,
    take,
    threshold,
)
from gm_assistant.systems.dice_pool.rules import STARTING_RESERVES
from gm_assistant.systems.dice_pool.skills import FIELDS, SENSES, SKILLS, TRAITS
from gm_assistant.systems.dice_pool.state import Character, Firefight, Perk, Wound

# The largest pool serves.
_SCORES_FOR: dict[Feat, tuple[str, ...]] = {
    "persuade": ("persuasion", "command"),
    "intimidate": ("intimidation", "interrogation"),
    "deceive": ("bluff",),
    "search": SENSES,
    "sneak": ("stealth",),
    "climb": ("climbing", "acrobatics"),
    "force": ("physical_training",),
    "tinker": ("mechanics", "lockpicking", "electricity", "hacking"),
    "know": ("law", "urban_domain", "science_domain", "humanities_domain"),
    "endure": ("endurance", "resistance", "willpower"),
}
# How many copies of a perk still help, where that is more than one. Burst fire goes by Focus.
_COPIES = {
    "tactical_positioning": 2,
    "quick_initiative": 10,
    "improviser": 4,
    "iron_health": 10,
    "mounted_fire": 2,
    "seasoned_shooter": 4,
    "reactive": 4,
}
_HIGHEST_TRAIT, _HIGHEST_TRAINING, _HIGHEST_SKILL = 4, 3, 10


def _pool(actor: Character, score: str) -> int:
    return actor.pool(score) if score in SKILLS else max(actor.pool(None, [score]), actor.least_pool)


class PoolCareer(Career[Firefight, Character]):
    scores = (*SKILLS, *FIELDS)
    sheet_fields = (
        "traits",
        "raised",
        "trainings",
        "skills",
        "least_pool",
        "perks",
        "favourites",
        "movement",
        "default_stance",
        "seniority",
        "temper",
    )
    scenario_fields = ("role", "group", "point_buy", "standoff", "adrenaline", "wounds")
    earned_fields = ("seniority",)
    lasting_fields = ("role", "adrenaline", "seniority_spent", "wounds", "maimed", "coma_rounds")
    spent_item_fields = ("loaded", "doses", "capacity")
    usual_styles: ClassVar[Mapping[str, str]] = {"gun": "handgun", "grenade": "explosive"}
    passing_item_fields = ("jam", "fired", "silenced", "emptied", "dropped")

    # With a single success, a hero would pass three ordinary tests in four.
    goal = 2
    mishap_dice = ("1d4", "1d6+2", "2d6+2")
    come_round_blood = 50
    come_round_trauma = 8
    night_blood = 30
    night_trauma = 3

    xp_per_point = 5
    training_per_point = 2
    most_least_pool = 4
    usual_movement = 2
    most_damage = 14

    def score_for(self, actor: Character, feat: Feat) -> str:
        return max(_SCORES_FOR[feat], key=lambda score: _pool(actor, score))

    def check(self, fight: Firefight, actor: Character, score: str, difficulty: int) -> Check:
        rules = fight.rules
        shift = level_shift(rules, LEVELS.get(difficulty))
        pain = dice(-(actor.trauma() // rules.pain_step), self.test_rule, "pain")
        test = PoolTest(rules, actor, score, _pool(actor, score), self.goal, [shift, pain])
        return Check(test.terms(), test.figures("skill_test"), test.chance, partial(take, test))

    def reserve(self, fighter: Character) -> str | None:
        return "spend_seniority" if fighter.seniority_left else None

    def is_weapon(self, item: Gear) -> bool:
        return item.use in ("gun", "melee")

    def is_supply(self, item: Gear) -> bool:
        return item.use == "grenade"

    def leave_fight(self, fight: Firefight, fighter: Character) -> None:
        super().leave_fight(fight, fighter)
        fighter.stance = fighter.default_stance
        for wound in fighter.wounds:
            wound.round, wound.pressed_by = 0, None
        fighter.holding = fighter.holding[: max(0, fight.hands(fighter))]

    def come_round(self, fight: Firefight, fighter: Character) -> Procedure[None]:
        if not fighter.out:
            return
        fighter.out, fighter.coma_rounds, fighter.maimed = None, 0, []
        fighter.health = max(fighter.health, min(self.come_round_blood, fighter.max_health))
        # One scar for each location, already as well tended as it can be.
        fighter.wounds = [
            Wound(location=location, trauma=min(trauma, self.come_round_trauma), doctored=0, tended=True)
            for location in LOCATIONS
            if (trauma := fighter.trauma(location))
        ]
        yield event("comes_round", "coming_round", fighter, health=fighter.health, trauma=fighter.trauma())

    def hurt(self, fight: Firefight, fighter: Character, size: int) -> Procedure[None]:
        rules = fight.rules
        location = yield from random_location(fighter, fighter)
        rolled = yield from roll_notation(fighter, "mishaps", self.mishap_dice[size - 1])
        limit = rules.extra_trauma if fighter.role == "extra" else rules.most_trauma
        trauma = max(0, min(rolled.total, limit - 1 - fighter.trauma(location)))
        if trauma:
            fighter.wounds.append(Wound(location=location, trauma=trauma))
            fighter.health -= max(0, min(rules.bruise_blood, fighter.health - 1))
        yield event("mishap", "mishaps", fighter, roll=rolled, location=location, trauma=trauma)

    def rest(self, fight: Firefight, fighter: Character, kind: Rest) -> Procedure[None]:
        yield from self.come_round(fight, fighter)
        yield from _reload(fighter)
        if kind == "care":
            yield from _care(fight, fighter)
        for wound in fighter.wounds:
            if wound.bleeding:
                wound.bleeding, wound.stump = 0, False
                yield event("bleeding_stops", "resting", fighter, fighter, location=wound.location)
        if kind == "night":
            yield from self._sleep(fighter)
        elif kind == "breather":
            yield event("breathes", "resting", fighter, no_gain=True)
        fighter.wounds = [wound for wound in fighter.wounds if wound.left]

    def _sleep(self, fighter: Character) -> Procedure[None]:
        blood, before = min(self.night_blood, fighter.max_health - fighter.health), fighter.trauma()
        fighter.health += blood
        fighter.wounds = [wound for wound in fighter.wounds if wound.left > self.night_trauma]
        for wound in fighter.wounds:
            wound.trauma -= self.night_trauma
        healed = before - fighter.trauma()
        yield event("sleeps", "resting", fighter, no_gain=not (blood or healed), gain=blood, trauma=healed)
        yield from _restore_adrenaline(fighter)

    def end_adventure(self, fight: Firefight, fighter: Character) -> Procedure[None]:
        fighter.out, fighter.health, fighter.coma_rounds = None, fighter.max_health, 0
        fighter.wounds, fighter.maimed = [], []
        self.leave_fight(fight, fighter)
        yield from _reload(fighter)
        yield event("recovers_fully", "downtime", fighter, health=fighter.health)
        yield from _restore_adrenaline(fighter)
        fighter.seniority_spent = 0
        if fighter.control == "player":
            fighter.seniority += 1
            yield event("gains_seniority", "spend_seniority", fighter, points=fighter.seniority)
            if not fighter.seniority % fight.rules.seniority_per_trait:
                yield event("may_raise_trait", "seniority_growth", fighter)

    def outfit(self, fighter: Character) -> None:
        fighter.role = "lead"

    def vocabulary(self, fighter: Character, kinds: Collection[str]) -> Mapping[str, Collection[str]]:
        return {"favourites": kinds}

    def budgets(self, fight: Firefight, fighter: Character) -> list[Budget]:
        rules = fight.rules
        per_point = {"training_points": self.training_per_point, "experience": self.xp_per_point}
        blood = rules.blood_base + rules.blood_step * (fighter.traits.build + fighter.perk("iron_health"))
        damage = max((item.damage for item in fighter.gear if self.is_weapon(item)), default=0)
        return [
            *(replace(stated, per_point=per_point.get(stated.name, 0)) for stated in budgets(rules, fighter)),
            Budget("health", fighter.max_health, blood, ceiling=True),
            Budget("least_pool", fighter.least_pool, self.most_least_pool, ceiling=True),
            Budget("movement", fighter.movement, self.usual_movement, ceiling=True),
            Budget("best_damage", damage, self.most_damage, ceiling=True),
        ]

    def advances(self, fight: Firefight, fighter: Character) -> Iterator[Advance]:
        granted = fighter.seniority // fight.rules.seniority_per_trait > len(fighter.raised)
        for trait in TRAITS:
            if getattr(fighter.traits, trait) < _HIGHEST_TRAIT:
                yield Advance("traits", trait, noted_in="raised" if granted else None)
        yield from (Advance("skills", skill) for skill in SKILLS if fighter.rank(skill) < _HIGHEST_SKILL)
        yield from (
            Advance("trainings", f) for f in FIELDS if fighter.trainings.get(f, 0) < _HIGHEST_TRAINING
        )
        copies = _COPIES | {"burst_fire": fighter.traits.focus}
        yield from (Advance("perks", p) for p in get_args(Perk) if fighter.perk(p) < copies.get(p, 1))
        kinds = dict.fromkeys(item.kind for item in fighter.gear if self.is_weapon(item))
        yield from (Advance("favourites", kind) for kind in kinds if kind not in fighter.favourites)


def _reload(fighter: Character) -> Procedure[None]:
    for gun in fighter.gear:
        if gun.loaded < gun.magazine:
            gun.loaded = gun.magazine
            yield event("reloads", "resting", fighter, None, gun, loaded=gun.loaded)


def _restore_adrenaline(fighter: Character) -> Procedure[None]:
    usual = STARTING_RESERVES["adrenaline"]
    if fighter.control == "player" and fighter.adrenaline != usual:
        fighter.adrenaline = usual
        yield event("adrenaline_back", "spend_adrenaline", fighter, points=usual)


def _care(fight: Firefight, patient: Character) -> Procedure[None]:
    """One test of first aid for each wound, and one of medicine if anybody is trained."""
    party = [patient, *fight.allies_of(patient)]
    kits = [kit for member in party for kit in member.carried("kit")]
    ease = min((kit.threshold for kit in kits), default=fight.rules.threshold) - fight.rules.threshold
    doctors = [member for member in party if member.trainings.get("medical_domain")]
    wounds = [w for w in patient.wounds if w.left and (not w.tended or (doctors and w.doctored is None))]
    if not wounds:
        yield event("nothing_to_tend", "resting", patient, unhurt=not patient.trauma())
    for wound in wounds:
        if not wound.tended:
            test, before = _care_test(fight, party, "first_aid", ease), wound.left
            rolled = yield from take(test, "first_aid")
            wound.aided, wound.tended = max(wound.aided, rolled.total), True
            yield from _report(test, rolled, "first_aid", patient, wound, before)
        if doctors and wound.left and wound.doctored is None:
            test, before = _care_test(fight, doctors, "general_medicine"), wound.left
            rolled = yield from take(test, "medicine")
            wound.doctored = max(0, rolled.total) * fight.rules.medicine_heals
            yield from _report(test, rolled, "medicine", patient, wound, before)


def _care_test(fight: Firefight, carers: list[Character], skill: str, ease: int = 0) -> PoolTest:
    """By the ablest carer, who is not asked to spend seniority on it."""
    carer = max(carers, key=lambda member: member.pool(skill))
    thrifty = carer.model_copy(update={"seniority_spent": carer.seniority})
    return forced_test(fight, thrifty, skill, 1, threshold(ease, "first_aid", "with_kit"))


def _report(
    test: PoolTest, rolled: Rolled, rule: str, patient: Character, wound: Wound, before: int
) -> Procedure[None]:
    facts = test.facts(rolled)
    facts |= {"location": wound.location, "before": before, "left": wound.left}
    yield event(
        "heals" if rolled.success else "care_fails", rule, test.fighter, patient, roll=rolled, **facts
    )
