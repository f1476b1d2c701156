"""Lines that stray from the suggestions of the shipped adventures, with no embedder."""

from functools import cache

import pytest

from evals.story_lines import world_at
from gm_assistant.content.adventures.loading import adventure_from
from gm_assistant.content.documents import read_document
from gm_assistant.story.responses import Responder
from gm_assistant.story.wishes import Wish, greeted
from gm_assistant.table import Table
from gm_assistant.understand.story.clauses import clauses_of
from gm_assistant.understand.story.lines import is_question
from gm_assistant.understand.story.reader import StoryReader
from tests.solo.tales import MILL, mill, play, start


@pytest.fixture(autouse=True)
def no_embedder(monkeypatch):
    monkeypatch.setenv("GM_EMBEDDER", "none")


@cache
def reader_at(place):
    world = world_at(place, words=True)
    world.story.marks += [greeted(one.id) for one in world.people()]
    return StoryReader(world)


def read(place, line):
    return reader_at(place).first(clauses_of(line, aloud=is_question(line)))[0]


@pytest.mark.parametrize(
    ("place", "line", "command"),
    [
        ("first-blood inn", "je quitte l'auberge", "go square"),
        ("first-blood inn", "je prends congé", "go square"),
        ("first-blood inn", "je me rends", "idle"),
        ("dead-air meters", "I ask to see his notebook", "look notebook"),
        ("dead-air meters", "I put my ear to the pipe", "look pipe"),
        ("dead-air meters", "Tell me, or else!", "intimidate pic ?"),
        ("late-dragon lair", "I pull the curtain aside", "look velvet"),
        ("dead-air concourse", "I go see the doctor", "go ilvane"),
        ("early-confession interview", "je lui dis qu'Inès est vivante", "talk she_lives"),
        ("early-confession interview", "parlez-moi de cette femme", "talk the_victim"),
        ("early-confession interview", "I'm going to the squad room", "go squad"),
        ("first-blood inn", "did you do it?", "talk ask_guilt"),
        ("late-dragon square", "I tie my laces and head for the inn", "go inn"),
        ("late-dragon square", "je parle au crieur", "look crier"),
        ("late-dragon square", "I ask the crowd what happened", "look crowd"),
        ("late-dragon square", "She is distracted, so I kill her", "attack linotte ?"),
    ],
)
def test_what_is_meant(place, line, command):
    assert read(place, line).wishes[0].command == command


@pytest.mark.parametrize(
    ("place", "line", "command"),
    [
        ("early-confession squad", "commandant, qu'est-ce que vous faites là ?", "talk ask_leaks"),
        ("early-confession squad", "je file au hangar 17", "persuade sound_out"),
        ("early-confession squad", "je demande des renforts", "talk tip_off"),
        ("early-confession squad", "je demande à Vasseur s'il connaît Inès", "talk tip_off"),
        ("dead-air meters", "who else knows about this?", "intimidate pic ?"),
        ("late-dragon inn moult", "when did you last see the dragon?", "talk confront_gaspard"),
        ("late-dragon inn", "j'accuse Doucet", "talk doucet"),
        ("early-confession interview", "je réponds au téléphone", "talk she_lives"),
        ("early-confession interview", "je garde pour moi qu'Inès est vivante", "talk she_lives"),
        ("early-confession squad", "I make a phone call", "talk tip_off"),
        ("early-confession squad", "je mens à Vasseur sur l'appel", "talk tip_off"),
        ("first-blood square", "I'll go to the field later", "go field"),
        ("late-dragon vault", "I tap the chest gently", "attack smash_chest"),
        ("late-dragon square", "je prends la théière", "use taste"),
        ("late-dragon square", "take all", "go ford"),
        ("late-dragon square", "I tell Linotte I'll get her out", "go court"),
        ("late-dragon court", "c'est moi qui l'ai tué", "attack hermance"),
        ("late-dragon square", "I have killed bigger than her", "attack linotte ?"),
        ("late-dragon square", "je tue le crieur", "force crier"),
    ],
)
def test_a_stray_word_does_not_act(place, line, command):
    wish = read(place, line).wish
    assert wish is None or wish.command != command


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_hidden_deed_that_a_line_only_resembles_is_asked_about_and_can_be_taken_up(lang):
    table = start("early-confession", lang)
    play(table, "talk yvon")
    assert (
        table.say("I phone Inès").status == "clarify" and "she_lives" not in table.snapshot().step.story.marks
    )
    play(table, "yes")
    assert "she_lives" in table.snapshot().step.story.marks


def test_what_is_said_to_the_program_is_answered_by_it_and_plays_nothing():
    table = start("late-dragon", "en")
    before, pitch = table.snapshot().step, table.snapshot().setup.character.pitch.en
    for lines, answer in (
        (("who am I?", "qui suis-je ?", "examine me"), pitch),
        (("save", "sauvegarder"), "already saved"),
        (("repeat", "répète"), "bunting"),
        (("I don't understand", "je comprends rien"), "Say what you do"),
        (("what next?", "et ensuite ?"), "What happened to Fulgence?"),
    ):
        assert all(answer in table.say(line).narration for line in lines), lines
    assert table.snapshot().step == before


def test_a_first_word_to_somebody_is_not_skipped_for_the_deed_after_it():
    reply = start("late-dragon", "en").say("I greet Linotte and then I go to the inn")
    assert reply.understood == ["Talk to Linotte", "Go into the inn"]


def test_a_question_that_a_topic_answers_offers_it():
    reading = read("first-blood inn", "comment votre épée est arrivée là ?")
    assert not reading.sure and "ask_guilt" in [one.deed for one in reading.wishes]
    assert read("first-blood inn", "vous aimez le football ?").wish.command == "talk roque ?"


@pytest.mark.parametrize("line", ["je vais au lavoir", "je vais chez Blanche", "take the tunnel"])
def test_an_unknown_place_is_said_to_be_so(line):
    reading = read("first-blood inn", line)
    assert (reading.sure, reading.question, reading.wishes[0].on) == (False, "which_way", "square")


def test_a_known_scene_on_the_way_takes_one_line():
    document = read_document(MILL)
    document["scenes"][0]["exits"].append({"to": "lane"})
    lane = {"id": "lane", "name": {"fr": "le chemin", "en": "the lane"}, "exits": [{"to": "yard"}]}
    document["scenes"].append(lane | {"text": {"fr": "Des ornières.", "en": "Ruts."}})
    table = Table.create("game", adventure_from(document, MILL, "percentile"), lang="en")
    told = play(table, "go lane", "I go to the mill").narration
    assert "pass through the yard" in told and "stone is still" in told and "muddy" not in told
    assert table.snapshot().step.story.previous == "yard"


def test_a_doubled_stake_is_stated_once():
    assert play(mill(), "I climb the cart", "2").ruling.on_failure == "you get badly hurt"


def test_another_way_in_is_not_left_to_the_oracle():
    told = mill().say("is there another way in?").narration
    assert "Mill" in told and "d100" not in told


@pytest.mark.parametrize("line", ["salut meunier, quoi de neuf ?", "Miller, what's new?"])
def test_a_question_put_to_somebody_by_name_is_talk(line):
    assert "We're shut" in play(mill(), "go mill", line).narration


def test_somebody_who_was_only_searched_is_not_listening():
    table = mill()
    play(table, "go mill", "I search the miller", "yes")
    assert table.snapshot().step.story.focus == "miller"
    assert "d100" in table.say("il pleut dehors ?").narration


def test_an_ordinary_test_shows_no_figure_for_its_difficulty():
    told = play(mill(), "I climb the cart").narration
    assert "an ordinary task" in told and "+0" not in told


def test_a_number_after_the_end_says_that_it_is_over():
    table = mill()
    play(table, "give_up")
    assert "adventure is over" in table.say("1").narration


@pytest.mark.parametrize("line", ["je gifle Roque", "I slap Roque"])
def test_a_slap_starts_no_fight_unasked(line):
    reading = read("first-blood inn", line)
    assert (reading.sure, reading.wishes[0].command) == (False, "attack roque")


def test_a_deed_is_found_by_its_sample_lines_where_its_label_would_not_do():
    def deed_read(says):
        document = read_document(MILL)
        dance = {"id": "rite", "label": "Perform the rite", "says": says, "success": "It rains."}
        document["scenes"][0].setdefault("deeds", []).append(dance)
        table = Table.create(f"game{len(says)}", adventure_from(document, MILL, "percentile"), lang="en")
        wish = (
            StoryReader(table.snapshot().world).first(clauses_of("I hop round the puddle on one leg"))[0].wish
        )
        return wish and wish.deed

    samples = ["I hop around the puddle", "I dance on one leg", "I circle the puddle, hopping"]
    assert (deed_read([]), deed_read(samples)) == (None, "rite")


@pytest.mark.parametrize(
    "line", ["qu'est-ce que Pic m'a dit ?", "qu'a dit Pic déjà ?", "what did Pic say again?"]
)
def test_what_somebody_said_is_told_again_anywhere_and_nothing_more(line):
    table = start("dead-air", "en")
    greeting = " ".join(play(table, "talk pic").narration.split())
    before = play(table, "go concourse") and table.snapshot().step
    reply = table.say(line)
    assert (reply.status, table.snapshot().step) == ("answered", before)
    assert len(reply.narration) > 50 and all(row in greeting for row in reply.narration.splitlines())


@pytest.mark.parametrize("line", ["qu'est-ce que je sais pour l'instant ?", "what have I learnt so far?"])
def test_asking_what_one_knows_lists_the_notes(line):
    table = mill()
    assert table.say(line).narration == table.say("memory").narration


def test_there_is_no_test_to_sneak_past_what_has_gone():
    table = start("dead-air", "en")
    world = world_at("dead-air ducts past_sweep", words=True)
    edit = table.snapshot().edit()
    edit.story = world.story
    assert "Nothing is watching" in Responder(edit, "").to(Wish(verb="sneak")).text


@pytest.mark.parametrize(
    ("place", "line", "deed"),
    [
        ("early-confession squad", "I tell Vasseur that Inès is dead", "tip_off"),
        ("early-confession squad", "je dis à Vasseur qu'Inès m'a appelée", "tip_off"),
        ("late-dragon court contract loophole", "c'est moi qui l'ai tué", "confess"),
    ],
)
def test_what_gives_a_secret_away_or_ends_the_story_is_confirmed(place, line, deed):
    reading = read(place, line)
    assert (reading.sure, reading.wishes[0].deed) == (False, deed)


def test_waiting_for_the_right_moment_is_part_of_the_deed():
    reading = read("late-dragon inn", "j'attends qu'il ait le dos tourné et je me glisse par la trappe")
    assert reading.wishes[0].deed == "try_cellar"


@pytest.mark.parametrize(
    "line", ["qu'est-ce que je risque si je vais au moulin ?", "what happens if I go to the mill?"]
)
def test_asking_what_a_deed_would_bring_does_not_do_it(line):
    table = mill()
    assert (table.say(line).choices, len(table.history())) == (["Go to the mill"], 1)


@pytest.mark.parametrize("line", ["Is Milo here?", "Sorne ment-elle ?"])
def test_the_oracle_is_not_asked_about_an_adventures_people(line):
    assert start("dead-air", "en").say(line).narration.startswith("Nothing tells you")


def test_a_bare_no_offers_to_undo_what_was_just_played():
    table = mill()
    play(table, "go mill")
    assert table.say("no").choices == ["Undo “Go to the mill”"]
    assert (table.say("yes").status, table.snapshot().step.story.scene) == ("resolved", "yard")


def test_a_hurt_companion_drinks_the_potion_that_they_are_given():
    table = mill("action-points")
    play(table, "I take Lison along", "gm: set Lison to 1 HP", "gm: give Ada a potion")
    potions = len(table.snapshot().fight.fighters[0].gear)
    play(table, "I give Lison my potion")
    hero, companion = table.snapshot().fight.fighters
    assert (companion.health > 1, len(hero.gear)) == (True, potions - 1)


@pytest.mark.parametrize(
    "line",
    [
        'Je monte sur les tréteaux et je harangue la foule : "Donnez-moi jusqu\'à demain !"',
        "I climb onto the stage and address the crowd",
        "je m'approche du dragon",
    ],
)
def test_going_near_a_thing_does_not_find_the_secret_in_it(line):
    table = start("late-dragon", "en")
    assert "Climb into the jaws" not in table.say(line).choices
    assert "moult" not in table.snapshot().step.story.marks


def test_a_hidden_deed_is_played_when_its_own_words_are_used():
    assert read("late-dragon square", "je rampe dans la gueule du dragon").wish.deed == "into_jaws"


def mill_with(topic):
    document = read_document(MILL)
    document["people"][0]["topics"] = [topic]
    table = Table.create("game", adventure_from(document, MILL, "percentile"), lang="en")
    play(table, "go mill", "talk miller")
    return table


ACCUSATION = {"id": "accuse", "label": "Accuse the miller", "on": "key", "success": {"fight": "brawl"}}


@pytest.mark.parametrize(
    "line",
    [
        "I lie to the miller: I claim to be an inspector and demand his keys",
        "je fais croire au meunier que je suis de la police",
    ],
)
def test_a_lie_is_a_bluff_and_no_accusation(line):
    table = mill_with(ACCUSATION)
    assert table.say(line).ruling.what == "Bluff → Miller"


def test_a_deed_that_starts_a_fight_takes_its_own_verb():
    table = mill_with(ACCUSATION | {"words": ["grain"]})
    table.say("I ask the miller about the grain")
    assert table.scene().at_peace
    table.say("I accuse the miller of hiding the grain")
    assert not table.scene().at_peace


def test_a_deed_that_is_a_refusal_is_done_by_refusing():
    table = mill_with({"id": "balk", "label": "Refuse to pay", "success": "He shrugs."})
    assert table.say("I won't pay him").understood == ["Refuse to pay"]


@pytest.mark.parametrize(
    "line",
    [
        "Gaspard, fais diversion ! Pendant ce temps je crochète le pilori.",
        "Gaspard, distract them! Meanwhile I pick the lock of the pillory.",
    ],
)
def test_an_order_to_an_ally_is_said_to_them_and_the_deed_follows(line):
    table = start("late-dragon", "en")
    play(table, "go inn", "talk gaspard", "talk gossip", "talk recruit", "go square")
    reply = table.say(line)
    assert reply.understood == ["Give Gaspard an order", "Open the pillory"]
    assert reply.narration.startswith("Gaspard takes the order")
