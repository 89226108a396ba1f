"""Starts the server."""

import errno
import mimetypes
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from functools import partial
from ipaddress import ip_address

import ifaddr
import uvicorn

from unawares.errors import UnawaresError
from unawares.web.answers import answer
from unawares.web.app import make_app
from unawares.web.guard import LOOPBACK
from unawares.web.requests import Defaults
from unawares.web.scheduler import Scheduler
from unawares.words import quote


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise UnawaresError(
                f"port {port} is in use. If Unawares is running already, open "
                f"{_url('127.0.0.1', port)}. Otherwise pick another with --port."
            ) from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise UnawaresError(
            f"cannot listen on {quote(host)}, port {port}: {cause}. Check --host and --port."
        ) from None
    # Connections inherit this. Without it, an answer in two writes can wait 40 ms for the second.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _network_addresses(version: int) -> list[str]:
    """Those that a listener on every address of one IP version has, and that a link can hold."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found]
    return [
        str(each)
        for each in addresses
        # A link-local IPv6 address needs a zone, which browsers refuse.
        if each.version == version
        and not (each.is_loopback or (version == 6 and each.is_link_local))
    ]


def _has_a_screen() -> bool:
    # Without one, Python would start a text browser in this very terminal.
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return named or sys.platform in ("darwin", "win32")


def _announce(address: str, port: int, *, browse: bool) -> None:
    ip = ip_address(address)
    here = ("::1" if ip.version == 6 else "127.0.0.1") if ip.is_unspecified else address
    url = _url(here, port)
    print(f"Unawares is at {url} (Ctrl-C stops it)", flush=True)
    for other in _network_addresses(ip.version) if ip.is_unspecified else ():
        print(f"On this network: {_url(other, port)}", flush=True)
    if browse and _has_a_screen():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Left alone, uvicorn would wait for every request, and for every slow client.
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def run(host: str, port: int, bestiary: str | None, *, browse: bool) -> None:
    defaults = Defaults.from_environment(bestiary)
    listener = _listen(host.strip() or LOOPBACK[1], port)
    address, port = listener.getsockname()[:2]
    everywhere = ip_address(address).is_unspecified
    machine = socket.gethostname()
    hosts = (*LOOPBACK, host, address, *((machine, f"{machine}.local") if everywhere else ()))
    # Windows can have this wrong in its registry, and a browser then refuses the script.
    mimetypes.add_type("text/javascript", ".js")
    # Being told to end is as Ctrl-C, so that the workers are cleared away then too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), closing(Scheduler(partial(answer, defaults))) as scheduler:
        app = make_app(defaults, scheduler, hosts, any_address=everywhere)
        config = uvicorn.Config(
            app, log_level="warning", server_header=False, ws="none", lifespan="off"
        )
        scheduler.wait_until_ready()
        _announce(address, port, browse=browse)
        _Server(config).run([listener])
