"""Checks prose against the events that it tells, with word lists. A new name or noun is never a fault."""

from collections.abc import Sequence

from gm_assistant.engine.events import Event
from gm_assistant.narrate.fact_check.claims import false_claim
from gm_assistant.narrate.fact_check.facts import Facts, story_of
from gm_assistant.narrate.fact_check.surface import Cast, ProseFault, check_surface
from gm_assistant.narrate.wording import Wording

__all__ = ["ProseFault", "check_prose"]


def check_prose(
    prose: str, wording: Wording, events: Sequence[Event], hero: str | None = None
) -> ProseFault | None:
    """The first fault, if any. `wording` holds the fight as the events left it, and `hero` is "you"."""
    cast, facts = Cast(wording, hero), Facts(wording, story_of(wording.fight, events))
    words = cast.words(prose)
    if fault := check_surface(prose, words, cast, facts):
        return fault
    # What a fighter says may be a boast, a threat or a lie.
    return false_claim([word for word in words if not word.quoted], cast.lang, facts)
