"""Debian's Firefox and WebKit, which Playwright cannot drive, behind as much of its `Page` as `clicks.Player` uses."""

import itertools
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from types import SimpleNamespace

import httpx
from websockets.sync.client import connect

PATIENCE_SECONDS = 120
WIDTH, HEIGHT = 1366, 800
ENVIRONMENT = {"LANG": "C.UTF-8", "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
"""With the last, Firefox heeds the setting by which remote control keeps it from asking Mozilla for updates."""
MIDDLE = """(element) => {
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return element.contains(document.elementFromPoint(...middle)) && middle;
}"""


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.1)
    return found


class Page:
    """A browser gives `goto`, `reload`, `perform` for input actions, and `run` for a promise of a string."""

    def __init__(self):
        self.mouse, self.keyboard = SimpleNamespace(click=self._click), SimpleNamespace(press=self._press)

    def evaluate(self, expression):
        return json.loads(self.run(f"(async () => JSON.stringify((await ({expression})) ?? null))()"))

    def locator(self, selector):
        return Locator(self, selector)

    def wait_for_selector(self, selector, state="attached"):
        wait_until(self.locator(selector).count, selector)

    def _click(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])

    def _press(self, key):
        steps = [{"type": kind, "value": {"Escape": "\ue00c"}[key]} for kind in ("keyDown", "keyUp")]
        self.perform([{"type": "key", "id": "keyboard", "actions": steps}])


class Locator:
    def __init__(self, page, selector):
        self.page, self.selector, self.first = page, selector, self

    def count(self):
        return self.page.evaluate(f"document.querySelectorAll({json.dumps(self.selector)}).length")

    def evaluate(self, function):
        self.page.wait_for_selector(self.selector)
        return self.page.evaluate(f"({function})(document.querySelector({json.dumps(self.selector)}))")

    def click(self):
        self.page.mouse.click(*wait_until(lambda: self.evaluate(MIDDLE), f"{self.selector} to be uncovered"))


class Firefox(Page):
    """By WebDriver BiDi, which Firefox speaks without geckodriver."""

    def __init__(self, channel):
        super().__init__()
        self.channel, self.ids = channel, itertools.count()
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.getTree")["contexts"][0]["context"]
        self.send("browsingContext.setViewport", context=self.context, viewport={"width": WIDTH, "height": HEIGHT})

    def send(self, method, **params):
        self.channel.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        reply = json.loads(self.channel.recv(PATIENCE_SECONDS))
        assert "result" in reply, reply
        return reply["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def reload(self):
        self.send("browsingContext.reload", context=self.context, wait="complete")

    def perform(self, actions):
        self.send("input.performActions", context=self.context, actions=actions)

    def run(self, promise):
        reply = self.send("script.evaluate", expression=promise, target={"context": self.context}, awaitPromise=True)
        assert reply["type"] == "success", reply
        return reply["result"]["value"]


class WebKit(Page):
    def __init__(self, client):
        super().__init__()
        self.client, self.session = client, "/session"
        self.session += "/" + self.send("", capabilities={})["sessionId"]
        self.send("/window/rect", width=WIDTH, height=HEIGHT)
        self.send("/timeouts", script=PATIENCE_SECONDS * 1000)

    def send(self, path, **body):
        reply = self.client.post(self.session + path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def goto(self, url):
        self.send("/url", url=url)

    def reload(self):
        self.send("/refresh")

    def perform(self, actions):
        self.send("/actions", actions=actions)

    def run(self, promise):
        return self.send("/execute/sync", script=f"return {promise}", args=[])


@contextmanager
def running(command, home, **options):
    """Ends the processes that it has started, too."""
    environment = os.environ | ENVIRONMENT | {"HOME": str(home)}
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(home):
    program = shutil.which("firefox-esr") or "firefox"
    command = [program, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"]
    log = home / "log"
    with log.open("w") as output, running(command, home, stderr=output):
        address = wait_until(lambda: re.search(r"ws://127\S+", log.read_text()), "Firefox")[0]
        with connect(f"{address}/session", proxy=None, max_size=None, open_timeout=PATIENCE_SECONDS) as channel:
            yield Firefox(channel)


@contextmanager
def webkit(home):
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = free.getsockname()[1]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False)

    def answers():
        with suppress(httpx.ConnectError):
            return client.get("/status")

    screen = f"--server-args=-screen 0 {WIDTH}x{HEIGHT}x24"
    with client, running(["xvfb-run", "--auto-servernum", screen, "WebKitWebDriver", f"--port={port}"], home):
        wait_until(answers, "WebKit")
        yield WebKit(client)
