"""From the story into a fight, and back."""

from gm_assistant.content.adventures.encounters import fight_of
from gm_assistant.content.adventures.format import Encounter, Person
from gm_assistant.content.adventures.outcomes import Outcome
from gm_assistant.engine.state import FLED, REMOVED, SURRENDERED, AnyFight, AnyFighter
from gm_assistant.story.outcomes import Teller
from gm_assistant.story.sitting import Sitting
from gm_assistant.text.grammar import Spoken

DEAD = "dead"
# The ways out of a fight that a foe walks away from.
_ALIVE = (FLED, SURRENDERED, REMOVED, "unconscious")
IMPROVISED = "improvised"


def against(person: Person) -> Encounter:
    """The fight that attacking somebody starts, where the adventure has planned none."""
    return Encounter(id=IMPROVISED, fighters=[{"id": person.id}], first="hero")


def open_fight(sitting: Sitting) -> AnyFight | None:
    """The story's encounter as a fight. If nobody is left to fight it, it is won, and there is none."""
    while encounter := sitting.story.encounter:
        absent = [*sitting.story.dead, *sitting.story.gone]
        if fight := fight_of(sitting.adventure, encounter, sitting.party.fighters, absent):
            return fight
        sitting.story.encounter = None
        _conclude(sitting, encounter, "victory")
    return None


def close_fight(sitting: Sitting) -> None:
    """`sitting.party` is the finished fight. It becomes the party again, and the story goes on."""
    fight, story, career, teller = sitting.party, sitting.story, sitting.career, Teller(sitting)
    encounter, story.encounter = story.encounter, None
    assert encounter, "only a fight under way is closed"
    hero, party_ids = fight.fighters[0], [fight.fighters[0].id, *story.companions]
    companions = [one for one in fight.fighters if one.id in story.companions]
    left_by = {FLED: "flight", SURRENDERED: "surrender"}.get(hero.out or "", "defeat")
    result = "victory" if fight.winner == "party" else left_by
    fallen = [one.id for one in fight.fighters if one is not hero and _is_dead(one, encounter, party_ids)]
    story.gone += [one.id for one in fight.fighters if one.out == FLED and one.id not in party_ids]
    members = [hero, *(one for one in companions if one.id not in fallen and one.out != REMOVED)]
    hero.control = "player"
    for member in members:
        career.leave_fight(fight, member)
    sitting.party = sitting.system.fight_model(rules=fight.rules, fighters=members)
    if hero.out == DEAD:
        sitting.note("left_for_dead", name=Spoken(hero.name, sitting.lang))
    for member in members:
        if member.out:
            sitting.run(career.come_round(sitting.party, member))
    people = [person for person in sitting.adventure.people if person.id in fallen]
    _record_cast(sitting, fallen)
    # Every death is recorded, even once one of them has moved the story on.
    stays = [teller.kill(person) for person in people]
    if all(stays):
        _conclude(sitting, encounter, result)
    owed, story.owed = story.owed, []
    teller.spend_time(owed)


def _record_cast(sitting: Sitting, fallen: list[str]) -> None:
    """What became of the player's own people, in open play."""
    cast, sitting.story.cast = sitting.story.cast, []
    for person in cast:
        if person.id in fallen:
            sitting.notes.append(person.model_copy(update={"status": "dead"}))
            sitting.note("died", name=Spoken(person.name, sitting.lang))
        elif person.id in sitting.story.gone:
            sitting.notes.append(person.model_copy(update={"status": "gone"}))


def _is_dead(fighter: AnyFighter, encounter: Encounter, party_ids: list[str]) -> bool:
    if fighter.id in encounter.spared or not fighter.out:
        return False
    return fighter.out == DEAD if fighter.id in party_ids else fighter.out not in _ALIVE


def _conclude(sitting: Sitting, encounter: Encounter, result: str) -> None:
    teller = Teller(sitting)
    if result == "victory" and encounter.id != IMPROVISED:
        teller.mark(encounter.id)
    outcomes: list[Outcome] = getattr(encounter, result) or ([] if result == "victory" else encounter.defeat)
    if outcomes:
        teller.apply(outcomes)
        return
    sitting.tell(sitting.say(f"after_{result}"))
    teller.let_time_pass()
