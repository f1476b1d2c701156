"""What a fighter says aloud, read with no model: orders to allies, a parley, a demand to surrender."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.state import Order
from gm_assistant.engine.stunts.drafts import Approach, Effect, Stunt
from gm_assistant.game.situation import Situation
from gm_assistant.settings import shipped
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.text.negation import mark_negations
from gm_assistant.text.patterns import Patterns
from gm_assistant.text.words import mark_roles, small_words, split_line, words_of
from gm_assistant.text.yaml_text import read_yaml
from gm_assistant.understand.reading import Reading

Reader = Callable[[str, Situation], Reading]

# In words: a longer line holds more than talk, and is drafted as any stunt is.
_SHORT = 8
# After a sentence, or before the speaker's own deed.
_BREAK = re.compile(r"(?<=[.!;])\s+(?=\w)|(?<=,)\s+(?=je?\b|i\b)|\s+(?=while i\b|pendant que je?\b)", re.I)


@cache
def _lists() -> dict[str, Any]:
    return dict(read_yaml(shipped("knowledge") / "common" / "interpret" / "talk.yaml"))


@cache
def _patterns() -> Patterns:
    return Patterns(_lists()["orders"] | {name: one for name, one in _lists().items() if name != "orders"})


def orders_in(line: str, situation: Situation, read: Reader) -> tuple[list[Order], str]:
    """The orders that the line's sentences give, and the rest of it."""
    if not situation.followers:
        return [], line
    given = [(sentence, _orders(sentence, situation, read)) for sentence in _BREAK.split(line)]
    return [one for _, orders in given for one in orders], " ".join(
        text for text, orders in given if not orders
    )


def _addressed(sentence: str, situation: Situation) -> list[str]:
    """The allies who are told something: commas set their name apart at either end, or "I tell" leads."""
    words, followers = words_of(sentence), [one.id for one in situation.followers]
    hits = _patterns().find(words)
    if any(hit.name == "to_all" and len(hit.at) == len(words) for hit in hits):
        return followers
    called = [(span, [one]) for span, one in _named(words, situation) if one in followers]
    called += [(range(hit.at[0], hit.at[-1] + 1), followers) for hit in hits if hit.name == "everyone"]
    told = {hit.at[-1] + 1 for hit in hits if hit.name == "telling"}
    told |= {at + 1 for at in told if at < len(words) and words[at] in small_words("articles")}
    parts = [words_of(part) for part in sentence.replace(":", ",").split(",")]
    apart = (range(len(parts[0])), range(len(words) - len(parts[-1]), len(words))) if len(parts) > 1 else ()
    addressed = (
        ids for span, ids in called if span.start in told or any(_fills(span, one, words) for one in apart)
    )
    return list(dict.fromkeys(one for ids in addressed for one in ids))


def _orders(sentence: str, situation: Situation, read: Reader) -> list[Order]:
    words, allies, speaker = words_of(sentence), _addressed(sentence, situation), situation.speaker
    said = {hit.name for hit in _patterns().find(words)}
    kind = next((one for one in _lists()["orders"] if one in said), None)
    if not allies or "?" in sentence or (kind != "hold" and _denies(sentence)):
        return []
    if kind is None:
        names = {at for span, one in _named(words, situation) if one in allies for at in span}
        deed = " ".join(word for at, word in enumerate(words) if at not in names)
        readings = (
            (one, read(deed, replace(situation, speaker=situation.fight[one], choice=None)))
            for one in allies
            if deed
        )
        return [
            order_to_do(ally, one.intents[0], situation)
            for ally, one in readings
            if one.kind == "action" and one.intents
        ]
    others = (situation.fight[one] for _, one in _named(words, situation) if one not in allies)
    fitting = (one.id for one in others if (one.side == speaker.side) == (kind == "cover"))
    target = next(fitting, None) if kind in ("attack", "cover") else None
    return [Order(ally=ally, by=speaker.id, kind=kind, target=target) for ally in allies]


def order_to_do(ally: str, deed: Intent, situation: Situation) -> Order:
    foes = [one.id for one in situation.fight.foes_of(situation.speaker)]
    target = deed.target if deed.target in foes else None
    return Order(ally=ally, by=situation.speaker.id, kind="deed", target=target, deed=deed.plain())


def _named(words: tuple[str, ...], situation: Situation) -> list[tuple[range, str]]:
    known = Lexicon({one.id: one.name for one in situation.fight.known()}).among(words)
    return [(span, ids[0]) for span, ids, fit in known if fit != Fit.TYPO]


def _fills(name: range, part: range, words: tuple[str, ...]) -> bool:
    return set(name) <= set(part) and all(at in name or words[at] in small_words("articles") for at in part)


def _denies(text: str) -> bool:
    words = list(split_line(text))
    mark_roles(words)
    mark_negations([words])
    return any(word.denied for word in words)


def parley_in(line: str, situation: Situation) -> Intent | None:
    """A short line that opens talks, or calls on foes to give up: on all of them, unless it names one."""
    words, foes = words_of(line), situation.fight.foes_of(situation.speaker)
    said = {hit.name for hit in _patterns().find(words)} | ({"demand"} if words == ("surrender",) else set())
    if not (said & {"parley", "demand"} and foes) or len(words) > _SHORT or _denies(line):
        return None
    named = [ids[0] for _, ids, _ in Lexicon({one.id: one.name for one in foes}).among(words)]
    approach: Approach = "menace" if "demand" in said else "charm"
    everyone = approach == "menace" and not named and len(foes) > 1 and "toi" not in words
    effects: tuple[Effect, ...] = ("frighten", "area") if everyone else ("frighten",)
    last = [one.id for one in foes if one.id == situation.last_target]
    target = next(iter([*named, *last]), foes[0].id)
    return Intent(action=IMPROVISE, target=target, stunt=Stunt(effects=effects, approach=approach))
