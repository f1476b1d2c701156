"""The system as the engine sees it."""

from collections.abc import Sequence

from gm_assistant.engine.events import Event, Refusal, event
from gm_assistant.engine.intents import END_TURN, Intent
from gm_assistant.engine.requests import Choice, Procedure
from gm_assistant.engine.system import Odds, Readout, System
from gm_assistant.systems.duel import rounds, tactics
from gm_assistant.systems.duel.actions import Attack, Dodge, EndTurn, Move, Parry, PickUp, TakeHit
from gm_assistant.systems.duel.career import DuelCareer
from gm_assistant.systems.duel.rules import DuelRules
from gm_assistant.systems.duel.state import CONDITIONS, ZONES, Duellist, Gear, Melee
from gm_assistant.systems.duel.stunts import Improvise


class Duel(System[Melee, Duellist]):
    id = "duel"
    career = DuelCareer()
    uses_map = False
    conditions = CONDITIONS
    stunts = Improvise.mechanics
    rules_model = DuelRules
    item_model = Gear
    fighter_model = Duellist
    fight_model = Melee
    action_models = (Attack, Improvise, PickUp, EndTurn, Parry, Dodge, TakeHit)

    def tick(self, fight: Melee) -> Procedure[None]:
        return rounds.tick(fight)

    def check_plan(self, fight: Melee, actor: Duellist, actions: Sequence[Move]) -> None:
        moves = [move for move in actions if move.action != END_TURN and not _is_free(fight, actor, move)]
        if len(moves) > 1:
            raise Refusal("one_attack_a_round", "one_attack", actor, instead=moves)

    def perform(self, fight: Melee, actor: Duellist, action: Move) -> Procedure[bool | None]:
        free = _is_free(fight, actor, action)
        success = yield from action.perform(fight, actor)
        if not free:
            fight.finish_turn(actor)
        return success

    def decide(self, fight: Melee, actor: Duellist) -> Intent:
        return tactics.decide(fight, actor)

    def choose(self, fight: Melee, choice: Choice) -> Intent:
        defender, attacker = fight[choice.fighter], fight[choice.question.target or ""]
        weapon = choice.question.item if isinstance(choice.question.item, Gear) else None
        seen = next((zone for zone in ZONES if zone == choice.question.data.get("location")), None)
        best = tactics.best_defence(fight, defender, attacker, weapon, seen)
        return next((option for option in choice.options if option.action == best), choice.options[0])

    def odds(self, fight: Melee, actor: Duellist, action: Move) -> Odds | None:
        from gm_assistant.systems.duel.odds import odds

        return odds(fight, actor, action)

    def status(self, fight: Melee, fighter: Duellist) -> list[Event]:
        scores = fighter.scores.model_dump(include={"initiative", "melee", "dodge", "strength"})
        notes = [event("scores", "scores", fighter, **scores)]
        notes += [
            event("armoured", "armour", fighter, location=zone, armour=armour)
            for zone in ZONES
            if (armour := fighter.armour_at(zone))
        ]
        if fighter.veteran:
            notes.append(event("is_veteran", "veteran", fighter))
        if others := [other.id for other in fight.tied_with(fighter.id)]:
            notes.append(event("strikes_with", "simultaneous", fighter, fighters=others))
        return notes

    def readout(self, fight: Melee, fighter: Duellist) -> Readout:
        return Readout({name: str(score) for name, score in fighter.scores})

    def item_status(self, item: Gear) -> Event | None:
        if item.dropped:
            return event("on_the_ground", "pick_up", item=item)
        if not (item.damage or item.parry):
            return None
        kind = "weapon_dice" if item.damage and item.parry else "damage_dice" if item.damage else "parry_dice"
        return event(kind, "weapons", item=item, damage=item.damage, parry=item.parry)

    def set_order(self, fight: Melee, order: list[str]) -> None:
        # An order set by decree leaves nobody level.
        fight.order, fight.ties = order, []


def _is_free(fight: Melee, actor: Duellist, move: Move) -> bool:
    return isinstance(move, Improvise) and move.ruling(fight, actor).pace == "free"
