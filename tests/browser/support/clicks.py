"""Plays any legal action in the game screen as a person would: by real clicks or taps on what is lit."""

import math
import time

from gettysburg.rules.actions import Verb, parse

IDLE = ".game:not([data-busy]), .game-cover"
DOUBLE_TAP_PIXELS, DOUBLE_TAP_SECONDS = 100, 0.6


def lit(kind, **ids):
    return f"[data-lit={kind}]" + "".join(f'[data-{name}="{value}"]' for name, value in ids.items())


class Player:
    def __init__(self, page, *, touch=False):
        self.page, self.touch = page, touch
        self._last_tap = (0, 0), 0

    def perform(self, *actions):
        """Each action in turn. It lifts the cover first, agrees to a slip and skips what is played back."""
        for action in actions:
            self.lift_cover()
            self._click_through(parse(str(action)))
            self.settle()

    def settle(self):
        """Waits until the page can be played again."""
        while True:
            self.page.wait_for_selector(f"{IDLE}, .game-choices .skip, dialog[open] [value=yes]", state="attached")
            if self._has("dialog[open] [value=yes]"):
                self.press("dialog[open] [value=yes]")
            elif self._has(IDLE):
                return
            elif self._has(".game-choices .skip"):
                self.page.keyboard.press("Escape")

    def lift_cover(self):
        self.settle()
        if self._has(".game-cover"):
            self.press(".game-cover button")
            self.page.wait_for_selector(".game")
            self.settle()

    def press(self, selector):
        """A button or a token."""
        control = self.page.locator(selector).first
        if not self.touch:
            control.click()
            return
        box = control.bounding_box()
        self._pause_before_tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        control.tap()

    def pick(self, kind, **ids):
        """Something lit on the map, such as `pick("facing", position=3, front=4)`."""
        self.click_on(lit(kind, **ids))

    def click_on(self, selector):
        """The middle of anything on the map, lit or not. A finger's doubtful tap is corrected and confirmed."""
        x, y = self.middle_of(selector)
        if not self.touch:
            self.page.mouse.click(x, y)
            return
        self._pause_before_tap(x, y)
        self.page.touchscreen.tap(x, y)
        if self._has(".board-choices"):
            wanted = self.page.locator(selector).first.get_attribute("aria-label")
            for _ in range(20):
                if self.page.inner_text(".board-caption strong") == wanted:
                    break
                self.press(".board-choices button")
            self.press(".board-choices .primary")

    def middle_of(self, selector):
        """Shows the whole map first, if the thing is out of sight or under a control."""
        thing = self.page.locator(selector).first
        middle = thing.evaluate(VISIBLE_MIDDLE)
        if not middle:
            self.press(".board-buttons button:nth-child(3)")
            middle = thing.evaluate(VISIBLE_MIDDLE)
        assert middle, f"{selector} cannot be reached"
        return middle

    def _pause_before_tap(self, *point):
        """Two quick taps on one spot are a double tap, which the page rightly takes for one."""
        last, when = self._last_tap
        if math.dist(point, last) < DOUBLE_TAP_PIXELS:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        self._last_tap = point, time.monotonic()

    def _has(self, selector):
        return self.page.locator(selector).count() > 0

    def _pick_if_asked(self, kind, **ids):
        """The page does not ask what has only one answer."""
        self.settle()
        if self._has(lit(kind, **ids)):
            self.pick(kind, **ids)

    def _click_through(self, action):
        button = f'.game-choices [data-action="{action}"]'
        if self._has(button):
            self.press(button)
            return
        match action.verb, *action.numbers:
            case Verb.TO, position, front:
                self.pick("facing", position=position, front=front)
            case Verb.COLUMN, origin, target, *_:
                if self._has("[data-action=declare]"):
                    self.press(".game-choices .buttons > :not([data-action], .back)")
                self.pick("position", position=origin)
                self._pick_if_asked("position", position=target)
            case Verb.TURN, position:
                button += ", [data-name=turn-about]"
                self.click_on(f'.stand[data-position="{position}"]')
            case Verb.WORKS, position:
                self.pick("position", position=position)
            case Verb.OBJECTIVE, origin, area:
                self._pick_if_asked("area", area=origin)
                self.pick("area", area=area)
            case Verb.PLACE, position:
                self.press(f'[data-token="{action.name}"]')
                self._pick_if_asked("position", position=position)
            case (Verb.RETURN | Verb.COMMIT,):
                if self._has("[data-name=idle]"):
                    self.press("[data-name=idle]")
                self.press(f'[data-token="{action.name}"]')
            case (Verb.SPEND,):
                self.press("[data-token=march]")
            case _:
                self.pick("block", id=action.name)
        # Some actions end with a button: a route, "Turn about", "Join", "Commit it without firing".
        if action.verb in (Verb.TO, Verb.COLUMN, Verb.TURN, Verb.COMMIT, Verb.SPEND):
            self.settle()
            if self._has(button) and (action.verb is not Verb.TO or self._has(".game-choices .primary")):
                self.press(button)


VISIBLE_MIDDLE = """async (thing) => {
  // Let the map come to rest.
  let box, before;
  do {
    before = JSON.stringify(thing.getBoundingClientRect());
    await new Promise(requestAnimationFrame);
    box = thing.getBoundingClientRect();
  } while (JSON.stringify(box) !== before);
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  return document.elementFromPoint(...middle)?.closest(".board-frame") ? middle : null;
}"""
