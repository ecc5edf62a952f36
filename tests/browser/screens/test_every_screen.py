"""Every step and screen in Italian: nothing is left in English, and on a small screen every control can be pressed."""

import re

from playwright.sync_api import expect

from gettysburg import Game
from gettysburg.coach.tutorial.course import LESSONS
from gettysburg.coach.tutorial.lesson import Attempt
from gettysburg.text.catalogue import catalogue
from tests.browser.game.test_game_steps import examples
from tests.browser.support.clicks import Player
from tests.support.english import english_in
from tests.support.playing import brawl, finished

# A phone on its side, a laptop at 200% with the browser's bars, and two upright phones.
SIZES = [(667, 375), (640, 290), (375, 553), (320, 480)]

ALL_TEXT = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [document.title];
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest("noscript, body [lang=en], .names, .rules-accounts td:last-child"))
      texts.push(walker.currentNode.textContent);
  }
  for (const name of document.querySelectorAll(".names .place-name"))
    texts.push([...name.children].map((line) => line.textContent).join(" "));
  for (const name of ["aria-label", "title", "placeholder", "alt"])
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  return texts.join("\\n");
}"""

FAULTS = """() => {
  const whole = (control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
    return edges.every((point) => control.contains(document.elementFromPoint(...point)));
  };
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const needed = all(".game-choices .primary, .game-tools button, .lesson-buttons > *, .game-cover button");
  const hidden = needed.filter((each) => !whole(each));
  const unreachable = all(".game-choices .buttons button, .token").filter((control) => {
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    return !whole(control);
  });
  for (const each of document.querySelectorAll(".game-stage, .game-stage div")) each.scrollTo(0, 0);
  return [
    ...hidden.map((each) => `out of sight: ${each.textContent}`),
    ...unreachable.map((each) => `out of reach: ${each.textContent}`),
    ...all(".token small")
      .filter((name) => parseFloat(getComputedStyle(name).fontSize) < 10 || name.scrollWidth > name.clientWidth)
      .map((name) => `illegible: ${name.textContent}`),
    ...all(".game-map").filter((map) => map.clientHeight < 90).map(() => "no room for the map"),
  ];
}"""


def faults(page):
    found = [f"in English: {word}" for word in english_in(page.evaluate(ALL_TEXT))]
    # A change of size is slow, so the present one comes first.
    for width, height in sorted(SIZES, key=lambda size: size != tuple(page.viewport_size.values())):
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}x{height}: {fault}" for fault in page.evaluate(FAULTS)]
    return found


def test_every_step(server, visit):
    page, found = visit(server.url, phone=True, italian=True), {}
    for step, game in {step: game for (step, _), (game, _) in examples().items()}.items():
        game_id = server.open_save(game)
        page.goto(f"{server.url}#/game/{game_id}")
        page.wait_for_selector(f'[data-game="{game_id}"]')
        if not found:
            found["cover"] = faults(page)
        Player(page).lift_cover()
        found[step] = faults(page)
    assert not any(found.values()), "\n".join(f"{step}: {each}" for step, each in found.items() if each)


def hard_stages():
    """Each quiz and each declaration, and the stage with the most words, with the answers that lead to it."""
    stages = []
    for lesson in LESSONS.values():
        attempt, answers = Attempt(lesson), []
        while not attempt.finished:
            words = len(str(catalogue("it")[f"tutorial.{lesson.id}.{attempt.stage.id}"]))
            stages.append((words, bool(attempt.stage.winner or "declare" in attempt.accepted), lesson.id, answers))
            answers = [*answers, attempt.accepted[0]]
            attempt.give(answers[-1])
    return [stage[2:] for stage in stages if stage[1] or stage == max(stages)]


def test_lessons_which_a_reload_finds_in_their_place(server, visit):
    page, found = visit(server.url, phone=True, italian=True), {}
    for lesson, answers in hard_stages():
        page.goto(f"{server.url}#/learn/{lesson}")
        page.wait_for_selector(f"[data-lesson={lesson}][data-answers]")
        page.evaluate("answers => history.replaceState({ answers }, '')", answers)
        page.reload()
        page.wait_for_selector(f'[data-lesson={lesson}][data-answers="{len(answers)}"]')
        found[lesson, len(answers)] = faults(page)
    assert {stage: each for stage, each in found.items() if each} == {}


def test_every_other_screen_is_in_italian(server, host, visit):
    game, over = server.open_save(Game.new(1), kind="computer", side="union", bot="captain"), finished(1, pick=brawl)
    seat = host.ask("POST", "api/games", json={"kind": "online", "scenario": "first-day"})
    invitation = host.ask("GET", f"api/games/{seat['id']}/links", seat["secret"])["invitation"]
    screens = {
        "": "h1",
        "new": "form",
        "learn": ".course-lessons",
        "set-pieces": ".set-pieces",
        "puzzles": ".puzzle-list",
        "rules": "article",
        "editor": ".editor-ways",
        "table": ".table-bar",
        "table/sheet": "h2",
        f"replay/{server.open_save(over)}": ".caption",
        f"game/{server.open_save(over)}": ".caption",
        f"analysis/{game}/union": ".caption",
        f"game/{game}": ".caption",
    }
    urls = {f"{server.url}#/{path}": sign for path, sign in screens.items()}
    urls = {f"{host.url}#/join/{seat['id']}/{invitation}": "form"} | urls
    page, found = visit("about:blank", italian=True), {}
    for url, sign in urls.items():
        page.evaluate("document.getElementById('screen')?.replaceChildren()")
        page.goto(url)
        page.wait_for_selector(f"#screen {sign}", state="attached")
        found[url] = english_in(page.evaluate(ALL_TEXT))
    for button in ("Legenda", "Partita"):
        page.get_by_role("button", name=button, exact=True).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        found[button] = english_in(page.evaluate(ALL_TEXT))
        page.keyboard.press("Escape")
    assert {screen: words for screen, words in found.items() if words} == {}

    page.get_by_role("button", name="English").click()
    expect(page.locator(".caption").first).to_have_text(re.compile("Battle-Field"))
    assert {"the", "any", "undo"} <= set(english_in(page.evaluate(ALL_TEXT)))
