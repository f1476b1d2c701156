"""All that a line could wish here, each with the evidence that the ranker weighs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import sqrt

import numpy as np

from gm_assistant.engine.careers import FEATS
from gm_assistant.learning.classifier import TextClassifier
from gm_assistant.learning.features import letter_runs
from gm_assistant.learning.ranker import Evidence
from gm_assistant.progress import Progress
from gm_assistant.story.checks import SOCIAL
from gm_assistant.story.wishes import UNNAMED, Wish
from gm_assistant.text.words import words_of
from gm_assistant.understand.story.candidates import WrittenMove, looks, plain_wishes
from gm_assistant.understand.story.clauses import SPEAKING, StoryClause
from gm_assistant.understand.story.cues import kin, words
from gm_assistant.understand.story.references import (
    AIMED_AT_PEOPLE,
    AimedClause,
    Keyword,
    SceneNames,
    among,
    is_called,
    telling,
)
from gm_assistant.understand.story.verbs import features_of, verb_lines

_LIKELY_VERBS, _BEST_FEW = 3, 3
# The cosine from which a line may be about a thing that it does not name.
_ALIKE = 0.4
_COMPARED = ("meaning, all samples", "meaning, any text", "letters, best samples", "share of words, its own")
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
    match: "MoveMatch | None" = None

    @property
    def is_supported(self) -> bool:
        """Whether anything in the line speaks for a deed, which may also come first for want of a rival."""
        match, found = self.match, self.evidence
        if match is None or not self.wish.deed or match.is_stated or match.is_pointed_to:
            return True
        alike = found.get("meaning, any text", 0) >= _ALIKE
        return alike or bool(match.strays and found["share of words"])


def same(wish: Wish, other: Wish) -> bool:
    if wish.deed or other.deed:
        return wish.deed == other.deed
    vague = {wish.on, other.on} <= {None, UNNAMED}
    return wish.verb == other.verb and (vague or wish.on == other.on)


class MoveMatch:
    """What a clause has in common with a written move, word for word."""

    def __init__(self, move: WrittenMove, aim: AimedClause) -> None:
        self.move, self.aim, clause = move, aim, aim.clause
        pointers = frozenset(phrase[0] for phrase in move.phrases if len(phrase) == 1)
        self.hits, self.faint_hits, self.strays = 2 * self._says_a_phrase(), 0, list[Keyword]()
        # A word of its label or of its author's list, and not merely the name of what it is done to.
        self.has_own_word = bool(self.hits)
        for one in aim.keywords:
            if move.person in one.ids or (aim.person in one.ids and aim.person not in move.objects):
                continue
            share = sum(among(word, move.keys | pointers) for word in one.words) / len(one.words)
            self.has_own_word |= share > 0
            # Part of another place's name says little of this exit.
            if move.objects.intersection(one.ids) or share >= (1 if one.ids and not move.wish.deed else 0.5):
                self.hits += 1
            elif share or any(among(word, move.faint) for word in one.words):
                self.faint_hits += 1
            elif one.words[0] not in words("around"):
                self.strays.append(one)
        self.is_implied = not move.objects.isdisjoint(aim.implied)
        # The verb as it is typed, known or not.
        typed = [clause.plain[at] for at in clause.verb_at] or clause.plain
        verb = [word for word in typed if word not in words("fillers") | words("quietly")][:1]
        self.has_authors_verb = any(among(word, pointers) for word in verb)
        self.has_labels_verb = any(among(word, move.spelt | move.keys) for word in verb)
        self.has_own_word |= self.has_authors_verb
        kind = "refrain" if clause.denied else aim.verb
        self.is_same_kind = kind in move.verbs or move.wished(kind) != move.wish

    @property
    def is_pointed_to(self) -> bool:
        return bool(self.hits or self.faint_hits or self.is_implied)

    @property
    def must_be_thought_of(self) -> bool:
        """It is hidden and the line has no word of its own: going near its object is not enough."""
        return not (self.move.listed or self.move.tested or self.move.spent or self.has_own_word)

    @property
    def is_stated(self) -> bool:
        """Its verb and its object are both in the clause, or its very verb and nothing foreign to it."""
        move, aim = self.move, self.aim
        to_another = move.person and aim.person and aim.person not in (move.person, *move.objects)
        if to_another or self.must_be_thought_of:
            return False
        if self.is_pointed_to:
            # So many things are a "use" that only the word itself says which.
            return self.has_authors_verb or self.has_labels_verb or (self.is_same_kind and aim.verb != "use")
        # A plea or a threat may be in any words.
        bare = not self.strays or aim.verb in SOCIAL
        done_to_them = (
            self.has_labels_verb and aim.verb != "talk" and aim.person and aim.person == move.person
        )
        return bare and bool(
            self.has_authors_verb or done_to_them or (self.is_same_kind and aim.verb in FEATS)
        )

    @property
    def is_word_for_word(self) -> bool:
        """The clause has its very verb, and no word that is foreign to it."""
        return self.is_stated and (self.has_authors_verb or self.has_labels_verb) and not self.strays

    @property
    def is_spelt_out(self) -> bool:
        """Its own words make up much of the clause."""
        clause, has_verb = self.aim.clause, self.has_authors_verb or self.has_labels_verb
        # A verb that is no cue is among the hits already.
        own, foreign = self.hits + (has_verb and clause.cue is not None), len(self.strays)
        # One word will do only in a clause of its kind: "Good night" asks nothing about that night.
        is_put = self.is_same_kind and (clause.asked or clause.enquires or not clause.spoken)
        if own < 2 and not is_put:
            return False
        return foreign <= own + self.hits if self.is_stated else self.has_own_word and own > max(foreign, 1)

    def evidence(self, names: SceneNames) -> Evidence:
        move, aim = self.move, self.aim
        elsewhere = {one for stray in self.strays for one in stray.ids} & {*names.things, *names.ways}
        return {
            "stated": self.is_stated,
            "stated, and no more": self.is_stated and not self.strays,
            "same cue": self.is_same_kind,
            "its own verb": aim.verb == move.wish.verb,
            "akin cue": aim.verb in kin(move.wish.verb),
            "another cue": any(cue.verb in move.verbs for cue in aim.clause.cues),
            "the author's verb": self.has_authors_verb,
            "the label's verb": self.has_labels_verb,
            "its own word": self.has_own_word,
            "pointed to": self.is_pointed_to,
            "hits": min(self.hits, 3) / 2,
            "faint hits": min(self.faint_hits, 2) / 2,
            "implied": self.is_implied,
            "strays": min(len(self.strays), 4) / 2,
            "another thing named": bool(elsewhere),
            "its person meant": move.person is not None and move.person == aim.person,
            "another person meant": bool(aim.person and move.person not in (None, aim.person)),
            "discloses": move.discloses,
            "discloses, told": move.discloses and aim.clause.has("telling"),
        }

    def _says_a_phrase(self) -> bool:
        plain = self.aim.clause.plain
        return any(
            all(among(said, frozenset([word])) for word, said in zip(phrase, plain[at:], strict=False))
            for phrase in self.move.phrases
            if len(phrase) > 1
            for at in range(len(plain) - len(phrase) + 1)
        )


@lru_cache(maxsize=4096)
def _letters(text: str) -> frozenset[str]:
    return letter_runs(words_of(text))


@lru_cache(maxsize=512)
def _word_counts(texts: tuple[str, ...]) -> Counter[str]:
    return Counter(word for text in texts for word in telling(text))


def _in_common(line: str, moves: Sequence[WrittenMove]) -> Iterator[Evidence]:
    """The words and letters that the line shares with each. A word counts for less when several have it."""
    said, letters = telling(line), _letters(line)
    share = 1 / (len(said) or 1)

    def overlaps(texts: Sequence[str]) -> list[float]:
        return sorted(len(letters & one) / sqrt(len(letters) * len(one) or 1) for one in map(_letters, texts))

    bags = (one.keys.union(_word_counts(one.says), one.faint, one.spelt, *one.phrases) for one in moves)
    held = [[word for word in sorted(said) if among(word, bag)] for bag in bags]
    holders = Counter(word for shared in held for word in shared)
    for move, shared in zip(moves, held, strict=True):
        own, by_sample = sum(1 / holders[word] for word in shared), overlaps(move.says)
        yield {
            "share of words": share * len(shared),
            "share of words, its own": share * own,
            "words of its own": min(own, _BEST_FEW) / _BEST_FEW,
            "words of several samples": share * sum(_word_counts(move.says)[word] > 1 for word in said),
            "words of the answer": share * len(said.intersection(_word_counts(move.answer))),
            "letters, label": overlaps(move.labels)[-1],
            "letters, best sample": max(by_sample, default=0.0),
            "letters, best samples": sum(by_sample[-_BEST_FEW:]) / _BEST_FEW,
        }


class StoryLine:
    """The clauses up to a deed, set against the scene. `aim` is the one that states it."""

    def __init__(
        self,
        clauses: Sequence[StoryClause],
        aim: AimedClause,
        names: SceneNames,
        moves: Sequence[WrittenMove],
        progress: Progress,
    ) -> None:
        self.clauses, self.aim, self.names, self._moves = clauses, aim, names, moves
        # A blow that is only told of is talk.
        verb = "talk" if aim.clause.recounts and aim.verb == "attack" else aim.clause.verb
        told = replace(aim, clause=replace(aim.clause, verb="refrain" if aim.clause.denied else verb))
        self.literal = plain_wishes(told, names)
        self._features, self._looks = features_of(clauses), looks(names)
        classifier = TextClassifier(verb_lines(), progress)
        texts = (text for one in (*moves, *self._looks) for text in one.texts)
        self._vectors = classifier.vectors((self._features.text, *texts))
        self._verbs = classifier.scores(self._features, self._vectors.get(self._features.text))
        self.likely_verbs = sorted(self._verbs, key=lambda verb: -self._verbs[verb])[:_LIKELY_VERBS]
        self._named = {one for clause in clauses for name in names.keywords(clause) for one in name.ids}
        people = (one for one in aim.keywords if names.people.keys() & one.ids)
        self._calls_somebody = bool(aim.clause.spoken) and any(is_called(aim.clause, one) for one in people)

    def is_label_of(self, move: WrittenMove) -> bool:
        return tuple(word for clause in self.clauses for word in clause.plain) in map(words_of, move.labels)

    def is_word_for_word(self, wish: Wish) -> bool:
        """Whether every word is known, and together they wish this alone."""
        cue = self.aim.clause.cue
        return self.literal == [wish] and cue is not None and not (cue.misspelt or self.aim.unknown)

    def candidates(self) -> list[StoryCandidate]:
        found = list(self._written())
        matches = (one.match for one in found if one.match and one.wish.deed)
        stated = [one for one in matches if one.is_stated and not one.move.spent]
        suggested = any(one.move.listed and one.has_labels_verb for one in stated)
        alike = {one.wish.on: self._meaning(one) for one in self._looks}
        resembled = (one.wish for one in self._looks if alike[one.wish.on].get("meaning, label", 0) >= _ALIKE)
        for wish in (*self.literal, *self._other_wishes(), *resembled):
            rival = wish in self.literal and any(one.is_same_kind for one in stated)
            # A look, a plea or a refusal that the adventure has foreseen is that deed.
            foreseen = rival and (wish.verb in (*SOCIAL, "refrain") or (suggested and wish.verb == "look"))
            if not foreseen and not any(same(wish, one.wish) for one in found):
                rivals = {"a deed is stated": bool(stated), "a deed has its verb": rival}
                found.append(StoryCandidate(wish, self._of_plain(wish) | rivals | alike.get(wish.on, {})))
        line = self._of_the_line()
        # A deed's lead over the others says more than its own figure, which varies with the line.
        for name in _COMPARED:
            *_, second, best = sorted(
                (0.0, 0.0, *(one.evidence.get(name, 0.0) for one in found if one.match))
            )
            line[f"line: best {name}"] = best
            for one in found:
                one.evidence[f"lead, {name}"] = (best - second) * (one.evidence.get(name) == best)
        found = list(filter(self._could_be_meant, found)) or found
        return [replace(one, evidence=one.evidence | self._of_literal(one.wish) | line) for one in found]

    @property
    def is_lost(self) -> bool:
        """It goes to some place, and no way out is known by that name."""
        aim, first = self.aim, self.literal[0]
        somewhere = aim.unknown or self.names.absent.keys() & aim.named
        goes = first.verb == "go" and aim.clause.verb != "out"
        return bool(somewhere) and goes and first.on in self.names.ways.keys() - aim.named

    def _could_be_meant(self, candidate: StoryCandidate) -> bool:
        aim, wish, match, clause = self.aim, candidate.wish, candidate.match, self.aim.clause
        if any(same(wish, one) for one in self.literal):
            return not (wish.verb == "use" and wish.on in self.names.absent)
        if match is None and self._calls_somebody and wish.verb != "talk":
            return False
        leaves = "go" in self.likely_verbs[:2]
        if match and not (wish.deed or match.is_pointed_to or match.is_same_kind or leaves):
            # Nothing speaks of this exit, or of leaving.
            return False
        if match and match.move.wish.verb == "talk":
            # A lie is no question and no accusation, and to ask about somebody is not to tell what one knows.
            lies = aim.verb == "deceive" and "deceive" not in match.move.verbs and not match.move.tested
            if lies or (match.move.discloses and clause.enquires):
                return False
        # Only the line's own verb turns to somebody who is not here, and nobody here stands in for them.
        if aim.person == UNNAMED or aim.person in self.names.absent:
            if match is None:
                aimed = aim.verb in AIMED_AT_PEOPLE and (aim.person, aim.verb) != (UNNAMED, "talk")
                stands_in = wish.on in (*self.names.people, *self.names.absent)
                return self._is_open_to_guesses and not (aimed or stands_in)
            to_them = aim.verb in SPEAKING and (match.move.person or not (wish.deed or aim.person == UNNAMED))
            if to_them and aim.person not in match.move.objects:
                return False
        if self._is_open_to_guesses:
            return match is not None or wish.on not in self.names.absent
        if match is None or (clause.denied and not match.is_same_kind):
            return False
        near = match.is_pointed_to and not match.must_be_thought_of and aim.verb != "attack"
        return match.is_stated or near or clause.denied or (aim.verb == "attack" and match.is_same_kind)

    @property
    def _is_open_to_guesses(self) -> bool:
        """A known verb with known names means what it says, or a move that one of those words points to."""
        clause = self.aim.clause
        orders = self._calls_somebody and self.aim.person not in self.names.strangers and not clause.asked
        # An order, a threat or a plain blow at somebody here is one, whatever else the line says.
        strikes = clause.verb == self.likely_verbs[0] == "attack" and self.literal[0].on in self.names.people
        if orders or (strikes and not clause.recounts) or clause.verb == "intimidate":
            return False
        if self.aim.dictates and len(self.aim.keywords) <= 2:
            return False
        unknown = any(one.words[0] not in words("passages") for one in self.aim.unknown)
        # Another clause may hold the deed, unless it only sets a condition.
        unknown = unknown or (len(self.clauses) > 1 and not clause.doubtful)
        known_verb = clause.cue and (clause.denied or self.aim.verb in self.likely_verbs[:2])
        return unknown or not known_verb or clause.recounts or bool(clause.spoken)

    def _written(self) -> Iterator[StoryCandidate]:
        aim = self.aim
        for move, in_common in zip(self._moves, _in_common(self._features.text, self._moves), strict=True):
            evidence = {
                "deed" if move.wish.deed else "exit": 1.0,
                f"written {_FAMILIES.get(move.wish.verb, move.wish.verb)}": 1.0,
                "listed": move.listed,
                "spent": move.spent,
                "tested": move.tested,
                "has samples": bool(move.says),
                "object named": bool(move.objects & self._named),
                "its person named": move.person in self._named,
                "best verb": self.likely_verbs[0] in move.verbs,
                "verb": max(self._verbs.get(verb, 0.0) for verb in move.verbs),
                "speech": (move.wish.verb in SPEAKING or move.person is not None) * self._speech(),
            }
            match = MoveMatch(move, aim)
            evidence |= match.evidence(self.names) | in_common | self._meaning(move)
            yield StoryCandidate(move.wished(aim.verb), evidence, match)

    def _other_wishes(self) -> Iterator[Wish]:
        """What the clause would wish with each of the likeliest verbs, and a look at whatever it names."""
        names, aim = self.names, self.aim
        for verb in dict.fromkeys((*self.likely_verbs, "idle", "look", "talk")):
            other = names.aimed(replace(aim.clause, verb=verb))
            yield from plain_wishes(replace(other, dictates=False), names)
        at_hand = dict.fromkeys((*names.things, *names.people, *names.carried))
        yield from (Wish(verb="look", on=one) for one in at_hand if one in (*self._named, aim.person))

    def _meaning(self, move: WrittenMove) -> Evidence:
        if not self._vectors:
            return {}
        line = self._vectors[self._features.text]
        cosines = {text: float(line @ self._vectors[text]) for text in move.texts}
        found = {
            "meaning, label": max(map(cosines.__getitem__, move.labels)),
            "meaning, any text": max(cosines.values()),
        }
        if samples := sorted(cosines[text] for text in move.says)[-_BEST_FEW:]:
            centre = np.sum([self._vectors[text] for text in move.says], axis=0)
            found["meaning, best samples"] = sum(samples) / len(samples)
            found["meaning, all samples"] = float(line @ centre / np.linalg.norm(centre))
        return found

    def _speech(self) -> float:
        return sum(self._verbs[verb] for verb in SPEAKING)

    def _of_plain(self, wish: Wish) -> Evidence:
        verb = self._verbs.get(wish.verb, 0.0)
        return {
            f"plain {_FAMILIES.get(wish.verb, wish.verb)}": 1.0,
            "verb": verb,
            "plain verb": verb,
            "best verb": wish.verb == self.likely_verbs[0],
            "speech": (wish.verb in SPEAKING) * self._speech(),
            "same cue": wish.verb == self.aim.verb,
            "object named": wish.on in self._named,
            "on a person": wish.on in self.names.people,
            "on a thing": wish.on in self.names.things,
            "on nothing known": wish.on == UNNAMED,
            "about something": wish.about is not None,
            "about something known": wish.about not in (None, UNNAMED),
        }

    def _of_literal(self, wish: Wish) -> Evidence:
        if not any(same(wish, one) for one in self.literal):
            return {}
        aim, alone = self.aim, len(self.literal) == 1
        return {
            "literal": 1.0,
            "literal, alone": alone,
            "literal, every word known": alone and aim.clause.cue is not None and not aim.unknown,
            "literal, object named": alone and wish.on in aim.named,
        }

    def _of_the_line(self) -> Evidence:
        clauses, names, aim = self.clauses, self.names, self.aim
        return {
            "line: embedded": bool(self._vectors),
            "line: asked": any(one.asked for one in clauses),
            "line: aloud": any(one.spoken for one in clauses),
            "line: calls somebody": self._calls_somebody,
            "line: denied": aim.clause.denied,
            "line: supposed": aim.clause.doubtful,
            "line: no known verb": aim.clause.cue is None,
            "line: unknown words": min(len(aim.unknown), 4) / 2,
            "line: several clauses": len(clauses) > 1,
            "line: names a thing": bool(self._named & {*names.things}),
            "line: in company": bool(names.people),
            "line: length": min(sum(len(one.words) for one in clauses), 20) / 10,
            "line: best verb": max(self._verbs.values()),
            **{f"line: {verb}": self._verbs[verb] for verb in ("idle", "refrain", "look", "talk")},
            **{
                f"line: has {kind}": any(one.has(kind) for one in clauses)
                for kind in ("listeners", "subjects", "oneself", "greetings")
            },
        }
