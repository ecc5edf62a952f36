import re

from playwright.sync_api import expect

from gettysburg import Game
from gettysburg.scenario.loading import load
from gettysburg.text.rulebook import rulebook
from tests.browser.support.harness import assert_accessible

RULES = sum(len(section["rules"]) for section in rulebook("en")["sections"])
MARKED = "article[aria-current]"


def test_every_rule_is_shown_with_its_source_and_can_be_searched_for(server, visit):
    page = visit(f"{server.url}#/rules")
    expect(page.locator("article:has(.rules-badge)")).to_have_count(RULES)
    expect(page.get_by_role("figure")).to_have_count(8)
    expect(page.locator('[id="rule-10.1"] .rules-badge')).to_have_text(["Aid", "Our ruling"])
    assert_accessible(page)

    search, found = page.get_by_label("Search the rules"), page.locator("article:visible h3")
    search.fill("IRON flank")
    expect(found).to_have_text(["8.10 Close combat"])
    expect(page.get_by_role("search")).to_contain_text("One rule matches.")
    search.fill("<b>(zeppelin")
    expect(page.get_by_role("search")).to_contain_text("No rule matches “<b>(zeppelin”.")
    search.fill("")
    expect(found).to_have_count(RULES)


def test_an_address_goes_to_its_rule_and_back_returns_from_a_cross_reference(server, visit):
    page = visit(f"{server.url}#/rules/10.1")
    expect(page.locator(MARKED)).to_have_id("rule-10.1")
    expect(page.locator(MARKED)).to_be_in_viewport()
    expect(page.locator(MARKED)).to_be_focused()
    page.locator('[id="rule-1.6"]').get_by_role("link", name="8.11").click()
    expect(page.locator(MARKED)).to_have_id("rule-8.11")
    expect(page.locator(MARKED)).to_be_in_viewport()
    page.go_back()
    expect(page.locator(MARKED)).to_have_id("rule-1.6")
    page.goto(f"{server.url}#/rules/99.9")
    expect(page.get_by_role("search")).to_contain_text("There is no rule 99.9.")


def test_the_rules_in_italian_on_a_phone(server, visit):
    page = visit(f"{server.url}#/rules", phone=True, italian=True)
    expect(page.get_by_text("scritto da un modello")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Cerca nelle regole").fill("meta dell'avversario")
    expect(page.locator("article:visible h3")).to_have_text(["8.1 Quando si attacca"])
    expect(page.locator("article:visible h3")).to_be_in_viewport()


def test_a_cited_rule_opens_over_the_present_screen(server, visit):
    page = visit(server.url, phone=True)
    expect(page.get_by_role("heading", level=1)).to_be_attached()
    page.evaluate("""async () => {
        const { withRuleLinks } = await import("./rules/dialog.js");
        document.querySelector("main").prepend(...withRuleLinks("Heth cannot withdraw (7.5)."));
    }""")
    page.get_by_role("link", name="Rule 7.5").tap()
    dialog = page.get_by_role("dialog", name="Rule 7.5: Who withdraws")
    expect(dialog).to_contain_text("A beaten block must withdraw.")
    expect(dialog.get_by_role("figure")).to_be_visible()
    assert_accessible(page)
    dialog.get_by_role("link", name="Rule 2.3").tap()
    expect(page.get_by_role("dialog", name="Rule 2.3: Engaged blocks")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(1)
    expect(page).not_to_have_url(re.compile("rules"))


def test_a_sections_title_is_searched_and_back_from_a_cross_reference_keeps_the_search(server, visit):
    page = visit(server.url + "#/rules")
    page.get_by_role("searchbox").fill("victory")
    expect(page.locator("[id='rule-13.1']")).to_be_visible()
    shown = page.locator("article:visible").count()
    cited = page.locator("[id='rule-13.1']").get_by_role("link", name=re.compile(r"^11\.\d$")).first
    number = cited.inner_text()
    cited.click()
    expect(page.locator(f"[id='rule-{number}']")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("victory")
    expect(page.locator("article:visible")).to_have_count(shown)


def test_a_game_of_revision_1_says_where_its_rules_differ(server, visit):
    page = visit(f"{server.url}#/game/{server.open_save(Game.new(1, scenario=load('first-day', 1)))}")
    page.get_by_role("button", name="Game", exact=True).click()
    expect(page.get_by_role("link", name="This game is of revision 1")).to_have_attribute("href", "#/rules/revision")
    page.evaluate("import('./rules/dialog.js').then(({ showRule }) => showRule('13.1'))")
    expect(page.get_by_role("dialog", name="Rule 13.1")).to_contain_text("the Confederates need two objectives")
    page.goto(server.url + "#/rules/revision")
    expect(page.locator("#rule-revision")).to_be_focused()
