"""Exact chances, from the same tests that the actions roll, before any seniority is spent."""

from fractions import Fraction
from math import prod

import icepool

from gm_assistant.engine.system import Odds
from gm_assistant.systems.dice_pool.blows import Blow
from gm_assistant.systems.dice_pool.pools import Contest, PoolTest, sum_of


def odds(trial: PoolTest | Contest | list[Blow]) -> Odds:
    if isinstance(trial, PoolTest):
        return Odds(trial.chance())
    if isinstance(trial, Contest):
        theirs = trial.theirs.successes()
        return Odds(
            sum((theirs.probability(total) * trial.against(total).chance() for total in theirs), Fraction())
        )
    return Odds(1 - prod((1 - _lands(blow) for blow in trial), start=Fraction(1)))


def _lands(blow: Blow) -> Fraction:
    """An exclusive aim must also pay for its zone, and throws its lowest failed dice again."""
    test, zone = blow.test, blow.zone
    if not blow.exclusive or zone is None:
        return test.chance()
    # Each die adds to: successes, dice that buy the zone, ones, other failures.
    faces = tuple(
        icepool.Vector(
            (test.score([face]), blow.tradable([face], zone), int(face == 1), int(1 < face < test.threshold))
        )
        for face in test.faces
    )
    price, needed = blow.price(zone), test.needed
    kept: dict[tuple[int, int, int], int] = {}
    first = sum_of(test.dice, faces)
    for (total, keys, ones, blanks), ways in first.items():
        key = (total + min(ones, blow.rerolls), min(keys, price), min(ones + blanks, blow.rerolls))
        kept[key] = kept.get(key, 0) + ways
    chance = Fraction()
    for (total, keys, again), ways in kept.items():
        second = (
            sum_of(again, tuple(face[:2] for face in faces))
            if again
            else icepool.Die([icepool.Vector((0, 0))])
        )
        good = sum(
            n
            for (more, found), n in second.items()
            if keys + found >= price and total + more - price >= needed
        )
        chance += Fraction(ways * good, first.denominator() * second.denominator())
    return chance
