"""The interface's own words. The key `saves.damaged` is `damaged` in knowledge/common/messages/saves.yaml."""

from functools import cache

from gm_assistant.engine.base import Lang
from gm_assistant.settings import shipped
from gm_assistant.text.yaml_text import read_yaml


@cache
def _messages(area: str) -> dict[str, dict[Lang, str]]:
    messages: dict[str, dict[Lang, str]] = read_yaml(
        shipped("knowledge") / "common" / "messages" / f"{area}.yaml"
    )
    return messages


def message(key: str, lang: Lang, /, **values: object) -> str:
    area, name = key.split(".")
    return _messages(area)[name][lang].format(**values)
