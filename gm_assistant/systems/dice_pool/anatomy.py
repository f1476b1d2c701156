"""The eight locations, and the precise spots in each."""

from typing import Literal, NamedTuple, get_args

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
