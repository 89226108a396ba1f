"""What every request passes through: the Host check, the size limit, and the security headers."""

from collections.abc import Collection
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from unawares.web.requests import CONTENT_POLICY, too_large

LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HEADERS = {
    "Content-Security-Policy": CONTENT_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class Guard:
    """A page elsewhere can point a name of its own at this machine, so only ours are answered.

    A bare address cannot be borrowed in that way, and with `any_address` all are welcome.
    """

    def __init__(self, app: ASGIApp, hosts: Collection[str], any_address: bool) -> None:
        self.app, self.any_address = app, any_address
        self.hosts = {host.lower() for host in hosts}

    def _knows(self, header: str) -> bool:
        name, colon, port = header.rpartition(":")
        name = (name if colon and port.isdigit() else header).strip("[]").lower()
        if name in self.hosts:
            return True
        try:
            return self.any_address and bool(ip_address(name))
        except ValueError:
            return False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self.app
        if scope["type"] == "http" and not self._knows(Headers(scope=scope).get("host", "")):
            app = PlainTextResponse("Unknown host. Use the address that the server printed.", 400)
        await app(scope, receive, send_guarded)


async def body_of(request: Request, limit: int) -> bytes:
    declared = request.headers.get("content-length", "0")
    if len(declared) > 18 or (declared.isdecimal() and int(declared) > limit):
        raise too_large(limit)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large(limit)
    return bytes(body)
