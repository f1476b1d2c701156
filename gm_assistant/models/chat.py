"""The chat model. Importing this module is cheap: LangChain loads on the first call."""

import json
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from zlib import crc32

from pydantic import BaseModel, ValidationError

from gm_assistant import settings
from gm_assistant.errors import GmError
from gm_assistant.models.calls import OUTAGES, Exchange, ModelFailure, Pause, Usage, keep
from gm_assistant.models.endpoint import Endpoint, find_endpoint
from gm_assistant.text.folding import printable
from gm_assistant.text.redaction import safe_text

if TYPE_CHECKING:
    from gm_assistant.models.chat_client import ChatClient

__all__ = ["ChatModel", "ModelFailure", "Usage", "chat_model"]

T = TypeVar("T")
Schema = TypeVar("Schema", bound=BaseModel)

REPLY_TOKENS = 400
RETRY_AFTER = 0.5
_RETRIED = ("unreachable", "rate_limit", "server")
_PROBLEMS_SHOWN = 3
_PROBLEM_CHARACTERS = 120


class ChatModel:
    """Calls raise only `ModelFailure`: catch it, `announce` it, and go on without the model."""

    def __init__(self, endpoint: Endpoint, folder: Path) -> None:
        self.endpoint = endpoint
        self.name = endpoint.name
        # Since this object was made.
        self.usage = Usage()
        self.slowest = 0.0
        self.log = folder / "exchanges.jsonl"
        # A longer timeout is a new chance, so it is part of the marker's name.
        server = crc32(f"{self.name} {endpoint.url} {endpoint.timeout}".encode(errors="replace"))
        self.pause = Pause(folder / f"timeout-{server:08x}")
        self._announced: set[str] = set()

    @cached_property
    def _wire(self) -> "ChatClient":
        from gm_assistant.models.chat_client import ChatClient

        return ChatClient(self.endpoint)

    def prepare(self) -> None:
        """Load LangChain now, and raise `GmError` if the provider cannot be set up. Sends nothing."""
        self._wire  # noqa: B018

    def structured(
        self, task: str, system: str, user: str, schema: type[Schema], *, tokens: int = REPLY_TOKENS
    ) -> Schema:
        """A reply that `schema` validates. Some servers never show the model its schema: describe it too."""
        return self._call(task, system, user, schema, tokens, lambda reply: _parse(reply, schema))

    def text(self, task: str, system: str, user: str, *, tokens: int = REPLY_TOKENS) -> str:
        return self._call(task, system, user, None, tokens, safe_text)

    def set_aside(self, task: str, reply: str, cause: str, why: str) -> ModelFailure:
        """Record that a caller's own check refused a well-formed reply. Returns the failure to announce."""
        failure = ModelFailure(cause, reply=reply, detail=why)
        keep(Exchange(self.name, f"{task}_check", "", "", reply, f"{failure} ({why})"), self.log)
        return self._noted(failure, task)

    def _call(
        self,
        task: str,
        system: str,
        user: str,
        schema: type[BaseModel] | None,
        tokens: int,
        read: Callable[[str], T],
    ) -> T:
        if outage := self.pause.reason():
            raise self._noted(ModelFailure(outage.cause, reply="", **outage.values), task)
        exchange = Exchange(self.name, task, printable(system), printable(user))
        try:
            exchange.reply = self._send(exchange, schema, tokens)
            self.pause.end()
            self._announced.discard("outage")
            return read(exchange.reply)
        except ModelFailure as failure:
            exchange.reply, exchange.failure = exchange.reply or failure.reply, str(failure)
            if failure.cause in OUTAGES:
                self.pause.begin(failure)
            self._noted(failure, task)
            raise
        finally:
            self.usage.add(exchange.usage)
            self.slowest = max(self.slowest, exchange.usage.seconds)
            keep(exchange, self.log)

    def _noted(self, failure: ModelFailure, task: str) -> ModelFailure:
        """An outage is news once, until the server is back; a kind of bad reply, once for each task."""
        news = "outage" if failure.cause in OUTAGES else f"{task} {failure.cause}"
        failure.known = news in self._announced
        self._announced.add(news)
        return failure

    def _send(self, exchange: Exchange, schema: type[BaseModel] | None, tokens: int) -> str:
        try:
            wire = self._wire
        except GmError as error:
            raise ModelFailure("server", detail=error) from error
        start = time.monotonic()
        deadline = start + self.endpoint.timeout

        def attempt() -> str:
            exchange.usage.calls += 1
            return self._before(
                deadline, lambda: wire.send(exchange.system, exchange.user, schema, tokens, exchange.usage)
            )

        try:
            return attempt()
        except ModelFailure as failure:
            if failure.cause not in _RETRIED or time.monotonic() + 2 * RETRY_AFTER > deadline:
                raise
            time.sleep(RETRY_AFTER)
            return attempt()
        finally:
            exchange.usage.seconds = round(time.monotonic() - start, 2)

    def _before(self, deadline: float, request: Callable[[], str]) -> str:
        """A client's timeout restarts with each byte received, and some providers have none."""
        outcome: Future[str] = Future()

        def run() -> None:
            try:
                outcome.set_result(request())
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        try:
            return outcome.result(deadline - time.monotonic())
        except TimeoutError:
            raise ModelFailure("timeout", seconds=f"{self.endpoint.timeout:g}") from None


def _with_plain_texts(value: Any) -> Any:
    """JSON can spell any character, so its strings are cleaned once they are decoded."""
    if isinstance(value, dict):
        return {safe_text(key): _with_plain_texts(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(_with_plain_texts, value))
    return safe_text(value) if isinstance(value, str) else value


def _parse(reply: str, schema: type[Schema]) -> Schema:
    # A server that ignores the schema lets the model wrap its JSON in a fence or a sentence.
    braced = reply[reply.find("{") : reply.rfind("}") + 1] if "{" in reply else reply
    try:
        fields = _with_plain_texts(json.loads(braced))
    except (ValueError, RecursionError) as error:
        raise ModelFailure("not_json", reply=reply) from error
    try:
        return schema.model_validate_json(json.dumps(fields))
    except ValidationError as error:
        problems = error.errors()[:_PROBLEMS_SHOWN]
        details = (
            f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}".lstrip(": ")[:_PROBLEM_CHARACTERS]
            for problem in problems
        )
        raise ModelFailure("invalid", reply=reply, detail="; ".join(details)) from error


def chat_model(spec: str | None = None, *, home: Path | None = None, patience: float = 1) -> ChatModel | None:
    """The model that `spec` or else GM_MODEL names; unset, OpenAI's if there is a key. Sends nothing.

    `patience` multiplies the timeout. Exchanges are kept under `home`, by default GM_HOME.
    """
    endpoint = find_endpoint(spec)
    if endpoint is None:
        return None
    patient = replace(endpoint, timeout=endpoint.timeout * patience)
    model = ChatModel(patient, (home or settings.home()) / "model")
    if endpoint.provider != "openai":
        # Only the provider's own package knows whether it is installed and has its key.
        model.prepare()
    return model
