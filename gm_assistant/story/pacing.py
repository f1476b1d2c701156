"""When the world acts of its own accord. The engine rolls for it, and the next turn must stage it."""

from gm_assistant.story.edit import WorldEdit
from gm_assistant.story.outcomes import OutcomeRunner

BEATS = {"moment": 1, "while": 2, "hours": 4, "night": 10}
# The world acts on a d20 at or under the beats gone by, less the lull: about every eight beats.
_DIE, _LULL = 20, 3


def pass_time(edit: WorldEdit, span: str) -> None:
    """A written adventure keeps its author's pace: only hours and nights count, on its own clock."""
    plot, story, runner = edit.plot, edit.story, OutcomeRunner(edit)
    if not edit.world.is_open:
        for _ in range({"hours": 1, "night": 2}.get(span, 0)):
            runner.let_time_pass()
        return
    plot.beats += BEATS[span]
    if plot.due or story.over or story.encounter:
        return
    draws, threats = edit.draws(), edit.world.threats()
    if draws.dice.face(_DIE) > plot.beats - _LULL:
        return
    plot.beats = 0
    if threats and draws.dice.face(3) > 1:
        runner.tick(draws.one_of([threats[0], *threats]))
    else:
        plot.due.append(f"An interruption. Bend this to the story, or find a better one: {draws.twist().en}")
