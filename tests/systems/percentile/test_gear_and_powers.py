import pytest

from tests.systems.percentile.stage import Skirmish, foe, gunner, hero

rule = pytest.mark.rule


def carrying(*gear, **sheet):
    return Skirmish(
        hero(gear=["sword", "pistol", *gear], holding=["sword", "pistol"], **sheet), foe(health=99)
    )


@rule("ready")
def test_drawing_or_stowing_is_a_half_action():
    bout = Skirmish(gunner("sword", holding=[]), foe())
    bout.do("ready", items=("sword",))
    assert (bout["hero"].holding, bout["hero"].halves) == (["sword"], 1)
    bout.turn_of("hero").do("ready", items=("sword",), options=("stow",))
    assert (bout["hero"].holding, bout["hero"].halves) == ([], 1)


@rule("quick_hands", "ready_is_one_action")
@pytest.mark.parametrize(
    ("items", "holding"),
    [
        (("knife", "pistol"), ["sword", "knife"]),
        (("pistol", "knife"), ["sword", "knife"]),
        (("knife",), ["pistol", "knife"]),
        (("assault_rifle",), ["assault_rifle"]),
    ],
)
def test_one_half_action_draws_an_item_and_stows_what_is_in_the_way(items, holding):
    bout = carrying("knife", "assault_rifle")
    bout.do("ready", items=items)
    assert (bout["hero"].holding, bout["hero"].halves) == (holding, 1)


@rule("quick_hands")
def test_a_second_ready_in_one_turn_needs_another_item():
    bout = carrying("knife", "medkit")
    bout["hero"].health = 2
    bout.do("ready", items=("medkit",), dice=[3])
    assert bout.refused("ready", items=("medkit",)).kind == "same_half_twice"
    bout.do("ready", items=("knife",))
    assert (bout["hero"].health, bout.fight.turn) == (5, None)


@rule("quick_hands", "poison_and_drugs")
def test_poison_adds_to_one_wound_and_a_stimulant_to_one_test():
    bout = carrying("poison", "stimulant")
    bout.do("ready", items=("poison",))
    bout.do("ready", items=("stimulant",))
    first = bout.turn_of("hero").do("standard_attack", "foe", dice=[55, 1, 4])
    second = bout.turn_of("hero").do("standard_attack", "foe", dice=[45, 1])
    assert (first.rolls[0].against, second.rolls[0].against, bout["foe"].health) == (55, 45, 99 - 6 - 4 - 6)
    assert bout.turn_of("hero").refused("ready", items=("poison",)).kind == "no_doses"


@rule("healing", "use_skill")
def test_proper_care_is_a_full_action_that_spends_a_dose_and_never_overheals():
    bout = carrying("medkit")
    assert bout.refused("use_skill", items=("medkit",)).kind == "unhurt"
    bout["hero"].health = 4
    for dice, health in (([41], 4), ([40, 2], 10), ([40, 5], 14)):
        bout.turn_of("hero").do("use_skill", items=("medkit",), dice=dice)
        assert (bout["hero"].health, bout.fight.turn) == (health, None)
    assert bout.turn_of("hero").refused("use_skill", items=("medkit",)).kind == "no_doses"


@rule("healing")
def test_a_dose_reaches_an_adjacent_ally_only():
    allies = [
        foe(at, id, side="party", health=3, max_health=10) for at, id in (("C6", "near"), ("C8", "far"))
    ]
    bout = Skirmish(gunner("medkit"), foe(), *allies)
    assert bout.refused("ready", "far", items=("medkit",)).kind == "patient_out_of_reach"
    bout.do("ready", "near", items=("medkit",), dice=[5])
    assert bout["near"].health == 8


@rule("focus_power", "psychic_powers")
def test_a_power_works_at_its_threshold_and_is_retried_next_turn():
    bout = carrying("mind_bolt")
    assert bout.do("focus_power", "foe", dice=[4, 5]).rolls[0].total == 13
    assert bout.refused("focus_power", "foe").kind == "same_half_twice"
    assert bout.turn_of("hero").do("focus_power", "foe", dice=[4, 6, 7]).rolls[1].total == 7 + 2 - 3
    assert not bout.turn_of("hero").do("focus_power", "foe", dice=[9, 9, 5], choices=["dodge"]).success


@rule("focus_power", "psychic_powers")
def test_a_ward_is_listed_on_each_hit_until_the_third_turn_from_now():
    bout = carrying("ward", health=99)
    bout.do("focus_power", dice=[4, 4])
    assert bout.fight.turn is None
    warded = []
    for _ in range(4):
        damage = bout.turn_of("foe").do("standard_attack", "hero", dice=[5, 5]).rolls[1]
        warded.append([modifier.value for modifier in damage.modifiers if modifier.rule == "psychic_powers"])
        bout.turn_of("hero")
    assert warded == [[-2], [-2], [-2], []]


@rule("use_skill", "skill_tests", "action_types")
def test_a_skill_takes_a_half_a_full_or_an_extended_action():
    bout = Skirmish(hero(scores={"fellowship": 62}), foe())
    assert bout.do("use_skill", options=("fellowship",), amount=-10, dice=[52]).success
    assert bout["hero"].halves == 1
    bout.turn_of("hero").do("use_skill", options=("full",), dice=[50])
    assert bout.fight.turn is None
    assert not bout.turn_of("hero").do("use_skill", options=("extended",)).rolls
    assert bout.turn_of("hero").do("use_skill", options=("extended",), dice=[5]).success


@rule("skill_tests", "hidden_foes")
def test_perception_reveals_a_hidden_foe_who_cannot_be_targeted_before():
    bout = Skirmish(hero(), foe(), foe("H5", "lurker", hidden=True))
    assert bout.refused("standard_attack", "lurker").kind == "target_missing"
    assert "appears" in bout.do("use_skill", options=("perception",), dice=[5]).kinds
    assert bout.action("standard_attack", "lurker").target == "lurker"


@rule("improvise")
def test_an_edge_gives_ten_to_one_test_of_oneself_or_an_ally_without_stacking():
    bout = Skirmish(hero(), foe(), foe("D6", "ally", side="party"))
    for _ in range(2):
        bout.turn_of("hero").do("improvise", "ally", dice=[40])
    for against in (45, 35):
        assert bout.turn_of("ally").do("standard_attack", "foe", dice=[99]).rolls[0].against == against
