import pytest

from tests.solo.tales import ending, play, start


@pytest.fixture(params=["fr", "en"])
def table(request):
    return start("early-confession", request.param)


def attempt(table, deed, face):
    """Every die of the pool shows `face`."""
    play(table, deed)
    assert table.say("yes", dice=[face] * 12).status == "resolved"


def get_the_card(table, *at_the_station):
    play(table, "go squad", *at_the_station, "go bar", "talk lazare")
    attempt(table, "ask_ines", 1)
    play(table, "go lightship", "talk ines", "ask_card")


def test_the_boy_the_card_and_the_mole_with_no_shot_fired(table):
    get_the_card(table)
    play(table, "go yard")
    attempt(table, "roof", 12)
    play(table, "talk killian", "ask_visitors", "go courthouse")
    attempt(table, "talk_down", 12)
    play(table, "go_up")
    assert ending(table) == "daybreak"


def test_the_card_buys_the_boy(table):
    get_the_card(table)
    play(table, "go yard", "go store", "talk sorel", "trade", "go courthouse", "go_up")
    assert ending(table) == "bargain"


def test_trusting_the_chief_brings_the_killers_and_buries_the_case(table):
    get_the_card(table, "talk vasseur", "tip_off")
    assert table.say("go courthouse").status == "refused"
    attempt(table, "row_away", 12)
    play(table, "go courthouse", "hand_over")
    assert ending(table) == "closed"


def test_the_tide_kills_the_witness_and_the_story_still_ends(table):
    play(table, "go squad", "go quay")
    attempt(table, "follow_blood", 12)
    play(table, *["wait"] * 7, "go lightship")
    story = table.scene().story
    assert (story.people, [item.id for item in story.items]) == ([], ["card"])
    play(table, "go courthouse", "look ds", "take_money")
    assert ending(table) == "envelope"
