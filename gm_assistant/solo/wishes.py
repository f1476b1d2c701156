"""What a player means to do between fights, and the wishes that the scene suggests."""

from collections.abc import Iterator
from typing import NamedTuple

from gm_assistant.content.adventures.format import Verb
from gm_assistant.engine.base import Lang, Model
from gm_assistant.language.grammar import Spoken
from gm_assistant.language.messages import message
from gm_assistant.solo.world import World


class Wish(Model):
    verb: Verb
    # The person, thing, item or scene that it is aimed at.
    on: str | None = None
    # The adventure's own deed that it stands for. With another feat as its verb, it is done that way.
    deed: str | None = None


class Suggestion(NamedTuple):
    # Typed as a line, it is an exact command.
    id: str
    label: str
    wish: Wish


def greeted(person_id: str) -> str:
    return f"greeted {person_id}"


def examined(world: World, thing_id: str) -> str:
    return f"examined {world.story.scene} {thing_id}"


def suggestions(world: World, lang: Lang) -> Iterator[Suggestion]:
    """Never a hidden deed, nor the topics of somebody who has not been spoken to."""
    if world.story.over:
        return
    marks, parts = world.story.marks, world.adventure.parts
    strangers = [one for one in world.people() if one.greeting and greeted(one.id) not in marks]
    for person in strangers:
        label = message("story.talk_to", lang, name=Spoken(person.name, lang))
        yield Suggestion(f"talk {person.id}", label, Wish(verb="talk", on=person.id))
    for one in world.openings():
        if not one.deed.hidden and one.person not in strangers:
            wish = Wish(verb=one.verb, on=next(iter(one.on), None), deed=one.deed.id)
            yield Suggestion(one.deed.id, one.deed.label[lang], wish)
    for thing in world.things():
        if thing.about and examined(world, thing.id) not in marks:
            label = message("story.look_at", lang, name=Spoken(thing.name, lang))
            yield Suggestion(f"look {thing.id}", label, Wish(verb="look", on=thing.id))
    for way in world.exits():
        if world.holds(way.when):
            name = Spoken(parts[way.to].name, lang)
            label = way.label[lang] if way.label else message("story.go_to", lang, name=name)
            yield Suggestion(f"go {way.to}", label, Wish(verb="go", on=way.to))
