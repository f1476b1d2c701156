"""Body zones: how hard each is to hit, and what a blow does there."""

from typing import NamedTuple

from gm_assistant.engine.events import Modifier
from gm_assistant.systems.duel.state import Duellist, Melee, Zone

_MAIMS = {"arm": "hurt_arm", "leg": "hurt_leg"}


def aim_modifier(fight: Melee, target: Duellist, zone: Zone) -> Modifier:
    if zone in target.zones:
        return Modifier(target.zones[zone], "called_zone", zone)
    return Modifier(0 if zone == "trunk" else getattr(fight.rules, f"{zone}_penalty"), zone, zone)


class Spot(NamedTuple):
    """One zone of one fighter, as it stands now."""

    armour: int
    factor: int = 1
    # The loss in one blow that kills outright, and the one that leaves the condition `maims`.
    lethal_loss: int | None = None
    maiming_loss: int | None = None
    maims: str = ""

    def loss(self, damage: int) -> int:
        """`damage` is what is left after the parry."""
        return max(0, damage - self.armour) * self.factor

    def kills(self, loss: int) -> bool:
        return self.lethal_loss is not None and loss >= self.lethal_loss

    def is_maimed_by(self, loss: int) -> bool:
        return self.maiming_loss is not None and loss >= self.maiming_loss


def spot_of(fight: Melee, target: Duellist, zone: Zone) -> Spot:
    rules, armour = fight.rules, target.armour_at(zone)
    if zone == "head":
        return Spot(armour, factor=rules.head_factor)
    if zone == "throat" and not armour:
        return Spot(armour, lethal_loss=rules.throat_lethal_loss)
    if zone in _MAIMS and _MAIMS[zone] not in target.conditions:
        return Spot(armour, maiming_loss=rules.maiming_loss, maims=_MAIMS[zone])
    return Spot(armour)
