"""The yes/no questions that the sheet or the notes answer, and that no die may."""

import re
from collections.abc import Sequence

from gm_assistant.content.ruleset import names_in
from gm_assistant.engine.base import Noun
from gm_assistant.game.snapshot import GameSnapshot
from gm_assistant.saves.story import Note
from gm_assistant.story.memory import called_in, genders_in
from gm_assistant.story.oracle_questions import gist, holds, last_question, says, spans, without
from gm_assistant.story.world import World
from gm_assistant.text.grammar import Spoken, listed
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.text.words import words_of

_COMPARED = 5
_SENTENCE = re.compile(r"[^.!?]+[.!?]*")
_NEGATIONS = {"ne", "n", "pas", "plus", "not", "t", "isn", "doesn", "aren"}


def established(game: GameSnapshot, question: str, hero: str | None = None) -> str | None:
    asked = last_question(question)
    world = game.world_of(hero) if game.world else None
    return (
        _life(game, asked)
        or _gear(game, world, asked)
        or (world and (_own_place(game, world, asked) or _whereabouts(game, world, asked)))
        or _written(game, asked)
        or _noted(game, asked)
    )


def _life(game: GameSnapshot, question: str) -> str | None:
    """Who lives and who is dead is never left to a die, and the dead do nothing."""
    people = {
        one.id: (one.name, one.status == "dead") for one in game.memory.named_in(question, "person").values()
    }
    people |= {one.id: (one.name, one.out == "dead") for one in game.fight.known() if one.name.fr}
    named = [people[one] for one in called_in(question, {key: name for key, (name, _) in people.items()})]
    about_life = says("alive", question) or (says("dead", question) and not says("bygone", question))
    for name, dead in named:
        if dead and (about_life or not says("bygone", question)):
            return game.say("oracle.is_dead", name=Spoken(name, game.lang))
    if about_life and len(named) == 1:
        return game.say("oracle.is_alive", name=Spoken(named[0][0], game.lang))
    return None


def _after(opening: str, question: str) -> Sequence[str]:
    """The words that follow that list's longest entry, if the question opens with it."""
    words = words_of(question)
    ends = [span[-1] for span in spans(opening, words) if not without("small", words[: span[0]])]
    return words[max(ends) + 1 :] if ends else ()


def _leading(words: Sequence[str], names: dict[str, Noun]) -> tuple[str, ...]:
    """The ids of the name with which the words start."""
    found = Lexicon(names).among(words)
    return next((ids for span, ids, fit in found if span[0] == 0 and fit != Fit.TYPO), ())


def _gear(game: GameSnapshot, world: World | None, question: str) -> str | None:
    """What the game has no name for, such as a sister or a plan, is left to the oracle."""
    thing = without("before_things", _after("having", question))
    if not thing:
        return None
    held = {one.id: one.name for one in (world.hero if world else game.speaker).gear}
    known = names_in(game.scenario.armoury.gear)
    if world:
        for item in world.memory.shortlist(" ".join(thing), ["item"]):
            (known if item.status else held)[item.id] = item.name
        known |= {one.id: one.name for one in world.adventure.items}
    if ids := _leading(thing, held):
        return game.say("oracle.carried", name=Spoken(held[ids[0]], game.lang))
    if not game.has_engine:
        return _on_own_sheet(game, world, thing[0]) if world else None
    if held and spans("arms", thing[:1]):
        return game.say(
            "oracle.all_carried", names=listed([one[game.lang] for one in held.values()], game.lang)
        )
    return game.say("oracle.not_carried") if _leading(thing, known) or holds("on_oneself", question) else None


def _on_own_sheet(game: GameSnapshot, world: World, word: str) -> str | None:
    """A free-form sheet need not list everything, so it never says no."""
    entry = world.tracked("I")
    person = world.memory.called("person", entry.name) if entry else None
    told = world.memory.told(person) if person else ""
    return game.say("oracle.noted", text=told) if word in words_of(told) else None


def _places(world: World, question: str) -> dict[str, Noun]:
    places = (*world.memory.named_in(question, "place").values(), *world.destinations())
    return {one.id: one.name for one in places}


def _is_a_place(words: Sequence[str], world: World) -> bool:
    """Whether the words say no more than "at the mill"."""
    found = Lexicon(_places(world, " ".join(words))).among(words)
    rest = [word for at, word in enumerate(words) if not any(at in span for span, _, _ in found)]
    return bool(found) and not without("small", without("at", rest))


def _own_place(game: GameSnapshot, world: World, question: str) -> str | None:
    here, where = world.place(), _after("being_at", question)
    if here and where and _is_a_place(where, world):
        return game.say("oracle.you_are_at", name=Spoken(here.name, game.lang))
    return None


def _whereabouts(game: GameSnapshot, world: World, question: str) -> str | None:
    people, words = world.memory.people_in(question), words_of(question)
    if len(people) != 1:
        return None
    person = people[0]
    name = {at for span, _, _ in Lexicon({person.id: person.name}).among(words) for at in span}
    rest = [word for at, word in enumerate(words) if at not in name]
    asks_here = bool(spans("here", rest)) and not without("small", without("here", rest))
    if not (asks_here or _is_a_place(rest, world)):
        return None
    if any(one.id == person.id for one in world.company()):
        return game.say("oracle.is_here", name=Spoken(person.name, game.lang))
    if asks_here or _leading(without("small", without("at", rest)), _places(world, question)) == (
        world.story.scene,
    ):
        return game.say("oracle.is_away", name=Spoken(person.name, game.lang))
    # Somebody who has left may be anywhere.
    return (
        None if person.status or not person.place else game.say("oracle.noted", text=game.memory.told(person))
    )


def _is_elsewhere(game: GameSnapshot, note: Note, question: str) -> bool:
    story = game.step.story
    return note.place != (story.scene if story else None) and says("local", question)


def _claim(sentence: str) -> set[str]:
    return set(gist(sentence).split()) - _NEGATIONS


def _written(game: GameSnapshot, question: str) -> str | None:
    """A sentence of the player's own, in the very words of the question, give or take a negation."""
    for note in game.memory.bearing_on(question, _COMPARED, ("prose", "fact")):
        for sentence in (
            () if _is_elsewhere(game, note, question) else _SENTENCE.findall(note.name[game.lang])
        ):
            if "?" not in sentence and _claim(sentence) == _claim(question):
                return game.say("oracle.already", text=sentence.strip())
    return None


def _noted(game: GameSnapshot, question: str) -> str | None:
    """It is quoted, and not made a yes: the note may deny what is asked."""
    people, kind = (
        game.memory.people_in(question),
        without("before_things", without("small", words_of(question))),
    )
    # "Is Pip a girl?"
    if (
        len(people) == 1
        and len(kind) == 2
        and genders_in(kind[-1])
        and Spoken(people[0].name, game.lang).gender
    ):
        return game.say("oracle.noted", text=game.memory.told(people[0]))
    for note in game.memory.stating(question):
        if note.kind != "fact" or not _is_elsewhere(game, note, question):
            return game.say("oracle.noted", text=game.memory.told(note))
    return None
