"""What a clause wishes by its verb and its names: a deed, an exit, or else a plain verb on its object."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from math import inf
from operator import itemgetter

from gm_assistant.engine.careers import FEATS
from gm_assistant.progress import SILENT, Progress
from gm_assistant.story.checks import BODILY
from gm_assistant.story.leads import route
from gm_assistant.story.wishes import UNNAMED, Wish, examined, greeted, is_stranger
from gm_assistant.story.world import World
from gm_assistant.understand.story.aims import AimedClause, Aiming
from gm_assistant.understand.story.clauses import SPEAKING, StoryClause
from gm_assistant.understand.story.cues import words
from gm_assistant.understand.story.likeness import likeness, touching
from gm_assistant.understand.story.names import Keyword, Names
from gm_assistant.understand.story.plain import PlainSense
from gm_assistant.understand.story.prospects import WrittenMove, fit, is_named, prospects, sights
from gm_assistant.understand.story.readings import MOST_CHOICES, StoryReading, sure
from gm_assistant.understand.story.warrant import is_warranted

# The fits from which a prospect is offered, acted on, and beyond doubt; and the lead that it needs.
POSSIBLE, SURE, PLAIN, LEAD = 0.4, 0.56, 0.74, 0.08
# The likeness from which a word is another name for a thing.
_SAME_THING = 0.25
# The fit from which a deed is offered when nothing else makes sense of the line.
_FAINT = 0.25
_CERTAIN = 0.9
_JUST_TALK = ("bon", "hello", "hi", "parl", "discut", "abord", "salu", "talk", "speak", "greet", "chat")


class RuleReader:
    def __init__(self, world: World, progress: Progress = SILENT) -> None:
        self.world, self.names, self.progress = world, Names(world), progress
        self.aiming = Aiming(self.names)

    @cached_property
    def prospects(self) -> list[WrittenMove]:
        return prospects(self.names)

    def first(
        self, clauses: Sequence[StoryClause]
    ) -> tuple[StoryReading, AimedClause | None, Sequence[StoryClause]]:
        """A line's first deed, the aim of its clause, and the later clauses. A gesture is passed over."""
        read, before = list[tuple[StoryReading, AimedClause]](), list[Keyword]()
        for rank, clause in enumerate(clauses):
            aim = self.aiming.of(clause, before)
            read.append((reading := self.read(aim), aim))
            rest = clauses[rank + 1 :]
            # "I wait until he turns and slip past" only says when.
            bides = rest and clause.verb == "wait" and clause.has("until")
            if reading.wish and self._weighs(reading.wish) and not bides:
                # "I lift the slab and go down" may be one deed.
                while rest and self._repeats(rest[0], reading.wish):
                    rest = rest[1:]
                return reading, aim, rest
            before += [] if clause.denied else self.names.terms(clause)
        telling = [one for one in read if one[0].wishes and one[0].wishes[0].verb not in ("idle", "refrain")]
        return (*(telling or read)[-1], ()) if read else (StoryReading(), None, ())

    def read(self, aim: AimedClause) -> StoryReading:
        clause = aim.clause
        if clause.denied:
            # "I refuse to pay" may be what a deed is called.
            labelled = (one for one in self.prospects if not one.spent and one.wish.deed and _is_refusal(one))
            refusal = next(
                (
                    one
                    for one in labelled
                    if fit(one, replace(aim, clause=replace(clause, verb=None)), self.names) >= POSSIBLE
                ),
                None,
            )
            return sure(refusal.wish if refusal else Wish(verb="refrain"))
        if self.aiming.dictates(aim):
            if not clause.has("speakers"):
                return sure(Wish(verb="dictate", on=aim.terms[0].ids[0]))
            aim = replace(aim, clause=replace(clause, verb="persuade"), person=aim.terms[0].ids[0])
        plain = PlainSense(self.names).of(aim)
        ranked = self._ranked(aim)
        if aim.person in self.names.absent and aim.verb in SPEAKING:
            # Somebody absent may be accused or spoken of, but not spoken to.
            talks_of = (
                self._ranked(replace(aim, person=None))
                if aim.verb != "talk" or not self._is_bare(plain.wishes[0], aim)
                else []
            )
            ranked = [(score, one) for score, one in talks_of if score >= PLAIN and one.wish.deed]
        reading = self._chosen(aim, [pair for pair in ranked if pair[0] >= POSSIBLE], plain)
        if reading is plain and (doubt := self._doubt(aim, ranked, plain) or self._near_miss(aim, plain)):
            return doubt
        if reading.wish == Wish(verb="look", on=UNNAMED) and (things := sights(self.names)):
            alike, thing = max(
                zip(likeness(aim, things, self.progress), things, strict=True), key=itemgetter(0)
            )
            return sure(thing.wish, SURE) if alike >= _SAME_THING else reading
        unmeant = clause.doubtful or clause.recounts or clause.has("slights")
        if reading.wish and unmeant and reading.wish.verb in ("attack", "go"):
            return replace(reading, sure=False)
        return reading

    def _repeats(self, clause: StoryClause, wish: Wish) -> bool:
        aim = self.aiming.of(clause, ())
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
            return wish.on in (*self.names.ways, *self.names.places, *self.names.absent)
        if wish.verb == "talk":
            person = self.names.people.get(wish.on or "")
            return wish.on in self.names.absent or bool(
                person and (wish.about or is_stranger(self.world, person))
            )
        return (wish.verb == "look" and wish.on in self.names.things) or (
            wish.verb == "drink" and wish.on != UNNAMED
        )

    def _ranked(self, aim: AimedClause) -> list[tuple[float, WrittenMove]]:
        scores = [fit(one, aim, self.names) for one in self.prospects]
        unexplained = any(not term.ids and term.words[0] not in words("around") for term in aim.terms)
        top = sorted(scores, reverse=True)[:2]
        settled = top and top[0] >= PLAIN and (len(top) < 2 or top[0] - top[1] >= LEAD)
        if unexplained and not settled:
            alike = zip(likeness(aim, self.prospects, self.progress), self.prospects, strict=True)
            added = [0.0 if one.tells_more_than(aim.clause) else more for more, one in alike]
            scores = [
                # Meaning alone is a guess: it is acted on only with the deed's own verb, and when very close.
                score + more
                if score > POSSIBLE or (score + more >= PLAIN - LEAD / 2 and not _is_confidence(one))
                else min(score + more, SURE - 0.01)
                for score, more, one in zip(scores, added, self.prospects, strict=True)
            ]
        best: dict[Wish | str, tuple[float, WrittenMove]] = {}
        for score, one in sorted(zip(scores, self.prospects, strict=True), key=lambda pair: -pair[0]):
            best.setdefault(one.wish.deed or f"go {one.wish.on}", (score, one))
        return list(best.values())

    def _doubt(
        self, aim: AimedClause, ranked: Sequence[tuple[float, WrittenMove]], plain: StoryReading
    ) -> StoryReading | None:
        """Words that mean little by themselves may be a suggested deed, put in a way that is not known."""
        own, people = plain.wish, self.names.people
        vague = own and aim.verb in (None, "use", "give") and own.on in (None, UNNAMED, *people)
        if not (own and vague) or own.verb == "talk" or own.about in self.names.carried:
            return None
        theirs = aim.person if aim.person in people else None
        near = (one for score, one in ranked if (one.person == theirs if theirs else score >= _FAINT))
        choices = [one.wish for one in near if one.listed][:MOST_CHOICES]
        return StoryReading(choices, _FAINT) if choices else None

    def _near_miss(self, aim: AimedClause, plain: StoryReading) -> StoryReading | None:
        """A question that would get a shrug may be a suggested topic in other words."""
        own = plain.wish
        person = self.names.people.get(own.on or "") if own and own.verb == "talk" and own.about else None
        if person is None or is_stranger(self.world, person):
            return None
        topics = [one for one in self.prospects if one.listed and one.person == person.id]
        if any(person.id not in term.ids for term in aim.terms):
            topics = list(touching(aim, topics, self.progress))
        choices = [one.wish for one in topics][:MOST_CHOICES]
        return StoryReading(choices, _FAINT) if choices else None

    def _chosen(
        self, aim: AimedClause, ranked: Sequence[tuple[float, WrittenMove]], plain: StoryReading
    ) -> StoryReading:
        if not ranked:
            return plain
        (score, best), verb = ranked[0], aim.verb
        close = [one for other, one in ranked if score - other < LEAD and (one is best or not one.spent)]
        own = plain.wish
        handled = own and own.verb == "look" and verb != "look"
        if own and not handled and (self._is_bare(own, aim) or self._comes_first(own, score, best)):
            return plain
        final = not best.wish.deed and self.names.is_ending(best.wish.on)
        needed = (
            PLAIN - LEAD
            if final or ((not best.wish.deed and verb not in best.verbs) and score < SURE)
            else SURE
        )
        placed = any(
            term.words[0] not in words("around") and term.at not in aim.clause.verb_at for term in aim.terms
        )
        if best.wish.verb == "attack" and verb != "attack":
            # No fight starts on a word in common.
            needed = _CERTAIN
        elif not best.wish.deed and placed and not is_named(best, aim):
            # A place that is not known may be no exit at all.
            needed = inf
        elif not best.wish.deed and not route(self.world, best.wish.on):
            # Trying a barred way costs nothing.
            needed = POSSIBLE + LEAD / 2
        shown = [one for one in close if one.listed]
        # Between a hidden deed and one that is suggested, or two hidden ones, nothing can be asked.
        if score >= needed and (len(close) == 1 or len(shown) < 2):
            pick = shown[0] if shown and "attack" not in shown[0].verbs and shown[0].wish.deed else best
            return self._if_warranted(pick, score, aim, plain)
        choices = [one.wished(verb) for other, one in ranked if one.listed and score - other < 2 * LEAD]
        if choices in ([], [own]) or (
            own and score < SURE and own.verb in ("care", "sleep", "rest", "reload", "impossible")
        ):
            return plain
        if plain.lost and not any(one.deed for one in choices) and not is_named(best, aim):
            return replace(plain, wishes=[*choices, *(one for one in plain.wishes if one not in choices)])
        if (
            own
            and score < SURE
            and (own.verb in (*FEATS, "attack") or own.on in self.names.things)
            and (own.on != UNNAMED or own.verb in BODILY)
        ):
            choices = [*choices[: MOST_CHOICES - 1], own]
        return StoryReading(choices[:MOST_CHOICES], score)

    def _if_warranted(
        self, pick: WrittenMove, score: float, aim: AimedClause, plain: StoryReading
    ) -> StoryReading:
        """The deed; or a question about it; or, where it is plainly not meant, the plain sense."""
        wish, own = pick.wished(aim.verb), plain.wish
        if is_warranted(pick, aim):
            return sure(wish, score)
        faint = not wish.deed or (not pick.listed and score < PLAIN)
        if pick.tells_more_than(aim.clause) or (own and (faint or (aim.verb == "attack" and aim.person))):
            return plain
        at_hand = own and own.verb != "idle" and own.on in (*self.names.people, *self.names.things)
        return StoryReading([wish, *plain.wishes] if at_hand else [wish], score)

    def _is_bare(self, own: Wish, aim: AimedClause) -> bool:
        """ "I go back" and "I talk to the miller" mean no more than they say."""
        if aim.clause.verb == "back":
            return own.on == self.world.story.previous and all(
                one.at in aim.clause.verb_at for one in aim.terms
            )
        named = bool(aim.terms) and all(own.on in term.ids for term in aim.terms)
        return (
            named and own.verb == "talk" and aim.clause.plain[aim.clause.verb_at[0]].startswith(_JUST_TALK)
            if aim.clause.cue
            else False
        )

    def _comes_first(self, own: Wish, score: float, best: WrittenMove) -> bool:
        """Whether the plain sense of the words beats a deed that only resembles them."""
        names, marks = self.names, self.world.story.marks
        if own.verb == "look" and (
            own.on in names.things or own.on in names.people or own.on in names.carried
        ):
            fresh = own.on not in names.things or examined(self.world, own.on or "") not in marks
            if fresh and not best.listed and own.on in names.things:
                return True
            return (
                "look" not in best.verbs
                and (fresh or best.spent or best.wish.verb not in ("search", "know"))
                and score < _CERTAIN
            ) or best.spent
        if own.verb == "go" and own.on in names.places and own.on not in names.ways:
            return score < PLAIN or (not best.wish.deed and own.on != self.world.story.scene)
        if own.verb == "go" and own.on in (*names.people, *names.absent, *names.things):
            return score < PLAIN and not (best.listed and own.on in names.things)
        if own.verb == "talk" and own.on in names.people and score < SURE - LEAD:
            return greeted(own.on or "") not in marks and bool(names.people[own.on or ""].greeting)
        if own.verb in ("attack", "drink") and own.on in (*names.people, *names.carried):
            return (own.verb not in best.verbs and score < PLAIN) or score < SURE
        return (
            own.verb in ("idle", "impossible")
            and score < SURE - LEAD / 2
            and best.wish.verb in ("go", *SPEAKING)
        )


def _is_confidence(prospect: WrittenMove) -> bool:
    """A hidden topic may have the hero give something away, which no guess should do."""
    return prospect.wish.verb == "talk" and not prospect.listed


def _is_refusal(prospect: WrittenMove) -> bool:
    return any(
        label.lower().startswith(("refus", "ne ", "renonc", "decline", "don't", "do not"))
        for label in prospect.labels
    )
