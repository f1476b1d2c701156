"""Answers from a book with no model: the right unit, a conversation, and citations that last."""

import pytest

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.answers import MOST_CHARACTERS, MOST_QUOTED, Asker
from gm_assistant.rulebooks.library import question_lang
from tests.rulebooks.samples import SALTMARCH

DAZED = ["attacks at -4", "cannot run", "drops whatever it holds", "a minute of quiet"]


@pytest.fixture
def ask(library):
    library.learn([SALTMARCH], "saltmarch")

    def ask(*questions, **options):
        after = ""
        for question in questions:
            lang = question_lang(question, "en")
            answer = library.ask(question, books=["saltmarch"], lang=lang, after=after, **options)
            after = answer.thread
        return answer

    return ask


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("cutlass damage?", "Cutlass — Damage: 1d8"),
        ("Combien coûte un harpon ?", "Harpoon — Cost: 9 gp"),
        (
            "I rolled 45 on the weather table",
            "Weather, d100 41-50 — Weather: Fog hides the coast until noon.",
        ),
        ("J'ai fait 100 sur la table de météo", "Weather, d100 91-00 — Weather: A gale tears a sail away."),
        ("What is the reef hag's armor class?", "Armor Class 16"),
    ],
)
def test_a_figure_is_answered_by_its_cell_or_line(ask, question, answer):
    assert ask(question).answer == answer


def test_a_row_is_quoted_under_its_column_names_and_before_a_monster_that_carries_the_thing(ask):
    assert ask("What damage does a cutlass do?").quoted.split("\n\n")[0].splitlines() == [
        "Weapons",
        "| Weapon | Cost | Damage | Weight | Properties |",
        "| --- | --- | --- | --- | --- |",
        "| Cutlass | 14 gp | 1d8 | 3 lb. | Versatile (1d10) |",
    ]


def test_a_table_asked_for_by_name_is_quoted_whole(ask):
    assert all(
        span in ask("show me the weather table").quoted for span in ("01-40", "41-50", "51-90", "91-00")
    )


def test_a_short_rule_is_given_whole(ask):
    answer = ask("What does dazed do?")
    assert all(line in answer.answer and line in answer.quoted for line in DAZED)


def test_a_case_finds_the_rule_that_it_does_not_name(ask):
    assert "1d6 damage for every 10 feet" in ask("he got shoved off the roof, 30 feet down, how bad").quoted


def test_two_rules_that_meet_are_both_quoted_and_cited(ask):
    answer = ask("I'm dazed and he is behind cover, what applies to my shot?")
    assert "attacks at -4" in answer.quoted
    assert "2 more Guard" in answer.quoted
    assert {"Dazed", "Cover"} <= {
        source.section.split(" › ")[-1] for source in answer.sources if source.cited
    }


def test_the_rule_that_another_points_to_is_quoted(ask):
    assert "moves at half speed" in ask("A jellyfish stung me and I failed, what happens now?").quoted


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("What is the range of fireball?", 'This book has no entry for "fireball".'),
        ("How many hit points does a beholder have?", 'This book has no entry for "beholder".'),
        ("What does Hunter's Mark do?", 'This book has no entry for "hunter\'s mark".'),
        ("Quelle est la CA d'un basilic ?", "Ce livre ne décrit pas « basilic »."),
    ],
)
def test_a_name_that_the_book_lacks_or_only_mentions_is_declined_by_name(ask, question, said):
    answer = ask(question)
    assert (answer.answered, answer.quoted) == (False, "")
    assert answer.answer.endswith(said)


@pytest.mark.parametrize(
    ("questions", "wanted"),
    [
        (["What damage does a cutlass do?", "and two-handed?"], "1d10"),
        (["Quels dégâts fait un sabre d'abordage, un cutlass ?", "et à deux mains ?"], "1d10"),
        (["What does a cutlass cost?", "and a harpoon?"], "Harpoon — Cost: 9 gp"),
        (
            ["What does a cutlass cost?", "and a harpoon?", "how much does it weigh?"],
            "Harpoon — Weight: 5 lb.",
        ),
        (["I rolled 45 on the weather table", "and a 12?"], "A fair wind"),
        (["What is the wrecker's armor class?", "what about the reef hag?"], "Armor Class 16"),
    ],
)
def test_an_elliptical_question_leans_on_those_before(ask, questions, wanted):
    assert wanted in ask(*questions).answer


@pytest.mark.parametrize(
    "question", ["How does drowning work?", "Combien coûte un harpon ?", "reef hag speed"]
)
def test_any_other_question_stands_alone(ask, question):
    assert ask("What damage does a cutlass do?", question) == ask(question)


def test_a_follow_up_on_what_the_book_lacks_is_declined_too(ask):
    assert ask("What is the range of fireball?", "and the damage?").answer.endswith('entry for "fireball".')


def test_the_question_before_serves_as_well_as_its_thread(ask, library):
    answer = library.ask("and a harpoon?", books=["saltmarch"], lang="en", after="What does a cutlass cost?")
    assert answer.answer == "Harpoon — Cost: 9 gp"


def test_a_follow_up_keeps_the_weapon_of_the_asker(ask):
    asker = Asker(name="Bosun", holds=("harpoon",))
    assert "5 lb." in ask("What damage does my weapon do?", "and its weight?", asker=asker).answer


def test_long_rules_stay_within_the_limits(library, write):
    rules = "\n\n".join(
        f"Clause {number} of mutiny: the crew {'grumbles, ' * 60}and votes." for number in range(9)
    )
    library.learn([write("long.md", f"# Mutiny\n{rules}")], "long")
    answer = library.ask("How does mutiny work?", books=["long"], lang="en")
    assert len(answer.answer) <= MOST_CHARACTERS < len(answer.quoted) <= MOST_QUOTED


def test_a_citation_opens_the_same_section_of_a_new_edition_or_says_that_it_is_gone(ask, library, write):
    falling, drowning = (ask(f"How does {rule} work?").sources[0].ref for rule in ("falling", "drowning"))
    text = SALTMARCH.read_text("utf-8").replace("### Attacks", "### Aims\nPick a foe.\n\n### Attacks")
    edition = write(
        "saltmarch.md", text.replace("up to 8d6", "up to 9d6").replace("### Drowning", "### Diving")
    )
    for files in ([edition], [edition, write("errata.md", "# Errata\nNone so far.")]):
        library.learn(files, "saltmarch")
        assert "up to 9d6" in library.open(falling, "en").text
        with pytest.raises(GmError, match="no longer in saltmarch"):
            library.open(drowning, "en")


def test_a_citation_by_number_alone_still_opens(ask, library):
    assert library.open("saltmarch#1", "en").section == "Saltmarch › Fighting › Attacks"


ARMURES = """# Armures
| Armure | Prix | Classe d'armure (CA) |
|---|---|---|
| Gambison | 8 écus | 11 |
| Haubert | 90 écus | 15 |

## Haubert
Un haubert est une longue chemise d'anneaux rivetés.
"""


@pytest.mark.parametrize(
    "question", ["CA d'un haubert ?", "c'est quoi la ca du haubert", "Un haubert, ça donne quelle CA ?"]
)
def test_ca_is_an_armour_class_where_it_cannot_be_a_pronoun(library, write, question):
    library.learn([write("armures.md", ARMURES)], "armures")
    assert library.ask(question, books=["armures"], lang="fr").answer.startswith(
        "Haubert — Classe d'armure (CA): 15"
    )
    assert "CA" not in library.ask("un haubert ca coute combien", books=["armures"], lang="fr").answer


def test_two_conditions_that_pull_both_ways_bring_the_rule_on_how_they_cancel(library, write):
    rules = """
## Footing
### Seasick
A seasick creature has disadvantage on its blows.

### Netted
A netted creature cannot move. Blows against it have advantage.

### Advantage and disadvantage
Roll twice, and keep the better or the worse. If you have both, they cancel and you roll once.
"""
    library.learn([write("sea.md", SALTMARCH.read_text("utf-8") + rules)], "sea")
    quoted = library.ask("I'm seasick and I swing at a netted foe", books=["sea"], lang="en").quoted
    assert all(words in quoted for words in ("disadvantage on its blows", "against it have", "they cancel"))
