"""What a step's events establish, read from what every system's events have in common."""

import re
from collections.abc import Sequence

from gm_assistant.engine.events import Event
from gm_assistant.engine.state import FLED, REMOVED, SURRENDERED, AnyFight
from gm_assistant.narrate.report import HEADINGS
from gm_assistant.narrate.wording import Wording

_BOOKKEEPING = (*HEADINGS, "initiative")
# What has no common field is read from the event's English line.
_FLOORED = re.compile(r"\b(prone|falls?|knocked|thrown|floor|ground|dives?)\b")
_HEALED = re.compile(
    r"\b(heal|treat|patch|regain|recover|dress|tourniquet|first aid|press|stabilis|medicine)", re.I
)


def story_of(fight: AnyFight, events: Sequence[Event]) -> list[Event]:
    """The events that prose may tell: no bookkeeping, and none that involves a hidden fighter."""
    hidden = {fighter.id for fighter in fight.fighters if fighter.hidden}

    def named(happened: Event) -> set[object]:
        details = (value if isinstance(value, list) else [value] for value in happened.data.values())
        return {happened.actor, happened.target, *(one for detail in details for one in detail)}

    return [e for e in events if e.kind not in _BOOKKEEPING and hidden.isdisjoint(named(e))]


class Facts:
    """Each set holds the fighters of whom a thing may truly be said. In doubt, a fighter is in it."""

    def __init__(self, wording: Wording, story: Sequence[Event]) -> None:
        fight, english = wording.fight, Wording(wording.ruleset, wording.fight, "en")
        fighters, lines = fight.known(), [english.line(happened) for happened in story]
        self.involved = {who for e in story for who in (e.actor, e.target) if who and fight.find(who)}
        self.left = {f.id for f in fighters if f.out in (FLED, SURRENDERED)}
        out = {f.id for f in fighters if f.out and f.out != REMOVED} - self.left
        self.standing = {f.id for f in fighters} - out
        self.may_be_dead = {f.id for f in fighters if f.id in out and f.out != "unconscious"}
        floored = (e for e, line in zip(story, lines, strict=True) if _FLOORED.search(line))
        self.fallen = out | self.left | {who for e in floored for who in (e.actor, e.target) if who}
        self.healing = any(map(_HEALED.search, lines))
        harmed = {e.target or e.actor for e in story if type(e.data.get("damage")) is int}
        # A shove lands and a handful of sand stings, though neither does damage.
        reached = [e for e in story if e.roll and e.roll.success and not _is_a_blow(e)]
        afflicted = {e.actor for e in story if "state" in e.data or "hazard" in e.data}
        self.struck = (
            harmed
            | afflicted
            | {e.target for e in reached if e.kind == "stunt_works" or not _defends(wording, e)}
            | (out & self.involved)
        )
        self.strikers = {e.actor for e in story if e.target in self.struck or e.kind == "stunt_works"}
        self.attackers = {e.actor for e in story if (e.target or e.item) and not _defends(wording, e)}
        self.attackers |= self.strikers
        self.missers = self._missers(story)
        # Amounts of damage or health, and every other figure of the report.
        self.damage: set[int] = set()
        self.figures = {int(number) for line in lines for number in re.findall(r"\d+", line)}
        self._add_totals(story)

    def _missers(self, story: Sequence[Event]) -> set[str | None]:
        """Whoever failed a roll, was thwarted by another's, or went for somebody who is unhurt."""
        rolls = [(e, e.roll.success) for e in story if e.roll]
        thwarted = {e.target for e, success in rolls if success and not _is_a_blow(e)}
        failed = {e.actor for e, success in rolls if success is False}
        return (
            failed
            | thwarted
            | {e.actor for e in story if e.target and e.target not in self.struck and e.item}
        )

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


def _is_a_blow(happened: Event) -> bool:
    return happened.item is not None and happened.kind != "stunt_works"


def _defends(wording: Wording, happened: Event) -> bool:
    action = wording.ruleset.system.actions.get(happened.rule)
    return bool(action and action.reaction)
