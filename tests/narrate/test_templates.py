import re

import pytest

from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.events import Rolled, event
from gm_assistant.narrate.templates import Narrator, voice
from gm_assistant.narrate.wording import Wording
from gm_assistant.table import Table
from tests.kit import SYSTEMS


def narrator_and_cast(lang="fr"):
    scenario = load_scenario("drill", "percentile")
    fight = scenario.fight()
    return Narrator(Wording(scenario.ruleset, fight, lang), 1, {}), fight["cultist"], fight["vera"]


def test_no_sentence_comes_back_before_all_that_fit_have_been_used():
    narrator, cultist, _ = narrator_and_cast()
    fall = event("falls", "defeat", cultist)
    ((_, _, templates),) = narrator.ways_to_tell(fall)
    assert len({narrator.tell([fall], 3) for _ in templates}) == len(templates) > 3


def test_prose_follows_weapon_location_and_gender():
    narrator, cultist, vera = narrator_and_cast()
    shot = event(
        "wounded", "damage", cultist, vera, vera.item("pistol"), location="left_arm", severity="light"
    )
    told = " ".join(narrator.tell([shot], 1) for _ in range(6))
    assert "Vera grimace, touchée au bras gauche." in told
    assert "lame" not in told


def test_the_weightiest_events_are_told_in_the_order_they_happened():
    narrator, cultist, vera = narrator_and_cast("en")
    wound = event("wounded", "damage", vera, cultist, vera.item("sword"), location="head", severity="grave")
    first, second = narrator.tell(
        [event("stands", "stand", vera), event("aims", "aim", vera), wound], 2
    ).split(". ")
    assert (first.startswith("Vera"), "aim" in first, "head" in second) == (True, False, True)


def test_a_repeated_subject_becomes_a_pronoun():
    narrator, _, vera = narrator_and_cast()
    told = narrator.tell([event("stands", "stand", vera), event("defends", "defensive_stance", vera)], 2)
    assert (told.startswith("Vera "), ". Elle " in told) == (True, True)


def test_prose_follows_the_margin():
    def told(face):
        narrator, cultist, vera = narrator_and_cast()
        rolled = Rolled("vera", [face], 100, total=face, against=45, success=False)
        miss = event("miss", "standard_attack", vera, cultist, vera.item("sword"), rolled)
        return " ".join(narrator.tell([miss], 1) for _ in range(5))

    assert [("cheveu" in text, "dérape" in text) for text in (told(47), told(99))] == [
        (True, False),
        (False, True),
    ]


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_no_sentence_is_said_twice_in_a_fight_and_the_tone_colours_it(system, lang):
    scenario = load_scenario("drill", system).model_copy(update={"tone": "wry"})
    colours = [sentence for mood in voice()["tones"]["wry"].values() for sentence in mood[lang]]
    for seed in range(3):
        story = Table.create(f"g{seed}", scenario, lang=lang, seed=seed).say("you play everyone").narration
        sentences = re.split(r"(?<=[.!?]) ", story)
        assert len(set(sentences)) == len(sentences) > 5
    assert set(colours) & set(sentences)
