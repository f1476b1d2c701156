"""A hero and an ordinary foe, with the turn given to whoever the test names."""

from tests.kit import Bout


def hero(**sheet):
    return {"id": "hero", "profile": "hero", "at": "C5", **sheet}


def foe(at="D5", id="foe", **sheet):
    return {"id": id, "profile": "ordinary", "at": at, **sheet}


def gunner(*gear, **sheet):
    return hero(gear=list(gear), **sheet)


class Skirmish(Bout):
    def __init__(self, *fighters, **fields):
        super().__init__("percentile", *(fighters or (hero(), foe())), **fields)
        self.fight.round, self.fight.order = 1, [fighter.id for fighter in self.fight.fighters]
        self.turn_of("hero")

    def turn_of(self, fighter_id):
        self.fight.acted = [other for other in self.fight.order if other != fighter_id]
        self.fight.turn = None
        self.tick()
        return self
