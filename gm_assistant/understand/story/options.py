"""All that a run of clauses could wish here, each with the evidence for it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from gm_assistant.engine.careers import FEATS
from gm_assistant.learning.classifier import TextClassifier
from gm_assistant.learning.ranker import Evidence
from gm_assistant.story.checks import SOCIAL
from gm_assistant.story.wishes import UNNAMED, Act, Wish
from gm_assistant.understand.story.aims import AimedClause, is_called
from gm_assistant.understand.story.by_rules import RuleReader
from gm_assistant.understand.story.clauses import MOVING, SPEAKING, StoryClause
from gm_assistant.understand.story.plain import PlainSense
from gm_assistant.understand.story.prospects import WrittenMove, fit, is_named, sights
from gm_assistant.understand.story.readings import StoryReading
from gm_assistant.understand.story.resemblance import in_meaning, in_words, texts_of
from gm_assistant.understand.story.verbs import features_of, verb_lines
from gm_assistant.understand.story.warrant import is_warranted

_LIKELY_VERBS = 3
# The cosine from which a line may be about a thing that it does not name.
_ALIKE = 0.4
_NO_OBJECT = ("idle", "refrain", "impossible", "rest", "sleep", "reload", "wait")
_FAMILIES: dict[str, str] = {
    **dict.fromkeys(FEATS, "feat"),
    **dict.fromkeys(SOCIAL, "plea"),
    **dict.fromkeys(("use", "take", "give"), "handle"),
    **dict.fromkeys(("rest", "care", "sleep", "reload", "drink", "wait"), "pause"),
}


@dataclass(frozen=True)
class StoryCandidate:
    wish: Wish
    evidence: Evidence
    # For a deed or an exit of the adventure.
    prospect: WrittenMove | None = None


def same(wish: Wish, other: Wish) -> bool:
    if wish.deed or other.deed:
        return wish.deed == other.deed
    vague = {wish.on, other.on} <= {None, UNNAMED}
    return wish.verb == other.verb and (vague or wish.on == other.on)


class Options:
    def __init__(
        self, rules: RuleReader, clauses: Sequence[StoryClause], aim: AimedClause, ruled: StoryReading
    ) -> None:
        """`aim` is that of the clause that the rules took for the deed, and `ruled` their reading of it."""
        self.rules, self.names, self.clauses, self.aim, self.ruled = rules, rules.names, clauses, aim, ruled
        self.features, self.sights = features_of(clauses), sights(rules.names)
        texts = (text for one in (*rules.prospects, *self.sights) for text in texts_of(one))
        classifier = TextClassifier(verb_lines(), rules.progress)
        self.senses = classifier.vectors((self.features.text, *texts))
        self.sense = self.senses.get(self.features.text)
        self.verbs = classifier.scores(self.features, self.sense)
        self.likeliest_verbs = sorted(self.verbs, key=lambda verb: -self.verbs[verb])[:_LIKELY_VERBS]
        self.terms = [(clause, term) for clause in clauses for term in self.names.terms(clause)]
        self.named = {one for _, term in self.terms for one in term.ids}

    def all(self) -> list[StoryCandidate]:
        options = list(self._written())
        alike = {one.wish.on: self._meaning(one) for one in self.sights}
        for wish in self._plain(alike):
            if self._is_possible(wish) and not any(same(wish, one.wish) for one in options):
                options.append(StoryCandidate(wish, self._of_plain(wish) | alike.get(wish.on, {})))
        line = self._of_the_line()
        return [replace(one, evidence=one.evidence | self._by_rules(one.wish) | line) for one in options]

    def _written(self) -> Iterator[StoryCandidate]:
        aim, prospects = self.aim, self.rules.prospects
        for one, in_common in zip(prospects, in_words(self.features.text, prospects), strict=True):
            spoken = one.wish.verb in SPEAKING or one.person is not None
            evidence = {
                "deed" if one.wish.deed else "exit": 1.0,
                f"written {_FAMILIES.get(one.wish.verb, one.wish.verb)}": 1.0,
                "fit": fit(one, aim, self.names),
                "pointed to": is_named(one, aim),
                "warranted": is_warranted(one, aim),
                "listed": one.listed,
                "spent": one.spent,
                "tested": one.tested,
                "has samples": bool(one.says),
                "object named": bool(one.objects & self.named),
                "its person named": one.person in self.named,
                "another person meant": bool(aim.person and one.person not in (None, aim.person)),
                "same cue": aim.verb in one.verbs,
                "best verb": self.likeliest_verbs[0] in one.verbs,
                "verb": max(self.verbs.get(verb, 0.0) for verb in one.verbs),
                "speech": spoken * sum(self.verbs[verb] for verb in SPEAKING),
            }
            yield StoryCandidate(one.wished(aim.verb), evidence | in_common | self._meaning(one), one)

    def _meaning(self, prospect: WrittenMove) -> Evidence:
        return in_meaning(self.sense, prospect, self.senses) if self.senses and self.sense is not None else {}

    def _plain(self, alike: Mapping[str | None, Evidence]) -> Iterator[Wish]:
        """What the rules read, then what they would read with each of the likeliest verbs."""
        yield from self.ruled.wishes
        aim, plain = self.aim, PlainSense(self.names)
        yield from plain.of(aim).wishes
        for verb in dict.fromkeys((*self.likeliest_verbs, "idle", "look", "talk")):
            if verb in _NO_OBJECT:
                yield Wish(verb=cast(Act, verb))
            else:
                yield from plain.of(self.rules.aiming.of(replace(aim.clause, verb=verb), ())).wishes
        seen = self.named & {*self.names.things, *self.names.people, *self.names.carried}
        yield from (Wish(verb="look", on=one) for one in sorted(seen))
        yield from (one.wish for one in self.sights if alike[one.wish.on].get("meaning, label", 0) >= _ALIKE)

    def _is_possible(self, wish: Wish) -> bool:
        """Only the rules turn to somebody absent, and nobody here stands in for a stranger."""
        stands_in = self.aim.person == UNNAMED and wish.on in self.names.people
        return wish in self.ruled.wishes or not (wish.on in self.names.absent or stands_in)

    def _of_plain(self, wish: Wish) -> Evidence:
        verb, person = self.verbs.get(wish.verb, 0.0), wish.on in self.names.people
        return {
            f"plain {_FAMILIES.get(wish.verb, wish.verb)}": 1.0,
            "verb": verb,
            "plain verb": verb,
            "best verb": wish.verb == self.likeliest_verbs[0],
            "speech": (wish.verb in SPEAKING) * sum(self.verbs[one] for one in SPEAKING),
            "same cue": any(wish.verb == ("go" if c.verb in MOVING else c.verb) for c in self.clauses),
            "object named": wish.on in self.named,
            "on a person": person,
            "on a thing": wish.on in self.names.things,
            "on nothing known": wish.on == UNNAMED,
            "about something known": wish.about not in (None, UNNAMED),
        }

    def _by_rules(self, wish: Wish) -> Evidence:
        ruled = self.ruled
        rank = next((at for at, one in enumerate(ruled.wishes) if same(wish, one)), None)
        if rank is None:
            return {}
        kind = "sure" if ruled.sure else "offered" if rank else "offered first"
        return {f"rules: {kind}": 1.0, "rules: confidence": ruled.confidence}

    def _of_the_line(self) -> Evidence:
        clauses, names = self.clauses, self.names
        called = (is_called(clause, term) for clause, term in self.terms if names.people.keys() & term.ids)
        return {
            "line: embedded": self.sense is not None,
            "line: asked": any(one.asked for one in clauses),
            "line: aloud": any(word.aloud for one in clauses for word in one.words),
            "line: to a listener": any(one.has("listeners") for one in clauses),
            "line: calls somebody": any(called),
            "line: has a subject": any(one.has("subjects") for one in clauses),
            "line: of oneself": any(one.has("oneself") for one in clauses),
            "line: a greeting": any(one.has("greetings") for one in clauses),
            "line: denied": self.aim.clause.denied,
            "line: no known verb": self.aim.clause.cue is None,
            "line: names a thing": bool(self.named & {*names.things}),
            "line: in company": bool(names.people),
            "line: length": min(sum(len(one.words) for one in clauses), 20) / 10,
            "line: best verb": max(self.verbs.values()),
            **{f"line: {verb}": self.verbs[verb] for verb in ("idle", "refrain", "look", "talk")},
        }
