"""Checks prose against the events that it tells, with word lists and fitted weights: no model is called."""

import re
from collections.abc import Sequence

from gm_assistant.engine.events import Event
from gm_assistant.narrate.fact_check.cast import Cast
from gm_assistant.narrate.fact_check.clauses import NAME, Clause
from gm_assistant.narrate.fact_check.facts import Facts, story_of
from gm_assistant.narrate.fact_check.surface import Fault, check_surface
from gm_assistant.narrate.fact_check.telling import Telling
from gm_assistant.narrate.fact_check.weights import DOWN, load_weights
from gm_assistant.narrate.fact_check.words import MARK
from gm_assistant.narrate.wording import Wording

__all__ = ["Cast", "Fault", "check_prose", "check_surface"]

CHECK_OF = {
    **dict.fromkeys(("no fall", "no word of a fall", "goes on"), "fall"),
    **dict.fromkeys(("untold", "overstated", "too soon", "left out"), "outcome"),
    "added": "actor",
}
_NEXT_TO = 12


def check_prose(prose: str, wording: Wording, events: Sequence[Event], setting: str = "") -> Fault | None:
    """The first thing found wrong with `prose`, if any. `wording` holds the fight as the events left it."""
    cast, facts = Cast(wording, setting), Facts(wording, story_of(wording.fight, events))
    if fault := check_surface(prose, cast, damage=facts.damage, figures=facts.figures):
        return fault
    clauses = cast.clauses(prose)
    named = {who for clause in clauses for t in clause.tokens if t.concept == NAME for who in t.who}
    if not clauses or (facts.involved and named.isdisjoint(facts.involved)):
        return Fault("actor")
    if fault := next(filter(None, (_unfounded(clause, facts) for clause in clauses)), None):
        return Fault(fault.check, cast.unmarked(fault.words))
    actors = {deed.roles[0] for deed in facts.deeds}
    for blow in (blow for clause in clauses for blow in cast.words["blow_from"].finditer(clause.text)):
        if cast.bearers(blow[0][-1]).isdisjoint(actors):
            return Fault("actor", cast.unmarked(blow[0]))
    readings = Telling(clauses, cast.words, load_weights()).readings(facts.deeds) if facts.deeds else ()
    worst = max((told for told in readings if told.lie), key=lambda told: told.excess, default=None)
    if worst and worst.excess > 0:
        text = ", ".join(clause.text for clause in clauses[worst.clauses])
        return Fault(CHECK_OF.get(worst.lie, worst.lie), f"{worst.outcome}: {cast.unmarked(text)}")
    return None


def _unfounded(clause: Clause, facts: Facts) -> Fault | None:
    """What only an event can make true, said of a fighter in so many words."""
    # With nobody dead, it does not matter of whom or what a death is said.
    if (clause.asserts("kills") or clause.asserts("dies")) and not facts.may_be_dead:
        return Fault("fall", clause.text)
    if clause.through not in ("", "person") and not re.search(MARK, clause.text):
        return None
    if clause.asserts("heals") and not facts.healing:
        return Fault("outcome", clause.text)
    if clause.through not in ("", "person"):
        return None
    if (
        any(DOWN in deed.outcomes[1:] for deed in facts.deeds)
        and clause.asserts("collapses")
        and not facts.out
    ):
        return Fault("fall", clause.text)
    # A name straight before the words leaves no doubt as to whom they are said of.
    name = clause.subject if clause.subject in clause.tokens and re.match(MARK, clause.text) else None
    for concept, true_of in (("flees", facts.left), ("dies", facts.may_be_dead)):
        said = clause.asserts(concept)
        of_another = said and name and said.start < _NEXT_TO and name.who.isdisjoint(true_of)
        if said and (not true_of or of_another):
            return Fault("fall", clause.text)
    return None
