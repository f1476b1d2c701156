"""The routes that look at a game, and the one that changes its settings."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field

from gm_assistant.engine.base import Lang
from gm_assistant.game.commands import Configure
from gm_assistant.game.views.moves import Moves, Spot
from gm_assistant.web.host import TheTable
from gm_assistant.web.views import Body, GameState, History, history_of, state_of

router = APIRouter(prefix="/games/{game}", tags=["game"])


class Settings(Body):
    lang: Lang | None = None
    books: list[str] | None = Field(default=None, description="Those that its rule questions also search.")


@router.get("", response_model=GameState, responses={204: {"description": "Nothing has changed."}})
def state(
    table: TheTable, unless: Annotated[str, Query(description="The stamp already held.")] = ""
) -> GameState | Response:
    """The scene, the sheets, the question in the air and the last steps."""
    return Response(status_code=204) if unless == table.stamp() else state_of(table)


@router.patch("")
def configure(settings: Settings, table: TheTable) -> GameState:
    """Change the game's language or its books, for the terminal too."""
    table.require(Configure(lang=settings.lang, books=settings.books))
    return state_of(table)


@router.get("/history")
def history(table: TheTable, before: Annotated[int, Query(ge=1, le=2**62)]) -> History:
    """The steps just before the one of that number."""
    return history_of(table, before)


@router.get("/log", response_class=PlainTextResponse)
def log(table: TheTable) -> Response:
    """The whole game as Markdown, as `gm log` writes it."""
    attachment = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(table.name)}.md"}
    return Response(table.log(), media_type="text/markdown", headers=attachment)


@router.get("/moves")
def moves(table: TheTable) -> Moves:
    """Every action that can be declared now, with its odds, and the squares within reach."""
    return table.moves()


@router.get("/spot")
def spot(
    table: TheTable, at: Annotated[str, Query(max_length=200, description="A square (C4) or a fighter's id.")]
) -> Spot:
    """What is there, and what can be done to it or on it."""
    return table.spot(at)
