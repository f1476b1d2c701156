"""The routes that need no open game: the interface's words and the saved games."""

from fastapi import APIRouter
from pydantic import Field

from gm_assistant.content.ruleset import load_ruleset
from gm_assistant.engine.base import Lang, Model
from gm_assistant.errors import GmError
from gm_assistant.saves.names import game_names
from gm_assistant.settings import shipped
from gm_assistant.table import Table
from gm_assistant.text.folding import printable
from gm_assistant.text.yaml_text import read_yaml
from gm_assistant.web.host import Host, TheHost, TheLang

router = APIRouter(tags=["lobby"])

_WORD_AREAS = ("page", "report", "rulings")


class Words(Model):
    lang: Lang
    words: dict[str, str]


class SavedGame(Model):
    name: str
    title: str = ""
    system: str = ""
    round: int = 0
    place: str | None = Field(default=None, description="Where a story stands, between fights.")
    over: bool = False
    fault: str | None = Field(default=None, description="Why it cannot be opened.")


@router.get("/words")
def words(lang: TheLang) -> Words:
    """The interface's words, as templates."""
    folder = shipped("knowledge") / "common" / "messages"
    areas = ((area, read_yaml(folder / f"{area}.yaml")) for area in _WORD_AREAS)
    return Words(
        lang=lang, words={f"{area}.{key}": texts[key][lang] for area, texts in areas for key in texts}
    )


@router.get("/games")
def games(host: TheHost, lang: TheLang) -> list[SavedGame]:
    """The saved games, the most recently played first."""
    return [_saved(host, name, lang) for name in game_names(host.home)]


def _saved(host: Host, name: str, lang: Lang) -> SavedGame:
    try:
        table = Table(name, home=host.home)
        scene, system = table.scene(), load_ruleset(table.system).about.name[lang]
    except GmError as error:
        return SavedGame(name=name, fault=printable(error.explain(lang)))
    title = table.title(lang)
    place = (scene.story.place.name if scene.story.place else "") if scene.story and scene.at_peace else None
    return SavedGame(name=name, title=title, system=system, round=scene.round, place=place, over=scene.over)
