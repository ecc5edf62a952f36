"""Fixtures for tests of the real page. Under pytest-xdist each worker has its own servers and Chromium."""

import os
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.harness import PATIENCE_MS, Server, Visitors
from tests.browser.support.static_host import StaticHost, build_once

# A page is over a hundred requests, and each costs less if it need not pass through another process.
FEWER_PROCESSES = ["--disable-gpu", "--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # With none on the PATH, Playwright looks for the one that `playwright install chromium` fetches.
        program = shutil.which("chromium-headless-shell")
        chromium = playwright.chromium.launch(executable_path=program, args=FEWER_PROCESSES)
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
    with closing(Visitors(browser)) as visitors:
        yield visitors


@pytest.fixture
def visit_with_notifications(browser):
    """As `visit`, in the whole Chromium: the headless shell, which is quicker, refuses all notifications."""
    chromium = browser.browser_type.launch(executable_path=shutil.which("chromium"), channel="chromium")
    with chromium, closing(Visitors(chromium, permissions=["notifications"])) as visitors:
        yield visitors
