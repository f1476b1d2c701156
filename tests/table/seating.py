"""Small games for the table's tests."""

from gm_assistant.content.scenarios import Scenario, load_scenario
from gm_assistant.table import Table


def drill(name="game", system="percentile", lang="fr", seed=3):
    return Table.create(name, load_scenario("drill", system), lang=lang, seed=seed)


def brawl(*others, lang="en", seed=3, foe=(), **hero):
    """Ada acts first, beside a foe who nearly always hits and cannot be killed in one blow."""
    fighters = [
        {"id": "ada", "gender": "f", "profile": "hero", "at": "B2", "health": 200, **hero},
        {
            "id": "thug",
            "profile": "ordinary",
            "at": "C2",
            "health": 200,
            "scores": {"ws": 100, "agility": 1},
            **dict(foe),
        },
        *others,
    ]
    fields = {
        "system": "percentile",
        "title": "Brawl",
        "map": "..........\n" * 5,
        "first": "ada",
        "rules": {"stun_penalty": -100},
        "fighters": fighters,
    }
    return Table.create("brawl", Scenario.model_validate(fields), lang=lang, seed=seed)


def under_attack(table):
    """Play on until Ada is asked to react, back at full health."""
    while "dodge" not in table.scene().waiting_for.options:
        assert table.say("end_turn").status == "resolved"
    table.say("set Ada to 200 HP")
    return table


def view(table, fighter_id):
    return next(fighter for fighter in table.scene().fighters if fighter.id == fighter_id)
