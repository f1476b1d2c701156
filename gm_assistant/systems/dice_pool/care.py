"""Pressure, dressings, first aid and medicine."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Self

from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.grid import square_label
from gm_assistant.engine.intents import Intent, Place
from gm_assistant.engine.places import free_squares_near
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.dice_pool.action import Cost, Deed, check_hands, rest_of_round
from gm_assistant.systems.dice_pool.gear import LOCATION_OF, ZONES, Gear
from gm_assistant.systems.dice_pool.harm import GONE, release_lapsed
from gm_assistant.systems.dice_pool.movement import approach, walk
from gm_assistant.systems.dice_pool.pools import PoolTest, own_test, take, threshold
from gm_assistant.systems.dice_pool.state import Character, Firefight, Wound

DRESSINGS = ("dressing", "tourniquet")


def _urgency(wound: Wound) -> tuple[int, int]:
    return wound.bleeding, wound.left


class Care(Deed):
    aims_at = "ally"

    @classmethod
    def candidates(cls, fight: Firefight, actor: Character) -> Iterator[Self]:
        friends = [f for f in fight.known() if f.side == actor.side and f.out not in GONE]
        friends.sort(key=lambda f: (max(map(_urgency, f.wounds), default=(0, 0)), f is actor), reverse=True)
        yield from (cls(action=cls.id(), target=friend.id) for friend in friends)

    def patient(self, fight: Firefight, actor: Character) -> Character:
        patient = self.named(fight, actor) if self.target else actor
        if patient.out in GONE:
            raise Refusal("target_out", "targets", actor, patient, state=patient.out)
        if patient.side != actor.side and not patient.out:
            raise Refusal("patient_hostile", "care", actor, patient)
        return patient

    @abstractmethod
    def treats(self, wound: Wound) -> bool: ...

    def wound(self, actor: Character, patient: Character) -> Wound:
        """The most urgent wound that this care can help, in the location named if there is one."""
        treatable = [wound for wound in patient.wounds if self.treats(wound)]
        if not treatable:
            raise Refusal("nothing_to_treat", self.action, actor, patient)
        zone = self.option(ZONES)
        there = [wound for wound in treatable if zone is None or wound.location == LOCATION_OF[zone]]
        if not there:
            anywhere = [Intent(action=self.action, target=patient.id)]
            raise Refusal("no_wound_there", self.action, actor, patient, instead=anywhere, zone=zone)
        return max(there, key=_urgency)

    def cost(self, fight: Firefight, actor: Character) -> Cost | None:
        return rest_of_round(actor)

    def check(self, fight: Firefight, actor: Character) -> None:
        patient = self.patient(fight, actor)
        self.wound(actor, patient)
        approach(fight, actor, patient)


class PressWound(Care):
    action: str = "press_wound"
    accepts = ("release", *ZONES)

    def treats(self, wound: Wound) -> bool:
        return bool(wound.bleeding) and not wound.pressed_by

    def cost(self, fight: Firefight, actor: Character) -> Cost | None:
        return None if "release" in self.options else Cost(fight.rules.press_delay)

    def check(self, fight: Firefight, actor: Character) -> None:
        if "release" not in self.options:
            super().check(fight, actor)
            check_hands(fight, actor)
        elif not fight.pressing(actor):
            raise Refusal("not_pressing", self.action, actor)

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        if "release" in self.options:
            for pressed in fight.pressing(actor):
                pressed.pressed_by = None
            yield event("releases", self.action, actor)
            return None
        patient = self.patient(fight, actor)
        wound = self.wound(actor, patient)
        yield from walk(fight, actor, approach(fight, actor, patient))
        wound.pressed_by = actor.id
        actor.holding = actor.holding[: fight.hands(actor)]
        blood = fight.rules.pressed_blood
        yield event(
            "presses", self.action, actor, patient, own=patient is actor, location=wound.location, blood=blood
        )
        return None


class FirstAid(Care):
    action: str = "first_aid"
    takes = ("items",)
    accepts = (*DRESSINGS, *ZONES)

    def treats(self, wound: Wound) -> bool:
        return bool(wound.bleeding or (wound.left and not self.option(DRESSINGS)))

    def kit(self, actor: Character) -> Gear | None:
        kits = self.named_gear(actor, "kit") or actor.carried("kit")
        if self.option(DRESSINGS):
            kits = [kit for kit in kits if kit.doses]
            if not kits:
                instead = [
                    Intent(action=action, target=self.target) for action in (self.action, "press_wound")
                ]
                raise Refusal("no_dressing", "care", actor, instead=instead)
        return min(kits, key=lambda kit: kit.threshold, default=None)

    def trial(self, fight: Firefight, actor: Character) -> PoolTest | None:
        if self.option(DRESSINGS):
            return None
        kit = self.kit(actor)
        easier = threshold(kit.threshold - fight.rules.threshold if kit else 0, self.action, "with_kit")
        return own_test(fight, actor, "first_aid", 1, [easier])

    def check(self, fight: Firefight, actor: Character) -> None:
        super().check(fight, actor)
        self.kit(actor)

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        patient, kit, test = self.patient(fight, actor), self.kit(actor), self.trial(fight, actor)
        wound = self.wound(actor, patient)
        yield from walk(fight, actor, approach(fight, actor, patient))
        if test is None:
            assert kit
            kit.doses -= 1
            yield from _staunch(fight, actor, patient, wound, self.option(DRESSINGS))
            return None
        rolled = yield from take(test, self.action)
        before = wound.left
        wound.aided = max(wound.aided, rolled.total)
        yield event(
            "heals" if rolled.success else "care_fails",
            self.action,
            actor,
            patient,
            roll=rolled,
            location=wound.location,
            before=before,
            left=wound.left,
            **test.facts(rolled),
        )
        if rolled.success:
            yield from _staunch(fight, actor, patient, wound)
            yield from _wake(fight, patient)
        return rolled.success


def _staunch(
    fight: Firefight, actor: Character, patient: Character, wound: Wound, means: str | None = None
) -> Procedure[None]:
    if wound.bleeding:
        wound.bleeding = 0
        release_lapsed(fight)
        kind, rule = ("dresses", "press_wound") if means else ("bleeding_stops", "first_aid")
        yield event(kind, rule, actor, patient, location=wound.location, means=means)


def _wake(fight: Firefight, patient: Character) -> Procedure[None]:
    if patient.out != "unconscious" or patient.health < fight.rules.low_blood:
        return
    if not fight.is_free(patient.at):
        patient.at = (free_squares_near(fight, Place(of=square_label(patient.at))) or [patient.at])[0]
    patient.out = None
    if patient.id not in fight.acted:
        fight.acted.append(patient.id)
    yield event("wakes", "care", patient)


class Medicine(Care):
    action: str = "medicine"
    accepts = ("general_medicine", "emergency_medicine", *ZONES)

    def treats(self, wound: Wound) -> bool:
        return bool(wound.left) and wound.doctored is None

    def skill(self, patient: Character) -> str:
        urgent = patient.out == "coma" and not patient.stabilised
        return self.option(self.accepts[:2]) or ("emergency_medicine" if urgent else "general_medicine")

    def trial(self, fight: Firefight, actor: Character) -> PoolTest:
        return own_test(fight, actor, self.skill(self.patient(fight, actor)), 1)

    def check(self, fight: Firefight, actor: Character) -> None:
        patient = self.patient(fight, actor)
        first_aid = [Intent(action="first_aid", target=patient.id)]
        if not actor.trainings.get("medical_domain"):
            raise Refusal("untrained", self.action, actor, instead=first_aid)
        if self.skill(patient) == "general_medicine":
            super().check(fight, actor)
        elif patient.out != "coma" or patient.stabilised:
            raise Refusal("no_emergency", "emergency_medicine", actor, patient, instead=first_aid)
        else:
            approach(fight, actor, patient)

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        rules, patient, test = fight.rules, self.patient(fight, actor), self.trial(fight, actor)
        wound = self.wound(actor, patient) if test.skill == "general_medicine" else None
        yield from walk(fight, actor, approach(fight, actor, patient))
        rolled = yield from take(test, self.action)
        successes, facts = max(0, rolled.total), test.facts(rolled)
        if wound:
            facts |= {"location": wound.location, "before": wound.left}
            wound.doctored = successes * rules.medicine_heals
            kind = "heals" if rolled.success else "care_fails"
            yield event(kind, self.action, actor, patient, roll=rolled, left=wound.left, **facts)
        else:
            minutes = successes * rules.emergency_minutes
            patient.coma_rounds += rules.rounds_in(minutes)
            patient.stabilised = True
            kind = "stabilises" if rolled.success else "care_fails"
            yield event(kind, "emergency_medicine", actor, patient, roll=rolled, minutes=minutes, **facts)
        return rolled.success
