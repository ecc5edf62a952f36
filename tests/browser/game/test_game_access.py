"""The game screen by keyboard alone, with a screen reader, and by touch on a phone."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.support.clicks import Player, lit
from tests.browser.support.field import APART, AREAS, Sitting, field, position, skip_to, written
from tests.browser.support.harness import assert_accessible

FULL_TREE = "Accessibility.getFullAXTree"


class Typist:
    """Uses no pointer."""

    def __init__(self, sitting):
        self.at, self.page = sitting, sitting.page

    def press(self, selector):
        """Tabs to a control, and presses it."""
        for _ in range(80):
            if self.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return self.enter()
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def pick(self, selector, then=lambda: None):
        """Steps through what is lit on the map, which must have the focus already. `then` runs before Enter."""
        expect(self.page.locator(".board")).to_be_focused()
        wanted = self.page.locator(selector).get_attribute("aria-label")
        for _ in range(self.page.locator("[data-lit]").count()):
            self.page.keyboard.press("PageDown")
            if self.page.inner_text(".board-caption strong") == wanted:
                then()
                return self.enter()
        raise AssertionError(f"the keys never reach {wanted}")

    def pick_position(self, name):
        self.pick(f'[data-lit=position][data-position="{position(self.at.twin, name)}"]')

    def enter(self):
        # Any key between two presses of Enter shows that they are not one double press.
        self.page.keyboard.press("Shift")
        self.page.keyboard.press("Enter")
        self.at.player.settle()

    def lift_cover(self):
        expect(self.page.locator(".game-cover button")).to_be_focused()
        self.enter()
        self.page.wait_for_selector(".game")
        self.at.player.settle()


def test_a_march_and_an_attack_by_keyboard_alone(server, visit):
    at = Sitting(server, visit, skip_to(field(confederate="attack"), "marches"))
    keys, voice = Typist(at), at.page.locator("#voice")
    keys.pick("[data-lit=block][data-id=cole-1]")
    expect(voice).to_contain_text("Pick where Cole marches to")
    _, end, front = written(at.twin, "to f3>f4").split()
    keys.pick(f'[data-position="{end}"][data-front="{front}"]')
    expect(voice).to_contain_text("Cole marches from")
    keys.press("[data-action=done]")
    keys.press("[data-action='order hold']")
    keys.lift_cover()
    at.expect_played("march cole-1", "to f3>f4", "done", "order hold")

    keys.pick_position("d6>d5")
    keys.pick_position("d4>d5")
    keys.press("[data-action='lead hale-1']")
    keys.press("[data-action=declare]")
    keys.lift_cover()
    expect(at.page.locator("[data-name=guns]")).to_be_focused()
    keys.press("[data-token=ames-3]")
    at.expect_played("column d6>d5 d4>d5 d5", "lead hale-1", "declare", "place ames-3 d4>d5")


def test_the_position_can_be_read_as_a_list(server, visit):
    at = Sitting(server, visit, skip_to(field(), "marches"))
    at.page.locator(".tab-bar").get_by_role("button", name="Position").click()
    union, confederate = at.page.locator(".position-list").all()
    expect(union).to_contain_text("Cole (strength 1)")
    expect(union).to_contain_text("Front area: D5.")
    expect(confederate.get_by_text("A hidden block of Hale")).to_have_count(3)
    assert "strength" not in confederate.inner_text()
    assert_accessible(at.page)


def test_a_whole_game_by_touch_on_a_phone_in_italian(server, visit):
    at = Sitting(server, visit, field(days=[(1, 12, 14)], confederate="attack"), phone=True, italian=True)
    page = at.page
    at.skip_to("marches")
    expect(at.prompt).to_contain_text("marcia")
    assert page.locator(".game-map").bounding_box()["height"] > page.viewport_size["height"] / 2
    at.do("march cole-1", "to f3>f4")
    assert_accessible(page)

    at.player.press(".tool-panels")
    expect(page.get_by_role("heading", name="Obiettivi")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Diario", exact=True).tap()
    at.log.locator("[data-kind=marched] button").tap()
    expect(page.locator(".game-map")).to_be_visible()

    at.skip_to("attacks")
    at.do("column d6>d5 d4>d5 d5", "lead hale-1")
    expect(page.locator("[data-action=declare]")).to_be_in_viewport(ratio=1)
    at.do("declare", "place ames-3 d4>d5", "done", "place hale-3 d6>d5")
    at.skip_to("over")
    expect(page.locator(".game-victory h2")).to_contain_text("Vittoria")
    assert_accessible(page)


def told(page):
    """The focused node of the accessibility tree, as its role and name, and all that the live regions hold."""
    nodes = {each["nodeId"]: each for each in page.context.new_cdp_session(page).send(FULL_TREE)["nodes"]}

    def has(node, name, value):
        return any(each["name"] == name and each["value"]["value"] == value for each in node.get("properties", []))

    def text(node):
        if node["role"]["value"] == "StaticText":
            return node["name"]["value"]
        return " ".join(text(nodes[child]) for child in node["childIds"] if child in nodes)

    focused = [node for node in nodes.values() if has(node, "focused", True)][-1]
    spoken = " ".join(text(node) for node in nodes.values() if has(node, "live", "polite"))
    return focused["role"]["value"], focused["name"]["value"], spoken


def test_what_a_screen_reader_is_told_through_a_whole_turn(server, visit):
    game = field(APART, marches=10, days=[(1, 12, 13), (2, 5, 8)])
    game_id = server.open_save(game, kind="computer", side="union", bot="captain")
    page = visit(f"{server.url}#/game/{game_id}")
    keys = Typist(SimpleNamespace(page=page, player=Player(page)))

    def hears(role, name, *sentences):
        keys.at.player.settle()
        focus, label, spoken = told(page)
        assert (focus, label[: len(name)]) == (role, name)
        assert [each for each in sentences if each not in spoken] == [], spoken

    hears("application", "Map.", "Place Cole")
    page.keyboard.press("ArrowDown")
    hears("application", "Map.", ", facing ")
    keys.pick(lit("facing", position=position(game, "b1>b2"), front=AREAS.index("b2")))
    hears("button", "Return the marked token", "Cole takes post", "The Union draws a token: ", "overfull")
    keys.enter()
    hears("button", "Dunn I: up the road", "The Union returns the token", "Dunn arrives", "Bring on a waiting block")
    keys.enter()
    if page.locator("[data-step=reinforcements]").count():
        keys.press("[data-action=done]")
    hears("application", "Map.", "Dunn I comes up the road", "Pick a block to march", "Union, strength")
    keys.enter()
    hears("application", "Map.", "marches to, on the side that it should face")
    keys.enter()
    hears("application", "Map.", "marches from")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    hears("button", "End turn and Hold")
    page.keyboard.press("Enter")
    expect(page.locator("#voice")).to_contain_text("The Union declares Hold")
