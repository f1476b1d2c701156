"""Fighters, wounds and the fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gm_assistant.engine.base import Model
from gm_assistant.engine.grid import Square, distance
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.state import HANDS, Fight, Fighter, Side, Temper
from gm_assistant.engine.stunts.states import RESTRAINED, SWAYED
from gm_assistant.systems.dice_pool.gear import ARMS, BEARING, Gear, Location
from gm_assistant.systems.dice_pool.rules import (
    BLOOD_BASE,
    BLOOD_STEP,
    STARTING_RESERVES,
    Amount,
    PoolRules,
    Stance,
    StanceRow,
)
from gm_assistant.systems.dice_pool.skills import Skill, Training, footing

PRONE = "prone"
# An extra in one of these states cannot keep up with its group.
_ON_ITS_OWN = frozenset((PRONE, RESTRAINED, SWAYED, "blinded", "frightened", "distracted"))

Perk = Literal[
    "tactical_positioning",
    "quick_initiative",
    "improviser",
    "iron_health",
    "sprinter",
    "mounted_fire",
    "marksman",
    "driving_shooter",
    "precise_shooter",
    "seasoned_shooter",
    "burst_fire",
    "sure_grip",
    "reactive",
    "revolver_pro",
]
TraitName = Literal["strength", "agility", "build", "focus", "reasoning", "sociability"]
Trait = Annotated[int, Field(ge=1, le=4)]
Rank = Annotated[int, Field(ge=0, le=10)]


class Traits(Model):
    strength: Trait = 2
    agility: Trait = 2
    build: Trait = 2
    focus: Trait = 2
    reasoning: Trait = 2
    sociability: Trait = 2


class Wound(Model):
    location: Location
    trauma: int = Field(ge=1, le=100_000)
    # Blood lost each round.
    bleeding: int = Field(default=0, ge=0, le=100_000)
    # A lost limb bleeds by the die instead.
    stump: bool = False
    round: int = 0
    pressed_by: str | None = None
    # The best first aid so far, and what general medicine has healed, once tried.
    aided: int = 0
    doctored: int | None = None
    # It has had its one test of first aid out of combat.
    tended: bool = False

    @property
    def left(self) -> int:
        return max(0, self.trauma - self.aided - (self.doctored or 0))


@dataclass(slots=True)
class RoundState:
    """A fighter's books for one round."""

    segment: int = 0
    started: bool = False
    shots: int = 0
    # Of those shots, the ones that went on a stunt with no gun.
    unfired: int = 0
    blows: int = 0
    steps: int = 0
    ran: bool = False
    # The action that had to be the round's only fire.
    sole_fire: str | None = None
    rushed: int = 0
    fumbled: bool = False
    extra_actions: int = 0
    streak: int = 0
    streak_on: str | None = None
    # Declared, and waiting for its segment.
    pending: Intent | None = None

    @property
    def fired(self) -> int:
        return self.shots - self.unfired


class Character(Fighter[Gear]):
    # Blood points; worked out from the sheet unless stated.
    health: int = Field(default=BLOOD_BASE, le=100_000)
    max_health: int = Field(default=BLOOD_BASE, ge=1, le=100_000)
    role: Literal["lead", "extra"] = "lead"
    # Extras that share a group act as one.
    group: str | None = None
    traits: Traits = Field(default_factory=Traits)
    # The traits that seniority has raised, once for each point.
    raised: list[TraitName] = Field(default_factory=list)
    trainings: dict[Training, Annotated[int, Field(ge=0, le=3)]] = Field(default_factory=dict)
    skills: dict[Skill, Rank] = Field(default_factory=dict)
    # Ready-made profiles roll at least this many dice, whatever their sheet leaves out.
    least_pool: Rank = 0
    perks: dict[Perk, Rank] = Field(default_factory=dict)
    # Catalogue ids of favourite weapons and vehicles, one perk each.
    favourites: list[str] = Field(default_factory=list)
    # Have the sheet checked against the creation budgets as the fight opens.
    point_buy: bool = False
    movement: Rank = 2
    # Metres beyond the map, for a marksman on a distant roof.
    standoff: int = Field(default=0, ge=0, le=10_000)
    default_stance: Stance = "normal"
    temper: Temper = "steady"
    adrenaline: int = Field(default=0, ge=0)
    seniority: Amount = 0
    wounds: list[Wound] = Field(default_factory=list)
    maimed: list[Location] = Field(default_factory=list)

    stance: Stance = "normal"
    now: RoundState = Field(default_factory=RoundState)
    seniority_spent: int = 0
    pledged: int = 0
    # The second hand is not yet on the gun just drawn.
    loose_grip: bool = False
    # The boldest stance that suppressing fire leaves, and the last round in which it does.
    ceiling: Stance = "aggressive"
    ceiling_until: int = 0
    coma_rounds: int = 0
    stabilised: bool = False
    # In a chase, as the quarry: the exchanges won and lost.
    gained: int = 0
    lost: int = 0
    fatigue: int = 0

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if "health" not in self.model_fields_set:
            if "max_health" not in self.model_fields_set:
                self.max_health = BLOOD_BASE + BLOOD_STEP * (self.traits.build + self.perk("iron_health"))
            self.health = self.max_health
        if "stance" not in self.model_fields_set:
            self.stance = self.default_stance
        if self.control == "player":
            for reserve in STARTING_RESERVES.keys() - self.model_fields_set:
                setattr(self, reserve, STARTING_RESERVES[reserve])
        if self.group and self.role != "extra":
            raise ValueError("only fighters with role: extra form a group")
        return self

    def perk(self, perk: Perk) -> int:
        return self.perks.get(perk, 0)

    def rank(self, skill: str | None) -> int:
        return self.skills.get(skill or "", 0)

    def pool(self, skill: str | None, imposed: Sequence[str] = ()) -> int:
        dice = footing(vars(self.traits), self.trainings, skill, imposed) + self.rank(skill)
        return dice if imposed else max(dice, self.least_pool)

    def trauma(self, location: Location | None = None) -> int:
        return sum([wound.left for wound in self.wounds if location in (None, wound.location)])

    def carried(self, use: str) -> list[Gear]:
        """Gear of one use, what is in hand first."""
        items = [item for item in self.gear if item.use == use]
        if len(items) > 1 and self.holding and items[0].id != self.holding[0]:
            hands = {item_id: hand for hand, item_id in enumerate(self.holding)}
            items.sort(key=lambda item: hands.get(item.id, len(hands)))
        return items

    def wielded(self, use: str) -> Gear | None:
        items = self.carried(use)
        return items[0] if items and items[0].id in self.holding else None

    def armour_at(self, location: Location) -> Gear | None:
        """The one piece that counts there: the best that is still whole. A shield must be in hand."""
        best = None
        for item in self.gear:
            worn = item.capacity and location in item.covers and (not item.hands or item.id in self.holding)
            if worn and (best is None or item.protection > best.protection):
                best = item
        return best

    @property
    def seniority_left(self) -> int:
        return self.seniority - self.seniority_spent

    @property
    def lame(self) -> bool:
        return bool(self.maimed) and any(location in BEARING for location in self.maimed)

    @property
    def rooted(self) -> bool:
        return PRONE in self.conditions or RESTRAINED in self.conditions

    @property
    def keeps_up(self) -> bool:
        """Whether it can act as one with its group."""
        return not self.hidden and _ON_ITS_OWN.isdisjoint(self.conditions)

    @property
    def out_of_time(self) -> bool:
        now = self.now
        return now.started and now.segment < 1 and not now.extra_actions


class FireLine(Model):
    """A barrage: squares that the other side may not enter."""

    side: Side
    squares: list[Square]
    until: int


class Firefight(Fight[Character]):
    rules: PoolRules = Field(default_factory=PoolRules)
    # Whether the round's bleeding is still to come.
    round_open: bool = False
    barrages: list[FireLine] = Field(default_factory=list)

    def stance_of(self, fighter: Character) -> StanceRow:
        return self.rules.stance(fighter.stance)

    def metres(self, a: Character, b: Character) -> int:
        return 0 if a is b else distance(a.at, b.at) + a.standoff + b.standoff

    def in_contact(self, fighter: Character) -> list[Character]:
        """The standing foes next to `fighter`."""
        side, at = fighter.side, fighter.at
        return [
            other
            for other in self.fighters
            if other.side != side
            and not other.out
            and not other.hidden
            and distance(other.at, at) + other.standoff + fighter.standoff == 1
        ]

    def pressing(self, fighter: Character) -> list[Wound]:
        helper = fighter.id
        return [wound for other in self.fighters for wound in other.wounds if wound.pressed_by == helper]

    def hands(self, fighter: Character) -> int:
        """Hands that are neither lost nor on a wound."""
        lost = sum([arm in fighter.maimed for arm in ARMS]) if fighter.maimed else 0
        return HANDS - lost - len(self.pressing(fighter))

    def band(self, fighter: Character) -> list[Character]:
        """Those who act as one with `fighter`, their leader first; alone, only `fighter`."""
        if not fighter.group or fighter.out or not fighter.keeps_up:
            return [fighter]
        key = (fighter.group, fighter.side, fighter.control)
        members = [f for f in self.standing() if (f.group, f.side, f.control) == key and f.keeps_up]
        size = self.rules.most_in_group
        start = [member.id for member in members].index(fighter.id) // size * size
        return members[start : start + size]

    def barred(self, fighter: Character) -> set[Square]:
        return {square for line in self.barrages if line.side != fighter.side for square in line.squares}
