"""Decides what a line wishes. Rules read what is plainly said; otherwise all its meanings are weighed."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from gm_assistant.learning.ranker import shipped_ranker
from gm_assistant.progress import SILENT, Progress
from gm_assistant.story.leads import route
from gm_assistant.story.wishes import UNNAMED, Wish
from gm_assistant.story.world import World
from gm_assistant.text.names import words_of
from gm_assistant.understand.story.aims import AIMED_AT_PEOPLE, AimedClause
from gm_assistant.understand.story.by_rules import RuleReader
from gm_assistant.understand.story.clauses import StoryClause
from gm_assistant.understand.story.cues import words
from gm_assistant.understand.story.options import Options, StoryCandidate, same
from gm_assistant.understand.story.readings import MOST_CHOICES, StoryReading, sure

# With no deed, these move nobody, roll nothing and take no time.
FREE = ("look", "talk", "idle", "refrain", "give", "take", "use")
_NEVER_OFFERED = ("idle", "refrain", "impossible", "dictate", "give", "take", "use")
# The chance from which a wish is acted on: a free one, one that a ruling confirms, any other, a grave one.
_FREE, _RULED, _PLAYED, _GRAVE = 0.5, 0.5, 0.65, 0.85
# The chance from which it is offered. To offer a hidden deed is to give it away.
_OFFERED, _HIDDEN_OFFERED = 0.12, 0.3


class StoryReader:
    def __init__(self, world: World, progress: Progress = SILENT) -> None:
        self.rules = RuleReader(world, progress)
        self.names = self.rules.names

    def first(self, clauses: Sequence[StoryClause]) -> tuple[StoryReading, Sequence[StoryClause]]:
        """The first deed of a line, and the clauses after it."""
        ruled, options, rest = self.options(clauses)
        reading = self._weighed(options) if options else ruled
        return (replace(reading, sure=False) if self._is_fateful(reading.wish, clauses) else reading), rest

    def _is_fateful(self, wish: Wish | None, clauses: Sequence[StoryClause]) -> bool:
        """What gives a secret away or ends the story is confirmed, unless the line is its very label."""
        if wish is None or (not wish.deed and wish.verb != "go"):
            return False
        meant = [one for one in self.rules.prospects if same(one.wish, wish)]
        said = tuple(word for clause in clauses for word in clause.plain)
        if any(one.tested or one.spent or said in map(words_of, one.labels) for one in meant):
            return False
        deed = self.names.world.adventure.parts.get(wish.deed or "")
        places = [outcome.go for outcome in self.names.world.holding(deed.success)] if deed else []
        places += [] if deed else route(self.names.world, wish.on)[-1:]
        return any(one.discloses for one in meant) or any(map(self.names.is_ending, places))

    def options(
        self, clauses: Sequence[StoryClause]
    ) -> tuple[StoryReading, Options | None, Sequence[StoryClause]]:
        """No options where the rules have the last word."""
        ruled, aim, rest = self.rules.first(clauses)
        told = clauses[: len(clauses) - len(rest)]
        if (
            aim is None
            or self.names.world.scene is None
            or self._is_settled(ruled, aim, alone=len(told) == 1)
        ):
            return ruled, None, rest
        return ruled, Options(self.rules, told, aim, ruled), rest

    def _is_settled(self, ruled: StoryReading, aim: AimedClause, *, alone: bool) -> bool:
        """A known verb and known names leave nothing to weigh, and nobody stands in for somebody absent."""
        wish, clause = ruled.wish, aim.clause
        if wish and not wish.deed and wish.verb in (*AIMED_AT_PEOPLE, "go") and wish.on in self.names.absent:
            return True
        if (
            wish
            and _is_blow_at_nobody(wish)
            and not any("attack" in one.verbs for one in self.rules.prospects)
        ):
            return True
        spoken = any(word.aloud for word in clause.words)
        if self.rules.aiming.dictates(aim) and len(aim.terms) <= 2 and not spoken:
            return True
        if spoken:
            return ruled.sure and clause.verb == "intimidate"
        unknown = (term for term in aim.terms if not term.ids and term.at not in clause.verb_at)
        stated = clause.cue is not None and not clause.recounts
        return alone and stated and all(term.words[0] in words("around") for term in unknown)

    def _weighed(self, options: Options) -> StoryReading:
        every, ruled = options.all(), options.ruled
        odds = shipped_ranker("story").chances([one.evidence for one in every])
        ranked = sorted(zip(odds, every, strict=True), key=lambda pair: -pair[0])
        chance, best = ranked[0]
        if chance >= self._needed(best, options):
            return sure(best.wish, chance)
        if ruled.lost:
            ways = [one.wish for _, one in ranked if one.wish in ruled.wishes]
            likely = [best.wish] if best.wish.deed and chance >= _RULED else []
            return replace(
                ruled, wishes=[*(ways or ruled.wishes), *(one for one in likely if one not in ways)]
            )
        choices = [one.wish for its_chance, one in ranked if its_chance >= _least_offered(one)]
        if all(map(_is_free, choices)):
            return sure(choices[0], chance) if choices else StoryReading()
        offers = [one for one in choices if one.deed or not (one.verb in _NEVER_OFFERED or _is_shrug(one))]
        offers += (one for one in ruled.wishes if one.deed and not (ruled.sure or one in offers))
        return StoryReading(offers[:MOST_CHOICES], chance)

    def _needed(self, option: StoryCandidate, options: Options) -> float:
        wish, prospect, ruled = option.wish, option.prospect, options.ruled
        if _is_free(wish):
            # A shrug, where a topic may have been meant, would pass for the person's answer.
            return _GRAVE if _is_shrug(wish) else _FREE
        agreed = ruled.wish is not None and same(ruled.wish, wish)
        if options.likeliest_verbs[0] == "refrain" or (not agreed and _must_be_asked(option, options)):
            return inf
        if ruled.lost or wish.verb == "attack":
            return _PLAYED if agreed else _GRAVE
        return _RULED if agreed or (prospect and prospect.tested) else _PLAYED


def _must_be_asked(option: StoryCandidate, options: Options) -> bool:
    """No guess picks a fight, takes an unknown way, or does what is denied or only supposed."""
    wish, aim = option.wish, options.aim
    if wish.verb == "go" and not wish.deed and options.ruled.lost:
        return True
    if aim.clause.denied or (aim.clause.doubtful and wish.verb in ("attack", "go")):
        return True
    return wish.verb == "attack" and not wish.deed


def _is_free(wish: Wish) -> bool:
    return not wish.deed and (wish.verb in FREE or _is_blow_at_nobody(wish))


def _is_blow_at_nobody(wish: Wish) -> bool:
    return (wish.verb, wish.on) == ("attack", UNNAMED)


def _is_shrug(wish: Wish) -> bool:
    return wish.verb == "talk" and not wish.deed and wish.about is not None


def _least_offered(option: StoryCandidate) -> float:
    return _HIDDEN_OFFERED if option.prospect and not option.prospect.listed else _OFFERED
