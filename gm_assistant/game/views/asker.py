"""What a rule question may take for granted of whoever asks it."""

from gm_assistant.engine.state import Item
from gm_assistant.game.snapshot import GameSnapshot
from gm_assistant.rulebooks.answers import Asker
from gm_assistant.story.oracle_questions import holds
from gm_assistant.story.world import World
from gm_assistant.text.grammar import Spoken


def asker_of(game: GameSnapshot, seated: str | None) -> Asker | None:
    """The seat's own character, or else whoever the table waits for. Weapons in hand come first."""
    if not game.has_engine:
        return _from_trackers(game.world_of(), game)
    fighter = game.fight.find(seated) or (game.world_of().hero if game.at_peace else game.speaker)
    career, held = game.system.career, fighter.held()

    def rank(item: Item) -> tuple[bool, bool, int]:
        is_weapon = career is None or career.is_weapon(item)
        return not is_weapon, item not in held, held.index(item) if item in held else 0

    conditions = [game.wording.term(term).bare for term in filter(None, (fighter.out, *fighter.conditions))]
    hurt = [game.say("open.wounded")] if fighter.health < fighter.max_health else []
    return Asker(
        name=f"{game.wording.name(fighter.id):label}",
        holds=tuple(Spoken(item.name, game.lang).bare for item in sorted(fighter.gear, key=rank)),
        conditions=tuple(conditions or hurt),
        has_cards=True,
    )


def _from_trackers(world: World, game: GameSnapshot) -> Asker | None:
    """With no engine, the first sheet is the player's, and only its own words say what it holds."""
    own = world.tracked("i") or next(iter(world.story.tracker.entries), None)
    if own is None:
        return None
    person = game.memory.called("person", own.name)
    weapons = [value for key, value in (person.fields if person else {}).items() if holds("arms", key)]
    return Asker(name=own.name, holds=tuple(weapons), conditions=tuple(own.conditions))
