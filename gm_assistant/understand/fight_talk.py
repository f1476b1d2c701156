"""What a fighter says aloud, read with no model: orders to allies, a parley, a demand to surrender."""

import re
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

# In words: a longer line holds more than talk, and is drafted as any stunt is.
_SHORT = 8
_SENTENCE_END = re.compile(r"(?<=[.!;])\s+(?=\w)")


@cache
def _lists() -> dict[str, Any]:
    return dict(read_yaml(shipped("knowledge") / "common" / "interpret" / "talk.yaml"))


@cache
def _patterns() -> Patterns:
    return Patterns(_lists()["orders"] | {name: one for name, one in _lists().items() if name != "orders"})


def orders_in(line: str, situation: Situation) -> tuple[list[Order], str]:
    """The orders that the line's sentences give, and the rest of it."""
    if not situation.followers:
        return [], line
    read = [(sentence, _orders(sentence, situation)) for sentence in _SENTENCE_END.split(line)]
    return [one for _, orders in read for one in orders], " ".join(
        text for text, orders in read if not orders
    )


def _orders(sentence: str, situation: Situation) -> list[Order]:
    words, followers = words_of(sentence), [one.id for one in situation.followers]
    hits = _patterns().find(words)
    known = Lexicon({one.id: one.name for one in situation.fight.known()}).among(words)
    named = [(span, ids[0]) for span, ids, fit in known if fit != Fit.TYPO]
    called = [(span, [one]) for span, one in named if one in followers]
    called += [(range(hit.at[0], hit.at[-1] + 1), followers) for hit in hits if hit.name == "everyone"]
    told = {hit.at[-1] + 1 for hit in hits if hit.name == "telling"}
    told |= {at + 1 for at in told if at < len(words) and words[at] in small_words("articles")}
    parts = [words_of(part) for part in sentence.replace(":", ",").split(",")]
    # A name is called if commas set it apart, at either end.
    apart = (range(len(parts[0])), range(len(words) - len(parts[-1]), len(words))) if len(parts) > 1 else ()
    addressed = [
        (span, ids)
        for span, ids in called
        if span.start in told or any(_fills(span, one, words) for one in apart)
    ]
    allies = [one for _, ids in addressed for one in ids]
    if not allies and any(hit.name == "to_all" and len(hit.at) == len(words) for hit in hits):
        allies = followers
    said = {hit.name for hit in hits}
    kind = next((one for one in _lists()["orders"] if one in said), None)
    if kind is None or "?" in sentence or (kind != "hold" and _denies(sentence)):
        return []
    side = situation.speaker.side
    others = (one for _, one in named if one not in allies)
    target = next((one for one in others if (situation.fight[one].side == side) == (kind == "cover")), None)
    fields = {
        "by": situation.speaker.id,
        "kind": kind,
        "target": target if kind in ("attack", "cover") else None,
    }
    return [Order.model_validate({"ally": ally, **fields}) for ally in dict.fromkeys(allies)]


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
