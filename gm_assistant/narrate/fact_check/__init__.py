"""Checks prose against the events that it tells, with word lists and a fitted ranker: no model is called."""

from collections.abc import Sequence

from gm_assistant.engine.base import Lang
from gm_assistant.engine.events import Event
from gm_assistant.learning.ranker import shipped_ranker
from gm_assistant.narrate.fact_check.facts import Facts, story_of
from gm_assistant.narrate.fact_check.passages import LIES, ProseClause, passages, read_clauses
from gm_assistant.narrate.fact_check.surface import NAME, Cast, ProseFault, check_surface, listed
from gm_assistant.narrate.wording import Wording
from gm_assistant.text.words import STOP, singular, words_of

__all__ = ["Cast", "ProseFault", "cast_of", "check_prose", "check_surface"]

RANKER = "narration"


def cast_of(wording: Wording) -> Cast:
    fight = wording.fight
    props = [*fight.grid.things, *(item for fighter in fight.known() for item in fighter.gear)]
    hidden = [fighter.id for fighter in fight.fighters if fighter.hidden]
    return Cast(wording.lang, {one.id: one.name for one in fight.fighters}, hidden, [p.name for p in props])


def check_prose(
    prose: str, wording: Wording, events: Sequence[Event], setting: str = ""
) -> ProseFault | None:
    """The first thing found wrong with `prose`, if any. `wording` holds the fight as the events left it."""
    cast, facts = cast_of(wording), Facts(wording, story_of(wording.fight, events))
    if fault := check_surface(prose, cast, damage=facts.damage, figures=facts.figures):
        return fault
    clauses = read_clauses(prose, cast)
    terms = (noun[cast.lang] for noun in (*cast.things, *wording.ruleset.terms.values()))
    scene = set(map(singular, words_of(" ".join([setting, *terms]))))
    for clause in clauses:
        if _has_stranger(clause, cast.lang, scene):
            return ProseFault("stranger", clause.text)
        if check := _unfounded(clause, cast.lang, facts):
            return ProseFault(check, clause.text)
    named = {who for clause in clauses for word in clause.words for who in word.who}
    if not clauses or (facts.involved and named.isdisjoint(facts.involved)):
        return ProseFault("actor")
    told = passages(clauses, facts.deeds, shipped_ranker(RANKER)) if facts.deeds else ()
    if lies := [one for one in told if one.lie and one.lead > LIES[one.lie][1]]:
        worst = max(lies, key=lambda one: one.lead - LIES[one.lie][1])
        text = ", ".join(clause.text for clause in clauses[worst.clauses])
        return ProseFault(LIES[worst.lie][0], f"{worst.outcome}: {text}")
    return None


def _has_stranger(clause: ProseClause, lang: Lang, scene: set[str]) -> bool:
    """Whether somebody who is not in the fight joins it."""
    for at, word in enumerate(clause.words):
        noun, before = singular(word.word), clause.words[max(at - 3, 0) : at]
        if word.denied or word.roles or word.concepts or noun in scene:
            continue
        last, near = before[-1].roles if at else set(), {role for one in before for role in one.roles}
        # With an article, a name is a title or an oath: "for the Master!"
        if (
            word.typed.istitle()
            and len(noun) > 2
            and "determiner" not in last
            and (at or clause.joint != STOP)
        ):
            return True
        # "The soldier" may be any fighter; "a soldier" is one more.
        one_more = 0 < at < 3 and "indefinite" in before[0].roles and noun in listed("people", lang)
        outsider = noun in listed("outsiders", lang) and "of" not in near
        if one_more or outsider or ("another" in last and len(word.who) == 1):
            return True
    return False


def _unfounded(clause: ProseClause, lang: Lang, facts: Facts) -> str | None:
    """What only an event can make true, said of a fighter in so many words."""
    words = [word for word in clause.words if not word.denied]
    actors = {deed.roles[0] for deed in facts.deeds}
    for at, word in enumerate(words):
        if word.word in listed("kills", lang) and not facts.may_be_dead and any(w.who for w in words[at:]):
            return "fall"
        for name, true_of in (("dies", facts.may_be_dead), ("flees", facts.left)):
            # A name straight before the word leaves no doubt as to whom it is said of.
            of_another = 0 < at < 3 and words[0].word == NAME and words[0].who.isdisjoint(true_of)
            if word.word in listed(name, lang) and not clause.through and (not true_of or of_another):
                return "fall"
        if word.word in listed("heals", lang) and not clause.through and not facts.healing:
            return "outcome"
        if word.word == NAME and at > 1 and "blow_from" in words[at - 1].roles and not word.who & actors:
            return "actor"
    return None
