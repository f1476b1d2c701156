"""Plain questions on the scene get the engine's own answer."""

import pytest

from gm_assistant.content.scenarios import Scenario
from gm_assistant.table import Table
from gm_assistant.understand.line import PlayerLine
from gm_assistant.understand.phrases.inquiries import scene_question
from tests.table.seating import drill


@pytest.mark.parametrize(
    ("system", "line", "answer"),
    [
        ("action-points", "can I reach the shaman this turn?", "by Run → Shaman, then Run → Shaman."),
        ("action-points", "je peux atteindre le gobelin ?", "Yes: the goblin is already within reach."),
        ("action-points", "which one looks the weakest?", "The least health:\nShaman"),
        ("action-points", "qui est le plus proche ?", "The nearest:\nGoblin"),
        ("action-points", "how many enemies are left?", "Foes in sight: 3"),
        ("duel", "is he wearing armour?", "No: the brigand wears no armour."),
        ("duel", "est-ce que j'ai une armure ?", "Yes, Aldric: armour 1 (trunk)."),
        ("dice-pool", "is the lookout wearing a vest?", "Yes, the lookout: IIA vest"),
        ("dice-pool", "am I in cover from the robber?", "Yes: Morel has cover from the robber"),
        ("percentile", "le sniper peut me voir ?", "Yes: the sniper can see Vera."),
        ("percentile", "can I see the sniper?", "The sniper has cover behind the crates."),
        ("percentile", "is there anything to hide behind?", "Cover is to be had from:\n"),
        ("dice-pool", "y a de quoi se planquer ?", "Barrel: on "),
        ("percentile", "le brasero est à quelle distance ?", "Brazier: on "),
        ("percentile", "le mutant est blessé ?", "No: the mutant is unhurt"),
    ],
)
def test_the_engine_answers_and_nothing_is_played(system, line, answer):
    table = drill(system=system, lang="en", seed=2)
    before, reply = table.scene(), table.say(line)
    assert reply.status == "answered"
    assert answer in reply.narration
    assert table.scene() == before


@pytest.fixture
def walled():
    fighters = [
        {"id": "ada", "profile": "hero", "at": "A1"},
        {"id": "thug", "name": "Thug", "profile": "ordinary", "at": "C1"},
        {"id": "lurker", "name": "Lurker", "profile": "ordinary", "at": "A3", "hidden": True},
    ]
    fields = {
        "system": "percentile",
        "title": "Wall",
        "map": ".#.\n" * 3,
        "first": "ada",
        "fighters": fighters,
    }
    return Table.create("wall", Scenario.model_validate(fields), lang="en", seed=1)


def test_a_wall_means_no(walled):
    assert walled.say("can Thug see me?").narration.startswith("No: a wall")
    assert walled.say("can I reach Thug?").narration.startswith("No:")


@pytest.mark.parametrize("line", ["can they see me?", "who is the nearest?", "how many foes are there?"])
def test_no_answer_names_a_hidden_foe(walled, line):
    assert "Lurker" not in walled.say(line).narration


@pytest.mark.parametrize(
    "line", ["can I reach an enemy behind a wall?", "je vois Thug", "can Lurker see me?"]
)
def test_rule_questions_statements_and_the_unseen_are_left_alone(walled, line):
    assert scene_question(PlayerLine(line, walled.snapshot(), None)) is None
