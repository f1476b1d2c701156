"""A fight set up from a plan, or from a line of open play."""

import pytest

from gm_assistant.content.adventures.loading import open_play
from gm_assistant.engine.beats import fight_out, play_out
from gm_assistant.engine.dice import DiceStream
from gm_assistant.engine.morale import at_hard_moments
from gm_assistant.errors import GmError
from gm_assistant.game.commands import FoeGroup, StartFight
from gm_assistant.saves.plans import PlannedFight
from gm_assistant.saves.plot import Plot
from gm_assistant.story.encounters import begin_fight
from gm_assistant.story.fights import close_fight, open_fight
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
    for line in lines:
        play(table, line)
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
    for seed in range(3):
        fight_out(edit.system, fight.clone(), DiceStream(seed), blows.append)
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


def kinds(reply):
    return [line.kind for passage in reply.passages for line in passage.lines]


def test_the_aftermath_says_what_became_of_each():
    table = game("scene: the quay", "person: Odo", "person: Mara", "fight: Odo, Mara, 2 sailors")
    edit = table.snapshot().edit()
    edit.story.plot = Plot(meal=10, credit=0)
    for foe, out in zip(foes_of(edit.party), ("down", "fled", "surrendered", "unconscious"), strict=True):
        foe.out, foe.health = out, foe.health * (out != "down")
    edit.party.winner = "party"
    close_fight(edit)
    notes = {one.name.en: one for one in edit.notes}
    fates = "Odo is dead. The sailor 2 lies unconscious. The sailor has surrendered. Mara has fled."
    assert (notes["Odo"].status, notes["Mara"].status) == ("dead", "gone")
    assert edit.story.present == [notes["the sailor"].id, notes["the sailor 2"].id]
    assert notes["the sailor"].mind.yields and notes["the sailor 2"].mind.yields
    assert notes[f"A fight was won (quay). {fates}"].name.fr.startswith("Combat gagné")
    assert edit.passages[-1].narration.startswith(fates)
    assert (edit.story.plot.won, edit.story.plot.credit, edit.story.gone) == (True, 450, [])


def test_an_invented_companion_who_dies_is_recorded_and_a_lost_fight_earns_nothing():
    table = game("person: Odo")
    edit = table.snapshot().edit()
    (odo,) = edit.world.company()
    edit.story.plot = Plot(credit=0)
    sheet = {"id": odo.id, "name": "Odo", "profile": "ordinary", "side": "party"}
    edit.party.fighters.append(edit.adventure.armoury.fighter(sheet))
    plan = PlannedFight.model_validate({"foes": [{"name": "Black Meg", "gender": "f"}]})
    begin_fight(edit, Draws(edit.ruleset, DiceStream(1)), plan, measured=False)
    edit.party = fight = open_fight(edit)
    fight.fighters[0].out, fight[odo.id].out, fight.winner = "fled", "dead", "foes"
    close_fight(edit)
    people = {one.name.en: one for one in edit.notes if one.kind == "person"}
    assert people["Odo"].status == "dead" and not people["Black Meg"].mind.yields
    assert edit.story.present == [people["Black Meg"].id] and len(edit.party.fighters) == 1
    assert (edit.story.plot.won, edit.story.plot.credit) == (False, 0)


@pytest.mark.parametrize("system", SYSTEMS)
def test_morale_is_rolled_once_at_each_moment(system):
    edit, fight = planned(game(system=system), {"name": "sailor", "count": 3}, {"name": "dog"})
    fight.rules.morale_temper = 0
    first, second, third, dog = foes_of(fight)

    def rolls(*faces):
        events, thrown = [], iter(faces)
        procedure = at_hard_moments(fight, edit.system.take_out, lambda _: False)
        play_out(procedure, lambda roll: roll.showing(list(next(thrown))), events.append)
        return [(one.actor, one.data["moment"], one.roll.success) for one in events if one.roll]

    assert rolls() == []
    first.out = "down"
    assert rolls((3, 4), (1, 1), (2, 2)) == [(one.id, "morale_first", True) for one in (second, third, dog)]
    assert rolls() == []
    second.out = "down"
    assert rolls((1, 1), (4, 4)) == [(third.id, "morale_half", True), (dog.id, "morale_half", False)]
    assert rolls() == [] and dog.out == "fled"
    third.health, third.at = 1, fight.fighters[0].at
    assert rolls((6, 6)) == [(third.id, "morale_alone", False)] and third.out == "surrendered"


def test_morale_is_cited_and_undone_and_only_an_improvised_fight_has_it():
    table = game("fight: 3 guards", "gm: kill guard 3")
    before = table.snapshot().step.checkpoint
    reply = table.say("dodge" if table.snapshot().choice else "end_turn")
    rolled = [line for one in reply.passages for line in one.lines if line.kind.startswith("morale")]
    assert len(rolled) == 2 and (rolled[0].rules[0].id, rolled[0].rules[0].origin) == ("morale", "house")
    table.say("undo")
    assert table.snapshot().step.checkpoint == before
    written = mill(lang="en")
    play(written, "go to the mill", "I attack the miller")
    assert written.snapshot().step.story.encounter and written.snapshot().fight.morale is None


@pytest.mark.parametrize(
    ("line", "lang", "aim", "foes"),
    [
        ("Surrender!", "en", "Frighten", 2),
        ("I demand the second guard's surrender", "en", "Frighten", 1),
        ("Wait, let's talk", "en", "Win over", 1),
        ("on peut s'arranger, non ?", "fr", "Amadouer", 1),
    ],
)
def test_a_parley_or_a_demand_can_make_a_foe_give_up(line, lang, aim, foes):
    table = game(lang=lang)
    table.send(StartFight(foes=[FoeGroup(name="guard", count=2)], heroes_first=True))
    ruling = table.say(line).ruling
    assert ruling.what.startswith(aim) and ruling.on_success.count("(42") == foes
    assert "morale_holds" in (told := kinds(table.say("yes", [1]))) or "surrendered" in told
