"""A real server process, and browsers that visit it."""

import re
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
from axe_playwright_python.sync_playwright import Axe

DESKTOP = {"viewport": {"width": 1366, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = 20_000
# To make a client takes 50 ms. It keeps no connection, since servers are restarted.
CLIENT = httpx.Client(timeout=30, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


class Server:
    """`gettysburg play` or `gettysburg serve` on a free port, which it keeps across restarts."""

    COMMANDS = (("play", "--no-browser"), ("serve", "--host", "127.0.0.1"))

    def __init__(self, mode, data_dir, *flags):
        """A host offers Web Push only if the flags say where to, so that no browser subscribes at a real service."""
        flags = flags or ["--no-push"] * (mode == "serve")
        self.command = (*next(command for command in self.COMMANDS if command[0] == mode), *flags)
        self.data_dir = data_dir
        self.port = 0

    def start(self):
        where = ["--port", str(self.port), "--data-dir", str(self.data_dir)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "gettysburg", *self.command, *where], stdout=subprocess.PIPE, text=True
        )
        self.port = urlsplit(re.search(r"http://\S+:\d+", self.process.stdout.readline())[0]).port
        self.url = f"http://127.0.0.1:{self.port}/"

    def stop(self):
        self.process.terminate()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def ask(self, method, path, secret=None, **request):
        """The JSON reply to a request that must succeed. The keywords are httpx's: json, content, params."""
        headers = {"X-Secret": secret} if secret else {}
        reply = CLIENT.request(method, self.url + path, headers=headers, **request)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def open_save(self, game, **query):
        """Stores a Game, by default for one screen, and returns its id."""
        return self.ask("POST", "api/saves", content=game.dumps(), params={"kind": "screen", **query})["id"]


class Visitors:
    """Opens pages, each in a browser profile of its own, and collects their errors."""

    def __init__(self, browser, **defaults):
        self.browser = browser
        self.defaults = defaults
        self.contexts = []
        self.errors = []
        self.tolerated = []

    def __call__(self, url, *, phone=False, italian=False, **options):
        """The options are those of Playwright's `new_context`. Motion is reduced unless they say otherwise."""
        settings = {"locale": "it-IT" if italian else "en-US", "reduced_motion": "reduce", **self.defaults}
        context = self.browser.new_context(**(settings | (PHONE if phone else DESKTOP) | options))
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        # Chromium reports a breach of the content security policy as a console error too.
        context.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        context.on("weberror", lambda failure: self.errors.append(failure.error.stack or failure.error.message))
        page = context.new_page()
        page.goto(url)
        return page

    def tolerate(self, *patterns):
        """Lets these console errors pass. Chromium logs one for each refused request, such as "status of 404"."""
        self.tolerated += patterns

    def close(self):
        errors = [error for error in self.errors if not any(re.search(pattern, error) for pattern in self.tolerated)]
        for context in self.contexts:
            context.close()
        assert not errors, "The page reported errors:\n" + "\n".join(errors)


def assert_accessible(page):
    """axe finds nothing serious, and nothing makes the page scroll sideways."""
    violations = Axe().run(page).response["violations"]
    serious = [
        f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
