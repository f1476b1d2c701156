"""Looking fighters up."""

from gm_assistant.content.scenarios import load_scenario


def test_a_fighter_is_found_after_the_roster_changes_and_looking_leaves_no_trace():
    fight = load_scenario("drill", "duel").fight()
    untouched, brigand = fight.clone(), fight["brigand"]
    assert (fight, fight.snapshot()) == (untouched, untouched.snapshot())
    fight.fighters.reverse()
    assert fight["brigand"] is brigand
    assert fight["aldric"].id == "aldric"
    fight.fighters = [brigand]
    assert fight.find("aldric") is None
