"""Open play as the player sees it: their place, people, threads and trackers, and what they might do next."""

from gm_assistant.engine.base import Lang
from gm_assistant.saves.notebook import Notebook
from gm_assistant.saves.story import Note, Story, Tracked
from gm_assistant.story.trackers import MOST_TRACKED
from gm_assistant.story.world import World
from gm_assistant.table.scene import FighterView, Scene, Waiting
from gm_assistant.table.story.scene import Known, StoryView
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.messages import message

_PLACES_SHOWN, THREADS_SHOWN = 6, 12


def sheet_of(person: Note, lang: Lang) -> str:
    return " · ".join(message("open.row", lang, name=name, text=text) for name, text in person.fields.items())


def _conditions(entry: Tracked) -> list[str]:
    return [f"{word} ({left})" if left else word for word, left in entry.conditions.items()]


def standing_of(entry: Tracked, lang: Lang) -> str:
    if entry.dead:
        return message("open.dead", lang)
    health = (
        [] if entry.health is None else [message("open.health", lang, health=entry.health, most=entry.most)]
    )
    return ", ".join([*health, *_conditions(entry)])


def suggested(world: World, lang: Lang) -> dict[str, str]:
    """Each line, with its label. They come in a fixed order, so that a number keeps its meaning."""
    story, hero, engine = world.story, world.hero, world.adventure.ruleset.system.career
    lines = [
        "draw scene" if story.scene else "draw opening",
        "draw person",
        "draw thread",
        "idea",
        "complication",
    ]
    lines += ["fight"] if engine else ["next turn"] if story.tracker.order else []
    lines += ["tend wounds", "sleep"] if hero.health < hero.max_health else []
    return {} if story.over else {one: message(f"open.do_{one.replace(' ', '_')}", lang) for one in lines}


def furnish(scene: Scene, world: World, notebook: Notebook | None) -> None:
    story, view, lang = world.story, scene.story, scene.lang
    assert view, "open play is a story"

    view.is_open = True
    if notebook:
        _recall(view, story, notebook, lang)
    if view.at_peace and (lines := suggested(world, lang)):
        scene.over = False
        scene.waiting_for = Waiting(fighter=world.hero.id, options=[*lines], choices=[*lines.values()])
    if world.adventure.ruleset.system.career is None:
        _track(scene, world)


def _recall(view: StoryView, story: Story, notebook: Notebook, lang: Lang) -> None:
    def known(note: Note) -> Known:
        about = " · ".join(filter(None, (note.text[lang] if note.text else "", sheet_of(note, lang))))
        name = note.name[lang] if note.kind == "thread" else f"{Spoken(note.name, lang):label}"
        return Known(id=note.id, name=name, about=about)

    here = [one for one in notebook.with_ids([story.scene or "", *story.present]) if not one.status]
    people = {one.id: one for one in (*notebook.with_sheets(MOST_TRACKED), *here) if one.id != story.scene}
    places = [one for one in notebook.latest(["place"], _PLACES_SHOWN + 1, [""]) if one.id != story.scene]
    view.place = next((known(one) for one in here if one.id == story.scene), None)
    view.people = [known(one) for one in people.values()]
    view.threads = [known(one) for one in notebook.latest(["thread"], THREADS_SHOWN, [""])]
    view.exits = [known(one) for one in places[-_PLACES_SHOWN:]]


def _track(scene: Scene, world: World) -> None:
    """Only those whose health is known fit among `fighters`."""
    tracker, lang = world.story.tracker, scene.lang
    rank = {name: place for place, name in enumerate(tracker.order)}
    entries = sorted(tracker.entries, key=lambda one: rank.get(one.name, len(rank)))
    assert scene.story, "open play is a story"
    scene.story.tracked = [
        Known(id=fold(one.name), name=one.name, about=standing_of(one, lang)) for one in entries
    ]
    scene.story.turn = fold(tracker.turn) if tracker.turn else None
    scene.fighters = [
        FighterView(
            id=fold(one.name),
            name=one.name,
            side="party",
            control="player",
            health=one.health,
            max_health=one.most,
            out=one.is_down,
            fate=None,
            at=None,
            conditions=list(one.conditions),
            notes=_conditions(one),
            gear=[],
        )
        for one in entries
        if one.health is not None
    ]
    scene.round = tracker.round
    scene.order = [one.id for one in scene.fighters if one.name in rank]
