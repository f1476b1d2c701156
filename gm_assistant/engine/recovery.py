"""Rest and mishaps for systems whose wounds are one pool of health."""

from collections.abc import Iterator
from typing import ClassVar

from gm_assistant.engine.actions import FightT
from gm_assistant.engine.careers import Career, Rest
from gm_assistant.engine.dice import parse_dice
from gm_assistant.engine.events import Event, Modifier, event
from gm_assistant.engine.requests import Procedure, roll_notation
from gm_assistant.engine.state import FighterT


def highest_roll(notation: str | None) -> int:
    if notation is None:
        return 0
    dice = parse_dice(notation)
    return dice.count * dice.sides + dice.bonus


def _share(percent: int, whole: int) -> int:
    return -(-whole * percent // 100)


class HealthCareer(Career[FightT, FighterT]):
    lasting_fields: ClassVar[tuple[str, ...]] = ("tended",)

    # Percentages of full health, rounded up.
    come_round_percent: ClassVar[int] = 25
    breather_percent: ClassVar[int] = 35
    wounded_percent: ClassVar[int] = 50
    night_percent: ClassVar[int] = 50
    # Of the health lost since the last care.
    care_percent: ClassVar[int] = 35

    # On tests out of combat, below `wounded_percent`.
    wounded_penalty: ClassVar[int]
    # By size.
    mishap_dice: ClassVar[tuple[str, str, str]]

    def is_wounded(self, fighter: FighterT) -> bool:
        return fighter.health < _share(self.wounded_percent, fighter.max_health)

    def wound_modifier(self, fighter: FighterT) -> Modifier:
        return Modifier(self.wounded_penalty * self.is_wounded(fighter), self.test_rule, "badly_hurt")

    def leave_fight(self, fight: FightT, fighter: FighterT) -> None:
        super().leave_fight(fight, fighter)
        _cap_tended(fighter)

    def come_round(self, fight: FightT, fighter: FighterT) -> Procedure[None]:
        if fighter.out:
            fighter.out = None
            fighter.health = max(fighter.health, _share(self.come_round_percent, fighter.max_health))
            _cap_tended(fighter)
            yield event("comes_round", "coming_round", fighter, health=fighter.health)

    def hurt(self, fight: FightT, fighter: FighterT, size: int) -> Procedure[None]:
        _cap_tended(fighter)
        rolled = yield from roll_notation(fighter, "mishaps", self.mishap_dice[size - 1])
        loss = max(0, min(rolled.total, fighter.health - 1))
        fighter.health -= loss
        yield event("mishap", "mishaps", fighter, roll=rolled, loss=loss, health=fighter.health)

    def rest(self, fight: FightT, fighter: FighterT, kind: Rest) -> Procedure[None]:
        yield from self.come_round(fight, fighter)
        yield from self.reload(fighter)
        if kind == "care":
            yield from self._care(fight, fighter)
        elif kind == "night":
            yield _regain(fighter, _share(self.night_percent, fighter.max_health), "sleeps")
            for condition in [name for name in fighter.conditions if name in self.lasting_conditions]:
                del fighter.conditions[condition]
                yield event("condition_lifted", "resting", fighter, state=condition)
        else:
            yield _regain(fighter, self._second_wind(fighter), "breathes")
        _cap_tended(fighter)

    def _second_wind(self, fighter: FighterT) -> int:
        return max(0, _share(self.breather_percent, fighter.max_health) - fighter.health)

    def _care(self, fight: FightT, fighter: FighterT) -> Procedure[None]:
        # Care takes longer than a breather, so resting first gains nothing.
        if wind := self._second_wind(fighter):
            yield _regain(fighter, wind, "breathes")
        loss = fighter.max_health - fighter.health
        if loss <= fighter.tended:
            yield event("nothing_to_tend", "resting", fighter, unhurt=not loss)
            return
        yield _regain(fighter, _share(self.care_percent, loss - fighter.tended), "bandaged")
        if fighter.health < fighter.max_health:
            yield from self.treat(fight, fighter)
        fighter.tended = fighter.max_health - fighter.health

    def end_adventure(self, fight: FightT, fighter: FighterT) -> Procedure[None]:
        self.leave_fight(fight, fighter)
        fighter.out, fighter.health, fighter.tended, fighter.conditions = None, fighter.max_health, 0, {}
        yield from self.reload(fighter)
        yield event("recovers_fully", "downtime", fighter, health=fighter.health)

    def treat(self, fight: FightT, patient: FighterT) -> Procedure[None]:
        """What the party's kits and spells add to bandages."""
        yield from ()

    def reload(self, fighter: FighterT) -> Iterator[Event]:
        yield from ()


def _regain(fighter: FighterT, most: int, kind: str) -> Event:
    gain = min(most, fighter.max_health - fighter.health)
    fighter.health += gain
    return event(kind, "resting", fighter, no_gain=not gain, gain=gain, health=fighter.health)


def _cap_tended(fighter: FighterT) -> None:
    fighter.tended = min(fighter.tended, fighter.max_health - fighter.health)
