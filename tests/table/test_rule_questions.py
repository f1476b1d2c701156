"""Rule questions in play: follow-ups, the asker's scene, and a book that is gone."""

import pytest

from gm_assistant import settings
from gm_assistant.content.scenarios import load_scenario
from gm_assistant.game.commands import AskRules, Configure, Seat
from gm_assistant.rulebooks.library import Library
from gm_assistant.table import Table
from gm_assistant.table.starts import games_using, setting_named
from gm_assistant.understand.rule_questions import asks_the_rules
from tests.director.mock_plans import begun
from tests.mock_model import says, serving
from tests.rulebooks.samples import HARBOUR
from tests.solo.tales import mill
from tests.table.seating import drill

RULE = "What is the rule for a parry?"
CANNON = "How much damage does a cannon deal?"


def open_game(system="duel", name="game", **more):
    return Table.create(name, setting_named("open", system), lang="en", seed=1, **more)


GAMES = {
    "fight": lambda: drill(system="action-points", lang="en"),
    "adventure": mill,
    "open": open_game,
    "no engine": lambda: open_game("none", books=[harbour()]),
}
FOLLOW_UPS = [
    *("et à deux mains ?", "and two-handed?", "what about an ogre?", "et si je rate ?", "and if I miss"),
    *(
        "et avec un bouclier",
        "two-handed?",
        "même à terre ?",
        "et contre plusieurs ennemis ?",
        "quid des sorts",
    ),
    *("and how long does it last?", "ça dure combien de temps ?", "does it stack?", "and if I rolled 45?"),
    *(
        "ok but what if he has a shield?",
        "Et s'il est à terre ?",
        "and on a critical hit?",
        "et l'esquive ?",
        "ou avec une lance ?",
        "what happens on a miss?",
    ),
    *("and is there a limit?", "et on peut le refaire ?", "il y a une limite ?", "can I do it again?"),
    *("et combien de fois par jour ?", "are there any exceptions?", "puis-je recommencer ?"),
]
OTHER_LINES = [
    *("and is there a guard?", "et on peut entrer ?", "is it raining again?", "et je vais le refaire"),
    *(
        "et je frappe le gobelin",
        "and attack the ogre",
        "et avec mon épée je frappe",
        "and if he moves I shoot",
    ),
    *(
        "and where is the shaman?",
        "et l'ogre, il est où ?",
        "et il me reste combien de PV ?",
        "odds?",
        "why?",
    ),
    *(
        "et maintenant ?",
        "and then?",
        "et vous ?",
        "is it raining?",
        "et la porte est fermée ?",
        "une corde ?",
    ),
    *(
        "« Et avec ça ? »",
        "oracle: and with rain?",
        "Et à deux mains ? Bon, je frappe.",
        "alors à l'attaque !",
    ),
    *(
        "ok, on attaque",
        "Et une ombre passe.",
        "and a goblin comes in",
        "and what's in the barrel?",
        "> and with a bow?",
        "",
        "?",
    ),
]


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    """What the library is given with each question."""
    monkeypatch.setenv("GM_EMBEDDER", "none")
    calls, ask = [], Library.ask

    def spy(library, question, **options):
        calls.append(options)
        return ask(library, question, **options)

    monkeypatch.setattr(Library, "ask", spy)
    return calls


def harbour(name="Harbour"):
    path = settings.home().parent / "harbour.md"
    path.write_text(HARBOUR, encoding="utf-8")
    return Library(settings.home()).learn([path], name).book.name


def leans(table, words):
    return asks_the_rules(table._line(words, table.snapshot()))


@pytest.mark.parametrize("mode", GAMES)
def test_only_an_elliptical_line_follows_up_and_the_thread_is_saved(mode, asked):
    table = GAMES[mode]()
    first, version = table.say(RULE).answer, table.version()
    assert [line for line in FOLLOW_UPS if not leans(table, line)] == []
    assert [line for line in OTHER_LINES if leans(table, line)] == []
    reply = Table("game").say("et à deux mains ?")
    assert (reply.status, reply.answer.question, table.version()) == (
        "answered",
        "et à deux mains ?",
        version,
    )
    assert [call["after"] for call in asked] == ["", first.thread]
    assert first.thread


@pytest.mark.parametrize("mode", GAMES)
def test_how_ones_weapon_or_condition_works_is_for_the_rules(mode):
    table = GAMES[mode]()
    rules = (
        "mon état me gêne pour tirer ?",
        "can I reload this?",
        "what does my condition do?",
        "quelle est la portée de mon arme ?",
    )
    others = (
        "quel est mon état ?",
        "où est mon arme ?",
        "does the guard notice my weapon?",
        "je peux vendre mon arme ?",
    )
    assert [line for line in (*rules, *others, "and two-handed?") if leans(table, line)] == [*rules]


def test_a_line_on_somebody_here_stays_what_it_is():
    fight, story = GAMES["fight"](), mill(name="mill")
    assert fight.say(RULE).answer and story.say(RULE).answer
    assert leans(fight, "what about the ogre?")
    assert not leans(fight, "what if I charge the ogre?")
    assert not leans(story, "what about the cart?")


@pytest.mark.parametrize("between", ["is the goblin hurt?", "end_turn", "gibberish xyzzy"])
def test_any_other_line_ends_the_thread(between, asked):
    table = GAMES["fight"]()
    table.say(RULE)
    table.say(between)
    table.say("What does a shield do?")
    assert asked[-1]["after"] == ""


def test_an_argument_over_a_ruling_is_no_follow_up():
    table = drill(lang="en")
    assert table.say("I throw sand in the cultist's eyes").ruling
    assert table.say(RULE).answer
    assert table.say("what if I take my time?").status == "proposed"


def test_a_question_from_outside_play_has_its_own_thread(asked):
    table = GAMES["fight"]()
    thread = table.say(RULE).answer.thread
    table.ask(AskRules(question="and prone?", after="How do I dodge?"))
    table.say("and two-handed?")
    assert [call["after"] for call in asked] == ["", "How do I dodge?", thread]


def test_a_game_masters_model_is_not_asked_to_plan_a_follow_up(monkeypatch, asked):
    with serving(monkeypatch) as mock:
        table = begun()
        mock.will(says({"route": "rules"}), *[says("{}")] * 12)
        first = table.say("remind me how parrying goes").answer
        assert table.say("and if I miss?").answer
    assert asked[-1]["after"] == first.thread != ""
    assert sum("just_roll" in prompt for prompt in mock.prompts) == 1


def test_the_asker_has_weapons_in_hand_first_and_conditions_in_the_games_language(asked):
    table = drill(system="action-points")
    table.say("MJ : Ysolde est à terre")
    table.ask(AskRules(question="Mon état me gêne ?"))
    Table("game", seat=Seat("player", "bran")).ask(AskRules(question="Mon état me gêne ?"))
    own, seated = (call["asker"] for call in asked)
    assert (own.name, own.holds[0], own.conditions) == ("Ysolde", "épée", ("à terre",))
    assert (seated.name, seated.conditions) == ("Bran", ())


def test_between_fights_the_asker_is_the_hero(asked):
    mill().say(RULE)
    assert asked[0]["asker"].name == "Ada"
    assert asked[0]["asker"].holds


def test_with_no_engine_my_weapon_is_the_one_on_my_sheet(asked):
    table = GAMES["no engine"]()
    table.say("sheet Kael: HP 12, weapon: cannon")
    table.say("Kael is stunned")
    answer = table.say("how much damage does my weapon do?").answer
    assert (answer.question, asked[0]["asker"].conditions) == (
        "how much damage does my weapon do?",
        ("stunned",),
    )
    assert "4d6" in answer.answer


def test_a_fight_goes_on_without_a_forgotten_book_and_detaches_it():
    books = [harbour(), harbour("Wharf")]
    table = Table.create("game", load_scenario("drill", "percentile"), lang="en", seed=3, books=books)
    library = Library(settings.home())
    assert (games_using("harbour", settings.home()), games_using("Other", settings.home())) == (["game"], [])
    library.forget("Harbour")
    reply = table.say("What bonus does a charge give?")
    assert reply.answer.answered and "“remove book Harbour”" in reply.notice
    table.require(Configure(books=books))
    assert "no longer attached" in table.say("remove book Harbour").narration
    assert table.info().books == ["Wharf"]
    assert table.say("What bonus does a charge give?").notice is None


def test_a_story_whose_only_book_is_forgotten_says_so_and_goes_on():
    table = open_game("none")
    table.say(f"book: {harbour()}")
    assert games_using("Harbour", settings.home()) == ["game"]
    Library(settings.home()).forget("Harbour")
    assert "no longer in the library" in table.say(CANNON).narration
    by_oracle = table.say("Is the ship still afloat?")
    assert by_oracle.oracle and "no longer in the library" in by_oracle.notice
    assert table.say("retire le livre harbour").status == "resolved"
    assert table.snapshot().books == []
