"""Keeps the keys of the settings out of whatever is shown or stored."""

import json
import os
import re
from base64 import b64encode
from collections.abc import Iterator
from urllib.parse import unquote

from gm_assistant.text.folding import printable

_KEY_SETTING = re.compile(r"(?:KEY|TOKEN|SECRET)$")
_ADDRESS_SETTINGS = ("OPENAI_BASE_URL", "OPENAI_API_BASE", "GM_EMBEDDER", "GM_CHROMA_URL")
_LOGIN = re.compile(r"(?<=://)[^\s\"]{1,300}(?=@)")
# A query's values, and the parts of a path that are long enough to be a token.
_IN_ADDRESS = re.compile(r"(?<==)[^&#\s]+|(?<=[^/]/)[^/?#\s]{16,}")
_OPENAI_KEY = re.compile(r"\bsk-(?=[\w-]*[\d*A-Z])[\w*-]{6,}")
_SHORTEST, _LONGEST_WORD = 8, 15
_MASK = "***"


def _candidates() -> Iterator[str]:
    for key in (os.environ[name].strip() for name in os.environ if _KEY_SETTING.search(name)):
        yield from (key, json.dumps(key)[1:-1])
    for address in (os.environ.get(name, "") for name in _ADDRESS_SETTINGS):
        if "://" not in address:
            continue
        parts = _IN_ADDRESS.findall(address.rpartition("@")[2].partition("#")[0])
        for login in _LOGIN.findall(address):
            # The last is the login as an Authorization header spells it.
            parts += [*login.split(":", 1), b64encode(unquote(login).encode(errors="replace")).decode()]
        yield from (*parts, *map(unquote, parts))


def without_secrets(text: str) -> str:
    """Servers quote a key back in their errors, an address may hold one, and people paste them by mistake."""
    for secret in sorted(_candidates(), key=len, reverse=True):
        # Placeholders such as "local" or "anything" are words that ordinary text holds too.
        if len(secret) > _LONGEST_WORD or (len(secret) >= _SHORTEST and not secret.isalpha()):
            text = text.replace(secret, _MASK)
    return _OPENAI_KEY.sub(_MASK, _LOGIN.sub(_MASK, text))


def safe_text(text: str) -> str:
    """Fit to show and to store. Control characters go first, so that none can split a key and hide it."""
    return without_secrets(printable(text))
