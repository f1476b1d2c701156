"""What kind of line it is, between fights: a question and for whom, a feat, a blow."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from gm_assistant.engine.careers import FEATS, Feat
from gm_assistant.progress import Progress
from gm_assistant.story.oracle_questions import is_closed
from gm_assistant.story.wishes import is_stranger
from gm_assistant.story.world import World
from gm_assistant.text.words import split_line
from gm_assistant.understand.story.clauses import SPEAKING, StoryClause, clauses_of
from gm_assistant.understand.story.cues import words
from gm_assistant.understand.story.references import is_called

_INVERTED = re.compile(
    r"(?:est[ -]ce qu|y a[ -]t[ -]il|\w+-(?:t-)?(?:vous|tu|ils?|elles?|on)\b)", re.IGNORECASE
)


class StoryQuestion(NamedTuple):
    # Who answers: the rules, somebody here, a look at `on`, the oracle, or nobody yet.
    to: Literal["rules", "people", "look", "oracle", "nobody"]
    on: str | None = None


def is_question(line: str) -> bool:
    """What is asked between quotation marks is speech, and so is a question that follows "I ask"."""
    said = [one for one in split_line(line, dialogue=True) if one.is_word]
    if not said or any(one.quoted for one in said):
        return False
    first = said[0].word
    asks = first in words("asking") and first not in ("ou", "quand", "when")
    whether = first in words("asking_whether") and first not in ("do", "have") and len(said) > 2
    opens = asks or whether or said[0].typed.lower() == "où" or _INVERTED.match(line)
    return line.rstrip(" !").endswith("?") or bool(opens)


def question_in(line: str, world: World, progress: Progress) -> StoryQuestion | None:
    """None for a statement, and for a deed with a question mark."""
    from gm_assistant.understand.story.reader import StoryReader

    own, aloud = clauses_of(line), clauses_of(line, aloud=True)
    if not is_question(line) or not aloud:
        return None
    if own[0].verb in SPEAKING and own[0].cue and own[0].plain[0] in words("subjects"):
        return None
    reader, clause = StoryReader(world, progress), aloud[0]
    names, wish = reader.names, reader.first([clause])[0].wish
    terms = names.keywords(clause)
    here = [one for term in terms for one in term.ids if one in names.things or one in names.people]
    # The "t" of "y a-t-il" and "isn't" is no "te".
    addressed = bool(names.people and words("listeners") & {*clause.plain} - {"t"})
    called = any(is_called(clause, term) for term in terms if names.people.keys() & term.ids)
    addressed = addressed or called or (clause.has("greetings") and bool(names.people))
    how_it_works = clause.plain[0] in ("how", "comment") and clause.has("workings") and not here
    if (clause.has("rules") or how_it_works) and not addressed and not (wish and wish.deed):
        return StoryQuestion("rules")
    if names.people and (addressed or (wish and wish.deed and wish.on in names.people)):
        return StoryQuestion("people")
    closed = is_closed(line)
    if here and (not closed or clause.has("existence")):
        return StoryQuestion("look", here[0])
    # Somebody who has only been watched or robbed is not listening.
    listening = any(one.id == world.story.focus and not is_stranger(world, one) for one in world.people())
    if closed and listening and not clause.has("existence"):
        return StoryQuestion("people")
    # No die may contradict what an adventure has written of somebody.
    if closed and any(
        names.absent.keys() & term.ids or (term.at and clause.words[term.at].typed.istitle())
        for term in terms
    ):
        return StoryQuestion("nobody")
    if closed:
        return StoryQuestion("oracle")
    if own[0].verb and own[0].plain[0] in words("subjects"):
        return None
    return StoryQuestion("people" if names.people else "nobody")


def speaks_of_rules(line: str) -> bool:
    return any(one.has("rules") for one in clauses_of(line))


def states_a_deed(clauses: Sequence[StoryClause]) -> bool:
    return any(one.verb not in (None, "idle") and one.has("subjects") for one in clauses)


def feat_in(line: str) -> Feat | None:
    return next((one.verb for one in clauses_of(line) if one.verb in FEATS and not one.denied), None)


def goes_on_to_a_blow(line: str) -> bool:
    """As "I throw sand and stab him" does."""
    return any(one.verb == "attack" and not one.denied for one in clauses_of(line)[1:])
