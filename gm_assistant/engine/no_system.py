"""What stands in for the rules in a game with no engine: nobody has a turn, and there is no action."""

from gm_assistant.engine.intents import Intent
from gm_assistant.engine.requests import Choice, Procedure
from gm_assistant.engine.state import Fight, Fighter, Item, Rules
from gm_assistant.engine.system import System


class NoSystem(System[Fight[Fighter[Item]], Fighter[Item]]):
    id = "none"
    uses_map = False
    rules_model = Rules
    item_model = Item
    fighter_model = Fighter[Item]
    fight_model = Fight[Fighter[Item]]
    action_models = ()

    def tick(self, fight: Fight[Fighter[Item]]) -> Procedure[None]:
        raise NotImplementedError

    def perform(self, fight: Fight[Fighter[Item]], actor: Fighter[Item], action: Intent) -> Procedure[None]:
        raise NotImplementedError

    def decide(self, fight: Fight[Fighter[Item]], actor: Fighter[Item]) -> Intent:
        raise NotImplementedError

    def choose(self, fight: Fight[Fighter[Item]], choice: Choice) -> Intent:
        raise NotImplementedError
