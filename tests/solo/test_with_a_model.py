import re

import pytest

from gm_assistant.content.adventures.loading import open_play
from gm_assistant.table import Table
from tests.mock_model import fails, says, serving
from tests.solo.tales import mill, play

ODD = "zorglub the flour-man, grandma style"


def picks(label, feat=None, sure=True):
    def reply(request):
        number = re.search(rf"^(\d+)\. {label}", request["messages"][-1]["content"], re.MULTILINE)[1]
        return says({"move": int(number), "feat": feat, "sure": sure, "rest": None})

    return reply


def at_the_mill():
    table = mill()
    play(table, "go mill", "talk miller")
    return table


def test_the_model_reads_what_the_offline_reader_cannot_and_the_engine_rules_on_it(monkeypatch):
    with serving(monkeypatch) as mock:
        table = at_the_mill()
        mock.will(picks("Talk him into", "intimidate"))
        reply = table.say(ODD)
    assert (reply.status, len(mock.requests), reply.ruling.difficulty) == ("proposed", 1, 1)
    assert "grain" not in mock.prompts[0]


def test_a_cautious_table_asks_before_it_follows_the_model(monkeypatch):
    with serving(monkeypatch) as mock:
        monkeypatch.setenv("GM_CAUTIOUS", "1")
        table = at_the_mill()
        mock.will(picks("Attack"))
        reply = table.say(ODD)
    assert (reply.status, table.scene().at_peace) == ("clarify", True) and "Attack" in reply.choices[0]


def test_a_person_answers_in_character_from_what_is_known_and_it_is_remembered(monkeypatch):
    with serving(monkeypatch) as mock:
        table = at_the_mill()
        before = table.scene()
        mock.will(picks("Talk to the miller"), says("“It will rain, and that is all I have to say.”"))
        reply = table.say("I ask the miller about the weather")
        assert reply.narration == "The miller: “It will rain, and that is all I have to say.”"
        assert "white with dust" in mock.prompts[-1] and "grain" not in mock.prompts[-1]
        mock.will(picks("Talk to the miller"), says("“I have told you.”"))
        Table("game").say("I ask the miller about the harvest festival")
    assert "It will rain" in mock.prompts[-1] and table.scene() == before


@pytest.mark.parametrize(
    "answer",
    [
        says("“Go and ask Baron Morcant.”"),
        says("“It is 300 crowns.”"),
        says("« Je ne sais pas et je ne veux pas. »"),
        fails(500),
    ],
)
def test_an_answer_that_invents_or_drifts_is_replaced_by_the_offline_one(monkeypatch, answer):
    line = "I ask the miller about the weather"
    offline = mill(name="offline")
    play(offline, "go mill", "talk miller")
    expected = offline.say(line).narration
    with serving(monkeypatch) as mock:
        mock.will(picks("Talk to the miller"), answer)
        assert at_the_mill().say(line).narration == expected
    assert len(mock.requests) >= 2


def test_in_open_play_the_players_own_people_answer(monkeypatch):
    with serving(monkeypatch) as mock:
        table = Table.create("game", open_play("duel"), lang="en", seed=1)
        play(table, "person: Odo, a sour innkeeper")
        mock.will(picks("Speak to Odo"), says("“No rooms.”"))
        assert table.say("I ask Odo for a room").narration == "Odo: “No rooms.”"
    assert "sour innkeeper" in mock.prompts[-1]
