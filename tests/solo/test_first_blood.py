import pytest

from tests.solo.tales import ending, play, start

ADVENTURE = "first-blood"
PASS, FAIL = "yes, I rolled 2", "yes, I rolled 99"
THE_MASK = ("go square", "go washhouse", "climb_wheel", FAIL, "go square")
THE_BLADE = ("go manor", "talk blanche", "ask_night", "open_case", PASS)
TO_THE_FIELD = ("go square", "go field")


@pytest.mark.parametrize(
    ("lang", "warning", "sentence"),
    [
        ("fr", ["tell_blanche"], "la salle d'armes rouvre"),
        ("en", ["tell_blanche"], "the fencing hall reopens"),
        ("fr", [], "les poissonnières"),
        ("en", [], "the fishwives"),
    ],
)
def test_the_truth_stops_the_duel_and_it_matters_how_blanche_hears_it(lang, warning, sentence):
    table = start(ADVENTURE, lang)
    play(table, *THE_MASK, *THE_BLADE, *warning, *TO_THE_FIELD)
    assert sentence in play(table, "speak_out", PASS).narration
    assert ending(table) == "daylight"


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_beating_lorme_keeps_the_secret(lang):
    table = start(ADVENTURE, lang)
    play(table, *THE_MASK, *THE_BLADE, *TO_THE_FIELD, "call_lorme", "gm: kill Lorme")
    assert ending(table) == "mercy"


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("fr", "je propose à Lorme de se piquer le doigt"),
        ("en", "I ask Lorme to prick his finger on the rapier"),
    ],
)
def test_the_players_own_idea_breaks_lorme(lang, line):
    table = start(ADVENTURE, lang)
    play(table, "go square", *THE_BLADE)
    assert table.say(line).status == "clarify"
    play(table, "yes")
    assert ending(table) == "mercy"


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize(("choice", "end"), [("strike", "verdict"), ("lay_down", "forfeit")])
def test_a_beaten_roque_can_still_be_spared(lang, choice, end):
    table = start(ADVENTURE, lang)
    play(table, *TO_THE_FIELD, "cross_swords", "gm: kill Roque")
    assert ending(table) is None
    play(table, choice)
    assert ending(table) == end


def test_dawn_brings_a_dawdler_to_the_field():
    table = start(ADVENTURE, "en")
    play(table, *["I wait"] * 8)
    assert (table.scene().story.place.id, ending(table)) == ("field", None)
