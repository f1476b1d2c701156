"""What speaks for or against a parse, as named measures. The fitted ranker says how much each one counts."""

from collections import Counter
from collections.abc import Sequence
from math import log

from gm_assistant.engine.intents import END_TURN, IMPROVISE
from gm_assistant.understand.fight.clauses import PRELUDES, Link
from gm_assistant.understand.fight.judge import Guess
from gm_assistant.understand.fight.phrasings import QUESTIONS
from gm_assistant.understand.fight.side_deeds import is_errand, takes_up_a_thing, verb_of
from gm_assistant.understand.fight.spans import Span, Spans
from gm_assistant.understand.fight.steps import done_by_another, has_subject, name_other_foes
from gm_assistant.understand.fight.targets import has_role
from gm_assistant.understand.fight.tokens import ALLY, FIRST_PERSON, FOE, PROPS, TRICKS, Token

Evidence = dict[str, float]

_LEAST_CHANCE = 1e-3
# A cue counts against an outcome that holds less than this share of its phrasings.
_FOREIGN = 0.02
_SHORT_CLAUSE = 4
# Verbs that seldom end a stunt, as "je le fais tomber" does.
_PLAIN_VERBS = {"attack", "hit", "cut", "shoot", "aim", "charge", "reload", "drink", "heal", "run", "walk"}
_AIMS = {"pour", "afin", "histoire", "so", "until"}


def summed(*parts: Evidence) -> Evidence:
    total: Counter[str] = Counter()
    for part in parts:
        total.update(part)
    return dict(total)


class Witness:
    """Gives the evidence on one line. Most of it serves several parses, and is worked out once."""

    def __init__(self, spans: Spans, played: Span) -> None:
        # The line without its side deeds is weighed as if it were the whole.
        self._spans, self._played = spans, played
        self._first_person = any(token.word in FIRST_PERSON for token in spans.tokens[spans.whole])
        inside = (span for span in spans.tokens if played[0] <= span[0] and span[1] <= played[1])
        self._links = {span: self._uncut_links(span) for span in inside}

    def on_side_deeds(self) -> Evidence:
        """That the clauses which are not played are small deeds of their own."""
        spans, (start, end) = self._spans, self._played
        if self._played == spans.whole:
            return {}
        apart = [(at, at + 1) for at in range(*spans.whole) if not start <= at < end]
        best = spans.guesses[self._played][0]
        return {
            "side deed": len(apart),
            "side deed: an errand": sum(is_errand(spans.tokens[span]) for span in apart),
            "side deed: like an action": sum(self._printed(span) for span in apart),
            "side deed: no and or then": spans.clauses[start or end].link not in (Link.AND, Link.THEN),
            "side deed: the rest is clear": _log(best.chance if best.is_printed else 0),
        }

    def on_step(self, guess: Guess, span: Span) -> Evidence:
        """That a run of clauses states this one thing."""
        spans, outcome = self._spans, guess.meaning.outcome
        tokens, cues = spans.tokens[span], spans.features[span].cues
        size = "line" if span == self._played else "part"
        shares = [spans.judge.shares(cue) for cue in sorted(cues)]
        evidence: Evidence = {
            f"{size}: chance": _log(guess.chance),
            f"{size}: score": guess.score,
            f"{size}: clarity": _log(spans.guesses[span][0].chance),
            f"{size}: best clause": _log(spans.chance(outcome, spans.core(outcome, span))),
            f"{size}: best cue": max((share.get(outcome, 0) for share in shares), default=0),
            f"{size}: foreign cues": sum(
                max(share.values(), default=0) ** 2 for share in shares if share.get(outcome, 0) < _FOREIGN
            ),
            **self._links[span],
        }
        for side in (FOE, ALLY):
            evidence[f"{size}: needless {side}"] = side not in guess.sides and _names(tokens, side)
        if size == "part":
            evidence["part: no cue"] = not cues
            evidence["part: chance in the line"] = _log(spans.chance(outcome, self._played))
            evidence["part: few words"] = sum(token.live for token in tokens) <= _SHORT_CLAUSE
        if guess.meaning.action == IMPROVISE:
            evidence |= self._on_stunt(span)
        elif guess.meaning.action == END_TURN:
            last = spans.guesses[span[1] - 1, span[1]][0]
            evidence["end of turn before a deed"] = last.is_action and last.meaning.outcome != outcome
        elif guess.meaning.action in QUESTIONS:
            evidence["question"] = 1
        elif not guess.is_action:
            evidence[guess.meaning.action] = 1
            evidence["no action, but a subject"] = has_role(tokens, "subject")
            evidence["no action, but a foe"] = _names(tokens, FOE)
        if guess.is_action:
            place = "only" if size == "line" else "later" if span[0] > self._played[0] else "first"
            evidence[f"{place} is {guess.meaning.family}"] = 1
        return evidence

    def on_cut(self, left: Span, right: Span) -> Evidence:
        """That one action ends and another begins here."""
        link = self._spans.clauses[right[0]].link
        before, after = self._spans.tokens[left], self._spans.tokens[right]
        evidence: Evidence = {
            "cut": 1,
            f"cut at {link.name.lower()}": 1,
            "cut: another's deed": self._tells_of_another(left, right),
        }
        if link is not Link.THEN:
            subjects = has_subject(before) + has_subject(after)
            evidence |= {
                "cut: condition": any("condition" in t.opens for t in (*before, *after) if t.live),
                "cut: prelude": any(token.live and token.cues & PRELUDES for token in before),
                "cut: two foes": name_other_foes(before, after),
                "cut: a foe only after": _names(after, FOE) and not _names(before, FOE),
                "cut: a foe only before": _names(before, FOE) and not _names(after, FOE),
                "cut: one subject": link is not Link.AND and subjects == 1,
                "cut: two subjects": subjects == 2,
                "cut: the line is clear": self._spans.guesses[self._played][0].chance,
            }
        return evidence

    def on_pair(self, first: Guess, second: Guess, left: Span, right: Span) -> Evidence:
        """A stunt is often told in several clauses, each like some other action."""
        if IMPROVISE not in (first.meaning.action, second.meaning.action):
            return {}
        then = self._spans.clauses[right[0]].link is Link.THEN
        props = self._spans.features[left].cues & PROPS
        return {
            "stunt beside an action": 1,
            "stunt beside an action, with no then": not then,
            "stunt after its prop": bool(props) and second.meaning.action == IMPROVISE,
            "stunt before a plain action": first.chance * second.chance * self._is_plain(second, right),
        }

    def _printed(self, span: Span) -> float:
        """The chance that these words state one of the system's own actions."""
        return sum(guess.chance for guess in self._spans.guesses[span] if guess.is_printed)

    def _is_plain(self, guess: Guess, span: Span) -> bool:
        """Whether this is an action in its own right, and not the end of the stunt before it."""
        joined = self._spans.clauses[span[0]].link in (Link.AND, Link.THEN)
        tokens = self._spans.tokens[span]
        own = not takes_up_a_thing(tokens) and not self._tells_of_another(span)
        verb = verb_of(tokens)
        return joined and own and guess.is_printed and verb is not None and bool(verb.cues & _PLAIN_VERBS)

    def _on_stunt(self, span: Span) -> Evidence:
        spans = self._spans
        cues, words = spans.features[span].cues, [token for token in spans.tokens[span] if token.live]
        unknown = sum(not token.named and not spans.judge.vocabulary.knows(token.word) for token in words)
        return {
            **self._on_ending(span),
            "stunt: prop": bool(cues & PROPS),
            "stunt: trick": bool(cues & TRICKS),
            "stunt: neither": cues.isdisjoint(PROPS | TRICKS),
            "stunt: unknown words": log(1 + unknown),
            "stunt: like nothing else": 1 - spans.guesses[span][0].score,
            "stunt: length": log(1 + len(words)),
            "stunt: an aim": any(token.word in _AIMS for token in words),
            "stunt: a foe": _names(words, FOE),
            "stunt: a prop and a foe": bool(cues & PROPS) and _names(words, FOE),
            "stunt: a subject": has_role(words, "subject"),
            "stunt: something ruled out": any(
                not token.live for token in spans.tokens[span] if token.is_word
            ),
        }

    def _on_ending(self, span: Span) -> Evidence:
        """That a stunt is over before its last clause."""
        spans, head, last = self._spans, (span[0], span[1] - 1), (span[1] - 1, span[1])
        ending = spans.guesses[last][0]
        if last == span or not self._is_plain(ending, last):
            return {}
        whole_stunt = bool(spans.features[head].cues & TRICKS) or _names(spans.tokens[head], FOE)
        return {
            "stunt: ends on a plain action": ending.chance,
            "stunt: whole before a plain action": ending.chance * whole_stunt,
            "stunt: ends on another foe": name_other_foes(spans.tokens[head], spans.tokens[last]),
        }

    def _uncut_links(self, span: Span) -> Evidence:
        start, end = span
        links = []
        for at in range(start + 1, end):
            name = self._spans.clauses[at].link.name.lower()
            links.append({f"two actions across {name}": self._differ((start, at), (at, end))})
        return summed(*links)

    def _differ(self, before: Span, after: Span) -> float:
        """The chance that the two sides of a link state different actions."""
        if self._tells_of_another(before, after):
            return 0
        left, right = (
            [guess for guess in self._spans.guesses[span][:3] if guess.is_action] for span in (before, after)
        )
        return sum(
            one.chance * other.chance
            for one in left
            for other in right
            if not self._spans.judge.book.are_alike(one.meaning.outcome, other.meaning.outcome)
        )

    def _tells_of_another(self, *spans: Span) -> bool:
        return any(done_by_another(self._spans.tokens[span], self._first_person) for span in spans)


def _names(tokens: Sequence[Token], side: str) -> bool:
    return any(token.live and (token.word == side or (side == FOE and token.refers)) for token in tokens)


def _log(chance: float) -> float:
    return log(chance + _LEAST_CHANCE)
