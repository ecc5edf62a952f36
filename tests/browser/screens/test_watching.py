"""Watching the computer, and playing on from another game's position."""

from playwright.sync_api import expect

from tests.browser.support.harness import assert_accessible
from tests.server.hosted import marching


def test_a_watcher_pauses_steps_changes_his_viewpoint_and_takes_over(server, visit):
    page = visit(f"{server.url}#/new/watch/picketts-charge")
    page.check("[name=union_bot][value=random]")
    page.check("[name=confederate_bot][value=lieutenant]")
    page.check("[name=viewpoint][value=confederate]")
    page.click("form .primary")
    page.get_by_role("button", name="Pause").click()
    hidden = {side: page.locator(f".board .block.{side}:not(:has(.name))") for side in ("union", "confederate")}
    expect(hidden["union"].first).to_be_attached()
    expect(hidden["confederate"]).to_have_count(0)
    expect(page.locator(".token.union")).to_have_count(0)

    page.get_by_label("What you see").select_option("all")
    expect(hidden["union"]).to_have_count(0)
    log = page.locator(".log").text_content()
    page.get_by_role("button", name="Next move").click()
    expect(page.locator(".log")).not_to_have_text(log)
    assert_accessible(page)

    page.get_by_role("button", name="Take over").click()
    page.check("dialog [name=side][value=union]")
    expect(page.locator("dialog [name=bot]:checked")).to_have_value("lieutenant")
    expect(page.locator("dialog [name=afresh]")).to_be_checked()
    page.get_by_role("button", name="Take command").click()
    expect(page.locator(".watch")).to_have_count(0)
    expect(hidden["confederate"].first).to_be_attached()
    expect(page.locator(".token.confederate")).to_have_count(0)
    branch = page.locator("[data-game]").get_attribute("data-game")
    page.goto(server.url)
    expect(page.locator(f"#game-{branch}")).to_contain_text("A branch of another game")


def test_play_from_here_keeps_the_level_and_by_link_tells_the_guest_what_the_maker_may_know(host, visit):
    game = marching()
    game.resign("confederate")
    seat = host.ask("POST", "api/saves?kind=computer&side=confederate&bot=colonel", content=game.dumps())
    page = visit(f"{host.url}#/seat/{seat['id']}/{seat['secret']}")
    page.locator(f"[href='#/replay/{seat['id']}']").click()
    page.get_by_role("button", name="Play from here").click()
    expect(page.locator("dialog [name=bot]:checked")).to_have_value("colonel")
    expect(page.locator("dialog [name=side]:checked")).to_have_value("confederate")
    page.check("dialog [value=online]")
    expect(page.locator("dialog [name=afresh]")).to_be_checked()
    page.uncheck("dialog [name=afresh]")
    page.click("dialog .primary")
    expect(page.get_by_role("dialog")).to_contain_text("may have seen both sides’ hidden blocks")
    page.goto(page.locator("dialog .online-link input").first.input_value())
    expect(page.locator(".online-invitation")).to_contain_text("may have seen both sides’ hidden blocks")
