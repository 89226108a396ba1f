from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from page_steps import settle

# The page waits for a pause in the typing before it asks, and the tests need not.
NO_PAUSES = """{
  const later = setTimeout;
  window.setTimeout = (act, ms) => later(act, ms <= 400 ? 0 : ms);
}"""


@pytest.fixture(scope="module")
def contexts(browser):
    """Gives phones with nothing stored. A script's error, or a request elsewhere, is a failure."""

    @contextmanager
    def watched():
        opened, errors = [], []

        def context_for(url, width=390, **how):
            context = browser.new_context(
                viewport={"width": width, "height": 720},
                permissions=["clipboard-read", "clipboard-write"],
                **how,
            )
            opened.append(context)
            context.add_init_script(NO_PAUSES)
            context.on("weberror", lambda error: errors.append(error.error))
            context.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
            host = f"//{urlsplit(url).hostname}:"
            context.on("request", lambda r: host in r.url or errors.append(r.url))
            return context

        yield context_for
        for context in opened:
            context.close()
        assert errors == []

    return watched


@pytest.fixture
def visit(contexts, address):
    with contexts() as context_for:

        def open_page(url=address, *, wait=True, **how):
            page = context_for(url, **how).new_page()
            if wait:
                page.goto(url)
                settle(page)
            return page

        yield open_page


@pytest.fixture(scope="module")
def place(contexts, address):
    """An address and a phone. Tests share them, since a new one is slow to start."""
    with contexts() as context_for:
        yield address, context_for(address)


@pytest.fixture
def page(place):
    url, context = place
    page = context.new_page()
    page.set_default_timeout(60_000)
    page.goto(url)
    settle(page)
    yield page
    page.evaluate("localStorage.clear()")
    for each in context.pages:
        each.close()
