"""From a premise to an adventure file that passes the same checks as any other."""

import json
from pathlib import Path

from gm_assistant.content.adventures.checks import character_of
from gm_assistant.content.adventures.encounters import HERO, fight_of
from gm_assistant.content.adventures.format import Adventure, Encounter
from gm_assistant.content.adventures.loading import adventure_from
from gm_assistant.content.documents import cleaned
from gm_assistant.content.ruleset import Ruleset
from gm_assistant.director.outline import Entry, Outline
from gm_assistant.engine.base import Lang
from gm_assistant.engine.careers import FEATS
from gm_assistant.engine.dice import DiceStream
from gm_assistant.engine.simulation import fight_out
from gm_assistant.errors import GmError
from gm_assistant.models.chat import ChatModel, ModelFailure
from gm_assistant.models.failures import REPAIRABLE
from gm_assistant.models.prompts import LANGUAGES, load_prompt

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
