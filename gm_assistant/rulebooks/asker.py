"""A question that points at its asker ("my weapon", « mon état »), with the names that a book would use."""

from functools import cache

from gm_assistant.rulebooks.answers import Asker
from gm_assistant.settings import shipped
from gm_assistant.text.folding import fold
from gm_assistant.text.patterns import Hit, Patterns, longest
from gm_assistant.text.words import WORD, words_of
from gm_assistant.text.yaml_text import read_yaml

_CONDITIONS = ("conditions", "etats")


@cache
def _lists() -> dict[str, Patterns]:
    lists = read_yaml(shipped("knowledge") / "common" / "search" / "scene.yaml")
    return {name: Patterns(entries) for name, entries in lists.items()}


def points_at_asker(question: str) -> bool:
    words = list(words_of(question))
    return bool(_pointers(words, _lists()["cues"].find(words)))


def with_scene(question: str, asker: Asker | None) -> str:
    """Unchanged where it points at nothing, or at something that the asker lacks."""
    if asker is None:
        return question
    found = list(WORD.finditer(question))
    words = [fold(one[0]) for one in found]
    cues = _lists()["cues"].find(words)
    shooting, done = any(cue.name == "shooting" for cue in cues), len(words)
    pointers = _pointers(words, cues)
    names = {hit.at: _meant(hit.name, asker, shooting) for hit in pointers}
    if asker.conditions and any(hit.name in _CONDITIONS for hit in pointers):
        names |= {hit.at: hit.name for hit in _lists()["plain_verbs"].find(words)}
    for at, name in sorted(names.items(), reverse=True):
        if name and at[-1] < done:
            done = at[0]
            question = question[: found[done].start()] + name + question[found[at[-1]].end() :]
    return question


def _pointers(words: list[str], cues: list[Hit]) -> list[Hit]:
    hits = longest(_lists()["pointers"].find(words))
    return [hit for hit in hits if hit.name != "this" or _is_object(hit, words, cues)]


def _is_object(this: Hit, words: list[str], cues: list[Hit]) -> bool:
    """As in "reload this in one turn": "reload this crossbow" names its own thing."""
    end = this.at[-1] + 1
    goes_on = any(cue.name == "after_this" and cue.at[0] == end for cue in cues)
    handled = any(cue.name == "handling" and cue.at[-1] + 1 == this.at[0] for cue in cues)
    return handled and (words[end - 1] != "this" or end == len(words) or goes_on)


def _meant(pointer: str, asker: Asker, shooting: bool) -> str:
    if pointer in _CONDITIONS:
        names = ", ".join(asker.conditions)
        # A card bears the bare name. In an English book that is only an adjective, found all over.
        return (
            f"the {names} condition" if names and pointer == "conditions" and not asker.has_cards else names
        )
    if pointer in ("weapon", "this"):
        return (shooting and _first_of("ranged", asker)) or next(iter(asker.holds), "")
    return _first_of(pointer, asker)


def _first_of(kind: str, asker: Asker) -> str:
    kinds = _lists()["kinds"]
    return next(
        (one for one in asker.holds if any(hit.name == kind for hit in kinds.find(words_of(one)))), ""
    )
