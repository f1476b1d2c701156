import pytest

from gm_assistant.table import Table
from gm_assistant.understand.phrases.patterns import split_dice
from tests.table.seating import brawl, drill, under_attack


@pytest.mark.parametrize(
    ("line", "rest", "faces"),
    [
        ("J'ai fait 14", "", [14]),
        ("j’ai fait un 14 au dé.", "", [14]),
        ("jai fait 24 et 7", "", [24, 7]),
        ("je frappe le cultiste, j'ai fait 24, 7", "je frappe le cultiste", [24, 7]),
        ("j'esquive (j'ai obtenu 12)", "j'esquive", [12]),
        ("I parry and I rolled a 9 on the d100", "I parry", [9]),
        ("attack, dice: 3 4 5", "attack", [3, 4, 5]),
        ("j'ai fait 3 pas vers la porte", "j'ai fait 3 pas vers la porte", []),
        ("I got 2 bullets left", "I got 2 bullets left", []),
    ],
)
def test_called_faces_are_cut_from_the_line(line, rest, faces):
    assert split_dice(line) == (rest, faces)


def test_called_faces_serve_the_players_rolls_and_leave_the_stream_alone():
    table = brawl(foe={"conditions": ["unaware"]})
    position = table.snapshot().step.checkpoint.dice_position
    reply = table.say("standard_attack thug, I rolled 24 and 7")
    assert [(roll.dice, roll.thrown_by) for roll in reply.rolls] == [([24], "player"), ([7], "player")]
    assert table.snapshot().step.checkpoint.dice_position == position


def test_a_face_called_ahead_is_kept_for_the_next_roll():
    table = drill()
    before = table.scene()
    assert table.say("J'ai fait 14").status == "answered"
    assert table.scene() == before
    assert Table("game").say("standard_attack cultist").rolls[0].dice == [14]


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("standard_attack", [101]),
        ("standard_attack", [0]),
        ("standard_attack", [5, 27]),
        ("I rolled 140", []),
    ],
)
def test_a_face_that_the_die_lacks_refuses_the_whole_line(line, dice):
    table = brawl(foe={"conditions": ["unaware"]})
    before = table.snapshot().step
    reply = table.say(line, dice)
    assert (reply.status, reply.rules[0].id, table.snapshot().step) == ("refused", "physical_dice", before)
    assert table.say("standard_attack").rolls[0].thrown_by == "engine"


def test_a_spare_damage_die_never_becomes_a_later_test():
    table = under_attack(brawl())
    table.say("pass")
    reply = table.say("standard_attack thug", dice=[99, 7])
    assert "faces_unused" in [line.kind for line in reply.passages[0].lines]
    assert table.say("feint thug").rolls[0].thrown_by == "engine"


def test_the_table_can_ask_for_every_roll():
    table = brawl(foe={"conditions": ["unaware"]})
    assert table.say("my dice").status == "resolved"
    assert table.say("standard_attack thug").rolls == []
    table = Table("brawl")
    assert (table.scene().waiting_for.options, "1d100" in table.scene().waiting_for.question) == (
        ["roll"],
        True,
    )
    assert [table.say(line).status for line in ("aim", "101")] == ["refused", "refused"]
    assert table.say("14").rolls[0].dice == [14]
    assert table.say("roll").rolls[0].thrown_by == "engine"
    table.say("auto dice")
    assert table.say("feint thug").rolls


def test_a_pool_says_how_many_dice_were_the_players_and_a_total_is_not_taken_for_faces():
    table = drill(system="dice-pool")
    assert table.say("shoot robber, j'ai fait 5 réussites").status == "clarify"
    assert (
        "(4 de vous, le reste lancé ici)"
        in table.say("shoot robber", dice=[12, 11, 10, 9]).passages[0].lines[0].roll
    )
