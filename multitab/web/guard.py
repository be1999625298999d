"""Which requests the server takes: from whom, how large, and how many at once."""

from __future__ import annotations

import ipaddress
import secrets
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_JSON_BYTES = 1_000_000
_RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Policy:
    token: str | None = None
    max_queue: int = 32


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


class Guard:
    def __init__(self, app: ASGIApp, policy: Policy) -> None:
        self._app, self._policy = app, policy
        self._queued = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        is_api = scope["path"].startswith("/api/")
        if refusal := self._refusal(Headers(scope=scope), scope["method"], is_api):
            status, reason = refusal
            return await JSONResponse({"detail": reason}, status)(scope, receive, send_with_headers)
        self._queued += is_api
        try:
            await self._app(scope, receive, send_with_headers)
        finally:
            self._queued -= is_api

    def _refusal(self, headers: Headers, method: str, is_api: bool) -> tuple[int, str] | None:
        token, host = self._policy.token, headers.get("host", "")
        # Without a token, a name that another site points at this machine must not be served.
        if not token and not is_loopback(_host_name(host)):
            return 403, "Open this server as localhost or 127.0.0.1."
        if not is_api:
            return None
        origin = headers.get("origin")
        if (origin and origin.partition("://")[2] != host) or (
            headers.get("sec-fetch-site") in ("cross-site", "same-site")
        ):
            return 403, "Pages of other sites may not call this API."
        given = headers.get("authorization", "").encode("latin-1")
        if token and not secrets.compare_digest(given, f"Bearer {token}".encode()):
            return 401, "Send the token as 'Authorization: Bearer TOKEN'."
        if method == "POST":
            if (
                not (length := headers.get("content-length", "")).isdecimal()
                or "transfer-encoding" in headers
            ):
                return 411, "Send a Content-Length."
            if int(length) > MAX_JSON_BYTES:
                return 413, f"The request is over {MAX_JSON_BYTES:,} bytes."
        if self._queued >= self._policy.max_queue:
            return 503, f"{self._queued} requests are already waiting. Try again shortly."
        return None


def _host_name(header: str) -> str | None:
    try:
        return None if "@" in header else urlsplit(f"//{header}").hostname
    except ValueError:
        return None
