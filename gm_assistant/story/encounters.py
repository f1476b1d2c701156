"""Makes up a fight for a party as it stands, and sizes it by playing it out many times."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Literal

from gm_assistant.content.adventures.encounters import fight_of
from gm_assistant.content.adventures.format import Adventure, Encounter
from gm_assistant.engine.beats import fight_out
from gm_assistant.engine.dice import DiceStream
from gm_assistant.engine.events import Event
from gm_assistant.engine.grid import FLOOR, WALL, Square, square_label
from gm_assistant.engine.state import AnyFighter, unused_id
from gm_assistant.story.fights import IMPROVISED
from gm_assistant.story.oracle import Draws

Difficulty = Literal["easy", "fair", "hard"]
Entry = dict[str, Any]

# The share of fights that the party should win, with tactics on both sides.
AIMS: dict[Difficulty, float] = {"easy": 0.9, "fair": 0.7, "hard": 0.45}
MOST_FOES = 8
# Fights played on each candidate, and then afresh on the one chosen, so that choosing does not flatter it.
_TRIED, MEASURED = 20, 60
_CLOSE, _BATCHES = 0.12, 3
# The search stops after this many events: unlike seconds, they are the same for a seed on any machine.
_BUDGET = 15_000
# The last foe's share of its usual health: the steps between one foe and one more.
_VIGOURS = (0.3, 0.6, 1.0)
_STRETCH = 1 << 24


@dataclass(frozen=True)
class Sized:
    encounter: Encounter
    win_rate: float


@dataclass(frozen=True)
class _Candidate:
    encounter: Encounter
    # The win rate in each batch of fights.
    rates: list[float]


@dataclass(frozen=True)
class Ground:
    rows: list[str]
    things: list[Entry]
    party: list[str]
    foes: list[str]


def ground_for(draws: Draws, uses_map: bool) -> Ground:
    """A walled yard with stubs of wall, five things that take up room, and one that lies about."""
    face, scenery = draws.dice.face, draws.tables["scenery"]

    def shuffled(options: Sequence[Any]) -> list[Any]:
        return sorted(options, key=lambda _: face(1000))

    things = [dict(one) for one in shuffled([one for one in scenery if "size" in one])[:5]]
    sizes = [thing.pop("size") for thing in things]
    loose = draws.one_of([one for one in scenery if "size" not in one])
    if not uses_map:
        return Ground([], [*things, loose], [], [])
    width, height = 12 + face(5), 8 + face(3)
    # Everything stands on even rows, so the odd ones join both ends of the yard.
    spots: list[Square] = shuffled([(x, y) for x in range(4, width - 3, 3) for y in range(2, height - 1, 2)])
    for thing, size, (x, y) in zip(things, sizes, spots, strict=False):
        thing["at"] = [square_label((x + step, y)) for step in range(size)]
    walls = {(x + step, y) for x, y in spots[len(things) :][: face(3)] for step in range(2)}
    rows = [
        "".join(
            FLOOR if 0 < x < width - 1 and 0 < y < height - 1 and (x, y) not in walls else WALL
            for x in range(width)
        )
        for y in range(height)
    ]
    columns = ((6, 9), (width - 3, width - 2))[face(3) > 1]
    taken = {label for thing in things for label in thing["at"]} | set(map(square_label, walls))
    foes = [square_label((x, y)) for x in columns for y in range(1, height - 1)]
    party = [square_label((face(2) + 1, face(height - 4) + 1))]
    return Ground(rows, [*things, loose], party, shuffled([one for one in foes if one not in taken]))


class EncounterSizer:
    def __init__(self, adventure: Adventure, party: Sequence[AnyFighter], draws: Draws) -> None:
        self.adventure, self.party, self.draws = adventure, party, draws
        self.ground = ground_for(draws, adventure.ruleset.system.uses_map)
        self._events = 0

    def against(self, foes: Sequence[Entry], first: str | None = None) -> Sized:
        """These very foes, however it is likely to go."""
        encounter = self._encounter(foes, first)
        return Sized(encounter, self._win_rate(encounter, MEASURED))

    def sized(self, difficulty: Difficulty) -> Sized:
        """The nearest that it finds to the aim. A party at death's door may have no easy fight."""
        aim, bands = AIMS[difficulty], self.draws.tables["bands"]
        tried = list(self._search(self.draws.one_of(bands), aim))
        # The first band is the weakest, and can be cut finest.
        spare = [bands[0]]
        while True:
            best = min(tried, key=lambda one: abs(fmean(one.rates) - aim))
            if self._events > _BUDGET:
                break
            if abs(fmean(best.rates) - aim) > _CLOSE and spare:
                tried += self._search(spare.pop(), aim)
            elif len(best.rates) < _BATCHES:
                best.rates.append(self._win_rate(best.encounter, _TRIED))
            else:
                break
        return Sized(best.encounter, self._win_rate(best.encounter, MEASURED))

    def _search(self, band: Sequence[str], aim: float) -> Iterator[_Candidate]:
        """Bisects, leaning to the low rungs: they are likelier, and quicker to play."""
        ladder = list(self._ladder(band))
        low, high = 0, len(ladder) - 1
        while low <= high:
            rung = low + (high - low) // 3
            rate = self._win_rate(ladder[rung], _TRIED)
            yield _Candidate(ladder[rung], [rate])
            low, high = (rung + 1, high) if rate > aim else (low, rung - 1)
            if self._events > _BUDGET:
                return

    def _count(self, _: Event) -> None:
        self._events += 1

    def _ladder(self, band: Sequence[str]) -> Iterator[Encounter]:
        """Each rung is harder than the one before."""
        foes: list[Entry] = []
        for rank in range(MOST_FOES - 2):
            profile = band[rank % len(band)]
            usual = self.adventure.armoury.fighter({"id": profile, "profile": profile}).health
            for vigour in _VIGOURS:
                hurt = {"health": max(1, round(usual * vigour)), "max_health": usual} if vigour < 1 else {}
                if not hurt or self.draws.tables["wounded_foes"]:
                    yield self._encounter([*foes, {"profile": profile, **hurt}], "hero")
                    if not hurt:
                        yield self._encounter([*foes, {"profile": profile}], None)
            foes.append({"profile": profile})

    def _encounter(self, foes: Sequence[Entry], first: str | None) -> Encounter:
        ground, entries = self.ground, list[Entry]()
        taken = {"hero", *(one.id for one in self.party), *(thing["id"] for thing in ground.things)}
        for rank, foe in enumerate(foes):
            taken.add(foe_id := unused_id(foe.get("id") or foe["profile"], taken))
            entries.append({"id": foe_id} | foe | ({"at": ground.foes[rank]} if ground.rows else {}))
        fields = {"map": "\n".join(ground.rows), "things": ground.things, "party": ground.party}
        return Encounter.model_validate({"id": IMPROVISED, "fighters": entries, "first": first, **fields})

    def _win_rate(self, encounter: Encounter, fights: int) -> float:
        start, seed = fight_of(self.adventure, encounter, self.party), self.draws.dice.face(1 << 48)
        assert start, "an encounter has foes"
        wins = 0
        for number in range(fights):
            fight = start.clone()
            fight_out(self.adventure.ruleset.system, fight, DiceStream(seed, number * _STRETCH), self._count)
            wins += fight.winner == "party"
        return wins / fights
