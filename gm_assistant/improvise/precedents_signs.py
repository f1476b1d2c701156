"""What tells one trick from another, whatever its scene, its target and its language."""

from gm_assistant.engine.base import Model, Text
from gm_assistant.engine.stunts.drafts import SPOKEN, Approach, Effect, Gesture
from gm_assistant.engine.stunts.props import properties
from gm_assistant.engine.stunts.shaping import WAYS
from gm_assistant.improvise.drafts import Draft
from gm_assistant.interpret.mentions import Fit, Lexicon
from gm_assistant.interpret.reading import Situation
from gm_assistant.language.folding import fold

# Stands for any fighter. It is a word in both languages.
_ANYBODY = "bandit"
_MANNERS = {"eyes", "face", "legs", "vitals", "grip", "ground", "foe_into", "lie"}
_MANNERS |= {"throw", "topple", "strike", "shoot", "cut", "nimble", "speech"}


class Means(Model):
    """A stunt's prop, apart from its scene."""

    id: str
    name: Text
    # Its id in the catalogue of things or of gear.
    kind: str
    properties: tuple[str, ...] = ()


class Signs(Model):
    """One way of reading a stunt's line."""

    effects: tuple[Effect, ...]
    approach: Approach
    gesture: Gesture | None = None
    means: Means | None = None
    # The reader's cues for how it is done, and to what part of the body.
    manners: tuple[str, ...] = ()
    # From 0 to 1, that the main effect is what was meant.
    confidence: float = 1.0

    @property
    def spoken(self) -> bool:
        return self.approach in SPOKEN


def signs_of(line: str, situation: Situation, draft: Draft) -> Signs:
    from gm_assistant.improvise.offline.wording import Wording

    stunt, ways = draft.stunt, WAYS[draft.stunt.effects[0]]
    return Signs(
        effects=stunt.effects,
        approach=stunt.approach if stunt.approach and stunt.approach in ways else ways[0],
        gesture=stunt.gesture,
        means=_means(draft, situation),
        manners=tuple(sorted(Wording(line, situation).keep_the_deed().cues & _MANNERS)),
        confidence=draft.confidence,
    )


def _means(draft: Draft, situation: Situation) -> Means | None:
    from gm_assistant.improvise.offline.lore import lore

    stunt = draft.stunt
    if stunt.prop is None:
        return None
    thing = situation.fight.grid.thing(stunt.prop) or stunt.found or (draft.sought and draft.sought.thing)
    item = situation.speaker.item(stunt.prop)
    prop = thing or item
    if prop is None:
        return None
    name = Text(fr=prop.name.fr, en=prop.name.en)
    if not thing and item:
        # What is worn can be thrown over a head or wound round an arm, like any cloth.
        traits = () if item.hands else ("binding",) * (item.kind == "cloak")
        return Means(id=item.id, name=name, kind=item.style or item.kind or item.id, properties=traits)
    catalogue = lore()
    named = (mention.ids[0] for words in (name.en, name.fr) for mention in catalogue.thing_names.find(fold(words)))
    kind = prop.id if prop.id in catalogue.things else next(named, prop.id)
    usual = catalogue.things[kind].properties if kind in catalogue.things else ()
    return Means(id=prop.id, name=name, kind=kind, properties=tuple(sorted({*properties(prop), *usual})))


def impersonal(line: str, situation: Situation) -> str:
    """The line in lower case, without the names of this scene's fighters."""
    line = line.lower()
    letter_for_letter = "".join(fold(letter)[:1] or " " for letter in line)
    names = Lexicon({fighter.id: fighter.name for fighter in situation.fight.known()})
    for mention in reversed(names.find(letter_for_letter)):
        if mention.fit != Fit.TYPO:
            line = line[: mention.start] + _ANYBODY + line[mention.end :]
    return " ".join(line.split())
