from collections import Counter
from fractions import Fraction
from statistics import median

import pytest

from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.beats import fight_out
from gm_assistant.engine.dice import DiceStream
from tests.systems.action_points.stage import Melee, ally, foe, hero

# Rolls that come after success or failure is settled.
SETTLED = ("damage", "several_weapons", "disarm", "spells", "potions")
HURT = {"health": 5, "max_health": 20}

CASES = [
    ("attack", {}, [hero(), foe()]),
    ("attack", {"items": ("dagger",)}, [hero(), foe(profile="brute")]),
    ("attack", {}, [hero(), foe(conditions=["prone"])]),
    ("attack", {}, [hero(conditions=["grappled"]), foe()]),
    ("attack", {}, [hero(), foe(), ally()]),
    ("attack", {}, [hero(aside="analyse", gear=["bow"]), foe("H5")]),
    ("cast_spell", {}, [hero(gear=["fire_bolt"]), foe()]),
    ("cast_spell", {}, [hero(gear=["mend"], **HURT), foe()]),
    ("use_item", {"target": "ally"}, [hero(gear=["healing_potion"]), foe(), ally("A5", **HURT)]),
    ("grab", {}, [hero(), foe()]),
    ("trip", {}, [hero(conditions=["edge"]), foe(profile="brute")]),
    ("shove", {}, [hero(), foe()]),
    ("break_hold", {}, [hero(held_by={"foe": 2}), foe()]),
    ("analyse", {}, [hero(), foe()]),
    ("improvise", {}, [hero(), foe()]),
]


def odds_of(bout, action, **slots):
    return bout.system.odds(bout.fight, bout["hero"], bout.action(action, **slots))


@pytest.mark.parametrize(("action", "slots", "fighters"), CASES)
def test_odds_match_brute_force(action, slots, fighters):
    bout = Melee(*fighters)
    bout["hero"].aside = fighters[0].get("aside")
    before, odds = bout.fight.snapshot(), odds_of(bout, action, **slots)
    assert bout.fight.snapshot() == before
    assert 0 < odds.success == bout.brute_force(action, fixed=SETTLED, **slots) < 1
    reacting = bout.brute_force(action, fixed=SETTLED, reacting=True, **slots)
    assert (odds.after_reaction or odds.success) == reacting


def test_the_odds_of_a_throw_at_a_foe_and_of_what_has_no_test():
    bout = Melee(hero(), foe("F5"))
    odds = odds_of(bout, "use_item", target="foe", items=("dagger",))
    assert (odds.success, odds.after_reaction) == (Fraction(8, 12), Fraction(6, 12))
    assert odds.success == bout.brute_force("use_item", "foe", items=("dagger",))
    assert odds_of(bout, "run") is None


def decision(bout):
    return bout.system.decide(bout.fight, bout[bout.fight.turn])


@pytest.mark.parametrize(
    ("fighters", "action"),
    [
        ([hero(), foe()], "attack"),
        ([hero(), foe(), ally("E5")], "attack"),
        ([hero("D6"), foe(), ally("E5")], "sidestep"),
        ([hero(conditions=["prone"]), foe()], "stand"),
        ([hero(holding=[]), foe()], "draw"),
        ([hero(gear=["sword", "healing_potion"], **HURT), foe(profile="brute")], "use_item"),
        ([hero(gear=["sword", "fire_bolt"]), foe("H5")], "cast_spell"),
        ([hero(), foe("L5")], "hold_action"),
        ([hero(temper="bold"), foe("L5")], "run"),
        ([hero(held_by={"foe": 4}, conditions=["grappled"], gear=[]), foe(profile="soldier")], "shove"),
        ([hero(), foe(hidden=True)], "analyse"),
    ],
)
def test_tactics_suit_the_situation(fighters, action):
    assert decision(Melee(*fighters)).action == action


def test_the_drill_is_a_fair_fight_of_a_few_rounds_that_uses_the_whole_system():
    scenario = load_scenario("drill", "action-points")
    start, kinds, winners, rounds = scenario.fight(), Counter(), Counter(), []
    for seed in range(150):
        fight = start.clone()
        fight_out(scenario.ruleset.system, fight, DiceStream(seed), lambda seen: kinds.update([seen.kind]))
        winners[fight.winner] += 1
        rounds.append(fight.round)
    assert winners.keys() == {"party", "foes"}
    assert 0.55 <= winners["party"] / 150 <= 0.9
    assert 3 <= median(rounds) <= 6
    used = {
        "parry",
        "dodge",
        "flanks",
        "disarms",
        "intercepts",
        "grabs",
        "trips",
        "interposes",
        "picks_up",
        "drinks",
    }
    assert used <= kinds.keys()
