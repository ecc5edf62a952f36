"""For the click benchmark: a mouse on the game screen, and the plain way to give each action with it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page

from gettysburg.rules.actions import Action, Verb

IDLE = ".game:not([data-busy]), .game-cover"
YES = "dialog[open] [value=yes]"

# The page counts the presses of the mouse's button that reach it.
COUNT_PRESSES = """() => {
  window.presses = { play: 0, cover: 0, camera: 0 };
  addEventListener("pointerdown", ({ target }) => {
    presses[target.closest(".game-cover") ? "cover" : target.closest(".board-buttons") ? "camera" : "play"]++;
  }, { capture: true });
}"""

WAIT_FOR = """async (selector) => {
  const until = performance.now() + 60000;
  while (!document.querySelector(selector)) {
    if (performance.now() > until) throw new Error(`no ${selector}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}"""

# In a crowd the middle of what is lit may lie under a block, so the pointer feels for it, as a person's does.
POINT_ON = """async (selector) => {
  // The map answers a change of its size only at the end of a frame.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const thing = document.querySelector(selector), map = document.querySelector(".board-frame");
  if (!thing) throw new Error(`nothing is ${selector}`);
  if (!map?.contains(thing)) thing.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = thing.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.1, 0.9, -0.1, 1.1];
  const points = shares.flatMap((across) => shares.map((down) => [x + width * across, y + height * down]));
  if (!map?.contains(thing)) return points[0];
  // A block is dragged only from a point on it.
  const stand = map.querySelector(`.stand[data-id="${thing.dataset.id}"]`);
  if (stand) {
    const along = [0, 60, -60, 120, -120].map((x) => new DOMPoint(x, 0).matrixTransform(stand.getScreenCTM()));
    points.splice(0, Infinity, ...along.map(({ x, y }) => [x, y]));
  }
  return points.map((point) => point.map(Math.round)).find(([clientX, clientY]) => {
    if (!map.contains(document.elementFromPoint(clientX, clientY))) return false;
    map.dispatchEvent(new PointerEvent("pointermove", { pointerId: -2, clientX, clientY }));
    return !thing.dataset.lit || document.querySelector(".board-caption strong")?.textContent === thing.ariaLabel;
  });
}"""


def lit(kind: str, **ids: object) -> str:
    return f"[data-lit={kind}]" + "".join(f'[data-{name}="{value}"]' for name, value in ids.items())


def arrowhead(to: Action) -> str:
    return lit("facing", position=to.numbers[0], front=to.numbers[1])


class Mouse:
    def __init__(self, page: Page) -> None:
        self.page, self.drags = page, 0
        page.evaluate(COUNT_PRESSES)

    @property
    def presses(self) -> Counter[str]:
        return Counter(self.page.evaluate("presses"))

    def has(self, selector: str) -> bool:
        return bool(self.page.evaluate("selector => !!document.querySelector(selector)", selector))

    def click(self, *selectors: str) -> None:
        for selector in selectors:
            self.page.mouse.click(*self._middle(selector))
            self.settle()

    def drag(self, start: str, end: str) -> None:
        """Two clicks, if what is to be dropped on is out of sight. The press alone may be enough."""
        mouse, (x, y) = self.page.mouse, self._middle(start)
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + 10, y)
        # The page hears of a move only with the next frame.
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.settle()
        if middle := self.has(end) and self.page.evaluate(POINT_ON, end):
            mouse.move(*middle)
            mouse.up()
            self.drags += 1
            self.settle()
        else:
            mouse.move(0, 0)
            mouse.up()
            self.settle()
            self._if_asked(end)

    def right_click(self, selector: str) -> None:
        self.page.mouse.click(*self._middle(selector), button="right")
        self.settle()

    @contextmanager
    def with_shift(self) -> Iterator[None]:
        self.page.keyboard.down("Shift")
        yield
        self.page.keyboard.up("Shift")

    def settle(self) -> None:
        """Agrees to any warning, which costs a click, and skips what is played back, which does not."""
        while True:
            self.page.evaluate(WAIT_FOR, f"{IDLE}, .game-choices .skip, {YES}")
            if self.has(YES):
                self.page.mouse.click(*self._middle(YES))
            elif self.has(IDLE):
                return
            elif self.has(".game-choices .skip"):
                self.page.keyboard.press("Escape")

    def lift_cover(self) -> None:
        if cover := self.page.query_selector(".game-cover"):
            self.page.mouse.click(*self._middle(".game-cover button"))
            cover.wait_for_element_state("hidden")
            self.settle()

    def give(self, action: Action) -> None:
        """By its button if it has one, and otherwise by the map or the tray, answering only what the page asks."""
        button, token = f'.game-choices [data-action="{action}"]', f'[data-token="{action.name}"]'
        if self.has(button):
            self.click(button)
            return
        match action.verb, *action.numbers:
            case Verb.TO, _, _:
                self.click(arrowhead(action))
                self._if_asked(f"{button}.primary")
            case Verb.COLUMN, *_:
                self.open_column(action, *action.numbers[:2])
            case Verb.TURN, position:
                self.click(f'.stand[data-position="{position}"]')
                self.click(f"{button}, [data-name=turn-about]")
            case Verb.WORKS, position:
                self.click(lit("position", position=position))
            case Verb.OBJECTIVE, origin, area:
                self._if_asked(lit("area", area=origin))
                self.click(lit("area", area=area))
            case Verb.PLACE, position:
                self.click(token)
                self._if_asked(lit("position", position=position), unless=":not(:has(.token[aria-pressed=true]))")
            case (Verb.COMMIT,) if self.has("[data-name=idle]"):
                self.click("[data-name=idle]", token)
            case (Verb.COMMIT,):
                self.click(token, button)
            case (Verb.RETURN,):
                self.click(token)
            case (Verb.SPEND,):
                self.click("[data-token=march]", button)
            case _:
                self.click(lit("block", id=action.name))

    def open_column(self, column: Action, first: int, second: int) -> None:
        """By its two ends, in this order."""
        self._ask_for_second_column()
        self.click(lit("position", position=first))
        self._if_asked(lit("position", position=second))
        self._if_asked(f'.game-choices [data-action="{column}"]')

    def drag_column(self, column: Action, leader: str) -> None:
        self._ask_for_second_column()
        self.drag(f'.stand[data-id="{leader}"]', lit("position", position=column.numbers[1]))
        self._if_asked(f'.game-choices [data-name="{column}"]')

    def _ask_for_second_column(self) -> None:
        if self.has("[data-action=declare]"):
            self.click(".game-choices .buttons > :not([data-action], .back)")

    def _if_asked(self, selector: str, unless: str = ":not(*)") -> None:
        if self.has(selector) and not self.has(f".game{unless}"):
            self.click(selector)

    def _middle(self, selector: str) -> tuple[float, float]:
        middle = self.page.evaluate(POINT_ON, selector)
        if not middle:
            self.page.click(".board-buttons button:nth-child(3)")
            middle = self.page.evaluate(POINT_ON, selector)
        assert middle, f"{selector} is out of sight"
        return middle[0], middle[1]
