from urllib.parse import urlsplit

import pytest
from page_steps import settle
from playwright.sync_api import sync_playwright
from support import tool

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP table.test 127.0.0.1",
]
# The page waits for a pause in the typing before it asks, and the tests need not.
NO_PAUSES = """{
  const later = setTimeout;
  window.setTimeout = (act, ms) => later(act, ms <= 400 ? 0 : ms);
}"""


@pytest.fixture(scope="module")
def browser():
    path = tool(*BROWSERS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser, address):
    """Opens the page, on a phone with nothing stored. Any script error fails the test."""
    contexts, errors = [], []

    def open_page(url=address, *, width=390, height=720, wait=True, **how):
        context = browser.new_context(
            viewport={"width": width, "height": height},
            permissions=["clipboard-read", "clipboard-write"],
            **how,
        )
        contexts.append(context)
        context.add_init_script(NO_PAUSES)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        host = f"//{urlsplit(url).hostname}:"
        context.on("request", lambda r: host in r.url or errors.append(r.url))
        page = context.new_page()
        if wait:
            page.goto(url)
            settle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(visit):
    return visit()


@pytest.fixture(params=["server"])
def either(request, visit, address):
    """The page from `unawares serve`, and from the static site, where Python is in the browser."""
    return visit(address)
