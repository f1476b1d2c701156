import pytest

from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import Place
from gm_assistant.engine.stunts.drafts import Stunt
from gm_assistant.systems.percentile.stunts import Improvise
from tests.systems.percentile.stage import Skirmish, foe, hero

rule = pytest.mark.rule


def stunt(bout, effect, *dice, **draft):
    return bout.do("improvise", "foe", dice, stunt=Stunt(effects=(effect,), **draft))


@rule("stunt_harm")
def test_a_stunt_that_wounds_is_the_turn_s_attack():
    bout = Skirmish()
    stunt(bout, "damage", 5, 3)
    assert bout["foe"].health == 7
    assert bout.refused("standard_attack", "foe").kind == "stunt_is_the_attack"
    bout.turn_of("hero").do("standard_attack", "foe", dice=[99])
    assert bout.refused("improvise", "foe", stunt=Stunt(effects=("damage",))).kind == "stunt_is_the_attack"
    assert stunt(bout, "blind", 5).success


@rule("improvise")
def test_a_flourish_keeps_an_aim_and_time_taken_is_the_whole_turn():
    bout = Skirmish()
    bout.do("aim")
    stunt(bout, "colour")
    assert bout.do("standard_attack", "foe", dice=[99]).rolls[0].against == 55
    stunt(bout.turn_of("hero"), "blind", 99, efforts=("care",))
    assert bout.fight.turn is None


@rule("dropped_weapons")
def test_a_dropped_weapon_takes_a_full_action_from_beside_it():
    bout = Skirmish()
    stunt(bout, "disarm", 5)
    decided = bout.turn_of("foe").system.decide(bout.fight, bout["foe"])
    assert (decided.action, decided.items) == ("ready", ("sword",))
    bout["foe"].at = (9, 9)
    assert bout.refused("ready", items=("sword",)).kind == "lies_too_far"
    bout["foe"].at = (4, 4)
    bout.do("ready", items=("sword",))
    assert (bout["foe"].holding, bout.fight.turn) == (["sword"], None)


def test_claws_are_not_dropped():
    bout = Skirmish(hero(), foe(profile="mutant"))
    assert bout.refused("improvise", "foe", stunt=Stunt(effects=("disarm",))).kind == "nothing_to_disarm"


@pytest.mark.parametrize("action", ["move", "run", "charge"])
def test_the_restrained_stay_where_they_are(action):
    bout = Skirmish(hero(conditions=["restrained"]), foe("H5"))
    slots = {"target": "foe"} if action == "charge" else {"place": Place(of="foe")}
    assert bout.refused(action, **slots).kind == "cannot_move_restrained"


def test_a_hindered_psyker_s_odds_are_those_played():
    bout = Skirmish(hero(gear=["mind_bolt"], conditions=["blinded"]), foe(health=99))
    odds = bout.system.odds(bout.fight, bout["hero"], bout.action("focus_power", "foe"))
    assert odds.success == bout.brute_force("focus_power", "foe", fixed=("damage",))
    assert bout.do("focus_power", "foe", dice=[5, 5]).rolls[0].total == 12


def test_a_thrown_weapon_lies_at_the_foe_s_feet():
    bout = Skirmish(hero(), foe("F5"))
    stunt(bout, "damage", 99, approach="throw", prop="sword")
    assert (bout["hero"].holding, bout["hero"].item("sword").lies_at) == (["pistol"], bout["foe"].at)


def test_a_handful_must_be_run_across_the_room_and_never_hits_hard():
    embers = {"id": "embers", "name": "embers", "properties": ["burning", "loose"]}
    far = Skirmish(hero(), foe("K5"), things=[embers])
    handful = Stunt(effects=("blind",), prop="embers")
    ruling = Improvise(target="foe", stunt=handful).ruling(far.fight, far["hero"])
    assert (len(ruling.stage.dash), ruling.pace) == (distance(far["hero"].at, far["foe"].at) - 3, "long")
    assert "why_hurried" in [step.label for step in ruling.steps]
    near = Skirmish(things=[embers])
    assert stunt(near, "damage", 5, 1, approach="throw", prop="embers").rolls[1].sides == 5


def test_a_leap_over_a_pit_clears_it_and_a_smashed_jar_leaves_shards():
    things = [
        {"id": "pit", "name": "pit", "at": ["D5", "E5"]},
        {"id": "jar", "name": "jar", "at": "C6", "properties": ["fragile"]},
    ]
    bout = Skirmish(hero(), foe("C8"), things=things)
    bout.do("improvise", dice=[5], stunt=Stunt(effects=("destroy_cover",), prop="jar"))
    assert [hazard.kind for hazard in bout.fight.hazards] == ["shards"]
    bout.turn_of("hero").do("improvise", dice=[5], stunt=Stunt(effects=("move",), prop="pit"))
    assert bout["hero"].at not in bout.fight.grid.thing("pit").at
