"""Free text between fights, on an adventure that has no `words`, with no embedder."""

import pytest

from gm_assistant.content.adventures.loading import adventure_from
from gm_assistant.content.documents import read_document
from gm_assistant.game.commands import Undo
from gm_assistant.table import Table
from tests.solo.tales import MILL, candidates, mill, play

PLEAD = "Talk him into opening the cellar"


@pytest.fixture(autouse=True)
def no_embedder(monkeypatch):
    monkeypatch.setenv("GM_EMBEDDER", "none")


@pytest.fixture
def inside():
    table = mill()
    play(table, "go mill", "talk miller")
    return table


def each(table, lines):
    """The reply to each line, from the same state."""
    head = table.snapshot().head
    for line in lines:
        yield line, table.say(line)
        if table.pending():
            table.say("no")
        while table.snapshot().head > head:
            table.send(Undo())


def test_lines_in_the_yard():
    meant = {
        "je regarde la charette": ["Look at the cart"],
        "Ada exmaine la charrette": ["Look at the cart"],
        "I search the cart": ["Search → Cart"],
        "j'emmène Lison": ["Take Lison along"],
        "direction le moulin": ["Go to the mill"],
        "je vais au moulin et je parle au meunier": ["Go to the mill", "Talk to the miller"],
        "I walk to the mill to talk to the miller": ["Go to the mill", "Talk to the miller"],
    }
    table = mill()
    for line, reply in each(table, meant):
        assert (reply.status, reply.understood, len(table.history())) == ("resolved", meant[line], 2), line


def test_any_way_of_talking_him_round_is_a_ruling(inside):
    meant = {
        "je le supplie": PLEAD,
        "« Ouvrez la cave ! »": PLEAD,
        "I bribe the miller": PLEAD,
        "je le convaincs et il me donne la clé": PLEAD,
        "le meunier me donne la clé": PLEAD,
        "je menace de le tuer": f"{PLEAD} (intimidate)",
        "I lie to him": f"{PLEAD} (bluff)",
    }
    for line, reply in each(inside, meant):
        assert (reply.status, reply.ruling and reply.ruling.what) == ("proposed", meant[line]), line


def test_what_is_denied_supposed_or_absent_starts_no_fight(inside):
    lines = [
        "je n'attaque pas le meunier",
        "I don't attack him",
        "j'observe le meunier sans l'attaquer",
        "s'il bouge, je le tue",
        "if he moves I kill him",
        "j'attaque le forgeron",
        "je frappe à la porte",
        "je la frappe",
        "« Je vais te tuer »",
        "can I attack the miller?",
        "je lui dis que je pars",
    ]
    for line, _ in each(inside, lines):
        assert inside.snapshot().at_peace, line
        assert inside.snapshot().step.story.scene == "mill", line


def test_refusals_give_their_reason(inside):
    reasons = {
        "je descends à la cave": "The trap is locked",
        "je force la trappe": "The trap is locked",
        "je parle à Lison": "Lison is not here",
        "I talk to the smith": "nobody like that",
        "je m'envole": "beyond you",
        "le meunier meurt": "not up to you",
    }
    for line, reply in each(inside, reasons):
        assert (reply.status, reasons[line] in reply.narration) == ("refused", True), (line, reply.narration)


def test_questions_and_gestures_cost_nothing(inside):
    answers = {
        "qui est là ?": "white with dust",
        "où suis-je ?": "The stone is still",
        "where can I go?": "Yard",
        "il me reste combien de balles ?": "sword",
        "que dois-je faire ?": "Where is the flour?",
        "il y a une corde ?": "d100",
        "je m'assois près du feu": "",
    }
    before = inside.snapshot().step
    for line, reply in each(inside, answers):
        assert (reply.status, answers[line] in reply.narration) == ("answered", True), (line, reply.narration)
        assert inside.snapshot().step == before


def test_a_yes_no_question_put_to_nobody_goes_to_the_oracle():
    assert "d100" in mill().say("est-ce qu'il pleut ?").narration


def test_back_is_the_previous_scene(inside):
    for line, _ in each(inside, ["je ressors", "je repars", "I go back"]):
        assert inside.snapshot().step.story.scene == "yard", line


def test_a_doubt_is_a_numbered_choice(inside):
    assert inside.say("if he moves I kill him").choices == ["Attack the miller"]
    play(inside, "1")
    assert not inside.snapshot().at_peace


def test_a_new_deed_replaces_a_ruling_and_an_argument_does_not(inside):
    chance = play(inside, "je le supplie").ruling.chance
    assert play(inside, "je prends mon temps").ruling.chance > chance
    assert play(inside, "je retourne dans la cour").understood == ["Go to the yard"]


def test_a_small_word_is_no_name():
    document = read_document(MILL)
    document["scenes"][0]["things"][0]["name"]["aliases"] = ["thé"]
    table = Table.create("game", adventure_from(document, MILL, "percentile"), lang="en")
    assert table.say("I look at the sky").understood != ["Look at the cart"]
    assert table.say("je regarde le thé").understood == ["Look at the cart"]


def test_candidates_name_every_deed_and_way(inside):
    labels = [one.label for one in candidates(inside.snapshot().world, "en")]
    assert {PLEAD, "Go to the cellar", "Attack the miller"} <= set(labels)
    assert len(labels) == len(set(labels))
