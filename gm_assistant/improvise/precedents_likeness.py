"""Whether two stunts are the same trick: the same aim, by the same kind of means."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import Model, Text
from gm_assistant.engine.stunts.drafts import Stunt
from gm_assistant.engine.stunts.props import properties
from gm_assistant.improvise.drafts import Draft
from gm_assistant.interpret.reading import Situation
from gm_assistant.language.folding import fold
from gm_assistant.progress import Progress


class Means(Model):
    """A stunt's prop, apart from its scene."""

    id: str
    name: Text
    properties: tuple[str, ...] = ()


class Signs(Model):
    words: str
    means: Means | None


def means_of(draft: Draft, situation: Situation) -> Means | None:
    stunt = draft.stunt
    if stunt.prop is None:
        return None
    listed = situation.fight.grid.thing(stunt.prop) or situation.speaker.item(stunt.prop)
    prop = listed or stunt.found or (draft.sought.thing if draft.sought else None)
    if prop is None:
        return None
    name = Text(fr=prop.name.fr, en=prop.name.en)
    return Means(
        id=getattr(prop, "kind", "") or prop.id, name=name, properties=tuple(sorted(properties(prop)))
    )


def impersonal(line: str, situation: Situation) -> str:
    return line


class Likeness:
    edition = "0"

    def __init__(self, ruleset: Ruleset, progress: Progress) -> None:
        self._ruleset, self._progress = ruleset, progress

    def signs(self, wording: str, means: Means | None, situation: Situation) -> Signs:
        return Signs(words=fold(wording), means=means)

    def holds(self, new: Signs, drafted: Stunt, old: Signs, ruled: Stunt) -> bool:
        if new.words == old.words:
            return True
        if drafted.effects[0] != ruled.effects[0] or not (new.means and old.means):
            return False
        return new.means.id == old.means.id or bool(set(new.means.properties) & set(old.means.properties))

    def nearness(self, line: str, wordings: Sequence[str]) -> list[float]:
        return [fuzz.token_set_ratio(fold(line), fold(wording)) for wording in wordings]
