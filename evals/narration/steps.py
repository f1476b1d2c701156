"""Real engine events for a described step, such as "vera hurts cultist, mutant misses tomas".

What an action did is told from health and dice here, not from the fact check's own reading of its events.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from gm_assistant.content.ruleset import DRILL
from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.beats import beat
from gm_assistant.engine.dice import DiceStream
from gm_assistant.engine.events import Event, Rolled, event
from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.requests import Roll
from gm_assistant.engine.state import FLED, SURRENDERED, AnyFight

FIGHTS = 150
_MOST_ROUNDS = 30
# Tactics try no stunts, so a step names them with these verbs, or with `fumbles`.
_AFFLICTS = {"blinds": "blinded", "tangles": "restrained", "scares": "frightened", "distracts": "distracted"}
_DRIVES_OFF = {"routs": FLED, "talks-down": SURRENDERED}


@dataclass(frozen=True)
class Beat:
    intent: Intent | None
    before: AnyFight
    after: AnyFight
    events: list[Event]

    @property
    def losses(self) -> dict[str, int]:
        changes = {f.id: f.health - self.after[f.id].health for f in self.before.fighters}
        return {fighter: lost for fighter, lost in changes.items() if lost}

    def summary(self) -> str | None:
        """For one fighter's attack on one other: hurts, downs, misses, or `foiled-by` a defence."""
        rolls = [e for e in self.events if e.roll and e.roll.success is not None]
        attack = next((e for e in rolls if e.item and e.actor and e.target), None)
        if attack is None or attack.roll is None or attack is not rolls[0]:
            return None
        actor, target = attack.actor, attack.target or ""
        if {e.target for e in self.events if e.item and e.actor == actor} - {target, None}:
            return None
        answers = [e.roll for e in rolls if e.roll and e.actor == target]
        if (
            len(answers) > 1
            or self.losses.keys() - {target}
            or any(e.actor not in (actor, target) for e in rolls)
        ):
            return None
        if self.losses:
            return f"{actor} {'downs' if self.after[target].out else 'hurts'} {target}"
        if any(answer.success for answer in answers):
            return f"{actor} foiled-by {target}" if attack.roll.success else None
        return None if attack.roll.success or self.after[target].out else f"{actor} misses {target}"


def beats(system_id: str, seed: int) -> Iterator[Beat]:
    """The drill, played by tactics on both sides."""
    scenario = load_scenario(DRILL, system_id)
    system, fight, dice = scenario.ruleset.system, scenario.fight(), DiceStream(seed, 0)
    after = fight.clone()
    while not fight.winner and fight.round <= _MOST_ROUNDS:
        intent = system.decide(fight, fight[fight.turn]) if fight.turn else None
        procedure, events = beat(system, fight, intent), []
        reply: Rolled | Intent | None = None
        try:
            while True:
                step, reply = procedure.send(reply), None
                if isinstance(step, Event):
                    events.append(step)
                elif isinstance(step, Roll):
                    reply = step.showing([dice.face(step.sides) for _ in range(step.count)])
                else:
                    reply = system.choose(fight, step)
        except StopIteration:
            before, after = after, fight.clone()
            yield Beat(intent, before, after, events)


class _Stock:
    def __init__(self, system_id: str) -> None:
        self._beats = (one for seed in range(FIGHTS) for one in beats(system_id, seed))
        self._found: dict[str | None, Beat] = {}

    def find(self, summary: str) -> Beat:
        while summary not in self._found:
            one = next(self._beats, None)
            if one is None:
                raise LookupError(f"no action of {FIGHTS} drill fights is {summary!r}")
            self._found.setdefault(one.summary(), one)
        return self._found[summary]


_stock = cache(_Stock)


def _stunt(fight: AnyFight, actor: str, verb: str, target: str) -> list[Event]:
    """The events of a stunt, as the engine emits them; its consequences are applied to `fight`."""
    doer, foe, works = fight[actor], fight[target], verb != "fumbles"
    rolled = Rolled(actor, [1], 100, total=1, against=50, success=works)
    events = [event("stunt_works" if works else "stunt_fails", IMPROVISE, doer, foe, None, rolled)]
    if verb in _AFFLICTS:
        events.append(event("afflicted", "passing_states", foe, state=_AFFLICTS[verb]))
    elif works:
        foe.out = _DRIVES_OFF[verb]
        events.append(event(_DRIVES_OFF[verb], "stunt_effects", foe))
    return events


def staged(system_id: str, step: str, hidden: str | None = None) -> tuple[AnyFight, list[Event], int]:
    """The drill after those actions, their events, and the health that the first of them took."""
    fight = load_scenario(DRILL, system_id).fight()
    played = []
    for summary in step.split(", "):
        if summary.split()[1] in (*_AFFLICTS, *_DRIVES_OFF, "fumbles"):
            played.append(_stunt(fight, *summary.split()))
            continue
        one = _stock(system_id).find(summary)
        played.append(one.events)
        for victim in one.losses:
            hurt = one.after[victim]
            fight[victim].health, fight[victim].out = hurt.health, hurt.out
    if hidden:
        fight[hidden].hidden = True
    events = [e for one in played for e in one if not e.kind.startswith("won_by")]
    first = next((e.data["damage"] for e in played[0] if "damage" in e.data), 0)
    return fight, events, first if isinstance(first, int) else 0
