"""Rule questions that would pass for something else, in any mode.

One follows a rule answer and only makes sense beside it: « et à deux mains ? », "what if I miss?".
The other points at the asker: « mon état me gêne pour tirer ? ».
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache

from gm_assistant.engine.base import LANGS, Noun
from gm_assistant.rulebooks.asker import points_at_asker
from gm_assistant.rulebooks.words import listed
from gm_assistant.settings import shipped
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.text.patterns import Patterns
from gm_assistant.text.words import ASKS, COMMA, STOP, split_line
from gm_assistant.text.yaml_text import read_yaml
from gm_assistant.understand.exact import read_exact
from gm_assistant.understand.line import PlayerLine
from gm_assistant.understand.phrases.inquiries import scene_question
from gm_assistant.understand.rulings import argument

# In words: any such line; one with no question mark; one that nothing opens, as "two-handed?".
_LONGEST, _LONGEST_UNMARKED, _LONGEST_BARE = 20, 8, 3


@cache
def _lists() -> Patterns:
    lists = read_yaml(shipped("knowledge") / "common" / "rule_questions.yaml")
    # Those of two words, as "what-if", say more than that the line goes on.
    links = sorted(word for lang in LANGS for word in listed("links", lang) if "-" not in word)
    return Patterns(lists | {"opener": ", ".join((lists["opener"], *links))})


class _Remainder:
    """A line's words and commas, read from `at` on."""

    def __init__(self, words: list[str]) -> None:
        self.words, self.at = words, 0
        self._hits: dict[str, list[tuple[int, ...]]] = defaultdict(list)
        for hit in _lists().find(words):
            self._hits[hit.name].append(hit.at)

    @property
    def rest(self) -> list[str]:
        return self.words[self.at :]

    def opens(self, name: str) -> int:
        """The length of the longest entry of that list that the rest starts with."""
        return max((len(at) for at in self._hits[name] if at[0] == self.at), default=0)

    def skip(self, name: str) -> bool:
        start = self.at
        while length := self.opens(name) or self.rest[:1] == [COMMA]:
            self.at += length
        return self.at > start

    def count(self, *names: str) -> int:
        return len({at[0] for name in names for at in self._hits[name] if at[0] >= self.at})


def asks_the_rules(line: PlayerLine) -> bool:
    if not (line.after_rules or line.said.endswith("?")):
        return False
    typed = list(split_line(line.said, dialogue=True))
    words = [one.word for one in typed]
    marked = words[-1:] == [ASKS]
    words = words[:-1] if marked else words
    speech = any(one.quoted for one in typed) or line.said.startswith(">")
    if speech or len(words) > _LONGEST or {ASKS, STOP} & {*words} or any(one.typed == "où" for one in typed):
        return False
    own = marked and _asks_of_own(_Remainder(words), line)
    if not (own or (line.after_rules and _leans(_Remainder(words), marked, line))):
        return False
    # With a ruling on the table, "what if I take my time?" argues over it.
    return not (argument(line) or (not line.game.at_peace and scene_question(line)))


def _asks_of_own(said: _Remainder, line: PlayerLine) -> bool:
    """How the asker's weapon or condition works, and not what or where it is."""
    of_rules = said.count("effects", "workings") and not said.count("scene")
    return bool(of_rules) and points_at_asker(line.said) and not _names_the_scene(said, line)


def _leans(said: _Remainder, marked: bool, line: PlayerLine) -> bool:
    plain = said.count("unmarked") and len(said.words) <= _LONGEST_UNMARKED
    opened, asks = said.skip("opener"), said.skip("asks")
    if said.count("scene") or said.count("empty") == len(said.rest):
        return False
    if not marked and (not plain or COMMA in said.rest):
        return False
    named = _names_the_scene(said, line)
    if said.skip("supposing"):
        # "What if I charge the mutant?" weighs a move, and "if he moves I shoot" declares one.
        states = not marked and said.count("subject") > bool(said.opens("subject"))
        return not states and not (named and (said.opens("own") or line.game.at_peace))
    if marked and not named and said.count("terms"):
        return True
    circumstance, indefinite = said.opens("circumstance"), said.opens("indefinite")
    said.at += circumstance
    if said.count("subject", "whole"):
        return marked and not named and bool(said.count("that") and said.count("workings"))
    if (circumstance or indefinite) and (asks or opened):
        return marked or asks or not named
    if asks or (opened and marked):
        # Between fights, "what about Odo?" is about Odo.
        return not (named and line.game.at_peace)
    # "A rope?" looks for one.
    bare = marked and not named and not indefinite and (bool(circumstance) or len(said.rest) <= _LONGEST_BARE)
    # "Odds?" is a command. A copy is read, as reading takes called dice out of a line.
    return bare and read_exact(replace(line)) is None


def _names_the_scene(said: _Remainder, line: PlayerLine) -> bool:
    game, words = line.game, said.words
    names: list[Noun] = [one.name for one in game.fight.known()]
    if game.at_peace and (world := game.world):
        notes = (*world.company(), *world.destinations(), *game.memory.people_in(line.said))
        names += [one.name for one in (*notes, *(world.scene.things if world.scene else ()))]
    else:
        names += [one.name for one in game.fight.grid.things]
    any_one = {hit.at[-1] + 1 for hit in _lists().find(words) if hit.name == "indefinite"}
    found = Lexicon({f"name_{at}": name for at, name in enumerate(names)}).among(words)
    # "How long does it last?" does not name the Last Inn.
    spans = (
        span for span, _, fit in found if fit is not Fit.TYPO and words[span.start] not in _lists().words
    )
    return any(span.start not in any_one for span in spans)
