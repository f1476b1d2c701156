"""The words that readers look for, from `knowledge/common/importing.yaml`."""

from functools import cache
from typing import Any

from gm_assistant.settings import shipped
from gm_assistant.text.yaml_text import read_yaml


@cache
def _lists() -> Any:
    return read_yaml(shipped("knowledge") / "common" / "importing.yaml")


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(_lists()[name].split())


@cache
def month_numbers() -> dict[str, int]:
    return {name: number for number, names in enumerate(_lists()["months"], 1) for name in names.split()}
