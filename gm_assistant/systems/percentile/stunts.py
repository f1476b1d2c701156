"""Stunts in this system's terms: a characteristic test, paid in half actions."""

from itertools import pairwise
from typing import ClassVar

from gm_assistant.engine.events import Event, Modifier, Refusal, event
from gm_assistant.engine.grid import Square, distance, square_label
from gm_assistant.engine.intents import IMPROVISE
from gm_assistant.engine.places import Path
from gm_assistant.engine.requests import Procedure, roll_notation
from gm_assistant.engine.roll_under import percent
from gm_assistant.engine.stunts.action import Improvising
from gm_assistant.engine.stunts.drafts import Approach, Effect, Pace
from gm_assistant.engine.stunts.mechanics import AnyMechanics, Check, Mechanics, Outcome
from gm_assistant.engine.stunts.ruling import acting_effects
from gm_assistant.engine.stunts.states import steps_of
from gm_assistant.systems.percentile import movement, wounds
from gm_assistant.systems.percentile.action import Deed
from gm_assistant.systems.percentile.rolls import score_test, take
from gm_assistant.systems.percentile.state import FULL, HALF, SCORES, Combatant, Gear, Skirmish

_TESTED: dict[Approach, str] = {
    "force": "strength",
    "agility": "agility",
    "throw": "bs",
    "blade": "ws",
    "shoot": "bs",
    "guile": "fellowship",
    "menace": "willpower",
    "charm": "fellowship",
    "wits": "perception",
}
_RESISTED: dict[Effect, str] = {
    "knock_down": "strength",
    "push": "strength",
    "disarm": "ws",
    "restrain": "strength",
    "blind": "perception",
    "frighten": "willpower",
}
# Their printed actions are opposed tests, which even an ordinary foe makes a step harder.
_OPPOSED: tuple[Effect, ...] = ("knock_down", "push")
_ORDINARY_BONUS = 3
_BODILY = ("ws", "strength", "agility")
_HALVES: dict[Pace, int] = {"free": 0, "brief": HALF, "long": FULL}
# The printed rule that each passing state is modelled on.
_MODELS = {
    "blinded": "feint",
    "frightened": "fear",
    "distracted": "feint",
    "restrained": "grapple",
    "exposed": "feint",
    "sheltered": "defensive_stance",
}


class PercentileStunts(Mechanics[Skirmish, Combatant]):
    scores = SCORES

    def score_for(self, actor: Combatant, approach: Approach) -> str:
        return _TESTED[approach]

    def check(self, fight: Skirmish, actor: Combatant, score: str, difficulty: int) -> Check:
        rules, conditions = fight.rules, actor.conditions
        shift = -difficulty * rules.stunt_step
        test = score_test(
            fight,
            actor,
            score,
            Modifier(shift, IMPROVISE, "difficulty"),
            Modifier(rules.pinned_penalty * ("pinned" in conditions), "fear", "pinned"),
            Modifier(rules.prone_melee_penalty * ("prone" in conditions and score in _BODILY), "prone"),
        )
        return Check(
            terms=event("stunt_test", "use_skill", plain=not shift, score=score, shift=shift),
            figures=event("stunt_figures", "tests", actor, against=percent(test.target)),
            chance=test.chance,
            roll=lambda rule: take(fight, test, rule),
        )

    def resistance(self, fight: Skirmish, foe: Combatant, effect: Effect) -> int:
        if effect not in _RESISTED:
            return 0
        return max(-1, min(2, foe.bonus(_RESISTED[effect]) - _ORDINARY_BONUS + (effect in _OPPOSED)))

    def cost(self, fight: Skirmish, actor: Combatant, pace: Pace) -> Event:
        return event(f"cost_{pace}", "action_types", actor)

    def gist(self, fight: Skirmish, outcome: Outcome, size: int) -> Event:
        rules = fight.rules
        match outcome:
            case "harm":
                return event("gist_harm", "standard_attack", dice=rules.stunt_damage[size - 1])
            case "prone":
                return event(
                    "gist_prone",
                    "knock_down",
                    own=rules.prone_melee_penalty,
                    against=rules.prone_target_melee,
                )
            case "pushed":
                return event("gist_pushed", "manoeuvre")
            case "disarmed":
                return event("gist_disarmed", "ready")
            case "edge":
                return event("gist_edge", "aim", bonus=rules.edge_bonus)
            case "cover":
                return event("gist_cover", "tactical_advance", armour=rules.cover_armour)
            case "leap":
                return event("gist_leap", "disengage")
        own, against = (steps * rules.stunt_step for steps in steps_of(outcome))
        return event(f"gist_{outcome}", _MODELS[outcome], own=own, against=against)

    def hurt(self, fight: Skirmish, cause: Combatant, victim: Combatant, size: int) -> Procedure[None]:
        rolled = yield from roll_notation(cause, "damage", fight.rules.stunt_damage[size - 1], "impact")
        rolled.plus([Modifier(-victim.bonus("toughness"), "damage", "toughness_bonus")])
        rolled.plus(wounds.protection(victim, "body"))
        rolled.total = max(0, rolled.total)
        yield from wounds.suffer(fight, event("battered", "damage", cause, victim, roll=rolled))

    def knock_down(self, fight: Skirmish, fighter: Combatant) -> Procedure[None]:
        wounds.knock_prone(fight, fighter)
        yield event("floored", "prone", fighter)

    def give_edge(self, fight: Skirmish, fighter: Combatant) -> Procedure[None]:
        fighter.conditions["edge"] = 1
        yield event("gains_edge", IMPROVISE, fighter, bonus=fight.rules.edge_bonus)

    def weapon(self, fighter: Combatant) -> Gear | None:
        weapons = (item for item in fighter.held() if item.use in ("melee", "ranged"))
        return next((item for item in weapons if not item.natural), None)

    def can_handle(self, item: Gear) -> bool:
        return item.use != "power" and not item.natural and item.lies_at is None

    def drop(self, fight: Skirmish, fighter: Combatant, item: Gear) -> Procedure[None]:
        _let_go(fighter, item, fighter.at)
        yield event("lets_fall", "dropped_weapons", fighter, None, item)

    def part_with(self, fight: Skirmish, actor: Combatant, item: Gear, towards: Square) -> Procedure[None]:
        if item.hands:
            _let_go(actor, item, towards)
            yield event("lands_at", "dropped_weapons", actor, None, item, square=square_label(towards))
        else:
            yield from super().part_with(fight, actor, item, towards)

    def take_out(self, fight: Skirmish, fighter: Combatant, why: str) -> None:
        wounds.take_out(fight, fighter, why)

    def gun(self, actor: Combatant) -> Gear | None:
        return next((item for item in actor.held() if item.use == "ranged" and item.loaded), None)

    def fire(self, fight: Skirmish, actor: Combatant, gun: Gear) -> None:
        gun.loaded = max(0, gun.loaded - 1)

    def stride(self, fight: Skirmish, actor: Combatant) -> int:
        try:
            movement.check_can_move(actor, hurried=True)
        except Refusal:
            return 0
        return movement.pace(fight, actor, fight.rules.half_move)

    def sprint(self, fight: Skirmish, actor: Combatant) -> int:
        return self.stride(fight, actor) and movement.pace(fight, actor, fight.rules.charge_most)

    def provoked(self, fight: Skirmish, actor: Combatant, path: Path) -> list[Combatant]:
        able = (foe for foe in fight.foes_of(actor) if not foe.grappling and "unaware" not in foe.conditions)
        steps = list(pairwise((actor.at, *path)))
        return [foe for foe in able if any(distance(foe.at, a) == 1 < distance(foe.at, b) for a, b in steps)]

    def walk(self, fight: Skirmish, actor: Combatant, path: Path) -> Procedure[None]:
        return movement.walk(fight, actor, path, "move")

    def displace(self, fight: Skirmish, fighter: Combatant, square: Square) -> None:
        wounds.relocate(fight, fighter, square)


def _let_go(fighter: Combatant, item: Gear, square: Square) -> None:
    fighter.let_go(item)
    item.lies_at = square
    fighter.conditions.pop("aiming", None)
    if item.heavy:
        fighter.conditions.pop("braced", None)


class Improvise(Improvising[Skirmish, Combatant], Deed):
    mechanics: ClassVar[AnyMechanics] = PercentileStunts()

    def cost(self, fight: Skirmish, actor: Combatant) -> int:
        return _HALVES[self.ruling(fight, actor).pace]

    def uses(self, fight: Skirmish, actor: Combatant) -> list[tuple[str, str]]:
        ruling = self.ruling(fight, actor)
        if ruling.pace == "free":
            return []
        # Or else it would be a way to attack twice a turn.
        wounding = "damage" in acting_effects(ruling.shape.effects)
        return [(IMPROVISE, ""), *([("standard_attack", "")] if wounding else [])]
