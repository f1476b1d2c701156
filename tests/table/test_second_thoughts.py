"""Taking a line back, whole or in part."""

import pytest

from gm_assistant.game.commands import Undo
from tests.table.seating import drill

PERCENTILE, POINTS, POOL, DUEL = "percentile", "action-points", "dice-pool", "duel"


@pytest.mark.parametrize(
    ("system", "first", "correction", "meant"),
    [
        (POOL, "shoot driver", "pardon, je voulais dire le braqueur", "shoot robber"),
        (POOL, "shoot driver", "sorry, I meant the robber", "shoot robber"),
        (POOL, "shoot driver", "pas le chauffeur, le guetteur", "shoot lookout"),
        (POOL, "shoot robber", "non, à la grenade", "throw_grenade robber grenade"),
        (PERCENTILE, "standard_attack sniper ranged", "no, the mutant", "standard_attack mutant ranged"),
        (
            PERCENTILE,
            "standard_attack cultist pistol ranged",
            "non, à l'épée",
            "standard_attack cultist sword melee",
        ),
        (PERCENTILE, "standard_attack cultist sword", "non, à mains nues", "standard_attack cultist unarmed"),
        (PERCENTILE, "standard_attack mutant ranged", "no, in the head", "called_shot mutant head ranged"),
        (PERCENTILE, "move behind table", "non, derrière le tonneau", "move behind barrel"),
        (POINTS, "attack goblin", "no, with the fire bolt", "cast_spell goblin fire_bolt"),
        (POINTS, "attack goblin", "the dagger instead", "attack goblin dagger"),
        (DUEL, "attack brigand arm", "no, the leg", "attack brigand leg"),
    ],
)
def test_one_thing_is_changed_and_the_action_is_replayed_on_the_same_dice(system, first, correction, meant):
    table, twin = drill(system=system, seed=4), drill("twin", system, seed=4)
    assert table.say(first).status == "resolved"
    reply, expected = table.say(correction), twin.say(meant)
    assert (reply.status, reply.notice) == ("resolved", None)
    assert (reply.understood, reply.rolls) == (expected.understood, expected.rolls)
    assert table.scene() == twin.scene()


@pytest.mark.parametrize(
    "correction", ["non, le dragon", "non, à la hache", "non, le mutant", "non, au fusil"]
)
def test_a_change_that_cannot_be_played_leaves_the_move(correction):
    table = drill()
    table.say("standard_attack mutant ranged")
    before = table.scene()
    assert table.say(correction).status == "refused"
    assert table.scene() == before


def test_a_way_round_a_refused_change_teaches_no_phrasing():
    table = drill()
    table.say("je dégomme le cultiste au flingue")
    table.say("non, au fusil")
    reply = table.say("1")
    assert ([action.action for action in reply.actions], reply.notice) == (["ready", "standard_attack"], None)


def test_correcting_a_refused_line_keeps_the_move_before_it():
    table = drill()
    table.say("aim half")
    assert table.say("je tire sur le dragon").status == "refused"
    assert table.say("non, je voulais dire le mutant").actions[0].target == "mutant"
    table.send(Undo())
    assert "aim half" in table.send(Undo()).narration


@pytest.mark.parametrize(
    "line",
    [
        "oops, undo that",
        "oups, annule",
        "wait no, I didn't want to move",
        "non, je ne voulais pas bouger",
        "can I take that back?",
        "attends, annule mon dernier coup stp",
        "that's not what I meant",
    ],
)
def test_undo_in_plain_words(line):
    table = drill(system=POINTS)
    before = table.scene()
    table.say("sidestep away")
    assert table.say(line).status == "resolved"
    assert table.scene() == before


def test_going_back_is_an_undo_or_a_retreat():
    table = drill(system=POINTS)
    before = table.scene()
    table.say("draw dagger")
    assert len(table.say("je reviens en arrière").choices) == 2
    assert table.say("2").actions[0].place.relation == "away"
    table.send(Undo())
    table.say("I go back")
    table.say("1")
    assert table.scene() == before


@pytest.mark.parametrize("line", ["I didn't want to hurt him", "sorry, I didn't mean to hurt you"])
def test_a_regret_in_character_undoes_nothing(line):
    table = drill(system=POINTS)
    table.say("draw dagger")
    table.say(line)
    assert "draw dagger" in table.say("history").narration
