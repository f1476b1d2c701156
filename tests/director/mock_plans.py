"""Mock plans: invented here, not recorded from a model."""

from gm_assistant import settings
from gm_assistant.game.commands import MODEL, Direct
from gm_assistant.saves.plans import PlannedStart, TurnPlan
from gm_assistant.table import Table
from gm_assistant.table.premises import Premise

SECRET = "The abbess poisoned the well to sell her own water."
START = {
    "system": "duel",
    "title": "The Bitter Well",
    "avoid": ["spiders"],
    "hero": {
        "name": "Ida",
        "gender": "f",
        "pitch": "A dowser.",
        "archetype": "fencer",
        "gear": [{"kind": "rapier", "name": "the hazel swordstick"}, {"kind": "gorget", "name": ""}],
    },
    "coin": "marks",
    "question": "Will the village drink again?",
    "scene": {
        "prose": "The bucket comes up black.\nOdo looks away.",
        "go": {"name": "the well", "about": "A ring of wet stones."},
        "people": [
            {"name": "Odo", "gender": "m", "about": "A sexton.", "wants": "to flee", "attitude": "wary"}
        ],
        "open": [{"text": "Sweeten the well", "reward": 30}],
        "gain": [{"name": "a silver cup", "worth": "fortune"}],
        "secrets": [{"text": SECRET, "holder": "Odo"}],
        "threats": [
            {"name": "The thirst", "aim": "The village empties."},
            {"name": "The bailiff", "aim": "A rope."},
        ],
    },
}
PRESS = {"what": "press Odo", "feat": "intimidate", "on": "Odo", "gain": "he talks", "risk": "he shouts"}
WIN, LOSE = [1], [100]


def begun(name="game", **more):
    story = Premise("A dowser comes to a dry village.", "en", settings.home(), name, seed=1, **more)
    return story.as_planned(PlannedStart.model_validate(START))


def now(prose="So it goes.", **changes):
    return {"outcomes": [{"prose": prose, **changes}]}


def aside(prose, **more):
    return {"route": "aside", **now(prose), **more}


def risked(success=None, failure=None, **test):
    return {
        "test": PRESS | test,
        "outcomes": [
            {"prose": "Odo backs against the stones."},
            {"when": "success", "prose": "He gives way.", **(success or {})},
            {
                "when": "failure",
                "prose": "He shouts.",
                "facts": ["Odo has called for help."],
                **(failure or {}),
            },
        ],
    }


def direct(table, plan, line="I go on"):
    model_seat = Table(table.name, seat=MODEL)
    return model_seat.send(Direct(plans=[TurnPlan.model_validate(plan)], line=line))


def plot(table):
    return table.snapshot().step.story.plot
