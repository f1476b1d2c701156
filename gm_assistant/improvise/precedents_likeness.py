"""Whether two stunts are the same trick: the same aim, by the same kind of means."""

from math import inf

from gm_assistant.engine.stunts.drafts import Effect
from gm_assistant.improvise.precedents_signs import Means, Signs

# What matters in a prop, for each effect: two that share one of these serve alike.
_SERVING: dict[Effect, set[str]] = {
    "blind": {"loose", "slippery", "binding", "burning"},
    "restrain": {"binding"},
    "hazard": {"burning", "slippery", "sharp", "loose"},
    "knock_down": {"heavy", "slippery", "binding"},
    "move": {"hanging", "binding", "heavy"},
}
_SERVING_OTHERWISE = {"heavy", "burning", "sharp", "fragile", "hanging", "fixed"}
# The sentence cosine that two lines need, from what their drafts have in common.
ANY_WORDS, LOOSELY, CLOSELY, NEARLY_THE_SAME = -1.0, 0.55, 0.72, 0.88
_DOUBTFUL = 0.6


def nearness_needed(new: Signs, old: Signs) -> float:
    """The more their drafts agree, the less their words need to."""
    if new.gesture != old.gesture or ("area" in new.effects) != ("area" in old.effects):
        return inf
    by_means = _by_means(new, old)
    if new.effects[0] == old.effects[0]:
        return by_means if set(new.effects) >= set(old.effects) and len(new.effects) == len(old.effects) else inf
    doubtful = min(new.confidence, old.confidence) < _DOUBTFUL
    return max(by_means, CLOSELY if new.means and old.means else NEARLY_THE_SAME) if doubtful else inf


def _by_means(new: Signs, old: Signs) -> float:
    if new.means and old.means:
        return _by_props(new.means, old.means, old.effects[0])
    if new.spoken != old.spoken:
        return NEARLY_THE_SAME
    if new.means or old.means:
        return CLOSELY
    shared = set(new.manners) & set(old.manners)
    if new.approach == old.approach:
        return LOOSELY
    return CLOSELY


def _by_props(new: Means, old: Means, effect: Effect) -> float:
    if new.kind == old.kind:
        return ANY_WORDS
    serving = _SERVING.get(effect, _SERVING_OTHERWISE)
    ours, theirs = serving & set(new.properties), serving & set(old.properties)
    if ours & theirs and (effect == "blind" or ("burning" in ours) == ("burning" in theirs)):
        return ANY_WORDS
    return NEARLY_THE_SAME if ours or theirs else LOOSELY
