import pytest

from gm_assistant.engine.intents import Intent
from gm_assistant.narrate.report import line_of
from gm_assistant.narrate.wording import Wording
from gm_assistant.systems.duel.state import ZONES
from tests.systems.duel.stage import Ring, foe, hero, modifiers

rule = pytest.mark.rule


@rule("trunk")
def test_an_attack_that_names_no_zone_goes_to_the_trunk():
    outcome = Ring().start().attack("foe", "take_hit", 55, 1)
    assert (outcome.all("wounded")[0].data["location"], modifiers(outcome.rolls[0])) == ("trunk", [])


@rule("called_zone", "zone_modifiers")
@pytest.mark.parametrize(("zone", "penalty"), [("arm", -10), ("leg", -10), ("head", -30), ("throat", -40)])
def test_each_zone_has_its_modifier(zone, penalty):
    rolled = Ring().start().attack("foe", "take_hit", 99, zone=zone).rolls[0]
    assert (rolled.against, modifiers(rolled)) == (55 + penalty, [(penalty, zone)])


@rule("called_zone")
def test_the_gm_can_suit_a_modifier_to_the_foe():
    rolled = Ring(hero(), foe(zones={"leg": 15})).start().attack("foe", "take_hit", 99, zone="leg").rolls[0]
    assert (rolled.against, modifiers(rolled)) == (70, [(15, "called_zone")])


@rule("hidden_zone")
def test_all_that_a_defender_is_told_is_the_same_whatever_the_zone():
    def shown(zone):
        runner = Ring(hero(), foe(control="player"), first="foe").runner()
        runner.play([Intent(action="attack", options=(zone,))])
        told = [*runner.events, runner.request.question]
        lines = [line_of(Wording(Ring().ruleset, runner.fight, "en"), happened) for happened in told]
        return told, lines, runner.fight.snapshot()

    assert all(shown(zone) == shown("trunk") for zone in ZONES)


@rule("hidden_zone")
def test_tactics_defend_the_same_way_whatever_the_zone():
    def defence(zone):
        runner = Ring(first="hero").runner()
        runner.play([Intent(action="attack", options=(zone,))])
        return next(happened.kind for happened in runner.events if happened.kind.startswith("chooses_"))

    assert len({defence(zone) for zone in ZONES}) == 1


@rule("zone_effects")
@pytest.mark.parametrize(("zone", "health", "out"), [("arm", 14, None), ("throat", 0, "dead")])
def test_two_points_are_a_scratch_on_the_arm_and_death_on_a_bare_throat(zone, health, out):
    ring = Ring().start()
    outcome = ring.attack("foe", "parry", 15, 3, 20, 1, zone=zone)
    assert outcome.all("wounded")[0].data["damage"] == 2
    assert (ring["foe"].health, ring["foe"].out, ring["foe"].conditions) == (health, out, {})


@rule("points_lost", "throat")
def test_a_parry_that_leaves_one_point_saves_the_throat():
    ring = Ring().start()
    ring.attack("foe", "parry", 15, 3, 20, 2, zone="throat")
    assert (ring["foe"].health, ring["foe"].out) == (15, None)


@rule("throat", "armour")
def test_an_armoured_throat_takes_an_ordinary_wound():
    ring = Ring(hero(), foe(gear=["sword", "gorget"])).start()
    ring.attack("foe", "take_hit", 15, 8, zone="throat")
    assert (ring["foe"].health, ring["foe"].out) == (6, None)


@rule("head", "armour")
@pytest.mark.parametrize(
    ("gear", "lost"), [(["sword"], 10), (["sword", "helmet"], 6), (["sword", "mail"], 10)]
)
def test_the_head_doubles_what_gets_past_its_own_armour(gear, lost):
    ring = Ring(hero(), foe(gear=gear)).start()
    ring.attack("foe", "take_hit", 25, 2, zone="head")
    assert ring["foe"].health == 16 - lost


@rule("arm", "leg")
@pytest.mark.parametrize(("zone", "parry", "dodge"), [("arm", 35, 30), ("leg", 45, 20)])
def test_a_maimed_limb_costs_ten_once_and_for_the_whole_fight(zone, parry, dodge):
    ring = Ring().start()
    for _ in range(3):
        ring.attack("foe", "dodge", 45, 1, 99, zone=zone)
        ring.wait_out_the_round()
        ring.tick([10, 90])
    asked = ring.attack("foe", "dodge", 99, 99).asked[0].question.data
    assert (asked["parry"], asked["dodge"]) == (parry, dodge)
    ring.tick()
    assert ring.attack("hero", "dodge", 99, 99).rolls[0].against == parry


@rule("arm", "points_lost")
@pytest.mark.parametrize(("dice", "lost", "maimed"), [([2, 99], 5, True), ([4, 1, 1], 3, False)])
def test_a_limb_is_maimed_by_the_points_really_lost(dice, lost, maimed):
    ring = Ring().start()
    ring.attack("foe", "parry", 45, *dice, zone="arm")
    assert (16 - ring["foe"].health, "hurt_arm" in ring["foe"].conditions) == (lost, maimed)
