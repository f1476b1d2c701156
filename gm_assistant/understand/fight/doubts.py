"""What a line says that its likeliest reading leaves unexplained, however well the rest fits."""

from collections.abc import Sequence

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.intents import IMPROVISE
from gm_assistant.understand.fight.clauses import Clause, Link
from gm_assistant.understand.fight.judge import Judge
from gm_assistant.understand.fight.parses import Parse
from gm_assistant.understand.fight.side_deeds import verb_of
from gm_assistant.understand.fight.steps import done_by_another
from gm_assistant.understand.fight.tokens import FIRST_PERSON, FOE, HERO, PROPS, Token

_BLOWS = {"attack", "hit", "cut", "shoot"}
_PLAIN_VERBS = {*_BLOWS, "draw", "reload", "drink"}
_MEANS = {*_BLOWS, *PROPS, "bullet", "single", "burst", "fist", "blade", "grenade", "charge", "throw"}
# An outcome that holds less than this share of a cue's phrasings does not account for it.
_FOREIGN = 0.045
_BEFORE_THE_SUBJECT = {"and", "then", "conjunction", "hesitation"}


def dictates(tokens: Sequence[Token]) -> bool:
    """Whether the line only tells what befalls: "les gardes meurent", "HERO is immortal now"."""
    words = [token for token in tokens if token.is_word and not (token.quoted or token.retracted)]
    fated = [token for token in words if "fate" in token.roles]
    rest = [token for token in words if token not in fated]
    if not fated or any(token.word in FIRST_PERSON or "mine" in token.roles for token in rest):
        return False
    before = words[: words.index(fated[0])]
    first = next((token for token in words if token.roles.isdisjoint(_BEFORE_THE_SUBJECT)), words[0])
    if first.word == HERO:
        # "HERO tire et FOE meurt" has its deed.
        return not any(token.cues for token in before)
    # "Une balle dans le dos et il meurt" has one too, with no verb.
    if any("receives" in token.roles or token.cues & _MEANS for token in before):
        return False
    tells = first in fated or first.word == FOE or bool(first.roles & {"third_party", "crowd"})
    return tells and not any(token.word == HERO or token.items for token in rest)


def drops_a_deed(parse: Parse, judge: Judge, ruleset: Ruleset) -> bool:
    """Whether a clause of several, joined by "and" or "then", opens on a verb that no action accounts for."""
    verbs = {
        verb
        for step in parse.steps
        if any(clause.link in (Link.AND, Link.THEN) for clause in step.clauses[1:])
        for clause in step.clauses
        for verb in _opening_verbs(clause)
    }
    if IMPROVISE in parse.outcome:
        return False
    actions = ruleset.system.actions
    if any(action in actions and actions[action].aims_at == "foe" for action in parse.outcome):
        verbs -= _BLOWS
    return any(judge.shares(verb) and is_unaccounted(verb, parse, judge) for verb in verbs)


def is_unaccounted(cue: str, parse: Parse, judge: Judge) -> bool:
    shares = judge.shares(cue)
    return all(shares.get(step.guess.meaning.outcome, 0) < _FOREIGN for step in parse.steps)


def _opening_verbs(clause: Clause) -> set[str]:
    if done_by_another(clause.tokens, first_person=True):
        return set()
    verb = verb_of(clause.tokens)
    return verb.cues & _PLAIN_VERBS if verb else set()
