"""Fixtures for tests of the real page. Under pytest-xdist each worker has its own servers and Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.harness import PATIENCE_MS, Server, Visitors
from tests.browser.support.static_host import StaticHost, build_once

# Chromium otherwise renders its address bar's pop-ups for each new profile, which takes a second of processor time.
NO_ADDRESS_BAR = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # With no Chromium on the PATH, Playwright looks for the one that `playwright install chromium` fetches.
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[NO_ADDRESS_BAR])
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`gettysburg play`. Tests share it, so its list holds other tests' games too."""
    with Server("play", tmp_path_factory.mktemp("play")) as running:
        yield running


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """`gettysburg serve`."""
    with Server("serve", tmp_path_factory.mktemp("serve")) as running:
        yield running


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """What `bin/site` writes. Under pytest-xdist, each worker's folder lies in one that the whole run shares."""
    own = tmp_path_factory.getbasetemp()
    return build_once((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site")


@pytest.fixture
def site(built_site):
    static_host = StaticHost(built_site)
    yield static_host
    static_host.stop()


@pytest.fixture
def visit(browser):
    """`visit(url, phone=False, italian=False)` gives a page. Any console error then fails the test."""
    visitors = Visitors(browser)
    yield visitors
    visitors.close()
