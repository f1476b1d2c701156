"""Each switch, off its default and on it."""

import pytest

from tests.systems.percentile.stage import Skirmish, foe, gunner, hero

either = pytest.mark.parametrize("on", [False, True])


@either
def test_the_off_hand_may_add_to_a_talent(on):
    bout = Skirmish(hero(talents=["swift_attack"]), foe(), rules={"off_hand_with_talent": on})
    rolls = bout.do("multiple_attacks", "foe", dice=[99] * (2 + on)).rolls
    assert [rolled.against for rolled in rolls] == [45, 45, 25][: 2 + on]


def test_called_shots_may_be_kept_for_guns():
    bout = Skirmish(rules={"called_blows": False})
    assert bout.refused("called_shot", "foe", items=("sword",)).kind == "no_called_blows"
    assert bout.do("called_shot", "foe", dice=[99]).events[0].item.id == "pistol"


@either
def test_a_feint_may_fool_everyone(on):
    bout = Skirmish(hero(), foe(), foe("D6", "other", health=99), rules={"feint_fools_all": on})
    bout.do("feint", "foe", dice=[5, 99])
    assert bool(bout.do("standard_attack", "other", dice=[5, 1]).asked) is not on


@either
def test_a_failed_disengage_may_leave_under_a_free_attack(on):
    bout = Skirmish(rules={"failed_disengage_leaves": on})
    outcome = bout.do("disengage", dice=[99])
    assert [choice.question.kind for choice in outcome.asked] == ["offer_free_attack"] * on
    assert bool(bout.fight.engaging(bout["hero"])) is not on


@either
def test_a_runner_may_lose_reactions(on):
    bout = Skirmish(hero(), foe(conditions=["running"], health=99), rules={"runners_react": on})
    assert bool(bout.do("standard_attack", "foe", dice=[5, 1]).asked) is on


@either
def test_the_first_hit_may_count_against_the_rating(on):
    bout = Skirmish(gunner("assault_rifle"), foe("J5", health=999), rules={"first_hit_in_cap": on})
    assert len(bout.do("full_auto", "foe", dice=[4] + [1] * (5 - on)).all("wounded")) == 5 - on


def test_cover_and_the_head_have_the_table_s_figures():
    crate = {"id": "crate", "name": "crate", "at": "I5", "cover": "solid"}
    bout = Skirmish(hero(), foe("J5", health=99), things=[crate], rules={"cover_armour": 4, "head_damage": 7})
    damage = bout.do("standard_attack", "foe", dice=[11, 5]).rolls[1]
    assert {(-4, "cover"), (7, "hit_location")} <= {(m.value, m.rule) for m in damage.modifiers}
