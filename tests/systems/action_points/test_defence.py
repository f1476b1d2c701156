import pytest

from gm_assistant.engine.intents import Place
from tests.systems.action_points.stage import Game, Melee, ally, foe, helpless, hero, say, to

rule = pytest.mark.rule


def offered(outcome):
    return [option.action for choice in outcome.asked for option in choice.options if option.action != "pass"]


@rule("defence", "passive_defence", "parry", "defence_values")
@pytest.mark.parametrize(
    ("holding", "dexterity", "defence"),
    [(["sword", "shield"], 1, 8), (["sword", "dagger"], 1, 7), ([], 1, 6), (["sword"], -2, 6)],
)
def test_defence_is_five_plus_dodge_plus_the_best_parry_in_hand(holding, dexterity, defence):
    bout = Melee(hero(holding=holding, stats={"dexterity": dexterity}), foe(), turn="foe")
    assert bout.do("attack", "hero", dice=[1]).rolls[0].against == bout.defence("hero") == defence


@rule("active_defence", "parry", "guard_duration")
def test_one_parry_holds_against_one_attacker_until_the_next_turn():
    bout = Melee(hero(), foe(), foe("B5", "other"), turn="foe")
    first = bout.do("attack", "hero", dice=[8], choices=["parry"])
    second = bout.do("attack", "hero", dice=[8])
    assert [(o.rolls[0].total, o.rolls[0].against) for o in (first, second)] == [(9, 10), (9, 10)]
    assert (bout.reactions("hero"), second.kinds[0], "parry" in offered(second)) == (1, "guard_holds", False)
    assert bout.turn_of("other").do("attack", "hero", dice=[8, 1]).rolls[0].against == 8
    bout.do("attack", "hero", dice=[8], choices=["parry"])
    assert bout.reactions("hero") == 0
    assert bout.turn_of("foe").do("attack", "hero", dice=[8]).rolls[0].against == 10
    assert bout.turn_of("hero").turn_of("foe").do("attack", "hero", dice=[8, 1]).rolls[0].against == 8


@rule("parry", "defence_values")
@pytest.mark.parametrize(
    ("gear", "against", "options"), [("shield", 8, ["parry", "dodge"]), ("sword", 6, ["dodge"])]
)
def test_only_a_shield_parries_an_arrow(gear, against, options):
    outcome = Melee(hero(gear=[gear]), foe("H5", gear=["bow"]), turn="foe").do("attack", "hero", dice=[1])
    assert (outcome.rolls[0].against, offered(outcome)) == (against, options)


@rule("dodge", "dodge_step", "reaction_order")
@pytest.mark.parametrize(("dice", "kinds"), [([5], ["miss"]), ([6, 1], ["hit", "wounded"])])
def test_a_dodge_is_declared_before_the_roll_and_steps_once_after_it(dice, kinds):
    bout = Melee()
    outcome = bout.do("attack", "foe", dice=dice, choices=["dodge", say("dodge", place=to("D4"))])
    assert (outcome.kinds, outcome.rolls[0].against) == (["dodge", *kinds, "dodge_step"], 9)
    assert bout.do("attack", "foe", dice=[5]).kinds == ["guard_holds", "miss"]
    assert bout["foe"].at == (3, 3)


@rule("dodge")
def test_a_dodge_needs_speed_and_a_free_square():
    assert offered(Melee(hero(), foe(speed=0)).do("attack", "foe", dice=[4, 1])) == ["parry"]
    assert offered(Melee(hero("A1"), foe("B1"), map="..").do("attack", "foe", dice=[4, 1])) == ["parry"]


@rule("constrained", "dodge")
def test_any_hold_or_fall_takes_the_passive_dodge():
    bout = Melee()
    bout.do("grab", "foe", dice=[6])
    assert (bout["foe"].pace, bout.defence("foe")) == (3, 6)
    assert Melee(hero(), foe(conditions=["prone"])).defence("foe") == 6


def test_a_player_dodges_where_the_line_says_and_is_not_asked_otherwise():
    for place, square in ((Place(relation="north"), (2, 3)), (to("B6"), (1, 5)), (None, (1, 4))):
        game = Game(hero(), foe(gear=[]), turn="foe")
        game.line("attack")
        game.line(say("dodge", place=place))
        assert (game["hero"].at, game.question) == (square, None)


def test_a_player_who_declined_is_asked_again_only_once_hurt():
    for faces, question in (([1], None), ([12, 1], "ask_defence")):
        game = Game(hero(), foe(gear=[]), turn="foe", ask_rolls=True)
        game.line("attack")
        game.line("pass")
        game.line(dice=faces)
        game.line("attack")
        assert game.question == question


def test_nobody_is_asked_for_a_defence_that_could_change_nothing():
    assert offered(Melee(hero(to_hit=20), foe()).do("attack", "foe", dice=[1, 1])) == []
    assert "parry" not in offered(Melee(hero(to_hit=-20), foe()).do("attack", "foe", dice=[12]))


def test_a_stowed_shield_can_be_drawn_to_parry():
    bout = Melee(hero(holding=["sword"]), foe("H5", gear=["bow"]), turn="foe")
    outcome = bout.do("attack", "hero", dice=[8], choices=["parry"])
    assert (outcome.kinds, outcome.rolls[0].against) == (["draws", "parry", "miss"], 10)


@rule("flank", "flank_payer", "advantage", "opportunities")
def test_the_fighter_behind_pays_a_reaction_and_the_attacker_has_advantage_once():
    bout = Melee(hero(), helpless(health=30), ally("E5"))
    outcome = bout.do("attack", "foe", dice=[3, 9, 1], choices=["flank"])
    assert (outcome.rolls[0].dice, outcome.rolls[0].total) == ([3, 9], 12)
    assert (bout.reactions("ally"), bout.reactions("hero")) == (1, 2)
    assert bout.do("attack", "foe", dice=[3]).rolls[0].dice == [3]


@rule("facing", "flank")
@pytest.mark.parametrize(
    ("at", "flanks"), [("E4", True), ("E6", True), ("D6", False), ("C4", False), ("F5", False)]
)
def test_only_an_adjacent_fighter_at_the_targets_back_can_flank(at, flanks):
    assert ("flank" in offered(Melee(hero(), helpless(), ally(at)).do("attack", "foe", dice=[1]))) == flanks


@rule("flank")
def test_no_flanking_is_offered_for_a_shot_or_when_advantage_is_already_there():
    assert offered(Melee(hero(gear=["bow"]), helpless(), ally()).do("attack", "foe", dice=[1])) == []
    assert (
        offered(Melee(hero(), helpless(conditions=["prone"]), ally()).do("attack", "foe", dice=[1, 1])) == []
    )


@rule("reaction_order")
def test_the_defence_is_declared_before_the_flanking():
    outcome = Melee(hero(), foe(), ally()).do("attack", "foe", dice=[1, 1], choices=["parry", "flank"])
    assert outcome.kinds == ["parry", "flanks", "advantage", "miss"]


@rule("disarm", "disarm_difficulty", "opportunities", "disarm_details")
@pytest.mark.parametrize(("face", "lands"), [(8, "F5"), (6, "D5"), (5, None)])
def test_a_miss_by_four_makes_the_disarm_a_nine_and_the_margin_is_how_far_it_flies(face, lands):
    bout = Melee(turn="foe")
    outcome = bout.do("attack", "hero", dice=[3, face], choices=["pass", "disarm"])
    assert (outcome.rolls[1].total, outcome.rolls[1].against) == (face + 3, 9)
    assert outcome.events[-1].data.get("square") == lands
    assert (bout["foe"].holding, bout.reactions("hero"), bout["foe"].health) == (
        [] if lands else ["dagger"],
        1,
        10,
    )
    assert [choice.fighter for choice in outcome.asked] == ["hero", "hero"]


@rule("disarm_difficulty")
def test_the_gap_counts_from_the_defence_that_applied():
    outcome = Melee(turn="foe").do("attack", "hero", dice=[3, 1], choices=["parry", "disarm"])
    assert outcome.rolls[1].against == 6 + 7 - 6


@rule("disarm", "disarm_details")
def test_a_disarm_needs_a_melee_miss_by_an_adjacent_armed_foe():
    attackers = [
        (foe(), [12, 1]),
        (foe(gear=["bow"]), [1]),
        (foe(gear=["fangs"]), [1]),
        (foe("E5", gear=["spear"]), [1]),
    ]
    for attacker, dice in attackers:
        assert "disarm" not in offered(Melee(hero(), attacker, turn="foe").do("attack", "hero", dice=dice))


@rule("disarm_details", "pick_up")
def test_a_weapon_stops_at_the_wall_and_its_owner_can_fetch_it_by_name():
    bout = Melee(hero("A1"), foe("B1"), map="....#.\n......", turn="foe")
    bout.do("attack", "hero", dice=[1, 12], choices=["pass", "disarm"])
    assert bout.refused("pick_up").kind == "lies_elsewhere"
    bout.do("run", place=to("dropped_dagger"))
    bout.do("pick_up", items=("dagger",))
    assert (bout["foe"].at, bout["foe"].holding, bout.fight.grid.things) == ((3, 0), ["dagger"], ())


def test_a_player_picks_which_weapon_to_knock_away():
    game = Game(
        hero(), foe(gear=["sword", "dagger"], holding=["sword", "dagger"]), turn="foe", ask_rolls=True
    )
    game.line("attack")
    game.line("pass")
    game.line(dice=[1])
    game.line(say("disarm", items=("dagger",)), dice=[12])
    assert game["foe"].holding == ["sword"]
