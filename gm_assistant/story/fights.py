"""From the story into a fight, and back."""

from gm_assistant.content.adventures.encounters import fight_of
from gm_assistant.content.adventures.format import Encounter, Person
from gm_assistant.engine.state import FLED, REMOVED, SURRENDERED, AnyFight, AnyFighter
from gm_assistant.story.edit import WorldEdit
from gm_assistant.story.outcomes import OutcomeRunner
from gm_assistant.text.grammar import Spoken

DEAD = "dead"
# The ways out of a fight that a foe walks away from.
_ALIVE = (FLED, SURRENDERED, REMOVED, "unconscious")
IMPROVISED = "improvised"


def against(person: Person) -> Encounter:
    """The fight that attacking somebody starts, where the adventure has planned none."""
    return Encounter(id=IMPROVISED, fighters=[{"id": person.id}], first="hero")


def open_fight(edit: WorldEdit) -> AnyFight | None:
    """The story's encounter as a fight. If nobody is left to fight it, it is won, and there is none."""
    while encounter := edit.story.encounter:
        absent = [*edit.story.dead, *edit.story.gone]
        if fight := fight_of(edit.adventure, encounter, edit.party.fighters, absent):
            return fight
        edit.story.encounter = None
        _conclude(edit, encounter, "victory")
    return None


def close_fight(edit: WorldEdit) -> None:
    """`edit.party` is the finished fight. It becomes the party again, and the story goes on."""
    fight, story, career, runner = edit.party, edit.story, edit.career, OutcomeRunner(edit)
    encounter, story.encounter = story.encounter, None
    assert encounter, "only a fight under way is closed"
    heroes = edit.world.heroes
    party_ids = [*(hero.id for hero in heroes), *story.companions]
    companions = [one for one in fight.fighters if one.id in story.companions]
    ways_out = {hero.out for hero in heroes}
    left_by = "flight" if FLED in ways_out else "surrender" if SURRENDERED in ways_out else "defeat"
    result = "victory" if fight.winner == "party" else left_by
    fallen = [one.id for one in fight.fighters if one not in heroes and _is_dead(one, encounter, party_ids)]
    story.gone += [one.id for one in fight.fighters if one.out == FLED and one.id not in party_ids]
    members = [*heroes, *(one for one in companions if one.id not in fallen and one.out != REMOVED)]
    for member in members:
        career.leave_fight(fight, member)
    edit.party = edit.system.fight_model(rules=fight.rules, fighters=members)
    for hero in heroes:
        hero.control = "player"
        if hero.out == DEAD:
            edit.note("left_for_dead", name=Spoken(hero.name, edit.lang))
    for member in members:
        if member.out:
            edit.run(career.come_round(edit.party, member))
    people = [person for person in edit.adventure.people if person.id in fallen]
    _record_cast(edit, fallen)
    # Every death is recorded, even once one of them has moved the story on.
    stays = [runner.kill(person) for person in people]
    if all(stays):
        _conclude(edit, encounter, result)
    owed, story.owed = story.owed, []
    runner.spend_time(owed)


def _record_cast(edit: WorldEdit, fallen: list[str]) -> None:
    """What became of the invented people who fought."""
    cast, edit.story.cast = edit.story.cast, []
    for person in cast:
        if person.id in fallen:
            edit.notes.append(person.model_copy(update={"status": "dead"}))
            edit.note("died", name=Spoken(person.name, edit.lang))
        elif person.id in edit.story.gone:
            edit.notes.append(person.model_copy(update={"status": "gone"}))


def _is_dead(fighter: AnyFighter, encounter: Encounter, party_ids: list[str]) -> bool:
    if fighter.id in encounter.spared or not fighter.out:
        return False
    return fighter.out == DEAD if fighter.id in party_ids else fighter.out not in _ALIVE


def _conclude(edit: WorldEdit, encounter: Encounter, result: str) -> None:
    runner = OutcomeRunner(edit)
    if result == "victory" and encounter.id != IMPROVISED:
        runner.mark(encounter.id)
    left = {"flight": encounter.flight, "surrender": encounter.surrender}.get(result)
    outcomes = encounter.victory if result == "victory" else left or encounter.defeat
    if outcomes:
        runner.apply(outcomes)
        return
    edit.tell(edit.say(f"after_{result}"))
    runner.let_time_pass()
