from string import ascii_lowercase

import pytest
from markdown_it import MarkdownIt

from gm_assistant.content.adventures.loading import open_play
from gm_assistant.game.commands import Undo
from gm_assistant.table import Table
from tests.mock_model import says, serving
from tests.solo.tales import mill, play
from tests.table.seating import drill


def test_a_person_is_recalled_two_hundred_turns_later_and_the_dead_stay_dead():
    table = mill(lang="fr")
    play(table, "go mill", "talk miller", "plead", "oui, j'ai fait 99", "mj: tue le meunier", "go yard")
    play(table, *(f"note : il pleut pour la {number}e fois" for number in range(200)))
    resumed = Table("game")
    before = resumed.snapshot().step
    for question in (
        "qui était le type du moulin ?",
        "who was the guy at the mill?",
        "le gros plein de poussière, c'était qui ?",
    ):
        answer = resumed.say(question)
        assert (answer.status, answer.narration.splitlines()[0][:26]) == (
            "answered",
            "Le meunier (mort, moulin) ",
        )
    assert resumed.snapshot().step == before
    assert "Morts : le meunier" in resumed.recap()
    assert play(resumed, "go mill") and resumed.scene().story.people == []


def test_what_was_never_met_or_found_is_not_recalled():
    table = mill()
    for question in ("who was the miller?", "what do I know about the grain?", "memory"):
        assert "miller" not in table.say(question).narration
    play(table, "look cart")
    assert "hides the grain" in table.say("what do I know about the grain?").narration


@pytest.mark.parametrize(
    ("lang", "add", "correct", "strike"),
    [
        ("en", "remember that the well is dry", "correct Lison: She limps.", "strike 4"),
        ("fr", "note : the well is dry", "corrige 3 : She limps.", "raye la note 4"),
    ],
)
def test_the_player_lists_corrects_and_strikes_notes_and_can_undo_it(lang, add, correct, strike):
    table = mill(lang=lang)
    play(table, add, correct)
    listed = table.say("memory").narration
    assert all(words in listed for words in ("4. The well is dry", "She limps."))
    play(table, strike)
    assert "well" not in table.say("memory").narration
    table.send(Undo())
    assert table.say("memory").narration == listed
    assert table.say("strike 99").status == "refused"


@pytest.mark.fault(kind="secret_leaked")
def test_a_prompt_holds_what_is_known_and_no_secret_until_it_is_found(monkeypatch):
    def prompt(name, *first):
        table = mill(name=name)
        play(table, *first, "go mill", "talk miller", "plead", "yes, I rolled 99")
        table.retell(table.say("charge miller"))
        return mock.prompts[-1]

    with serving(monkeypatch) as mock:
        mock.will(says("Ada charges."))
        ignorant, knowing = prompt("ignorant"), prompt("knowing", "look cart")
    assert "white with dust" in ignorant and "grain" not in ignorant
    assert "hides the grain" in knowing


def test_the_log_holds_story_rolls_and_rulings_and_keeps_text_as_text():
    table = mill()
    hostile = "<b>x</b> [[a]] #tag ==b== %%c%% $d$ *e* [f](g)"
    play(table, f"note: {hostile}", "go mill", "talk miller", "plead", "yes, I rolled 1", "go cellar")
    log = table.log()
    assert log.startswith('---\ntitle: "The mill"\n')
    assert all(words in log for words in ("## Cellar", "He holds out the key.", "[!info] Ruling", "d100 1 "))
    html = MarkdownIt().render(log)
    assert hostile.replace("<", "&lt;").replace(">", "&gt;") in html
    assert not any(markup in log for markup in ("[[", " #tag", "==", "%%", " $d"))


def test_the_log_of_a_lone_fight_has_its_rounds():
    table = drill(lang="en")
    reply = table.say("standard_attack cultist")
    assert all(words in table.log() for words in ("### Round 1", "› standard", reply.passages[0].narration))


def test_a_question_that_may_be_put_to_somebody_here_is_not_taken_by_memory():
    table = mill()
    play(table, "go mill", "talk miller")
    for question in ("do you remember the flood?", "what happened at the ford?"):
        assert "nothing noted" not in table.say(question).narration
    assert "who was" in table.say("help").narration


def test_the_first_of_many_people_is_still_found_and_undo_restores_the_index():
    table = Table.create("game", open_play("none"), lang="en", seed=1)
    play(table, "scene: the ferry", "person: Odo the Lame, a pedlar", "scene: the fair")
    play(table, *(f"person: Guest{letter} the Tall, a pedlar" for letter in ascii_lowercase))
    play(table, "rename ferry to the ford")
    assert table.say("who was the pedlar at the ford?").narration.startswith("Odo the Lame")
    play(table, "rename Odo to Otto")
    table.send(Undo())
    assert play(table, "Odo the Lame is dead").narration == "Odo the Lame is dead."
    assert "Odo the Lame" in table.say("who is dead?").narration
    assert "Otto" not in table.say("who was Otto?").narration
