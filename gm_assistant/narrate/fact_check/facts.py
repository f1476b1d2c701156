"""What a step's events establish, read from what every system's events have in common."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gm_assistant.engine.events import Event
from gm_assistant.engine.state import FLED, REMOVED, SURRENDERED, AnyFight
from gm_assistant.narrate.report import HEADINGS
from gm_assistant.narrate.wording import Wording

# Who acts, and on whom.
Roles = tuple[str | None, str | None]

# `none` is an action with no blow, or a blow still in the air. `works` and `fails` are stunts and tussles.
OUTCOMES = MISS, HURT, DOWN, NONE, WORKS, FAILS = ("miss", "hurt", "down", "none", "works", "fails")
_BOOKKEEPING = (*HEADINGS, "initiative")
_STUNTS = {"stunt_works": True, "stunt_fails": False, "stunt_shown": None}
_HAZARDS = {"hazard_bites": True, "hazard_avoided": False}
# Of more deeds than this, the prompt lets prose keep the first, the worst wounds and the falls.
_ALWAYS_TOLD = 3
# What has no common field is read from the event's English line.
_SAID = {
    "floored": re.compile(r"\b(prone|falls?|knocked|thrown|floor|(?:to|on) the ground|dives?)\b"),
    "failed": re.compile(r"\babsorbs all\b"),
    "stunt": re.compile(r"\bdisarms?\b"),
}
_HEALED = re.compile(
    r"\b(heal|treat|patch|regain|recover|dress|tourniquet|first aid|press|stabilis|medicine)", re.I
)
_SUFFERING = re.compile(r"\b(bleed|blood|burn|poison|pain)")


def story_of(fight: AnyFight, events: Sequence[Event]) -> list[Event]:
    """The events that prose may tell: no bookkeeping, and none that involves a hidden fighter."""
    hidden = {fighter.id for fighter in fight.fighters if fighter.hidden}

    def named(happened: Event) -> set[object]:
        details = (value if isinstance(value, list) else [value] for value in happened.data.values())
        return {happened.actor, happened.target, *(one for detail in details for one in detail)}

    return [e for e in events if e.kind not in _BOOKKEEPING and hidden.isdisjoint(named(e))]


@dataclass(frozen=True)
class FightDeed:
    roles: Roles
    # The true ways to tell it, the plainest first.
    outcomes: tuple[str, ...]
    optional: bool = False
    # For a stunt, the opposite of its result.
    reversed: tuple[str, ...] = ()


@dataclass
class _Run:
    """Consecutive events of one fighter against one other, or of one fighter alone."""

    roles: Roles
    # Any of: armed, rolled, failed, hurt, floored, out, stunt.
    marks: set[str] = field(default_factory=set)


class Facts:
    def __init__(self, wording: Wording, story: Sequence[Event]) -> None:
        self._fight, self._actions = wording.fight, wording.ruleset.system.actions
        self.involved = {who for e in story for who in (e.actor, e.target) if who and self._fight.find(who)}
        fighters = self._fight.known()
        self.left = {f.id for f in fighters if f.out in (FLED, SURRENDERED)}
        self.out = {f.id for f in fighters if f.out and f.out != REMOVED} - self.left
        self.may_be_dead = {f.id for f in fighters if f.id in self.out and f.out != "unconscious"}
        self.healing = False
        # Amounts of damage or health, and every other figure of the report.
        self.damage: set[int] = set()
        self.figures: set[int] = set()
        self._runs: list[_Run] = []
        english = Wording(wording.ruleset, self._fight, "en")
        for happened in story:
            line = english.line(happened)
            self.figures |= {int(number) for number in re.findall(r"\d+", line)}
            self.healing |= bool(_HEALED.search(line))
            self._read(happened, line)
        self._add_totals(story)
        self._mark_falls()
        self.deeds = list(self._deeds())

    def _read(self, happened: Event, line: str) -> None:
        actor, target = self._fight.find(happened.actor), self._fight.find(happened.target)
        damage, success = happened.data.get("damage"), happened.roll.success if happened.roll else None
        action = self._actions.get(happened.rule)
        if actor is None and target is None:
            return
        last = self._runs[-1] if self._runs else _Run((None, None))
        roles: Roles = (actor.id if actor else None, target.id if target else None)
        if happened.kind in _STUNTS:
            self._begin(roles, "stunt", *{True: ["rolled"], False: ["failed"], None: []}[success])
        elif happened.kind in _HAZARDS:
            self._begin((None, roles[0]), "stunt", "failed" if success else "rolled")
        elif type(damage) is int:
            victim = roles[1] or roles[0]
            if not (victim == last.roles[1] and (None in roles or last.roles[0] is None)):
                last = self._run(roles if actor and target and actor is not target else (None, victim))
            last.marks |= {"armed", "hurt" if damage > 0 else "failed"}
        elif (
            actor
            and target
            and actor.side != target.side
            and action
            and action.reaction
            and action.aims_at != "foe"
        ):
            # The attacker too may be asked a choice, such as where the blow lands.
            if success is not None or roles != last.roles:
                self._run(roles[::-1]).marks |= {"failed"} if success else set()
        elif (
            actor
            and target
            and actor.side != target.side
            and not actor.out
            and action
            and action.aims_at == "foe"
        ):
            marks = {True: {"rolled"}, False: {"failed"}, None: set()}[success]
            self._run(roles).marks |= marks | ({"armed"} if happened.item else set())
        elif actor and target and actor.side != target.side and happened.item and success is not None:
            self._run(roles).marks |= {"armed", "rolled" if success else "failed"}
        elif roles[0] not in last.roles:
            self._begin((None, roles[0]) if _SUFFERING.search(line) and not target else (roles[0], None))
        for mark, pattern in _SAID.items():
            if self._runs and pattern.search(line):
                self._runs[-1].marks.add(mark)

    def _begin(self, roles: Roles, *marks: str) -> None:
        self._runs.append(_Run(roles, set(marks)))

    def _run(self, roles: Roles) -> _Run:
        """The run under way, past any asides. What its fighters did just before it is told as part of it."""
        for run in reversed(self._runs):
            if run.roles == roles:
                return run
            if run.marks - {"floored"}:
                break
        while (
            self._runs
            and self._runs[-1].roles in ((roles[0], None), (roles[1], None))
            and not self._runs[-1].marks
        ):
            self._runs.pop()
        self._begin(roles)
        return self._runs[-1]

    def _mark_falls(self) -> None:
        for fallen in sorted(self.out & self.involved):
            blows = [run for run in self._runs if run.roles[1] == fallen and "hurt" in run.marks]
            if not blows:
                self._begin((None, fallen))
            (blows or self._runs)[-1].marks.add("out")

    def _deeds(self) -> Iterator[FightDeed]:
        blows = [run for run in self._runs if run.marks & {"hurt", "failed", "stunt", "out"}]
        for run in self._runs:
            marks, outcomes = run.marks, _outcomes(run)
            told = any(run is blow for blow in (blows if len(blows) <= _ALWAYS_TOLD else blows[:1]))
            # Of a volley that both misses and wounds, the misses may be told on either side.
            misses = [FightDeed(run.roles, (MISS,), optional=True)] if {"hurt", "failed"} <= marks else []
            opposite = {WORKS: (FAILS,), FAILS: (WORKS,)}.get(outcomes[0], ()) if run.roles[0] else ()
            optional = "out" not in marks and not (told and run.roles[0])
            yield from (*misses, FightDeed(run.roles, outcomes, optional, opposite), *misses)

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


def _outcomes(run: _Run) -> tuple[str, ...]:
    marks = run.marks
    # Whoever is knocked over may be told as falling; the words for staying down are checked apart.
    floored = (DOWN, WORKS) if "floored" in marks else ()
    if "out" in marks:
        return (DOWN,)
    if "hurt" in marks:
        return (HURT, *floored, *((WORKS,) if "stunt" in marks else ()))
    if "failed" in marks:
        return (MISS,) if "armed" in marks and "stunt" not in marks else (FAILS, MISS)
    if "rolled" in marks and ("stunt" in marks or "armed" not in marks):
        # A handful of sand stings, and a shove lands, though neither does damage.
        return (WORKS, *floored, *(() if run.roles[1] else (NONE,)))
    if run.roles[0] is None:
        return (NONE, HURT, *floored)
    return (NONE, *floored, *((WORKS,) if "armed" not in marks else ()))
