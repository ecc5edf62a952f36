"""The table assistant, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.harness import assert_accessible


def tap(page, name):
    page.get_by_role("button", name=name).first.tap()


def go(page, *moves):
    """Each move is a button, and the title of the step that it leads to."""
    for button, title in moves:
        tap(page, button)
        expect(page.locator(".table-step h2")).to_have_text(title)


def choose(page, group, option):
    page.get_by_role("radiogroup", name=group, exact=True).get_by_role("radio", name=option).tap()


def test_a_short_turn_with_undo_and_a_reload(server, visit):
    page = visit(server.url + "#/table", phone=True)
    clock, confederates = page.locator(".table-clock"), page.locator(".table-army.table-confederate")
    page.get_by_role("spinbutton", name="Union blocks").fill("7")
    page.get_by_role("spinbutton", name="Confederate blocks").fill("12")
    go(page, ("Next", "Turn length"), ("2 hours", "Draw tokens"))
    expect(page.get_by_text("Draw 2 tokens")).to_be_visible()
    to_arrivals = ("Next", "Withdrawals"), ("No block withdrew", "Reinforcements")
    to_orders = ("Next", "Marches"), ("Next", "General orders")
    go(page, *to_arrivals, *to_orders, ("Hold", "Draw tokens"), *to_arrivals)
    tap(page, "More: Arrival tokens for 8:00")
    go(page, *to_orders)
    expect(page.get_by_role("button", name="Hold")).to_be_disabled()
    assert_accessible(page)
    go(page, ("Attack Needs", "Objectives"))
    expect(page.get_by_text("The Union has 1 objective move.")).to_be_visible()
    go(page, ("Next", "Turn length"))
    page.reload()
    expect(clock).to_have_text("1 July, 9:00")
    expect(confederates).to_contain_text("Order: AttackReinforcements: 1")
    go(page, ("Undo", "Objectives"), ("Undo", "General orders"))
    expect(clock).to_have_text("1 July, 7:00–9:00")
    expect(confederates).to_contain_text("Order: HoldReinforcements: 0")


def test_a_corrected_record_leads_to_the_first_night_in_italian(server, visit):
    page = visit(server.url + "#/table", phone=True, italian=True)
    tap(page, "Correggi il registro")
    page.get_by_role("spinbutton", name="Il turno comincia alle").fill("20")
    assert_accessible(page)
    go(page, ("Ricomincia il turno", "Cala la notte"), ("Avanti", "La scelta dell’Unione"))
    go(page, ("Nuova battaglia", "Conta i blocchi"), ("Annulla", "La scelta dell’Unione"))


def test_a_step_that_the_server_did_not_hear_loses_nothing(server, visit):
    visit.tolerate("ERR_INTERNET_DISCONNECTED")
    page = visit(server.url + "#/table", phone=True)
    go(page, ("Next", "Turn length"))
    page.context.set_offline(True)
    tap(page, "1 hour")
    expect(page.locator(".toast")).to_be_visible()
    page.context.set_offline(False)
    go(page, ("1 hour", "Draw tokens"), ("Undo", "Turn length"))


def test_a_damaged_record_is_named_and_a_new_battle_can_begin(server, visit):
    visit.tolerate("status of 422")
    page = visit(server.url + "#/table", phone=True)
    go(page, ("Next", "Turn length"))
    page.evaluate("""localStorage.setItem("gettysburg.table", '[{"answers": [{"choice": "charge"}]}]')""")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Answer 1 of this turn does not fit")
    go(page, ("New battle", "Count the blocks"))


def test_the_calculators_show_their_working(server, visit):
    page = visit(server.url + "#/table/sums/combat", phone=True)
    verdict = page.locator(".table-verdict")
    page.get_by_label("Steep slope").tap()
    page.get_by_label("Iron Brigade").tap()
    expect(verdict).to_have_text("The attack fails. The attacker takes 1 reduction.")
    expect(page.get_by_role("row", name="Steep slope")).to_contain_text("−1")
    expect(page.get_by_role("link", name="our ruling 8.10")).to_have_attribute("href", "#/rules/8.10")
    page.get_by_role("link", name="our ruling 8.10").tap()
    page.get_by_role("dialog").get_by_role("button", name="Close").tap()
    expect(page.get_by_label("Steep slope")).to_be_checked()

    def open_calculator(name, answer):
        page.get_by_role("link", name="All calculators").tap()
        page.get_by_role("link", name=name).tap()
        expect(verdict).to_have_text(answer)

    open_calculator("Turn length", "The turn may last up to 3 hours.")
    open_calculator("March steps", "The block may march 3 steps.")
    hours = page.get_by_role("spinbutton", name="Hours in the turn")
    hours.clear()
    hours.press_sequentially("99")
    expect(hours).to_have_value("24")
    hours.clear()
    hours.press_sequentially("1")
    tap(page, "More: Hours in the turn")
    expect(hours).to_have_value("2")
    choose(page, "Earlier in this phase, it", "Entered")
    tap(page, "More: In which hour")
    expect(verdict).to_have_text("The block may march 2 steps.")
    open_calculator("Qualified artillery", "The token is qualified to fire.")
    open_calculator("Objective moves", "The Union has no objective move.")
    tap(page, "Add an hour")
    page.get_by_role("group", name="hour 1").get_by_role("button", name="More: Confederates").tap()
    expect(verdict).to_have_text("The Union has 2 objective moves.")
    open_calculator("Attacker’s bombardment", "No hits.")
    tap(page, "Add a token of strength 3")
    expect(verdict).to_have_text("1 hit, on artillery first.")
    tap(page, "Remove the token of strength 3")
    expect(verdict).to_have_text("No hits.")
    open_calculator("Defender’s bombardment", "No hits.")
    tap(page, "Add a token of strength 2")
    choose(page, "Ridge value", "1")
    expect(verdict).to_have_text("1 hit on the attacking blocks.")
    assert_accessible(page)


@pytest.mark.parametrize("italian", [False, True])
def test_the_printable_aid_is_one_page(server, visit, italian):
    page = visit(server.url + "#/table/sheet", phone=True, italian=italian)
    expect(page.locator(".sheet-attack li")).to_have_count(9)
    assert_accessible(page)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, paper


def test_an_attack_wins_when_the_last_defender_falls_and_its_entries_outlast_a_reload(server, visit):
    page = visit(server.url + "#/table/sums/combat", phone=True)
    choose(page, "Attacker", "Union")
    choose(page, "Defending leader’s strength", "1")
    page.get_by_label("Steep slope").tap()
    choose(page, "Reductions that leave no defender", "1")
    page.reload()
    expect(page.locator(".table-verdict")).to_have_text(re.compile("^The attacker wins.*No defender is left.$"))


def test_a_double_tap_is_one_step_and_an_old_tab_loses_nothing(server, visit):
    page = visit(server.url + "#/table", phone=True)
    old = page.context.new_page()
    # As a phone's frozen tab, it hears of no change.
    old.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    old.goto(page.url)
    expect(old.locator(".table-step h2")).to_have_text("Count the blocks")
    page.bring_to_front()
    go(
        page,
        ("Next", "Turn length"),
        ("1 hour", "Draw tokens"),
        ("Next", "Withdrawals"),
        ("No block", "Reinforcements"),
    )
    tap(page, "More: Arrival tokens")
    page.reload()
    expect(page.get_by_role("spinbutton", name="Arrival tokens")).to_have_value("1")
    page.get_by_role("button", name="Next").tap(trial=True)
    # The second tap comes as soon as the next step is drawn, on whatever then lies under the thumb.
    page.evaluate("""() => {
        const { x, y, width, height } = document.querySelector(".table-bar .primary").getBoundingClientRect();
        const tap = () => document.elementFromPoint(x + width / 2, y + height / 2).click();
        new MutationObserver((_, watcher) => { watcher.disconnect(); tap(); })
            .observe(document.querySelector(".table-bar").parentNode, { childList: true });
        tap();
    }""")
    page.get_by_role("button", name="Next").tap(trial=True)
    expect(page.locator(".table-step h2")).to_have_text("Marches")
    old.bring_to_front()
    go(old, ("Next", "Marches"), ("Next", "General orders"))
    expect(page.locator(".table-step h2")).to_have_text("General orders")


def test_the_players_readings_hold_for_the_calculators_the_sheet_and_the_next_battle(server, visit):
    page = visit(server.url + "#/table", phone=True)
    tap(page, "Readings of the aid")
    page.get_by_role("radio", name=re.compile("^Pooled")).tap()
    assert_accessible(page)
    tap(page, "Follow these readings")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    tap(page, "New battle")
    expect(page.locator(".toast")).to_be_visible()
    page.goto(server.url + "#/table/sums/bombard")
    tap(page, "Add a token of strength 2")
    tap(page, "Add a position")
    page.get_by_role("button", name="Add a token of strength 1").last.tap()
    page.reload()
    expect(page.locator(".table-verdict")).to_have_text("1 hit, on artillery first.")
    page.get_by_role("link", name="Printable aid").tap()
    expect(page.locator(".sheet-attack")).to_contain_text("on one target are pooled")
