"""What a blow is worth on average, as a share of what it takes to beat its target."""

from collections import Counter
from functools import lru_cache

from gm_assistant.engine.dice import parse_dice
from gm_assistant.engine.events import total_of
from gm_assistant.engine.roll_under import likelihood
from gm_assistant.systems.duel.blows import Blow
from gm_assistant.systems.duel.rolls import DODGE, PARRY, TAKE_HIT, defence_tests
from gm_assistant.systems.duel.state import ZONES, Duellist, Melee, Zone
from gm_assistant.systems.duel.zones import Spot, aim_modifier, spot_of

# A foe left on 1 point still needs a whole blow, so a wound counts as if there were this much more health.
LAST_BLOW = 4
# How much of a foe's remaining threat each lasting injury takes away.
MAIMING = {"hurt_arm": 0.2, "hurt_leg": 0.05}


@lru_cache(maxsize=256)
def _totals(notation: str) -> dict[int, float]:
    """Plain floats, as tactics run on every turn and cannot wait for icepool to load."""
    dice = parse_dice(notation)
    ways = Counter([dice.bonus])
    for _ in range(dice.count):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, dice.sides + 1):
                ways[total + face] += count
    return {total: count / ways.total() for total, count in ways.items()}


@lru_cache(maxsize=8192)
def hit_worth(dice: str, bonus: int, spot: Spot, health: int) -> float:
    """Of a hit that nothing stops: 1 if it is sure to end the fight."""
    worth = 0.0
    for total, chance in _totals(dice).items():
        loss = spot.loss(total + bonus)
        share = 1 if loss >= health or spot.kills(loss) else loss / (health + LAST_BLOW)
        if spot.is_maimed_by(loss):
            share += (1 - share) * MAIMING[spot.maims]
        worth += chance * share
    return worth


@lru_cache(maxsize=8192)
def _parried_worth(dice: str, bonus: int, spot: Spot, health: int, parry: str, strength: int) -> float:
    return sum(
        chance * hit_worth(dice, bonus - max(0, total + strength), spot, health)
        for total, chance in _totals(parry).items()
    )


class Prospect:
    """What an attack promises in each zone against each defence. It never reads the blow's own zone."""

    def __init__(self, blow: Blow) -> None:
        fight, defender = blow.fight, blow.defender
        self.unstoppable = blow.unstoppable
        self.defences = {
            name: likelihood(test.target) for name, test in defence_tests(fight, defender).items()
        }
        skill = blow.test().target - aim_modifier(fight, defender, blow.zone).value
        self.targets = {zone: skill + aim_modifier(fight, defender, zone).value for zone in ZONES}
        self.hits: dict[str, dict[Zone, float]] = {name: {} for name in (*self.defences, TAKE_HIT)}
        dice, bonus, guard = blow.damage_dice, total_of(blow.damage_bonuses()), defender.guard()
        for zone in ZONES:
            hit = (dice, bonus, spot_of(fight, defender, zone), defender.health)
            whole = self.hits[TAKE_HIT][zone] = hit_worth(*hit)
            self.hits[DODGE][zone] = whole * (1 - self.defences[DODGE])
            if guard and guard.parry:
                saved = whole
                if not fight.rules.parry_stops_all:
                    saved -= _parried_worth(*hit, guard.parry, defender.scores.strength)
                self.hits[PARRY][zone] = whole - saved * self.defences[PARRY]

    def best_against(self, defence: str, bonus: int = 0) -> tuple[float, Zone]:
        worths = (
            (likelihood(self.targets[zone] + bonus) * hit, zone) for zone, hit in self.hits[defence].items()
        )
        return max(worths, key=lambda worth: worth[0])

    def best(self, bonus: int = 0) -> tuple[float, Zone]:
        """The best zone and its worth, against the defence that does most to stop it."""
        defences = [TAKE_HIT] if self.unstoppable else self.defences
        return min((self.best_against(defence, bonus) for defence in defences), key=lambda worth: worth[0])


def prospect(fight: Melee, attacker: Duellist, defender: Duellist) -> Prospect:
    """Of the attack that `attacker` would make with the weapon at hand."""
    return Prospect(Blow(fight, attacker, defender, attacker.weapon()))
