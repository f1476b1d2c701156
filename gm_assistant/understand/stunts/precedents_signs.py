"""What tells one trick from another, whatever its scene, its target and its language."""

from functools import cache

from gm_assistant.engine.base import Model
from gm_assistant.engine.stunts.drafts import SPOKEN, Approach, Effect, Gesture
from gm_assistant.engine.stunts.shaping import WAYS
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Draft
from gm_assistant.text.folding import fold
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.text.patterns import Patterns, longest
from gm_assistant.understand.stunts.lore import lore, stunt_file
from gm_assistant.understand.stunts.wording import StuntLine

# Stands for any fighter. A word with a meaning would make all lines sound alike.
_ANYBODY = "x"
_WORN_CLOTH = "cloak"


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
        catalogue = lore().things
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
    return [mention.ids[0] for mention in lore().thing_names.find(fold(text))]


def impersonal(line: str, situation: Situation) -> str:
    """The line in lower case, without the names of this scene's fighters."""
    line = line.lower()
    letter_for_letter = "".join(fold(letter)[:1] or " " for letter in line)
    names = Lexicon({fighter.id: fighter.name for fighter in situation.fight.known()})
    for mention in reversed(names.find(letter_for_letter)):
        if mention.fit != Fit.TYPO:
            line = line[: mention.start] + _ANYBODY + line[mention.end :]
    return " ".join(line.split())
