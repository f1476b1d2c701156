"""Prompt files: prompts/<task>.md holds the system message, a line `--- user ---`, then the user message."""

from dataclasses import dataclass
from functools import cache
from string import Template

from gm_assistant.settings import shipped

LANGUAGES = {"fr": "French", "en": "English"}
_DIVIDER = "\n--- user ---\n"


@dataclass(frozen=True)
class Prompt:
    system: Template
    user: Template

    def fill(self, **values: object) -> tuple[str, str]:
        """The system and user messages. `$name` is replaced once: a value is never a template."""
        return self.system.substitute(values).strip(), self.user.substitute(values).strip()


@cache
def load_prompt(task: str) -> Prompt:
    system, user = (shipped("prompts") / f"{task}.md").read_text(encoding="utf-8").split(_DIVIDER)
    return Prompt(Template(system), Template(user))
