"""What the situation says for or against a parse, whatever its words."""

from gm_assistant.engine.events import Refusal
from gm_assistant.game.situation import Situation
from gm_assistant.understand.fight.clauses import Link
from gm_assistant.understand.fight.evidence import Evidence
from gm_assistant.understand.fight.parses import Parse
from gm_assistant.understand.fight.slots import Slots


def prior(parse: Parse, situation: Situation, slots: Slots) -> Evidence:
    if not parse.steps[0].guess.is_action:
        return {}
    if choice := situation.choice:
        offered = any(option.action == parse.outcome[0] for option in choice.options) or (
            choice.reads and choice.reads(slots.fill(parse.steps, situation).intents[0])
        )
        return {"offered by the choice": bool(offered) and not choice.implied}
    if len(parse.steps) == 1 or any(step.link is Link.THEN for step in parse.steps[1:]):
        return {}
    system = situation.ruleset.system
    declared = [action in system.actions and not system.actions[action].reaction for action in parse.outcome]
    if not all(declared):
        return {"reaction beside an action": any(declared)}
    try:
        intents = slots.fill(parse.steps, situation).intents
        system.check_plan(situation.fight, situation.speaker, [system.bind(intent) for intent in intents])
    except Refusal:
        return {"too much for a turn": 1}
    return {}
