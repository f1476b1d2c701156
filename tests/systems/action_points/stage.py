"""A hero and an ordinary foe, with the turn given to whoever the test names."""

from gm_assistant.engine.checkpoint import Checkpoint
from gm_assistant.engine.intents import Intent, Place
from gm_assistant.engine.requests import Choice
from gm_assistant.engine.runner import Runner
from tests.kit import Bout, read_aloud


def hero(at="C5", **sheet):
    return {"id": "hero", "profile": "hero", "at": at, "control": "tactics", **sheet}


def foe(at="D5", id="foe", **sheet):
    return {"id": id, "profile": "ordinary", "at": at, **sheet}


def ally(at="E5", **sheet):
    return {"id": "ally", "profile": "hero", "side": "party", "at": at, **sheet}


def to(square):
    return Place(of=square)


def say(action, target=None, **slots):
    return Intent(action=action, target=target, **slots)


def intercept(way):
    return say("intercept", options=(way,))


class Melee(Bout):
    def __init__(self, *fighters, turn="hero", **fields):
        super().__init__("action-points", *(fighters or (hero(), foe())), **fields)
        self.fight.round, self.fight.order = 1, [fighter.id for fighter in self.fight.fighters]
        self.turn_of(turn)

    def turn_of(self, fighter_id):
        self.fight.acted = [other for other in self.fight.order if other != fighter_id]
        self.fight.turn = None
        self.tick()
        return self

    def reactions(self, fighter_id):
        return self.fight.reactions(self[fighter_id])

    def defence(self, fighter_id):
        """As the status line shows it."""
        self[fighter_id].studied = True
        notes = self.system.status(self.fight, self[fighter_id])
        self.read_aloud(notes)
        return next(note.data["defence"] for note in notes if note.kind == "defence_is")


class Game:
    """People play everybody, line by line, and the game is saved and loaded between lines."""

    def __init__(self, *fighters, turn="hero", ask_rolls=False, **fields):
        bout = Melee(*fighters, turn=turn, **fields)
        for fighter in bout.fight.fighters:
            fighter.control = "player"
        bout.fight.acted = []
        self.ruleset = bout.ruleset
        self.runner = Runner(bout.system, Checkpoint(fight=bout.fight.snapshot(), seed=1))
        self.runner.habits.ask_rolls = ask_rolls

    def __getitem__(self, fighter_id):
        return self.runner.fight[fighter_id]

    def line(self, *intents, dice=()):
        """The kinds of event that the line brings about."""
        runner = Runner(self.runner.system, self.runner.checkpoint())
        assert not runner.rewound
        runner.play([say(intent) if isinstance(intent, str) else intent for intent in intents], dice)
        self.runner = runner
        read_aloud(self.ruleset, runner.fight, runner.events)
        return [happened.kind for happened in runner.events]

    @property
    def rolls(self):
        return [happened.roll for happened in self.runner.events if happened.roll]

    @property
    def question(self):
        request = self.runner.request
        return request.question.kind if isinstance(request, Choice) else None


def helpless(**sheet):
    """A foe with no reaction left."""
    return foe(reactions_spent=1, **sheet)
