"""Applies what a model says follows from a line. It may invent the world; what has worth must be earned."""

from typing import get_args

from gm_assistant.content.adventures.encounters import ORDINARY
from gm_assistant.engine.base import Noun, Text
from gm_assistant.engine.stunts.drafts import LIGHT, SOLID
from gm_assistant.narrate.report import Line
from gm_assistant.saves.plans import Attitude, Consequence, NoteChange, PlannedPerson, PlannedPlace
from gm_assistant.saves.plot import HeldSecret, Mind, Threat
from gm_assistant.saves.story import Note
from gm_assistant.story.edit import WorldEdit
from gm_assistant.story.encounters import begin_fight
from gm_assistant.story.ledger import PRICES, Ledger, PlanFault
from gm_assistant.story.memory import proper_words
from gm_assistant.story.outcomes import OutcomeRunner
from gm_assistant.story.pacing import pass_time
from gm_assistant.story.prose_checks import check_secrets, check_story_prose, check_the_dead
from gm_assistant.story.renaming import rename
from gm_assistant.story.world import LONGEST_NAME, MOST_PRESENT
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.text.words import without_article, words_of

ATTITUDES: tuple[Attitude, ...] = get_args(Attitude)
MOST_SECRETS, MOST_THREATS, MOST_COMPANIONS = 8, 4, 3
_MAIN_CLOCK, _CLOCK = 6, 4
_HEARD = 6
_WOUNDS = {"light": LIGHT, "grave": SOLID}


def _name(words: str) -> str:
    if not words_of(without_article(words)) or len(words) > LONGEST_NAME:
        raise PlanFault(f"“{words[:LONGEST_NAME]}” is no name: give one, of a few words")
    # « Le grand Marcel » must become « du grand Marcel »; « Le Havre » keeps its capital.
    bare = without_article(words)
    return words[0].lower() + words[1:] if bare != words and bare[:1].islower() else words


class ConsequenceRunner:
    """Raises `PlanFault`, or another `GmError`, after which the edit must be dropped."""

    def __init__(self, edit: WorldEdit, outcome: Consequence, said: str, *, staged: bool = False) -> None:
        self.edit, self.outcome, self.said = edit, outcome, said
        self.story, self.plot, self.memory, self.lang = edit.story, edit.plot, edit.world.memory, edit.lang
        self.is_open, self.written = edit.world.is_open, edit.adventure.parts
        # Whether the hero wins or pays for what happens, and whether it is the world's own doing.
        self.earned = outcome.when == "success" or outcome.money < 0 or bool(outcome.lose)
        self.staged, self.rolled = staged, outcome.when in ("success", "failure")

    def play(self) -> None:
        edit, outcome = self.edit, self.outcome
        check_the_dead(outcome.prose, edit.world, self.lang)
        if outcome.go:
            self._go(outcome.go)
        for paragraph in filter(str.strip, outcome.prose.splitlines()):
            edit.tell(paragraph)
        self._canon()
        self._threads()
        gains = [one.model_copy(update={"name": _name(one.name)}) for one in outcome.gain]
        Ledger(edit).settle(outcome.money, gains, outcome.lose)
        self._secrets()
        self._threats()
        self._body()
        check_story_prose(outcome.prose, edit.world, self.said, self.lang)
        check_secrets(self._listed(), edit.world, self.said, self.lang)
        if outcome.fight:
            self._need_engine("fight")
            begin_fight(edit, edit.draws(), outcome.fight, measured=not edit.rehearsing)
        elif outcome.end:
            self._end()
        pass_time(edit, "night" if outcome.rest == "night" else outcome.time)

    def _listed(self) -> list[str]:
        """What the player can read in their notes."""
        outcome = self.outcome
        places = [*outcome.places, *filter(None, [outcome.go])]
        return [
            *outcome.facts,
            *(f"{one.name} {one.about}" for one in outcome.people),
            *(one.about for one in places),
            *(one.about for one in outcome.gain),
            *(one.text for one in outcome.open),
            *(one.text for one in outcome.amend),
        ]

    def _need_engine(self, what: str) -> None:
        if self.edit.system.career is None:
            raise PlanFault(f"this game has no engine, so no {what}: the player applies their own rules")

    def _place(self, planned: PlannedPlace) -> Note:
        known = self.memory.called("place", _name(planned.name))
        if known is None:
            return self.edit.add(
                "place", Noun.of(_name(planned.name)), Text.if_any(planned.about), place=None
            )
        return self.edit.keep(known, text=Text.if_any(planned.about) or known.text)

    def _go(self, planned: PlannedPlace) -> None:
        if not self.is_open:
            raise PlanFault("in an adventure the scene changes only by a go move: tell a detour with no go")
        edit, story, place = self.edit, self.story, self._place(planned)
        if place.id == story.scene:
            return
        companions = [one for one in story.present if edit.party.find(one)]
        story.previous, story.scene = story.scene, place.id
        story.present = list(dict.fromkeys([*edit.world.invented_at(place.id), *companions]))
        for companion in filter(None, map(self.memory.note, companions)):
            edit.keep(companion, place=place.id)
        self.plot.credit = max(self.plot.credit * self.earned, PRICES["cheap"] * self.plot.meal)
        edit.report(Line(kind="scene", text=f"{Spoken(place.name, self.lang):label}"))

    def _canon(self) -> None:
        outcome = self.outcome
        for change in outcome.amend:
            self._amend(change)
        for place in outcome.places:
            self._place(place)
        for person in outcome.people:
            self._person(person)
        for fact in filter(str.strip, outcome.facts):
            self.edit.add("fact", Noun.of(fact))

    def _numbered(self, number: int) -> Note:
        found = self.memory.notebook.numbered(str(number))
        if not found or found[0].id in self.written:
            raise PlanFault(f"note {number} is not one that you can change")
        return self.memory.note(found[0].id) or found[0]

    def _amend(self, change: NoteChange) -> None:
        note = self._numbered(change.number)
        if change.strike:
            if note.id == self.story.scene or self.edit.party.find(note.id):
                raise PlanFault(f"note {change.number} is in play: rename it or describe it again")
            self.edit.keep(note, status="struck")
        elif note.kind not in ("person", "place", "item"):
            self.edit.keep(note, name=Noun.of(change.text or change.name or note.name[self.lang]))
        else:
            note = rename(self.edit, note, _name(change.name)) if change.name else note
            self.edit.keep(note, text=Text.if_any(change.text) or note.text)

    def _person(self, planned: PlannedPerson) -> None:
        edit, name = self.edit, _name(planned.name)
        if any(fold(name) == fold(hero.name[self.lang]) for hero in edit.world.heroes):
            return
        known = self.memory.called("person", name)
        if known and known.status == "dead":
            if planned.state in ("here", "joins"):
                raise PlanFault(f"{name} is dead: give the state dead, or leave them out")
            return
        if known is None:
            self._check_unwritten(name)
            noun = Noun(fr=name, en=name, gender=planned.gender, aliases=proper_words(name))
            person = edit.add("person", noun, Text.if_any(planned.about), place=None)
        else:
            person = known
        mind = self._mind(person, planned, new=known is None)
        if person.id not in self.written:
            self._move(
                edit.keep(person, mind=mind, text=Text.if_any(planned.about) or person.text), planned, known
            )
        elif planned.state == ("here" if self.written[person.id] in edit.world.people() else "away"):
            edit.keep(person, mind=mind)
        else:
            raise PlanFault(f"only the adventure's moves make {name} come, go, join or die")

    def _check_unwritten(self, name: str) -> None:
        said, people = fold(without_article(name)), {one.id: one.name for one in self.edit.adventure.people}
        for mention in Lexicon(people).find(said):
            if mention.fit == Fit.NAME and mention.end - mention.start == len(said):
                raise PlanFault(f"{name} is the adventure's, and has not been met: leave them out of people")

    def _mind(self, person: Note, planned: PlannedPerson, *, new: bool) -> Mind:
        mind = person.mind or Mind()
        before, rank = ATTITUDES.index(mind.attitude), ATTITUDES.index(planned.attitude or mind.attitude)
        if not (new or self.earned):
            # Fine words alone move anybody one step at most, and make nobody loyal.
            rank = min(rank, max(before, min(before + 1, ATTITUDES.index("warm"))))
        return Mind(
            wants=planned.wants or mind.wants,
            knows=planned.knows or mind.knows,
            attitude=ATTITUDES[rank],
            heard=[*mind.heard, *filter(None, [planned.heard])][-_HEARD:],
            yields=mind.yields and rank >= before,
        )

    def _move(self, person: Note, planned: PlannedPerson, known: Note | None) -> None:
        edit, story, name = self.edit, self.story, Spoken(person.name, self.lang)
        mind, was_here = person.mind or Mind(), person.id in story.present
        story.present = [one for one in story.present if one != person.id]
        if planned.state in ("here", "joins"):
            edit.keep(person, place=story.scene, status="")
            story.present = [*story.present, person.id][-MOST_PRESENT:]
            if planned.state == "joins" and not edit.party.find(person.id):
                self._join(person, mind)
            return
        edit.party.fighters = [one for one in edit.party.fighters if one.id != person.id]
        if planned.state == "away":
            edit.keep(person, place=None if was_here else person.place)
        elif known is None or self.rolled or self.staged or mind.yields or not was_here:
            edit.keep(person, status="dead")
            if known:
                edit.note("died", name=name)
        else:
            raise PlanFault(f"{name} dies only through a test, a fight or the world's move")

    def _join(self, person: Note, mind: Mind) -> None:
        edit = self.edit
        if not (self.earned or mind.yields or mind.attitude in ("warm", "loyal")):
            raise PlanFault(f"{person.name[self.lang]} has not been won over or paid, and does not join")
        if len(edit.party.fighters) - len(edit.world.heroes) >= MOST_COMPANIONS:
            raise PlanFault(f"the hero has {MOST_COMPANIONS} companions already")
        if edit.system.career:
            entry = {"id": person.id, "profile": ORDINARY, "name": person.name.model_dump(), "side": "party"}
            edit.party.fighters.append(edit.adventure.armoury.fighter(entry))
        edit.note("joins", name=Spoken(person.name, self.lang))

    def _threads(self) -> None:
        """A promised reward can be taken once its thread is closed, and an advance on it at once."""
        edit, plot = self.edit, self.plot
        for thread in map(self._numbered, self.outcome.close):
            if thread.kind != "thread" or thread.status:
                raise PlanFault(f"note {self.memory.number_of(thread)} is no open thread")
            plot.credit += edit.keep(thread, status="gone").worth
            edit.note("thread_closes", name=thread.name[self.lang])
        for planned in self.outcome.open:
            if not fold(planned.text):
                raise PlanFault("a goal needs its words")
            if not 0 <= planned.reward <= PRICES["fortune"] * plot.meal:
                raise PlanFault(f"a reward is {PRICES['fortune'] * plot.meal} at most")
            edit.add("thread", Noun.of(planned.text), worth=planned.reward)
            plot.credit = max(plot.credit, min(planned.reward // 2, PRICES["dear"] * plot.meal))
            edit.note("thread_opens", name=planned.text)

    def _secrets(self) -> None:
        edit, plot, outcome = self.edit, self.plot, self.outcome
        for secret_id in outcome.reveal:
            secret = next((one for one in plot.secrets if one.id == secret_id), None)
            if secret is None:
                raise PlanFault(f"{secret_id} is no secret that you can reveal")
            holder = self.memory.note(secret.holder)
            mind = holder.mind if holder else None
            told = self._is_won_over() or (mind and (mind.yields or mind.attitude == "loyal"))
            free = secret.found or not secret.guarded or edit.world.is_climax
            if not (free or told or self.earned or plot.won):
                raise PlanFault(f"{secret_id} is guarded: it takes a won test or a price")
            # Its own words may say more than the hero has learnt, so only the facts go in the notes.
            secret.found = True
        plot.won = plot.won and not outcome.reveal
        for planned in outcome.secrets:
            if len(plot.secrets) == MOST_SECRETS:
                if (known := next((one for one in plot.secrets if one.found), None)) is None:
                    raise PlanFault(f"{MOST_SECRETS} secrets are hidden already: add no more")
                plot.secrets.remove(known)
            holder = self.memory.called("person", planned.holder) if planned.holder else None
            text, held = Text.of(planned.text), holder.id if holder else None
            plot.secrets.append(HeldSecret(id=self._id("s"), text=text, holder=held, guarded=planned.guarded))

    def _is_won_over(self) -> bool:
        return any(one.mind and one.mind.yields for one in self.edit.world.company())

    def _id(self, letter: str) -> str:
        self.plot.made += 1
        return f"gm_{letter}{self.plot.made}"

    def _threats(self) -> None:
        edit, plot, outcome = self.edit, self.plot, self.outcome
        for planned in outcome.threats if self.is_open else ():
            # The main one is kept whatever became of it, since the ending turns on it.
            plot.threats[1:] = [one for one in plot.threats[1:] if one in edit.world.threats()]
            if len(plot.threats) == MOST_THREATS:
                raise PlanFault(f"{MOST_THREATS} threats are running already: add no more")
            size, name = _CLOCK if plot.threats else _MAIN_CLOCK, Text.of(planned.name)
            plot.threats.append(Threat(id=self._id("t"), name=name, size=size, hidden=True, aim=planned.aim))
        threats, clocks = {one.id: one for one in plot.threats}, edit.world.clocks()
        unknown = {*outcome.expose, *outcome.foil} - threats.keys()
        if unknown := unknown | set(outcome.tick) - {*threats, edit.adventure.pressure}:
            raise PlanFault(f"{min(unknown)} is not the id of a threat")
        for threat in map(threats.__getitem__, outcome.expose):
            threat.hidden = False
        for threat in map(threats.__getitem__, outcome.foil):
            if not (self.earned or plot.won or self._is_won_over()):
                raise PlanFault(f"{threat.id} is stopped only by a won test, a fight or a price")
            threat.foiled = True
            plot.forget_due(threat)
            if not threat.hidden:
                edit.note("gm.foiled", name=threat.name[self.lang])
        for clock_id in dict.fromkeys(outcome.tick):
            OutcomeRunner(edit).tick(clocks[clock_id])

    def _body(self) -> None:
        edit, outcome, hero = self.edit, self.outcome, self.edit.world.hero
        if outcome.hurt:
            self._need_engine("hurt")
            if not self.rolled and outcome.hurt == "grave":
                raise PlanFault("a grave wound comes only through a test or a fight")
            edit.run(edit.career.hurt(edit.party, hero, _WOUNDS[outcome.hurt]))
        if outcome.rest is None or edit.system.career is None:
            return
        scene = edit.world.scene
        if outcome.rest == "night" and scene and scene.restless:
            raise PlanFault(f"nobody can sleep here: {scene.restless.en}")
        if outcome.rest != "remedy":
            OutcomeRunner(edit).rest(outcome.rest, asked=outcome.rest == "care")
        elif remedies := edit.career.remedies(hero):
            edit.run(edit.career.take_remedy(edit.party, hero, remedies[0]))
        else:
            raise PlanFault("the hero has no remedy that would help now")

    def _end(self) -> None:
        if not (self.is_open and self.edit.world.is_climax):
            raise PlanFault("the story ends only once its main threat is foiled or has come about")
        OutcomeRunner(self.edit).end()
