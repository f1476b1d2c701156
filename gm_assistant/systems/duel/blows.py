"""One attack, step by step: its d100 tests, the choice of defence, the damage, the wound."""

from dataclasses import dataclass

from gm_assistant.engine.events import Modifier, event
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Procedure, choose, roll_notation
from gm_assistant.engine.roll_under import RollUnder, percent
from gm_assistant.engine.stunts.states import as_modifiers, own_steps, steps_against
from gm_assistant.systems.duel.effects import aim_modifier, confer, inflict
from gm_assistant.systems.duel.state import Duellist, Gear, Melee, Wound, Zone

PARRY, DODGE, TAKE_HIT = "parry", "dodge", "take_hit"


def score_test(fight: Melee, fighter: Duellist, score: str, *situation: Modifier) -> RollUnder:
    rules, conditions = fight.rules, fighter.conditions
    modifiers = list(situation)
    if score == "melee" and "hurt_arm" in conditions:
        modifiers.append(Modifier(rules.hurt_arm_penalty, "arm", "hurt_arm"))
    if score == "dodge" and "hurt_leg" in conditions:
        modifiers.append(Modifier(rules.hurt_leg_penalty, "leg", "hurt_leg"))
    if "prone" in conditions:
        modifiers.append(Modifier(rules.prone_penalty, "prone", "prone"))
    if conditions:
        modifiers += as_modifiers(own_steps(fighter), rules.state_step)
    base = Modifier(getattr(fighter.scores, score), "scores", score)
    return RollUnder(fighter, base, [modifier for modifier in modifiers if modifier.value])


def defence_tests(fight: Melee, defender: Duellist) -> dict[str, RollUnder]:
    """The defences that are rolled. Parrying needs something in hand to parry with."""
    late = Modifier(fight.rules.slowed_defence * ("slowed" in defender.conditions), "stunts", "slowed")
    tests = {PARRY: score_test(fight, defender, "melee", late)} if defender.guard() else {}
    return tests | {DODGE: score_test(fight, defender, "dodge", late)}


@dataclass(slots=True)
class Blow:
    """`weapon` is None for bare hands."""

    fight: Melee
    attacker: Duellist
    defender: Duellist
    weapon: Gear | None
    zone: Zone = "trunk"

    @property
    def unstoppable(self) -> bool:
        return "pressing" in self.attacker.conditions

    @property
    def damage_dice(self) -> str:
        return self.weapon.damage if self.weapon and self.weapon.damage else self.fight.rules.unarmed_damage

    def damage_bonuses(self) -> list[Modifier]:
        return [strength_of(self.attacker, "damage"), Modifier(self.attacker.damage_bonus, "damage", "bonus")]

    def test(self) -> RollUnder:
        situation = [aim_modifier(self.fight, self.defender, self.zone)]
        if "opening" in self.attacker.conditions:
            situation.append(Modifier(self.fight.rules.opening_bonus, "opening", "opening"))
        situation += as_modifiers(steps_against(self.defender), self.fight.rules.state_step)
        return score_test(self.fight, self.attacker, "melee", *situation)

    def strike(self) -> Procedure[bool]:
        """Returns whether the blow draws blood."""
        attacker, defender = self.attacker, self.defender
        defence = yield from self._declare()
        if attacker.out or defender.out:
            yield event("blow_void", "targets", attacker, defender)
            return False
        test = self.test()
        for spent in ("pressing", "opening"):
            attacker.conditions.pop(spent, None)
        rolled = yield from test.roll("attack")
        kind = "attack" if rolled.success else "miss"
        yield event(kind, "attack", attacker, defender, self.weapon, rolled, location=self.zone)
        reads_the_miss = not rolled.success and defender.veteran and defence in (PARRY, DODGE)
        drew_blood = False
        if rolled.success:
            drew_blood = yield from self._hit(defence)
        elif reads_the_miss:
            yield event("reads_the_miss", "veteran", defender, attacker)
        else:
            yield from self._defend_in_vain(defence)
        if defence == TAKE_HIT or reads_the_miss:
            yield from confer(self.fight, defender, "pressing", "pressing")
            yield from confer(self.fight, defender, "quickened", "quickened")
        return drew_blood

    def _declare(self) -> Procedure[str | None]:
        """The defence chosen, or None if none is allowed. The zone is secret, unless the table calls it."""
        attacker, defender = self.attacker, self.defender
        if self.unstoppable:
            yield event("unstoppable", "pressing", attacker, defender, self.weapon)
            return None
        yield event("declares", "attack", attacker, defender, self.weapon)
        tests, guard = defence_tests(self.fight, defender), defender.guard()
        question = event("defend", "defence_choice", defender, attacker, self.weapon, unarmed=guard is None)
        question.data |= {defence: percent(test.target) for defence, test in tests.items()}
        if guard:
            whole = self.fight.rules.parry_stops_all
            question.data["stops"] = "everything" if whole else f"{guard.parry}+{defender.scores.strength}"
        if self.fight.rules.zone_announced:
            question.data["location"] = self.zone
            yield event("announces_zone", "hidden_zone", attacker, defender, location=self.zone)
        options = [Intent(action=defence) for defence in (*tests, TAKE_HIT)]
        chosen = yield from choose(defender, question, options, passive=options[-1])
        if not (attacker.out or defender.out):
            yield event(f"chooses_{chosen.action}", chosen.action, defender, attacker)
        return chosen.action

    def _defence_test(self, defence: str | None) -> RollUnder | None:
        """Worked out at the last moment, as a game master may have changed things since the choice."""
        return None if self.defender.out else defence_tests(self.fight, self.defender).get(defence or "")

    def _defend_in_vain(self, defence: str | None) -> Procedure[None]:
        if self.fight.rules.roll_wasted_defence and (test := self._defence_test(defence)):
            rolled = yield from test.roll("missed_attack")
            yield event("defends_in_vain", "missed_attack", self.defender, roll=rolled, action=defence)

    def _hit(self, defence: str | None) -> Procedure[bool]:
        attacker, defender = self.attacker, self.defender
        damage = yield from roll_notation(attacker, "damage", self.damage_dice, "weapon")
        damage.plus(self.damage_bonuses())
        yield event("damage", "damage", attacker, defender, self.weapon, damage, total=damage.total)
        parried = 0
        if defence and (test := self._defence_test(defence)):
            guard = defender.guard() if defence == PARRY else None
            rolled = yield from test.roll(defence)
            kind = defence if rolled.success else f"{defence}_failed"
            yield event(kind, defence, defender, attacker, guard, rolled)
            if rolled.success and defence == DODGE:
                yield from confer(self.fight, defender, "opening", "opening")
                return False
            if rolled.success and self.fight.rules.parry_stops_all:
                yield event("parried_whole", "parry_subtracts", defender, attacker)
                return False
            if rolled.success and guard:
                parried = yield from self._parry_value(guard)
        wound = Wound(
            attacker=attacker.id,
            target=defender.id,
            weapon=self.weapon,
            zone=self.zone,
            damage=damage.total,
            parried=parried,
        )
        return (yield from inflict(self.fight, wound))

    def _parry_value(self, guard: Gear) -> Procedure[int]:
        assert guard.parry
        rolled = yield from roll_notation(self.defender, "parry_value", guard.parry, "weapon")
        value = max(0, rolled.plus([strength_of(self.defender, "parry_value")]).total)
        yield event("parry_value", "parry_value", self.defender, None, guard, rolled, total=value)
        return value


def strength_of(fighter: Duellist, rule: str) -> Modifier:
    return Modifier(fighter.scores.strength, rule, "strength")
