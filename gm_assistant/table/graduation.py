"""Carries what a character earned in an adventure to its own file, once, and back again on undo."""

from pathlib import Path

from gm_assistant.content.characters import Character
from gm_assistant.saves.characters import Characters
from gm_assistant.saves.journal import Journal
from gm_assistant.saves.records import Graduate
from gm_assistant.table.moment import Moment

OPEN_PLAY_EXPERIENCE = 3


def settle_character(journal: Journal, moment: Moment, home: Path) -> Character | None:
    """Bring the file in line with whether the story is over. Returns the character if it has just grown."""
    world = moment.world
    if world is None or moment.setup.character is None:
        return None
    setup, store = journal.setup(), Characters(home)
    # An adventure that was given up teaches nothing.
    finished = world.story.over and (world.scene is None or world.scene.ending)
    if setup.character is None or finished == bool(setup.graduate):
        return None
    path = store.find(setup.character.name, setup.character.system)
    saved = store.read(path) if path else None
    if setup.graduate:
        # A file that has changed since is the player's own work: it stays, and the ending stays paid.
        if saved == setup.graduate.after:
            store.save(setup.graduate.before)
            journal.set_setup(setup.model_copy(update={"graduate": None}))
        return None
    experience = world.scene.experience if world.scene else OPEN_PLAY_EXPERIENCE
    title, before = world.adventure.title[setup.lang], saved or setup.character
    if before == setup.character:
        after = before.grown(world.hero, experience, title)
    else:
        # It has advanced, or played elsewhere, since this game began: its sheet is newer than this one's.
        earned = {"experience": before.experience + experience, "adventures": [*before.adventures, title]}
        after = before.model_copy(update=earned)
    store.save(after)
    journal.set_setup(setup.model_copy(update={"graduate": Graduate(before=before, after=after)}))
    return after
