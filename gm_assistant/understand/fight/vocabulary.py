"""The words that the fight reader knows, and how it mends those that it does not."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from gm_assistant.text.folding import fold
from gm_assistant.text.fuzzy import meant_by
from gm_assistant.text.patterns import Patterns
from gm_assistant.text.words import WORD, grammar_with, joined_lists
from gm_assistant.text.yaml_text import read_yaml

# "Chaaarge !"
_STRETCHED = re.compile(r"([aeiou])\1{2,}")
# "jattaque", "jesquive", "lepee": a missing apostrophe.
_ELIDED = "jlmd"
# Verb endings, and those of the forms that the cues list.
_ENDINGS = (
    *(("ing", base) for base in ("", "e")),
    *((ending, "e") for ending in ("er", "ant", "eant", "ee", "erai", "ais", "ons")),
    ("s", ""),
)
_SHORTEST_BASE = 4


class Vocabulary:
    def __init__(self, folder: Path, own_cues: Mapping[str, str], texts: Iterable[str]) -> None:
        grammar = read_yaml(folder / "grammar.yaml")
        cues = joined_lists(read_yaml(folder / "cues.yaml"), own_cues)
        self.cue_names = cues.keys()
        self.cues, self.grammar = Patterns(cues), grammar_with(grammar["words"])
        self._shorthand: dict[str, str] = grammar["shorthand"]
        self._starts = tuple(start for start in self.cues.starts | self.grammar.starts if len(start) > 3)
        self._cue_starts = tuple(start for start in self.cues.starts if len(start) > 3)
        counts = Counter(word for text in texts for word in WORD.findall(text.lower()))
        # Each folded word, with its commonest spelling: the embedder reads accents.
        self._spelling = {word: word for word in sorted(self.cues.words | self.grammar.words)}
        self._spelling |= {fold(word): word for word, _ in reversed(counts.most_common())}
        self._commonest_first = list(reversed(self._spelling))
        self.mended = lru_cache(maxsize=4096)(self._mended)

    def __contains__(self, word: object) -> bool:
        """Whether a word is one in its own right, and so no misspelt name."""
        return word in self._spelling or str(word).startswith(self._cue_starts)

    def knows(self, word: str) -> bool:
        """Whether a folded word is known, at least by its beginning."""
        return word in self._spelling or word.startswith(self._starts)

    def roles(self, word: str) -> set[str]:
        """The grammar lists that hold a word by itself."""
        return {hit.name for hit in self.grammar.find([word])}

    def spelt(self, word: str) -> str:
        return self._spelling.get(word, word)

    def base(self, word: str) -> str:
        """The form that the cues list for an inflected verb: "allume" for "allumer"."""
        if word in self.cues.words or word in self.grammar.words or word.startswith(self._cue_starts):
            return word
        forms = [word.removesuffix(ending) + base for ending, base in _ENDINGS if word.endswith(ending)]
        if word.endswith("ing") and word[-5:-4] == word[-4:-3]:
            forms.append(word[:-4])
        listed = (form for form in forms if form in self.cues.words or form in self.cues.starts)
        return next((form for form in listed if len(form) >= _SHORTEST_BASE), word)

    def expanded(self, word: str) -> list[str]:
        """The words that a folded word is short for."""
        if word.isalpha() and not self.knows(word):
            word = _STRETCHED.sub(r"\1", word)
        if word in self._shorthand:
            return self._shorthand[word].split()
        if word[0] in _ELIDED and len(word) > 4 and not self.knows(word):
            elides = word[0] == "j" or word[1] in "aeiou"
            if elides and (
                word[1:] in self._spelling or (word[0] == "j" and self.knows(self.mended(word[1:])))
            ):
                return [word[0] if word[1] in "aeiouh" else "je", word[1:]]
        return [word]

    def _mended(self, word: str) -> str:
        """The known word that a folded word is a slip away from, or itself."""
        return word if self.knows(word) else meant_by(word, self._commonest_first) or word
