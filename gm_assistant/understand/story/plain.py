"""What a clause wishes if the adventure has written nothing for it."""

from collections.abc import Sequence
from typing import cast

from gm_assistant.engine.careers import FEATS
from gm_assistant.story.leads import route_to
from gm_assistant.story.wishes import UNNAMED, Act, Wish, examined
from gm_assistant.text.grammar import Spoken
from gm_assistant.understand.story.aims import AIMED_AT_PEOPLE, AimedClause
from gm_assistant.understand.story.clauses import MOVING
from gm_assistant.understand.story.cues import words
from gm_assistant.understand.story.names import Names
from gm_assistant.understand.story.readings import MOST_CHOICES, StoryReading, sure


class PlainSense:
    def __init__(self, names: Names) -> None:
        self.names, self.world = names, names.world

    def of(self, aim: AimedClause) -> StoryReading:
        clause, names, person = aim.clause, self.names, aim.person or None
        terms = [term for term in aim.terms if term.at >= 0 and not (clause.cue and term.at in clause.cue.at)]
        ids = [one for term in terms for one in term.ids if one != person]
        unnamed = any(not term.ids and term.words[0] not in words("around") for term in terms)
        if clause.verb is None:
            return self._verbless(aim, ids)
        if clause.verb in MOVING or (clause.verb == "take" and not ids and clause.has("passages")):
            return self._move(aim, ids, unnamed)
        verb = cast(Act, clause.verb)
        if verb in AIMED_AT_PEOPLE:
            thing = next((one for one in ids if one in names.things), None)
            if verb == "attack" and thing and not any(person in term.ids for term in terms):
                return sure(Wish(verb="attack" if clause.has("killing") else "force", on=thing))
            to_see = any(cue.verb == "look" for cue in clause.cues) and self._asks_to(aim)
            if verb == "talk" and thing and (to_see or person == UNNAMED):
                return sure(Wish(verb="look", on=thing))
            # "Why did you do it?" is about something, though it has only small words.
            unnamed = unnamed or (verb == "talk" and clause.puts_a_question)
            about = ids[0] if ids else UNNAMED if unnamed and person != UNNAMED else None
            if person is None and names.people:
                whom = self.names.strangers() if verb == "attack" else list(names.people)
                if whom:
                    return StoryReading(
                        [Wish(verb=verb, on=one, about=about) for one in whom[:MOST_CHOICES]], 0.5
                    )
            wish = Wish(verb=verb, on=person, about=about)
            if verb == "attack" and person in names.people:
                pointed = (
                    any(person in term.ids for term in terms) or clause.has("him") or clause.has("clitics")
                )
                if (not pointed and (unnamed or (clause.cue and clause.cue.misspelt))) or self._disagrees(
                    aim
                ):
                    return StoryReading([wish], 0.5)
            return sure(wish)
        if verb == "drink" and not ids:
            return sure(Wish(verb="drink" if clause.has("remedies") else "idle"))
        if verb in ("use", "drink") and (own := next((one for one in ids if one in names.carried), None)):
            return sure(Wish(verb=verb, on=own, about=next((one for one in ids if one != own), person)))
        here = [one for one in ids if one not in names.carried and one != self.world.story.scene]
        on = next(iter([*(one for one in here if one in names.things), *filter(None, [person]), *here]), None)
        on = on or (next((one for one in ids if one in names.carried), None) if verb not in FEATS else None)
        if on is None and not unnamed and (clause.has("it") or clause.has("clitics")) and not terms:
            on = next(iter(aim.implied), None)
        if verb in ("use", "take", "force") and on in names.things and self._is_new(on):
            verb = "look"
        elif verb == "take" and on in names.ways and on not in names.things:
            verb = "go"
        elif verb == "search" and on in names.ways and on not in names.things:
            return StoryReading([Wish(verb="go", on=on)], 0.5)
        return sure(Wish(verb=verb, on=on or (UNNAMED if unnamed else None)))

    def _asks_to(self, aim: AimedClause) -> bool:
        """ "I ask to see his notebook", but not "I ask what he saw in it"."""
        return not aim.clause.has("asking") and not any(word.aloud for word in aim.clause.words)

    def _disagrees(self, aim: AimedClause) -> bool:
        """ "Je le frappe", when the only one here is a woman."""
        gender = Spoken(self.names.people[aim.person or ""].name, "fr").gender
        wrong = {"f": {"le", "him"}, "m": {"la", "her"}}.get(gender or "", set())
        return not aim.terms and not wrong.isdisjoint(aim.clause.plain)

    def _is_new(self, thing_id: str) -> bool:
        """Handling a thing for the first time shows what a look would."""
        return examined(self.world, thing_id) not in self.world.story.marks

    def _verbless(self, aim: AimedClause, ids: Sequence[str]) -> StoryReading:
        names, clause = self.names, aim.clause
        if len(aim.terms) == 1 and not clause.has("subjects"):
            if aim.person in names.people:
                return sure(Wish(verb="talk", on=aim.person), 0.6)
            if ids and ids[0] in (*names.things, *names.carried):
                return sure(Wish(verb="look", on=ids[0]), 0.6)
            if ids and ids[0] in (*names.ways, *names.places):
                return StoryReading([Wish(verb="go", on=ids[0])], 0.5)
        if thing := next((one for one in ids if one in names.things), None):
            return sure(Wish(verb="look", on=thing), 0.6)
        stated = clause.has("subjects") or not names.own.isdisjoint(clause.plain)
        return sure(Wish(verb="idle", on=aim.person or None), 0.3) if stated and aim.terms else StoryReading()

    def _move(self, aim: AimedClause, ids: Sequence[str], unnamed: bool) -> StoryReading:
        names, story, verb = self.names, self.world.story, aim.clause.verb
        ids = [one for one in ids if one != story.scene or verb not in ("out", "back")]
        if place := next((one for one in ids if one in names.ways or one in names.places), None):
            leaves_it = verb == "out" and place == story.scene
            if not leaves_it and (place != story.scene or verb == "go" or not names.ways):
                return sure(Wish(verb="go", on=place))
        elif sought := next((one for one in (aim.person, *ids) if one in names.absent), None):
            if sought in story.dead or route_to(self.world, self.world.adventure.parts[sought]):
                return sure(Wish(verb="go", on=sought))
            unnamed = True
        elif near := aim.person or next((one for one in ids if one in names.things), None):
            return sure(Wish(verb="go", on=near))
        if not aim.terms and aim.clause.plain[-1] in words("yielding"):
            return sure(Wish(verb="idle"))
        if ids and all(one in names.carried for one in ids):
            # "Je sors la clé."
            return sure(Wish(verb="idle"))
        ways = list(dict.fromkeys(way.to for way in self.world.exits() if self.world.holds(way.when)))
        fresh = [one for one in names.ways if one not in story.marks]
        if (
            verb == "back"
            and story.previous
            and (not unnamed or {"pas", "steps", "arriere", "chemin", "way"} & set(aim.clause.plain))
        ):
            return sure(Wish(verb="go", on=story.previous))
        meant = fresh if verb == "onward" and fresh else ways
        if len(meant) == 1 and not unnamed and not self.names.is_ending(meant[0]):
            return sure(Wish(verb="go", on=meant[0]), 0.6)
        if not ways or (unnamed and verb == "go" and not aim.implied and len(ways) > MOST_CHOICES):
            return sure(Wish(verb="go", on=UNNAMED if unnamed else None))
        return StoryReading([Wish(verb="go", on=one) for one in ways], 0.4, lost=unnamed)
