"""The words of knowledge/common/story/cues.yaml, and where a line uses its verbs."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from gm_assistant.settings import shipped
from gm_assistant.text.yaml_text import read_yaml

_GAP, _LONGEST_GAP = "~", 4
_FRENCH_ENDINGS = ("er", "e", "es", "ent", "ons", "eons", "ez", "ant", "eant", "erai", "erais")
_SHORTEST_SLIP = 5


class Cue(NamedTuple):
    verb: str
    # The places of its words in the line.
    at: tuple[int, ...]
    misspelt: bool = False


@cache
def _document(name: str = "cues") -> dict[str, Any]:
    return dict(read_yaml(shipped("knowledge") / "common" / "story" / f"{name}.yaml"))


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(_document()["words"][name].split())


@cache
def anybody() -> dict[str, str]:
    """The words for somebody unnamed, each with the gender that it states."""
    return {word: gender for gender, text in _document("kinship").items() for word in text.split()}


def yields(verb: str, later: str) -> bool:
    return not {"any", later}.isdisjoint(_document()["yields"].get(verb, ()))


def kin(verb: str) -> list[str]:
    return list(_document()["kin"].get(verb, ()))


def _forms(word: str, lang: str) -> list[str]:
    if lang == "fr":
        return [word[:-2] + ending for ending in _FRENCH_ENDINGS] if word.endswith("er") else [word]
    if len(word) < 3:
        return [word]
    stems = (word.removesuffix("e"), word + word[-1])
    plural = (
        word[:-1] + "ies" if word.endswith(("ry", "ly", "py", "dy")) else word + "es" * (word[-1] in "hsx")
    )
    return [word, f"{word}s", plural, *(stem + ending for stem in stems for ending in ("ing", "ed"))]


@cache
def _phrases() -> dict[str, list[tuple[str, list[str]]]]:
    """By first word: the verb and the words that must follow."""
    found: dict[str, list[tuple[str, list[str]]]] = {}
    for verb, by_lang in _document()["verbs"].items():
        for lang, text in by_lang.items():
            for first, *rest in map(str.split, text.split(",")):
                for form in dict.fromkeys(_forms(first, lang)):
                    found.setdefault(form, []).append((verb, rest))
    return found


@cache
def plain_words() -> frozenset[str]:
    """Never taken for a misspelt name."""
    following = (word for phrases in _phrases().values() for _, rest in phrases for word in rest)
    return frozenset((*_phrases(), *following, *words("fillers"), *words("around"), *anybody()))


def _is(word: str, wanted: str) -> bool:
    stands_for = {"se": "reflexives", "my": "possessives"}.get(wanted)
    return word == wanted or bool(stands_for and word in words(stands_for))


def _rest_at(line: Sequence[str], start: int, rest: Sequence[str]) -> tuple[int, ...] | None:
    if not rest:
        return ()
    if rest[0] == _GAP:
        tries = (_rest_at(line, start + skipped, rest[1:]) for skipped in range(_LONGEST_GAP + 1))
        return next(filter(None, tries), None)
    if start >= len(line) or not _is(line[start], rest[0]):
        return None
    after = _rest_at(line, start + 1, rest[1:])
    return None if after is None else (start, *after)


def cues_in(line: Sequence[str]) -> Iterator[Cue]:
    """From left to right, none overlapping."""
    taken: set[int] = set()
    for start, word in enumerate(line):
        phrases = _phrases().get("se" if word in words("reflexives") else word, ())
        found = [
            Cue(verb, (start, *places))
            for verb, rest in phrases
            if (places := _rest_at(line, start + 1, rest)) is not None
        ]
        if found and start not in taken:
            cue = max(found, key=lambda one: (len(one.at), -one.at[-1]))
            taken.update(cue.at)
            yield cue


def mended(word: str) -> str | None:
    """The word of a cue that this one is a slip away from."""
    if len(word) < _SHORTEST_SLIP - 1 or word in plain_words():
        return None
    from rapidfuzz.distance import OSA

    near = (one for one in plain_words() if one[0] == word[0] and len(one) >= _SHORTEST_SLIP)
    slips = [one for one in near if OSA.distance(word, one, score_cutoff=1) <= 1]
    # One letter in place of another makes a different verb more often than a slip.
    return min((one for one in slips if len(one) != len(word) or sorted(one) == sorted(word)), default=None)
