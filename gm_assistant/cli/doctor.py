"""`gm doctor`: checks the set-up and says what to fix."""

import math
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

import typer

from gm_assistant import settings
from gm_assistant.cli.options import JsonOption, LangOption, ModelOption
from gm_assistant.cli.terminal import Terminal, terminal
from gm_assistant.errors import GmError
from gm_assistant.text.folding import printable

if TYPE_CHECKING:
    from gm_assistant.models.chat import ChatModel

# The check's name, how it went, and what to tell. Only "fail" makes the command fail.
Finding = tuple[str, Literal["ok", "advice", "fail"], str]

_SIGNS = {"ok": ("ok", "green"), "advice": ("!", "yellow"), "fail": ("X", "red")}
_MISREADINGS_ALLOWED = 1
# Sample lines may take this many timeouts, so that a slow model is measured and not just given up on.
_PATIENCE = 5


def _home(out: Terminal) -> Finding:
    home = settings.home()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home):
            return "home", "ok", out.say("model.home_ok", folder=home)
    except OSError as error:
        return "home", "fail", out.say("model.home_unusable", folder=home, cause=error.strerror)


def _search_models(out: Terminal) -> Iterator[Finding]:
    from gm_assistant.models.embedder import load_book_embedder, load_embedder
    from gm_assistant.models.reranker import load_reranker

    if not (embedder := load_embedder(out)):
        yield "embedder", "advice", out.say("model.embedder_off")
        yield "reranker", "advice", out.say("model.reranker_unused")
        return
    names = dict.fromkeys(one.name for one in (embedder, load_book_embedder(out)) if one)
    yield "embedder", "ok", out.say("model.embedder_ok", name=", ".join(names))
    if reranker := load_reranker(out):
        yield "reranker", "ok", out.say("model.reranker_ok", name=reranker.name)
    else:
        yield "reranker", "advice", out.say("model.reranker_off")


def _server(out: Terminal, model: "ChatModel") -> Iterator[Finding]:
    from pydantic import BaseModel

    from gm_assistant.models.chat import ModelFailure
    from gm_assistant.models.prompts import load_prompt

    # The prompt does not describe this schema: only a server that enforces it can pass.
    class ModelCheck(BaseModel):
        die: Literal["d4", "d20"]

    schema: Finding = "schema", "ok", out.say("model.schema_ok")
    model.pause.end()
    try:
        model.structured("doctor", *load_prompt("doctor").fill(), ModelCheck, tokens=40)
    except ModelFailure as failure:
        if failure.cause not in ("not_json", "invalid", "cut_off"):
            raise
        schema = "schema", "advice", out.say("model.schema_ignored")
    values = {"name": model.name, "url": model.endpoint.shown_url, "seconds": f"{model.usage.seconds:.1f}"}
    yield "model", "ok", out.say("model.reachable", **values)
    yield schema


def _reading(out: Terminal, model: "ChatModel", cautious: bool) -> Iterator[Finding]:
    from gm_assistant.models.chat import ChatModel
    from gm_assistant.understand.fight_model.samples import try_samples

    limit = model.endpoint.timeout
    patient = ChatModel(replace(model.endpoint, timeout=limit * _PATIENCE), model.log.parent)
    patient.pause.end()
    verdicts: list[bool] = []
    out.warn(f"{out.say('model.sampling')}…")
    for verdict in try_samples(patient, settings.home(), out):
        verdicts.append(verdict)
        if weak := verdicts.count(False) > _MISREADINGS_ALLOWED:
            break
    key = "reads_well" if not weak else "cautious_on" if cautious else "reads_badly"
    text = out.say(f"model.{key}", right=sum(verdicts), tried=len(verdicts))
    yield "reading", "advice" if key == "reads_badly" else "ok", text
    if (slowest := patient.slowest) > limit:
        advised = 10 * math.ceil(slowest * 1.5 / 10)
        text = out.say("model.slow", seconds=f"{slowest:.0f}", limit=f"{limit:g}", advised=advised)
        yield "speed", "advice", text


def _model(out: Terminal, spec: str | None, has_home: bool) -> Iterator[Finding]:
    from gm_assistant.game.services import cautious_setting
    from gm_assistant.models.chat import ModelFailure, chat_model

    try:
        model, cautious = chat_model(spec), cautious_setting()
        if model is None:
            yield "model", "ok", out.say("model.none")
            return
        yield from _server(out, model)
        if has_home:
            yield from _reading(out, model, cautious)
            yield "exchanges", "ok", out.say("model.exchanges", file=model.log)
    except ModelFailure as failure:
        yield "model", "fail", out.say("model.failed", cause=failure.explain(out.lang))
    except GmError as error:
        yield "model", "fail", printable(error.explain(out.lang))


def _findings(out: Terminal, spec: str | None) -> Iterator[Finding]:
    home = _home(out)
    yield home
    yield from _search_models(out)
    yield from _model(out, spec, has_home=home[1] == "ok")


def doctor(model: ModelOption = None, lang: LangOption = None, as_json: JsonOption = False) -> None:
    with terminal(lang) as out:
        failed = False
        for check, status, text in _findings(out, model):
            failed |= status == "fail"
            if as_json:
                out.json({"check": check, "status": status, "message": text})
            else:
                sign, colour = _SIGNS[status]
                out.console.print(f"{sign:>2} {text}", style=colour, soft_wrap=True)
        if failed:
            raise typer.Exit(1)
