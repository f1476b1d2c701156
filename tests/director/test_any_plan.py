"""Whatever a model writes, the turn is played whole or refused."""

import random

import pytest

from gm_assistant.content.adventures.loading import open_play
from gm_assistant.game.commands import Accept, Undo
from gm_assistant.table import Table
from tests.director.mock_plans import begun, direct
from tests.solo.tales import mill

NAMES = [
    "Odo",
    "Ida",
    "the well",
    "Lison",
    "l'",
    "",
    " ",
    "?",
    "the",
    "Иван",
    "{x}",
    "[red]",
    "a" * 90,
    "7",
    "dagger",
]
ROUNDS = 20
IDS = ["gm_s1", "gm_t2", "gm_t3", "dusk", "rats", ""]


def outcome(draw, when):
    def name():
        return draw.choice(NAMES)

    choices = {
        "go": {"name": name()},
        "people": [{"name": name(), "state": draw.choice(["here", "away", "joins", "dead"])}],
        "places": [{"name": name()}],
        "amend": [{"number": draw.randint(-1, 8), "name": name(), "strike": draw.random() < 0.3}],
        "open": [{"text": name(), "reward": draw.choice([0, 5, -1])}],
        "close": [draw.choice([1, 3, 4, 10**30])],
        "gain": [{"name": name(), "kind": draw.choice(["", "cloak"])}],
        "lose": [name()],
        "money": draw.choice([-3, 1, 10**30]),
        "hurt": "light",
        "rest": draw.choice(["night", "care", "remedy"]),
        "secrets": [{"text": name(), "holder": name()}],
        "threats": [{"name": name(), "aim": name()}],
        **{key: [draw.choice(IDS)] for key in ("reveal", "tick", "expose", "foil")},
        "end": True,
    }
    return {"when": when, "prose": "So.", "facts": [name()], **dict(draw.sample(sorted(choices.items()), 2))}


@pytest.mark.parametrize("start", [begun, mill, lambda: Table.create("game", open_play("none"), lang="fr")])
def test_a_random_plan_is_whole_or_absent(start):
    table, draw, statuses = start(), random.Random(1), set()
    for _ in range(ROUNDS):
        plan = {"outcomes": [outcome(draw, "now")]}
        if draw.random() < 0.3:
            plan["test"] = {
                "what": "try",
                "feat": "persuade",
                "on": draw.choice(NAMES),
                "gain": "a",
                "risk": "b",
            }
            plan["outcomes"] += [outcome(draw, "success"), outcome(draw, "failure")]
        version, reply = table.version(), direct(table, plan)
        statuses.add(reply.status)
        assert (reply.status == "refused") == (table.version() == version), plan
        if reply.ruling:
            assert table.send(Accept()).status == "resolved", plan
        assert table.log() and table.plan_brief("Odo")[1]
        if table.scene().over:
            table.send(Undo())
    assert statuses == {"resolved", "refused"}
