"""What stands in for the rules in a game with no engine: nobody has a turn, and there is no action."""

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
