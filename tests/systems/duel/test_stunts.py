import pytest

from tests.systems.duel.stage import Ring, modifiers

rule = pytest.mark.rule


@rule("improvise", "stunts", "prone")
def test_a_tackle_hampers_every_test_until_the_end_of_the_next_round():
    ring = Ring().start()
    assert ring.do("improvise", "foe", [55, 31], options=("tackle",)).success
    ring.tick()
    assert modifiers(ring.attack("hero", "dodge", 99, 99).rolls[0]) == [(-20, "prone")]
    assert modifiers(ring.tick([10, 90]).rolls[1]) == []
    assert ring.attack("foe", "parry", 99, 99).rolls[1].against == 25
    ring.wait_out_the_round()
    ring.tick([10, 90])
    assert ring.attack("foe", "parry", 99, 99).rolls[1].against == 45


@rule("improvise", "stunts")
@pytest.mark.parametrize("options", [(), ("lure",)])
def test_a_ruse_speeds_the_next_initiative_and_is_the_default(options):
    ring = Ring().start()
    ring.do("improvise", dice=[55, 31], options=options)
    ring.wait_out_the_round()
    assert ring.tick([70, 40]).all("initiative")[0].data["margin"] == 15


@rule("improvise", "stunts")
def test_the_scenery_hurts_the_trunk_less_armour():
    ring = Ring().start("foe")
    ring.do("improvise", "hero", [45, 36, 4], options=("scenery",))
    assert ring["hero"].health == 17


@rule("stunts")
@pytest.mark.parametrize("dice", [[56], [55, 30]])
def test_a_stunt_that_fails_or_is_dodged_only_costs_the_attack(dice):
    ring = Ring().start()
    assert ring.do("improvise", "foe", dice, options=("tackle",)).success is False
    assert (ring["foe"].conditions, ring["foe"].health, ring.fight.acted) == ({}, 16, ["hero"])


@rule("stunts")
@pytest.mark.parametrize("options", [("agility",), ("tackle", "agility")])
def test_a_stunt_may_test_another_score(options):
    rolled = Ring().start().do("improvise", dice=[99], options=options).rolls[0]
    assert (rolled.base.label, rolled.against) == ("agility", 45)
