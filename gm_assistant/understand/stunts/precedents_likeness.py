"""Whether two stunts are the same trick: the same aim, by the same kind of means."""

from math import inf

from gm_assistant.engine.stunts.drafts import Effect
from gm_assistant.understand.stunts.precedents_signs import PropTraits, Signs

# What matters in a prop, for each effect: two that share one of these serve alike.
_SERVING: dict[Effect, set[str]] = {
    "blind": {"loose", "slippery", "binding", "burning"},
    "restrain": {"binding"},
    "hazard": {"burning", "slippery", "sharp", "loose"},
    "knock_down": {"heavy", "slippery", "binding"},
    "move": {"hanging", "binding", "heavy"},
}
_SERVING_OTHERWISE = {"heavy", "burning", "sharp", "fragile", "hanging", "fixed"}
# The sentence cosine that two lines need. With no embedder, lines count as loosely alike.
ANY_WORDS, LOOSELY, FAIRLY, CLOSELY, NEARLY_THE_SAME = -1.0, 0.45, 0.58, 0.7, 0.88
# Below this confidence, the reader has only guessed the aim.
_GUESSED = 0.35


def nearness_needed(new: Signs, old: Signs) -> float:
    """The more their drafts agree, the less their words need to."""
    if new.gesture != old.gesture or ("area" in new.effects) != ("area" in old.effects):
        return inf
    by_means = _by_means(new, old)
    if set(new.effects) == set(old.effects):
        return by_means
    if new.effects[0] == old.effects[0]:
        # Otherwise the precedent would add or drop a second effect.
        return max(by_means, NEARLY_THE_SAME)
    if min(new.confidence, old.confidence) < _GUESSED:
        return FAIRLY if by_means == ANY_WORDS else max(by_means, CLOSELY)
    return max(by_means, NEARLY_THE_SAME) if by_means == ANY_WORDS else inf


def _by_means(new: Signs, old: Signs) -> float:
    shared = set(new.techniques) & set(old.techniques)
    if new.means and old.means:
        # A swing is a swing, from a rope or from a chandelier.
        return (
            ANY_WORDS if shared and "move" in old.effects else _by_props(new.means, old.means, old.effects[0])
        )
    prop = new.means or old.means
    if prop and not prop.wielded:
        # The reader may have missed the prop in the other line.
        return CLOSELY if shared else NEARLY_THE_SAME
    if shared:
        return ANY_WORDS
    if (new.techniques and old.techniques) or new.spoken != old.spoken:
        return NEARLY_THE_SAME
    return LOOSELY if new.approach == old.approach and not prop else CLOSELY


def _by_props(new: PropTraits, old: PropTraits, effect: Effect) -> float:
    if new.kind == old.kind:
        return ANY_WORDS
    serving = _SERVING.get(effect, _SERVING_OTHERWISE)
    ours, theirs = serving & set(new.properties), serving & set(old.properties)
    if ours & theirs and (effect == "blind" or ("burning" in ours) == ("burning" in theirs)):
        return ANY_WORDS
    return inf if ours and theirs else CLOSELY if ours or theirs else LOOSELY
