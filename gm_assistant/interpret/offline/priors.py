"""What the situation says for or against a parse, whatever its words."""

from gm_assistant.engine.events import Refusal
from gm_assistant.interpret.offline.clauses import Link
from gm_assistant.interpret.offline.parses import Parse
from gm_assistant.interpret.offline.phrasings import ASIDE, QUESTIONS, UNCLEAR
from gm_assistant.interpret.offline.slots import Slots
from gm_assistant.interpret.offline.targets import has_role
from gm_assistant.interpret.offline.tokens import FOE
from gm_assistant.interpret.reading import Situation

_QUESTION_NOT_SHAPED_AS_ONE = 0.2
_NOTHING_BUT_COLOUR = 0.15
_NONSENSE_AIMED_AT_A_FOE = 0.3
_OFFERED_BY_THE_CHOICE = 6.0
# For several actions with no "then" between them.
_REACTION_BESIDE_AN_ACTION = 0.3
_TOO_MUCH_FOR_A_TURN = 0.3


def prior(parse: Parse, situation: Situation, slots: Slots) -> float:
    first, tokens = parse.outcome[0], parse.steps[0].tokens
    if first in QUESTIONS:
        return _QUESTION_NOT_SHAPED_AS_ONE
    if first == ASIDE:
        return _NOTHING_BUT_COLOUR
    if first == UNCLEAR:
        aimed = has_role(tokens, "subject") and any(token.live and token.word == FOE for token in tokens)
        return _NONSENSE_AIMED_AT_A_FOE if aimed else 1
    if choice := situation.choice:
        offered = any(option.action == first for option in choice.options) or (
            choice.reads and choice.reads(slots.fill(parse.steps, situation).intents[0])
        )
        return _OFFERED_BY_THE_CHOICE if offered and not choice.implied else 1
    if len(parse.steps) == 1 or any(step.link is Link.THEN for step in parse.steps[1:]):
        return 1
    system = situation.ruleset.system
    declared = [action in system.actions and not system.actions[action].reaction for action in parse.outcome]
    if not all(declared):
        return _REACTION_BESIDE_AN_ACTION if any(declared) else 1
    try:
        intents = slots.fill(parse.steps, situation).intents
        system.check_plan(situation.fight, situation.speaker, [system.bind(intent) for intent in intents])
    except Refusal:
        return _TOO_MUCH_FOR_A_TURN
    return 1
