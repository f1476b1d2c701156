"""A small adventure for the tests of play between fights, and ways to play any."""

from functools import cache
from pathlib import Path

from gm_assistant.content.adventures.loading import load_adventure
from gm_assistant.engine.careers import FEATS
from gm_assistant.story.wishes import Suggestion, Wish, label_of, wish_for
from gm_assistant.table import Table

MILL = Path(__file__).with_name("mill.yaml")


shipped = cache(load_adventure)


def start(adventure, lang):
    return Table.create("game", shipped(adventure), lang=lang, seed=1)


def mill(system="percentile", lang="en", name="game", seed=3, **more):
    return Table.create(name, load_adventure(MILL, system), lang=lang, seed=seed, **more)


def play(table, *lines):
    """The reply to the last line. Each must be played or proposed."""
    for line in lines:
        reply = table.say(line)
        assert reply.status in ("resolved", "proposed"), (line, reply.narration)
    return reply


def ending(table):
    """The id of the scene that the story has ended on, if it has."""
    scene = table.scene()
    return scene.story.place.id if scene.over else None


def candidates(world, lang):
    """Every wish that a line could state here, hidden deeds included."""
    if world.story.over:
        return []
    people = [one.id for one in world.people()]
    seen = [*people, *(one.id for one in (*world.things(), *world.items()))]
    wishes = [
        *map(wish_for, world.openings()),
        *(Wish(verb="go", on=place) for place in dict.fromkeys(way.to for way in world.exits())),
        *(Wish(verb="look", on=one) for one in (*seen, None)),
        *(Wish(verb="talk", on=one) for one in people),
        *(Wish(verb="attack", on=one) for one in people if not world.travels_along(one)),
        *(Wish(verb=feat) for feat in FEATS),
        *(
            Wish(verb=verb)
            for verb in ("rest", "care", "sleep", "reload", "drink", "wait", "idle", "impossible")
        ),
    ]
    return [Suggestion(wish.deed or wish.command, label_of(wish, world, lang), wish) for wish in wishes]
