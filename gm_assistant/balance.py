"""How an encounter tends to go, from many fights with tactics on both sides."""

from collections import Counter
from math import sqrt
from statistics import NormalDist, median

from gm_assistant.content.scenarios import Scenario
from gm_assistant.engine.base import Model
from gm_assistant.engine.beats import fight_out
from gm_assistant.engine.dice import DiceStream
from gm_assistant.progress import SILENT, Progress

CONFIDENCE = 0.95
# Each fight reads its own stretch of the seed's stream, far longer than any fight needs.
_STRETCH = 1 << 32


class Toll(Model):
    id: str
    # The share of fights that it ended out of, and the health that it lost on average.
    out: float
    health_lost: float


class Balance(Model):
    fights: int
    player_wins: int
    foe_wins: int
    draws: int
    unfinished: int
    win_rate: float
    interval: tuple[float, float]
    median_rounds: float
    longest: int
    losses: list[Toll]
    seed: int


def wilson_interval(wins: int, fights: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre = (wins + z * z / 2) / (fights + z * z)
    margin = z * sqrt(wins * (fights - wins) / fights + z * z / 4) / (fights + z * z)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def simulate(scenario: Scenario, fights: int, seed: int, progress: Progress = SILENT) -> Balance:
    system, start = scenario.ruleset.system, scenario.fight()
    winners: Counter[str | None] = Counter()
    fallen: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    rounds = []
    with progress.task("cli.simulating", fights, fights=fights) as advance:
        for number in range(fights):
            fight = start.clone()
            fight_out(system, fight, DiceStream(seed, number * _STRETCH))
            winners[fight.winner] += 1
            rounds.append(fight.round)
            for before in start.fighters:
                fallen[before.id] += bool(fight[before.id].out)
                lost[before.id] += before.health - fight[before.id].health
            advance(1)
    return Balance(
        fights=fights,
        player_wins=winners["party"],
        foe_wins=winners["foes"],
        draws=winners["draw"],
        unfinished=winners[None],
        win_rate=winners["party"] / fights,
        interval=wilson_interval(winners["party"], fights),
        median_rounds=median(rounds),
        longest=max(rounds),
        losses=[
            Toll(id=f.id, out=fallen[f.id] / fights, health_lost=lost[f.id] / fights) for f in start.fighters
        ],
        seed=seed,
    )
