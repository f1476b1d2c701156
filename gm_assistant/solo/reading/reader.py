"""Decides what a clause wishes: one of the adventure's deeds or exits, or else a plain verb on its object."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import cast

from gm_assistant.engine.careers import FEATS
from gm_assistant.progress import SILENT, Progress
from gm_assistant.solo.leads import route
from gm_assistant.solo.reading.clauses import MOVING, SPEAKING, Clause
from gm_assistant.solo.reading.cues import anybody, words
from gm_assistant.solo.reading.likeness import likeness
from gm_assistant.solo.reading.names import Names, Term
from gm_assistant.solo.reading.prospects import Aim, Prospect, fit, prospects
from gm_assistant.solo.wishes import UNNAMED, Act, Wish, examined, greeted
from gm_assistant.solo.world import World

# The fits from which a prospect is offered, acted on, and beyond doubt; and the lead that it needs.
POSSIBLE, SURE, PLAIN, LEAD = 0.4, 0.56, 0.74, 0.08
MOST_CHOICES = 4
_AIMED_AT_PEOPLE = (*SPEAKING, "attack", "give")


@dataclass(frozen=True)
class Reading:
    # The best guess first. Unless it is sure, these are choices, and none of them is a hidden deed.
    wishes: list[Wish] = field(default_factory=list)
    confidence: float = 0.0
    sure: bool = False

    @property
    def wish(self) -> Wish | None:
        return self.wishes[0] if self.sure else None


def _sure(wish: Wish, confidence: float = 0.8) -> Reading:
    return Reading([wish], min(confidence, 1.0), sure=True)


class Reader:
    def __init__(self, world: World, progress: Progress = SILENT) -> None:
        self.world, self.names, self.progress = world, Names(world), progress

    @cached_property
    def prospects(self) -> list[Prospect]:
        return prospects(self.names)

    def first(self, clauses: Sequence[Clause]) -> tuple[Reading, Sequence[Clause]]:
        """The first deed of a line, and the clauses after it. A gesture only sets up what follows."""
        readings, before = [], list[Term]()
        for rank, clause in enumerate(clauses):
            readings.append(reading := self.read(clause, before))
            if reading.wish and self._weighs(reading.wish):
                rest = clauses[rank + 1 :]
                # "I lift the slab and go down" may be one deed.
                while rest and self._repeats(rest[0], reading.wish):
                    rest = rest[1:]
                return reading, rest
            before += [] if clause.denied else self.names.terms(clause)
        telling = [one for one in readings if one.wishes and one.wishes[0].verb not in ("idle", "refrain")]
        return (telling or readings or [Reading()])[-1], ()

    def read(self, clause: Clause, before: Sequence[Term] = ()) -> Reading:
        if clause.denied:
            # "I refuse to pay" may be what a deed is called.
            labelled = (one for one in self.prospects if not one.spent and one.wish.deed and _is_refusal(one))
            aim = self._aim(clause, before)
            refusal = next(
                (
                    one
                    for one in labelled
                    if fit(one, replace(aim, clause=replace(clause, verb=None)), self.names) >= POSSIBLE
                ),
                None,
            )
            return _sure(refusal.wish if refusal else Wish(verb="refrain"))
        aim = self._aim(clause, before)
        if self._dictates(aim):
            if not clause.has("speakers"):
                return _sure(Wish(verb="dictate", on=aim.terms[0].ids[0]))
            aim = replace(aim, clause=replace(clause, verb="persuade"), person=aim.terms[0].ids[0])
        plain = self._plain(aim)
        if plain.wish and plain.wish.on in self.names.absent and aim.verb in SPEAKING:
            return plain
        ranked = self._ranked(aim)
        reading = self._chosen(aim, ranked, plain)
        if reading.wish and clause.doubtful and reading.wish.verb in ("attack", "go"):
            return replace(reading, sure=False)
        return reading

    def _repeats(self, clause: Clause, wish: Wish) -> bool:
        aim = self._aim(clause, ())
        return bool(wish.deed) and any(
            one.wish.deed == wish.deed and fit(one, aim, self.names) >= SURE for one in self.prospects
        )

    def _weighs(self, wish: Wish) -> bool:
        if wish.deed or wish.verb in (
            *FEATS,
            "attack",
            "rest",
            "care",
            "sleep",
            "reload",
            "wait",
            "impossible",
        ):
            return True
        if wish.verb == "go":
            return wish.on in self.names.ways or wish.on in self.names.places
        if wish.verb == "talk":
            return wish.on in self.names.absent or bool(wish.on in self.names.people and wish.about)
        return (wish.verb == "look" and wish.on in self.names.things) or (
            wish.verb == "drink" and wish.on != UNNAMED
        )

    def _aim(self, clause: Clause, before: Sequence[Term]) -> Aim:
        names, terms = self.names, self.names.terms(clause)
        person, described = self._person(clause, terms)
        terms = [replace(one, ids=(person,)) if one is described and person else one for one in terms]
        earlier = [one for term in before for one in term.ids]
        focus = [*reversed(earlier), *filter(None, [self.world.story.focus])]
        cue = clause.cue
        clitic = bool(cue and cue.at[0] and clause.plain[cue.at[0] - 1] in words("clitics"))
        pointing = clitic or clause.has("him")
        if person is None and (clause.verb in _AIMED_AT_PEOPLE or pointing):
            known = [one for one in focus if one in names.people or one in self.world.story.dead]
            a_thing = clitic and focus[:1] != known[:1] and clause.verb not in _AIMED_AT_PEOPLE
            if known and not a_thing and (pointing or known[0] in names.people):
                person = known[0]
            elif not a_thing and len(alone := self._strangers() or list(names.people)) == 1:
                person = alone[0] if clause.verb in _AIMED_AT_PEOPLE or clause.has("him") else None
        refers = clitic or clause.has("it") or not terms
        implied = {*earlier, *(focus[:1] if refers else ())} - set(names.people)
        spare = [replace(term, at=-1) for term in before if not term.ids and clause.verb in SPEAKING]
        return Aim(clause, [*terms, *spare], person, frozenset(implied))

    def _strangers(self) -> list[str]:
        return [one for one in self.names.people if not self.world.travels_along(one)]

    def _person(self, clause: Clause, terms: Sequence[Term]) -> tuple[str | None, Term | None]:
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
                if clause.verb in _AIMED_AT_PEOPLE or term.words[0] in anybody():
                    return fitting[0].id, term
            elif (
                not term.ids
                and clause.verb in ("talk", "attack")
                and not fitting
                and self._is_somebody(clause, term)
            ):
                return UNNAMED, None
        pronoun = clause.has("him") or any(word.aloud for word in clause.words)
        named = [term for term in terms if names.people.keys() & term.ids]
        if pronoun and clause.verb in SPEAKING and self.world.story.focus in names.people:
            # Somebody else's name is then what is talked about, unless it opens or closes the speech.
            named = [term for term in named if _is_called(clause, term)]
        return next((one for term in named for one in term.ids if one in names.people), None), None

    def _is_object(self, clause: Clause, term: Term) -> bool:
        """Whether it comes straight after the verb, and is not what is talked about."""
        cue = clause.cue
        if cue is None or term.at <= cue.at[0] or clause.words[term.at].aloud:
            return False
        between = [
            word for at, word in enumerate(clause.plain[: term.at]) if at > cue.at[0] and at not in cue.at
        ]
        small = (words("determiners") - {"du", "des"}) | words("addressing") | {"at", "sur"}
        told = clause.verb in SPEAKING and not words("him").isdisjoint(clause.plain[: term.at])
        return not told and all(word in small or word.endswith(("ment", "ly")) for word in between)

    def _is_somebody(self, clause: Clause, term: Term) -> bool:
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

    def _ranked(self, aim: Aim) -> list[tuple[float, Prospect]]:
        scores = [fit(one, aim, self.names) for one in self.prospects]
        unexplained = any(not term.ids and term.words[0] not in words("around") for term in aim.terms)
        top = sorted(scores, reverse=True)[:2]
        settled = top and top[0] >= PLAIN and (len(top) < 2 or top[0] - top[1] >= LEAD)
        if unexplained and not settled:
            added = likeness(aim, self.prospects, self.progress)
            scores = [
                # Meaning alone is a guess: it is acted on only with the deed's own verb, and when very close.
                score + more if score > POSSIBLE or score + more >= PLAIN else min(score + more, SURE - 0.01)
                for score, more in zip(scores, added, strict=True)
            ]
        best: dict[Wish | str, tuple[float, Prospect]] = {}
        for score, one in sorted(zip(scores, self.prospects, strict=True), key=lambda pair: -pair[0]):
            best.setdefault(one.wish.deed or f"go {one.wish.on}", (score, one))
        return [pair for pair in best.values() if pair[0] >= POSSIBLE]

    def _chosen(self, aim: Aim, ranked: Sequence[tuple[float, Prospect]], plain: Reading) -> Reading:
        if not ranked:
            return plain
        (score, best), verb = ranked[0], aim.verb
        close = [one for other, one in ranked if score - other < LEAD and (one is best or not one.spent)]
        own = plain.wish
        if own and self._comes_first(own, score, best):
            return plain
        final = best.wish.verb == "attack" or (not best.wish.deed and self._ends(best.wish.on))
        needed = (
            PLAIN - LEAD
            if final or ((not best.wish.deed and verb not in best.verbs) and score < SURE)
            else SURE
        )
        if not best.wish.deed and not route(self.world, best.wish.on):
            # Trying a barred way costs nothing.
            needed = POSSIBLE + LEAD / 2
        shown = [one for one in close if one.listed]
        # Between a hidden deed and one that is suggested, or two hidden ones, nothing can be asked.
        if score >= needed and (len(close) == 1 or len(shown) < 2):
            pick = (
                best if len(close) == 1 or not shown or close[0].listed or score > ranked[1][0] else shown[0]
            )
            return _sure(pick.wished(verb), score)
        choices = [one.wished(verb) for other, one in ranked if one.listed and score - other < 2 * LEAD]
        if not choices or (
            own and score < SURE and own.verb in ("care", "sleep", "rest", "reload", "impossible")
        ):
            return plain
        if (
            own
            and score < SURE
            and (own.verb in (*FEATS, "attack") or own.on in self.names.things)
            and own.on != UNNAMED
        ):
            choices = [*choices[: MOST_CHOICES - 1], own]
        return Reading(choices[:MOST_CHOICES], score)

    def _comes_first(self, own: Wish, score: float, best: Prospect) -> bool:
        """Whether the plain sense of the words beats a deed that only resembles them."""
        names, marks = self.names, self.world.story.marks
        if own.verb == "look" and (
            own.on in names.things or own.on in names.people or own.on in names.carried
        ):
            fresh = own.on not in names.things or examined(self.world, own.on or "") not in marks
            return (
                "look" not in best.verbs
                and (fresh or best.spent or best.wish.verb not in ("search", "know"))
                and score < 0.9
            ) or best.spent
        if own.verb == "go" and own.on in names.places and own.on not in names.ways:
            return score < PLAIN or (not best.wish.deed and own.on != self.world.story.scene)
        if own.verb == "talk" and own.on in names.people and score < SURE:
            return greeted(own.on or "") not in marks and bool(names.people[own.on or ""].greeting)
        if own.verb in ("attack", "drink") and own.on in (*names.people, *names.carried):
            return (own.verb not in best.verbs and score < PLAIN) or score < SURE
        return (
            own.verb in ("idle", "impossible")
            and score < SURE - LEAD / 2
            and best.wish.verb in ("go", *SPEAKING)
        )

    def _ends(self, scene_id: str | None) -> bool:
        return bool(getattr(self.world.adventure.parts.get(scene_id or ""), "ending", False))

    def _plain(self, aim: Aim) -> Reading:
        """What the clause wishes if the adventure has written nothing for it."""
        clause, names, person = aim.clause, self.names, aim.person or None
        terms = [term for term in aim.terms if term.at >= 0 and not (clause.cue and term.at in clause.cue.at)]
        ids = [one for term in terms for one in term.ids if one != person]
        unnamed = any(not term.ids and term.words[0] not in words("around") for term in terms)
        if clause.verb is None:
            return self._verbless(aim, ids)
        if clause.verb in MOVING:
            return self._move(aim, ids, unnamed)
        verb = cast(Act, clause.verb)
        if verb in _AIMED_AT_PEOPLE:
            if verb == "attack" and (thing := next((one for one in ids if one in names.things), None)):
                if not any(person in term.ids for term in terms):
                    return _sure(Wish(verb="force", on=thing))
            about = ids[0] if ids else UNNAMED if unnamed and person != UNNAMED else None
            if person is None and names.people:
                whom = self._strangers() if verb == "attack" else list(names.people)
                if whom:
                    return Reading([Wish(verb=verb, on=one, about=about) for one in whom[:MOST_CHOICES]], 0.5)
            wish = Wish(verb=verb, on=person, about=about)
            if verb == "attack" and person in names.people:
                pointed = (
                    any(person in term.ids for term in terms) or clause.has("him") or clause.has("clitics")
                )
                if (clause.cue and clause.cue.misspelt and not pointed) or (unnamed and not pointed):
                    return Reading([wish], 0.5)
            return _sure(wish)
        if verb == "drink" and not ids:
            return _sure(Wish(verb="drink" if clause.has("remedies") else "idle"))
        if verb in ("use", "drink") and (own := next((one for one in ids if one in names.carried), None)):
            return _sure(Wish(verb=verb, on=own, about=next((one for one in ids if one != own), person)))
        here = [one for one in ids if one not in names.carried and one != self.world.story.scene]
        on = next(iter([*(one for one in here if one in names.things), *filter(None, [person]), *here]), None)
        on = on or (next((one for one in ids if one in names.carried), None) if verb not in FEATS else None)
        if on is None and not unnamed and (clause.has("it") or clause.has("clitics")) and not terms:
            on = next(iter(aim.implied), None)
        return _sure(Wish(verb=verb, on=on or (UNNAMED if unnamed else None)))

    def _dictates(self, aim: Aim) -> bool:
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

    def _verbless(self, aim: Aim, ids: Sequence[str]) -> Reading:
        names, clause = self.names, aim.clause
        if len(aim.terms) == 1 and not clause.has("subjects"):
            if aim.person in names.people:
                return _sure(Wish(verb="talk", on=aim.person), 0.6)
            if ids and ids[0] in (*names.things, *names.carried):
                return _sure(Wish(verb="look", on=ids[0]), 0.6)
            if ids and ids[0] in (*names.ways, *names.places):
                return Reading([Wish(verb="go", on=ids[0])], 0.5)
        stated = clause.has("subjects") or not names.own.isdisjoint(clause.plain)
        return _sure(Wish(verb="idle", on=aim.person or None), 0.3) if stated and aim.terms else Reading()

    def _move(self, aim: Aim, ids: Sequence[str], unnamed: bool) -> Reading:
        names, story, verb = self.names, self.world.story, aim.clause.verb
        ids = [one for one in ids if one != story.scene or verb not in ("out", "back")]
        if place := next((one for one in ids if one in names.ways or one in names.places), None):
            leaves_it = verb == "out" and place == story.scene
            if not leaves_it and (place != story.scene or verb == "go" or not names.ways):
                return _sure(Wish(verb="go", on=place))
        elif near := aim.person or next((one for one in ids if one in names.things), None):
            return _sure(Wish(verb="go", on=near))
        ways = list(dict.fromkeys(way.to for way in self.world.exits() if self.world.holds(way.when)))
        fresh = [one for one in names.ways if one not in story.marks]
        if (
            verb == "back"
            and story.previous
            and (not unnamed or {"pas", "steps", "arriere", "chemin", "way"} & set(aim.clause.plain))
        ):
            return _sure(Wish(verb="go", on=story.previous))
        meant = fresh if verb == "onward" and fresh else ways
        if len(meant) == 1 and not unnamed and not self._ends(meant[0]):
            return _sure(Wish(verb="go", on=meant[0]), 0.6)
        if not ways or (unnamed and verb == "go" and not aim.implied and len(ways) > MOST_CHOICES):
            return _sure(Wish(verb="go", on=UNNAMED if unnamed else None))
        return Reading([Wish(verb="go", on=one) for one in ways], 0.4)


def _is_called(clause: Clause, term: Term) -> bool:
    """ "Lison, where is he?", or a name outside the speech."""
    following = [word for word in clause.words[term.at + 1 :] if word.plain not in term.words]
    outside = not clause.words[term.at].aloud and any(word.aloud for word in clause.words)
    return outside or "," in clause.words[term.at].after or bool(following and "," in following[0].after)


def _is_refusal(prospect: Prospect) -> bool:
    return any(
        label.lower().startswith(("refus", "ne ", "renonc", "decline", "don't", "do not"))
        for label in prospect.labels
    )
