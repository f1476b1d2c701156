"""The everyday names of gear that a sheet names in its own way: a « hache de guerre » is an axe."""

from itertools import takewhile

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import LANGS, Noun
from gm_assistant.engine.state import AnyFighter
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.names import words_of
from gm_assistant.understand.fight.vocabulary import Vocabulary

_COMPLEMENTS = {"de", "d", "du", "des", "a", "au", "aux", "en", "of", "with"}


def kinds_of(fighter: AnyFighter, ruleset: Ruleset, vocabulary: Vocabulary) -> dict[str, Noun]:
    """For each item with a name of its own, the catalogue's words for that kind of gear."""
    listed = ruleset.gear_names
    kinds: dict[str, Noun] = {}
    for item in fighter.gear:
        if item.kind in listed and _names(item.name) == _names(listed[item.kind]):
            continue
        heads = _heads(item.name)
        kin = [noun for noun in listed.values() if heads & {*_names(noun)}]
        words = [
            *(name for noun in kin for name in _names(noun)),
            *(
                head
                for head in sorted(heads)
                if any(hit.name == "gear" for hit in vocabulary.grammar.find([head]))
            ),
        ]
        if words:
            kinds[item.id] = Noun(fr=words[0], en=words[0], aliases=tuple(words[1:]))
    return kinds


def _names(noun: Noun) -> list[str]:
    names = (*(Spoken(noun, lang).bare for lang in LANGS), *noun.aliases)
    return [" ".join(words_of(name)) for name in names]


def _heads(noun: Noun) -> set[str]:
    """Any word before a complement: « poudre à fusil » is no rifle."""
    names = (words_of(Spoken(noun, lang).bare) for lang in LANGS)
    return {word for name in names for word in takewhile(lambda word: word not in _COMPLEMENTS, name)}
