"""What every request goes through before any route: Host, Origin, token and size."""

import re
import secrets
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Self

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gm_assistant.errors import GmError
from gm_assistant.web.faults import Rejected, fault_response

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


UPLOADS = "/api/books"
MOST_UPLOAD_MEGABYTES = 100
MOST_BODY_BYTES = 64_000

_COOKIE_SECONDS = 30 * 24 * 3600
_HEADERS = {
    # Trusted types make the browser itself refuse to turn a string into markup.
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "object-src 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def _is_foreign(request: Request) -> bool:
    """Whether another site's page is asking. A link from one may open the page, and no more."""
    origin, host = request.headers.get("origin"), request.headers["host"].lower()
    if origin is not None:
        return origin.lower() not in (f"http://{host}", f"https://{host}")
    elsewhere = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    return elsewhere and request.scope["path"] != "/"


def _limit(request: Request) -> tuple[int, Rejected]:
    if request.scope["path"] == UPLOADS:
        too_large = GmError("web.upload_too_large", most=MOST_UPLOAD_MEGABYTES)
        return MOST_UPLOAD_MEGABYTES * 1_000_000, Rejected(too_large)
    return MOST_BODY_BYTES, Rejected(GmError("web.body_too_large", most=MOST_BODY_BYTES // 1000))


def _cookie_name(request: Request) -> str:
    """Cookies are shared between the ports of a host, and two servers have two tokens."""
    return f"gm_token_{request.headers['host'].rpartition(']')[2].partition(':')[2]}"


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app, self.access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request = Request(scope)
        most, too_large = _limit(request)
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > most:
                raise too_large
            return message

        async def hardened(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer = self._at_the_door(request)
        if answer is None and int(request.headers.get("content-length", 0)) > most:
            answer = fault_response(request, too_large.error)
        await (answer or self.app)(scope, counted, hardened)

    def _at_the_door(self, request: Request) -> Response | None:
        """A refusal, or the redirection that trades the token in a link for a cookie."""
        access, host = self.access, request.headers.get("host", "")
        if not access.answers_to(host):
            return fault_response(request, GmError("web.foreign_host", host=host[:100]))
        if _is_foreign(request):
            return fault_response(request, GmError("web.foreign_origin"))
        if access.token and request.scope["path"] == "/" and access.admits(request.query_params.get("token")):
            welcome = RedirectResponse("/", status_code=303)
            welcome.set_cookie(_cookie_name(request), access.token, _COOKIE_SECONDS, httponly=True)
            return welcome
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        if access.admits(bearer) or access.admits(request.cookies.get(_cookie_name(request))):
            return None
        return fault_response(request, GmError("web.token_needed"))
