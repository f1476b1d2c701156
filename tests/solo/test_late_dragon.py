import pytest

from tests.solo.tales import ending, play, start

TO_THE_DRAGON = ("go inn", "look slate", "look hatch", "go spring", "talk fulgence", "tell_linotte")
BACK_TO_COURT = ("go inn", "go square", "go court", "talk hermance")
PASSED, FAILED = "yes, I rolled 12", "yes, I rolled 1"


@pytest.fixture(params=["fr", "en"])
def table(request):
    return start("late-dragon", request.param)


def test_the_papers_convict_the_treasurer_with_no_fight_even_after_a_failed_test(table):
    play(table, "go treasury", "chute", FAILED, "ease_ledger", PASSED, "go square", *TO_THE_DRAGON)
    reply = play(table, "show_ledger", *BACK_TO_COURT, "prove")
    assert ending(table) == "sea"
    assert "Doucet" in reply.narration


def test_after_sunset_only_the_dragon_can_clear_linotte(table):
    play(table, *TO_THE_DRAGON, "bluff_fire", PASSED, "other_way", *BACK_TO_COURT)
    assert "confess" in table.scene().waiting_for.options
    play(table, *["wait"] * 9)
    assert "confess" not in table.scene().waiting_for.options
    play(table, "call_dragon")
    assert ending(table) == "curtain_call"


def test_a_dead_dragon_takes_no_cue(table):
    play(table, *TO_THE_DRAGON, "look_away", *BACK_TO_COURT)
    assert "call_dragon" not in table.scene().waiting_for.options
    play(table, "confess")
    assert ending(table) == "trophy"


def test_giving_up_is_an_ending(table):
    play(table, "go inn", "go square", "go court", "give_up")
    assert ending(table) == "salt"
