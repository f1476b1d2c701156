"""The name of one, from the name of several."""

from gm_assistant.engine.base import Lang
from gm_assistant.text.folding import fold
from gm_assistant.text.words import shared_lists, small_words


def name_of_one(name: str, lang: Lang) -> str:
    """ "Grey wolf" for "grey wolves", « homme de main » for « hommes de main ». Any other is unchanged."""
    words = name.split()
    complement = (at for at, word in enumerate(words) if at and _opens_complement(word))
    end = next(complement, len(words))
    # French adjectives agree, and English ones do not.
    start = 0 if lang == "fr" else max(end - 1, 0)
    return " ".join([*words[:start], *(_of_one(word, lang) for word in words[start:end]), *words[end:]])


def _opens_complement(word: str) -> bool:
    return fold(word).split("'")[0] in small_words("before_complement")


def _of_one(word: str, lang: Lang) -> str:
    plurals, folded = shared_lists()["plurals"][lang], fold(word)
    if folded in plurals["unchanged"].split() or len(word) < 3:
        return word
    for ending, instead in plurals["endings"].items():
        if folded.endswith(ending):
            return word[: len(word) - len(ending)] + _in_case_of(word[-len(ending) :], instead)
    return word


def _in_case_of(ending: str, instead: str) -> str:
    return instead.capitalize() if ending[:1].isupper() else instead
