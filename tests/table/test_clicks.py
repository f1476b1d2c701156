"""What the table offers to click: moves, reach, spots and sheets."""

import pytest

from gm_assistant.engine.grid import square_label
from gm_assistant.engine.intents import Intent, Place
from gm_assistant.errors import GmError
from gm_assistant.game.commands import Act, Undo
from gm_assistant.game.views.moves import moves_of, spot_at
from gm_assistant.game.views.sheets import roll_view, sheets_of
from tests.table.seating import brawl, drill, under_attack, view

MAPPED = ("percentile", "action-points", "dice-pool")
SYSTEMS = (*MAPPED, "duel")


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_action_offered_is_played_as_labelled(system):
    table = drill(system=system, lang="en")
    firsts = {move.intent.action: move for move in reversed(moves_of(table.snapshot()).moves)}
    assert set(firsts) == set(table.scene().waiting_for.options) - {"improvise"}
    for move in firsts.values():
        reply = table.send(Act(intents=[move.intent]))
        assert (reply.status, reply.understood[0]) == ("resolved", move.label)
        table.send(Undo())


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_odds_are_those_of_the_odds_command(system):
    table = drill(system=system)
    offered = {
        move.label: move.chance for move in moves_of(table.snapshot()).moves if move.chance is not None
    }
    asked = {one.label: one.chance for one in table.odds().odds if one.intent.action != "improvise"}
    assert offered == asked != {}


@pytest.mark.parametrize("system", MAPPED)
def test_the_reach_is_exactly_where_the_rules_let_one_walk(system):
    table = drill(system=system)
    moment = table.snapshot()
    rules, fight, hero = moment.system, moment.fight, moment.speaker
    allowed = {
        label
        for label in map(square_label, fight.grid.terrain.floor)
        if not rules.refusal(
            fight, hero, rules.bind(rules.walks[-1].model_copy(update={"place": Place(of=label)}))
        )
    }
    near, far = moves_of(moment).reach
    assert sorted([*near.squares, *far.squares]) == sorted(allowed)
    square = near.squares[0]
    reply = table.send(Act(intents=[spot_at(moment, square).moves[0].intent]))
    assert reply.actions[0].place.of == square


def test_a_click_on_a_foe_or_its_square_offers_what_can_be_done_to_it():
    moment = drill(lang="en").snapshot()
    spot = spot_at(moment, "cultist")
    assert spot == spot_at(moment, "f5")
    chances = {move.label: move.chance for move in spot.moves}
    assert spot.moves[0].intent == Intent(action="standard_attack", target="cultist")
    assert (chances["Standard attack → Cultist"], chances["Called shot → Cultist (left leg)"]) == (0.45, 0.25)
    assert {move.intent.target for move in spot.moves} == {"cultist"}


def test_a_click_on_a_square_offers_to_go_there_or_says_why_not():
    moment = drill(system="action-points", lang="en").snapshot()
    assert [move.label for move in spot_at(moment, "D4").moves] == ["Sidestep → D4", "Run → D4"]
    far = spot_at(moment, "N8")
    assert (far.moves, far.refusal) == ([], "N8 is more than 4 squares away on foot.")
    assert spot_at(moment, "F2").moves[0].intent.place == Place(relation="cover", of="barrel")
    with pytest.raises(GmError, match="neither a square nor a fighter"):
        spot_at(moment, "Z99")


def test_a_grenade_can_be_thrown_at_a_square():
    moves = spot_at(drill(system="dice-pool").snapshot(), "J4").moves
    assert Intent(action="throw_grenade", place=Place(of="J4")) in [move.intent for move in moves]


def test_nothing_is_offered_while_a_reaction_is_asked():
    table = under_attack(brawl())
    spot = spot_at(table.snapshot(), "thug")
    assert moves_of(table.snapshot()).moves == spot.moves == []
    assert spot.refusal == table.scene().waiting_for.question


def test_a_hidden_fighter_leaves_no_gap_in_the_reach():
    moment = brawl({"id": "lurker", "profile": "ordinary", "at": "B4", "hidden": True}).snapshot()
    assert "B4" in moves_of(moment).reach[0].squares
    assert spot_at(moment, "B4").moves[0].label == "Move → B4"
    assert set(sheets_of(moment)) == {"ada", "thug"}


@pytest.mark.parametrize(
    ("system", "label", "value"),
    [("percentile", "WS", "45"), ("duel", "Melee", "55"), ("action-points", "Athletics", "+3")],
)
def test_the_party_has_its_figures_and_foes_keep_theirs(system, label, value):
    table = drill(system=system, lang="en")
    sheets, fighters = sheets_of(table.snapshot()), table.scene().fighters
    hero, foe = sheets[fighters[0].id], sheets[fighters[-1].id]
    assert {figure.label: figure.value for figure in (*hero.scores, *hero.skills)}[label] == value
    assert foe.scores == foe.skills == foe.talents == []
    assert not any("_" in talent.label for talent in hero.talents)


def test_dice_pool_wounds_are_shown_where_they_are():
    table = drill(system="dice-pool", lang="en")
    (wound,) = table.snapshot().fight["diallo"].wounds
    hurt = [part for part in sheets_of(table.snapshot())["diallo"].body if part.harm]
    assert [(part.location, part.harm, part.bleeding) for part in hurt] == [
        (wound.location, wound.trauma, wound.bleeding)
    ]
    assert any(hurt[0].label.lower() in note for note in view(table, "diallo").notes)


def test_a_roll_opens_into_its_score_and_modifiers():
    table = drill(lang="fr")
    reply = table.say("all_out_attack cultist", [24])
    thrown = roll_view(table.snapshot().wording, reply.rolls[0])
    assert (thrown.dice, thrown.against, thrown.base.label, thrown.base.value) == ([24], 55, "CC", 45)
    assert [(one.value, one.label, one.rule.id) for one in thrown.modifiers] == [
        (10, "attaque à outrance", "all_out_attack")
    ]
