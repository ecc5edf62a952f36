"""`render` of lib/dom.js, which every screen draws with. Focus, caret and scroll need a real browser."""

from playwright.sync_api import expect

SCREEN = """async () => {
  const { h, render } = await import("./lib/dom.js");
  const root = document.body.appendChild(h("div", { id: "root" }));
  const scroller = (id) => h("div", { id, style: "height: 20px; overflow: auto" }, h("p", { style: "height: 99px" }));
  const board = scroller("board");
  const state = { banner: false, rows: ["a", "b", "c"], text: "", count: 0, ticked: false };
  const view = ({ banner, rows, text, count, ticked }) => h("div", {},
    banner && h("div", { id: "banner" }, banner),
    rows.map((key) => h("button", { key, class: "row", onclick: () => set({ count: count + 1 }) }, key)),
    scroller("list"),
    h("section", {}, board),
    h("details", {}, h("summary", {}, "More"), count),
    h("input", { id: "text", value: text }),
    h("input", { id: "tick", type: "checkbox", checked: ticked, onchange: () => set({}) }));
  window.set = (change) => render(root, () => view(Object.assign(state, change)));
  set({});
}"""


def test_a_redraw_changes_only_what_differs(server, visit):
    page = visit(server.url + "#/nowhere")
    page.evaluate(SCREEN)
    text, rows = page.locator("#text"), page.locator("#root .row")
    page.get_by_text("More").click()
    page.evaluate("list.scrollTop = board.scrollTop = 30")
    text.fill("Meade")
    text.press("ArrowLeft")
    page.evaluate("set({ banner: 'News' })")
    page.keyboard.type("!")
    expect(text).to_have_value("Mead!e")
    expect(page.locator("#banner")).to_have_text("News")
    assert page.evaluate("[list.scrollTop, board.scrollTop]") == [30, 30]

    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "ni", "selectionStart": 2, "selectionEnd": 2})
    page.evaluate("set({ text: 'too soon', banner: false })")
    keyboard.send("Input.insertText", {"text": "你"})
    expect(text).to_have_value("Mead!你e")
    page.evaluate("set({ text: 'Lee' })")
    expect(text).to_have_value("Lee")

    rows.last.click()
    page.evaluate("set({ rows: ['c', 'd', 'a'] })")
    expect(rows).to_have_text(["c", "d", "a"])
    expect(rows.first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#root details[open]")).to_have_text("More2")

    page.locator("#tick").click()
    expect(page.locator("#tick")).not_to_be_checked()
