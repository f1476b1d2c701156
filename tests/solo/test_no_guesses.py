"""With no model, nothing that cannot be unseen happens on a guess, and no die overrules what is known."""

import pytest

from gm_assistant.content.adventures.loading import open_play
from gm_assistant.story.oracle_questions import asks_for_recap, is_closed
from gm_assistant.story.responses import spoilers_of
from gm_assistant.story.wishes import Wish
from gm_assistant.table import Table
from tests.solo.tales import mill, play, start
from tests.solo.test_stray_lines import read, reader_at


@pytest.fixture(autouse=True)
def no_embedder(monkeypatch):
    monkeypatch.setenv("GM_EMBEDDER", "none")


def story(*lines, lang="en", system="duel"):
    table = Table.create("game", open_play(system), lang=lang, seed=1)
    play(table, *lines)
    return table


def answer(table, question):
    """It must cost no roll and no step."""
    reply = table.say(question)
    assert (reply.status, reply.oracle, reply.answer) == ("answered", None, None), question
    return reply.narration


def test_a_rehearsal_finds_secrets_fights_and_endings_and_changes_nothing():
    table = mill()
    play(table, "go mill", "go yard", "I wait", "I wait", "I wait")
    world = table.snapshot().world
    before = world.story.model_copy(deep=True)
    assert spoilers_of(Wish(verb="look", on="cart"), world) == {"secret"}
    assert spoilers_of(Wish(verb="attack", on="girl"), world) == {"fight"}
    assert spoilers_of(Wish(verb="wait"), world) == {"ending"}
    assert spoilers_of(Wish(verb="go", on="mill"), world) == set()
    assert world.story == before


@pytest.mark.parametrize(
    ("place", "line"),
    [
        ("late-dragon square", 'Je monte sur un tonneau et je crie aux gens : "Laissez-moi une journée !"'),
        ("late-dragon square", "I climb on the dragon's back and wave at the crowd"),
        ("late-dragon inn", "I punch Gaspard's shoulder playfully"),
        ("late-dragon inn", "I shoot Gaspard a dirty look"),
        ("dead-air concourse", "I storm off"),
        ("dead-air concourse", "je fusille le sergent du regard"),
        ("early-confession bar", "je lui fais écouter une chanson"),
        ("first-blood manor", "Blanche, good night"),
        ("first-blood den", "I challenge Fauvel to a game"),
    ],
)
def test_a_line_that_only_resembles_a_deed_spoils_nothing(place, line):
    wish = read(place, line).wish
    assert wish is None or not spoilers_of(wish, reader_at(place).world)


def test_a_hidden_deed_in_doubt_is_put_back_in_the_players_own_words():
    table, line = start("dead-air", "en"), "je tape sur le tuyau"
    assert table.say(line).choices == [f"Do just that: “{line}”"]
    assert "knock" not in table.snapshot().step.story.marks
    play(table, "yes")
    assert "knock" in table.snapshot().step.story.marks


def test_a_hidden_fight_in_doubt_is_offered_as_a_fight():
    table = start("dead-air", "en")
    play(table, "go concourse")
    assert table.say("I storm off").choices == ["Start a fight: “I storm off”"]


def test_a_question_about_a_thing_does_not_find_its_secret_unasked():
    table = mill()
    assert table.say("whose is that cart?").choices == ["Look at the cart"]
    assert "rats" not in table.snapshot().step.story.marks
    play(table, "yes")
    assert "rats" in table.snapshot().step.story.marks


@pytest.mark.parametrize("question", ["Miller, do you keep bees?", "Meunier, où est ma cousine ?"])
def test_a_question_beside_the_point_is_answered_from_the_first_and_gets_no_clue(question):
    table = mill()
    play(table, "go mill")
    greeting, reply = table.say(question).narration.splitlines()
    assert (greeting, "miller" in reply) == ("“We're shut!”", True)
    assert table.say(question).status == "answered"


def test_a_plain_hello_gets_the_greeting_alone():
    table = mill()
    assert play(table, "go mill", "I greet the miller warmly").narration == "“We're shut!”"


def test_the_last_topic_is_not_the_answer_to_every_question():
    table = start("late-dragon", "en")
    play(table, "talk linotte", "talk last_night")
    for question in ("Do you have any pets?", "Où peut-on acheter des bottes ?"):
        assert table.say(question).status != "resolved"


def test_a_companion_takes_orders_and_nobody_else_does():
    table = mill()
    assert "does not take orders" in table.say("Lison, watch the road.").narration
    play(table, "talk enlist")
    for order in ("Lison, watch the road.", "I tell Lison to keep watch", "je dis à Lison de faire le guet"):
        assert table.say(order).understood == ["Give Lison an order"], order
    assert table.say("Lison, tu es brave.").understood != ["Give Lison an order"]


@pytest.mark.parametrize(
    ("closed", "questions"),
    [
        (False, ["I come round in a ditch. What is missing?", "Je me relève. Que m'ont-ils volé ?"]),
        (False, ["Do I take the stairs or the lift?", "Est-ce un homme ou une femme ?", "Il est parti où ?"]),
        (False, ["I wonder where he went?", "Elle a quel âge ?", "Et ensuite, que fait-il ?", "Où est-il ?"]),
        (True, ["Is it locked or not?", "Is there a rope or a chain?", "Does he know where she is?"]),
        (True, ["Quand j'arrive, est-il là ?", "Sait-il où elle est ?", "What a night. Is it raining?"]),
    ],
)
def test_only_what_yes_or_no_would_answer_is_a_closed_question(closed, questions):
    assert [is_closed(one) for one in questions] == [closed] * len(questions)


def test_a_question_to_somebody_or_about_them_is_not_for_the_rules():
    table = story("person: Wat, a ferryman", "person: Ysa, a thief")
    for question in ("Wat, how much does it cost?", "Où est le gué, Wat ?"):
        assert table.say(question).narration.startswith("Wat answers.")
    for question in ("Wat, can you row?", "Can I trust Ysa?", "Puis-je me fier au guide ?", "Does Ysa work?"):
        assert table.say(question).oracle, question
    assert table.say("Can I parry twice?").answer
    play(table, "Wat is dead")
    assert table.say("Wat, where is the ford?").status == "refused"


def test_the_sheet_and_the_notes_answer_before_the_oracle():
    table = story("scene: the ford", "person: Wat, a ferryman", "scene: the quay", "person: Nib, a boy")
    play(table, "note: Wat owes me three coins")
    for questions, words in (
        (("Do I have a sword?", "oracle: est-ce que j'ai encore mon épée ?"), "yes, you have the sword"),
        (("Have I got a dagger?", "Ai-je une corde sur moi ?"), "nothing of the kind"),
        (("Am I at the quay?", "Suis-je au ford ?"), "You are here: quay"),
        (("Is Wat a ferryman?", "Wat, are you a ferryman?", "Is Wat at the ford?"), "Wat (ford): a ferryman"),
        (("Is Wat here?", "Wat est-il là ?"), "Wat is not here"),
        (("Is Nib a girl?",), "a boy"),
        (("Does Wat owe me coins?",), "three coins"),
    ):
        assert all(words in answer(table, one) for one in questions), questions
    for question in ("Do I have a sister?", "Am I in danger?", "Is Wat a spy?", "Is my sword rusty?"):
        assert table.say(question).oracle, question


def test_a_free_form_sheet_and_its_tracker_answer_before_the_oracle():
    table = story("sheet Kael: HP 12, gear: rope", system="none")
    assert "gear: rope" in answer(table, "Do I have a rope?")
    assert "12/12" in answer(table, "Is Kael wounded?")


def test_no_die_speaks_of_an_adventures_people():
    table = mill()
    for question in ("Can I trust Lison?", "oracle: is Lison a thief?", "Lison est-elle riche ?"):
        assert answer(table, question).startswith("Nothing tells you")
    assert "The apprentice" in answer(table, "Is Lison the apprentice?")


def test_a_common_word_is_not_the_person_of_that_name():
    table = story("personne : Pierre", "personne : Will", "Pierre est mort", "Will est mort", lang="fr")
    for question in ("le pont est-il en pierre ?", "la pierre bouge-t-elle ?", "Will it rain?"):
        assert table.say(f"oracle : {question}").oracle, question
    assert "Pierre est mort" in answer(table, "oracle : pierre vient-il ?")


@pytest.mark.parametrize(
    ("lang", "people", "found", "unknown"),
    [
        (
            "en",
            ["Nib, a lad", "Edda, a widow", "Col, Edda's son", "Hale, a sergeant"],
            {"who was the boy?": "Nib", "who was Edda's son?": "Col", "who was the son of Edda?": "Col"},
            ["who was Edda's daughter?", "who was the old man?"],
        ),
        (
            "fr",
            ["Nib, un gamin", "Edda, une veuve", "Lia, la fille d'Edda", "Hale, un sergent"],
            {"qui était le garçon ?": "Nib", "qui était la fille d'Edda ?": "Lia"},
            ["qui était le frère d'Edda ?", "qui était le vieux ?"],
        ),
    ],
)
def test_somebody_is_recalled_by_what_they_are_or_not_at_all(lang, people, found, unknown):
    table = story(*(f"person: {one}" for one in people), lang=lang)
    assert {question: answer(table, question)[:3] for question in found} == found
    assert {answer(table, question) for question in unknown} == {table.snapshot().say("memory.nothing_on")}


def test_a_thread_is_closed_only_by_its_own_words():
    table = story("thread: find the map", "thread: find my aunt")
    assert table.say("close thread find the treasure").status == "refused"
    assert play(table, "close thread map").narration == "Thread closed: find the map"
    assert "already closed" in table.say("close thread find the map").narration


def test_a_name_in_use_is_another_person_or_a_question():
    table = story("person: the porter, tall", "person: Edda")
    assert table.say("person: the porter, bald").status == "clarify"
    assert play(table, "1").narration == "The porter 2: bald"
    table.say("person: the porter, tall and lame")
    table.say("person: the porter, stooped")
    play(table, "2")
    people = [(one.name, one.about) for one in table.scene().story.people]
    assert people == [("Porter", "stooped"), ("Edda", ""), ("Porter 2", "bald")]
    assert table.say("rename Edda to the porter").status == "refused"


def test_a_new_name_is_followed_in_every_note_and_undone_with_them():
    table = story("personne : Anne", "personne : Anne Roux, nonne", "personne : Col, fils d'Anne", lang="fr")
    play(table, "note : Anne doit un sou à Anne Roux", "fil : venger Anne", "Anne ment-elle ?")
    before = answer(table, "mémoire")
    play(table, "renomme 1 : Berthe")
    after = answer(table, "mémoire")
    assert all(
        words in after for words in ("fils de Berthe", "Berthe doit un sou à Anne Roux", "Venger Berthe")
    )
    assert answer(table, "Berthe ment-elle ?").startswith("Déjà tranché")
    play(table, "annule")
    assert answer(table, "mémoire") == before


def test_somebody_who_has_moved_stays_where_they_were_last():
    table = story("scene: the ford", "person: Wat", "scene: the quay", "Wat arrives", "scene: the ford")
    assert table.scene().story.people == []
    play(table, "scene: the quay")
    assert [one.name for one in table.scene().story.people] == ["Wat"]


def test_the_recap_is_asked_for_in_plain_words_and_tells_of_a_fight():
    asking = (
        "can you sum up the story so far?",
        "where were we",
        "on en est où ?",
        "fais-moi un petit résumé",
    )
    assert all(map(asks_for_recap, asking))
    assert not any(map(asks_for_recap, ("I sum up the accounts", "où est la clé ?", "Odo résume sa vie")))
    table = story("scene: the ford")
    assert answer(table, "a quick recap please") == "Where: ford"
    play(table, "fight: 1 guard")
    assert "A fight is on" in answer(table, "a quick recap please")
