"""Who may talk to the server: the names that it answers to, and the token that it asks for."""

import re
import secrets
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Self

from gm_assistant.errors import GmError

SHORTEST_TOKEN = 12

_TOKEN = re.compile(rf"[\w.~-]{{{SHORTEST_TOKEN},200}}", re.ASCII)
_HOST = re.compile(r"(?:\[(?P<address>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


@dataclass(frozen=True)
class Access:
    """The default is loopback only, with no token."""

    token: str | None = None
    # Whether it can be reached from other machines, which then call it by its address or by one of `names`.
    shared: bool = False
    names: frozenset[str] = frozenset()

    @classmethod
    def listening_on(cls, host: str, token: str | None = None, names: tuple[str, ...] = ()) -> Self:
        """Anywhere but on loopback, or under another name, there is a token: the one given, or a new one."""
        if token and not _TOKEN.fullmatch(token):
            raise GmError("web.bad_token", least=SHORTEST_TOKEN)
        if is_loopback(host) and not names:
            return cls(token or None)
        machine = socket.gethostname()
        known = frozenset(name.lower() for name in (host, machine, f"{machine}.local", *names))
        return cls(token or secrets.token_urlsafe(16), shared=True, names=known)

    def answers_to(self, host_header: str) -> bool:
        """A stranger's name that resolves to this machine would let that stranger's page read the games."""
        match = _HOST.fullmatch(host_header.lower())
        if match is None:
            return False
        host = match["address"] or match["name"]
        return is_loopback(host) or (self.shared and (_is_address(host) or host in self.names))

    def admits(self, offered: str | None) -> bool:
        if self.token is None:
            return True
        return secrets.compare_digest((offered or "").encode(errors="replace"), self.token.encode())
