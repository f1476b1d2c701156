"""A whole rule system in one file: a tavern scuffle on a d6. docs/adding-a-system.md walks through it."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from pydantic import Field

from gm_assistant.plugin import (
    DECLINE,
    END_TURN,
    Action,
    Fight,
    Fighter,
    Intent,
    Item,
    Odds,
    Procedure,
    Refusal,
    Rules,
    System,
    choose,
    event,
    roll,
)

SIDES = 6


class ScuffleRules(Rules):
    hit_on: int = Field(default=3, ge=1, le=SIDES)
    bruise: int = Field(default=2, ge=1)


class Brawler(Fighter[Item]):
    ducked: bool = False


class Tavern(Fight[Brawler]):
    rules: ScuffleRules = Field(default_factory=ScuffleRules)


Move = Action[Tavern, Brawler]


class Punch(Move):
    action: str = "punch"
    aims_at = "foe"

    def check(self, fight: Tavern, actor: Brawler) -> None:
        self.foe(fight, actor)

    def perform(self, fight: Tavern, actor: Brawler) -> Procedure[bool | None]:
        foe = self.foe(fight, actor)
        rolled = yield from roll(actor, "punch", SIDES)
        rolled.against, rolled.success = fight.rules.hit_on, rolled.total >= fight.rules.hit_on
        yield event("punch", "punch", actor, foe, roll=rolled, missed=not rolled.success)
        if not rolled.success:
            return False
        options = [DECLINE] if foe.ducked else [Intent(action="duck"), DECLINE]
        chosen = yield from choose(foe, event("offer_duck", "duck", foe, actor), options)
        if foe.out:
            # A game master stepped in while the question was open.
            return False
        if chosen.action == "duck":
            foe.ducked = True
            yield event("duck", "duck", foe)
            return False
        foe.health = max(0, foe.health - fight.rules.bruise)
        yield event("bruised", "punch", actor, foe, damage=fight.rules.bruise, health=foe.health)
        if not foe.health:
            foe.out = "down"
            yield event("falls", "defeat", foe)
        return True


class Duck(Move):
    action: str = "duck"
    reaction = True


class EndTurn(Move):
    action: str = END_TURN

    def perform(self, fight: Tavern, actor: Brawler) -> Procedure[bool | None]:
        yield event("waits", END_TURN, actor)
        return None


class Scuffle(System[Tavern, Brawler]):
    id = "scuffle"
    knowledge = Path(__file__).parent / "knowledge"
    uses_map = False
    largest_die = SIDES
    rules_model = ScuffleRules
    item_model = Item
    fighter_model = Brawler
    fight_model = Tavern
    action_models = (Punch, Duck, EndTurn)

    def check_plan(self, fight: Tavern, actor: Brawler, actions: Sequence[Move]) -> None:
        if sum(isinstance(action, Punch) for action in actions) > 1:
            raise Refusal("one_punch", "turn", actor, instead=actions[:1])

    def odds(self, fight: Tavern, actor: Brawler, action: Move) -> Odds | None:
        return Odds(Fraction(SIDES + 1 - fight.rules.hit_on, SIDES)) if isinstance(action, Punch) else None
