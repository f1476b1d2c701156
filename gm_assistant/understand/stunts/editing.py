"""The GM's edit of a pending ruling."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any

from gm_assistant.engine.base import Noun
from gm_assistant.engine.stunts.drafts import EASIEST, HARDEST, MOST_EFFECTS, MOST_ROUNDS, Edits
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Draft
from gm_assistant.text.folding import fold
from gm_assistant.text.names import Lexicon
from gm_assistant.text.patterns import Hit, Patterns, longest
from gm_assistant.text.words import number_of, split_line
from gm_assistant.understand.stunts.vocabulary import stunt_file, stunt_vocabulary

# A signed number keeps its sign as a word of its own.
_SIGNS = {"+": " plus ", "-": " minus "}
_SIGN = re.compile(r"(?<![a-z])[+-](?=\s?\d)")


@cache
def _patterns() -> dict[str, Patterns]:
    lists = stunt_file("replies")
    values = {
        field: {str(key): words for key, words in each.items()} for field, each in lists["values"].items()
    }
    values["difficulty"] |= {f"by {steps}": words for steps, words in values.pop("shift").items()}
    others = {"keys": lists["keys"], "filler": {"": lists["filler"]}, "rounds": {"": lists["rounds"]}}
    return {field: Patterns(words) for field, words in (values | others).items()}


def edited(line: str, situation: Situation, draft: Draft, *, difficulty: int = 0) -> Draft | None:
    """`difficulty` is the ruling's present one, from which "harder" and "+1" count."""
    fields: dict[str, Any] = {}
    # A colon only parts a key from its value.
    words = split_line(_SIGN.sub(lambda sign: _SIGNS[sign[0]], fold(line)).replace(":", " "))
    for _, clause in groupby(words, key=lambda one: one.is_word):
        part = _EditClause(
            [one.word for one in clause if one.typed.isalnum()], situation, difficulty, "effects" in fields
        )
        if not part.is_understood():
            return None
        if part.continues:
            part.fields["effects"] = fields["effects"] + part.fields["effects"]
        fields |= part.fields
    if not fields:
        return None
    target = fields.pop("target", draft.target)
    stunt = draft.stunt
    if effects := fields.pop("effects", None):
        stunt = stunt.model_copy(
            update={"effects": tuple(dict.fromkeys(effects))[:MOST_EFFECTS], "gesture": None}
        )
    edits = Edits.model_validate(stunt.edits.model_dump() | fields)
    return draft.model_copy(update={"stunt": stunt.model_copy(update={"edits": edits}), "target": target})


class _EditClause:
    """Each field takes its words. A word left over shows that the line is something else than an edit."""

    def __init__(self, words: list[str], situation: Situation, difficulty: int, after_effects: bool) -> None:
        self._words, self._situation = words, situation
        self._free = set(range(len(words)))
        self.fields: dict[str, Any] = {}
        self._keys = {hit.name: hit.at[0] for hit in reversed(_patterns()["keys"].find(words))}
        self._read_size()
        self._read_score()
        self._read_rounds()
        for field in ("uses_up", "pace"):
            for hit in self._values(field):
                self._take(field, hit.name == "True" if field == "uses_up" else hit.name, *hit.at)
        self._read_risk()
        self._read_difficulty(difficulty)
        self.continues = (
            after_effects and not self._keys and not self.fields and bool(self._values("effects"))
        )
        # « Ça le fait tomber » is about the stunt; « il est à terre » corrects the scene.
        if "effects" in self._keys or self.continues or (words[:1] in (["ca"], ["it"]) and not self.fields):
            for hit in self._values("effects"):
                self._take("effects", [*self.fields.get("effects", ()), hit.name], *hit.at)
        self._read_names()

    def is_understood(self) -> bool:
        idle = {hit.at[0] for name in ("keys", "filler") for hit in _patterns()[name].find(self._words)}
        return self._free <= idle

    def _take(self, field: str, value: Any, *places: int) -> None:
        self.fields[field] = value
        self._free -= set(places)

    def _values(self, field: str) -> list[Hit]:
        return longest([hit for hit in _patterns()[field].find(self._words) if self._free >= set(hit.at)])

    def _numbers(self) -> Iterator[tuple[int, int]]:
        for at in sorted(self._free):
            word = self._words[at]
            number = number_of(word) if word != "a" and (word.isalpha() or len(word) < 4) else None
            if number is not None:
                yield at, number

    def _mentions(self, nouns: dict[str, Noun]) -> Iterator[tuple[str, range]]:
        return (
            (ids[0], span) for span, ids, _ in Lexicon(nouns, stunt_vocabulary().words).among(self._words)
        )

    def _read_size(self) -> None:
        for hit in self._values("size") if "size" in self._keys else ():
            if abs(hit.at[0] - self._keys["size"]) <= 2:
                self._take("size", int(hit.name), *hit.at, self._keys["size"])

    def _read_score(self) -> None:
        ruleset = self._situation.ruleset
        scores = ruleset.system.stunts.scores if ruleset.system.stunts else ()
        nouns = {score: ruleset.terms[score] for score in scores if score in ruleset.terms}
        for score, span in self._mentions(nouns):
            self._take("score", score, *span)

    def _read_rounds(self) -> None:
        units = {hit.at[0] for hit in self._values("rounds")}
        for at, number in self._numbers():
            if (at + 1 in units and "pace" not in self._keys) or self._keys.get("rounds") == at - 1:
                self._take("rounds", min(max(number, 1), MOST_ROUNDS), at, *units)

    def _read_risk(self) -> None:
        for hit in self._values("risk") if "risk" in self._keys else ():
            if hit.at[0] > self._keys["risk"] or "effects" not in self._keys:
                self._take("risk", hit.name, *hit.at)

    def _read_difficulty(self, present: int) -> None:
        wanted = None
        keyed = "difficulty" in self._keys or (len(self._words) == 2 and self._words[0] in ("plus", "minus"))
        for hit in self._values("difficulty"):
            wanted = int(hit.name.removeprefix("by ")) + present * hit.name.startswith("by")
            self._free -= set(hit.at)
        for at, number in self._numbers() if keyed and wanted is None else ():
            sign = {"plus": 1, "minus": -1, "moins": -1}.get(self._words[at - 1], 0)
            if number <= HARDEST - EASIEST and (sign or self._words[at].isdecimal()):
                wanted = present + sign * number if sign else number
                self._free -= {at, at - abs(sign)}
        if wanted is not None:
            self.fields["difficulty"] = min(max(wanted, EASIEST), HARDEST)

    def _read_names(self) -> None:
        fight = self._situation.fight
        if "target" in self._keys or "effects" in self.fields:
            for fighter_id, span in self._mentions({each.id: each.name for each in fight.known()}):
                self._take("target", fighter_id, *span)
        if "uses_up" in self.fields:
            props = (*fight.grid.things, *self._situation.speaker.gear)
            nouns = {key: entry.name for key, entry in stunt_vocabulary().things.items()}
            for _, span in self._mentions(nouns | {each.id: each.name for each in props}):
                self._free -= set(span)
