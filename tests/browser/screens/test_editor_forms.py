"""The editor's other tabs: the armies, the rulebook, a position and the trial games."""

import re

from playwright.sync_api import expect

from gettysburg.scenario.loading import load, parse
from gettysburg.scenario.sides import Side
from tests.browser.screens.test_every_screen import ALL_TEXT
from tests.browser.support.clicks import Player
from tests.browser.support.field import field_text, stored
from tests.browser.support.harness import assert_accessible
from tests.support.english import english_in
from tests.support.playing import brawl, finished


def press(page, name):
    page.locator("#screen, dialog").get_by_role("button", name=name, exact=True).first.click()


def open_field(page):
    file = {"name": "field.toml", "mimeType": "text/plain", "buffer": field_text().encode()}
    page.locator("input[accept='.toml']").set_input_files(file)


def saved(page):
    with page.expect_download() as download:
        page.locator(".editor-actions button").nth(2).click()
    return load(download.value.path())


def test_armies_and_rules_are_changed_tried_and_played(server, visit):
    page = visit(server.url + "#/editor")
    open_field(page)
    press(page, "Armies")
    page.get_by_label("The command’s name").first.select_text()
    page.keyboard.type("Von Gilsa")
    card = page.get_by_role("group", name="Von Gilsa", exact=True).first
    card.get_by_label("Reduced strengths").fill("1")
    page.get_by_label("Show the tokens’ own names").check()
    page.get_by_label("Von Gilsa, token 1: name").press_sequentially("Dilger’s guns")
    page.get_by_label("Band 1: Commands").select_option("0")
    page.get_by_label("south", exact=False).select_option("2")

    press(page, "Rulebook")
    page.get_by_role("radio", name=re.compile("^Pooled")).check()
    page.get_by_label("Most blocks in a column").select_option("2")
    expect(page.locator(".rulebook [role=status]")).to_have_text("2 choices differ from ours.")
    page.wait_for_selector(".editor-faults[data-checked]")
    page.click(".editor-faults > button")
    expect(page.locator(".armies section:focus")).to_contain_text("The counts add up to 2")
    page.get_by_label("south", exact=False).select_option("1")
    scenario = saved(page)
    assert scenario.commands["von-gilsa"].reduced_strengths == (1,)
    assert [token.label for token in scenario.tokens.values() if token.label] == ["Dilger’s guns"]

    expect(page.locator(".editor-faults")).to_contain_text("No faults")
    press(page, "Try it")
    page.get_by_label("Level").select_option("captain")
    page.get_by_label("Games").select_option("1")
    press(page, "Start")
    expect(page.locator(".trial [role=status]")).to_have_text("One game was played.")
    expect(page.locator(".trial-wins")).to_contain_text("1 win")

    press(page, "Play")
    expect(page.locator("[name=scenario]:checked:not([value^=kept])")).to_have_count(1)
    press(page, "Start the game")
    page.get_by_role("button", name="Game", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("2 differences from our rules")


def test_a_position_is_set_up_on_a_phone_and_analysed(server, visit):
    page = visit(server.url + "#/editor", phone=True, italian=True)
    open_field(page)
    for tab in ("Eserciti", "Regolamento", "Provalo", "Posizione"):
        press(page, tab)
        expect(page.locator(".editor-tabs [aria-current]")).to_have_text(tab)
        assert english_in(page.evaluate(ALL_TEXT)) == []
    page.get_by_role("button", name="Kemp I 2").tap()
    Player(page, touch=True).click_on('[data-lit=facing][data-position="40"]')
    expect(page.locator(".setting-up-prompt")).to_contain_text("Kemp II")
    page.get_by_label("Dov’è").select_option("lost")
    page.get_by_role("button", name="Kemp I 2").tap()
    page.get_by_label("Forza", exact=True).select_option("1")
    assert_accessible(page)
    press(page, "Ora, ordini")
    page.get_by_label("Ora", exact=True).select_option("13")
    page.get_by_label("Si riprende con").select_option("confederate")
    press(page, "Segnalini")
    page.get_by_label("Lo controlla").select_option("confederate")
    press(page, "Analizza")
    expect(page.locator(".analysis-banner")).to_be_visible()
    game = stored(server, page.url.split("/")[-2])
    kemp, lost = (game.state.blocks[id] for id in ("kemp-1", "kemp-2"))
    assert (kemp.position, kemp.strength, lost.place) == (40, 1, "eliminated")
    assert (game.state.clock.hour, game.to_act, game.state.objectives[0].control) == (13, *[Side.CONFEDERATE] * 2)


def test_a_replays_phase_is_changed_by_keys_and_by_dragging(server, visit):
    scenario = parse(field_text())
    page = visit(f"{server.url}#/replay/{server.open_save(finished(1, pick=brawl, scenario=scenario))}")
    press(page, "Edit this position")
    page.wait_for_selector(".setting-up [data-lit=block]")
    was = {each.unit: each for each in scenario.forces[Side.UNION].placed}
    page.get_by_role("button", name="Cole 1").focus()
    for key in ("Enter", "Tab", "Enter", "ArrowUp", "Enter", "Tab", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_label("Where it is")).to_be_focused()

    player = Player(page)
    page.mouse.move(*player.middle_of('.stand[data-id="ames-1"]'))
    page.mouse.down()
    page.mouse.move(*player.middle_of('.stand[data-id="birch-1"]'), steps=3)
    page.mouse.up()
    now = {each.unit: each for each in saved(page).forces[Side.UNION].placed}
    assert now["cole-1"].position != was["cole-1"].position
    assert now["ames-1"].position == was["birch-1"].position
