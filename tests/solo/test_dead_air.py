import pytest

from tests.solo.tales import ending, play, start

ADVENTURE = "dead-air"
PASS, FAIL = "yes, I rolled 2", "yes, I rolled 99"
both_languages = pytest.mark.parametrize("lang", ["fr", "en"])


@pytest.mark.parametrize(("lang", "sentence"), [("fr", "neuf siècles"), ("en", "nine centuries")])
def test_the_doctors_papers_free_the_miners_and_their_debt_with_no_fight(lang, sentence):
    table = start(ADVENTURE, lang)
    play(table, "go concourse", "go ossuary", "talk ilvane", "press_ilvane", PASS, "look lamp", "go ducts")
    play(table, "creep", PASS, "go shaft", "rouse", PASS, "go dock", "talk sorne", "show_certificate")
    assert sentence in play(table, "register").narration
    assert ending(table) == "risen"


@pytest.mark.parametrize(
    ("lang", "sentence"), [("fr", "Les veuves étaient"), ("en", "The widows were ready")]
)
def test_a_fight_won_opens_the_way_to_the_barge_and_the_dead_pilot_stays_dead(lang, sentence):
    table = start(ADVENTURE, lang)
    play(table, "talk pic", "ask_leak", "go concourse", "go canteen", "talk oda", "tell_oda")
    play(table, "I attack Fenn", "gm: kill Fenn")
    play(table, "look vat", "ride_soup", FAIL, "talk joss", "give_tooth", "go dock", "storm_dock")
    assert not table.scene().story.at_peace
    play(table, "gm: kill Sorne", "gm: kill the guard", "look barge")
    told = play(table, "sail").narration
    assert (ending(table), sentence in told, "Fenn" in told) == ("candlemas", True, False)


@both_languages
def test_the_steward_can_buy_the_hero(lang):
    table = start(ADVENTURE, lang)
    play(table, "go concourse", "go greenhouse", "talk vauquelin", "hear_offer", "sign")
    assert ending(table) == "signed"


@both_languages
def test_failing_every_test_still_leads_to_the_dock_before_the_purge(lang):
    table = start(ADVENTURE, lang)
    play(
        table,
        "go concourse",
        "talk dray",
        "sway_dray",
        FAIL,
        "go ossuary",
        "talk ilvane",
        "press_ilvane",
        FAIL,
    )
    play(table, "go concourse", "go greenhouse", "rifle_desk", FAIL, "talk vauquelin", "corner", FAIL)
    play(table, "rouse", FAIL, "go dock")
    assert (table.scene().story.place.id, ending(table)) == ("dock", None)


def test_a_jammed_valve_softens_the_purge():
    table = start(ADVENTURE, "en")
    play(table, "I sabotage the valve", PASS, *["I wait"] * 9)
    assert "ask for a pick" in play(table, "I wait").narration
    assert ending(table) == "silence"
