"""What a fighter does when nobody plays it: it weighs a short list of moves."""

from collections.abc import Iterator
from functools import lru_cache

from gm_assistant.engine.dice import parse_dice
from gm_assistant.engine.events import total_of
from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import Place
from gm_assistant.engine.places import onto
from gm_assistant.engine.roll_under import likelihood
from gm_assistant.systems.percentile.action import Deed
from gm_assistant.systems.percentile.attacks import (
    AllOutAttack,
    CalledShot,
    GuardedAttack,
    MultipleAttacks,
    StandardAttack,
    Stun,
)
from gm_assistant.systems.percentile.blows import Blow
from gm_assistant.systems.percentile.bursts import FullAuto, SemiAuto, SuppressingFire
from gm_assistant.systems.percentile.contests import Feint, Grapple, KnockDown, Manoeuvre
from gm_assistant.systems.percentile.handling import Brace, Ready, Reload
from gm_assistant.systems.percentile.movement import (
    COVER,
    Aim,
    Charge,
    DefensiveStance,
    Disengage,
    Move,
    Run,
    Stand,
    TacticalAdvance,
)
from gm_assistant.systems.percentile.skills import FocusPower
from gm_assistant.systems.percentile.state import FULL, Combatant, Gear, Location, Skirmish
from gm_assistant.systems.percentile.wounds import damage_dice, damage_modifiers

# Wounding a foe is worth less than dropping it: it still strikes back.
_WOUND_DISCOUNT = 0.8


def contest_likelihood(mine: int, theirs: int) -> float:
    both = likelihood(mine) * likelihood(theirs)
    return likelihood(mine) - both + both * max(0.0, min(1.0, 0.38 + (mine - theirs) / 70))


@lru_cache(maxsize=4096)
def _share(notation: str, modifier: int, health: int) -> float:
    dice = parse_dice(notation)
    lowest, highest = dice.count + dice.bonus + modifier, dice.count * dice.sides + dice.bonus + modifier
    totals = range(lowest, highest + 1, 1 + (highest - lowest) // 20)
    return sum(
        1.0 if total >= health else _WOUND_DISCOUNT * max(0, total) / health for total in totals
    ) / len(totals)


def harm(
    fight: Skirmish, attacker: Combatant, target: Combatant, weapon: Gear | None, where: Location = "body"
) -> float:
    """What one hit is worth."""
    modifier = total_of(damage_modifiers(fight, attacker, target, weapon, where))
    return _share(damage_dice(fight, weapon), modifier, target.health)


def defence(blow: Blow) -> float:
    """The chance that the target's best reaction stops it."""
    return max([likelihood(test.target) for test in blow.defences().values()], default=0.0)


@lru_cache(maxsize=4096)
def burst(target: int, per_hit: float, degrees_per_hit: int, rating: int) -> float:
    """What a burst is worth before the dodge, its extra hits counted by the ten."""
    value = 0.0
    for degrees in range(max(0, min(target, 99) + 9) // 10):
        faces = min(10, target - 10 * degrees)
        value += faces / 100 * min(1.0, per_hit * (1 + min(degrees // degrees_per_hit, rating)))
    return value


Option = tuple[float, Deed]

# How much a wound avoided counts against a wound dealt.
CAUTION = {"bold": 0.25, "steady": 0.8, "wary": 1.5}
# The nearest few foes are enough to choose from, and keep large fights quick.
FOES_WEIGHED = 3
# Worth doing when nothing else is.
FALLBACK = 0.02


def ideas(fight: Skirmish, actor: Combatant) -> list[Deed]:
    """Best first. They need not be legal."""
    return [deed for _, deed in sorted(Appraisal(fight, actor).options(), key=lambda option: -option[0])]


class Appraisal:
    """One fighter's view of its turn. A half action is valued with the half that would follow it."""

    def __init__(self, fight: Skirmish, actor: Combatant) -> None:
        self.fight, self.actor, self.rules = fight, actor, fight.rules
        self.fresh = actor.halves == FULL
        self.done = {action for action, _ in actor.done}
        self.foes = fight.foes_of(actor)[:FOES_WEIGHED]
        self.adjacent = [foe for foe in self.foes if distance(foe.at, actor.at) == 1]
        self.blade, self.gun = actor.wielded("melee"), actor.wielded("ranged")
        # What the foes in reach would do to it next round, were it to stand still.
        self.danger = CAUTION[actor.temper] * sum(
            likelihood(foe.scores.ws) * harm(fight, foe, actor, foe.wielded("melee")) for foe in self.adjacent
        )
        self.best_half = 0.0
        # Whether it can hurt somebody from where it stands, this turn or the next.
        self.in_range = False

    def options(self) -> list[Option]:
        if self.actor.grappling:
            return self._wrestling()
        if not self.foes:
            return []
        options = list(self._upkeep())
        for foe in self.adjacent:
            options += self._melee(foe)
        for foe in self.foes:
            if self.fight.grid.terrain.sees(self.actor.at, foe.at):
                options += self._shots(foe, self.gun) if self.gun else ()
                options += self._powers(foe)
        options += self._breaking_off() if self.adjacent else self._footwork()
        return options

    def _wrestling(self) -> list[Option]:
        actor = self.actor
        if actor.grips:
            return [(1, Grapple(target=actor.grips))]
        stronger = actor.scores.strength > self.fight[actor.gripped_by or ""].scores.strength
        aim = "take_over" if stronger and not self.blade else "break_free"
        return [(1, Grapple(target=actor.gripped_by, options=(aim,)))]

    def _upkeep(self) -> Iterator[Option]:
        actor, gun = self.actor, self.gun
        if "prone" in actor.conditions:
            yield 2, Stand()
        if gun and gun.loaded < gun.magazine:
            needed = self.rules.full_auto_rounds if gun.auto and not gun.semi else 1
            urgent = gun.loaded < needed and not self.adjacent
            yield (0.3 if urgent else FALLBACK / 2), Reload(items=(gun.id,))
        if gun and gun.heavy and "braced" not in actor.conditions and not self.adjacent:
            yield 0.6, Brace()
        for item in actor.gear:
            if item.id not in actor.holding:
                yield from self._from_the_bag(item)

    def _from_the_bag(self, item: Gear) -> Iterator[Option]:
        actor = self.actor
        if item.lies_at:
            # A spare weapon is quicker to draw.
            missed = not self.blade if item.use == "melee" else not self.gun and not self.adjacent
            yield (
                (0.35 if missed and not (self.blade or self.gun) else FALLBACK * missed),
                Ready(items=(item.id,)),
            )
        elif item.use == "medicine" and item.doses:
            for patient in (actor, *self.fight.allies_of(actor)):
                if patient.health * 2 <= patient.max_health and distance(patient.at, actor.at) <= 1:
                    yield (0.12 if self.fresh else 0.2), Ready(items=(item.id,), target=patient.id)
        elif item.use == "melee" and not self.blade and self.adjacent:
            yield (0.4 if self.fresh else 0.1), Ready(items=(item.id,))
        elif item.use == "ranged" and item.loaded and not item.heavy and not self.adjacent:
            better = self.gun is None or (self.gun.pistol and not item.pistol)
            if better and distance(self.foes[0].at, actor.at) > self.rules.half_move + 1:
                yield (0.1 if self.fresh else 0.3), Ready(items=(item.id,))
        elif item.use == "poison" and item.doses and self.blade and not self.blade.coating:
            yield 0.06, Ready(items=(item.id,))
        elif item.use == "power" and item.ward and "warded" not in actor.conditions:
            yield 0.07, FocusPower(items=(item.id,))

    def _single(self, blow: Blow, per_hit: float, stopped: float) -> Iterator[Option]:
        """A standard attack with this weapon, plain or after aiming, and a shot at the head."""
        actor, foe, rules = self.actor, blow.target, self.rules
        target = blow.test().target
        items = (blow.weapon.id,) if blow.weapon else ()
        manner = () if blow.weapon else ("unarmed",)
        if "standard_attack" not in self.done:
            value = likelihood(target) * per_hit * (1 if actor.feinted == foe.id else 1 - stopped)
            self.best_half = max(self.best_half, value)
            primed = actor.feinted == foe.id or "aiming" in actor.conditions
            yield value * (1.5 if primed else 1), StandardAttack(target=foe.id, items=items, options=manner)
        if self.fresh:
            if "aiming" not in actor.conditions:
                yield likelihood(target + rules.half_aim_bonus) * per_hit * (1 - stopped), Aim()
            headshot = harm(self.fight, actor, foe, blow.weapon, "head") * (1 - stopped)
            value = likelihood(target + rules.called_shot_penalty) * headshot
            yield value, CalledShot(target=foe.id, items=items, options=("head", *manner))

    def _melee(self, foe: Combatant) -> Iterator[Option]:
        fight, actor, rules = self.fight, self.actor, self.rules
        blow = Blow(fight, actor, foe, self.blade, "standard_attack")
        per_hit, stopped = harm(fight, actor, foe, self.blade), defence(blow)
        yield from self._single(blow, per_hit, stopped)
        target, landed = blow.test().target, per_hit * (1 - stopped)
        plain = likelihood(target) * landed
        if "prone" not in foe.conditions:
            rush = rules.knock_down_momentum * ("move" in self.done)
            floored = contest_likelihood(actor.scores.strength + rush, foe.scores.strength)
            # A foe on the ground is easier to hit, and loses half a turn getting up.
            gain = floored * (0.3 * landed + 0.1 * (actor.scores.strength > foe.scores.strength))
            yield gain + plain * self.fresh, KnockDown(target=foe.id)
        fooled = contest_likelihood(actor.scores.ws, foe.scores.ws) * stopped * likelihood(target) * per_hit
        yield fooled + plain * self.fresh, Feint(target=foe.id)
        if not self.fresh:
            return
        own_defence = likelihood(actor.scores.ws if self.blade else actor.scores.agility)
        reckless = likelihood(target + rules.all_out_bonus) * landed * (1.25 if actor.temper == "bold" else 1)
        yield reckless - self.danger * own_defence, AllOutAttack(target=foe.id)
        careful = likelihood(target + rules.guarded_attack_penalty) * landed
        yield careful + self.danger * rules.guarded_defence_bonus / 100, GuardedAttack(target=foe.id)
        if {"swift_attack", "lightning_attack"} & set(actor.talents):
            yield (
                plain + likelihood(target) * per_hit * (1 - stopped * likelihood(100 - target)),
                MultipleAttacks(target=foe.id),
            )
        elif len(actor.holding) > 1:
            off_hand = likelihood(target + rules.off_hand_penalty) * harm(fight, actor, foe, actor.held()[1])
            yield plain + off_hand * (1 - stopped * likelihood(100 - target)), MultipleAttacks(target=foe.id)
        lead = actor.bonus("strength") - foe.bonus("toughness") - foe.armour_at("head")
        stunned = likelihood(target + rules.stun_penalty * ("stun" not in actor.talents)) * (1 - stopped)
        yield stunned * max(0.0, min(1.0, 0.55 + lead / 10)), Stun(target=foe.id)
        if actor.scores.strength >= foe.scores.strength and len(fight.engaging(foe)) > len(self.adjacent):
            # Held, a foe can neither strike nor parry what the others do to it.
            yield likelihood(target) * (1 - stopped) * 0.9, Grapple(target=foe.id)

    def _shots(self, foe: Combatant, gun: Gear) -> Iterator[Option]:
        fight, actor, rules = self.fight, self.actor, self.rules
        if not gun.loaded or distance(actor.at, foe.at) > 2 * gun.range:
            return
        self.in_range = True
        blow = Blow(fight, actor, foe, gun, "standard_attack")
        per_hit, stopped = harm(fight, actor, foe, gun), defence(blow)
        yield from self._single(blow, per_hit, stopped)
        if not self.fresh or not (gun.semi or gun.auto):
            return
        target = blow.test().target
        if gun.semi:
            value = burst(target + rules.semi_auto_bonus, per_hit, rules.degrees_per_semi_hit, gun.semi)
            yield value * (1 - stopped), SemiAuto(target=foe.id, items=(gun.id,))
        if gun.auto and gun.loaded >= rules.full_auto_rounds:
            value = burst(target + rules.full_auto_bonus, per_hit, 1, gun.auto) * (1 - stopped)
            yield value, FullAuto(target=foe.id, items=(gun.id,))
            if len(actor.holding) > 1:
                yield value * 1.4, FullAuto(target=foe.id, options=("both_pistols",))
            fire = SuppressingFire(target=foe.id, items=(gun.id,))
            zone = fire.zone(fight, actor)
            if all(other.side != actor.side for other in zone):
                yield 0.13 * sum("pinned" not in other.conditions for other in zone), fire

    def _powers(self, foe: Combatant) -> Iterator[Option]:
        fight, actor = self.fight, self.actor
        for power in actor.gear:
            if power.use == "power" and not power.ward and distance(actor.at, foe.at) <= power.range:
                self.in_range = True
                bonus = self.rules.psychic_bonus_per_level * actor.psy
                works = max(0.05, min(0.95, 0.55 + (11 + bonus - power.threshold) / 12))
                stopped = defence(Blow(fight, actor, foe, power, "focus_power"))
                value = works * (1 - stopped) * harm(fight, actor, foe, power)
                follow_up = self.best_half if self.fresh and power.halves < FULL else 0
                yield value + follow_up, FocusPower(target=foe.id, items=(power.id,))

    def _breaking_off(self) -> Iterator[Option]:
        actor = self.actor
        helped = any(ally.health > actor.health for ally in self.fight.allies_of(actor))
        if helped and self.fresh:
            yield self.danger * 0.35, DefensiveStance()
        if self.gun and not self.gun.pistol and self.gun.loaded and not self.blade:
            yield likelihood(actor.scores.agility) * (0.2 + self.danger), Disengage()
            if len(self.adjacent) == 1 and self.fresh:
                foe = self.adjacent[0]
                yield (
                    self.best_half + contest_likelihood(actor.scores.ws, foe.scores.ws) * 0.3,
                    Manoeuvre(target=foe.id),
                )

    def _footwork(self) -> Iterator[Option]:
        fight, actor, rules = self.fight, self.actor, self.rules
        nearest = self.foes[0]
        if self.fresh and (self.blade or not self.gun):
            for foe in self.foes:
                blow = Blow(fight, actor, foe, self.blade, "charge")
                value = likelihood(blow.test().target + rules.charge_bonus) * (1 - defence(blow))
                yield value * harm(fight, actor, foe, self.blade) + FALLBACK * 2, Charge(target=foe.id)
        if self.in_range and (self.gun or actor.temper == "wary"):
            yield from self._to_cover()
            if self.gun:
                yield FALLBACK, Aim()
        else:
            towards = Place(of=nearest.id)
            if distance(actor.at, nearest.at) > rules.charge_most + rules.speed // 2:
                yield FALLBACK * 1.5, Run(place=towards)
            yield FALLBACK, Move(place=towards)
            yield FALLBACK * 0.9, TacticalAdvance(place=towards)
            if "pinned" in actor.conditions:
                yield FALLBACK * 0.8, Move(place=COVER)
            yield FALLBACK * 0.1, Aim()

    def _to_cover(self) -> Iterator[Option]:
        """A half move to a square that shelters from a shooter and still sees it."""
        fight, actor, grid = self.fight, self.actor, self.fight.grid
        shooters = [foe for foe in self.foes if foe.wielded("ranged")]
        if not shooters or "braced" in actor.conditions or any(grid.cover(actor.at, s.at) for s in shooters):
            return
        shooter = shooters[0].at
        for square, path in grid.terrain.paths(actor.at, self.rules.half_move, fight.occupied()).items():
            if path and grid.cover(square, shooter) and grid.terrain.sees(square, shooter):
                yield self.best_half * self.fresh + 0.06 * CAUTION[actor.temper], Move(place=onto(square))
                return
