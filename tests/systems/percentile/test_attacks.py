import pytest

from tests.systems.percentile.stage import Skirmish, foe, gunner, hero

rule = pytest.mark.rule


@rule("standard_attack", "hit_location", "damage", "degrees")
def test_a_standard_attack_is_one_test_then_damage_less_toughness_and_armour():
    bout = Skirmish(gunner("assault_rifle"), foe("J5"))
    outcome = bout.do("standard_attack", "foe", dice=[24, 7])
    assert (outcome.rolls[0].against, outcome.events[0].data["degrees"]) == (45, 2)
    assert outcome.all("wounded")[0].data["location"] == "body"
    assert outcome.rolls[1].total == 7 + 7 - 3 - 1
    assert bout["hero"].halves == 1


@rule("standard_attack")
@pytest.mark.parametrize(
    ("at", "options", "score"), [("D5", (), "ws"), ("H5", (), "bs"), ("D5", ("ranged",), "bs")]
)
def test_a_standard_attack_tests_ws_in_melee_and_bs_at_range(at, options, score):
    outcome = Skirmish(hero(), foe(at)).do("standard_attack", "foe", dice=[90], options=options)
    assert outcome.rolls[0].base.label == score


def test_a_sword_blow_at_a_distant_foe_is_refused_and_never_becomes_a_shot():
    bout = Skirmish(hero(), foe("H5"))
    assert bout.refused("standard_attack", "foe", options=("melee",)).kind == "out_of_reach"
    assert bout.refused("standard_attack", "foe", items=("sword",)).kind == "out_of_reach"


@rule("weapon_talent", "aim", "aim_carries_over")
@pytest.mark.parametrize(("dice", "hit"), [([45, 1], True), ([46], False)])
def test_a_full_aim_offsets_a_missing_weapon_talent_next_turn(dice, hit):
    bout = Skirmish(gunner("sniper_rifle"), foe("J5"))
    bout.do("aim", options=("full",))
    outcome = bout.turn_of("hero").do("standard_attack", "foe", dice=dice)
    assert [(m.value, m.rule) for m in outcome.rolls[0].modifiers] == [(20, "aim"), (-20, "weapon_talent")]
    assert (outcome.rolls[0].against, outcome.success, outcome.events[0].data["degrees"]) == (45, hit, 0)


@rule("aim")
def test_a_half_aim_gives_ten_to_one_roll_only():
    bout = Skirmish()
    bout.do("aim")
    assert bout.do("standard_attack", "foe", dice=[99]).rolls[0].against == 55
    assert bout.turn_of("hero").do("standard_attack", "foe", dice=[99]).rolls[0].against == 45


@rule("aim_carries_over")
def test_an_aim_is_lost_to_another_action_or_a_reaction_but_not_to_ending_the_turn():
    bout = Skirmish()
    bout.do("aim")
    bout.do("end_turn")
    assert "aiming" in bout["hero"].conditions
    bout.turn_of("foe").do("standard_attack", "hero", dice=[5, 99, 1], choices=["parry"])
    assert "aiming" not in bout["hero"].conditions
    bout.turn_of("hero").do("aim")
    bout.do("ready", items=("pistol",), options=("stow",))
    assert "aiming" not in bout["hero"].conditions


@rule("all_out_attack", "until_next_turn")
def test_an_all_out_attack_gains_ten_and_bars_reactions_until_ones_own_turn():
    bout = Skirmish()
    assert bout.do("all_out_attack", "foe", dice=[99]).rolls[0].against == 55
    assert bout.fight.turn is None
    assert not bout.turn_of("foe").do("standard_attack", "hero", dice=[5, 1]).asked
    bout.turn_of("hero").do("end_turn")
    assert bout.turn_of("foe").do("standard_attack", "hero", dice=[5, 1]).asked


@rule("guarded_attack", "parry", "counter_attack", "counter_attack_cost")
def test_a_guarded_attack_helps_the_parry_and_does_not_hinder_the_counter():
    bout = Skirmish(hero(), foe(health=20))
    assert bout.do("guarded_attack", "foe", dice=[99]).rolls[0].against == 35
    outcome = bout.turn_of("foe").do(
        "standard_attack", "hero", dice=[5, 52, 44, 6], choices=["parry", "counter_attack"]
    )
    assert [rolled.against for rolled in outcome.rolls] == [35, 55, 45, None]
    assert outcome.asked[0].question.data == {"dodge": 50, "parry": 55}
    assert (bout["hero"].health, bout["foe"].health) == (14, 20 - (6 + 5 + 4 - 3 - 1))


@rule("defensive_stance", "all_out_attack")
def test_a_defensive_stance_hinders_melee_by_twenty_and_not_shots():
    bout = Skirmish().turn_of("foe")
    bout.do("defensive_stance")
    assert bout.fight.turn is None
    assert bout.turn_of("hero").do("all_out_attack", "foe", dice=[99]).rolls[0].against == 35
    assert (
        bout.turn_of("hero").do("standard_attack", "foe", dice=[99], items=("pistol",)).rolls[0].against == 45
    )
    bout.turn_of("foe")
    assert bout.turn_of("hero").do("standard_attack", "foe", dice=[99]).rolls[0].against == 45


@rule("called_shot", "hit_location")
def test_a_called_shot_lands_where_it_was_called():
    outcome = Skirmish(hero(), foe("H5")).do("called_shot", "foe", dice=[18, 5], options=("head",))
    assert outcome.rolls[0].against == 25
    assert outcome.all("wounded")[0].data["location"] == "head"
    assert outcome.rolls[1].total == 5 + 7 + 2 - 3 - 0


@rule("called_blow")
def test_a_called_shot_works_in_melee():
    outcome = Skirmish().do("called_shot", "foe", dice=[21, 1], options=("left_leg",))
    assert (outcome.rolls[0].base.label, outcome.rolls[0].against) == ("ws", 25)
    assert outcome.all("wounded")[0].data["location"] == "left_leg"


@rule("hit_location")
@pytest.mark.parametrize(
    ("face", "location"),
    [
        (11, "head"),
        (2, "right_arm"),
        (33, "left_arm"),
        (4, "body"),
        (18, "body"),
        (29, "right_leg"),
        (40, "left_leg"),
    ],
)
def test_the_units_digit_places_the_hit(face, location):
    assert (
        Skirmish().do("standard_attack", "foe", dice=[face, 1]).all("wounded")[0].data["location"] == location
    )


@rule("stun", "stun_cost", "knocked_out")
def test_a_stun_that_equals_the_foes_total_knocks_it_out_unhurt():
    bout = Skirmish(hero(), foe(gear=["sword", "helmet"]))
    outcome = bout.do("stun", "foe", dice=[20, 6, 5, 7])
    assert [(rolled.total, rolled.against) for rolled in outcome.rolls] == [
        (20, 25),
        (10, 10),
        (10, None),
        (7, None),
    ]
    assert (bout["foe"].out, bout["foe"].health, bout.fight.winner) == ("unconscious", 10, "party")


@rule("stun", "stun_cost")
def test_the_stun_talent_lifts_the_penalty_and_a_stun_can_fall_short_or_be_parried():
    bout = Skirmish(hero(talents=["stun"]), foe())
    assert bout.do("stun", "foe", dice=[45, 1, 3]).rolls[0].against == 45
    assert not bout.turn_of("hero").do("stun", "foe", dice=[5, 5], choices=["parry"]).success
    assert not bout["foe"].out


@rule("multiple_attacks", "attack_talents")
def test_an_off_hand_weapon_adds_one_attack_at_minus_twenty():
    outcome = Skirmish().do("multiple_attacks", "foe", dice=[99, 99])
    assert [(event.item.id, event.roll.against) for event in outcome.events] == [
        ("sword", 45),
        ("pistol", 25),
    ]
    assert Skirmish(gunner("sword"), foe()).refused("multiple_attacks", "foe").kind == "no_second_attack"


@rule("multiple_attacks", "attack_talents", "talent_or_off_hand")
@pytest.mark.parametrize(("talent", "targets"), [("swift_attack", "ab"), ("lightning_attack", "aba")])
def test_an_attack_talent_replaces_the_off_hand_and_each_blow_has_its_target(talent, targets):
    bout = Skirmish(hero(talents=[talent]), foe("D5", "a"), foe("D6", "b"))
    outcome = bout.do("multiple_attacks", "a", others=("b",), dice=[99] * len(targets))
    assert [(event.target, event.roll.against) for event in outcome.events] == [(t, 45) for t in targets]


@rule("feint", "feint_target")
def test_a_feint_denies_the_fooled_foe_its_reaction_to_a_standard_attack():
    bout = Skirmish(hero(), foe(health=30), foe("D6", "other"))
    assert bout.do("feint", "foe", dice=[21, 30]).success
    assert not bout.do("standard_attack", "foe", dice=[5, 1]).asked
    bout.turn_of("hero").do("feint", "foe", dice=[21, 30])
    assert bout.do("standard_attack", "other", dice=[5, 1]).asked


@rule("feint", "feint_target")
@pytest.mark.parametrize(("between", "fooled"), [("end_turn", True), ("aim", False), ("move", False)])
def test_a_feint_carries_over_only_if_no_other_action_comes_between(between, fooled):
    bout = Skirmish(hero(), foe(health=30))
    bout.do("feint", "foe", dice=[21, 30])
    bout.do(between, **({"place": {"of": "C4"}} if between == "move" else {}))
    assert bool(bout.turn_of("hero").do("standard_attack", "foe", dice=[5, 1]).asked) is not fooled


@rule("unarmed_blows")
def test_armour_counts_double_against_any_unarmed_blow():
    outcome = Skirmish().do("standard_attack", "foe", dice=[5, 4], options=("unarmed",))
    assert outcome.rolls[1].total == 4 + 4 - 3 - 2


@rule("damage")
def test_damage_never_heals():
    bout = Skirmish(hero(), foe(armour=20))
    assert "unharmed" in bout.do("standard_attack", "foe", dice=[5, 1]).kinds
    assert bout["foe"].health == 10


@rule("defeat")
def test_at_zero_wounds_a_fighter_is_out_and_an_empty_side_loses():
    bout = Skirmish(hero(), foe(), foe("D6", "other"))
    bout.do("standard_attack", "foe", dice=[5, 10])
    assert (bout["foe"].health, bout["foe"].out, bout.fight.winner) == (0, "down", None)
    assert bout.turn_of("hero").refused("standard_attack", "foe").kind == "target_out"
    bout.do("standard_attack", "other", dice=[5, 10])
    assert bout.fight.winner == "party"
