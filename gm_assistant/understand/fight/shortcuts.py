"""Lines that mean something only in their situation: "oui", "encore", "la jambe"."""

from collections.abc import Sequence

from gm_assistant.engine.intents import END_TURN, PASS, Intent
from gm_assistant.engine.requests import Choice
from gm_assistant.game.situation import Situation
from gm_assistant.text.patterns import Patterns
from gm_assistant.understand.fight.phrasings import Phrasebook
from gm_assistant.understand.fight.slots import Slots
from gm_assistant.understand.fight.tokens import Token
from gm_assistant.understand.reading import Reading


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


def answered(tokens: list[Token], choice: Choice, slots: Slots, book: Phrasebook) -> Reading | None:
    """Yes, no, or a few words that pick an option by its slots alone."""
    declined = [option for option in choice.options if option.action in (PASS, book.declining)]
    offered = [option for option in choice.options if option not in declined]
    if says_only(tokens, "no"):
        return one_of([[option] for option in declined or offered])
    if says_only(tokens, "yes"):
        return one_of([[option] for option in offered])
    assented = {hit.name for hit in Patterns(book.assents).find([token.word for token in tokens])}
    if meant := [[option] for option in offered if option.action in assented]:
        denied = any("not" in token.roles for token in tokens)
        # "Je tiens, je ne tombe pas" and "je ne tiens pas" both hold a denial.
        return one_of([*meant, *([option] for option in declined if denied)])
    if len({option.action for option in offered}) != 1 or not all(
        token.live for token in tokens if token.is_word
    ):
        return None
    named = slots.option_words(
        tuple(dict.fromkeys(term for each in offered for term in each.options)), tokens
    )
    values = [_slot_values(option) for option in offered]
    telling = set.union(*values) - set.intersection(*values)
    stated: set[object] = set()
    for token in (token for token in tokens if token.is_word):
        ids = (*token.fighters, *token.items, *token.things, *named.get(token, ()), *token.roles)
        picked = telling & {*ids, token.word.upper(), slots.number(token)}
        if not picked and token.cues - {"stance"} and "body_part" not in token.roles:
            # The line says more than an answer: it is read in full.
            return None
        stated |= picked
    matches = [len(each & stated) for each in values]
    best = [option for option, count in zip(offered, matches, strict=True) if count == max(matches)]
    return one_of([[min(best, key=lambda option: len(_slot_values(option)))]]) if stated else None


def _slot_values(option: Intent) -> set[object]:
    place = (option.place.relation, option.place.of) if option.place else ()
    return {option.target, option.amount, *option.items, *option.options, *place} - {None}


def fitted(intents: list[Intent], choice: Choice | None, book: Phrasebook) -> list[Intent]:
    """The intents, with the first as the option of the pending choice that it amounts to, if any."""
    if choice is None:
        return [intent for intent in intents if intent.action != PASS] or [Intent(action=END_TURN)]
    first, *rest = intents
    if any(first.picks(option) for option in choice.options) or (choice.reads and choice.reads(first)):
        return intents
    fitting = [option for option in choice.options if option.action == first.action]
    if not fitting and not choice.implied:
        fitting = [
            option
            for option in choice.options
            if first.action in book.answers.get(option.action, ())
            or (first.action == END_TURN and option.action in (PASS, book.declining))
        ]
        # An option may be named after the action that it stands for: intercepting by a grab.
        fitting = [option for option in fitting if first.action in option.options] or fitting[:1]
    elif first.items or first.options:
        # What the line asks for is not on offer, and the engine will say so.
        fitting = [option for option in fitting if not (option.items or option.options)]
    if len(fitting) == 1 and (None in (first.target, fitting[0].target) or first.target == fitting[0].target):
        return [fitting[0].plain(), *rest] if first.amount in (None, fitting[0].amount) else intents
    return intents
