"""Grenades: the throw, the scatter and the blast."""

from dataclasses import replace

from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.grid import Square, distance, line, square_label
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.state import reveal
from gm_assistant.systems.dice_pool.action import AtPoint, Cost, check_hands, check_reach, draw_delay
from gm_assistant.systems.dice_pool.blows import ranged_defence
from gm_assistant.systems.dice_pool.gear import BODY, Gear
from gm_assistant.systems.dice_pool.harm import GONE, Harm, hit, random_location
from gm_assistant.systems.dice_pool.pools import PoolTest, dice, own_test, take
from gm_assistant.systems.dice_pool.rules import PoolRules
from gm_assistant.systems.dice_pool.state import Character, Firefight


def difficulty(rules: PoolRules, metres: int) -> int:
    if metres < rules.medium_from:
        return 0 if metres < rules.short_from else rules.grenade_short
    return rules.grenade_medium + max(0, metres - rules.long_from + 1) // rules.grenade_step


def in_blast(fight: Firefight, at: Square, margin: int = 0) -> list[Character]:
    radius = fight.rules.blast_radius + margin
    near = (f for f in fight.fighters if f.out not in GONE and distance(f.at, at) + f.standoff <= radius)
    return [fighter for fighter in near if fight.grid.terrain.sees(at, fighter.at)]


class ThrowGrenade(AtPoint):
    action: str = "throw_grenade"
    aims_at = "foe"
    takes = ("items", "place")

    def grenade(self, actor: Character) -> Gear:
        grenades = self.named_gear(actor, "grenade") if self.items else actor.carried("grenade")
        if self.items and not grenades:
            raise Refusal("not_a_grenade", self.action, actor, None, actor.item(self.items[0]))
        if not grenades:
            raise Refusal("no_grenade", self.action, actor)
        return grenades[0]

    def cost(self, fight: Firefight, actor: Character) -> Cost:
        return Cost(fight.rules.grenade_delay, draw_delay(fight, actor, [self.grenade(actor)]), blows=1)

    def trial(self, fight: Firefight, actor: Character) -> PoolTest:
        grenade, needed = self.grenade(actor), difficulty(fight.rules, self.metres(fight, actor))
        favourite = dice(int(grenade.kind in actor.favourites), "favourite_weapon")
        return replace(own_test(fight, actor, grenade.skill or "", needed, [favourite]), least_goal=0)

    def check(self, fight: Firefight, actor: Character) -> None:
        grenade = self.grenade(actor)
        check_hands(fight, actor)
        check_reach(fight, actor, grenade, grenade.max_range, *self.point(fight, actor))

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        grenade, test, (at, target) = self.grenade(actor), self.trial(fight, actor), self.point(fight, actor)
        flight = [actor.at, *line(actor.at, at), at]
        actor.lose(grenade)
        rolled = yield from take(test, self.action)
        surplus = rolled.total - test.needed
        if surplus < 0:
            at = flight[max(0, len(flight) - 1 + surplus * fight.rules.grenade_scatter)]
        yield event(
            "grenade_lands" if rolled.success else "grenade_strays",
            self.action if rolled.success else "grenade_scatter",
            actor,
            target,
            grenade,
            rolled,
            square=square_label(at),
            **test.facts(rolled),
        )
        for victim in sorted(in_blast(fight, at), key=lambda fighter: distance(fighter.at, at)):
            yield from _blast(fight, victim, Harm.of(actor, grenade), at, max(0, surplus))
        return rolled.success


def _blast(fight: Firefight, victim: Character, harm: Harm, at: Square, surplus: int) -> Procedure[None]:
    if victim.out in GONE:
        return
    if victim.hidden:
        yield reveal(victim)
    defence, metres = ranged_defence(fight, victim, at) + fight.rules.blast_defence, distance(victim.at, at)
    damage = max(0, harm.damage - defence + surplus - metres)
    yield event(
        "blast",
        "blast",
        harm.source,
        victim,
        base=harm.damage,
        defence=defence,
        surplus=surplus,
        metres=metres,
        damage=damage,
    )
    if damage:
        first = yield from random_location(harm.source, victim)
        for location in (first, BODY[first].next):
            yield from hit(fight, victim, harm._replace(damage=damage), location)
