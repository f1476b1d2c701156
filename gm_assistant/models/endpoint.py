"""Which chat model the settings ask for, and where it is served."""

import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from gm_assistant.errors import GmError
from gm_assistant.text.redaction import without_secrets

DEFAULT_MODEL = "openai:gpt-5.4-mini"
OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_TIMEOUT = 60
_MOST_SETTING = 100_000


@dataclass(frozen=True)
class Endpoint:
    provider: str
    model: str
    # Seconds for one call, retry included.
    timeout: float
    # Room for a reasoning model to think, on top of its reply. None leaves it to the model's kind.
    thinking_tokens: int | None
    # For `openai` only: other providers read their own settings.
    url: str = field(default="", repr=False)
    key: str = field(default="", repr=False)

    @property
    def name(self) -> str:
        return without_secrets(f"{self.provider}:{self.model}")

    @property
    def shown_url(self) -> str:
        return without_secrets(self.url) or self.provider


def _setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def _number(name: str) -> float | None:
    text = _setting(name)
    if not text:
        return None
    try:
        if 0 < float(text) <= _MOST_SETTING:
            return float(text)
    except ValueError:
        pass
    raise GmError("model.bad_number", name=name, value=without_secrets(text), most=_MOST_SETTING)


def _openai_url() -> str:
    url = _setting("OPENAI_BASE_URL") or _setting("OPENAI_API_BASE") or OPENAI_URL
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url.rstrip("/")
    except ValueError:
        pass
    raise GmError("model.bad_url", url=without_secrets(url))


def find_endpoint(spec: str | None) -> Endpoint | None:
    key = _setting("OPENAI_API_KEY")
    spec = (spec or "").strip() or _setting("GM_MODEL") or (DEFAULT_MODEL if key else "none")
    if spec.lower() == "none":
        return None
    provider, _, model = (part.strip() for part in spec.partition(":"))
    if not provider or not model:
        raise GmError("model.bad_spec", spec=without_secrets(spec))
    provider, timeout = provider.lower(), _number("GM_MODEL_TIMEOUT") or DEFAULT_TIMEOUT
    thinking = _number("GM_THINKING_TOKENS")
    thinking_tokens = None if thinking is None else int(thinking)
    if provider != "openai":
        return Endpoint(provider, model, timeout, thinking_tokens)
    url = _openai_url()
    if not key and url == OPENAI_URL:
        raise GmError("model.no_key", name=without_secrets(spec))
    if not (key.isascii() and key.isprintable()):
        raise GmError("model.bad_key")
    # Local servers want no key, but the client will not start without one.
    return Endpoint(provider, model, timeout, thinking_tokens, url, key or "none")
