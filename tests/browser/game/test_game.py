"""The game screen, played by clicks."""

import re

import pytest
from playwright.sync_api import expect

from gettysburg import Game
from gettysburg.rules import blocks
from gettysburg.text.log import sentence
from tests.browser.support.field import APART, Sitting, field, position, skip_to, written
from tests.browser.support.harness import assert_accessible


@pytest.fixture
def sit(server, visit):
    return lambda game, **options: Sitting(server, visit, game, **options)


def attacking():
    return skip_to(field(confederate="attack"), "attacks")


def test_set_up_and_a_march_of_two_clicks(sit):
    at = sit(field(APART))
    expect(at.prompt).to_contain_text("Place Cole")
    at.do("to f2>f3")
    at.skip_to("marches", "union")
    expect(at.page.locator(".stand[data-side=union]")).to_have_count(5)
    at.do("march cole-1", "to f3>f4")
    expect(at.log.locator("[data-kind=marched]")).to_contain_text("Cole")
    assert_accessible(at.page)

    at.click_button("Undo")
    at.expect_step("march-to")
    expect(at.log.locator("[data-kind=marched]")).to_have_count(0)


def test_another_block_takes_over_and_escape_backs_out(sit):
    at = sit(skip_to(field(), "marches"))
    at.do("march cole-1")
    at.click_block("c4>c5")
    expect(at.prompt).to_contain_text("Birch")
    at.page.keyboard.press("Escape")
    at.twin.undo()
    at.expect_step("marches")
    at.expect_played()


def test_a_friend_within_reach_can_be_joined_or_picked(sit):
    at = sit(skip_to(field(), "marches"))
    at.do("march birch-1")
    at.click_block("d4>d5")
    at.click_button(re.compile("Pick Ames.* instead"))
    expect(at.prompt).to_contain_text("Ames")
    at.click_block("c4>c5")
    at.click_button("Join Birch")
    at.player.settle()
    expect(at.page.locator(f'.stand[data-position="{position(at.twin, "c4>c5")}"]')).to_have_count(3)


def test_an_attack_with_artillery_on_both_sides(sit):
    at = sit(attacking())
    guide, forecast = at.page.locator(".attack-guide p"), at.page.locator(".forecast")
    at.do("column d6>d5 d4>d5 d5", "lead hale-1", "add hale-2")
    expect(guide).to_contain_text("step 1 of 9")
    expect(forecast).to_contain_text("2 blocks against")
    expect(forecast).to_contain_text("Confederate attack +1")
    expect(forecast).to_contain_text("Result before artillery: +1")
    assert_accessible(at.page)

    at.do("declare", "place ames-3 d4>d5", "place ames-2 d4>d5")
    at.skip_to("attacking-artillery")
    expect(guide).to_contain_text("step 3 of 9")
    at.do("place hale-3 d6>d5", "commit march")
    at.skip_to("defending-leader")
    expect(guide).to_contain_text("step 8 of 9")
    expect(at.log.locator("[data-kind=bombarded]")).to_contain_text("Ames 3")
    expect(at.log.locator("[data-kind=defence-fired]")).to_contain_text("2 points")
    at.do("lead ames-1")
    at.player.lift_cover()
    combat = at.log.locator("[data-kind=close-combat]")
    expect(combat).to_contain_text("Confederate attack +1")
    expect(at.page.locator(".game-report")).to_contain_text(combat.locator("button").inner_text())
    combat.get_by_role("link").click()
    expect(at.page.get_by_role("dialog")).to_contain_text("8.10")


def test_two_like_tokens_are_each_picked_and_placed(sit):
    game = skip_to(field(union="attack"), "attacks")
    for action in ("column d4>d5 d6>d5 d5", "lead ames-1", "declare"):
        game.apply(written(game, action))
    sit(game).do("place any-2 d6>d5", "place any-2 d6>d5")


def test_the_target_may_be_clicked_first_and_escape_backs_out_of_a_column(sit):
    at = sit(attacking())
    at.click_block("c4>c5")
    expect(at.prompt).to_contain_text("Pick the position to attack from")
    at.page.keyboard.press("Escape")
    expect(at.prompt).to_contain_text("or end your attacks")
    at.do("column d6>d5 d4>d5 d5")
    at.page.keyboard.press("Escape")
    at.expect_step("attacks")


def test_a_victory_leads_to_download_replay_and_rematch(sit):
    at = sit(skip_to(field(days=[(1, 12, 14)]), "orders", "confederate"))
    at.skip_to("over")
    expect(at.page.locator(".game-victory h2")).to_have_text("Union victory")
    expect(at.page.locator(".game-victory")).to_contain_text("1 July, 14:00")
    assert_accessible(at.page)
    with at.page.expect_download() as download:
        at.page.locator(".game-victory").get_by_role("button", name="Download").click()
    assert Game.loads(download.value.path().read_bytes()).outcome.winner == "union"
    expect(at.page.get_by_role("link", name="Replay the battle")).to_have_attribute("href", f"#/replay/{at.id}")
    at.page.locator(".game-victory").get_by_role("button", name="Rematch").click()
    expect(at.page.locator(".game-cover")).to_be_visible()
    assert at.id not in at.page.url


def test_the_cover_leaves_nothing_of_either_side_in_the_page(sit):
    at = sit(skip_to(field(), "marches"))
    assert "Ames 3" in at.page.content()
    at.do("march cole-1", "to f3>f4", "done")
    at.page.get_by_role("button", name="Hold").dblclick()
    expect(at.page.locator(".game-cover h2")).to_have_text("The Confederates’ turn")
    assert not re.search("Ames 3|Hale 3|data-token", at.page.locator(".game-stage").inner_html())
    assert_accessible(at.page)

    at.player.press(".game-cover button")
    expect(at.prompt).to_contain_text("marches from")
    at.player.settle()
    expect(at.page.locator("[data-token=hale-3]")).to_be_visible()
    assert "Ames 3" not in at.page.locator(".game-stage").inner_html()


def test_at_one_screen_each_side_takes_up_its_own_log_again(sit):
    at = sit(skip_to(field(), "marches"))
    for side in ("confederate", "union", "confederate"):
        at.skip_to("marches", side)
        told = [sentence(event, at.twin.scenario, "en") for event in at.twin.log(side)]
        assert told != [sentence(event, at.twin.scenario, "en") for event in at.twin.log("spectator")]
        assert at.log.locator("li > :first-child").all_text_contents() == told


def test_a_click_that_is_not_allowed_says_why(sit):
    at = sit(skip_to(field(), "marches"))
    at.do("march ames-1")
    at.click_block("d6>d5")
    expect(at.notice).to_contain_text("Ames I")
    at.notice.get_by_role("link", name="1.4").click()
    expect(at.page.get_by_role("dialog")).to_contain_text("1.4")
    at.page.keyboard.press("Escape")
    at.expect_played()


def test_a_token_that_is_not_in_play_explains_itself_and_rings_its_blocks(sit):
    at = sit(skip_to(field(), "marches"))
    at.page.locator("[data-token=ames-3]").click(force=True)
    expect(at.notice).to_contain_text("“Ames 3” is artillery")
    expect(at.page.locator(".board .ringed")).to_have_count(1)


def test_a_costly_answer_asks_first(sit):
    at = sit(attacking())
    at.click_button("Make no attack")
    expect(at.page.get_by_role("dialog")).to_contain_text("half of your tray")
    at.click_button("Go back")
    at.expect_played()
    at.skip_to("reinforcements")
    at.click_button("Leave them waiting")
    expect(at.page.get_by_role("dialog")).to_contain_text("Leave reinforcements waiting?")
    at.expect_played("done")
    at.click_button("End marches")
    at.expect_step("orders")


def test_fields_of_fire_routes_and_the_places_of_the_log(sit):
    at = sit(skip_to(field(), "marches"))
    page, fire = at.page, at.page.locator(".board .fire")
    page.mouse.move(*at.player.middle_of(".stand[data-side=confederate]"))
    expect(fire).not_to_have_count(0)
    one = fire.count()
    page.mouse.move(0, 0)
    expect(fire).to_have_count(0)
    at.click_button("Enemy fire")
    assert fire.count() > one

    at.do("march cole-1")
    page.mouse.move(*at.player.middle_of(f'[data-lit=facing][data-position="{position(at.twin, "f3>f4")}"]'))
    expect(page.locator(".board .route")).to_have_count(1)
    at.do("to f3>f4")
    expect(page.locator(".board .ringed")).to_have_count(0)
    at.log.locator("[data-kind=marched] button").click()
    expect(page.locator(".board .ringed")).to_have_count(2)


def test_the_computer_is_watched_and_watched_again_and_gives_a_hint(sit):
    at = sit(skip_to(field(APART), "orders"), against="captain")
    at.click_button("Hold")
    expect(at.page.get_by_role("button", name="Skip to the end")).to_be_visible()
    at.player.settle()
    expect(at.page.locator(".game-prompt[data-asks=union]")).to_be_visible()

    at.page.reload()
    at.player.lift_cover()
    lines = at.log.locator("li").count()
    at.click_button("Since your last move")
    expect(at.log.locator("li")).not_to_have_count(lines)
    at.player.settle()
    expect(at.log.locator("li")).to_have_count(lines)

    sequence = at.server.ask("GET", f"api/games/{at.id}/state")["sequence"]
    at.click_button("Hint")
    at.click_button("Do it")
    at.player.settle()
    assert at.server.ask("GET", f"api/games/{at.id}/state")["sequence"] > sequence


def test_the_computers_surrender_can_be_declined_for_good_and_still_accepted(sit):
    game = skip_to(field(APART, more="victory.objectives = 1\n"), "orders", "union")
    state = game.state.copy()
    for block in state.armies["confederate"].blocks[1:]:
        if block.place == "map":
            blocks.eliminate(state, block)
    at = sit(Game.from_state(state), against="lieutenant")
    offer = at.page.locator(".game-surrender")
    at.click_button("Hold")
    at.player.settle()
    expect(offer).to_contain_text("offers to surrender")
    assert_accessible(at.page)
    at.page.reload()
    at.click_button("Play on")
    expect(offer).to_have_count(0)
    at.page.reload()
    at.player.settle()
    expect(offer).to_have_count(0)
    at.page.get_by_role("button", name="Game", exact=True).click()
    at.click_button("Accept the surrender")
    expect(at.page.locator(".game-victory h2")).to_have_text("You have won!")
