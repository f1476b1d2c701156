"""Lines that mean something only in their situation: "oui", "encore", "la jambe"."""

from collections.abc import Sequence

from gm_assistant.engine.intents import PASS, Intent
from gm_assistant.engine.requests import Choice
from gm_assistant.interpret.offline.slots import Slots
from gm_assistant.interpret.offline.tokens import Token
from gm_assistant.interpret.reading import Reading, Situation


def says_only(tokens: Sequence[Token], role: str) -> bool:
    words = [token for token in tokens if token.is_word]
    return any(role in token.roles for token in words) and all(
        token.fighters or not token.roles.isdisjoint({role, "filler"}) for token in words
    )


def one_of(options: Sequence[Sequence[Intent]]) -> Reading:
    """The first option, to be confirmed if there are others."""
    if not options:
        return Reading(kind="unclear", sure=False)
    first, *others = ([intent.plain() for intent in option] for option in options)
    return Reading(
        kind="action", intents=first, alternatives=others, sure=not others, confidence=1 / len(options)
    )


def repeated(tokens: Sequence[Token], situation: Situation) -> Reading | None:
    """The last line again, on another fighter if one is named."""
    if not says_only(tokens, "again"):
        return None
    last = situation.last_intents
    named = next(
        (token.fighters for token in tokens if token.fighters and situation.speaker.id not in token.fighters),
        (),
    )
    if not named or not last:
        return one_of([last] if last else [])
    return one_of([retargeted(last, situation.last_target or last[-1].target, fighter) for fighter in named])


def retargeted(intents: Sequence[Intent], old: str | None, new: str) -> list[Intent]:
    changed = []
    for intent in map(Intent.plain, intents):
        if intent.place and old and intent.place.of == old:
            intent.place = intent.place.model_copy(update={"of": new})
        changed.append(intent.model_copy(update={"target": new}) if intent.target == old else intent)
    return changed


def answered(tokens: list[Token], choice: Choice, slots: Slots, declining: str) -> Reading | None:
    """Yes, no, or a few words that pick an option by its slots alone."""
    declined = [option for option in choice.options if option.action in (PASS, declining)]
    offered = [option for option in choice.options if option not in declined]
    if says_only(tokens, "no"):
        return one_of([[option] for option in declined or offered])
    if says_only(tokens, "yes"):
        return one_of([[option] for option in offered])
    terms = tuple(dict.fromkeys(term for option in offered for term in option.options))
    stated: set[object] = set(slots.options(terms, tokens, tokens))
    for token in (token for token in tokens if token.live):
        stated |= {*token.fighters, *token.items, *token.things, token.word.upper(), slots.number(token)}
        stated |= token.roles & {option.place.relation for option in offered if option.place}
    shared = set.intersection(*map(_slot_values, offered)) if offered else set()
    matches = [len((_slot_values(option) - shared) & stated) for option in offered]
    one_action = len({option.action for option in offered}) == 1
    if one_action and max(matches) and not any(token.denied or token.retracted for token in tokens):
        best = [option for option, count in zip(offered, matches, strict=True) if count == max(matches)]
        return one_of([[min(best, key=lambda option: len(_slot_values(option)))]])
    return None


def _slot_values(option: Intent) -> set[object]:
    place = (option.place.relation, option.place.of) if option.place else ()
    return {option.target, option.amount, *option.items, *option.options, *place} - {None}
