"""One request through LangChain. This module is slow to import."""

import json
import re
from typing import Any

import langsmith
import openai
from langchain.chat_models import init_chat_model
from langchain_core import exceptions
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langchain_core.outputs import ChatResult
from langchain_core.utils.function_calling import convert_to_openai_function
from langchain_openai import ChatOpenAI
from pydantic import BaseModel, SecretStr

from gm_assistant.errors import GmError
from gm_assistant.models.calls import ModelFailure, Usage
from gm_assistant.models.endpoint import OPENAI_URL, Endpoint
from gm_assistant.text.redaction import without_secrets

_THINKING_TOKENS = 4000
_LONGEST_DETAIL = 200
_THOUGHTS = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)
_BY_STATUS = {401: "key_refused", 403: "key_refused", 404: "not_found", 408: "timeout", 429: "rate_limit"}
# The first that fits wins: a timeout is also a connection error.
_BY_TYPE: tuple[tuple[tuple[type[Exception], ...], str], ...] = (
    ((exceptions.ModelTimeoutError, openai.APITimeoutError, TimeoutError), "timeout"),
    ((exceptions.ModelConnectionError, openai.APIConnectionError, ConnectionError), "unreachable"),
    ((exceptions.ModelRefusalError, openai.ContentFilterFinishReasonError), "refusal"),
    ((openai.LengthFinishReasonError,), "cut_off"),
)


class _CompatibleChat(ChatOpenAI):
    def _create_chat_result(self, response: Any, generation_info: dict[str, Any] | None = None) -> ChatResult:
        """LM Studio may leave a reasoning model's JSON in `reasoning_content`, which LangChain drops."""
        result = super()._create_chat_result(response, generation_info)
        message = result.generations[0].message
        stray = getattr(response.choices[0].message, "reasoning_content", None)
        if not message.content and isinstance(stray, str) and stray.lstrip().startswith("{"):
            message.content = stray
        return result


class ChatClient:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._chat = self._connect()

    def _connect(self) -> BaseChatModel:
        endpoint = self._endpoint
        try:
            if endpoint.provider == "openai":
                return _CompatibleChat(
                    model=endpoint.model,
                    base_url=endpoint.url,
                    api_key=SecretStr(endpoint.key),
                    timeout=endpoint.timeout,
                    # The SDK's own retries would obey a Retry-After of a minute.
                    max_retries=0,
                )
            return init_chat_model(
                endpoint.model, model_provider=endpoint.provider, timeout=endpoint.timeout, max_retries=0
            )
        except ImportError as error:
            named = re.search(r"pip install ([\w-]+)", str(error))
            raise GmError(
                "model.no_package", name=endpoint.name, package=named[1] if named else error
            ) from error
        except Exception as error:
            if str(error).startswith("Unsupported provider"):
                raise GmError("model.bad_provider", provider=endpoint.provider, name=endpoint.name) from error
            raise GmError("model.bad_setup", name=endpoint.name, detail=_detail(error)) from error

    def _tuned(self, tokens: int, temperature: float) -> BaseChatModel:
        endpoint = self._endpoint
        if endpoint.provider != "openai":
            return self._chat
        if endpoint.url == OPENAI_URL or self._chat.profile:
            # OpenAI's reasoning models count their thinking as output, and may refuse a temperature.
            room = tokens + (endpoint.thinking_tokens or _THINKING_TOKENS)
            return self._chat.model_copy(update={"max_tokens": room})
        # LangChain renames `max_tokens` to `max_completion_tokens`, which Ollama ignores.
        limit = {"max_tokens": tokens + (endpoint.thinking_tokens or 0)}
        return self._chat.model_copy(update={"temperature": temperature, "extra_body": limit})

    def send(self, system: str, user: str, schema: type[BaseModel] | None, tokens: int, usage: Usage) -> str:
        """The reply's text, not yet validated. Its tokens are added to `usage`."""
        chat, messages = (
            self._tuned(tokens, 0 if schema else 0.7),
            [SystemMessage(system), HumanMessage(user)],
        )
        try:
            # Whatever the environment says, no game is sent to LangSmith.
            with langsmith.tracing_context(enabled=False):
                if schema:
                    # Given a class, the SDK would parse the reply itself, and lose it when it is invalid.
                    strict = convert_to_openai_function(schema, strict=True)
                    result: Any = chat.with_structured_output(strict, include_raw=True).invoke(messages)
                    reply: AIMessage = result["raw"]
                else:
                    reply = chat.invoke(messages)
        except Exception as error:
            if spent := getattr(getattr(error, "completion", None), "usage", None):
                usage.add(Usage(0, spent.prompt_tokens or 0, spent.completion_tokens or 0))
            raise self._failure(error) from error
        if reply.usage_metadata:
            usage.add(Usage(0, reply.usage_metadata["input_tokens"], reply.usage_metadata["output_tokens"]))
        return _text_of(reply)

    def _failure(self, error: Exception) -> ModelFailure:
        status = getattr(error, "status_code", None)
        cause = next((cause for kinds, cause in _BY_TYPE if isinstance(error, kinds)), "server")
        if isinstance(status, int):
            cause = _BY_STATUS.get(status, "rejected" if 400 <= status < 500 else "server")
        endpoint = self._endpoint
        return ModelFailure(
            cause,
            name=endpoint.model,
            url=endpoint.shown_url,
            seconds=f"{endpoint.timeout:g}",
            detail=_detail(error),
        )


def _text_of(reply: AIMessage) -> str:
    text = (
        json.dumps(reply.tool_calls[0]["args"]) if reply.tool_calls else _THOUGHTS.sub("", reply.text).strip()
    )
    ending = reply.response_metadata.get("finish_reason") or reply.response_metadata.get("stop_reason")
    if reply.additional_kwargs.get("refusal") or ending in ("content_filter", "refusal"):
        raise ModelFailure("refusal", reply=reply.additional_kwargs.get("refusal") or text)
    if ending in ("length", "max_tokens"):
        raise ModelFailure("cut_off", reply=text)
    if not text:
        raise ModelFailure("empty")
    return text


def _detail(error: Exception) -> str:
    body, status = getattr(error, "body", None), getattr(error, "status_code", None)
    said = body.get("message", body) if isinstance(body, dict) else error
    text = " ".join(without_secrets(f"HTTP {status}, {said}" if status else str(said)).split())
    return text[:_LONGEST_DETAIL].rstrip(".") or type(error).__name__
