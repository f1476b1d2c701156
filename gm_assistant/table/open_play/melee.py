"""A line typed during a fight of open play. The story may still be added to, but not left."""

from functools import partial

from gm_assistant.table.exchange import Exchange
from gm_assistant.table.open_play.book import refusing
from gm_assistant.table.open_play.world import WorldLines
from gm_assistant.table.reply import Reply
from gm_assistant.text.messages import message
from gm_assistant.understand.phrases.patterns import after_gm_prefix
from gm_assistant.understand.phrases.phrasebook import phrase_in
from gm_assistant.understand.reading import Reading


class OpenFightExchange(Exchange):
    def _aside(self, line: str) -> Reply | None:
        if reply := super()._aside(line):
            return reply
        self.clerk.line = line
        if line.startswith(">") and line.strip("> "):
            return WorldLines(self.clerk).prose(line.lstrip("> "))
        phrase = None if after_gm_prefix(line) else phrase_in("story/open_lines.yaml", line)
        if phrase is None:
            return None
        name, parts = phrase
        # "Fight" alone, or "fight against the guard", is an attack.
        new_fight = name == "fight" and (":" in line or ("foes" not in parts and " " in line))
        if new_fight or name == "scene" or (name == "end" and " " in line):
            return Reply(status="refused", narration=message("open.in_a_fight", self.moment.lang))
        if name == "rule":
            return self._question(parts["text"], Reading(kind="question", topic="rules"))
        if name == "close_thread" or (name in ("person", "place", "thread") and ":" in line):
            return refusing(partial(getattr(WorldLines(self.clerk), name), **parts), self.moment.lang)
        return None
