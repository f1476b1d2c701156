"""A story as the player may see it. Nothing secret, hidden or not yet met is in it."""

from pydantic import Field

from gm_assistant.engine.base import Lang, Model, Noun
from gm_assistant.story.world import World
from gm_assistant.text.grammar import Spoken


class Known(Model):
    id: str
    name: str
    about: str = ""


class ClockView(Model):
    id: str
    name: str
    filled: int
    size: int


class StoryView(Model):
    # False while a fight is on.
    at_peace: bool
    place: Known | None
    people: list[Known]
    things: list[Known]
    exits: list[Known]
    items: list[Known]
    threads: list[Known]
    clocks: list[ClockView]
    # Whether the player makes it up as they go.
    is_open: bool = False
    # With no engine: all who are tracked, in turn order, and the id of the one whose turn it is.
    tracked: list[Known] = Field(default_factory=list)
    turn: str | None = None


def story_view(world: World, lang: Lang) -> StoryView:
    adventure, story, scene = world.adventure, world.story, world.scene

    def known(part_id: str, name: Noun, about: str = "") -> Known:
        return Known(id=part_id, name=f"{Spoken(name, lang):label}", about=about)

    return StoryView(
        at_peace=story.encounter is None,
        place=known(scene.id, scene.name, world.description(scene.text, lang)) if scene else None,
        people=[known(one.id, one.name, one.about[lang]) for one in world.people()],
        things=[known(one.id, one.name) for one in world.things() if not one.hidden],
        exits=[known(to, adventure.parts[to].name) for to in dict.fromkeys(way.to for way in world.exits())],
        items=[known(one.id, one.name, one.about[lang] if one.about else "") for one in world.items()],
        threads=[Known(id=one.id, name=one.name[lang]) for one in adventure.threads if one.id in story.marks],
        clocks=[
            ClockView(id=one.id, name=one.name[lang], filled=story.clocks.get(one.id, 0), size=one.size)
            for one in adventure.clocks
            if not one.hidden and (one.id in story.clocks or one.id == adventure.pressure)
        ],
    )
