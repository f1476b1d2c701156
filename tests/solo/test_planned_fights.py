"""A fight set up from a plan, or from a line of open play."""

import pytest

from gm_assistant.content.adventures.loading import open_play
from gm_assistant.engine.beats import fight_out
from gm_assistant.engine.dice import DiceStream
from gm_assistant.errors import GmError
from gm_assistant.saves.plans import PlannedFight
from gm_assistant.story.encounters import begin_fight
from gm_assistant.story.fights import open_fight
from gm_assistant.story.oracle import Draws
from gm_assistant.table import Table
from gm_assistant.text.grammar import Spoken
from tests.solo.tales import mill, play

SYSTEMS = ("percentile", "action-points", "dice-pool", "duel")


@pytest.fixture(autouse=True)
def few_simulations(monkeypatch):
    monkeypatch.setattr("gm_assistant.story.encounters.MEASURED", 1)


def game(*lines, system="duel", lang="en"):
    table = Table.create("g", open_play(system), lang=lang, seed=4)
    play(table, *lines)
    return table


def planned(table, *foes, **more):
    edit = table.snapshot().edit()
    plan = PlannedFight.model_validate({"foes": foes, **more})
    begin_fight(edit, Draws(edit.ruleset, DiceStream(1)), plan, measured=False)
    return edit, open_fight(edit)


def foes_of(fight):
    return [one for one in fight.fighters if one.side == "foes"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_foes_keep_their_names_number_and_weapons(system):
    table = game("person: Captain Hale", system=system)
    knife = "knife" if "knife" in table.snapshot().ruleset.gear else "dagger"
    edit, fight = planned(
        table,
        {"name": "Hale", "gender": "f", "weapon": knife, "weapon_name": "boat hook"},
        {"name": "dock hand", "count": 2, "weak": True},
        {"name": "mastiff"},
        props=[{"name": "a tar pot", "trait": "burning"}, {"name": "fish scales", "trait": "loose"}],
    )
    hale, hand, _, dog = foes = foes_of(fight)
    assert [one.name.en for one in foes] == [
        "Captain Hale",
        "the dock hand",
        "the dock hand 2",
        "the mastiff",
    ]
    assert [one.id for one in edit.story.cast] == [hale.id] and hale.name.gender == "f"
    assert [(one.kind, one.name.en) for one in hale.held()] == [(knife, "the boat hook")]
    assert [one.name.en for one in dog.gear] == ["the fangs"]
    assert hand.max_health < hale.max_health or hand.role == "extra"
    assert [one.name.en for one in fight.grid.things] == ["the tar pot", "the fish scales"]
    assert [line.text for one in edit.passages for line in one.lines] == [
        "Against you: Captain Hale, dock hand ×2 and mastiff."
    ]
    blows = []
    fight.fighters = [fight.fighters[0], dog]
    fight.fighters[0].health = fight.fighters[0].max_health = 500
    fight.first = dog.id
    fight.fighters[0].gear, fight.fighters[0].holding = [], []
    fight_out(edit.system, fight, DiceStream(2), blows.append)
    assert any(one.actor == dog.id and one.item and one.item.name.en == "the fangs" for one in blows)


@pytest.mark.parametrize(
    ("foe", "said"),
    [
        ({"name": "troll", "profile": "troll"}, "Profiles: ordinary, brigand"),
        ({"name": "troll", "weapon": "helmet"}, "Weapons: dagger, sword"),
        ({"name": "Odo"}, "Odo is dead"),
        ({"name": "rat", "count": 9}, "from 1 to 8"),
        ({"name": " "}, "name"),
    ],
)
def test_a_wrong_plan_names_its_fault(foe, said):
    with pytest.raises(GmError, match=said):
        planned(game("person: Odo", "Odo is dead"), foe)


def test_a_written_person_fights_as_themselves_and_a_companion_is_no_foe():
    table = mill(lang="en")
    edit, fight = planned(table, {"name": "Lison"}, {"name": "miller", "count": 2})
    assert [one.id for one in foes_of(fight)] == ["girl", "miller_2", "miller_3"] and not edit.story.cast
    play(table, "Take Lison along")
    with pytest.raises(GmError, match="Lison is on your side"):
        planned(table, {"name": "Lison"})


@pytest.mark.parametrize(
    ("line", "lang", "names"),
    [
        ("fight: 2 wolves", "en", ["the wolf", "the wolf 2"]),
        ("fight: 2 old men", "en", ["the old man", "the old man 2"]),
        ("I attack the bandits", "en", ["the bandit", "the bandit 2"]),
        ("fight: the princess", "en", ["the princess"]),
        ("fight: Silas", "en", ["Silas"]),
        ("combat : deux hommes de main", "fr", ["l'homme de main", "l'homme de main 2"]),
        ("combat : des chacals, une ourse", "fr", ["le chacal", "le chacal 2", "l'ourse"]),
        ("j'attaque les loups", "fr", ["le loup", "le loup 2"]),
    ],
)
def test_a_line_gives_the_right_number_and_name(line, lang, names):
    assert [one.name[lang] for one in foes_of(game(line, lang=lang).snapshot().fight)] == names


def test_a_person_of_no_stated_gender_is_no_thing():
    (hale,) = foes_of(game("person: Captain Hale", "fight: Hale").snapshot().fight)
    assert f"{Spoken(hale.name, 'en'):his}" == "their"
