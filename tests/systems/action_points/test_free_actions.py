import pytest

from gm_assistant.engine.events import Refusal
from tests.systems.action_points.stage import Game, Melee, ally, foe, helpless, hero, say, to

rule = pytest.mark.rule


@rule("analyse", "analysis_results")
@pytest.mark.parametrize(("line", "dice"), [(("attack", "analyse"), [4, 7]), (("analyse", "attack"), [7, 4])])
def test_an_analysis_before_or_after_puts_minus_one_on_that_roll_alone(line, dice):
    game = Game(hero(), helpless())
    kinds = game.line(*line, dice=dice)
    assert sorted((rolled.total, rolled.success) for rolled in game.rolls) == [(6, False), (8, True)]
    assert ("details" in kinds, game["hero"].points) == (True, 3)
    game.line("attack", dice=[4])
    assert game.rolls[0].total == 7


@rule("analyse", "analysis_results")
def test_an_analysis_reveals_spells_and_the_hidden_foes_in_sight():
    lurkers = foe("E1", "walled", hidden=True), foe("A3", "seen", hidden=True)
    bout = Melee(hero("A1"), foe("B1", profile="shaman"), *lurkers, map="..#..\n..#..\n.....")
    assert bout.do("analyse", dice=[6]).kinds == ["sees_nothing"]
    outcome = bout.turn_of("hero").do("analyse", dice=[7], options=("comprehension",))
    assert [happened.item.id for happened in outcome.all("knows_spell")] == ["fire_bolt", "mend"]
    assert (bout["seen"].hidden, bout["walled"].hidden) == (False, True)


def test_an_analysis_is_still_made_when_its_subject_falls_to_the_blow():
    game = Game(hero(), helpless(health=1), foe("K5", "lurker", hidden=True))
    assert "appears" in game.line("attack", say("analyse", "foe"), dice=[12, 1, 12])


@rule("draw", "free_actions", "free_of_charge", "hands")
def test_drawing_costs_nothing_and_brings_no_penalty_but_is_the_actions_one_free_action():
    bout = Melee(hero(), helpless())
    assert bout.do("draw").kinds == ["stows", "draws"]
    assert (bout["hero"].holding, bout["hero"].points) == (["sword", "dagger"], 5)
    for second in ("draw", "analyse", "communicate"):
        assert bout.refused(second).kind == "one_free_action"
    assert bout.do("attack", "foe", dice=[1]).rolls[0].total == 4
    bout.do("draw", items=("shield", "sword"))
    assert bout["hero"].holding == ["dagger", "shield"]


@rule("pick_up")
def test_an_item_is_picked_up_for_nothing_and_only_from_ones_own_square():
    bout = Melee(hero(), helpless(health=1), foe("Z1", "other"))
    assert bout.refused("pick_up").kind == "nothing_to_pick_up"
    bout.do("use_item", "foe", items=("sword",), dice=[12, 1])
    assert bout.refused("pick_up").kind == "lies_elsewhere"
    bout.do("sidestep", place=to("D5"))
    bout.do("pick_up")
    assert (bout["hero"].holding, bout["hero"].points) == (["sword", "shield"], 2)


@rule("communicate")
def test_communicating_is_free_and_the_fallen_do_not_listen():
    bout = Melee(hero(), foe(), ally(), foe("Z1", "fallen", out="down"))
    assert bout.refused("communicate", "fallen").kind == "target_out"
    assert (bout.do("communicate", "ally").kinds, bout["hero"].points) == (["speaks_to"], 5)


@rule("free_actions")
def test_a_free_action_typed_after_the_last_action_of_the_turn_is_played():
    game = Game(hero(), helpless())
    kinds = game.line("attack", "communicate", "attack", "sidestep", "draw", dice=[1, 1])
    assert kinds == ["miss", "calls_out", "miss", "steps", "stows", "draws", "turn"]


@rule("lone_free_action")
def test_a_lone_free_action_joins_the_last_action_if_that_had_none_and_else_the_next():
    game = Game(hero(), helpless())
    game.line("attack", dice=[1])
    game.line("communicate")
    game.line("draw")
    with pytest.raises(Refusal, match="one_free_action"):
        game.line("communicate")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (("analyse", "draw", "attack"), "one_free_action"),
        (("attack", "attack", "draw", "sidestep", "communicate", "analyse"), "free_action_left_over"),
    ],
)
def test_a_line_with_too_many_free_actions_is_refused_whole(line, reason):
    with pytest.raises(Refusal, match=reason):
        Game(hero(), helpless()).line(*line)


@rule("free_actions", "talking_in_reactions")
@pytest.mark.parametrize("line", [("communicate", "parry"), ("parry", "communicate")])
def test_a_free_action_goes_with_a_reaction_in_either_order(line):
    game = Game(hero(), foe(gear=[]), turn="foe", ask_rolls=True)
    game.line("attack")
    assert set(game.line(*line)) == {"calls_out", "parry"}


@rule("analyse")
@pytest.mark.parametrize("line", [("analyse", "intercept"), ("intercept", "analyse")])
def test_an_analysis_weighs_on_the_roll_of_a_reaction(line):
    game = Game(turn="foe")
    game.line(say("run", place=to("H5")))
    game.line(*line, dice=[6, 6])
    assert sorted(rolled.total for rolled in game.rolls) == [6 + 1, 6 + 3 - 1]
    assert game["hero"].aside is None


def test_there_is_no_free_action_without_the_reaction():
    game = Game(hero(), foe(gear=[]), turn="foe", ask_rolls=True)
    game.line("attack")
    game.line("draw")
    assert game.question == "ask_defence"
    assert game.line("pass") == ["not_played"]
    assert game["hero"].holding == ["sword", "shield"]


def test_free_actions_are_never_prompted_for_even_at_a_table_that_asks_for_every_choice():
    game = Game(hero(), helpless())
    game.runner.habits.ask_routine_choices = True
    assert game.line("attack", dice=[1]) == ["miss"]
    assert game.question is None
