"""Each switch changes what the same dice bring about."""

import pytest

from tests.systems.action_points.stage import Melee, foe, helpless, hero


@pytest.mark.parametrize("ties_hit", [True, False])
def test_a_tie_hits_or_misses(ties_hit):
    bout = Melee(hero(), helpless(), rules={"ties_hit": ties_hit})
    assert bout.do("attack", "foe", [4, 1] if ties_hit else [4]).success is ties_hit


@pytest.mark.parametrize(
    ("rules", "passive", "active"),
    [({}, 7, 9), ({"passive_defence": False}, 5, 9), ({"active_defence_bonus": 4}, 7, 11)],
)
def test_what_a_reaction_adds_to_defence(rules, passive, active):
    bout = Melee(rules=rules)
    assert bout.defence("foe") == passive
    odds = bout.system.odds(bout.fight, bout["hero"], bout.action("attack", "foe"))
    assert odds.after_reaction * 12 == 13 - (active - 3)
    assert bout.do("attack", "foe", [1], ["parry"]).rolls[0].against == active


@pytest.mark.parametrize(
    ("lasts", "kept"), [("turn", [False, False]), ("round", [True, False]), ("fight", [True, True])]
)
def test_how_long_a_guard_lasts(lasts, kept):
    bout = Melee(hero(), foe(), foe("A1", "other"), rules={"guard_lasts": lasts})
    bout.do("attack", "foe", [1], ["parry"])
    assert [bool(bout.turn_of(who)["foe"].guards) for who in ("other", "foe")] == kept


@pytest.mark.parametrize(("on_tie", "speed"), [(False, 4), (True, 3)])
def test_a_grab_that_ties(on_tie, speed):
    bout = Melee(rules={"grab_on_tie": on_tie})
    bout.do("grab", "foe", [5])
    assert bout["foe"].pace == speed


@pytest.mark.parametrize(("can_dodge", "defence"), [(False, 6), (True, 7)])
def test_the_dodge_of_a_slowed_fighter(can_dodge, defence):
    bout = Melee(rules={"slowed_can_dodge": can_dodge})
    bout.do("grab", "foe", [7])
    assert bout.defence("foe") == defence


@pytest.mark.parametrize(("eases", "difficulty"), [(True, 12), (False, 14)])
def test_the_gap_of_a_miss_when_disarming(eases, difficulty):
    bout = Melee(turn="foe", rules={"miss_eases_disarm": eases})
    assert bout.do("attack", "hero", [6, 1], ["pass", "disarm"]).rolls[1].against == difficulty


def test_the_cost_of_a_spell_and_the_ordinary_difficulty():
    bout = Melee(hero(gear=["fire_bolt"], holding=[]), helpless(), rules={"spell_cost": 2, "difficulty": 10})
    bout.do("cast_spell", "foe", [1])
    assert bout["hero"].points == 3
    assert bout.do("trip", "foe", [1]).rolls[0].against == 11
