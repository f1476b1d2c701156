"""Finding the fighters whom the players do not know of."""

from gm_assistant.engine.events import Event, event
from gm_assistant.engine.state import AnyFighter, Fight, FighterT


def lurkers(fight: Fight[FighterT], seeker: FighterT, *, by_sight: bool = True) -> list[FighterT]:
    """The hidden fighters that a successful search finds."""
    hidden = (fighter for fighter in fight.standing() if fighter.hidden)
    return [fighter for fighter in hidden if not by_sight or fight.grid.terrain.sees(seeker.at, fighter.at)]


def reveal(fighter: AnyFighter, rule: str = "hidden_foes") -> Event:
    fighter.hidden = False
    return event("appears", rule, fighter)
