"""One attack from the roll to the wound: its modifiers, the defender's reaction, the counter-attack."""

from dataclasses import dataclass, field, replace

from gm_assistant.engine.events import Modifier, Rolled, event
from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import DECLINE, Procedure, choose
from gm_assistant.engine.roll_under import RollUnder
from gm_assistant.engine.stunts.states import as_modifiers, steps_against
from gm_assistant.systems.percentile.rolls import degrees, score_test, take
from gm_assistant.systems.percentile.state import Combatant, Gear, Location, Skirmish
from gm_assistant.systems.percentile.wounds import location_of, wound


def own_modifiers(fight: Skirmish, attacker: Combatant, weapon: Gear | None) -> list[Modifier]:
    """What bears on an attack whoever it is aimed at, aiming aside."""
    rules, conditions = fight.rules, attacker.conditions
    modifiers = []
    if weapon and weapon.talent and weapon.talent not in attacker.talents:
        modifiers.append(Modifier(rules.talent_penalty, "weapon_talent"))
    if "pinned" in conditions:
        modifiers.append(Modifier(rules.pinned_penalty, "fear", "pinned"))
    if weapon and weapon.use == "ranged":
        if weapon.heavy and "braced" not in conditions:
            modifiers.append(Modifier(rules.unbraced_penalty, "brace", "unbraced"))
        if not weapon.pistol and fight.engaging(attacker):
            modifiers.append(Modifier(rules.engaged_penalty, "range", "engaged"))
    elif "prone" in conditions:
        modifiers.append(Modifier(rules.prone_melee_penalty, "prone"))
    return modifiers


def aim_modifiers(fight: Skirmish, attacker: Combatant) -> list[Modifier]:
    halves = attacker.conditions.get("aiming")
    if not halves:
        return []
    return [Modifier(fight.rules.half_aim_bonus if halves == 1 else fight.rules.full_aim_bonus, "aim")]


@dataclass(slots=True)
class Blow:
    """`weapon` is None for bare hands. `rule` is the action that strikes."""

    fight: Skirmish
    attacker: Combatant
    target: Combatant
    weapon: Gear | None
    rule: str
    modifiers: list[Modifier] = field(default_factory=list)
    # Aiming helps only the first roll of an action on one's own turn.
    aimed: bool = True
    location: Location | None = None
    feinted: bool = False

    @property
    def melee(self) -> bool:
        return self.weapon is None or self.weapon.use == "melee"

    def at(self, other: Combatant) -> "Blow":
        return replace(self, target=other)

    def test(self) -> RollUnder:
        modifiers = list(self.modifiers)
        if self.aimed:
            modifiers += aim_modifiers(self.fight, self.attacker)
        modifiers += own_modifiers(self.fight, self.attacker, self.weapon)
        modifiers += self._target_modifiers()
        return score_test(self.fight, self.attacker, "ws" if self.melee else "bs", *modifiers)

    def _target_modifiers(self) -> list[Modifier]:
        rules, conditions, melee = self.fight.rules, self.target.conditions, self.melee
        modifiers = []
        if not melee and self.weapon and distance(self.attacker.at, self.target.at) > self.weapon.range:
            modifiers.append(Modifier(rules.long_range_penalty, "range", "long_range"))
        if melee and "defensive" in conditions:
            modifiers.append(Modifier(rules.defensive_stance_penalty, "defensive_stance"))
        if "running" in conditions:
            value = rules.running_melee_bonus if melee else rules.running_shot_penalty
            modifiers.append(Modifier(value, "run", "running_target"))
        if "prone" in conditions:
            value = rules.prone_target_melee if melee else rules.prone_target_shot
            modifiers.append(Modifier(value, "prone", "prone_target"))
        if conditions:
            modifiers += as_modifiers(steps_against(self.target), rules.stunt_step)
        return modifiers

    def defences(self) -> dict[str, RollUnder]:
        """The reactions open to the target, each with its test."""
        fight, defender, conditions = self.fight, self.target, self.target.conditions
        barred = "all_out" in conditions or "unaware" in conditions or defender.grappling
        barred |= "running" in conditions and not fight.rules.runners_react
        if barred or self.feinted or not defender.reaction:
            return {}
        guard = Modifier(fight.rules.guarded_defence_bonus * ("guarded" in conditions), "guarded_attack")
        trained = Modifier(
            fight.rules.trained_dodge_bonus * ("dodge" in defender.talents), "profiles", "trained"
        )
        prone = Modifier(fight.rules.prone_dodge_penalty * ("prone" in conditions), "prone")
        defences = {"dodge": score_test(fight, defender, "agility", trained, guard, prone)}
        if self.melee and defender.wielded("melee"):
            defences["parry"] = score_test(fight, defender, "ws", guard)
        return defences

    def roll(self, rounds: int = 1) -> Procedure[Rolled]:
        """The attack test alone. A gun spends `rounds`."""
        test = self.test()
        self.attacker.conditions.pop("aiming", None)
        if self.weapon and not self.melee:
            self.weapon.loaded = max(0, self.weapon.loaded - rounds)
        rolled = yield from take(self.fight, test, self.rule)
        yield event(
            "attack" if rolled.success else "miss",
            self.rule,
            self.attacker,
            self.target,
            self.weapon,
            rolled,
            action=self.rule,
            degrees=degrees(self.fight, rolled),
        )
        return rolled

    def connects(self) -> Procedure[bool]:
        """Roll to hit, and let the target react."""
        rolled = yield from self.roll()
        if not rolled.success:
            return False
        self.location = self.location or location_of(rolled)
        return not (yield from self.defended())

    def strike(self) -> Procedure[bool]:
        if not (yield from self.connects()):
            return False
        yield from self.hurt()
        return True

    def hurt(self, hits: int = 1) -> Procedure[None]:
        for _ in range(hits):
            if not self.target.out:
                yield from wound(self.fight, self.attacker, self.target, self.weapon, self.location or "body")

    def defended(self) -> Procedure[bool]:
        """After a hit and before damage: whether a dodge or a parry turns it into a miss."""
        fight, defender = self.fight, self.target
        defences = self.defences()
        if not defences:
            if self.feinted:
                yield event("wrong_footed", "feint", defender, self.attacker)
            return False
        # Best first, which is also what tactics pick.
        ranked = sorted(defences, key=lambda defence: -defences[defence].target)
        targets = {defence: test.target for defence, test in defences.items()}
        kind = "dodge_or_parry" if len(ranked) > 1 else "dodge_only"
        question = event(kind, "reactions", defender, self.attacker, self.weapon, None, **targets)
        chosen = yield from choose(defender, question, [*(Intent(action=d) for d in ranked), DECLINE])
        # A game master may have changed things while the question was open.
        if defender.out or self.attacker.out or (self.melee and distance(defender.at, self.attacker.at) > 1):
            yield event("blow_void", "corrections", self.attacker, defender)
            return True
        if chosen.action not in defences:
            return False
        test = self.defences().get(chosen.action)
        if test is None:
            yield event("defence_lost", chosen.action, defender, action=chosen.action)
            return (yield from self.defended())
        defender.reaction = False
        defender.conditions.pop("aiming", None)
        rolled = yield from take(fight, test, chosen.action)
        kind = chosen.action if rolled.success else f"{chosen.action}_failed"
        blade = defender.wielded("melee") if chosen.action == "parry" else None
        yield event(kind, chosen.action, defender, self.attacker, blade, rolled, melee=self.melee)
        if rolled.success and self.rule != "counter_attack" and distance(defender.at, self.attacker.at) == 1:
            yield from offer_blow(fight, defender, self.attacker, "counter_attack", "counter_attack")
        return bool(rolled.success)


def offer_blow(
    fight: Skirmish, fighter: Combatant, foe: Combatant, action: str, rule: str
) -> Procedure[None]:
    """An optional melee attack outside one's turn."""
    question = event(f"offer_{rule}", rule, fighter, foe)
    chosen = yield from choose(fighter, question, [Intent(action=action, target=foe.id), DECLINE])
    if chosen.action == action and not fighter.out and not foe.out and distance(fighter.at, foe.at) == 1:
        yield from Blow(fight, fighter, foe, fighter.wielded("melee"), rule, aimed=False).strike()
