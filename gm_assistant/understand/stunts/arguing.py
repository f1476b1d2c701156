"""What a player says to a proposed ruling. Only a change in the deed changes the draft."""

from functools import cache
from typing import Any

from gm_assistant.engine.stunts.drafts import AT_A_FOE, MOST_EFFECTS, Effect, Effort
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Draft
from gm_assistant.text.clauses import cut, links_of
from gm_assistant.text.negation import mark_negations
from gm_assistant.text.patterns import Patterns
from gm_assistant.text.words import grammar_with, mark_roles
from gm_assistant.understand.fight.tokens import ALLY, FIRST_PERSON, FOE
from gm_assistant.understand.stunts.drafting import EFFORTS, approach_of, prop_of, with_prop
from gm_assistant.understand.stunts.line import THING, StuntLine
from gm_assistant.understand.stunts.vocabulary import EFFECT_OF, stunt_file

_MEANS = ("throw", "topple", "strike", "shoot", "cut", "speech")
# A line that holds only these and names swaps a name: « et sur le sniper ? »
_BARE = ("sur", "avec", "contre", "et", "ou", "on", "at", "with", "and", "or", "what", "how", "about")
_HELP_FROM = {("aide", "de"), ("main", "de"), ("help", "from"), ("help", "of"), ("hand", "from")}
_REQUESTS = {"demande", "appelle", "dis", "ask", "tell", "get", "have"}


@cache
def _patterns() -> Patterns:
    return Patterns(stunt_file("replies")["arguing"])


@cache
def _grammar() -> Patterns:
    return grammar_with(stunt_file("replies")["grammar"])


def argued(line: str, situation: Situation, draft: Draft) -> Draft | None:
    wording = StuntLine(line, situation)
    hits = _patterns().find([token.word for token in wording.tokens])
    hits += _patterns().find([token.word for token in wording.typed])
    said = {hit.name for hit in hits}
    framed = bool(said & {"what_if", "instead", "only", "also"})
    offers = {at for hit in wording.hits if hit.name in (*EFFORTS, "plea") for at in hit.at}
    deeds = [hit for hit in wording.hits if offers.isdisjoint(hit.at)]
    meanings = [hit.name for hit in deeds if hit.name in EFFECT_OF]
    means = any(hit.name in _MEANS for hit in deeds)
    efforts = _efforts(StuntLine(line, situation), draft.stunt.efforts)
    if calls_for_help(wording):
        return draft
    if "other" in said:
        return None
    if wording.has("plea") and not said & {"what_if", "instead"}:
        # "Allez, je jette le tonneau sur l'ogre" is a new stunt, however nicely it is asked.
        if means and wording.named and draft.stunt.prop not in [each.id for each in wording.named]:
            return None
        return _changed(draft, efforts=efforts)
    if not framed and (means or meanings):
        return None
    wording.keep_the_deed()
    effects = _effects([each for each in meanings if wording.has(each)], "also" in said, draft)
    named = prop_of(wording, effects[0], situation)
    fighters = wording.fighters(FOE) or (wording.fighters(ALLY) if effects[0] == "edge" else [])
    other_prop = named is not None and named.id != draft.stunt.prop
    # A whole other deed, with its own means and its own thing, is a new stunt.
    if means and other_prop and fighters and "what_if" not in said:
        return None
    if not (wording.has("plea", *EFFORTS) or efforts != draft.stunt.efforts or meanings or named or fighters):
        return draft if offers else None
    # "Aim sniper" is an action and "can I run to the door?" a question, though each names something.
    bare = all(word in (FOE, THING, *_BARE) or not word.isalnum() for word in wording.words)
    swaps = framed and (means or meanings or said & {"instead", "using"})
    if not (offers or bare or swaps):
        return None
    changed = _changed(draft, efforts=efforts, effects=effects)
    if effects[0] != draft.stunt.effects[0] or (means and other_prop):
        meaning = next((each for each in meanings if EFFECT_OF[each] == effects[0]), effects[0])
        approach = approach_of(wording, meaning, named) or draft.stunt.approach
        changed = _changed(changed, approach=approach, gesture=None)
    # The cloak that was to blind a foe is no part of helping an ally.
    if other_prop or (effects[0] == "edge" != draft.stunt.effects[0] and wording.fighters(ALLY)):
        changed = with_prop(changed, named, situation)
    return changed.model_copy(update={"target": fighters[0][0]}) if fighters else changed


def calls_for_help(wording: StuntLine) -> bool:
    """An ally is to join in, and is not the one helped: « et si Tomas m'aide ? », "with Bran's help"."""
    words = [word for word in wording.words if word.isalnum()]
    if ALLY not in words:
        return False
    at = words.index(ALLY)
    before, after = words[:at], words[at + 1 :]
    if before[-1:] in (["si"], ["if"]) and after:
        return True
    if tuple(before[-2:]) in _HELP_FROM:
        return True
    # In "I boost Bran to help him", the help is the speaker's.
    own = set(FIRST_PERSON) & set(before) and not _REQUESTS & set(before)
    return not own and any(place > wording.words.index(ALLY) for place in wording.places("help"))


def _efforts(wording: StuntLine, efforts: tuple[Effort, ...]) -> tuple[Effort, ...]:
    mark_roles(wording.tokens, _grammar())
    mark_negations([clause.tokens for clause in cut(wording.tokens, links_of(wording.tokens))])
    offered = {one: not wording.tokens[at].denied for one in EFFORTS for at in wording.places(one)}
    return tuple(one for one, kept in (dict.fromkeys(efforts, True) | offered).items() if kept)


def _effects(meanings: list[str], added: bool, draft: Draft) -> tuple[Effect, ...]:
    asked = [EFFECT_OF[meaning] for meaning in meanings]
    widened = asked == ["area"] and draft.stunt.effects[0] in AT_A_FOE
    kept = draft.stunt.effects[:1] if added or widened else ()
    return tuple(dict.fromkeys((*kept, *asked)))[:MOST_EFFECTS] if asked else draft.stunt.effects


def _changed(draft: Draft, **fields: Any) -> Draft:
    return draft.model_copy(update={"stunt": draft.stunt.model_copy(update=fields)})
