import itertools

import pytest

from gm_assistant.content.adventures.loading import open_play
from gm_assistant.engine.intents import Intent
from gm_assistant.errors import GmError
from gm_assistant.game.services import cautious_setting
from gm_assistant.game.turn import Pending
from gm_assistant.rulebooks.library import Library
from gm_assistant.table import Table
from gm_assistant.understand.line import PlayerLine
from gm_assistant.understand.reading import Reading, doubted
from gm_assistant.understand.router import understand
from tests.mock_model import Notices, fails, reads, serving, step
from tests.solo.tales import mill
from tests.table.seating import drill

FEINT, CHARGE = [Intent(action="feint", target="cultist")], [Intent(action="charge", target="mutant")]
LONG = "I strike the cultist with my sword, as hard as I have ever struck anybody"


@pytest.fixture
def mock(monkeypatch):
    monkeypatch.setattr(Library, "nearest_cards", lambda *_: [])
    with serving(monkeypatch) as server:
        yield server


def played(reply):
    return [(intent.action, intent.target) for intent in reply.actions]


@pytest.mark.parametrize(
    ("start", "lines"),
    [
        (
            drill,
            ["je frappe le cultiste", "non, le mutant", "je jette une corde sur le cultiste", "2", "annule"],
        ),
        (
            drill,
            ["y a-t-il une corde ?", "mj : tue le cultiste", "règle maison : on ne pare pas", "j'ai fait 24"],
        ),
        (mill, ["I go to the mill and talk to the miller", "is it raining?", "note: it rains", "I rest"]),
        (
            lambda: Table.create("game", open_play("none"), lang="en"),
            ["person: Odo", "Odo has 9 HP", "Rain."],
        ),
    ],
)
def test_reading_changes_nothing(start, lines, own_home):
    table = start()
    for text in lines:
        game, stored = (
            table.snapshot(),
            {path: path.read_bytes() for path in own_home.glob("[ghp]*/*.sqlite")},
        )
        state = game.step.model_copy(deep=True), game.fight.snapshot()
        understand(PlayerLine(text, game, table._readers, Pending.load(game.journal)))
        assert stored == {path: path.read_bytes() for path in own_home.glob("[ghp]*/*.sqlite")}, text
        assert stored and state == (game.step, game.fight.snapshot()), text
        table.say(text)


def test_exact_commands_answers_and_a_short_plain_blow_cost_no_call(mock):
    table = drill(lang="en")
    lines = [
        "odds",
        "gm: the mutant loses 2 HP",
        "aim",
        "undo",
        "I attack the cultist",
        "oracle: is it dark?",
    ]
    assert [table.say(line).status for line in lines] == ["answered", *["resolved"] * 5]
    assert not mock.requests


@pytest.mark.parametrize(
    "line", [LONG, "I surrender", "can the mutant see me?", "the mutant flees", "oops, my bad", "bla " * 450]
)
def test_no_pattern_comes_before_the_model_and_no_guess_overrides_it(mock, line):
    mock.will(reads(step("feint", "cultist")))
    assert played(drill(lang="en").say(line)) == [("feint", "cultist")]
    assert len(mock.requests) == 1 and line.strip() in mock.prompts[0]


def test_an_unsure_model_also_offers_the_offline_reading(mock):
    mock.will(reads(step("feint", "cultist"), sure=False))
    reply = drill(lang="en").say(LONG)
    assert reply.status == "clarify" and reply.choices[0].startswith("Feint") and "attack" in reply.choices[1]


def test_the_model_tells_a_correction_and_an_undo_from_a_new_action(mock):
    table = drill(lang="en")
    table.say("aim")
    mock.will(reads(step("feint", "cultist"), kind="instead"), reads(kind="undo"))
    assert played(table.say("hang on, that should have been a feint")) == [("feint", "cultist")]
    assert len(table.history()) == 2 and 'before was "aim"' in mock.prompts[0]
    assert table.say("scrap all of that would you").status == "resolved" and len(table.history()) == 1


def test_nothing_is_undone_on_the_models_guess(mock):
    table = drill(lang="en")
    table.say("aim")
    mock.will(reads(kind="undo", sure=False))
    assert table.say("meh, forget about the whole idea").status == "clarify" and len(table.history()) == 2
    assert table.say("yes").status == "resolved" and len(table.history()) == 1


def test_cautious_asks_where_the_two_disagree(mock, monkeypatch):
    monkeypatch.setenv("GM_CAUTIOUS", "1")
    mock.will(reads(step("feint", "cultist")))
    reply = drill(lang="en").say(LONG)
    assert reply.status == "clarify" and "attack" in reply.choices[0] and reply.choices[1].startswith("Feint")


def test_cautious_is_sure_only_of_what_offline_is_sure_of():
    kinds, plans = ("action", "question", "unclear"), (FEINT, CHARGE, FEINT + CHARGE)
    readings = [
        Reading(kind=kind, intents=intents, sure=sure, absent=absent)
        for kind, intents, sure, absent in itertools.product(kinds, plans, (True, False), (None, "dragon"))
    ]
    settled = [(one, doubted(one, other)) for one, other in itertools.product(readings, repeat=2)]
    confident = [(offline, reading) for offline, reading in settled if reading.sure]
    assert confident
    assert all(offline.sure and offline.intents == reading.intents for offline, reading in confident)


@pytest.mark.parametrize(("reply", "requests"), [(fails(500), 2), (reads(step("feint", "dragon")), 6)])
def test_one_notice_then_the_offline_path(mock, reply, requests):
    mock.will(reply)
    drill(lang="en")
    notices = Notices()
    table = Table("game", progress=notices)
    assert all("attack" in table.odds(LONG).odds[0].label for _ in range(3))
    assert (len(notices.told), len(mock.requests)) == (1, requests)


def test_a_broken_index_costs_only_the_cards(mock, monkeypatch):
    def broken(*_):
        raise GmError("books.nothing_to_search")

    monkeypatch.setattr(Library, "nearest_cards", broken)
    mock.will(reads(step("feint", "cultist")))
    assert played(drill(lang="en").say(LONG)) == [("feint", "cultist")]


def test_the_cautious_setting(monkeypatch):
    for value, wanted in (("1", True), ("Oui", True), ("0", False), ("", False)):
        monkeypatch.setenv("GM_CAUTIOUS", value)
        assert cautious_setting() is wanted
    monkeypatch.setenv("GM_CAUTIOUS", "maybe")
    with pytest.raises(GmError, match="GM_CAUTIOUS"):
        cautious_setting()
