"""The system as the engine sees it."""

from collections.abc import Sequence
from typing import ClassVar

from gm_assistant.engine.events import Event, event
from gm_assistant.engine.grid import Square, square_label
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.stunts.states import PASSING_STATES
from gm_assistant.engine.system import Odds, Readout, System
from gm_assistant.systems.percentile import (
    attacks,
    bursts,
    contests,
    handling,
    movement,
    postures,
    skills,
    tactics,
    turns,
    wounds,
)
from gm_assistant.systems.percentile.action import Deed
from gm_assistant.systems.percentile.career import PercentileCareer
from gm_assistant.systems.percentile.rules import PercentileRules
from gm_assistant.systems.percentile.state import FULL, Combatant, Gear, Skirmish
from gm_assistant.systems.percentile.stunts import Improvise


class Percentile(System[Skirmish, Combatant]):
    id = "percentile"
    thing_properties = ("mount", "vehicle")
    walks = (Intent(action="move"), Intent(action="run"))
    career = PercentileCareer()
    stunts = Improvise.mechanics
    conditions: ClassVar[dict[str, int]] = PASSING_STATES | dict.fromkeys(
        (
            "prone",
            "pinned",
            "unaware",
            "braced",
            "aiming",
            "edge",
            "defensive",
            "running",
            "all_out",
            "guarded",
        ),
        1,
    )
    rules_model = PercentileRules
    item_model = Gear
    fighter_model = Combatant
    fight_model = Skirmish
    action_models = (
        attacks.StandardAttack,
        attacks.AllOutAttack,
        attacks.GuardedAttack,
        attacks.MultipleAttacks,
        attacks.CalledShot,
        attacks.Stun,
        movement.Charge,
        bursts.SemiAuto,
        bursts.FullAuto,
        bursts.SuppressingFire,
        skills.FocusPower,
        contests.Feint,
        contests.KnockDown,
        contests.Manoeuvre,
        contests.Grapple,
        postures.Aim,
        postures.DefensiveStance,
        movement.Move,
        movement.Run,
        movement.TacticalAdvance,
        movement.Disengage,
        movement.Stand,
        handling.Ready,
        handling.Reload,
        handling.Brace,
        skills.UseSkill,
        Improvise,
        postures.EndTurn,
        postures.Dodge,
        postures.Parry,
        postures.CounterAttack,
    )

    def tick(self, fight: Skirmish) -> Procedure[None]:
        return turns.tick(fight)

    def check(self, fight: Skirmish, actor: Combatant, action: Deed) -> None:
        turns.check(fight, actor, action)

    def check_plan(self, fight: Skirmish, actor: Combatant, actions: Sequence[Deed]) -> None:
        turns.check_plan(fight, actor, actions)

    def perform(self, fight: Skirmish, actor: Combatant, action: Deed) -> Procedure[bool | None]:
        return turns.perform(fight, actor, action)

    def decide(self, fight: Skirmish, actor: Combatant) -> Intent:
        return self.first_legal(fight, actor, tactics.ideas(fight, actor))

    def odds(self, fight: Skirmish, actor: Combatant, action: Deed) -> Odds | None:
        from gm_assistant.systems.percentile.odds import odds

        return odds(fight, actor, action)

    def status(self, fight: Skirmish, fighter: Combatant) -> list[Event]:
        notes = []
        if fight.turn == fighter.id:
            notes.append(event("has_full" if fighter.halves == FULL else "has_half", "turn", fighter))
        if not fighter.reaction:
            notes.append(event("reaction_spent", "reactions", fighter))
        if any(wounds.in_cover(fight, fighter, foe.at) for foe in fight.foes_of(fighter)):
            notes.append(event("in_cover", "cover", fighter))
        links = (("grips", "grapple"), ("gripped_by", "grapple"), ("feinted", "feint"))
        notes += [
            event(link, rule, fighter, fight[other])
            for link, rule in links
            if (other := getattr(fighter, link))
        ]
        if fighter.riding:
            notes.append(event("rides", "riding", fighter, thing=fighter.riding))
        return notes

    def readout(self, fight: Skirmish, fighter: Combatant) -> Readout:
        scores = {name: str(score) for name, score in fighter.scores}
        return Readout(scores | {"armour": str(fighter.armour_at("body"))}, talents=fighter.talents)

    def item_status(self, item: Gear) -> Event | None:
        if item.lies_at:
            return event("lies_at", "dropped_weapons", item=item, square=square_label(item.lies_at))
        if item.magazine:
            return event("rounds_left", "ammunition", item=item, loaded=item.loaded, magazine=item.magazine)
        if item.use in handling.APPLIED:
            return event("doses_left", "healing", item=item, doses=item.doses)
        return event("coated", "poison_and_drugs", item=item) if item.coating else None

    def take_out(self, fight: Skirmish, fighter: Combatant, why: str) -> None:
        wounds.take_out(fight, fighter, why)

    def set_condition(self, fight: Skirmish, fighter: Combatant, condition: str, present: bool) -> None:
        super().set_condition(fight, fighter, condition, present)
        if condition == "prone" and present:
            wounds.knock_prone(fight, fighter)

    def displace(self, fight: Skirmish, fighter: Combatant, square: Square) -> None:
        wounds.relocate(fight, fighter, square)
