import pytest

from tests.systems.action_points.stage import Melee, ally, foe, helpless, hero, to

rule = pytest.mark.rule

TWO_BLADES = {"gear": ["sword", "dagger"], "holding": ["sword", "dagger"]}


@rule("attack", "ties", "damage", "rolls")
@pytest.mark.parametrize(("dice", "health"), [([4, 5], 3), ([3], 10)])
def test_an_attack_that_meets_the_defence_hits_and_costs_two_points_either_way(dice, health):
    bout = Melee()
    outcome = bout.do("attack", "foe", dice=dice)
    assert (outcome.rolls[0].total, outcome.rolls[0].against) == (dice[0] + 3, 7)
    assert (bout["foe"].health, bout["hero"].points) == (health, 3)


@rule("attack", "weapons", "grid")
@pytest.mark.parametrize(
    ("weapon", "near", "far"), [("sword", "D5", "E5"), ("spear", "E5", "F5"), ("bow", "M5", "N5")]
)
def test_a_weapon_strikes_only_within_its_reach(weapon, near, far):
    assert Melee(hero(gear=[weapon]), foe(near)).do("attack", "foe", dice=[12, 1]).success
    assert Melee(hero(gear=[weapon]), foe(far)).refused("attack", "foe").kind == "out_of_reach"


@rule("grid")
def test_a_wall_blocks_a_shot():
    bout = Melee(hero("A1", gear=["bow"]), foe("E1"), map="..#..\n.....")
    assert bout.refused("attack", "foe").kind == "out_of_sight"


@rule("mastery")
def test_an_unmastered_weapon_is_barred_and_fists_never_are():
    bout = Melee(hero(gear=["great_club"]), foe())
    assert bout.refused("attack", "foe", items=("great_club",)).kind == "not_mastered"
    outcome = bout.do("attack", "foe", dice=[9, 2])
    assert (outcome.events[0].item, outcome.rolls[1].sides, outcome.rolls[1].total) == (None, 2, 4)
    bout.system.set_condition(bout.fight, bout["hero"], "weapon_master", True)
    assert bout.do("attack", "foe", dice=[9, 1]).rolls[1].sides == 10


@rule("several_weapons", "extra_weapon_margin")
@pytest.mark.parametrize(("dice", "damage"), [([4, 5], 7), ([5, 5], 7), ([6, 5, 3], 10), ([12, 5, 3], 10)])
def test_a_second_weapon_strikes_on_the_same_roll_from_a_margin_of_two(dice, damage):
    bout = Melee(hero(**TWO_BLADES), foe(health=30))
    bout.do("attack", "foe", dice=dice)
    assert (30 - bout["foe"].health, bout["hero"].points) == (damage, 3)


@rule("several_weapons")
def test_a_third_weapon_needs_a_margin_of_four():
    sheet = {**TWO_BLADES, "gear": ["sword", "dagger", "fangs"], "masters": ["sword", "dagger", "fangs"]}
    bout = Melee(hero(**sheet), foe(health=40))
    assert len(bout.do("attack", "foe", dice=[7, 1, 1]).all("wounded")) == 2
    assert len(bout.do("attack", "foe", dice=[8, 1, 1, 1]).all("wounded")) == 3


@rule("several_weapons")
def test_several_weapons_take_the_talent():
    bout = Melee(hero(talents=[], **TWO_BLADES), foe(health=30))
    assert bout.refused("attack", "foe", options=("all_weapons",)).kind == "one_weapon_only"
    assert len(bout.do("attack", "foe", dice=[12, 1]).all("wounded")) == 1


@rule("hands")
@pytest.mark.parametrize(
    ("slots", "dice", "holding"),
    [
        ({"items": ("dagger",)}, [12, 1], ["dagger", "shield"]),
        ({"items": ("sword", "dagger")}, [12, 1, 1], ["sword", "dagger"]),
        ({"options": ("all_weapons",)}, [12, 1, 1], ["sword", "dagger"]),
    ],
)
def test_naming_a_stowed_weapon_draws_it(slots, dice, holding):
    bout = Melee()
    bout.do("attack", "foe", dice=dice, **slots)
    assert bout["hero"].holding == holding


def test_the_weapon_in_hand_leads_unless_the_line_lists_both():
    joined = Melee().do("attack", "foe", dice=[1], items=("dagger",), options=("all_weapons",))
    listed = Melee().do("attack", "foe", dice=[1], items=("dagger", "sword"))
    assert [outcome.all("miss")[0].item.id for outcome in (joined, listed)] == ["sword", "dagger"]


def test_a_stowed_weapon_is_not_drawn_once_the_free_action_is_taken():
    bout = Melee()
    bout.do("communicate")
    assert bout.refused("attack", "foe", items=("dagger",)).kind == "not_in_hand"


@rule("damage", "defeat")
def test_a_hit_deals_at_least_one_and_the_last_foe_down_ends_the_fight():
    bout = Melee(hero(stats={"strength": -4}), foe(health=1))
    assert bout.do("attack", "foe", dice=[12, 1]).rolls[1].total == 1
    assert (bout["foe"].out, bout.fight.winner) == ("down", "party")


@rule("cast_spell", "spells")
def test_a_fire_bolt_costs_three_points_and_ignores_parry():
    bout = Melee(hero(gear=["fire_bolt"]), foe("I5"))
    outcome = bout.do("cast_spell", "foe", dice=[4, 3, 5])
    assert (outcome.rolls[0].total, outcome.rolls[0].against) == (6, 6)
    assert (bout["foe"].health, bout["hero"].points) == (2, 2)
    assert [option.action for option in outcome.asked[0].options] == ["dodge", "pass"]


@rule("cast_spell")
def test_a_spell_needs_training_and_range_and_may_have_its_own_cost():
    assert Melee(hero(gear=["fire_bolt"], talents=[]), foe()).refused("cast_spell").kind == "no_battle_magic"
    assert Melee(hero(gear=["fire_bolt"]), foe("J5")).refused("cast_spell").kind == "out_of_reach"
    assert Melee().refused("cast_spell").kind == "no_spell"
    bout = Melee(hero(gear=[{"kind": "fire_bolt", "cost": 1}]), foe())
    bout.do("cast_spell", dice=[1])
    assert bout["hero"].points == 4


@rule("spells")
@pytest.mark.parametrize(("dice", "health"), [([7, 6], 11), ([6], 5)])
def test_mending_heals_on_an_eight_and_costs_the_same_if_it_fails(dice, health):
    bout = Melee(hero(gear=["mend"]), foe(), ally("A5", health=5, max_health=20))
    bout.do("cast_spell", dice=dice)
    assert (bout["ally"].health, bout["hero"].points) == (health, 2)


@rule("use_item", "potions")
def test_a_potion_costs_two_points_heals_up_to_the_maximum_and_is_gone():
    bout = Melee(hero(gear=["healing_potion"], health=12, max_health=20), foe())
    bout.do("use_item", dice=[4, 4])
    assert (bout["hero"].health, bout["hero"].points) == (20, 3)
    assert bout.refused("use_item").kind == "no_potion"


def test_a_potion_never_goes_to_somebody_whom_the_line_did_not_mean():
    bout = Melee(hero(gear=["healing_potion"]), foe(), ally("B5", health=5, max_health=20))
    assert bout.refused("use_item").kind == "unhurt"
    assert bout.refused("use_item", "foe").kind == "potion_for_a_foe"
    assert bout.refused("use_item", options=("throw",)).kind == "throw_at_whom"
    bout.do("use_item", "ally", dice=[1, 1])
    assert bout["ally"].health == 9


@rule("use_item", "throw")
def test_a_thrown_potion_works_if_caught_and_otherwise_lands_where_it_can_be_picked_up():
    bout = Melee(hero(gear=["healing_potion"] * 2), foe("Z1"), ally("G5", health=5, max_health=20))
    bout.do("use_item", "ally", dice=[7, 1, 1])
    assert bout["ally"].health == 9
    assert bout.do("use_item", "ally", dice=[6]).kinds == ["not_caught", "lands"]
    bout.turn_of("ally").do("pick_up")
    bout.do("use_item", dice=[1, 1])
    assert bout["ally"].health == 13


@rule("throw")
def test_a_thrown_weapon_rolls_dexterity_alone_and_ends_on_the_ground():
    bout = Melee(hero(), helpless(at="G5"))
    outcome = bout.do("use_item", items=("dagger",), options=("throw",), dice=[5, 3])
    assert (outcome.rolls[0].total, outcome.rolls[0].against, bout["foe"].health) == (6, 6, 7)
    assert bout["hero"].item("dagger") is None
    bout.do("sidestep", place=to("B5"))
    assert bout.refused("use_item", "foe", items=("sword",)).kind == "out_of_reach"
    assert bout.refused("pick_up").data["square"] == "G5"
