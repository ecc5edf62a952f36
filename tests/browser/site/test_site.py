"""The static site in Chromium. Each start of Python takes seconds, so each test is a whole story."""

import gzip
import json
import pickle
import re
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect
from static_site.layout import site_files
from static_site.runtime import PACKAGE, compiled, read_tree, write_tree

from gettysburg import Game
from gettysburg.text.catalogue import say
from tests.browser.support.clicks import Player
from tests.browser.support.field import dullest, field, skip_to, views, written
from tests.browser.support.harness import assert_accessible
from tests.browser.support.static_host import SUB_PATH

START_MS = 300_000
"""For Python to start on a busy machine."""
IN_THE_JOB_WORKER = """async (order) => {
  const { folder } = JSON.parse(document.getElementById("build").textContent);
  const { runJob } = await import(`./${folder}site/workers.js`);
  return [...(await runJob(Uint8Array.from(order)))];
}"""
# Chromium takes half a minute to notice a lowered quota. This fails a write at its last entry, after the chunks.
FILL_THE_STORE = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (key === "stamp") throw new QuotaExceededError();
    return put.call(this, value, key);
  };
  self.makeRoom = () => void (IDBObjectStore.prototype.put = put);
}"""
RELEASED_STORE = Path(__file__).parents[2] / "application/fixtures/site-store-2.gz"
STORE_AS_RELEASED = """([name, bytes]) => new Promise((resolve) => {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("chunks");
    for (let n = 0; n * 4096 < bytes.length; n++) store.put(Uint8Array.from(bytes.slice(n * 4096, (n + 1) * 4096)), n);
    store.put("released", "stamp");
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""
STORE_IN_USE = """async () => {
  const { folder } = JSON.parse(document.getElementById("build").textContent);
  return (await import(`./${folder}site/stores.js`)).STORE;
}"""
WHOLE_GAME = """
from gettysburg import Game, bots

game = Game.new(7, scenario="first-day")
while side := game.to_act:
    for action in bots.think("colonel", game.view(side), game.scenario, 7):
        game.apply(action)
saves.append(game.dumps())
"""
PLAYS_A_GAME = f"(saves := [], exec({WHOLE_GAME!r}, {{'saves': saves}}))[0][0]"


def open_site(visit, url, **options):
    page = visit(url, **options)
    page.context.set_default_timeout(START_MS)
    return page


def choose_save(page, save):
    page.set_input_files("[type=file]", {"name": "save.json", "mimeType": "application/json", "buffer": save.encode()})


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return Game.loads(download.value.path().read_bytes())


def play(page, twin, *actions):
    for action in actions:
        Player(page).perform(action := written(twin, action))
        twin.apply(action)


def wait_for_toast(page, key, lang="en"):
    page.locator(".toast", has_text=say(lang, key)).wait_for()


def test_after_one_visit_it_all_works_with_no_network(site, visit):
    site.python_may_load.clear()
    page = open_site(visit, site.url)
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    expect(page.locator(".lobby-ways").first).to_contain_text("needs a server")
    expect(page.locator("#site-status progress")).to_be_visible()
    assert_accessible(page)
    site.python_may_load.set()
    wait_for_toast(page, "site.offline")
    assert {status for _, status in site.requests} <= {200, 304}
    assert set(Counter(path for path, status in site.requests if path.endswith(".bin") and status == 200).values()) == {
        1
    }
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []

    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    page.goto(f"{site.url}#/history")
    page.wait_for_selector(".history .stand", state="attached")
    page.goto(f"{site.url}#/set-pieces")
    page.click(".set-pieces .button.union")
    page.click("form .primary")
    page.wait_for_selector(".game .stand", state="attached")
    page.goto(f"{site.url}#/new/computer/second-day")
    page.check("[name=side][value=union]")
    page.click("form .primary")
    # The Confederates act first, so the computer must think before there is anything to choose.
    page.wait_for_selector(".game-choices .skip, .game-choices button[data-action], [data-lit], .token.usable")
    Player(page).settle()
    expect(page.locator(".log [data-kind]").last).to_be_attached()
    page.goto(f"{page.url.replace('/game/', '/analysis/')}/union")
    page.wait_for_selector(".analysis-banner")

    save, error = pickle.loads(bytes(page.evaluate(IN_THE_JOB_WORKER, list(pickle.dumps((eval, (PLAYS_A_GAME, {})))))))
    assert error is None
    assert json.loads(save) == json.loads(eval(PLAYS_A_GAME, {})), "the same seed gives another game than in CPython"

    page.goto(f"{site.url}#/")
    expect(page.locator(".lobby-games > li")).to_have_count(2)
    choose_save(page, save)
    page.click(".review-status button")
    page.wait_for_selector(".review svg")

    for screen, content in {"rules": "#screen h2", "table": "#screen input"}.items():
        page.goto(f"{site.url}#/{screen}")
        page.wait_for_selector(content)
    for course in ("learn", "puzzles"):
        page.goto(f"{site.url}#/{course}")
        page.click(f'.course-lessons a[href^="#/{course}/"]')
        page.wait_for_selector(".stand")
    page.get_by_role("button", name="Italiano").click()
    expect(page.locator("#menu")).to_contain_text("Regole")
    assert [address for address in addresses if not address.startswith((site.url, "data:", "blob:"))] == []


def test_a_game_outlasts_a_full_store_a_new_version_and_a_second_tab(site, visit, tmp_path):
    twin = skip_to(field(), "marches")
    old = open_site(visit, site.url)
    wait_for_toast(old, "site.offline")
    choose_save(old, twin.dumps())
    old.click("dialog .primary")
    old.wait_for_url("**/#/game/*")
    play(old, twin, "march cole-1", "to f3>f4")

    [worker] = [each for each in old.workers if each.url.endswith("app-worker.js")]
    worker.evaluate(FILL_THE_STORE)
    Player(old).pick("block", id="birch-1")
    expect(old.locator("dialog")).to_contain_text("no room left")
    assert_accessible(old)
    assert views(downloaded(old, "Download this game")) == views(twin)
    worker.evaluate("makeRoom()")
    old.get_by_role("button", name="Understood").click()

    web = read_tree(PACKAGE / "web")
    web["rules/screen.js"] += b"document.body.dataset.version = 'new';"
    write_tree(tmp_path / SUB_PATH, site_files(web, compiled(), "built-elsewhere"))
    site.publish(tmp_path)
    site.requests.clear()
    old.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_toast(old, "site.new-version")
    assert not [path for path, _ in site.requests if "/python-" in path]
    new = old.context.new_page()
    new.goto(old.url)
    Player(new).lift_cover()
    play(old, twin, "march birch-1", "to c3>c4")
    expect(new.locator(".log [data-kind=marched]").last).to_contain_text("Birch")
    play(new, twin, dullest(twin))

    for page, version in ((old, None), (new, "new")):
        page.goto(f"{site.url}#/rules")
        page.wait_for_selector("#screen h2")
        assert page.get_attribute("body", "data-version") == version
    old.close()
    new.go_back()
    new.reload()
    Player(new).lift_cover()
    new.get_by_role("button", name="Game", exact=True).click()
    assert views(downloaded(new, re.compile("^Download"))) == views(twin)
    assert len(new.evaluate("caches.keys()")) == 2


def test_games_follow_a_site_to_a_new_path_and_an_unrelated_site_keeps_its_own(site, visit, tmp_path):
    web, python = read_tree(PACKAGE / "web"), compiled()
    for upload, site_id in {"1": "another", "2": "ours", "3": "ours", "4": "unrelated"}.items():
        write_tree(tmp_path / "html" / upload, site_files(web, python, site_id))
    (tmp_path / "html/blank.html").write_text('<link rel="icon" href="data:,">')
    site.publish(tmp_path)
    uploads = f"http://127.0.0.1:{site.server_port}/html"
    page = open_site(visit, f"{uploads}/blank.html", service_workers="block")
    page.evaluate(STORE_AS_RELEASED, ["gettysburg /html/1/", list(gzip.decompress(RELEASED_STORE.read_bytes()))])

    # Python need not start until the games are to be listed.
    site.python_may_load.clear()
    page.goto(f"{uploads}/2/")
    expect(page.locator("dialog")).to_contain_text(say("en", "site.stores.note"))
    assert_accessible(page)
    with page.expect_event("load"):
        page.get_by_role("button", name="Use the games from /html/1/").click()
    assert page.evaluate(STORE_IN_USE) == "gettysburg /html/1/"
    page.goto(f"{uploads}/4/")
    page.get_by_role("button", name="Leave them there").click()
    expect(page.get_by_role("button", name="Games from another address")).to_be_visible()
    assert page.evaluate(STORE_IN_USE) == "gettysburg /html/4/"
    page.goto(f"{uploads}/1/")
    assert page.evaluate(STORE_IN_USE) == "gettysburg /html/1/"

    site.python_may_load.set()
    page.goto(f"{uploads}/3/index.html")
    page.wait_for_selector(".lobby-games > li")
    expect(page.locator(".lobby-games > li")).to_have_count(2)
    expect(page.locator("dialog")).to_have_count(0)


def test_a_browser_that_stores_nothing_can_play_and_is_told(site, visit):
    page = open_site(visit, "about:blank", phone=True, italian=True, service_workers="block")
    # What the browser does where site data is blocked.
    refuse = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };'
    page.context.route(
        "**/database.js", lambda route: route.fulfill(response=(real := route.fetch()), body=real.text() + refuse)
    )
    page.goto(f"{site.url}#/new/screen")
    page.click("form .primary")
    page.locator("dialog", has_text=say("it", "site.unkept")).wait_for()
    assert_accessible(page)
    assert downloaded(page, say("it", "site.download")).to_act == "union"


def test_a_failed_download_says_so(site, visit):
    visit.tolerate("not the file that was built")
    page = open_site(visit, "about:blank")
    page.route("**/stdlib.bin", lambda route: route.fulfill(body="<p>Sign in to the hotel's network</p>"))
    page.goto(site.url)
    expect(page.locator("#site-status")).to_contain_text(say("en", "site.no-download"))


def test_an_old_browser_is_told_which_ones_work(server, site, visit):
    page = visit("about:blank")
    page.add_init_script("delete window.DecompressionStream")
    for url in (server.url, site.url):
        page.goto(url)
        expect(page.locator("#too-old")).to_contain_text("Safari 16.4")
