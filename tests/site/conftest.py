import pytest
from playwright.sync_api import sync_playwright
from support import tool

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# A name that is not localhost, so that plain http is no secure context under it.
ELSEWHERE = "--host-resolver-rules=MAP kitchen.test 127.0.0.1"


@pytest.fixture(scope="module")
def browser():
    path = tool("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, ELSEWHERE])
