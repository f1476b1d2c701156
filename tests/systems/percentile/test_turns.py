import pytest

from gm_assistant.engine.events import Refusal
from gm_assistant.engine.intents import Intent
from tests.kit import Bout
from tests.systems.percentile.stage import Skirmish, foe, hero

rule = pytest.mark.rule


def offered(outcome):
    return [[option.action for option in choice.options] for choice in outcome.asked]


@rule("initiative")
@pytest.mark.parametrize(
    ("dice", "fields", "order"),
    [
        ([1, 5, 9], {}, ["b", "a", "hero"]),
        ([4, 5, 5], {}, ["hero", "a", "b"]),
        ([1, 5, 9], {"first": "hero"}, ["hero", "b", "a"]),
    ],
)
def test_initiative_is_rolled_once_and_ties_go_to_agility_then_the_roster(dice, fields, order):
    bout = Bout("percentile", hero(), foe("H5", "a"), foe("H6", "b"), **fields)
    bout.tick(dice=dice)
    turns = []
    while bout.fight.round < 3:
        bout.tick()
        if bout.fight.turn:
            turns.append(bout.fight.turn)
            bout.do("end_turn")
    assert turns == order * 2


@rule("action_types", "turn", "end_turn")
def test_a_turn_is_one_full_action_or_two_different_halves():
    bout = Skirmish()
    assert bout.refused("dodge").kind == "nothing_to_react_to"
    bout.do("standard_attack", "foe", dice=[99])
    assert bout.refused("standard_attack", "foe").kind == "same_half_twice"
    assert bout.refused("all_out_attack", "foe").kind == "needs_full_action"
    bout.do("aim")
    assert bout.fight.turn is None


@rule("turn")
@pytest.mark.parametrize(
    "line", [("aim", "all_out_attack"), ("standard_attack",) * 2, ("aim", "feint", "stand")]
)
def test_a_line_that_cannot_fit_the_turn_is_refused_before_any_die(line):
    bout = Skirmish()
    with pytest.raises(Refusal) as refusal:
        bout.system.check_plan(bout.fight, bout["hero"], [bout.system.bind(Intent(action=a)) for a in line])
    assert refusal.value.reason.rule == "turn"


@rule("tests")
def test_modifiers_are_capped_and_the_extreme_faces_are_certain():
    bout = Skirmish()
    easy = bout.do("use_skill", amount=90, dice=[100]).rolls[0]
    hard = bout.turn_of("hero").do("use_skill", amount=-90, dice=[1]).rolls[0]
    assert [(rolled.against, rolled.success) for rolled in (easy, hard)] == [(100, False), (-20, True)]


@rule("reactions", "dodge")
def test_there_is_one_reaction_until_ones_next_turn_and_none_while_unaware():
    bout = Skirmish(hero(), foe(health=99))
    assert bout.do("standard_attack", "foe", dice=[5, 99, 1], choices=["dodge"]).success
    assert not bout.turn_of("hero").do("standard_attack", "foe", dice=[5, 1]).asked
    bout.turn_of("foe")
    assert bout.turn_of("hero").do("standard_attack", "foe", dice=[5, 1]).asked
    assert not Skirmish(hero(), foe(conditions=["unaware"])).do("standard_attack", "foe", dice=[5, 1]).asked


@rule("dodge", "profiles")
@pytest.mark.parametrize(("talents", "against"), [([], 35), (["dodge"], 45)])
def test_anyone_may_dodge_under_agility_and_a_success_rolls_no_damage(talents, against):
    outcome = Skirmish(hero(), foe(talents=talents)).do(
        "standard_attack", "foe", dice=[5, against], choices=["dodge"]
    )
    assert (outcome.kinds, outcome.rolls[1].against) == (["attack", "dodge"], against)


@rule("parry")
def test_a_parry_needs_a_drawn_melee_weapon_and_a_melee_attack():
    assert offered(Skirmish().do("standard_attack", "foe", dice=[5, 1])) == [["dodge", "parry", "pass"]]
    assert offered(Skirmish().do("standard_attack", "foe", dice=[5, 1], options=("ranged",))) == [
        ["dodge", "pass"]
    ]
    sheathed = Skirmish(hero(), foe(holding=[]))
    assert offered(sheathed.do("standard_attack", "foe", dice=[5, 1])) == [["dodge", "pass"]]


@rule("counter_attack", "counter_attack_cost")
def test_a_counter_attack_is_optional_adjacent_only_and_never_countered():
    assert Skirmish().do("standard_attack", "foe", dice=[5, 5], choices=["parry", "pass"]).kinds == [
        "attack",
        "parry",
    ]
    exchange = Skirmish().do(
        "standard_attack", "foe", dice=[5, 5, 5, 5], choices=["dodge", "counter_attack", "parry"]
    )
    assert (exchange.kinds, len(exchange.asked)) == (["attack", "dodge", "attack", "parry"], 3)
    assert (
        len(Skirmish(hero(), foe("H5")).do("standard_attack", "foe", dice=[5, 5], choices=["dodge"]).asked)
        == 1
    )
