"""Answers between fights that come from the story as the player sees it."""

import re

from gm_assistant.language.grammar import listed
from gm_assistant.solo.reading.clauses import words_in
from gm_assistant.solo.reading.cues import words
from gm_assistant.solo.sitting import Sitting
from gm_assistant.table.story.scene import story_view

TOPICS = ("company", "place", "ways", "time", "goal")
_INVERTED = re.compile(
    r"(?:est[ -]ce qu|y a[ -]t[ -]il|\w+-(?:t-)?(?:vous|tu|ils?|elles?|on)\b)", re.IGNORECASE
)


def is_question(line: str) -> bool:
    """What is asked between quotation marks is speech, and so is a question that follows "I ask"."""
    said = words_in(line)
    if not said or any(word.aloud for word in said):
        return False
    first = said[0].plain
    asks = (first in words("asking") and first not in ("ou", "quand", "when")) or said[
        0
    ].typed.lower() == "où"
    whether = first in words("asking_whether") and first not in ("do", "have") and len(said) > 2
    return line.rstrip(" !").endswith("?") or asks or whether or bool(_INVERTED.match(line))


def about_story(sitting: Sitting, topic: str) -> str:
    world, lang, say = sitting.world, sitting.lang, sitting.say
    view = story_view(world, lang)
    match topic:
        case "company":
            rows = [say("entry", name=one.name, text=" ".join(one.about.split())) for one in view.people]
            return "\n".join(rows) or say("nobody")
        case "ways":
            names = [one.name for one in view.exits]
            bars = [way.barred[lang] for way in world.exits() if way.barred and not world.holds(way.when)]
            return (
                "\n".join([say("row_exits", names=listed(names, lang)), *bars])
                if names
                else say("no_way_out")
            )
        case "time":
            rows = [say("ticks", name=one.name, filled=one.filled, size=one.size) for one in view.clocks]
            return "\n".join(rows) or say("no_clock")
        case "goal":
            intro = world.adventure.intro
            return "\n".join(one.name for one in view.threads) or (intro[lang] if intro else say("hint_here"))
    return f"{view.place.name}\n{view.place.about}" if view.place else say("nothing_special")
