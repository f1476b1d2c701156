"""Weapons, armour and the rest of what a fighter carries."""

from typing import Literal, Self

from pydantic import Field, model_validator

from gm_assistant.engine.base import Model
from gm_assistant.engine.state import Item
from gm_assistant.systems.dice_pool.anatomy import Location
from gm_assistant.systems.dice_pool.rules import Amount, Holster, Shift
from gm_assistant.systems.dice_pool.skills import Skill


class Ranges(Model):
    """Dice gained or lost in each band."""

    point_blank: Shift = 0
    short: Shift = 0
    medium: Shift = 0
    long: Shift = 0


class Gear(Item):
    use: Literal["gun", "melee", "grenade", "armour", "kit", "stimulant", "vehicle", "other"] = "other"
    holster: Holster = "belt"
    skill: Skill | None = None
    damage: Amount = 0
    # Surplus successes add nothing, as with birdshot.
    flat_damage: bool = False
    penetration: Amount = 0
    blood: Amount | Literal["damage"] = 0
    defence: Amount = 0

    mechanism: Literal["semi_automatic", "automatic", "revolver", "manual"] = "semi_automatic"
    sniper: bool = False
    rate: Amount = 0
    reliability: int = Field(default=20, ge=2, le=1000)
    magazine: Amount = 0
    loaded: Amount = 0
    ranges: Ranges = Field(default_factory=Ranges)
    max_range: int = Field(default=0, ge=0, le=10_000)

    protection: Amount = 0
    absorption: Amount = 0
    capacity: Amount = 0
    covers: tuple[Location, ...] = ()

    # Of first aid with this kit.
    threshold: int = Field(default=9, ge=2, le=12)
    # Dressings or doses.
    doses: Amount = 0
    size: Amount = 0

    # A jam on the last shot allowed cannot be cleared within the round.
    jam: Literal["early", "last"] | None = None
    # Knocked out of the hand, and slow to get back.
    dropped: bool = False
    # These three last until the next round opens.
    fired: int = 0
    silenced: bool = False
    emptied: bool = False

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.use in ("gun", "melee", "grenade") and not (self.skill and self.damage):
            raise ValueError(f"gear with use: {self.use} needs skill and damage")
        if self.use == "gun" and not (self.rate and self.magazine):
            raise ValueError("a gun needs rate and magazine")
        if self.use in ("gun", "grenade") and not self.max_range:
            raise ValueError(f"a {self.use} needs max_range")
        if "loaded" not in self.model_fields_set:
            self.loaded = self.magazine
        return self
