"""The word lists of knowledge/common/fact_check, compiled."""

import re
from functools import cache

from gm_assistant.engine.base import Lang
from gm_assistant.settings import shipped
from gm_assistant.text.yaml_text import read_yaml

# In marked text a fighter is one character of the private use area, so that it counts as one word.
FIRST_MARK = 0xE000
MARK = "[\ue000-\uf8ff]"
_EDGE_BEFORE = rf"(?<![\w-])(?<!{MARK})"
_EDGE_AFTER = r"(?:(?<=['\s])|(?![\w-]))"


class Words:
    def __init__(self, lang: Lang) -> None:
        self.lang = lang
        self._lists: dict[str, str] = read_yaml(
            shipped("knowledge") / "common" / "fact_check" / f"{lang}.yaml"
        )
        self._compiled: dict[str, re.Pattern[str]] = {}

    def listed(self, name: str) -> list[str]:
        return self._lists[name].split()

    def source(self, name: str) -> str:
        alternatives = "|".join(self.listed(name)).replace("_", " ").replace("@", MARK)
        return f"(?:{alternatives.replace('~', self._lists['endings'])})"

    def __getitem__(self, name: str) -> re.Pattern[str]:
        """Matches any entry of the list, as whole words."""
        if name not in self._compiled:
            self._compiled[name] = re.compile(_EDGE_BEFORE + self.source(name) + _EDGE_AFTER)
        return self._compiled[name]

    def tidied(self, marked: str) -> str:
        """With no article before a mark, whether it stood alone or was run into a preposition."""
        text = re.sub(rf"\b{self.source('articles')} ?({MARK})", r"\1", marked)
        for entry in self.listed("contractions"):
            contracted, plain = entry.split("=")
            text = re.sub(rf"\b{contracted} ?({MARK})", rf"{plain} \1", text)
        return text

    def ends(self, name: str, text: str) -> bool:
        """Whether the last words of `text` are in the list."""
        return bool(re.search(rf"{_EDGE_BEFORE}{self.source(name)} ?$", text))


@cache
def words_for(lang: Lang) -> Words:
    return Words(lang)
