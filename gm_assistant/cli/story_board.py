"""Draws a story between fights: where the player is, and what they carry and seek."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from gm_assistant.cli.terminal import Terminal
from gm_assistant.game.views.story import Known, StoryView
from gm_assistant.text.folding import printable


def _row(out: Terminal, key: str, known: Iterable[Known]) -> Iterator[Text]:
    if names := ", ".join(one.name for one in known):
        yield Text(out.say(f"story.row_{key}", names=names), "dim")


def surroundings(out: Terminal, story: StoryView) -> Iterator[Text]:
    if story.place:
        yield Text(printable(story.place.name), "bold")
        yield from (Text(printable(text), "italic magenta") for text in story.place.about.splitlines())
    for key in ("people", "things", "exits"):
        yield from _row(out, key, getattr(story, key))
    for one in story.people if story.is_open else ():
        if one.about:
            yield Text("  " + out.say("open.row", name=one.name, text=one.about), "dim")


def trackers(story: StoryView) -> Iterator[Text]:
    for one in story.tracked:
        mark, style = ("*", "bold") if one.id == story.turn else (" ", "dim")
        yield Text(printable(f"  {mark} {one.name}  {one.about}").rstrip(), style)


def holdings(out: Terminal, story: StoryView) -> Iterator[Text]:
    yield from _row(out, "items", story.items)
    yield from _row(out, "threads", story.threads)
    yield from clocks(out, story)


def clocks(out: Terminal, story: StoryView) -> Iterator[Text]:
    full, empty = "#-" if out.console.options.ascii_only else "●○"
    for clock in story.clocks:
        yield Text(
            f"{printable(clock.name)} {full * clock.filled}{empty * (clock.size - clock.filled)}", "yellow"
        )
