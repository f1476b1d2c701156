"""The locations of the body, and the weapons, armour and other gear that a fighter carries."""

from typing import Literal, NamedTuple, Self, get_args

from pydantic import Field, model_validator

from gm_assistant.engine.base import Model
from gm_assistant.engine.state import Item
from gm_assistant.systems.dice_pool.rules import Amount, Holster, Shift
from gm_assistant.systems.dice_pool.skills import Skill

Location = Literal["head", "chest", "belly", "hips", "left_arm", "right_arm", "left_leg", "right_leg"]
LOCATIONS: tuple[Location, ...] = get_args(Location)

ARMS: tuple[Location, ...] = ("right_arm", "left_arm")
LIMBS: tuple[Location, ...] = (*ARMS, "left_leg", "right_leg")
BEARING: tuple[Location, ...] = ("hips", "left_leg", "right_leg")
MORTAL: tuple[Location, ...] = ("head", "chest", "belly")


class Part(NamedTuple):
    # The lowest d12 face that buys it.
    price: int
    # The totals of 2d6 that strike it.
    totals: tuple[int, ...]
    # Where a blast or a fall carries on.
    next: Location
    spots: tuple[str, ...]


BODY: dict[Location, Part] = {
    "head": Part(12, (2, 12), "chest", ("skull", "face", "neck")),
    "chest": Part(11, (8, 9), "belly", ("left_chest", "right_chest")),
    "belly": Part(11, (6, 7), "chest", ("left_belly", "right_belly")),
    "hips": Part(11, (5,), "belly", ("left_hip", "right_hip")),
    "left_arm": Part(10, (10,), "chest", ("left_upper_arm", "left_forearm", "left_hand")),
    "right_arm": Part(10, (11,), "chest", ("right_upper_arm", "right_forearm", "right_hand")),
    "left_leg": Part(9, (4,), "belly", ("left_thigh", "left_knee", "left_calf", "left_foot")),
    "right_leg": Part(9, (3,), "belly", ("right_thigh", "right_knee", "right_calf", "right_foot")),
}
VITAL = ("skull", "face", "neck", "left_chest", "left_belly", "right_belly")
BLEEDS_DOUBLE = (
    "neck",
    "left_chest",
    "right_chest",
    "left_belly",
    "right_belly",
    "left_thigh",
    "right_thigh",
)

STRUCK_BY: dict[int, Location] = {total: name for name, part in BODY.items() for total in part.totals}
# A zone is a location or a spot.
LOCATION_OF: dict[str, Location] = {zone: name for name, part in BODY.items() for zone in (name, *part.spots)}
ZONES = tuple(LOCATION_OF)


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
