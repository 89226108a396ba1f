"""The static site, built once for each test process, a plain file server, and a visitor."""

import os
import tempfile
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from support import tool

from unawares.errors import UnawaresError
from unawares.web.site import building, folder, pyodide

SUB_PATH = "unawares"
PATIENCE = 60_000
PROBE = "data:,probe"  # it leads to no host, and would be fetched but for the policy


@cache
def _fetched():
    try:
        return pyodide.from_npm()
    except UnawaresError as error:
        return error


def runtime():
    """Pyodide's files. Without npm or a network, the test is skipped."""
    tool("npm")
    if isinstance(found := _fetched(), UnawaresError):
        (pytest.fail if os.environ.get("UNAWARES_NO_SKIPS") else pytest.skip)(str(found))
    return found


@cache
def built():
    return building.site_files(runtime())


class _Handler(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.asked.append(self.path)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Serves `folder` under a sub-path on loopback, until it is stopped."""

    request_queue_size = 128

    def __init__(self, root, port):
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=root))
        self.folder, self.asked = Path(root, SUB_PATH), []
        self.address = f"http://127.0.0.1:{self.server_port}/{SUB_PATH}/"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def handle_error(self, *_):
        pass  # a tab that closes hangs up

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def hosting(port=0):
    files = built()
    with tempfile.TemporaryDirectory() as root:
        host = Host(root, port)
        try:
            folder.write(host.folder, files)
            yield host
        finally:
            host.stop()


@contextmanager
def visitor(browser, address):
    """A browser that has never been there. Any fault, or request to elsewhere, fails the test."""
    faults, asked = [], []
    with browser.new_context(
        viewport={"width": 390, "height": 720}, permissions=["clipboard-read", "clipboard-write"]
    ) as context:
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        context.on("request", lambda request: asked.append(request.url))
        yield context
    assert [fault for fault in faults if PROBE not in str(fault)] == []
    assert any(url.endswith("pyodide.asm.wasm") for url in asked)  # so workers are watched too
    assert [url for url in asked if not url.startswith((address, "blob:", PROBE))] == []


def opened(context, address):
    page = context.new_page()
    page.goto(address)
    return ready(page)


def ready(page):
    page.wait_for_selector("#page header")
    page.wait_for_selector("#loading", state="detached")
    return page
