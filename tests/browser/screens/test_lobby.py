import re

from playwright.sync_api import expect

from gettysburg import Game
from gettysburg.scenario.ruleset import Ruleset
from tests.browser.support.harness import assert_accessible

IN_A_GAME = re.compile(r"#/game/\w+$")
MARKUP = "<img src=x onerror=alert(1)>"


def game_id(page):
    expect(page).to_have_url(IN_A_GAME)
    return page.url.rpartition("/")[2]


def row_of(page, game):
    return page.locator(".lobby-game", has=page.locator(f"a[href='#/game/{game}']"))


def choose_file(page, button, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content.encode()})


def test_a_newcomer_is_led_to_a_short_game_against_the_computer(server, visit):
    page = visit(server.url)
    posts = []
    page.on("request", lambda request: "api/games?" in request.url and posts.append(request))
    expect(page.get_by_role("link", name="Learn to play")).to_have_attribute("href", "#/learn")
    for credit in ("Bowen Simmons", "unofficial", "our own reconstruction", "model-written", "gettysburg serve"):
        expect(page.locator("main")).to_contain_text(credit)
    assert_accessible(page)

    page.get_by_role("link", name="Fight the first day").click()
    page.get_by_label("Full obstruction").check()
    page.get_by_role("button", name="Start the game").dblclick()

    state = server.ask("GET", f"api/games/{game_id(page)}/state")
    assert len(posts) == 1
    assert (state["viewer"], state["players"]["confederate"]["bot"]) == ("union", "captain")
    assert (state["view"]["scenario"], state["view"]["options"]) == ("first-day", ["full-obstruction"])
    page.get_by_role("link", name="Play", exact=True).click()
    expect(row_of(page, state["id"])).to_contain_text("Your turn")


def test_the_language_is_the_browsers_until_the_player_chooses_another(server, visit):
    server.open_save(Game.new(1))
    page = visit(server.url, phone=True, italian=True)
    expect(page.get_by_role("heading", name="Le mie partite")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Contro il computer").last.tap()
    expect(page.get_by_label("Capitano")).to_be_checked()
    assert_accessible(page)

    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="English").tap()
    expect(page.get_by_label("Captain")).to_be_checked()
    page.reload()
    expect(page.get_by_role("heading", name="New game")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_game_is_downloaded_deleted_and_opened_again(server, visit):
    game = Game.new(2, scenario="first-day")
    while game.to_act != "confederate":
        game.apply(game.legal_actions()[-1])
    stored = server.open_save(game, kind="computer", side=game.to_act, bot="colonel")
    visit.tolerate("status of 422")
    page = visit(server.url)

    with page.expect_download() as download:
        row_of(page, stored).get_by_role("button", name="Download").click()
    assert download.value.suggested_filename.startswith("gettysburg-the-first-day-1-july-")
    save = download.value.path().read_text()
    row_of(page, stored).get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(row_of(page, stored)).to_have_count(0)
    assert stored not in [each["id"] for each in server.ask("POST", "api/games/list", json={"secrets": []})["games"]]

    choose_file(page, "Open a save", "cut.json", save[:500])
    page.get_by_role("button", name="Open the game").click()
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.keyboard.press("Escape")

    choose_file(page, "Open a save", "whole.json", save)
    expect(page.get_by_role("dialog").get_by_label("Colonel")).to_be_checked()
    page.get_by_role("button", name="Open the game").click()
    assert server.ask("GET", f"api/games/{game_id(page)}/state")["view"] == game.view(game.to_act)

    page.goto(server.url)
    game.resign("union")
    choose_file(page, "Open a save", "over.json", game.dumps())
    expect(page).to_have_url(re.compile(r"#/replay/\w+"))


def test_an_uploaded_scenario_shows_its_faults_and_its_name_stays_text(server, visit):
    visit.tolerate("status of 422")
    page = visit(server.url + "#/new/screen")
    expect(page.get_by_label("Captain")).to_be_hidden()

    choose_file(
        page, "Use your own scenario", "huge.toml", "#" * (server.ask("GET", "api/offer")["scenario_bytes"] + 1)
    )
    expect(page.get_by_role("alert")).to_contain_text("huge.toml is too large")
    choose_file(page, "Use your own scenario", "mine.toml", 'format = 1\nname = "Mine"\nextends = "frist-day"')
    expect(page.get_by_role("alert")).to_contain_text("first-day")
    mine = f'format = 1\nname = "{MARKUP}"\nextends = "first-day"\noptions.full_obstruction = true'
    choose_file(page, "Use your own scenario", "mine.toml", mine)
    expect(page.get_by_label(MARKUP)).to_be_checked()
    expect(page.get_by_label("played under revision 1 of the rules")).to_be_checked()
    expect(page.locator("[name=options][value=full-obstruction]")).to_be_checked()
    choose_file(page, "Use your own scenario", "mine.toml", "name =")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator("[name=scenario]:checked")).to_have_count(0)
    assert not page.locator("form").evaluate("form => form.checkValidity()")
    choose_file(page, "Use your own scenario", "mine.toml", f'format = 1\nname = "{MARKUP}"\nextends = "first-day"')
    expect(page.get_by_label(MARKUP)).to_be_checked()

    page.get_by_role("button", name="Start the game").click()
    expect(page).to_have_title(f"{MARKUP} · Gettysburg")
    game = game_id(page)
    page.get_by_role("link", name="Play", exact=True).click()
    expect(row_of(page, game)).to_contain_text(MARKUP)


def test_nothing_on_the_home_page_moves_when_my_games_comes_late(server, visit):
    server.open_save(Game.new(1, scenario="first-day"))
    page, held = visit("about:blank"), []
    page.route("**/games/list?*", lambda route: held.append(route))
    with page.expect_request("**/games/list?*"):
        page.goto(server.url)
    expect(page.get_by_role("link", name="Learn to play")).to_be_visible()
    places = (
        "Object.fromEntries([...document.querySelectorAll('main a')].map((a) => [a.text, a.getBoundingClientRect().y]))"
    )
    before = page.evaluate(places)
    held[0].continue_()
    expect(page.locator(".lobby-game").first).to_be_visible()
    assert before.items() <= page.evaluate(places).items()


def test_a_wrong_address_is_explained(server, visit):
    visit.tolerate("status of 404")
    page = visit(server.url + "#/nowhere")
    expect(page.get_by_role("alert")).to_contain_text("There is no page at this address")
    page.goto(server.url + "#/game/unknown")
    expect(page.get_by_role("alert")).to_contain_text("game")
    page.get_by_role("link", name="Go to the home page").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Gettysburg")


def test_a_game_is_made_with_its_own_readings_and_shows_them(server, visit):
    page = visit(server.url + "#/new/computer/first-day", phone=True)
    page.get_by_text("Readings of the aid").tap()
    page.get_by_role("radio", name=re.compile("^Pooled")).tap()
    choose_file(page, "Use your own scenario", "mine.toml", "extends = 'first-day'\nreadings.ridge_cap = 'bonus'")
    expect(page.get_by_role("radio", name="On the bonus")).to_be_checked()
    assert_accessible(page)
    page.get_by_role("button", name="Start the game").tap()

    readings = server.ask("GET", f"api/games/{game_id(page)}/state")["view"]["readings"]
    assert readings == Ruleset(bombardment="pooled", ridge_cap="bonus").stored("readings")
    expect(page.locator(".game-stage")).to_be_visible()
    page.evaluate("import('./rules/dialog.js').then(({ showRule }) => showRule('8.7'))")
    expect(page.locator(".rules-readings li")).to_contain_text(["By position (default)", "Pooled (in this game)"])
