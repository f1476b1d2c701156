"""Answers between fights that come from the story as the player sees it."""

from gm_assistant.story.sitting import Sitting
from gm_assistant.story.wishes import greeted
from gm_assistant.table.story.scene import story_view
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import listed
from gm_assistant.text.names import Lexicon

TOPICS = ("company", "place", "ways", "time", "goal")
_RECALLED = 3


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


def said_by(sitting: Sitting, who: str) -> str | None:
    """What the player has heard from somebody, again. None if they have heard nothing from them."""
    world, marks = sitting.world, sitting.story.marks
    met = {one.id: one for one in world.adventure.people if one.id in marks}
    named = (one.ids[0] for one in Lexicon({key: one.name for key, one in met.items()}).find(fold(who)))
    person = met.get(
        next(named, sitting.story.focus if fold(who) in ("il", "elle", "on", "he", "she", "they") else None)
        or ""
    )
    if person is None:
        return None
    heard = [person.greeting] * (greeted(person.id) in marks)
    heard += [topic.success for topic in person.topics if topic.id in marks]
    # What depended on a condition may not have been said, so only the secret that it gave is recalled.
    texts = (
        text
        for outcomes in heard[-_RECALLED:]
        for one in outcomes
        for text in (
            [one.text] if not one.when else [world.adventure.parts[s].text for s in one.reveal if s in marks]
        )
    )
    return "\n".join(dict.fromkeys(" ".join(text[sitting.lang].split()) for text in texts if text)) or None
