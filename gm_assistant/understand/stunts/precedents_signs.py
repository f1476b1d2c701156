"""What tells one trick from another, whatever its scene, its target and its language."""

from functools import cache
from math import inf

from gm_assistant.engine.base import Model
from gm_assistant.engine.stunts.drafts import SPOKEN, Approach, Effect, Gesture
from gm_assistant.engine.stunts.shaping import WAYS
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Draft
from gm_assistant.text.folding import fold
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.text.patterns import Patterns, longest
from gm_assistant.understand.stunts.line import StuntLine
from gm_assistant.understand.stunts.vocabulary import stunt_file, stunt_vocabulary

# Stands for any fighter. A word with a meaning would make all lines sound alike.
_ANYBODY = "x"
_WORN_CLOTH = "cloak"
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


class PropTraits(Model):
    """A stunt's prop, apart from its scene."""

    id: str
    # Its id in the catalogue of things or of gear.
    kind: str
    properties: tuple[str, ...] = ()
    # A weapon or a shield, which a line may as well leave unsaid.
    wielded: bool = False


class Signs(Model):
    """One way of reading a stunt's line."""

    effects: tuple[Effect, ...]
    approach: Approach
    gesture: Gesture | None = None
    means: PropTraits | None = None
    # From techniques.yaml.
    techniques: tuple[str, ...] = ()
    # From 0 to 1, that the main effect is what was meant.
    confidence: float = 1.0

    @property
    def spoken(self) -> bool:
        return self.approach in SPOKEN


@cache
def _techniques() -> Patterns:
    return Patterns(stunt_file("techniques"))


def signs_of(line: str, situation: Situation, draft: Draft) -> Signs:
    stunt, ways = draft.stunt, WAYS[draft.stunt.effects[0]]
    words = StuntLine(line, situation).keep_the_deed().words
    return Signs(
        effects=stunt.effects,
        approach=stunt.approach if stunt.approach and stunt.approach in ways else ways[0],
        gesture=stunt.gesture,
        means=_means(line, draft, situation),
        techniques=tuple(sorted({hit.name for hit in longest(_techniques().find(words))})),
        confidence=draft.confidence,
    )


def _means(line: str, draft: Draft, situation: Situation) -> PropTraits | None:
    stunt = draft.stunt
    if stunt.prop is None:
        return None
    if (
        thing := situation.fight.grid.thing(stunt.prop)
        or stunt.found
        or (draft.sought and draft.sought.thing)
    ):
        catalogue = stunt_vocabulary().things
        named = _catalogued(thing.name.en) + _catalogued(thing.name.fr)
        kind = thing.id if thing.id in catalogue else next(iter(named), thing.id)
        # Ash is taken from the brazier, and is still thrown by the handful.
        kinds = [kind, *(each for each in _catalogued(line) if kind in catalogue[each].like)]
        usual = (trait for each in kinds if each in catalogue for trait in catalogue[each].properties)
        return PropTraits(id=thing.id, kind=kind, properties=tuple(sorted({*thing.properties, *usual})))
    if item := situation.speaker.item(stunt.prop):
        traits = ("binding",) if item.kind == _WORN_CLOTH else ()
        return PropTraits(
            id=item.id, kind=item.style or item.kind or item.id, properties=traits, wielded=bool(item.hands)
        )
    return None


def _catalogued(text: str) -> list[str]:
    return [mention.ids[0] for mention in stunt_vocabulary().thing_names.find(fold(text))]


def impersonal(line: str, situation: Situation) -> str:
    """The line in lower case, without the names of this scene's fighters."""
    line = line.lower()
    letter_for_letter = "".join(fold(letter)[:1] or " " for letter in line)
    names = Lexicon({fighter.id: fighter.name for fighter in situation.fight.known()})
    for mention in reversed(names.find(letter_for_letter)):
        if mention.fit != Fit.TYPO:
            line = line[: mention.start] + _ANYBODY + line[mention.end :]
    return " ".join(line.split())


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
