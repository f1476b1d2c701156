"""The routes that need no open game: the interface's words, the saved games, and starting one."""

import threading
from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from gm_assistant.content.ruleset import load_ruleset, system_ids
from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.base import Lang, Model
from gm_assistant.errors import GmError
from gm_assistant.language.folding import printable
from gm_assistant.language.yaml_text import read_yaml
from gm_assistant.saves.names import free_name, game_names
from gm_assistant.settings import shipped
from gm_assistant.table import Table
from gm_assistant.web.bodies import Body
from gm_assistant.web.host import Host, TheHost, TheLang

router = APIRouter(tags=["lobby"])

_WORD_AREAS = ("page", "report", "rulings")
_creating = threading.Lock()


class Words(Model):
    lang: Lang
    words: dict[str, str]


class SavedGame(Model):
    name: str
    title: str = ""
    system: str = ""
    round: int = 0
    over: bool = False
    fault: str | None = Field(default=None, description="Why it cannot be opened.")


class Start(Model):
    kind: Literal["scenario"]
    id: str
    title: str
    summary: str


class SystemOffer(Model):
    id: str
    name: str
    summary: str
    starts: list[Start]
    characters: list[str]


class Catalogue(Model):
    systems: list[SystemOffer]


class NewGame(Body):
    system: str
    kind: Literal["scenario"]
    id: str
    lang: Lang
    name: str | None = None
    seed: int | None = None


class Created(Model):
    name: str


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
        scene, system = table.scene(), table.ruleset.about.name[lang]
    except GmError as error:
        return SavedGame(name=name, fault=printable(error.explain(lang)))
    title = table.setup.scenario.title[lang]
    return SavedGame(name=name, title=title, system=system, round=scene.round, over=scene.over)


@router.get("/catalogue")
def catalogue(lang: TheLang) -> Catalogue:
    """What a new game can be."""
    systems = []
    for ruleset in map(load_ruleset, system_ids()):
        starts = [
            Start(
                kind="scenario", id=name, title=one.title[lang], summary=one.intro[lang] if one.intro else ""
            )
            for name in ruleset.scenarios
            for one in [load_scenario(name, ruleset.id)]
        ]
        about = ruleset.about
        systems.append(
            SystemOffer(
                id=ruleset.id,
                name=about.name[lang],
                summary=about.summary[lang],
                starts=starts,
                characters=[],
            )
        )
    return Catalogue(systems=systems)


@router.post("/games", status_code=201)
def create(new: NewGame, host: TheHost) -> Created:
    """Start one of the catalogue's games."""
    known = load_ruleset(new.system).scenarios
    if new.id not in known:
        raise GmError("content.unknown_scenario", name=new.id, system=new.system, known=", ".join(known))
    scenario = load_scenario(new.id, new.system)
    with _creating:
        name = new.name or free_name(host.home, new.id)
        return Created(
            name=Table.create(
                name, scenario, lang=new.lang, seed=new.seed, home=host.home, model=host.model
            ).name
        )
