"""What a stunt may mean, and the word lists and catalogue of things of knowledge/common/stunts."""

import hashlib
from functools import cache
from typing import Any, get_args

from gm_assistant.engine.base import Model, Noun
from gm_assistant.engine.grid import Thing
from gm_assistant.engine.stunts.drafts import EFFECTS, Approach, Effect
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Impossibility, Sought
from gm_assistant.settings import shipped
from gm_assistant.text.names import Lexicon
from gm_assistant.text.patterns import Patterns
from gm_assistant.text.words import singular, words_of
from gm_assistant.text.yaml_text import read_yaml
from gm_assistant.understand.fight.vocabulary import Vocabulary

FOLDER = shipped("knowledge") / "common" / "stunts"
FIREARMS = {"gun", "handgun", "long_gun", "automatic"}
POWERS = {"fire", "psychic"}
# The meanings that are an effect by another way than its usual one.
VARIANTS: dict[str, tuple[Effect, Approach]] = {
    "distract": ("blind", "guile"),
    "win_over": ("frighten", "charm"),
}
EFFECT_OF: dict[str, Effect] = {effect: effect for effect in EFFECTS}
EFFECT_OF |= {meaning: effect for meaning, (effect, _) in VARIANTS.items()}
IMPOSSIBILITIES: tuple[Impossibility, ...] = get_args(Impossibility)
MEANINGS = (*EFFECT_OF, *IMPOSSIBILITIES)
_UNKNOWN_CHANCE = 25
_LONGEST_SLUG = 40


class CatalogueEntry(Model):
    name: Noun
    chance: int | tuple[int, int]
    properties: tuple[str, ...] = ()
    like: tuple[str, ...] = ()


class _EveryWord:
    """Among so many names, a near miss is mostly another word."""

    def __contains__(self, word: object) -> bool:
        return True


class StuntVocabulary:
    def __init__(self) -> None:
        cues: dict[str, str] = stunt_file("cues")
        self.cues = Patterns(cues)
        self.things = {
            key: CatalogueEntry.model_validate(entry) for key, entry in stunt_file("things").items()
        }
        nouns = {key: entry.name for key, entry in self.things.items()}
        self.thing_names = Lexicon(nouns, _EveryWord(), parts=False)
        names = [name for noun in nouns.values() for name in (noun.fr, noun.en, *noun.aliases)]
        # Every word listed here is a word in its own right, which is never mended into another.
        own = ", ".join(sorted(self.cues.words) + [f"{start}*" for start in sorted(self.cues.starts)])
        texts = [*names, str(stunt_file("replies")), *stunt_file("examples").values()]
        self.words = Vocabulary(FOLDER.parent / "interpret", {"stunt": own}, texts)

    def catalogued(self, thing_id: str, situation: Situation) -> Sought:
        """The scene's own thing if it has that one or its like, or else the catalogue's."""
        entry = self.things[thing_id]
        for listed in map(situation.fight.grid.thing, (thing_id, *entry.like)):
            if listed:
                return Sought(thing=listed, chance=100)
        modern = any(item.get("style") in FIREARMS for item in situation.ruleset.gear.values())
        chance = entry.chance if isinstance(entry.chance, int) else entry.chance[modern]
        return Sought(thing=Thing(id=thing_id, name=entry.name, properties=entry.properties), chance=chance)


@cache
def stunt_file(name: str) -> Any:
    return read_yaml(FOLDER / f"{name}.yaml")


@cache
def stunt_vocabulary() -> StuntVocabulary:
    return StuntVocabulary()


def uncatalogued(name: str, determiner: str, situation: Situation) -> Sought:
    """A thing known only by the player's words. The folded determiner gives its gender and number."""
    words = words_of(name)
    slug = "_".join(map(singular, words))
    if not (slug.isascii() and slug[:1].isalpha() and len(slug) <= _LONGEST_SLUG):
        slug = f"thing_{hashlib.sha256(slug.encode()).hexdigest()[:8]}"
    if listed := situation.fight.grid.thing(slug):
        return Sought(thing=listed, chance=100)
    feminine = determiner in ("une", "la", "cette")
    if determiner in ("des", "les"):
        article = "les "
    else:
        article = "l'" if slug[0] in "aeiou" else "la " if feminine else "le "
    noun = Noun(fr=article + name, en=f"the {name}", gender="f" if feminine else "m")
    return Sought(thing=Thing(id=slug, name=noun), chance=_UNKNOWN_CHANCE)
