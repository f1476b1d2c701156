"""What every action of this system shares: a cost in half actions, and the choice of a weapon."""

from typing import ClassVar

from gm_assistant.engine.actions import Action
from gm_assistant.engine.events import Refusal
from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.roll_under import RollUnder
from gm_assistant.systems.percentile.blows import Blow
from gm_assistant.systems.percentile.rolls import Contest
from gm_assistant.systems.percentile.state import FULL, Combatant, Gear, Skirmish


class Deed(Action[Skirmish, Combatant]):
    halves: ClassVar[int] = FULL

    def cost(self, fight: Skirmish, actor: Combatant) -> int:
        return self.halves

    def uses(self, fight: Skirmish, actor: Combatant) -> list[tuple[str, str]]:
        """What cannot be done again this turn: actions, each with what would make it a different one."""
        return [(self.action, "")]

    def task(self, fight: Skirmish, actor: Combatant) -> tuple[str, int] | None:
        """For an extended action: what it works on, and the half actions that it takes in all."""
        return None

    def test(self, fight: Skirmish, actor: Combatant) -> RollUnder | Contest | None:
        """The roll that decides it, for odds. Attacks give `blows` instead."""
        return None

    def blows(self, fight: Skirmish, actor: Combatant) -> list[Blow]:
        return []

    def adjacent_foe(self, fight: Skirmish, actor: Combatant, fighter_id: str | None = None) -> Combatant:
        foe = self.foe(fight, actor, fighter_id)
        squares = distance(actor.at, foe.at)
        if squares > 1:
            closer = [Intent(action=action, target=foe.id) for action in ("charge", "move")]
            closer.append(Intent(action="standard_attack", target=foe.id, options=("ranged",)))
            raise Refusal("out_of_reach", "grid", actor, foe, instead=closer, squares=squares)
        return foe

    def named_item(self, actor: Combatant) -> Gear | None:
        """The main one."""
        item = actor.item(self.items[0]) if self.items else None
        if self.items and item is None:
            raise Refusal("item_missing", "ready", actor)
        return item

    def melee_weapon(self, actor: Combatant) -> Gear | None:
        """The melee weapon named or in hand. Anything else, a rifle butt say, counts as bare hands."""
        named = self.named_item(actor)
        if "unarmed" in self.options or (named and named.use != "melee"):
            return None
        return in_hand(actor, named) if named else actor.wielded("melee")

    def gun(self, actor: Combatant, mode: str | None = None) -> Gear:
        """The gun named or in hand; with `mode`, one for which that field is set."""

        def suits(item: Gear) -> bool:
            return item.use == "ranged" and (mode is None or bool(getattr(item, mode)))

        named = self.named_item(actor)
        held = sorted(actor.held(), key=lambda item: not item.loaded)
        gun = next(filter(suits, [named] if named else [*held, *actor.gear]), None)
        if gun is None:
            others = (Intent(action=self.action, target=self.target, items=(i.id,)) for i in held if suits(i))
            raise Refusal(f"no_{mode or 'ranged'}_weapon", self.action, actor, instead=others)
        return in_hand(actor, gun)


def in_hand(actor: Combatant, item: Gear) -> Gear:
    if item.id not in actor.holding:
        raise Refusal(
            "not_in_hand", "ready", actor, None, item, instead=[Intent(action="ready", items=(item.id,))]
        )
    return item


def check_loaded(actor: Combatant, gun: Gear, rounds: int) -> None:
    if gun.loaded < rounds:
        reload = Intent(action="reload", items=(gun.id,))
        raise Refusal(
            "too_few_rounds", "ammunition", actor, None, gun, instead=[reload], need=rounds, have=gun.loaded
        )


def check_shot(fight: Skirmish, actor: Combatant, target: Combatant, gun: Gear, most: int) -> None:
    """That `target` is in sight and within `most` squares."""
    closer = [Intent(action="move", target=target.id)]
    squares = distance(actor.at, target.at)
    if squares > most:
        raise Refusal("out_of_range", "range", actor, target, gun, instead=closer, squares=squares, most=most)
    if not fight.grid.terrain.sees(actor.at, target.at):
        raise Refusal("out_of_sight", "grid", actor, target, instead=closer)
