"""Runs rule procedures on scripted dice and choices, for every system's tests."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product

import pytest

from gm_assistant.content.scenarios import Scenario
from gm_assistant.engine.beats import settle
from gm_assistant.engine.events import Event, Refusal
from gm_assistant.engine.intents import PASS, Intent
from gm_assistant.engine.requests import Roll
from gm_assistant.narrate.report import line_of
from gm_assistant.narrate.templates import Narrator
from gm_assistant.narrate.wording import Wording

SYSTEMS = ("percentile", "action-points", "dice-pool", "duel")
OPEN_FLOOR = "\n".join(["." * 26] * 12)


@dataclass
class Outcome:
    events: list
    asked: list
    success: bool | None

    @property
    def rolls(self):
        return [happened.roll for happened in self.events if happened.roll]

    @property
    def kinds(self):
        return [happened.kind for happened in self.events]

    def all(self, kind):
        return [happened for happened in self.events if happened.kind == kind]


class Bout:
    """A fight built from scenario fields, at the point before the clock's first tick."""

    def __init__(self, system, *fighters, map=OPEN_FLOOR, **fields):
        scenario = Scenario.model_validate(
            {"system": system, "title": "test", "map": map, "fighters": list(fighters), **fields}
        )
        self.ruleset = scenario.ruleset
        self.system = self.ruleset.system
        self.fight = scenario.fight()

    def __getitem__(self, fighter_id):
        return self.fight[fighter_id]

    def run(self, procedure, dice=(), choices=()):
        """Exactly the dice listed must be rolled. A choice not listed is declined, or left to tactics."""
        dice, choices, events, asked, reply = list(dice), list(choices), [], [], None
        while True:
            try:
                step, reply = procedure.send(reply), None
            except StopIteration as end:
                assert not dice, f"dice left over: {dice}"
                assert not choices, f"choices left over: {choices}"
                self.read_aloud(events + [choice.question for choice in asked])
                return Outcome(events, asked, end.value)
            if isinstance(step, Event):
                events.append(step)
            elif isinstance(step, Roll):
                faces, dice = dice[: step.count], dice[step.count :]
                assert len(faces) == step.count, f"no dice left for {step}"
                assert all(1 <= face <= step.sides for face in faces), f"{faces} for {step}"
                reply = step.showing(faces)
            else:
                asked.append(step)
                reply = self._pick(step, choices.pop(0) if choices else None)

    def _pick(self, choice, wanted):
        if wanted is None:
            declined = [option for option in choice.options if option.action == PASS]
            return declined[0] if declined else self.system.choose(self.fight, choice)
        wanted = Intent(action=wanted) if isinstance(wanted, str) else wanted
        fitting = [option for option in choice.options if wanted.picks(option)]
        assert fitting, f"{wanted} is not among {choice.options}"
        return fitting[0]

    def tick(self, dice=(), choices=()):
        return self.run(self.system.tick(self.fight), dice, choices)

    def action(self, action, target=None, **slots):
        intent = Intent(action=action, target=target, **slots)
        return self.system.completions(self.fight, self[self.fight.turn], intent)[0]

    def do(self, action, target=None, dice=(), choices=(), **slots):
        """Play an action for whoever has the turn."""
        performing = self.system.perform(
            self.fight, self[self.fight.turn], self.action(action, target, **slots)
        )
        outcome = self.run(performing, dice, choices)
        outcome.events += self.run(settle(self.system, self.fight)).events
        return outcome

    def refused(self, action, target=None, **slots):
        """The reason why an action is refused, having checked that the refusal changed nothing."""
        before = self.fight.snapshot()
        with pytest.raises(Refusal) as raised:
            self.action(action, target, **slots)
        assert self.fight.snapshot() == before
        self.read_aloud([raised.value.reason])
        return raised.value.reason

    def read_aloud(self, events):
        read_aloud(self.ruleset, self.fight, events)

    def brute_force(self, action, target=None, *, fixed=(), reacting=False, **slots):
        """The chance that the action succeeds, by trying every face of every die.

        Rolls for the rules in `fixed` cannot change the answer, and show 1s.
        """
        action, start = self.action(action, target, **slots), self.fight.snapshot()

        def explore(thrown):
            fight = self.system.fight_model.model_validate_json(start)
            procedure, left, reply = self.system.perform(fight, fight[fight.turn], action), list(thrown), None
            while True:
                try:
                    step, reply = procedure.send(reply), None
                except StopIteration as end:
                    return Fraction(bool(end.value))
                if isinstance(step, Roll) and step.rule in fixed:
                    reply = step.showing([1] * step.count)
                elif isinstance(step, Roll) and left:
                    reply = step.showing(list(left.pop(0)))
                elif isinstance(step, Roll):
                    throws = list(product(range(1, step.sides + 1), repeat=step.count))
                    return sum(explore([*thrown, faces]) for faces in throws) / len(throws)
                elif not isinstance(step, Event):
                    declined = [option for option in step.options if option.action == PASS and not reacting]
                    reply = declined[0] if declined else self.system.choose(fight, step)

        return explore([])


def read_aloud(ruleset, fight, events):
    """Each event cites cards that exist, and has a line and narration that fill in, in both languages."""
    for lang in ("fr", "en"):
        wording = Wording(ruleset, fight, lang)
        for happened in events:
            assert line_of(wording, happened).text
            for modifier in happened.roll.modifiers if happened.roll else ():
                assert {modifier.label, modifier.unit} - {None} <= ruleset.terms.keys(), modifier
            for _, _, templates in Narrator(wording, 0, {}).ways_to_tell(happened):
                assert all(wording.fill(template, happened) for template in templates)
