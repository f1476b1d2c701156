import pytest

from gm_assistant.engine.stunts.drafts import Stunt
from tests.systems.duel.stage import Ring, foe, hero, modifiers

rule = pytest.mark.rule


def stunt(ring, effect, *dice, target="foe", **draft):
    return ring.do("improvise", target, dice, stunt=Stunt(effects=(effect,), **draft))


@rule("improvise", "stunts", "prone")
def test_a_tackle_hampers_every_test_until_the_end_of_the_next_round():
    ring = Ring().start()
    assert stunt(ring, "knock_down", 30).success
    ring.tick()
    assert modifiers(ring.attack("hero", "dodge", 99, 99).rolls[0]) == [(-20, "prone")]
    assert modifiers(ring.tick([10, 90]).rolls[1]) == []
    assert ring.attack("foe", "parry", 99, 99).rolls[1].against == 25
    ring.wait_out_the_round()
    ring.tick([10, 90])
    assert ring.attack("foe", "parry", 99, 99).rolls[1].against == 45


@rule("stunts")
def test_a_kick_hurts_the_trunk_less_armour():
    ring = Ring().start("foe")
    stunt(ring, "damage", 30, 4, target="hero")
    assert ring["hero"].health == 16


@rule("stunts")
def test_a_stunt_that_fails_only_costs_the_attack():
    ring = Ring().start()
    assert stunt(ring, "knock_down", 90).success is False
    assert (ring["foe"].conditions, ring["foe"].health, ring.fight.acted) == ({}, 16, ["hero"])


@rule("stunts")
def test_taking_time_costs_initiative_and_defence_for_a_round():
    ring = Ring().start()
    stunt(ring, "blind", 99, efforts=("care",))
    ring.tick()
    assert modifiers(ring.attack("hero", "dodge", 99, 99).rolls[1]) == [(-10, "stunts")]
    for expected in ([(-30, "stunts")], []):
        ring.wait_out_the_round()
        assert modifiers(ring.tick([50, 50]).rolls[0]) == expected


@rule("pick_up")
def test_a_disarmed_fighter_cannot_parry_and_gives_an_attack_to_rearm():
    ring = Ring().start()
    stunt(ring, "disarm", 5)
    ring.tick()
    assert ring["foe"].guard() is None
    assert ring.refused("attack", "hero", items=("sword",)).kind == "lies_dropped"
    assert ring.system.decide(ring.fight, ring["foe"]).action == "pick_up"
    ring.do("pick_up")
    assert (ring["foe"].holding, ring.fight.acted) == (["sword"], ["hero", "foe"])


def test_a_spare_weapon_is_drawn_sooner_than_a_dropped_one_is_picked_up():
    ring = Ring(hero(), foe(gear=["sword", "axe"], holding=["sword"])).start()
    stunt(ring, "disarm", 5)
    assert ring.system.decide(ring.fight, ring["foe"]).items == ("axe",)


@rule("simultaneous")
@pytest.mark.parametrize("effect", ["disarm", "blind"])
def test_a_stunt_does_not_forestall_a_simultaneous_blow(effect):
    ring = Ring().start()
    ring.fight.ties = [["hero", "foe"]]
    stunt(ring, effect, 5)
    ring.tick()
    blow = ring.attack("hero", "take_hit", 99).all("miss")[0]
    assert (blow.item.id, blow.roll.against) == ("sword", 45)
    assert {"lets_fall", "afflicted"} & set(ring.tick().kinds)


def test_a_thrown_weapon_can_be_picked_up():
    ring = Ring().start()
    stunt(ring, "damage", 99, approach="throw", prop="sword")
    assert (ring["hero"].holding, ring["hero"].item("sword").dropped) == (["shield"], True)
