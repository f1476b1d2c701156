"""What a story suggests between fights: the scene's numbered choices."""

from gm_assistant.engine.base import Lang
from gm_assistant.game import commands as c
from gm_assistant.story.wishes import Wish, suggestions
from gm_assistant.story.world import World
from gm_assistant.text.messages import message


def suggested(world: World, lang: Lang) -> dict[str, c.Offer]:
    """By id. In open play they come in a fixed order, so that a number keeps its meaning."""
    if world.story.over or not world.is_open:
        written = suggestions(world, lang)
        return {one.id: c.Offer(label=one.label, command=c.Attempt(wishes=[one.wish])) for one in written}
    if world.is_led:
        return {}
    story, commands = world.story, dict[str, c.Command]()
    commands |= (
        {"draw scene": c.EnterPlace()} if story.scene else {"draw opening": c.DrawFromTable(kind="opening")}
    )
    commands |= {
        "draw person": c.AddPerson(),
        "draw thread": c.AddThread(),
        "idea": c.DrawFromTable(kind="prompt"),
        "complication": c.DrawFromTable(kind="complication"),
    }
    if world.adventure.ruleset.system.career:
        commands["fight"] = c.StartFight()
    elif story.tracker.order:
        commands["next turn"] = c.AdvanceTracker(to="next_turn")
    if any(hero.health < hero.max_health for hero in world.heroes):
        commands["tend wounds"] = c.Attempt(wishes=[Wish(verb="care")])
        commands["sleep"] = c.Attempt(wishes=[Wish(verb="sleep")])
    return {
        key: c.Offer(label=message(f"open.do_{key.replace(' ', '_')}", lang), command=command)
        for key, command in commands.items()
    }
