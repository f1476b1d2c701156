"""Prose from a chat model, shown only if it matches the events."""

from collections.abc import Sequence

from gm_assistant.engine.events import Event
from gm_assistant.engine.state import FLED, SURRENDERED, AnyFighter
from gm_assistant.models.chat import ChatModel, ModelFailure
from gm_assistant.models.prompts import FRAME_TOKENS, estimate_tokens, fitting, load_prompt
from gm_assistant.narrate.fact_check import check_prose
from gm_assistant.narrate.fact_check.facts import story_of
from gm_assistant.narrate.templates import entries_by_kind
from gm_assistant.narrate.wording import Wording
from gm_assistant.progress import SILENT, Progress
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.messages import message

TASK = "narrate"
# Four sentences cannot use more than this.
_PROMPT_TOKENS = 1500
_CAST_TOKENS = 250
_SETTING_CHARACTERS = 400
_REPLY_TOKENS = 300
_ENDINGS = {FLED: "has fled", SURRENDERED: "has surrendered"}
_PRONOUNS = {"m": "he", "f": "she"}


class ModelNarrator:
    def __init__(self, model: ChatModel, progress: Progress = SILENT) -> None:
        self._model, self._progress = model, progress

    def tell(self, wording: Wording, events: Sequence[Event], setting: str) -> str | None:
        """None where the templates must tell it. `wording` holds the fight as the events left it."""
        story = story_of(wording.fight, events)
        if not story:
            return None
        try:
            reply = self._model.text(TASK, *compose(wording, story, setting), tokens=_REPLY_TOKENS)
        except ModelFailure as failure:
            failure.announce(self._progress)
            return None
        prose = " ".join(reply.split())
        if fault := check_prose(prose, wording, story, setting):
            self._model.set_aside(TASK, prose, "untrue", str(fault)).announce(self._progress)
            return None
        return prose


def compose(wording: Wording, story: Sequence[Event], setting: str) -> tuple[str, str]:
    """The system and user messages. Of a very long step, the weightiest events are kept."""
    prompt, entries = load_prompt(TASK), entries_by_kind(wording.ruleset)
    involved = dict.fromkeys(who for happened in story for who in (happened.actor, happened.target))
    cast = [_introduced(wording, fighter) for who in involved if (fighter := wording.fight.find(who))]
    fixed = {
        "setting": " ".join(setting.split())[:_SETTING_CHARACTERS],
        "cast": "\n".join(cast[position] for position in fitting(cast, _CAST_TOKENS)),
        "language": message("model.write_in", wording.lang),
    }
    weights = [max((entry["weight"] for _, entry in entries.get(e.kind, ())), default=0) for e in story]
    ranked = sorted(range(len(story)), key=lambda index: (index > 0, -weights[index]))
    lines = [f"- {wording.line(happened)}" for happened in story]
    room = _PROMPT_TOKENS - FRAME_TOKENS - sum(map(estimate_tokens, prompt.fill(events="", **fixed)))
    kept = sorted(ranked[position] for position in fitting((lines[index] for index in ranked), room))
    return prompt.fill(events="\n".join(lines[index] for index in kept), **fixed)


def _introduced(wording: Wording, fighter: AnyFighter) -> str:
    name = Spoken(fighter.name, wording.lang)
    notes = [
        "hero" if fighter.side == "party" else "foe",
        _PRONOUNS.get(name.gender or ""),
        _ENDINGS.get(fighter.out, "ends out of the fight") if fighter.out else "still fighting",
    ]
    return f"- {name} ({', '.join(filter(None, notes))})"
