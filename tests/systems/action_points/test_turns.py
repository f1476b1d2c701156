import pytest

from gm_assistant.engine.events import Refusal
from tests.kit import Bout
from tests.systems.action_points.stage import Game, Melee, ally, foe, helpless, hero, say, to

rule = pytest.mark.rule


@rule("actions_and_reactions", "action_points", "reaction_count")
@pytest.mark.parametrize(
    ("intelligence", "charisma", "points", "reactions"),
    [(1, 1, 5, 2), (2, 0, 6, 1), (0, 2, 4, 3), (9, 9, 6, 3), (-9, -9, 3, 1)],
)
def test_intelligence_gives_points_and_charisma_reactions(intelligence, charisma, points, reactions):
    bout = Melee(hero(stats={"intelligence": intelligence, "charisma": charisma}), foe())
    assert (bout["hero"].points, bout.reactions("hero")) == (points, reactions)


@rule("action_points", "cast_spell", "costs")
def test_five_points_buy_a_run_and_two_attacks_or_a_spell_and_an_attack_but_not_two_spells():
    bout = Melee(hero(), foe("H5", reactions_spent=1))
    bout.do("run", "foe")
    bout.do("attack", "foe", dice=[1])
    bout.do("attack", "foe", dice=[1])
    assert bout.fight.turn is None

    bout = Melee(hero(gear=["sword", "fire_bolt"]), helpless())
    bout.do("cast_spell", "foe", dice=[1])
    assert bout.refused("cast_spell", "foe").data == {"action": "cast_spell", "cost": 3, "points": 2}
    bout.do("attack", "foe", dice=[1])
    assert bout.fight.turn is None


def test_a_line_that_costs_too_much_is_refused_before_any_die_rolls():
    game = Game()
    with pytest.raises(Refusal) as raised:
        game.line("attack", "attack", "attack")
    assert raised.value.reason.kind == "too_much_for_a_turn"
    assert len(raised.value.instead) == 2


@rule("end_turn", "reactions")
def test_points_and_reactions_refill_as_the_turn_starts_and_do_not_bank():
    bout = Melee()
    bout.do("end_turn")
    bout.turn_of("foe").do("attack", "hero", dice=[1], choices=["parry"])
    assert bout.reactions("hero") == 1
    bout.turn_of("hero")
    assert (bout["hero"].points, bout.reactions("hero")) == (5, 2)


@rule("reactions")
def test_only_a_reaction_can_be_played_out_of_turn_and_never_without_its_cause():
    game = Game(turn="foe")
    with pytest.raises(Refusal, match="not_their_turn"):
        game.runner.play([say("attack")], actor="hero")
    game.line("attack")
    assert (game.question, game.runner.waiting_for.id) == ("ask_defence", "hero")
    with pytest.raises(Refusal, match="choice_expected"):
        game.line("attack")
    for reaction in ("parry", "dodge", "flank", "intercept", "disarm"):
        assert Melee().refused(reaction).kind == "nothing_to_react_to"


@rule("initiative")
def test_initiative_ties_go_to_dexterity_then_to_the_roster():
    quick = foe("H5", "quick", stats={"dexterity": 3})
    bout = Bout("action-points", hero(), foe(), quick, ally("A1"))
    bout.tick(dice=[6, 6, 4, 7])
    assert bout.fight.order == ["ally", "quick", "hero", "foe"]


@rule("run", "run_distance")
def test_a_run_costs_one_point_and_goes_up_to_the_speed():
    bout = Melee(hero(), foe("Z1"))
    assert bout.refused("run", place=to("H5")).kind == "square_too_far"
    bout.do("run", place=to("G5"))
    bout.do("run", place=to("H5"))
    assert (bout["hero"].at, bout["hero"].points) == ((7, 4), 3)


def test_a_remembered_route_is_not_reused_once_somebody_stands_in_the_way():
    corridor = "#######\n.......\n#######"
    bout = Melee(hero("A2"), foe("G2"), ally("F2"), map=corridor)
    assert bout.action("run", place=to("D2"))
    bout["ally"].at = (1, 1)
    assert bout.refused("run", place=to("D2")).kind == "square_too_far"


@rule("sidestep")
def test_sidesteps_are_one_square_each_and_once_a_turn_at_speed_zero():
    bout = Melee()
    assert bout.refused("sidestep", place=to("A5")).kind == "square_too_far"
    bout.do("sidestep", place=to("B5"))
    bout.do("sidestep", place=to("A5"))
    assert bout["hero"].points == 3

    bout = Melee(hero(speed=0), foe())
    assert bout.refused("run").kind == "no_speed"
    bout.do("sidestep", place=to("B5"))
    assert bout.refused("sidestep", place=to("A5")).kind == "one_step_only"
    bout.turn_of("hero").do("sidestep", place=to("A5"))


@rule("hold_action", "held_action_limits", "triggers")
def test_a_held_action_takes_the_turn_then_one_reaction_and_no_points():
    bout = Melee(hero(), foe("G5"))
    bout.do("hold_action", options=("on_approach",))
    assert (bout.fight.turn, bout["hero"].points) == (None, 0)
    outcome = bout.turn_of("foe").do("run", "hero", dice=[7, 2], choices=["attack"])
    assert outcome.kinds == ["runs", "springs", "hit", "wounded"]
    assert (outcome.rolls[0].total, bout["foe"].health) == (10, 6)
    assert (bout.reactions("hero"), bout["hero"].watch) == (1, None)


@rule("held_action_limits")
def test_holding_needs_an_untouched_turn_and_lapses():
    bout = Melee()
    bout.do("sidestep")
    assert bout.refused("hold_action").kind == "turn_begun"
    bout.turn_of("hero").do("hold_action")
    assert bout.turn_of("hero")["hero"].watch is None


@rule("triggers")
@pytest.mark.parametrize("trigger", ["on_approach", "on_move", "on_attack", "on_cast"])
@pytest.mark.parametrize(
    ("action", "dice", "met"),
    [("sidestep", [], "on_move"), ("attack", [1], "on_attack"), ("cast_spell", [1], "on_cast")],
)
def test_each_trigger_answers_to_its_own_deed_and_its_own_foe(trigger, action, dice, met):
    for watched in (None, "foe", "other"):
        bout = Melee(hero(), foe(profile="shaman"), foe("Z1", "other"))
        bout.do("hold_action", watched, options=(trigger,))
        slots = {"place": to("D4")} if action == "sidestep" else {"target": "hero"}
        asked = [choice.question.kind for choice in bout.turn_of("foe").do(action, dice=dice, **slots).asked]
        assert ("ask_held_action" in asked) == (trigger == met and watched != "other")


def test_a_held_blow_that_fells_a_runner_stops_it_where_it_stands():
    bout = Melee(hero(), foe("F4", health=3), foe("Z1", "other"))
    bout.do("hold_action")
    bout.turn_of("foe").do("run", place=to("B4"), dice=[9, 5], choices=["attack"])
    assert (bout["foe"].out, bout["foe"].at) == ("down", (3, 3))


def test_a_player_may_answer_a_trigger_with_a_move_to_anywhere():
    game = Game(hero(), foe("K5"))
    game.line(say("hold_action", options=("on_move",)))
    game.line(say("run", place=to("H5")))
    assert game.question == "ask_held_action"
    game.line(say("run", place=to("A9")))
    assert game["hero"].at == (0, 8)


def test_an_action_named_with_the_trigger_goes_off_without_a_prompt():
    game = Game(hero(), foe("G5"))
    assert game.line("hold_action", "trip")[:2] == ["waits", "readies"]
    assert "springs" in game.line(say("run", "hero"))
    assert (game.question, game.runner.events[-1].rule) == (None, "trip")
