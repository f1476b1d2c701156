"""Improvised stunts, as d12 tests paid for in action points."""

from collections.abc import Callable

from gm_assistant.engine.events import Event, event, total_of
from gm_assistant.engine.grid import Square, heading, square_label
from gm_assistant.engine.places import Path
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.stunts.drafts import Approach, Effect, Pace
from gm_assistant.engine.stunts.mechanics import Check, Mechanics, Outcome
from gm_assistant.engine.stunts.states import steps_of
from gm_assistant.systems.action_points import bodies
from gm_assistant.systems.action_points.action import Referee
from gm_assistant.systems.action_points.rolls import D12Test, attack_trial, opening, skill_bonuses, trial
from gm_assistant.systems.action_points.state import SKILLS, Battle, Combatant, Gear
from gm_assistant.systems.action_points.walking import Walk, can_intercept

RULE = "stunts"
MELEE, RANGED = "melee_roll", "ranged_roll"
_SCORES: dict[Approach, str] = {
    "force": "athletics",
    "agility": "acrobatics",
    "throw": "acrobatics",
    "blade": MELEE,
    "shoot": RANGED,
    "guile": "influence",
    "menace": "influence",
    "charm": "influence",
    "wits": "perception",
}
# The card that each outcome is modelled on.
_MODELS: dict[Outcome, str] = {
    "harm": "damage",
    "prone": "trip",
    "pushed": "shove",
    "disarmed": "disarm",
    "blinded": "constrain",
    "distracted": "flank",
    "restrained": "grab",
    "frightened": "constrain",
    "exposed": "opportunities",
    "sheltered": "active_defence",
    "edge": "flank",
    "cover": "active_defence",
    "leap": "run",
}
# A printed constraint adds the target's whole Strength, and a stunt must not be a way round that.
_MOST_RESISTANCE = 3


def points_for(fight: Battle, pace: Pace) -> int:
    rules = fight.rules
    return {"free": 0, "brief": rules.improvise_cost, "long": rules.improvise_cost + rules.run_cost}[pace]


def check_of(test: D12Test, score: str) -> Check:
    figures = event(
        "stunt_figures",
        "rolls",
        test.fighter,
        helped=test.tilt > 0,
        hindered=test.tilt < 0,
        bonus=total_of(test.modifiers),
        needs=max(1, test.needs),
    )
    return Check(
        event("stunt_terms", "rolls", score=score, against=test.against), figures, test.chance, test.roll
    )


class PointStunts(Mechanics[Battle, Combatant]):
    scores = (*SKILLS, MELEE, RANGED)
    moves_by = "run"
    has_cover = False

    def __init__(self, referee: Callable[[], Referee]) -> None:
        # Foes may cut in on a walk with any action, which takes the whole system.
        self.referee = referee

    def score_for(self, actor: Combatant, approach: Approach) -> str:
        return _SCORES[approach]

    def _trial(self, fight: Battle, actor: Combatant, score: str, against: int) -> D12Test:
        if score in SKILLS:
            return trial(fight, actor, skill_bonuses(actor, score), against)
        weapon = actor.melee_weapon() if score == MELEE else self.gun(actor)
        stat = "strength" if weapon is None else "intelligence" if weapon.use == "spell" else weapon.stat
        return attack_trial(fight, actor, stat, against)

    def check(self, fight: Battle, actor: Combatant, score: str, difficulty: int) -> Check:
        test = self._trial(fight, actor, score, fight.rules.difficulty + difficulty)
        return check_of(test, score)

    def resistance(self, fight: Battle, foe: Combatant, effect: Effect) -> int:
        stats = foe.stats
        match effect:
            case "knock_down" | "push":
                steps = stats.strength
            case "restrain" | "disarm":
                steps = stats.strength - 1
            case "frighten":
                steps = stats.charisma + stats.strength // 2
            case _:
                steps = stats.dexterity - 1
        return max(-1, min(steps, _MOST_RESISTANCE))

    def cost(self, fight: Battle, actor: Combatant, pace: Pace) -> Event:
        return event("stunt_cost", "action_points", free=pace == "free", points=points_for(fight, pace))

    def gist(self, fight: Battle, outcome: Outcome, size: int) -> Event:
        rules, (own, against) = fight.rules, steps_of(outcome)
        return event(
            f"gist_{outcome}",
            _MODELS[outcome],
            dice=rules.stunt_damage[size - 1],
            own=own * rules.state_step,
            against=opening(fight, against),
            stand=rules.stand_cost,
            break_free=rules.break_hold_cost,
            squares=rules.stunt_disarm_squares,
        )

    def hurt(self, fight: Battle, cause: Combatant, victim: Combatant, size: int) -> Procedure[None]:
        return bodies.hurt(fight, cause, victim, None, fight.rules.stunt_damage[size - 1], [], RULE)

    def knock_down(self, fight: Battle, fighter: Combatant) -> Procedure[None]:
        freed = bodies.knock_prone(fight, fighter)
        yield event("goes_prone", "prone", fighter)
        yield from freed

    def give_edge(self, fight: Battle, fighter: Combatant) -> Procedure[None]:
        fighter.conditions["edge"] = 1
        yield event("gains_edge", "advantage", fighter)

    def weapon(self, fighter: Combatant) -> Gear | None:
        return next((item for item in fighter.held() if item.is_weapon and not item.natural), None)

    def drop(self, fight: Battle, fighter: Combatant, item: Gear) -> Procedure[None]:
        """What is let go of falls on the spot; what is knocked away flies from whoever is nearest."""
        lands, foes = fighter.at, fight.foes_of(fighter)
        if foes and fight.turn != fighter.id:
            away = heading(foes[0].at, fighter.at)
            lands = bodies.slide(fight, lands, away, fight.rules.stunt_disarm_squares, past_fighters=True)
        fighter.lose(item)
        bodies.drop(fight, item, lands)
        yield event("drops_item", "disarm_details", fighter, None, item, square=square_label(lands))

    def take_out(self, fight: Battle, fighter: Combatant, why: str) -> None:
        bodies.take_out(fight, fighter, why)

    def can_handle(self, item: Gear) -> bool:
        return item.use != "spell" and not (item.is_weapon and not item.hands)

    def gun(self, actor: Combatant) -> Gear | None:
        bows = (item for item in actor.wielded() if item.use == "ranged")
        bolts = (item for item in actor.gear if item.use == "spell" and item.damage)
        return next(bows, None) or (next(bolts, None) if "battle_magic" in actor.talents else None)

    def stride(self, fight: Battle, actor: Combatant) -> int:
        return actor.pace

    def provoked(self, fight: Battle, actor: Combatant, path: Path) -> list[Combatant]:
        guards = [foe for foe in fight.foes_of(actor) if len(path) > 1 and can_intercept(fight, foe, actor)]
        return [foe for foe in guards if not all(fight.within(foe.at, at, foe.reach) for at in path)]

    def walk(self, fight: Battle, actor: Combatant, path: Path) -> Procedure[None]:
        return Walk(self.referee(), fight, actor, "run" if len(path) > 1 else "sidestep").along(path)

    def displace(self, fight: Battle, fighter: Combatant, square: Square) -> None:
        bodies.relocate(fight, fighter, square)
