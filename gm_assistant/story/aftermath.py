"""What a fight leaves in the story: who died, who fled, who is now the party's to deal with."""

from gm_assistant.content.adventures.format import Encounter
from gm_assistant.engine.base import LANGS, Lang, Noun
from gm_assistant.engine.state import FLED, REMOVED, SURRENDERED, AnyFight, AnyFighter
from gm_assistant.saves.plot import Mind
from gm_assistant.saves.story import Note
from gm_assistant.story.edit import WorldEdit
from gm_assistant.story.world import MOST_PRESENT
from gm_assistant.text.grammar import Spoken, capitalised, listed
from gm_assistant.text.messages import message

DEAD, UNCONSCIOUS, STANDING = "dead", "unconscious", "standing"
_FATES = (DEAD, UNCONSCIOUS, SURRENDERED, FLED, STANDING)
# In meals: what may be taken from each foe who is beaten and does not get away.
_SPOILS = 15


def fates_in(fight: AnyFight, encounter: Encounter, party_ids: list[str]) -> dict[str, str]:
    """By id, of every foe, and of the party's dead."""
    fates: dict[str, str] = {}
    for one in fight.fighters:
        if one.id in party_ids:
            fates |= {one.id: DEAD} if one.out == DEAD and one.id not in encounter.spared else {}
        elif one.out in (FLED, SURRENDERED, UNCONSCIOUS):
            fates[one.id] = one.out
        elif one.out and one.out != REMOVED:
            # A system may put a minor foe out with a light wound. An author's foes fall as written.
            lives = fight.morale and one.out != DEAD and one.health > 0
            fates[one.id] = UNCONSCIOUS if lives or one.id in encounter.spared else DEAD
        elif not one.out and not one.hidden and one.side == "foes":
            fates[one.id] = STANDING
    return fates


def record_people(edit: WorldEdit, fight: AnyFight, fates: dict[str, str], *, strangers: bool) -> None:
    """With `strangers`, a foe who had no note gets one if it has a name of its own, or is now a captive."""
    story, memory, won = edit.story, edit.world.notes, fight.winner == "party"
    cast, story.cast = {one.id: one for one in story.cast}, []
    for rank, (fighter_id, fate) in enumerate(fates.items()):
        fighter, written = fight[fighter_id], fighter_id in edit.adventure.parts
        captive = won and fighter.side == "foes" and fate in (SURRENDERED, UNCONSCIOUS)
        person = (memory.note(fighter_id) if memory else None) or cast.get(fighter_id)
        if (
            person is None
            and strangers
            and not written
            and (captive or not Spoken(fighter.name, edit.lang).article)
        ):
            person = Note(
                id=_note_id(edit, "person", rank), kind="person", name=fighter.name, place=story.scene
            )
        if person is None or (written and not captive):
            continue
        if fate in (DEAD, FLED):
            edit.keep(person, status="dead" if fate == DEAD else "gone")
            story.present = [one for one in story.present if one != person.id]
            if fate == DEAD:
                edit.note("died", name=Spoken(person.name, edit.lang))
            continue
        mind = (person.mind or Mind(attitude="hostile")).model_copy(update={"yields": captive})
        edit.keep(person, mind=mind, status="")
        if not written:
            story.present = list(dict.fromkeys([*story.present, person.id]))[-MOST_PRESENT:]


def record_fact(edit: WorldEdit, fight: AnyFight, fates: dict[str, str], result: str) -> None:
    place = edit.world.place()

    def told(lang: Lang) -> str:
        where = message("fights.where", lang, place=Spoken(place.name, lang).bare) if place else ""
        return f"{message(f'fights.{result}', lang, where=where)} {fates_told(fight, fates, lang)}".strip()

    name = Noun(**{lang: told(lang) for lang in LANGS})
    edit.keep(Note(id=_note_id(edit, "fact", 0), kind="fact", name=name, place=edit.story.scene))


def credit_spoils(edit: WorldEdit, fight: AnyFight, fates: dict[str, str]) -> None:
    if (plot := edit.story.plot) and fight.winner == "party":
        beaten = [one for one, fate in fates.items() if fate != FLED and fight[one].side == "foes"]
        plot.won, plot.credit = True, plot.credit + plot.meal * _SPOILS * len(beaten)


def fates_told(fight: AnyFight, fates: dict[str, str], lang: Lang) -> str:
    """A sentence for each fate."""
    groups = ((fate, [fight[one] for one in fates if fates[one] == fate]) for fate in _FATES)
    return " ".join(_sentence(fate, fighters, lang) for fate, fighters in groups if fighters)


def _sentence(fate: str, fighters: list[AnyFighter], lang: Lang) -> str:
    names = [Spoken(one.name, lang) for one in fighters]
    key = f"fights.{fate}{'_several' * (len(names) > 1)}"
    # French agrees in the feminine only if all are.
    whose = next((one for one in names if one.gender != "f"), names[0])
    return message(key, lang, names=capitalised(listed(list(map(str, names)), lang)), whose=whose)


def _note_id(edit: WorldEdit, kind: str, rank: int) -> str:
    """No two fights of a story end on the same dice."""
    return f"{kind}_fight_{edit.story.draws}_{edit.dice.position}_{rank}"
