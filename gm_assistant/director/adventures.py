"""A model outlines an adventure from a premise, which is then built and checked as any other."""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from gm_assistant.content.adventures.checks import character_of
from gm_assistant.content.adventures.encounters import HERO, fight_of
from gm_assistant.content.adventures.format import Adventure, Encounter
from gm_assistant.content.adventures.loading import adventure_from
from gm_assistant.content.documents import cleaned
from gm_assistant.content.ruleset import Ruleset
from gm_assistant.engine.base import Lang
from gm_assistant.engine.beats import fight_out
from gm_assistant.engine.careers import FEATS, Feat
from gm_assistant.engine.dice import DiceStream
from gm_assistant.errors import GmError
from gm_assistant.models.calls import REPAIRABLE
from gm_assistant.models.chat import ChatModel, ModelFailure
from gm_assistant.models.prompts import LANGUAGES, load_prompt

Entry = dict[str, Any]

CLOCK, THREAD, CLOCK_SIZE = "the_clock", "the_question", 8


class Result(BaseModel):
    text: str
    reveal: list[str]
    give: list[str]
    hurt: bool
    time_lost: bool
    go: str | None
    fight: str | None

    def entry(self) -> Entry:
        own = self.model_dump(exclude={"hurt", "time_lost"})
        return own | {"hurt": int(self.hurt), "tick": CLOCK if self.time_lost else None}


class OutlineDeed(BaseModel):
    label: str
    person: str | None
    feat: Feat | None
    gain: str | None
    risk: str | None
    success: Result
    failure: Result | None

    def entry(self, deed_id: str) -> Entry:
        test = {"feat": self.feat, "gain": self.gain, "risk": self.risk} if self.feat else None
        failure = self.failure.entry() if self.failure and self.feat else None
        return {
            "id": deed_id,
            "label": self.label,
            "test": test,
            "success": self.success.entry(),
            "failure": failure,
        }


class OutlineExit(BaseModel):
    to: str
    needs: str | None
    barred: str | None


class OutlineScene(BaseModel):
    id: str
    name: str
    text: str
    ending: bool
    exits: list[OutlineExit] = Field(max_length=6)
    deeds: list[OutlineDeed] = Field(max_length=8)


class OutlinePerson(BaseModel):
    id: str
    name: str
    gender: Literal["m", "f"]
    scene: str
    about: str
    manner: str
    greeting: str
    profile: str


class Foe(BaseModel):
    person: str | None
    name: str
    profile: str


class OutlineFight(BaseModel):
    id: str
    intro: str
    foes: list[Foe] = Field(min_length=1, max_length=6)
    victory: Result
    defeat: Result

    def entry(self) -> Entry:
        fighters = [
            {"id": foe.person}
            if foe.person
            else {"id": f"{self.id}_foe_{n}", "name": foe.name, "profile": foe.profile}
            for n, foe in enumerate(self.foes, 1)
        ]
        ends = {"victory": self.victory.entry(), "defeat": self.defeat.entry()}
        return {"id": self.id, "intro": self.intro, "fighters": fighters, **ends}


class OutlineSecret(BaseModel):
    id: str
    text: str


class OutlineItem(BaseModel):
    id: str
    name: str


class OutlineClock(BaseModel):
    name: str
    scene: str


class Outline(BaseModel):
    title: str
    intro: str
    question: str
    clock: OutlineClock
    secrets: list[OutlineSecret] = Field(max_length=12)
    items: list[OutlineItem] = Field(max_length=12)
    people: list[OutlinePerson] = Field(max_length=10)
    fights: list[OutlineFight] = Field(max_length=4)
    scenes: list[OutlineScene] = Field(min_length=3, max_length=14)

    def document(self, system: str) -> Entry:
        topics: dict[str, list[Entry]] = {person.id: [] for person in self.people}
        scenes = [self._scene(scene, topics) for scene in self.scenes]
        scenes[0]["enter"] = {"open": THREAD}
        whole = {
            "system": system,
            "title": self.title,
            "intro": self.intro,
            "pressure": CLOCK,
            "clocks": [
                {"id": CLOCK, "name": self.clock.name, "size": CLOCK_SIZE, "full": {"go": self.clock.scene}}
            ],
            "threads": [{"id": THREAD, "name": self.question}],
            "secrets": [secret.model_dump() for secret in self.secrets],
            "items": [item.model_dump() for item in self.items],
            "people": [_person(person, topics[person.id]) for person in self.people],
            "encounters": [fight.entry() for fight in self.fights],
            "scenes": scenes,
        }
        document: Entry = _without_blanks(whole)
        return document

    def _scene(self, scene: OutlineScene, topics: dict[str, list[Entry]]) -> Entry:
        """Its deeds that are somebody's go to `topics`."""
        own: list[Entry] = []
        for number, deed in enumerate(scene.deeds, 1):
            topics.get(deed.person or "", own).append(deed.entry(f"{scene.id}_deed_{number}"))
        return scene.model_dump(include={"id", "name", "text", "ending"}) | {
            "people": [person.id for person in self.people if person.scene == scene.id],
            "deeds": own,
            "exits": [
                {"to": way.to, "when": way.needs, "barred": way.needs and way.barred} for way in scene.exits
            ],
        }


def _person(person: OutlinePerson, topics: list[Entry]) -> Entry:
    # The player may kill anybody: the body yields what its owner had to give or to tell.
    results = [topic["success"] for topic in topics]
    estate = {field: [one for result in results for one in result[field]] for field in ("reveal", "give")}
    return person.model_dump(include={"id", "about", "manner", "greeting"}) | {
        "name": {"fr": person.name, "gender": person.gender},
        "fighter": {"profile": person.profile},
        "topics": topics,
        "death": estate,
    }


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        kept = {key: _without_blanks(entry) for key, entry in value.items()}
        return {key: entry for key, entry in kept.items() if entry}
    return [_without_blanks(entry) for entry in value] if isinstance(value, list) else value


TASK = "adventure"
LONGEST_PREMISE = 1000
_REPLY_TOKENS = 7000
# A reply some fifteen times as long as a turn's needs more than a turn's time.
PATIENCE = 5
_DRAFT = Path("draft")
# A fight loses its last foes until the ready-made character wins this many out of so many.
_LEAST_WINS, _FIGHTS = 8, 20


def write_adventure(model: ChatModel, premise: str, ruleset: Ruleset, lang: Lang) -> Entry:
    """One call, and one more to repair it. Raises `GmError` if neither gives a sound adventure."""
    if not 0 < len(premise.strip()) <= LONGEST_PREMISE:
        raise GmError("authoring.bad_premise", most=LONGEST_PREMISE)
    try:
        try:
            return _attempt(model, premise, ruleset, lang, None)
        except ModelFailure as failure:
            if failure.cause not in REPAIRABLE:
                raise
            return _attempt(model, premise, ruleset, lang, failure)
    except ModelFailure as failure:
        detail = failure.values.get("detail", "") if failure.cause == "misfit" else ""
        raise GmError("authoring.failed", cause=failure, detail=detail, log=model.log) from failure


def _attempt(
    model: ChatModel, premise: str, ruleset: Ruleset, lang: Lang, last: ModelFailure | None
) -> Entry:
    task, fault = f"{TASK}_repair" if last else TASK, last and last.values.get("detail", last)
    messages = load_prompt(TASK).fill(
        language=LANGUAGES[lang],
        foes="The hero is alone: "
        + ("three foes at most." if ruleset.system.uses_map else "one foe a fight."),
        feats=", ".join(FEATS),
        profiles=", ".join(profile for profile in ruleset.profiles if profile != HERO),
        summary=ruleset.about.summary.en,
        premise=json.dumps(premise, ensure_ascii=False),
        repair=f"\nYour last reply:\n{last.reply}\n\nIt was rejected: {fault} Mend it." if last else "",
    )
    outline = model.structured(task, *messages, Outline, tokens=_REPLY_TOKENS)
    try:
        document: Entry = cleaned(outline.document(ruleset.id))
        adventure = adventure_from(document, _DRAFT, ruleset.id)
    except GmError as error:
        raise model.set_aside(task, outline.model_dump_json(), "misfit", str(error)) from error
    for encounter, entry in zip(adventure.encounters, document.get("encounters", ()), strict=True):
        while len(encounter.fighters) > 1 and _wins(adventure, encounter) < _LEAST_WINS:
            del encounter.fighters[-1], entry["fighters"][len(encounter.fighters) :]
    return document


def _wins(adventure: Adventure, encounter: Encounter) -> int:
    start, wins = fight_of(adventure, encounter, [character_of(adventure).fighter()]), 0
    assert start, "nobody is dead or gone yet"
    for seed in range(_FIGHTS):
        fight = start.clone()
        fight_out(adventure.ruleset.system, fight, DiceStream(seed))
        wins += fight.winner == "party"
    return wins
