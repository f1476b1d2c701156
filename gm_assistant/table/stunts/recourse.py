"""What a player can do about a stunt: better its chance, or try the nearest thing when it cannot be done."""

from collections.abc import Iterable, Iterator, Sequence

from gm_assistant.engine.events import Refusal
from gm_assistant.engine.intents import Intent
from gm_assistant.improvise import variants
from gm_assistant.improvise.proposals import RulingView, lever_label, ruling_on
from gm_assistant.improvise.titles import as_understood
from gm_assistant.narrate.report import cite
from gm_assistant.saves.records import Finding, Offer
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.moment import Moment
from gm_assistant.table.offers import MOST_OFFERS, suggestions
from gm_assistant.table.reply import Reply
from gm_assistant.text.grammar import percent

NEAREST = 3


def view_of(moment: Moment, intent: Intent) -> RulingView | None:
    """None for a stunt that cannot be played now."""
    try:
        return ruling_on(moment.wording, moment.speaker, intent)
    except Refusal:
        return None


def levers(moment: Moment, intent: Intent, view: RulingView) -> Iterator[Offer]:
    """What the player could offer for a better chance, with its price."""
    for effort, bolder in variants.with_more_effort(intent):
        if (other := view_of(moment, bolder)) and other.chance > view.chance:
            yield Offer(label=lever_label(effort, other, moment.lang), intents=[bolder])


def nearest(moment: Moment, intent: Intent) -> list[Intent]:
    return list(variants.nearest(moment.fight, moment.speaker, intent))


def without_its_prop(moment: Moment, intent: Intent) -> list[Intent]:
    """The nearest stunts that do not need a thing which is not there."""
    return [other for other in nearest(moment, intent) if other.stunt and not other.stunt.found]


def by_other_means(moment: Moment, intent: Intent, refusal: Refusal) -> Intent | None:
    """The same effect on the same foe, when all that stands in the way is where the prop lies."""
    if refusal.reason.kind != "prop_too_far":
        return None
    same_foe = (other for other in nearest(moment, intent) if other.target == intent.target)
    return next((other for other in same_foe if view_of(moment, other)), None)


def refuse(
    clerk: Clerk,
    asked: Intent | None,
    text: str,
    rule: str,
    near: Iterable[Intent],
    finding: Finding | None = None,
    also: Sequence[Offer] = (),
) -> Reply:
    """`asked` is the stunt as it was read, to be named: None if no stunt could do what the line says."""
    moment, offers = clerk.moment, {}
    for intent in near:
        if view := view_of(moment, intent):
            label = moment.say("near_stunt", what=view.what, chance=percent(view.chance, moment.lang))
            offers[label] = Offer(label=label, intents=[intent])
    lead = moment.say("nearest_possible" if offers else "instead")
    listed = [*list(offers.values())[:NEAREST], *also] or suggestions(moment, ())
    reply = clerk.ask("refused", f"{text} {lead}", listed[:MOST_OFFERS])
    reply.understood = [as_understood(moment.wording, moment.speaker, asked)] if asked else []
    return reply.model_copy(update={"rules": cite(moment.wording, [rule]), "finding": finding})
