"""Checks prose against the events that it tells, with word lists: no model, and a few milliseconds."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gm_assistant.engine.base import LANGS, Lang
from gm_assistant.engine.events import Event
from gm_assistant.language.folding import fold
from gm_assistant.narrate.fact_check.cast import Cast
from gm_assistant.narrate.fact_check.claims import STRAYS, Claim, Reader, Who, sentences_of
from gm_assistant.narrate.fact_check.facts import Facts, Pair, story_of
from gm_assistant.narrate.fact_check.outcomes import Outcomes
from gm_assistant.narrate.fact_check.words import MARK, Words, words_for
from gm_assistant.narrate.wording import Wording

MOST_SENTENCES = 6
MOST_CHARACTERS = 1000
_NOT_PROSE = re.compile(r"[{}<>\[\]#|`]|\*\*|^[-•]|https?:|→|[^.!?…»\"”]$")
_FALL = ("kills", "fells", "dies", "collapses", "drops", "tells_fall")
_CHECK_OF = {
    "attacks": "actor",
    **dict.fromkeys(
        ("touches", "wounds", "suffers", "gore", "misses", "avoids", "unhurt", "heals"), "outcome"
    ),
    **dict.fromkeys(("kills", "fells", "floors", "dies", "collapses", "drops", "endures", "flees"), "fall"),
}


@dataclass(frozen=True)
class Fault:
    # form, language, hidden, stranger, number, actor, outcome or fall.
    check: str
    words: str = ""

    def __str__(self) -> str:
        return f"{self.check}: {self.words}" if self.words else self.check


def check_prose(prose: str, wording: Wording, events: Sequence[Event], setting: str = "") -> Fault | None:
    """The first thing found wrong with `prose`, if any. `wording` holds the fight as the events left it."""
    if not prose or len(prose) > MOST_CHARACTERS:
        return Fault("form")
    cast, words = Cast(wording, setting), words_for(wording.lang)
    sentences = sentences_of(cast.marked(prose))
    if (
        len(sentences) > MOST_SENTENCES
        or len(set(sentences)) < len(sentences)
        or _NOT_PROSE.search(" ".join(sentences))
    ):
        return Fault("form")
    if any(_foreign(sentence, wording.lang) for sentence in sentences_of(fold(prose))):
        return Fault("language")
    if cast.hidden(prose):
        return Fault("hidden")
    if stranger := cast.stranger(prose):
        return Fault("stranger", stranger)
    facts = Facts(wording, story_of(wording.fight, events))
    if number := _wrong_number(" ".join(sentences), words, facts):
        return Fault("number", number)
    clauses = list(Reader(cast, words).read(sentences))
    claims = (claim for _, made in clauses for claim in made if claim.kind != STRAYS)
    if untrue := next((claim for claim in claims if not _holds(claim, facts)), None):
        return Fault(_CHECK_OF[untrue.kind], re.sub(MARK, "…", untrue.words))
    if mistold := Outcomes(cast, words, facts).mistold(clauses):
        return Fault("outcome", mistold)
    return _left_out(" ".join(sentences), cast, words, facts)


def _foreign(sentence: str, lang: Lang) -> bool:
    votes = {other: len(words_for(other)["small_words"].findall(sentence)) for other in LANGS}
    own = votes.pop(lang)
    return max(votes.values()) > own + 1 or (not own and len(sentence.split()) > 12)


def _wrong_number(text: str, words: Words, facts: Facts) -> str | None:
    spelt = words.listed("numbers")
    # "One" is also an article.
    in_words = "|".join(sorted(spelt[2:], key=len, reverse=True))
    for match in re.finditer(rf"(?<![\w-])(?:(\d{{1,9}})|({in_words}))(?![\w-]) ?", text):
        value, rest = int(match[1]) if match[1] else spelt.index(match[2]), text[match.end() :]
        if words["damage_units"].match(rest):
            wrong = value not in facts.damage
        else:
            # A small count in words is colour: "two steps", "three shots".
            wrong = value not in facts.figures and bool(
                match[1] or (value > 3 and words["count_units"].match(rest))
            )
        if wrong:
            return match[0].strip()
    return None


def _among(who: Who, fighters: Iterable[str]) -> bool:
    return any(who is None or fighter in who for fighter in fighters)


def _between(claim: Claim, pairs: Iterable[Pair]) -> list[Pair]:
    return [(by, on) for by, on in pairs if (by is None or _among(claim.by, [by])) and _among(claim.on, [on])]


def _holds(claim: Claim, facts: Facts) -> bool:
    hurt = {victim for _, victim in facts.hurt}
    spared = {target for _, target in facts.failed}
    match claim.kind:
        case "attacks":
            return bool(_between(claim, (pair for pair in (*facts.attacked, *facts.faced) if pair[0])))
        case "touches":
            return bool(_between(claim, facts.landed | (facts.attacked.keys() - facts.failed)))
        case "wounds":
            return bool(_between(claim, facts.hurt))
        case "misses":
            return bool(_between(claim, facts.failed))
        case "kills" | "fells":
            felled = facts.fallen & (facts.may_be_dead if claim.kind == "kills" else facts.out)
            return bool(_between(claim, (pair for pair in facts.attacked if pair[1] in felled)))
        case "heals":
            return bool(facts.healed)
        case "suffers":
            return _among(claim.on, hurt) or (bool(claim.on) and _among(claim.on, facts.injured - spared))
        case "gore":
            return _among(claim.on, hurt or (facts.injured & facts.involved) - spared)
        case "avoids":
            return _among(claim.on, spared)
        case "unhurt":
            return _among(claim.on, spared | (facts.involved - hurt)) and bool(spared or not hurt)
        case "dies":
            return _among(claim.on, facts.may_be_dead if claim.on else facts.may_be_dead & facts.fallen)
        case "collapses":
            return _among(claim.on, facts.out if claim.on else facts.fallen)
        case "drops" | "floors":
            return _among(claim.on, facts.fallen | facts.floored | (facts.out if claim.on else set()))
        case "endures":
            return bool((claim.on or {on for _, on in facts.attacked} or facts.involved) - facts.out)
        case _:
            return _among(claim.on, facts.fled)


def _left_out(text: str, cast: Cast, words: Words, facts: Facts) -> Fault | None:
    """Whether prose passes over whoever acted, or whoever fell."""
    mentions = cast.ids(text)
    named = frozenset().union(*mentions)
    attackers = {by for by, _ in facts.attacked if by}
    has_bystander = any(who.isdisjoint(facts.involved) for who in mentions)
    needed = attackers if attackers and has_bystander else facts.involved
    if needed and named.isdisjoint(needed):
        return Fault("actor")
    if facts.fallen and (named.isdisjoint(facts.fallen) or not any(words[s].search(text) for s in _FALL)):
        return Fault("fall")
    return None
