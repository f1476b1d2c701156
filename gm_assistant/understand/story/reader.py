"""Decides what a line wishes: it lists what could be meant, ranks it, then plays the likeliest or asks."""

from collections.abc import Sequence
from functools import cached_property
from math import inf

from gm_assistant.learning.ranker import shipped_ranker
from gm_assistant.progress import SILENT, Progress
from gm_assistant.story.responses import spoilers_of
from gm_assistant.story.wishes import UNNAMED, Wish, is_stranger
from gm_assistant.story.world import World
from gm_assistant.text.grammar import Spoken
from gm_assistant.understand.story.candidates import WrittenMove, plain_wishes, written_moves
from gm_assistant.understand.story.clauses import SPEAKING, StoryClause
from gm_assistant.understand.story.cues import words
from gm_assistant.understand.story.evidence import MoveMatch, StoryCandidate, StoryLine
from gm_assistant.understand.story.readings import MOST_CHOICES, StoryReading
from gm_assistant.understand.story.references import AimedClause, Keyword, SceneNames

# With no deed, these move nobody, roll nothing and take no time.
FREE = ("look", "talk", "idle", "refrain", "give", "take", "use")
_PASSING_TIME = ("wait", "sleep")
_NEVER_OFFERED = ("idle", "refrain", "impossible", "dictate", "give", "take", "use")
# The chance from which a wish is acted on: a free one, one that is stated, a guess, and a costly guess.
_FREE, _STATED, _GUESSED, _GRAVE = 0.45, 0.5, 0.65, 0.85
# The chance below which nothing that cannot be unseen is played.
_CERTAIN = 0.9
# The chance from which it is offered. To offer a hidden deed is to give it away.
_OFFERED, _HIDDEN_OFFERED = 0.1, 0.3
_OTHER_GENDER = {"f": {"le", "him"}, "m": {"la", "her"}}


class StoryReader:
    def __init__(self, world: World, progress: Progress = SILENT) -> None:
        self.world, self.names, self._progress = world, SceneNames(world), progress

    @cached_property
    def _moves(self) -> list[WrittenMove]:
        return written_moves(self.names)

    def first(self, clauses: Sequence[StoryClause]) -> tuple[StoryReading, Sequence[StoryClause]]:
        """The first deed of a line, and the clauses after it."""
        if not clauses:
            return StoryReading(), ()
        line = self.up_to_a_deed(clauses)
        every, rest = line.candidates(), clauses[len(line.clauses) :]
        odds = shipped_ranker("story").chances([one.evidence for one in every])
        return self._decided(line, sorted(zip(odds, every, strict=True), key=lambda pair: -pair[0])), rest

    def up_to_a_deed(self, clauses: Sequence[StoryClause]) -> StoryLine:
        """The clauses to read as one. A gesture goes with the deed that follows it."""
        aims, before, end = list[AimedClause](), list[Keyword](), len(clauses)
        for at, clause in enumerate(clauses, 1):
            aim = self.names.aimed(clause, before)
            # "I wait until he turns and slip past" only says when.
            bides = clause.verb == "wait" and clause.has("until")
            if not (clause.denied or bides) and ((stated := self._stated(aim)) or self._is_a_step(aim)):
                aims, end = [aim], at
                # "I lift the slab and go down" may be one deed.
                while end < len(clauses) and stated & self._stated(self.names.aimed(clauses[end])):
                    end += 1
                break
            aims.append(aim)
            before += [] if clause.denied else self.names.keywords(clause)
        deeds = [one for one in aims if one.verb not in (None, "idle") and not one.clause.denied]
        return StoryLine(clauses[:end], (deeds or aims)[-1], self.names, self._moves, self._progress)

    def _stated(self, aim: AimedClause) -> set[str]:
        return {one.wish.deed for one in self._moves if one.wish.deed and MoveMatch(one, aim).is_stated}

    def _is_a_step(self, aim: AimedClause) -> bool:
        """Whether its plain words would do something, and not only lead up to it."""
        names, (wish, *others) = self.names, plain_wishes(aim, self.names)
        vague = wish.on == UNNAMED and wish.verb not in ("attack", "search", "sneak")
        if others or vague or aim.verb is None:
            return False
        if wish.verb == "go":
            # The "I go" of "I go and talk to her" takes no exit.
            leaves = aim.clause.verb in ("out", "back") and not aim.unknown
            return leaves or (wish.on in aim.named and wish.on in (*names.ways, *names.places, *names.absent))
        if wish.verb == "talk" and wish.on in names.people:
            return bool(wish.about) or is_stranger(self.world, names.people[wish.on])
        shows = wish.verb == "look" and wish.on in names.things
        return wish.verb not in FREE or shows or (wish.verb == "talk" and wish.on in names.absent)

    def _decided(self, line: StoryLine, ranked: Sequence[tuple[float, StoryCandidate]]) -> StoryReading:
        chance, best = ranked[0]
        if self._is_an_order(best, line.aim):
            return StoryReading([Wish(verb="order", on=line.aim.person)], chance, sure=True)
        topics = [one.wish for _, one in ranked if one.wish.on == best.wish.on and _answers(one)]
        if _is_shrug(best.wish) and topics:
            return StoryReading(topics[:MOST_CHOICES], chance)
        likely = [one for odds, one in ranked if odds >= _OFFERED and odds >= self._least_offered(one)]
        harmless = bool(likely) and not line.is_lost and all(_is_free(one.wish) for one in likely)
        plays = chance >= self._chance_needed(best, line)
        if plays or harmless:
            meant = best if plays else likely[0]
            if self._may_be_played(meant, chance, line):
                return StoryReading([self._as_put(meant.wish, line.aim)], chance, sure=True)
        wishes = [one.wish for one in likely]
        if line.is_lost:
            ways = {one.wish.on: one.wish for _, one in ranked if one.match and not one.wish.deed}
            return StoryReading([*ways.values(), *(one for one in wishes if one.deed)], chance, lost=True)
        offers = [one for one in wishes if one.deed or not (one.verb in _NEVER_OFFERED or _is_shrug(one))]
        return StoryReading(offers[:MOST_CHOICES], chance)

    def _may_be_played(self, candidate: StoryCandidate, chance: float, line: StoryLine) -> bool:
        """The gate for whatever cannot be unseen: the line must say it, and not merely resemble it."""
        wish, match, clause = candidate.wish, candidate.match, line.aim.clause
        spoilers = spoilers_of(wish, self.world)
        if not spoilers or (match and line.is_label_of(match.move)):
            return True
        word_for_word = match.is_word_for_word if match else line.is_word_for_word(wish)
        # Only time that runs out may end the story unasked.
        if "ending" in spoilers and not (word_for_word and wish.verb in _PASSING_TIME and not match):
            return False
        if not (word_for_word or chance >= _CERTAIN) or (clause.doubtful and not clause.spoken):
            return False
        if "fight" in spoilers and (
            clause.recounts or clause.has("slights") or not self._picks_the_fight(candidate, line)
        ):
            return False
        if match:
            return match.is_spelt_out if wish.deed else match.is_stated or wish in line.literal
        if "fight" in spoilers:
            # Any further word may make it a figure of speech.
            return not line.aim.unknown
        return word_for_word or wish.on in (*line.aim.named, line.aim.person or UNNAMED)

    def _least_offered(self, candidate: StoryCandidate) -> float:
        if (match := candidate.match) is None or match.move.listed:
            return _OFFERED
        if not candidate.is_supported:
            return inf
        if not match.is_spelt_out and spoilers_of(candidate.wish, self.world):
            return _CERTAIN
        return _HIDDEN_OFFERED if _is_thought_of(candidate) or not match.move.outcomes else _GRAVE

    def _chance_needed(self, candidate: StoryCandidate, line: StoryLine) -> float:
        wish, match = candidate.wish, candidate.match
        if _is_free(wish):
            # A shrug, where a topic may have been meant, would pass for the person's answer.
            shrugs = _is_shrug(wish) and not self._is_stranger(wish.on)
            return _GRAVE if shrugs or line.is_lost else _FREE
        if match and line.is_label_of(match.move):
            return 0.0
        if self._must_be_asked(candidate, line) or not candidate.is_supported:
            return inf
        if wish in line.literal or (match and match.is_stated):
            return _STATED
        # A ruling can be declined, and a suggested topic is what the player is likely to have in mind.
        cheap = match is None or match.move.tested or (wish.verb == "talk" and match.move.listed)
        return _GUESSED if cheap else _GRAVE

    def _must_be_asked(self, candidate: StoryCandidate, line: StoryLine) -> bool:
        """What is denied or only supposed, takes an unknown way, or gives away what the hero knows."""
        wish, clause = candidate.wish, line.aim.clause
        move = candidate.match.move if candidate.match else None
        refrains = clause.denied or (line.likely_verbs[0] == "refrain" and wish not in line.literal)
        if refrains and not (move and "refrain" in move.verbs):
            return True
        if line.is_lost and candidate.match and not (wish.deed or candidate.match.is_pointed_to):
            return True
        if clause.doubtful and clause.verb not in SPEAKING and (wish.deed or wish.verb in ("attack", "go")):
            return True
        return bool(move and move.discloses and move.outcomes)

    def _is_stranger(self, person_id: str | None) -> bool:
        person = self.names.people.get(person_id or "")
        return person is not None and is_stranger(self.world, person)

    def _as_put(self, wish: Wish, aim: AimedClause) -> Wish:
        """A greeting answers a first word. Only a question on some subject needs more."""
        if not (_is_shrug(wish) and self._is_stranger(wish.on)):
            return wish
        subject = any(
            wish.on not in one.ids and one.words[0] not in words("greetings") for one in aim.keywords
        )
        asks = subject and (aim.clause.asked or aim.clause.enquires)
        return wish if asks else wish.model_copy(update={"about": None})

    def _is_an_order(self, best: StoryCandidate, aim: AimedClause) -> bool:
        """Unless the adventure has foreseen it, or it takes a test to be obeyed."""
        if aim.person not in self.names.people or not aim.is_imperative:
            return False
        if best.match and best.match.is_pointed_to:
            return False
        return best.wish.verb == "talk" or (
            best.wish.verb in SPEAKING and aim.person not in self.names.strangers
        )

    def _picks_the_fight(self, candidate: StoryCandidate, line: StoryLine) -> bool:
        """No fight starts on a word in common: it takes the deed's own verb, or a blow."""
        if match := candidate.match:
            its_verb = match.has_authors_verb or match.has_labels_verb
            return its_verb or "attack" in (line.aim.verb, line.likely_verbs[0])
        return candidate.wish in line.literal and self._is_aimed_at(candidate.wish, line.aim)

    def _is_aimed_at(self, blow: Wish, aim: AimedClause) -> bool:
        """By name, by a pronoun that fits, or by a plain verb with nobody else that it could be for."""
        clause, person = aim.clause, self.names.people.get(blow.on or "")
        if person is None or blow.on in aim.named:
            return True
        wrong = _OTHER_GENDER.get(Spoken(person.name, "fr").gender or "", set())
        if blow.on != aim.person or not (aim.keywords or wrong.isdisjoint(clause.plain)):
            return False
        in_doubt = aim.unknown or (clause.cue and clause.cue.misspelt)
        return clause.has("him") or clause.has("clitics") or not in_doubt


def _is_free(wish: Wish) -> bool:
    return not wish.deed and (wish.verb in FREE or (wish.verb, wish.on) == ("attack", UNNAMED))


def _is_shrug(wish: Wish) -> bool:
    return wish.verb == "talk" and not wish.deed and wish.about is not None


def _answers(candidate: StoryCandidate) -> bool:
    """A suggested topic whose answer holds half the words of the line."""
    return bool(candidate.evidence.get("listed")) and candidate.evidence["words of the answer"] >= 0.5


def _is_thought_of(hidden: StoryCandidate) -> bool:
    """The line has a word of the deed's label or list, or two that only its samples have."""
    return bool(hidden.evidence["its own word"]) or hidden.evidence["words of its own"] > 0.6
