"""What an attack is made with: a weapon, a power, or gear that is only there for colour."""

from dataclasses import replace

from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.state import AnyFighter
from gm_assistant.game.situation import Situation
from gm_assistant.understand.fight.parses import Parse
from gm_assistant.understand.fight.phrasings import Means, Phrasebook
from gm_assistant.understand.fight.steps import Step
from gm_assistant.understand.fight.targets import has_role, words_before
from gm_assistant.understand.fight.tokens import FOE, PROPS, TRICKS, Token

_BLOWS = {"attack", "hit", "cut", "shoot", "push", "throw", "stun", "reload"}
_DETERMINERS = {"mine", "article", "some", "theirs"}


def arm(intent: Intent, step: Step, situation: Situation, book: Phrasebook) -> str:
    """Keep in `intent` only the items that it uses. A power makes it another action, whose id is returned."""
    speaker = situation.speaker
    items = [item for item in map(speaker.item, intent.items) if item]
    casts = any(means.cues and intent.action in means.actions for means in book.means)
    # A weapon counts wherever it is named, unless the action is a spell.
    arms = [item for item in items if (means := book.means_of(item)) and (means.cues or not casts)]
    words = step.core if arms else step.tokens
    wielded = {
        item_id for token in words if token.items and _is_the_means(token, step) for item_id in token.items
    }
    items = [item for item in items if item in arms or item.id in wielded]
    intent.items = tuple(item.id for item in items)
    means = book.means_of(items[0]) if items else None
    if means and means.cues:
        intent.action = means.actions[0]
    return intent.action


def power_first(parses: list[Parse], speaker: AnyFighter, book: Phrasebook) -> list[Parse]:
    """From somebody who has a fire spell, fire with no prop is that spell, and neither a blow nor a stunt."""
    step, *later = parses[0].steps
    if later or any(token.live and (token.items or token.cues & (PROPS | TRICKS)) for token in step.tokens):
        return parses
    called = (means for means in map(book.means_of, speaker.gear) if means and _calls_on(means, step))
    means = next(called, None)
    rivals = [
        one
        for one in parses
        if len(one.outcome) == 1 and (one.outcome[0] == IMPROVISE or book.is_armed(one.outcome[0]))
    ]
    cast = next((one for one in rivals if means and one.outcome == means.actions[:1]), None)
    if cast is None or parses[0] not in rivals:
        return parses
    return [
        replace(cast, weight=sum(one.weight for one in rivals)),
        *(one for one in parses if one not in rivals),
    ]


def _is_the_means(token: Token, step: Step) -> bool:
    """ "Un coup de bouclier" is struck with it, and "je frappe bouclier levé" is not."""
    earlier = [
        word for word in step.tokens[: step.tokens.index(token)] if word.roles.isdisjoint(_DETERMINERS)
    ]
    if len(earlier) > 1 and "and" in earlier[-1].roles and earlier[-2].items:
        return _is_the_means(earlier[-2], step)
    before = [word for word in words_before(step.tokens, token, 3) if word.roles.isdisjoint(_DETERMINERS)]
    rest = step.tokens[step.tokens.index(token) + 1 :]
    after = next((word for word in rest if word.items or not word.named or word.fighters), None)
    if after and "poised" in after.roles:
        return False
    if has_role(words_before(step.tokens, token, 2), "with"):
        return token in step.core or (len(step.clauses) > 1 and not has_role(rest, "subject"))
    lead = [word for word in before if word.word not in ("de", "d", FOE)][:1]
    return any((word.cues | word.in_phrase) & _BLOWS for word in (*lead, *([after] if after else ())))


def _calls_on(means: Means, step: Step) -> bool:
    """ "With fire" and "je crame FOE" do, and "les yeux brûlants, je frappe" does not."""
    for at, token in enumerate(step.core):
        if token.live and token.cues & set(means.cues) and not token.things:
            before = words_before(step.core, token, 2)
            governed = has_role([token, *before], "with") or any(word.word == "par" for word in before)
            if governed or any(word.word == FOE for word in step.core[at + 1 : at + 2]):
                return True
    return False
