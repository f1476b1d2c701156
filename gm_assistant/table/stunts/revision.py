"""The GM's edit of a precedent, away from any game. The ruling is worked out again in the system's drill."""

from pathlib import Path

from gm_assistant.content.ruleset import DRILL
from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.base import Lang
from gm_assistant.errors import GmError
from gm_assistant.improvise.proposals import summary_of
from gm_assistant.progress import Progress
from gm_assistant.table.stunts.consultation import Consultation
from gm_assistant.understand.stunts import StuntReader, edited
from gm_assistant.understand.stunts.precedents import Precedent


def revised(
    precedent: Precedent, words: str, system: str, lang: Lang, home: Path, progress: Progress
) -> Precedent:
    consultation = Consultation(load_scenario(DRILL, system), lang, home, "none", progress)
    situation = consultation.moment.situation
    own = StuntReader(situation.ruleset, progress).draft(precedent.line, situation)
    draft = precedent.applied_to(own.model_copy(update={"target": None, "impossible": None}), situation)
    before = consultation.opinion_on(draft)[0].ruling
    changed = edited(words, situation, draft, difficulty=before.difficulty if before else 0)
    if changed is None:
        raise GmError("house.edit_unclear", words=words[:200], id=precedent.id)
    opinion, intent, wording = consultation.opinion_on(changed)
    if opinion.ruling is None:
        raise GmError("house.edit_refused", id=precedent.id, reason=opinion.refusal)
    summary = summary_of(wording, wording.fight[situation.speaker.id], intent)
    return precedent.model_copy(update={"stunt": changed.stunt, "summary": summary})
