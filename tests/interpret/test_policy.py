import itertools

import pytest

from gm_assistant.content.ruleset import DRILL
from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.intents import Intent
from gm_assistant.errors import GmError
from gm_assistant.game.situation import Situation
from gm_assistant.models.chat import chat_model
from gm_assistant.understand.policy import Interpreter, cautious_setting, settle
from gm_assistant.understand.reading import Reading
from tests.mock_model import Notices, fails, reads, serving, step

FEINT, CHARGE = [Intent(action="feint", target="cultist")], [Intent(action="charge", target="mutant")]


class MockOffline:
    def __init__(self, reading):
        self.reading = reading

    def read(self, line, situation):
        return self.reading

    def nearest_examples(self, line, count):
        return [("je bluffe FOE", ["feint"])]


class MockLibrary:
    def nearest_cards(self, ruleset, text, count):
        return [ruleset.cards["charge"]]


@pytest.fixture
def mock(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


def reader(offline, notices=None, **options):
    scenario = load_scenario(DRILL, "percentile")
    fight = scenario.fight()
    interpreter = Interpreter(scenario.ruleset, MockLibrary(), chat_model(), notices or Notices(), **options)
    interpreter.offline = MockOffline(offline)
    situation = Situation(scenario.ruleset, fight, fight["vera"], "fr")
    return lambda line="une ruse": interpreter.read(line, situation)


def likely(intents, **fields):
    return Reading(kind="action", intents=intents, **{"confidence": 0.9, **fields})


def test_the_models_reading_stands(mock):
    mock.will(reads(step("charge", "mutant")))
    reading = reader(likely(FEINT))()
    assert (reading.intents, reading.sure, reading.by, len(mock.requests)) == (CHARGE, True, "model", 1)
    assert '"je bluffe <foe>" → feint' in mock.prompts[0]
    assert "\ncharge: " in mock.requests[0]["messages"][1]["content"]


def test_an_unsure_model_also_offers_the_offline_reading(mock):
    mock.will(reads(step("charge", "mutant"), sure=False, alternative=[step("run", "mutant")]))
    reading = reader(likely(FEINT))()
    assert not reading.sure
    assert reading.alternatives == [FEINT, [Intent(action="run", target="mutant")]]


def test_no_call_for_a_line_beyond_doubt_or_too_long_to_fit(mock):
    assert reader(likely(FEINT, confidence=1))().intents == FEINT
    assert reader(likely(FEINT))("bla " * 450).intents == FEINT
    assert not mock.requests


def test_cautious_asks_where_the_two_disagree(mock):
    mock.will(reads(step("charge", "mutant")), reads(step("feint")))
    read = reader(likely(FEINT), cautious=True)
    reading = read()
    assert (reading.intents, reading.sure, reading.alternatives) == (FEINT, False, [CHARGE])
    assert read().sure


def test_cautious_is_sure_only_of_what_offline_is_sure_of():
    readings = [
        Reading(kind=kind, intents=intents, sure=sure, absent=absent)
        for kind, intents, sure, absent in itertools.product(
            ("action", "question", "unclear"),
            (FEINT, CHARGE, FEINT + CHARGE),
            (True, False),
            (None, "dragon"),
        )
    ]
    settled = [
        (one, settle(one, other, cautious=True)) for one, other in itertools.product(readings, repeat=2)
    ]
    confident = [(offline, reading) for offline, reading in settled if reading.sure]
    assert confident
    assert all(offline.sure and offline.intents == reading.intents for offline, reading in confident)


@pytest.mark.parametrize(("reply", "requests"), [(fails(500), 2), (reads(step("feint", "dragon")), 6)])
def test_one_notice_then_the_offline_path(mock, reply, requests):
    mock.will(reply)
    notices = Notices()
    read = reader(likely(FEINT), notices)
    assert [read().intents for _ in range(3)] == [FEINT] * 3
    assert (len(notices.told), len(mock.requests)) == (1, requests)


def test_a_broken_index_costs_only_the_cards(mock, monkeypatch):
    def broken(*_):
        raise GmError("books.nothing_to_search")

    monkeypatch.setattr(MockLibrary, "nearest_cards", broken)
    mock.will(reads(step("charge", "mutant")))
    assert reader(likely(FEINT))().intents == CHARGE


def test_the_cautious_setting(monkeypatch):
    for value, wanted in (("1", True), ("Oui", True), ("0", False), ("", False)):
        monkeypatch.setenv("GM_CAUTIOUS", value)
        assert cautious_setting() is wanted
    monkeypatch.setenv("GM_CAUTIOUS", "maybe")
    with pytest.raises(GmError, match="GM_CAUTIOUS"):
        cautious_setting()
