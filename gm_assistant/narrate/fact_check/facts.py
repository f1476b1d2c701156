"""What a step's events establish, read from what every system's events have in common."""

import re
from collections.abc import Sequence

from gm_assistant.engine.base import Named, Noun
from gm_assistant.engine.events import Event
from gm_assistant.engine.state import FLED, REMOVED, AnyFight
from gm_assistant.narrate.report import HEADINGS
from gm_assistant.narrate.wording import Wording

# Who did it, if anybody, and to whom.
Pair = tuple[str | None, str]

_BOOKKEEPING = (*HEADINGS, "initiative")
# What has no common field is read from the event's English line.
_FLOORED = re.compile(r"\b(prone|falls?|fall|knocked|thrown|floor|ground|dives?)\b")
_HEALED = re.compile(
    r"\b(heal|treat|patch|regain|recover|dress|tourniquet|first aid|press|stabilis|medicine)", re.I
)
_BLEEDING = re.compile(r"\b(bleed|blood)")


def story_of(fight: AnyFight, events: Sequence[Event]) -> list[Event]:
    """The events that prose may tell: no bookkeeping, and none that involves a hidden fighter."""
    hidden = {fighter.id for fighter in fight.fighters if fighter.hidden}

    def named(happened: Event) -> set[object]:
        details = (value if isinstance(value, list) else [value] for value in happened.data.values())
        return {happened.actor, happened.target, *(one for detail in details for one in detail)}

    return [e for e in events if e.kind not in _BOOKKEEPING and hidden.isdisjoint(named(e))]


class Facts:
    def __init__(self, wording: Wording, story: Sequence[Event]) -> None:
        self._fight, self._actions = wording.fight, wording.ruleset.system.actions
        self.involved = {who for e in story for who in (e.actor, e.target) if who and self._fight.find(who)}
        # In the order of the events, each with the weapons used.
        self.attacked: dict[Pair, list[Noun]] = {}
        # Went for them, with or without a blow.
        self.faced: set[Pair] = set()
        self.hurt: set[Pair] = set()
        # The blow arrived, whether or not it did damage.
        self.landed: set[Pair] = set()
        # It missed, was stopped, or did no damage.
        self.failed: set[Pair] = set()
        self.floored: set[str] = set()
        self.healed: set[str] = set()
        self.damage: set[int] = set()
        self.figures: set[int] = set()
        fighters = self._fight.known()
        self.out = {f.id for f in fighters if f.out and f.out not in (FLED, REMOVED)}
        self.may_be_dead = {f.id for f in fighters if f.id in self.out and f.out != "unconscious"}
        self.fled = {f.id for f in fighters if f.out == FLED}
        self.fallen = self.out & self.involved
        self.injured = {f.id for f in fighters if f.health < f.max_health} | self.out
        self.floored |= {f.id for f in fighters if "prone" in f.conditions}
        english = Wording(wording.ruleset, self._fight, "en")
        for happened in story:
            self._read_blow(happened)
            self._read_line(happened, english.line(happened))
        self._add_totals(story)

    def _read_blow(self, happened: Event) -> None:
        actor, target = self._fight.find(happened.actor), self._fight.find(happened.target)
        damage = happened.data.get("damage")
        if type(damage) is int and (victim := target or actor):
            pair = (actor.id if actor and target else None, victim.id)
            self._attack(pair, happened.item)
            self.landed.add(pair)
            (self.hurt if damage > 0 else self.failed).add(pair)
            return
        action, roll = self._actions.get(happened.rule), happened.roll
        if actor and not target and action and (action.aims_at == "foe" or "place" in action.takes) and roll:
            self.faced |= {(actor.id, foe.id) for foe in self._fight.known() if foe.side != actor.side}
        if actor is None or target is None or actor.side == target.side:
            return
        if action and action.reaction and action.aims_at != "foe":
            self._attack((target.id, actor.id), None)
            if roll and roll.success:
                self.failed.add((target.id, actor.id))
        elif roll or happened.item or (action and action.aims_at == "foe"):
            self._attack((actor.id, target.id), happened.item)
            if roll and roll.success is False:
                self.failed.add((actor.id, target.id))
        elif not actor.out:
            self.faced.add((actor.id, target.id))

    def _attack(self, pair: Pair, weapon: Named | None) -> None:
        self.attacked.setdefault(pair, []).extend([weapon.name] if weapon else [])

    def _read_line(self, happened: Event, line: str) -> None:
        about = {who for who in (happened.actor, happened.target) if who}
        self.figures |= {int(number) for number in re.findall(r"\d+", line)}
        if _FLOORED.search(line):
            self.floored |= about
        if _HEALED.search(line):
            self.healed |= about
            self.injured |= about
        if _BLEEDING.search(line):
            self.injured |= about

    def _add_totals(self, story: Sequence[Event]) -> None:
        """Prose may give a wound, the sum of a fighter's wounds, or what is left."""
        totals: dict[str | None, int] = {}
        for happened in story:
            for key in ("damage", "health", "healed"):
                if type(value := happened.data.get(key)) is int:
                    self.damage.add(value)
                    if key == "damage":
                        totals[happened.target] = totals.get(happened.target, 0) + value
                        self.damage.add(totals[happened.target])
                        self.figures.add(sum(e.target == happened.target and key in e.data for e in story))
        self.figures |= self.damage
        self.injured |= {victim for _, victim in self.hurt}
