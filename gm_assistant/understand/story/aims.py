"""Whom and what a clause is aimed at, once its pronouns are resolved."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gm_assistant.story.wishes import UNNAMED
from gm_assistant.understand.story.clauses import MOVING, SPEAKING, StoryClause
from gm_assistant.understand.story.cues import anybody, words
from gm_assistant.understand.story.names import Keyword, Names

AIMED_AT_PEOPLE = (*SPEAKING, "attack", "give")


@dataclass(frozen=True)
class AimedClause:
    """A clause, set against the scene."""

    clause: StoryClause
    terms: Sequence[Keyword]
    # Whom it is put to, and what a pronoun or an earlier clause points at.
    person: str | None
    implied: frozenset[str]

    @property
    def verb(self) -> str | None:
        return "go" if self.clause.verb in MOVING else self.clause.verb


class Aiming:
    def __init__(self, names: Names) -> None:
        self.names, self.world = names, names.world

    def of(self, clause: StoryClause, before: Sequence[Keyword]) -> AimedClause:
        names, terms = self.names, self.names.terms(clause)
        person, described = self._person(clause, terms)
        if person in names.absent and names.people and clause.has("accusing"):
            person = None
        terms = [replace(one, ids=(person,)) if one is described and person else one for one in terms]
        earlier = [one for term in before for one in term.ids]
        focus = [*reversed(earlier), *filter(None, [self.world.story.focus])]
        cue = clause.cue
        clitic = bool(cue and cue.at[0] and clause.plain[cue.at[0] - 1] in words("clitics"))
        pointing = clitic or clause.has("him")
        if person is None and (clause.verb in AIMED_AT_PEOPLE or pointing):
            known = [one for one in focus if one in names.people or one in self.world.story.dead]
            a_thing = clitic and focus[:1] != known[:1] and clause.verb not in AIMED_AT_PEOPLE
            if known and not a_thing and (pointing or known[0] in names.people):
                person = known[0]
            elif not a_thing and len(alone := self.names.strangers() or list(names.people)) == 1:
                person = alone[0] if clause.verb in AIMED_AT_PEOPLE or clause.has("him") else None
        refers = clitic or clause.has("it") or not terms
        implied = {*earlier, *(focus[:1] if refers else ())} - set(names.people)
        spare = [replace(term, at=-1) for term in before if not term.ids and clause.verb in SPEAKING]
        return AimedClause(clause, [*terms, *spare], person, frozenset(implied))

    def _person(self, clause: StoryClause, terms: Sequence[Keyword]) -> tuple[str | None, Keyword | None]:
        """Whom the clause names as its object; and the word for them, if it is not their name."""
        names = self.names
        objects = [term for term in terms if self._is_object(clause, term)]
        for term in objects[:1]:
            if known := [one for one in term.ids if one in names.people or one in names.absent]:
                here = [one for one in known if one in names.people]
                if len(here) > 1:
                    return (self.world.story.focus if self.world.story.focus in here else ""), None
                stand_ins = (
                    []
                    if here or known[0] in self.world.story.marks
                    else names.described(term.words[0] if term.words else "")
                )
                return (stand_ins[0].id, term) if len(stand_ins) == 1 else (known[0], None)
            if not term.ids and len(fitting := names.described(term.words[0])) == 1:
                if clause.verb in AIMED_AT_PEOPLE or term.words[0] in anybody():
                    return fitting[0].id, term
            elif self._is_an_extra(clause, term):
                return UNNAMED, None
        if clause.verb in SPEAKING and (absent := self._absent_listener(clause, terms)):
            return absent, None
        pronoun = clause.has("him") or any(word.aloud for word in clause.words)
        named = [term for term in terms if names.people.keys() & term.ids]
        if pronoun and clause.verb in SPEAKING and self.world.story.focus in names.people:
            # Somebody else's name is then what is talked about, unless it opens or closes the speech.
            named = [term for term in named if is_called(clause, term)]
        return next((one for term in named for one in term.ids if one in names.people), None), None

    def _is_an_extra(self, clause: StoryClause, term: Keyword) -> bool:
        """Somebody who is none of the adventure's people, for whom none of them may stand in."""
        if term.ids:
            fits = clause.verb == "talk" and not self.names.things.keys().isdisjoint(term.ids)
        else:
            fits = clause.verb in ("talk", "attack") and not self.names.described(term.words[0])
        return fits and self._is_somebody(clause, term)

    def _absent_listener(self, clause: StoryClause, terms: Sequence[Keyword]) -> str | None:
        """« Je demande mon chemin au meunier »."""
        for term in terms:
            before = clause.plain[: term.at]
            if self.names.people.keys() & term.ids or {*before} & (words("asking") | words("him") | {"si"}):
                return None
            if before[-1:] in (["a"], ["au"]) and not clause.words[term.at].aloud:
                return next((one for one in term.ids if one in self.names.absent), None)
        return None

    def _is_object(self, clause: StoryClause, term: Keyword) -> bool:
        """Whether it comes straight after the verb, and is not what is talked about."""
        cue = clause.cue
        if cue is None or term.at <= cue.at[0] or clause.words[term.at].aloud:
            return False
        if term.at in cue.at and not term.ids and clause.verb in MOVING:
            # The "see" of "I go see the miller".
            return False
        between = [
            word for at, word in enumerate(clause.plain[: term.at]) if at > cue.at[0] and at not in cue.at
        ]
        small = (words("determiners") - {"du", "des"}) | words("addressing") | {"at", "sur"}
        told = clause.verb in SPEAKING and not words("him").isdisjoint(clause.plain[: term.at])
        return not told and all(word in small or word.endswith(("ment", "ly")) for word in between)

    def _is_somebody(self, clause: StoryClause, term: Keyword) -> bool:
        """ "I talk to the smith", but not "I ask the way"."""
        assert clause.cue
        if term.at in clause.cue.at:
            return False
        between = clause.plain[clause.cue.at[0] + 1 : term.at]
        asks = clause.plain[clause.cue.at[0]].startswith(("interrog", "question", "salu", "greet", "ask"))
        named = term.typed.istitle() or not words("determiners").isdisjoint(between)
        addressed = not words("addressing").isdisjoint(between) and between[-1] != "to"
        return (
            clause.verb == "attack"
            or (addressed and between != ["a"])
            or (named and (asks or "to" in between or "a" in between))
        )

    def dictates(self, aim: AimedClause) -> bool:
        """ "The miller gives me the key": somebody else is the subject."""
        clause, first = aim.clause, aim.terms[0] if aim.terms else None
        if first is None or not self.names.people.keys() & first.ids or first.at not in (0, 1):
            return False
        following = [word for word in clause.words[first.at + 1 :] if word.plain not in first.words]
        leads = not first.at or clause.plain[0] in words("determiners")
        own = clause.cue is not None and clause.cue.at[0] < first.at
        aloud = any(word.aloud for word in clause.words)
        return (
            leads
            and bool(following)
            and not (own or aloud or following[0].after or self.world.travels_along(first.ids[0]))
        )


def is_called(clause: StoryClause, term: Keyword) -> bool:
    """ "Lison, where is he?", or a name outside the speech."""
    following = [word for word in clause.words[term.at + 1 :] if word.plain not in term.words]
    outside = not clause.words[term.at].aloud and any(word.aloud for word in clause.words)
    return outside or "," in clause.words[term.at].after or bool(following and "," in following[0].after)
