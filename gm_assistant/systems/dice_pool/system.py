"""The system as the engine sees it."""

from collections.abc import Sequence
from typing import ClassVar

from gm_assistant.engine.events import Event
from gm_assistant.engine.grid import Square
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Choice, Procedure
from gm_assistant.engine.stunts.states import PASSING_STATES
from gm_assistant.engine.system import BodyPart, Odds, Readout, System
from gm_assistant.systems.dice_pool import (
    care,
    chases,
    clock,
    declarations,
    falls,
    grenades,
    handling,
    harm,
    melee,
    movement,
    shots,
    status,
    tactics,
    trials,
    volleys,
)
from gm_assistant.systems.dice_pool.action import Deed
from gm_assistant.systems.dice_pool.career import PoolCareer
from gm_assistant.systems.dice_pool.gear import LOCATIONS, Gear, Location
from gm_assistant.systems.dice_pool.harm import GONE, blood_loss
from gm_assistant.systems.dice_pool.rules import PoolRules
from gm_assistant.systems.dice_pool.state import Character, Firefight
from gm_assistant.systems.dice_pool.stunts import Improvise


class DicePool(System[Firefight, Character]):
    id = "dice-pool"
    thing_properties = ("drop_N",)
    walks = (Intent(action="move", options=("free_step",)), Intent(action="move"))
    career = PoolCareer()
    conditions: ClassVar[dict[str, int]] = (
        dict.fromkeys(("unstable", "driving", "fleeing", "cornered", "dazed", "edge", "prone"), 1)
        | PASSING_STATES
    )
    stunts = Improvise.mechanics
    rules_model = PoolRules
    item_model = Gear
    fighter_model = Character
    fight_model = Firefight
    action_models = (
        shots.Shoot,
        shots.AimedShot,
        shots.ShortBurst,
        volleys.FullBurst,
        volleys.SuppressingFire,
        volleys.Barrage,
        melee.MeleeAttack,
        grenades.ThrowGrenade,
        declarations.SetStance,
        handling.Draw,
        handling.Reload,
        movement.Move,
        care.PressWound,
        care.FirstAid,
        care.Medicine,
        handling.SpendAdrenaline,
        handling.SpendSeniority,
        handling.TakeStimulant,
        trials.SkillTest,
        Improvise,
        chases.Chase,
        chases.Escape,
        falls.Fall,
        declarations.EndTurn,
        declarations.Rush,
        declarations.PickLocation,
    )

    def tick(self, fight: Firefight) -> Procedure[None]:
        return clock.tick(self, fight)

    def check(self, fight: Firefight, actor: Character, action: Deed) -> None:
        clock.check(fight, actor, action)

    def check_plan(self, fight: Firefight, actor: Character, actions: Sequence[Deed]) -> None:
        clock.check_plan(fight, actor, actions)

    def perform(self, fight: Firefight, actor: Character, action: Deed) -> Procedure[bool | None]:
        return clock.perform(self, fight, actor, action)

    def decide(self, fight: Firefight, actor: Character) -> Intent:
        return self.first_legal(fight, actor, tactics.ideas(fight, actor))

    def choose(self, fight: Firefight, choice: Choice) -> Intent:
        return tactics.answer(fight, choice)

    def odds(self, fight: Firefight, actor: Character, action: Deed) -> Odds | None:
        from gm_assistant.systems.dice_pool.odds import odds

        if isinstance(action, Improvise):
            return action.odds(fight, actor)
        trial = action.trial(fight, actor)
        return odds(trial) if trial else None

    def status(self, fight: Firefight, fighter: Character) -> list[Event]:
        return status.fighter_notes(fight, fighter)

    def readout(self, fight: Firefight, fighter: Character) -> Readout:
        """A skill shows its whole pool."""
        return Readout(
            scores={name: str(trait) for name, trait in fighter.traits},
            skills={skill: f"{fighter.pool(skill)}D" for skill in fighter.skills},
            talents=list(fighter.perks),
            body=[_body_part(fight, fighter, location) for location in LOCATIONS],
        )

    def item_status(self, item: Gear) -> Event | None:
        return status.item_note(item)

    def take_out(self, fight: Firefight, fighter: Character, why: str) -> None:
        harm.take_out(fight, fighter, why)

    def set_health(self, fight: Firefight, fighter: Character, health: int) -> None:
        harm.set_blood(fight, fighter, health)

    def displace(self, fight: Firefight, fighter: Character, square: Square) -> None:
        fighter.at = square
        harm.release_lapsed(fight)

    def set_order(self, fight: Firefight, order: list[str]) -> None:
        clock.reorder(fight, order)


def _body_part(fight: Firefight, fighter: Character, location: Location) -> BodyPart:
    wounds = [wound for wound in fighter.wounds if wound.location == location]
    armour = fighter.armour_at(location)
    return BodyPart(
        location,
        harm=fighter.trauma(location),
        most=fight.rules.most_trauma,
        bleeding=0 if fighter.out in GONE else sum(blood_loss(fight, wound) for wound in wounds),
        lost=location in fighter.maimed,
        armour=armour.protection if armour else 0,
    )
