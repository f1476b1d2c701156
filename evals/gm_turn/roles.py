"""The models that play and judge, each behind a server of its own."""

from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from gm_assistant.models.chat import ChatModel
from gm_assistant.models.endpoint import find_endpoint
from gm_assistant.models.prompts import LANGUAGES
from gm_assistant.text.yaml_text import read_yaml

Schema = TypeVar("Schema", bound=BaseModel)

PROMPTS = read_yaml(Path(__file__).with_name("prompts.yaml"))
STORIES = read_yaml(Path(__file__).with_name("stories.yaml"))


class Role:
    """The model that GM_MODEL names, at `url`."""

    def __init__(self, url: str, folder: Path) -> None:
        endpoint = find_endpoint(None)
        assert endpoint, "set GM_MODEL"
        self.model = ChatModel(replace(endpoint, url=url), folder / "roles")

    def write(self, task: str, material: str, lang: str, **values: object) -> str:
        return self.model.text(task, _system(task, lang, values), material, tokens=1000)

    def decide(
        self, task: str, material: str, schema: type[Schema], lang: str = "en", **values: object
    ) -> Schema:
        return self.model.structured(task, _system(task, lang, values), material, schema, tokens=6000)


def _system(task: str, lang: str, values: dict[str, object]) -> str:
    return str(PROMPTS[task]).format(language=LANGUAGES[lang], **values)
