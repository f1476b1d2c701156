"""Weapons and gear: drawing, reloading, bracing, and applying what a bag holds."""

from collections.abc import Iterator
from typing import Self

from gm_assistant.engine.events import Modifier, Refusal, event
from gm_assistant.engine.grid import distance, square_label
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.places import onto
from gm_assistant.engine.requests import Procedure, roll_notation
from gm_assistant.engine.state import HANDS
from gm_assistant.systems.percentile.action import Deed
from gm_assistant.systems.percentile.state import FULL, HALF, Combatant, Gear, Skirmish

APPLIED = ("medicine", "stimulant", "poison")


def patient_for(deed: Deed, fight: Skirmish, actor: Combatant, kit: Gear) -> Combatant:
    """Who gets a dose: oneself, or a standing ally within reach."""
    if not kit.doses:
        raise Refusal("no_doses", "healing", actor, None, kit)
    patient = deed.standing(fight, actor) if deed.target else actor
    if patient.side != actor.side or distance(actor.at, patient.at) > 1:
        raise Refusal(
            "patient_out_of_reach",
            "healing",
            actor,
            patient,
            instead=[Intent(action="move", target=patient.id)],
        )
    if kit.use == "medicine" and patient.health >= patient.max_health:
        raise Refusal("unhurt", "healing", actor, patient)
    return patient


def heal(actor: Combatant, patient: Combatant, kit: Gear, skill: int = 0) -> Procedure[None]:
    rolled = yield from roll_notation(actor, "healing", kit.damage or "")
    rolled.plus([Modifier(skill, "healing", "intelligence_bonus")])
    healed = max(0, min(rolled.total, patient.max_health - patient.health))
    patient.health += healed
    yield event(
        "heals",
        "healing",
        actor,
        patient,
        kit,
        rolled,
        healed=healed,
        health=patient.health,
        own=actor is patient,
    )


class Ready(Deed):
    """Draws the first item and stows the second; or stows; or applies a treatment, drug or poison."""

    action: str = "ready"
    halves = HALF
    aims_at = "ally"
    takes = ("items",)
    accepts = ("stow",)

    @classmethod
    def candidates(cls, fight: Skirmish, actor: Combatant) -> Iterator[Self]:
        usable = [item for item in actor.gear if item.hands or item.use in APPLIED]
        yield from (cls(items=(item.id,)) for item in usable if item.id not in actor.holding)
        yield from (cls(items=(item.id,), options=("stow",)) for item in actor.held())

    def filled_from(self, other: Intent) -> Self:
        return self if self.items else super().filled_from(other)

    def uses(self, fight: Skirmish, actor: Combatant) -> list[tuple[str, str]]:
        return [(self.action, self.subject(actor).id)]

    def cost(self, fight: Skirmish, actor: Combatant) -> int:
        return FULL if self.subject(actor).lies_at else HALF

    def subject(self, actor: Combatant) -> Gear:
        """The item that the action is about: in a swap, the one not yet in hand."""
        named = self.named_items(actor)
        if not named:
            raise Refusal("item_missing", self.action, actor)
        return next((item for item in named if item.id not in actor.holding), named[0])

    def stowing(self, actor: Combatant) -> bool:
        return "stow" in self.options and (len(self.items) == 1 or self.subject(actor).id in actor.holding)

    def check(self, fight: Skirmish, actor: Combatant) -> None:
        item = self.subject(actor)
        if self.stowing(actor):
            if item.id not in actor.holding:
                raise Refusal("not_in_hand", self.action, actor, None, item)
        elif item.use in APPLIED:
            patient_for(self, fight, actor, item)
            if item.use == "poison" and not actor.wielded("melee"):
                raise Refusal("nothing_to_coat", "poison_and_drugs", actor)
        elif item.id in actor.holding:
            raise Refusal("already_in_hand", self.action, actor, None, item)
        elif not item.hands:
            raise Refusal("not_for_hands", self.action, actor, None, item)
        elif item.lies_at and distance(actor.at, item.lies_at) > 1:
            back, square = [Intent(action="move", place=onto(item.lies_at))], square_label(item.lies_at)
            raise Refusal("lies_too_far", "dropped_weapons", actor, None, item, instead=back, square=square)

    def perform(self, fight: Skirmish, actor: Combatant) -> Procedure[bool | None]:
        item = self.subject(actor)
        if self.stowing(actor):
            yield from self._stow(actor, item)
        elif item.use in APPLIED:
            yield from self._apply(actor, patient_for(self, fight, actor, item), item)
        else:
            for held in self._to_put_away(actor, item):
                yield from self._stow(actor, held)
            actor.holding.append(item.id)
            fallen, item.lies_at = bool(item.lies_at), None
            yield event(
                "draws", "dropped_weapons" if fallen else self.action, actor, None, item, fallen=fallen
            )
        return None

    def _to_put_away(self, actor: Combatant, drawn: Gear) -> list[Gear]:
        """What the line names, then what must go for want of hands: its like, else the off hand's."""
        away = [item for item in actor.held() if item.id in self.items]
        kept = sorted(
            (item for item in actor.held() if item.id not in self.items), key=lambda i: i.use == drawn.use
        )
        while sum(item.hands for item in kept) + drawn.hands > HANDS:
            away.append(kept.pop())
        return away

    def _stow(self, actor: Combatant, item: Gear) -> Procedure[None]:
        actor.let_go(item)
        if item.heavy:
            actor.conditions.pop("braced", None)
        yield event("stows", self.action, actor, None, item)

    def _apply(self, actor: Combatant, patient: Combatant, item: Gear) -> Procedure[None]:
        item.doses -= 1
        if item.use == "medicine":
            yield from heal(actor, patient, item)
        elif item.use == "stimulant":
            patient.conditions["edge"] = 1
            patient.conditions.pop("pinned", None)
            yield event("doses", "poison_and_drugs", actor, patient, item, own=actor is patient)
        elif blade := actor.wielded("melee"):
            blade.coating = item.damage
            yield event("coats", "poison_and_drugs", actor, None, blade)


class Reload(Deed):
    action: str = "reload"
    takes = ("items",)

    @classmethod
    def candidates(cls, fight: Skirmish, actor: Combatant) -> Iterator[Self]:
        guns = sorted((item for item in actor.held() if item.use == "ranged"), key=lambda gun: gun.loaded)
        yield from (cls(items=(gun.id,)) for gun in guns)

    def cost(self, fight: Skirmish, actor: Combatant) -> int:
        return min(self.gun(actor).halves, FULL)

    def task(self, fight: Skirmish, actor: Combatant) -> tuple[str, int] | None:
        gun = self.gun(actor)
        return (gun.id, gun.halves) if gun.halves > FULL else None

    def check(self, fight: Skirmish, actor: Combatant) -> None:
        gun = self.gun(actor)
        if gun.loaded >= gun.magazine:
            raise Refusal("already_loaded", self.action, actor, None, gun, rounds=gun.loaded)

    def perform(self, fight: Skirmish, actor: Combatant) -> Procedure[bool | None]:
        gun = self.gun(actor)
        gun.loaded = gun.magazine
        yield event("reloads", self.action, actor, None, gun, rounds=gun.loaded)
        return None


class Brace(Deed):
    action: str = "brace"
    takes = ("items",)

    def check(self, fight: Skirmish, actor: Combatant) -> None:
        gun = self.gun(actor, "heavy")
        if "braced" in actor.conditions:
            raise Refusal("already_braced", self.action, actor, None, gun)

    def perform(self, fight: Skirmish, actor: Combatant) -> Procedure[bool | None]:
        actor.conditions["braced"] = 1
        supported = actor.at in fight.grid.sheltered
        yield event("braces", self.action, actor, None, self.gun(actor, "heavy"), supported=supported)
        return None
