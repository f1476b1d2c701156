"""What a player means to do between fights, and the wishes that a scene suggests or allows."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from gm_assistant.content.adventures.format import Deed, Person, Verb
from gm_assistant.engine.base import Lang, Model, Noun
from gm_assistant.engine.careers import FEATS
from gm_assistant.story.world import Opening, World
from gm_assistant.text.grammar import Spoken, capitalised
from gm_assistant.text.messages import message

# `idle` is a harmless gesture, `refrain` a deed denied, and `dictate` what somebody else is said to do.
Act = (
    Verb
    | Literal[
        "care",
        "sleep",
        "reload",
        "drink",
        "idle",
        "refrain",
        "dictate",
        "impossible",
        "hint",
        "give_up",
        "order",
    ]
)
ACTS = frozenset(act for part in get_args(Act) for act in get_args(part))
# Something that the adventure has no name for.
UNNAMED = "?"
_RECALLED = 3
# These are no deeds, and the player is not told that they were understood.
UNANNOUNCED = ("idle", "refrain", "dictate", "impossible")


class Wish(Model):
    verb: Act
    # The person, thing, item or scene that it is aimed at.
    on: str | None = None
    # The adventure's own deed that it stands for. With another feat as its verb, it is done that way.
    deed: str | None = None
    # What a person is asked about or given, or what an item is used on.
    about: str | None = None

    @property
    def command(self) -> str:
        """The line that `exact_wish` reads as this wish."""
        return " ".join(filter(None, (self.verb, self.deed or self.on, None if self.deed else self.about)))


class Suggestion(NamedTuple):
    # Typed as a line, it is an exact command.
    id: str
    label: str
    wish: Wish


def greeted(person_id: str) -> str:
    return f"greeted {person_id}"


def heard_from(world: World, person_id: str, lang: Lang) -> str:
    """The latest of what a written person has told the player."""
    person, marks, parts = world.adventure.parts.get(person_id), world.story.marks, world.adventure.parts
    if not isinstance(person, Person):
        return ""
    heard = [person.greeting] * (greeted(person.id) in marks)
    heard += [topic.success for topic in person.topics if topic.id in marks]
    # What depended on a condition may not have been said, so only the secret that it gave is recalled.
    texts = (
        text
        for outcomes in heard[-_RECALLED:]
        for one in outcomes
        for text in ([parts[s].text for s in one.reveal if s in marks] if one.when else [one.text])
    )
    return "\n".join(dict.fromkeys(" ".join(text[lang].split()) for text in texts if text))


def is_stranger(world: World, person: Person) -> bool:
    """Whether their greeting is still to be heard."""
    return bool(world.holding(person.greeting)) and greeted(person.id) not in world.story.marks


def examined(world: World, thing_id: str) -> str:
    return f"examined {world.story.scene} {thing_id}"


def hinted(deed_id: str) -> str:
    return f"hinted {deed_id}"


def is_listed(world: World, deed: Deed) -> bool:
    return not deed.hidden or hinted(deed.id) in world.story.marks


def wish_for(opening: Opening) -> Wish:
    return Wish(verb=opening.verb, on=next(iter(opening.on), None), deed=opening.deed.id)


def noun_of(world: World, part_id: str | None) -> Noun | None:
    """The name of what is at hand, or of what the player has met."""
    at_hand = (*world.people(), *world.things(), *world.items(), *world.hero.gear)
    if named := next((one for one in at_hand if one.id == part_id), None):
        name: Noun = named.name
        return name
    if (
        part_id in world.story.marks
        or part_id in {way.to for way in world.exits()}
        or (part_id and part_id in world.known_places())
    ):
        known = getattr(world.adventure.parts.get(part_id or ""), "name", None)
        return known if isinstance(known, Noun) else None
    return None


def label_of(wish: Wish, world: World, lang: Lang) -> str:
    def say(key: str, **values: object) -> str:
        return message(f"story.{key}", lang, **values)

    if deed := world.adventure.parts.get(wish.deed or ""):
        other_way = deed.test and wish.verb in FEATS and wish.verb != deed.test.feat
        return str(deed.label[lang]) + (f" ({say(f'feat_{wish.verb}')})" if other_way else "")
    noun = noun_of(world, wish.on)
    if wish.verb == "go":
        ways = (way for way in world.exits() if way.to == wish.on and way.label and world.holds(way.when))
        if label := next((way.label for way in ways), None):
            return label[lang]
    if noun and wish.verb in ("talk", "order", "look", "go", "attack"):
        return say(f"to_{wish.verb}", name=Spoken(noun, lang))
    if noun and wish.verb == "give" and (thing := noun_of(world, wish.about)):
        return say("to_give", thing=Spoken(thing, lang), name=Spoken(noun, lang))
    return capitalised(say(f"feat_{wish.verb}")) + (f" → {Spoken(noun, lang):label}" if noun else "")


def _suggested(world: World, lang: Lang, wish: Wish) -> Suggestion:
    return Suggestion(wish.deed or wish.command, label_of(wish, world, lang), wish)


def suggestions(world: World, lang: Lang) -> Iterator[Suggestion]:
    """Never a hidden deed, nor the topics of somebody who has not been spoken to. Never nothing."""
    if world.story.over:
        return
    wishes = list(_listed(world))
    if not wishes and world.scene:
        pressure = world.adventure.pressure
        wishes = [Wish(verb="hint")] if world.openings() else []
        wishes += [Wish(verb="wait")] if pressure and pressure not in world.story.marks else []
        wishes.append(Wish(verb="give_up"))
    yield from (_suggested(world, lang, wish) for wish in wishes)


def _listed(world: World) -> Iterator[Wish]:
    marks = world.story.marks
    strangers = [one for one in world.people() if is_stranger(world, one)]
    yield from (Wish(verb="talk", on=person.id) for person in strangers)
    openings = (one for one in world.openings() if is_listed(world, one.deed))
    yield from (wish_for(one) for one in openings if one.person not in strangers)
    for thing in world.things():
        if world.holding(thing.about) and not thing.hidden and examined(world, thing.id) not in marks:
            yield Wish(verb="look", on=thing.id)
    places = dict.fromkeys(way.to for way in world.exits() if world.holds(way.when))
    yield from (Wish(verb="go", on=place) for place in places)


def is_known(wish: Wish, world: World) -> bool:
    """Whether the player knows of all that it names. A hidden deed is reached only by thinking of it."""
    if wish.deed:
        return any(one.deed.id == wish.deed and is_listed(world, one.deed) for one in world.openings())
    return all(one in (None, UNNAMED) or noun_of(world, one) for one in (wish.on, wish.about))


def exact_wish(line: str, world: World, *, offered: bool = False) -> Wish | None:
    """The wish whose `command` this is. A hidden deed has none, unless the table has just offered it."""
    verb, target, about, *more = (*line.split(), None, None, None)
    if verb not in ACTS or any(more) or (target is None and verb != "give_up"):
        return None
    opening = next((one for one in world.openings() if one.deed.id == target), None)
    if opening and (offered or is_listed(world, opening.deed)) and (verb == opening.verb or verb in FEATS):
        return wish_for(opening).model_copy(update={"verb": verb})
    wish = Wish.model_validate({"verb": verb, "on": target, "about": about})
    return wish if is_known(wish, world) else None
