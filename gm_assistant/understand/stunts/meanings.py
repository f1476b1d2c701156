"""Weighs what a stunt may mean."""

from collections.abc import Mapping
from typing import get_args

from gm_assistant.engine.stunts.drafts import EFFECTS, Approach, Effect
from gm_assistant.improvise.drafts import Impossibility
from gm_assistant.understand.stunts.lore import stunt_file
from gm_assistant.understand.stunts.wording import StuntLine

# The meanings that are an effect by another way than its usual one.
VARIANTS: dict[str, tuple[Effect, Approach]] = {
    "distract": ("blind", "guile"),
    "win_over": ("frighten", "charm"),
}
EFFECT_OF: dict[str, Effect] = {effect: effect for effect in EFFECTS}
EFFECT_OF |= {meaning: effect for meaning, (effect, _) in VARIANTS.items()}
IMPOSSIBILITIES: tuple[Impossibility, ...] = get_args(Impossibility)
MEANINGS = (*EFFECT_OF, *IMPOSSIBILITIES)

# For a meaning's own cue, for each further one, and for one that states the aim.
_NAMED, _NAMED_AGAIN, _AIMED = 2.5, 0.5, 2.0
# An area mostly widens another effect, and a deed that dictates its outcome is still a deed.
_OWN_WEIGHTS = {"area": 1.5, "no_such_power": 9.0, "superhuman": 12.0, "dictates": 4.5}
_DONE_BY_TALK = ("distract", "frighten", "win_over", "edge", "learn", "colour", *IMPOSSIBILITIES)


def evidence(wording: StuntLine) -> dict[str, float]:
    """What the cues alone say for each meaning."""
    table: Mapping[str, Mapping[str, float]] = stunt_file("evidence")
    weights = {}
    for meaning in MEANINGS:
        count = len(set(wording.places(meaning)))
        weight = _OWN_WEIGHTS.get(meaning, _NAMED) + _NAMED_AGAIN * min(count - 1, 2) if count else 0.0
        weight += _AIMED * (meaning in wording.aims and meaning not in ("area", *IMPOSSIBILITIES))
        if wording.has("talk") and meaning not in _DONE_BY_TALK:
            weight = weight / 2 - _NAMED
        rows = table.get(meaning, {})
        weights[meaning] = weight + sum(worth for row, worth in rows.items() if _holds(row, wording.cues))
    return weights


def _holds(row: str, cues: set[str]) -> bool:
    return all((cue.lstrip("!") in cues) != cue.startswith("!") for cue in row.split())
