"""A game master's line into corrections: health, position, gear, conditions, order, cast and seats."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from gm_assistant.content.sheets import Armoury, tell_apart
from gm_assistant.engine import corrections
from gm_assistant.engine.base import Noun
from gm_assistant.engine.corrections import Correction
from gm_assistant.engine.grid import parse_square, square_label
from gm_assistant.engine.intents import PASS, Place
from gm_assistant.engine.state import MAX_FIGHTERS, unused_id
from gm_assistant.errors import GmError
from gm_assistant.game.situation import Situation
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.names import Lexicon
from gm_assistant.understand.phrases.patterns import after_gm_prefix, bare, compiled, matches, phrasings


@dataclass
class Decree:
    corrections: list[Correction] = field(default_factory=list)
    # When the line needs confirming or a name fits several fighters: unambiguous lines to pick from.
    rewordings: list[tuple[str | None, str]] = field(default_factory=list)


class _Unknown(Exception):
    """A word of the line names nothing of the kind wanted."""

    def __init__(self, kind: str, words: str, known: list[str]) -> None:
        self.error = GmError(f"table.unknown_{kind}", words=words, known=", ".join(known))


class _Ambiguous(Exception):
    def __init__(self, words: str, ids: tuple[str, ...]) -> None:
        self.words, self.ids = words, ids


def read_decree(line: str, situation: Situation, armoury: Armoury) -> Decree | None:
    """None if the line is not a correction. Raises `GmError` if it is one that names something unknown."""
    decreed = after_gm_prefix(line)
    prefix, text = decreed is not None, bare(line) if decreed is None else decreed
    reader, fault = _Reader(situation, armoury, prefix), None
    for section in ("orders", "statements", "prefixed") if prefix else ("orders", "statements"):
        for name, match in matches(section, text):
            try:
                made: list[Correction] = getattr(reader, name)(match.groupdict())
            except _Unknown as unknown:
                # A bare line that merely looks like an order may well be a player's action.
                fault = fault or (unknown.error if prefix or name == "add" else None)
                continue
            except _Ambiguous as doubt:
                return Decree(rewordings=[(i, f"gm: {text.replace(doubt.words, i, 1)}") for i in doubt.ids])
            # "The mutant flees" may be a player's wish: only the game master makes it so.
            return (
                Decree(made) if prefix or section == "orders" else Decree(rewordings=[(None, f"gm: {text}")])
            )
    if fault or prefix:
        raise fault or GmError("table.unknown_correction")
    return None


Groups = Mapping[str, str | None]


class _Reader:
    """One method for each kind of correction that commands.yaml lists."""

    def __init__(self, situation: Situation, armoury: Armoury, sees_hidden: bool) -> None:
        self.situation, self.fight, self.armoury = situation, situation.fight, armoury
        self.ruleset = situation.ruleset
        self.cast = self.fight.fighters if sees_hidden else self.fight.known()

    def health(self, groups: Groups) -> list[Correction]:
        return [corrections.SetHealth(fighter=self._who(groups), health=self._number(groups))]

    def hurt(self, groups: Groups) -> list[Correction]:
        return [corrections.SetHealth(fighter=self._who(groups), health=-self._number(groups), relative=True)]

    def heal(self, groups: Groups) -> list[Correction]:
        return [corrections.SetHealth(fighter=self._who(groups), health=self._number(groups), relative=True)]

    def kill(self, groups: Groups) -> list[Correction]:
        return [corrections.Dismiss(fighter=self._who(groups), why="dead")]

    def fell(self, groups: Groups) -> list[Correction]:
        return [corrections.SetHealth(fighter=self._who(groups), health=0)]

    def position(self, groups: Groups) -> list[Correction]:
        return [corrections.SetPosition(fighter=self._who(groups), place=self._where(groups["where"] or ""))]

    def give(self, groups: Groups) -> list[Correction]:
        items = {kind: self.armoury.item(kind) for kind in self.armoury.gear}
        kind = self._one("item", groups["what"], {kind: item.name for kind, item in items.items()})
        return [corrections.GiveItem(fighter=self._who(groups), item=items[kind].model_dump(mode="json"))]

    def take(self, groups: Groups) -> list[Correction]:
        fighter = self.fight[self._who(groups)]
        item = self._one("item", groups["what"], {item.id: item.name for item in fighter.gear})
        return [corrections.TakeItem(fighter=fighter.id, item=item)]

    def condition(self, groups: Groups, present: bool = True) -> list[Correction]:
        fighter = self.fight[self._who(groups)]
        ids = [*self.ruleset.system.conditions, *(() if present else fighter.conditions)]
        condition = self._one("condition", groups["what"], {term: self.ruleset.terms[term] for term in ids})
        return [corrections.SetCondition(fighter=fighter.id, condition=condition, present=present)]

    def lift_condition(self, groups: Groups) -> list[Correction]:
        return self.condition(groups, present=False)

    def order(self, groups: Groups) -> list[Correction]:
        names = re.split(r"\s*(?:,|>|\b(?:puis|et|then|and)\b)\s*", groups["who"] or "")
        if len(names) == 1 and all(self.fight.find(word) for word in names[0].split()):
            names = names[0].split()
        return [corrections.SetOrder(fighters=[self._who({"who": name}) for name in names if name])]

    def remove(self, groups: Groups) -> list[Correction]:
        return [corrections.Dismiss(fighter=self._who(groups), why="removed")]

    def flee(self, groups: Groups) -> list[Correction]:
        return [corrections.Dismiss(fighter=self._who(groups), why="fled")]

    def reveal(self, groups: Groups) -> list[Correction]:
        return [corrections.Reveal(fighter=self._who(groups))]

    def by_player(self, groups: Groups) -> list[Correction]:
        return [corrections.SetControl(fighter=who, control="player") for who in self._seats(groups)]

    def by_tactics(self, groups: Groups) -> list[Correction]:
        return [corrections.SetControl(fighter=who, control="tactics") for who in self._seats(groups)]

    def standing_order(self, groups: Groups) -> list[Correction]:
        reactions = {
            action: Noun(**dict(card.title), aliases=card.aliases)
            for action, model in self.ruleset.system.actions.items()
            if model.reaction and (card := self.ruleset.cards[action])
        }
        words = groups["what"] or ""
        said = next((name for name, _ in matches("standing_orders", words)), None)
        if said == PASS and "take_hit" in reactions:
            said = "take_hit"
        order = said if said in (*reactions, PASS, "auto") else self._one("order", words, reactions)
        return [corrections.SetStandingOrder(fighter=self._who(groups), order=order)]

    def no_standing_order(self, groups: Groups) -> list[Correction]:
        return [corrections.SetStandingOrder(fighter=self._who(groups), order=None)]

    def add(self, groups: Groups) -> list[Correction]:
        sheets = {
            profile: self.armoury.fighter({"id": profile, "profile": profile})
            for profile in self.armoury.profiles
        }
        profile = self._one(
            "profile", groups["what"], {profile: sheet.name for profile, sheet in sheets.items()}
        )
        place = self._where(groups["where"]) if groups["where"] else None
        count = self._number(groups) if groups["n"] else 1
        if not 1 <= count <= MAX_FIGHTERS:
            raise GmError("table.bad_count", most=MAX_FIGHTERS)
        cast, things = list(self.fight.fighters), self.fight.grid.things
        for _ in range(count):
            fighter = sheets[profile].model_copy(deep=True)
            fighter.id = unused_id(profile, {named.id for named in (*cast, *things)})
            fighter.side = "party" if groups["ally"] else "foes"
            tell_apart(fighter, cast)
            cast.append(fighter)
        return [
            corrections.AddFighter(sheet=new.model_dump(mode="json"), place=place) for new in cast[-count:]
        ]

    @cached_property
    def _names(self) -> dict[str, Noun]:
        return {fighter.id: fighter.name for fighter in self.cast}

    def _who(self, groups: Groups) -> str:
        words = groups.get("who")
        if not words or compiled("<me>").fullmatch(words):
            return self.situation.speaker.id
        if words in self._names:
            return words
        ids = self._named("fighter", words, self._names)
        standing = tuple(fighter_id for fighter_id in ids if not self.fight[fighter_id].out) or ids
        if len(standing) > 1:
            raise _Ambiguous(words, standing)
        return standing[0]

    def _seats(self, groups: Groups) -> list[str]:
        if compiled("<everyone>").fullmatch(groups.get("who") or ""):
            return [fighter.id for fighter in self.fight.known() if not fighter.out]
        return [self._who(groups)]

    def _where(self, words: str) -> Place:
        if square := parse_square(words):
            return Place(of=square_label(square))
        things = {thing.id: thing.name for thing in self.fight.grid.things if thing.at}
        return Place(of=self._one("place", words, things | self._names))

    def _number(self, groups: Groups) -> int:
        word = groups["n"] or ""
        return int(word) if word.isdigit() else int(phrasings()["numbers"][word])

    def _one(self, kind: str, words: str | None, nouns: Mapping[str, Noun]) -> str:
        return self._named(kind, words or "", nouns)[0]

    def _named(self, kind: str, words: str, nouns: Mapping[str, Noun]) -> tuple[str, ...]:
        """The ids that the words name, provided that nothing but an article is left over."""
        for mention in Lexicon(nouns).find(words):
            if compiled("<article>?").fullmatch(words[: mention.start]) and not words[mention.end :].strip():
                return mention.ids
        raise _Unknown(kind, words, [Spoken(noun, self.situation.lang).bare for noun in nouns.values()])
