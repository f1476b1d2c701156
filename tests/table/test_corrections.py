"""The game master's hand, and seating a whole table."""

import pytest

from gm_assistant.engine.grid import distance, parse_square
from gm_assistant.game.commands import Undo
from gm_assistant.table import Table
from tests.kit import SYSTEMS
from tests.table.seating import brawl, drill, under_attack, view


@pytest.mark.parametrize(
    ("line", "fighter", "field", "value"),
    [
        ("mets Vera à 5 PV", "vera", "health", 5),
        ("set the mutant's health to 3", "mutant", "health", 3),
        ("retire 4 PV au cultiste", "cultist", "health", 6),
        ("mj : Tomas perd 50 PV", "tomas", "out", True),
        ("place le sniper en H2", "sniper", "at", "H2"),
        ("gm: move Vera to b2", "vera", "at", "B2"),
        ("mj: le mutant est à terre", "mutant", "conditions", ["prone"]),
        ("gm: make the mutant pinned", "mutant", "conditions", ["pinned"]),
        ("mj : le mutant s’enfuit", "mutant", "fate", "fled"),
        ("je joue Tomas", "tomas", "control", "player"),
    ],
)
def test_a_correction_is_a_step_that_can_be_undone(line, fighter, field, value):
    table = drill()
    before = table.scene()
    assert table.say(line).status == "resolved"
    assert getattr(view(Table("game"), fighter), field) == value
    assert (table.snapshot().step.line, len(table.snapshot().step.corrections)) == (line, 1)
    table.send(Undo())
    assert table.scene() == before


def test_gear_conditions_and_the_order_can_be_corrected():
    table = drill()
    for line in (
        "mj: donne un couteau à Vera",
        "retire l'épée à Vera",
        "mj: Vera est à terre",
        "mj: Vera n'est plus à terre",
    ):
        assert table.say(line).status == "resolved", line
    vera = view(table, "vera")
    assert ({"knife", "sword"} & {item.id for item in vera.gear}, vera.conditions) == ({"knife"}, [])
    table.say("ordre : Vera, le sniper puis Tomas")
    assert table.scene().order[:3] == ["vera", "sniper", "tomas"]
    assert table.say("end_turn").passages[1].lines[0].text == "Tour du sniper"


@pytest.mark.parametrize("line", ["le mutant s'enfuit", "le cultiste a 0 PV", "the cultist takes 10 damage"])
def test_a_wish_is_applied_only_once_the_gm_confirms_it(line):
    table = drill()
    before = table.scene()
    assert (table.say(line).status, table.scene()) == ("clarify", before)
    assert table.say("oui").status == "resolved"
    assert sum(fighter.out for fighter in table.scene().fighters) == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ajoute deux dragons", "dragons"),
        ("ajoute un cultiste près de la fontaine", "fontaine"),
        ("ajoute 500 cultistes", "100"),
        ("ajoute 99 cultistes", "aucune case libre"),
        ("mj: retire le dragon", "dragon"),
        ("mj: place Vera en F5", "F5"),
        ("mj: place Vera en Z40", "libre"),
        ("mj: Vera est verte", "verte"),
        ("mj: abracadabra", "aide"),
    ],
)
def test_a_wrong_correction_names_its_cause_and_changes_nothing(line, cause):
    table = drill()
    before = table.snapshot().step
    reply = table.say(line)
    assert (reply.status, table.snapshot().step) == ("refused", before)
    assert cause in reply.narration


@pytest.mark.parametrize(
    "line", ["ajoute trois cultistes près de la porte", "Add 3 more cultists near the door."]
)
def test_reinforcements_come_from_a_profile_stand_where_told_and_act(line):
    table = drill()
    table.say(line)
    newcomers = table.scene().fighters[5:]
    assert [(fighter.id, fighter.name) for fighter in newcomers] == [
        (f"cultist_{n}", f"Cultiste {n}") for n in (2, 3, 4)
    ]
    assert all(distance(parse_square(fighter.at), parse_square("A5")) <= 1 for fighter in newcomers)
    assert table.say("retire le cultiste").choices == ["Cultiste", "Cultiste 2", "Cultiste 3", "Cultiste 4"]
    table.say("3")
    assert "cultist_3" not in table.scene().model_dump_json()
    table.say("consigne : auto")
    assert {"cultist_2", "cultist_4"} <= {roll.actor for roll in table.say("end_turn").rolls}


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_profile_can_be_added_by_its_name_in_both_languages(system):
    table = drill(system=system)
    armoury = table.snapshot().setup.scenario.armoury
    for profile in armoury.profiles:
        for verb, lang in (("ajoute", "fr"), ("add", "en")):
            name = armoury.fighter({"id": profile, "profile": profile}).name[lang]
            assert table.say(f"{verb} {name}").status == "resolved", name
            assert table.snapshot().step.corrections[0].sheet["profile"] == profile
            table.send(Undo())


def test_a_seat_changes_hands_in_mid_fight_and_a_line_may_name_its_actor():
    table = drill()
    assert "je joue Tomas" in table.say("tomas aim").narration
    for line in ("je joue Tomas", "ordre : Vera, Tomas", "vera end_turn"):
        table.say(line)
    assert table.scene().waiting_for.fighter == "tomas"
    assert table.say("vera aim").status == "refused"
    assert table.say("tomas semi_auto mutant", dice=[99]).rolls[0].actor == "tomas"
    table.send(Undo())
    assert table.say("tu joues Tomas").rolls[0].actor == "tomas"


def test_handing_every_seat_to_tactics_plays_the_fight_out():
    table = drill()
    table.say("tu joues tout le monde")
    assert table.scene().winner


@pytest.mark.parametrize(
    ("line", "rule"),
    [("standing order: dodge", "dodge"), ("je pare toujours", "parry"), ("consigne : encaisser", "damage")],
)
def test_a_standing_order_answers_the_prompt_at_hand_and_later_ones(line, rule):
    table = under_attack(brawl())
    assert table.say(line).rolls[0].rule == rule
    for _ in range(3):
        table.say("end_turn")
        assert table.scene().waiting_for.question is None
    table.say("no standing order")
    assert under_attack(table).scene().waiting_for.question


def test_a_correction_made_while_a_blow_waits_holds_after_a_restart():
    table = under_attack(brawl())
    question = table.scene().waiting_for
    table.say("set Ada to 100 HP")
    table = Table("brawl")
    assert (view(table, "ada").health, table.scene().waiting_for) == (100, question)
    damage = table.say("pass").rolls[0].total
    assert view(table, "ada").health == 100 - damage


@pytest.mark.parametrize("lines", [["gm: kill thug"], ["place Ada on J5", "pass"]])
def test_a_blow_that_a_correction_makes_impossible_is_void_and_says_so(lines):
    table = under_attack(brawl({"id": "far", "profile": "ordinary", "at": "A5", "control": "player"}))
    reply = [table.say(line) for line in lines][-1]
    assert "blow_void" in [line.kind for line in reply.passages[0].lines]


def test_a_parry_that_a_correction_takes_away_leaves_the_dodge():
    table = under_attack(brawl())
    table.say("remove the sword from Ada")
    table.say("parry")
    assert (table.scene().waiting_for.options, view(table, "ada").health) == (["dodge", "pass"], 200)


def test_a_french_error_lists_names_and_not_ids():
    assert "à terre, sous le feu" in drill().say("mj: Vera est verte").narration
