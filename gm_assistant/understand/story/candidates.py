"""What a clause could mean here: the deeds and exits that are written, and what its plain words wish."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from gm_assistant.content.adventures.format import Exit, Outcome, terms_of
from gm_assistant.engine.base import LANGS, Text
from gm_assistant.engine.careers import FEATS
from gm_assistant.story.checks import SOCIAL
from gm_assistant.story.leads import route_to
from gm_assistant.story.wishes import UNNAMED, Act, Wish, examined, is_listed, wish_for
from gm_assistant.story.world import Opening, World
from gm_assistant.text.words import words_of
from gm_assistant.understand.story.clauses import MOVING, SPEAKING, clauses_of
from gm_assistant.understand.story.cues import kin, words
from gm_assistant.understand.story.references import AIMED_AT_PEOPLE, AimedClause, SceneNames, telling

# A test may be taken with another feat of its group.
_BREAKING_IN = ("force", "tinker")
_INTERCHANGEABLE = (SOCIAL, _BREAKING_IN)
_NO_OBJECT = ("idle", "refrain", "impossible", "rest", "sleep", "reload", "wait")


@dataclass(frozen=True)
class WrittenMove:
    """A deed or an exit, with the words that may point to it."""

    wish: Wish
    labels: tuple[str, ...]
    verbs: frozenset[str] = frozenset()
    objects: frozenset[str] = frozenset()
    # The verbs of the labels as they are spelt, their other words, and the words of the stakes or the bar.
    spelt: frozenset[str] = frozenset()
    keys: frozenset[str] = frozenset()
    faint: frozenset[str] = frozenset()
    # The author's `words` and sample lines, and what a test is for.
    phrases: tuple[tuple[str, ...], ...] = ()
    says: tuple[str, ...] = ()
    gains: tuple[str, ...] = ()
    person: str | None = None
    listed: bool = True
    tested: bool = False
    # Done or failed already.
    spent: bool = False
    # What playing it brings about at once, with no ruling in between.
    outcomes: Sequence[Outcome] = ()

    @property
    def discloses(self) -> bool:
        """Whether the hero gives something away. "Faire dire" is no telling."""
        return self.wish.verb == "talk" and not self.spelt.isdisjoint(words("disclosing"))

    @property
    def texts(self) -> tuple[str, ...]:
        return (*self.labels, *self.says, *self.gains)

    @property
    def answer(self) -> tuple[str, ...]:
        return tuple(text for one in self.outcomes if self.person for text in _both(one.text))

    def wished(self, verb: str | None) -> Wish:
        """Done with the clause's own feat, where that will do."""
        other_way = self.tested and any({verb, self.wish.verb} <= set(group) for group in _INTERCHANGEABLE)
        other_way = other_way or (self.wish.deed is None and verb in _BREAKING_IN)
        return self.wish.model_copy(update={"verb": verb}) if other_way else self.wish


def written_moves(names: SceneNames) -> list[WrittenMove]:
    world = names.world
    deeds = [_of_deed(one, names, spent=False) for one in world.openings()]
    deeds += [_of_deed(one, names, spent=True) for one in world.spent()]
    return [*deeds, *(_of_exit(way, names) for way in world.exits())]


def is_disclosure(wish: Wish, world: World) -> bool:
    return any(one.wish.deed == wish.deed and one.discloses for one in written_moves(SceneNames(world)))


def looks(names: SceneNames) -> list[WrittenMove]:
    return [WrittenMove(Wish(verb="look", on=thing), _both(name)) for thing, name in names.things.items()]


def _both(text: Text | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text[lang] for lang in LANGS)) if text else ()


@lru_cache(maxsize=1024)
def _parsed(labels: tuple[str, ...]) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
    """The labels' verbs, those verbs as they are spelt, and their other words."""
    verbs, spelt = set[str](), set[str]()
    for clause in (one for label in labels for one in clauses_of(label)[:1]):
        # "Refuse to pay" is done by denying.
        verbs.update(["refrain"] * clause.denied)
        for cue in (one for one in clause.cues[:1] if one.at[0] < 3 and not (one.misspelt or clause.denied)):
            verbs.add("go" if cue.verb in MOVING else cue.verb)
            spelt.update(
                [clause.plain[at] for at in cue.at if clause.plain[at] not in words("reflexives")][:1]
            )
    return frozenset(verbs), frozenset(spelt - words("fillers")), telling(" ".join(labels)) - spelt


def _of_deed(opening: Opening, names: SceneNames, *, spent: bool) -> WrittenMove:
    deed, test, person, world = opening.deed, opening.deed.test, opening.person, names.world
    labels, gains = _both(deed.label), _both(test.gain if test else None)
    verbs, spelt, keys = _parsed(labels)
    if test and (other_feats := verbs.intersection(FEATS) - {opening.verb, *kin(opening.verb)}):
        # "Sneak a look in the drawer" is no way of sneaking.
        verbs, spelt = verbs - other_feats, frozenset()
    own_name = telling(" ".join(_both(person.name))) if person else frozenset()
    objects = {*deed.on, *(one for label in labels for one in names.ids_in(label))}
    if person:
        # Somebody whom the author's `words` name may be called by any of their names.
        objects |= names.ids_in(" ".join(deed.words)) & {*names.people, *names.absent}
    # Showing what would help a test is a way of trying it.
    helping = (term for one in (test.helps if test else ()) for when in one.when for term in terms_of(when))
    objects |= {term.id for term in helping if term.id in names.carried and not term.negated}
    whose = next(
        (one for one in opening.on if one in names.people and (person or opening.verb in SPEAKING)), None
    )
    return WrittenMove(
        wish=wish_for(opening),
        labels=labels,
        verbs=verbs | {opening.verb},
        objects=frozenset(objects - {whose}),
        spelt=spelt,
        keys=keys - own_name,
        faint=telling(" ".join(gains)) - own_name,
        phrases=tuple(filter(None, map(words_of, deed.words))),
        says=tuple(deed.says),
        gains=gains,
        person=whose,
        listed=is_listed(world, deed) and not spent,
        tested=test is not None,
        spent=spent,
        outcomes=() if test or spent else world.holding(deed.success),
    )


def _of_exit(way: Exit, names: SceneNames) -> WrittenMove:
    places = _both(names.ways[way.to])
    verbs, spelt, keys = _parsed(_both(way.label))
    return WrittenMove(
        wish=Wish(verb="go", on=way.to),
        labels=_both(way.label) or places,
        verbs=verbs | {"go"},
        objects=frozenset([way.to]),
        spelt=spelt,
        keys=keys | telling(" ".join(places)),
        faint=telling(" ".join(_both(way.barred))),
        phrases=tuple(filter(None, map(words_of, way.words))),
        outcomes=names.world.holding(way.then) if names.world.holds(way.when) else (),
    )


def plain_wishes(aim: AimedClause, names: SceneNames) -> list[Wish]:
    """What the clause wishes if nothing is written for it. Several, where it leaves its object open."""
    clause, ids = aim.clause, [one for one in aim.named if one != aim.person]
    if aim.dictates:
        return [Wish(verb="dictate", on=aim.person)]
    if clause.verb in MOVING or (clause.verb == "take" and not ids and clause.has("passages")):
        return _going(aim, ids, names)
    if clause.verb is None:
        return [Wish(verb="go", on=one) for one in ids if one in names.places] or [Wish(verb="idle")]
    verb = cast(Act, clause.verb)
    if verb in AIMED_AT_PEOPLE:
        return _facing(aim, verb, ids, names)
    if verb in _NO_OBJECT:
        return [Wish(verb=verb)]
    if verb == "drink" and not ids:
        return [Wish(verb="drink" if clause.has("remedies") else "idle")]
    carried = [one for one in ids if one in names.carried]
    if verb in ("use", "drink") and carried:
        return [
            Wish(verb=verb, on=carried[0], about=next((one for one in ids if one != carried[0]), aim.person))
        ]
    # What is at hand comes first, and a tool is not what a feat is tried on.
    objects = [one for one in ids if one in names.things] + [aim.person or None]
    objects += (one for one in ids if one not in carried and one != names.world.story.scene)
    objects += carried if verb not in FEATS else ()
    objects += sorted(aim.implied) if not aim.keywords and (clause.has("it") or clause.has("clitics")) else ()
    on = next(filter(None, objects), UNNAMED if aim.unknown else None)
    if on in names.things:
        # Handling a thing for the first time shows what a look would.
        is_new = examined(names.world, on) not in names.world.story.marks
        return [Wish(verb="look" if is_new and verb in ("use", "take", "force") else verb, on=on)]
    return [Wish(verb="go" if on in names.ways and verb in ("take", "search") else verb, on=on)]


def _facing(aim: AimedClause, verb: Act, ids: Sequence[str], names: SceneNames) -> list[Wish]:
    clause, thing = aim.clause, next((one for one in ids if one in names.things), None)
    if thing and verb == "attack" and aim.person not in aim.named:
        return [Wish(verb="attack" if clause.has("killing") else "force", on=thing)]
    # "I ask to see his notebook", but not "I ask what he saw in it".
    to_see = any(cue.verb == "look" for cue in clause.cues) and not (clause.has("asking") or clause.spoken)
    if thing and verb == "talk" and (to_see or aim.person == UNNAMED):
        return [Wish(verb="look", on=thing)]
    # "Why did you do it?" is about something, though it has only small words.
    vague = (
        aim.unknown or (verb == "talk" and (clause.asked or clause.has("asking")))
    ) and aim.person != UNNAMED
    about = ids[0] if ids else UNNAMED if vague else None
    whom = [aim.person] if aim.person else names.strangers if verb == "attack" else list(names.people)
    return [Wish(verb=verb, on=one, about=about) for one in whom] or [Wish(verb=verb, about=about)]


def _going(aim: AimedClause, ids: Sequence[str], names: SceneNames) -> list[Wish]:
    world, story, verb = names.world, names.world.story, aim.clause.verb
    ids = [one for one in (*ids, aim.person) if one and (one != story.scene or verb == "go")]
    known = [one for one in ids if one in names.ways or one in names.places]
    absent = (one for one in ids if one in names.absent)
    known += (one for one in absent if one in story.dead or route_to(world, world.adventure.parts[one]))
    known += (one for one in ids if one in names.people or one in names.things)
    if known:
        return [Wish(verb="go", on=known[0])]
    if (ids and names.carried.keys() >= {*ids}) or (
        not aim.keywords and aim.clause.plain[-1] in words("yielding")
    ):
        # « Je sors la clé » and « je me rends » are no journeys.
        return [Wish(verb="idle")]
    if verb == "back" and story.previous and not aim.unknown:
        return [Wish(verb="go", on=story.previous)]
    ways = list(dict.fromkeys(way.to for way in world.exits() if world.holds(way.when)))
    fresh = [one for one in names.ways if one not in story.marks and verb == "onward"]
    return [Wish(verb="go", on=one) for one in fresh or ways] or [
        Wish(verb="go", on=UNNAMED if aim.unknown else None)
    ]
