import pytest

from gm_assistant.content.advancement import advances_of, buy, offer_of, overspent
from gm_assistant.systems.dice_pool.state import Wound
from tests.characters.camp import Camp

rule = pytest.mark.rule


def raising(character, trait):
    return offer_of(character, next(each for each in advances_of(character) if each.id == trait))


@rule("spend_adrenaline")
@pytest.mark.parametrize("points", [0, 3])
def test_adrenaline_is_back_to_one_after_a_night_and_no_sooner(points):
    camp = Camp("dice-pool")
    camp.hero.adrenaline = points
    camp.career.leave_fight(camp.fight, camp.hero)
    for kind, left in (("breather", points), ("care", points), ("night", 1)):
        camp.do("rest", kind)
        assert camp.hero.adrenaline == left


@rule("spend_seniority")
def test_seniority_comes_back_only_when_the_mission_ends_with_one_more_point():
    camp = Camp("dice-pool")
    camp.hero.seniority_spent = 2
    camp.career.leave_fight(camp.fight, camp.hero)
    camp.do("rest", "night")
    assert camp.hero.seniority_left == 1
    camp.do("end_adventure")
    assert camp.hero.seniority_left == camp.character.grown(camp.hero, 2, "A").fighter().seniority_left == 4


@rule("seniority_growth")
def test_ten_points_of_seniority_raise_one_trait_once_and_experience_none():
    traits = {"agility": 4, "strength": 1, "build": 1, "sociability": 1}
    assert raising(Camp("dice-pool", traits=traits, seniority=9, experience=50).character, "build") is None
    veteran = Camp("dice-pool", traits=traits, seniority=10).character
    assert "agility" not in [advance.id for advance in advances_of(veteran)]
    raised = buy(veteran, raising(veteran, "build"))
    assert (raised.fighter().traits.build, raised.fighter().health, overspent(raised)) == (2, 110, [])
    assert raising(raised, "strength") is None


@rule("first_aid", "medicine")
def test_care_is_first_aid_then_medicine_once_for_each_wound():
    camp = Camp("dice-pool", gear=["pistol", "first_aid_kit"])
    camp.hero.wounds, camp.hero.health = [Wound(location="chest", trauma=9, bleeding=4)], 80
    camp.faces = [9, 8, 3, 2, 2, 2, 9, 2, 2, 2]
    camp.do("rest", "care")
    assert not camp.faces
    camp.faces = [12] * 10
    camp.do("rest", "care")
    assert (camp.hero.trauma(), camp.hero.wounds[0].bleeding, camp.hero.health) == (9 - 2 - 3, 0, 80)


def test_a_hero_left_for_dead_comes_round_whole_and_not_bleeding():
    camp = Camp("dice-pool")
    hero = camp.hero
    hero.wounds = [Wound(location="head", trauma=30), Wound(location="left_arm", trauma=20, bleeding=20)]
    hero.out, hero.health, hero.maimed = "dead", 0, ["left_arm"]
    camp.do("come_round")
    assert (hero.out, hero.health, hero.trauma(), hero.maimed) == (None, 50, 16, [])
    assert not any(wound.bleeding for wound in hero.wounds)
