"""A hero and an ordinary foe, in a round whose order the test names."""

from gm_assistant.engine.beats import settle
from gm_assistant.engine.checkpoint import Checkpoint
from gm_assistant.engine.runner import Runner
from tests.kit import Bout


def hero(**sheet):
    return {"id": "hero", "profile": "hero", **sheet}


def foe(id="foe", **sheet):
    return {"id": id, "profile": "ordinary", **sheet}


def twins(**sheet):
    """Two fighters with the same Initiative, so that equal dice make them simultaneous."""
    return foe("hero", **sheet), foe(**sheet)


class Ring(Bout):
    """Before the first tick of the clock."""

    def __init__(self, *fighters, **fields):
        super().__init__("duel", *(fighters or (hero(), foe())), **fields)

    def tick(self, dice=(), choices=()):
        outcome = super().tick(dice, choices)
        outcome.events += self.run(settle(self.system, self.fight)).events
        return outcome

    def start(self, *order):
        """Round 1 with no initiative roll: those named go first, then the others in roster order."""
        self.fight.round = 1
        self.fight.order = list(dict.fromkeys([*order, *(fighter.id for fighter in self.fight.fighters)]))
        self.tick()
        return self

    def attack(self, target, defence, *dice, zone=None, **slots):
        slots |= {"options": (zone,)} if zone else {}
        return self.do("attack", target, dice, [defence] if defence else [], **slots)

    def wait_out_the_round(self):
        while self.fight.turn or next(self.fight.still_to_act(), None):
            self.do("end_turn") if self.fight.turn else self.tick()

    def runner(self, seed=0):
        runner = Runner(self.system, Checkpoint(fight=self.fight.snapshot(), seed=seed))
        runner.run_on()
        return runner


def modifiers(rolled):
    return [(modifier.value, modifier.rule) for modifier in rolled.modifiers]
