"""What the page does for Web Push, with the browser's own subscribing replaced: it would call its maker's service."""

import json

from tests.browser.support.by_link import LinkedGame

EXPIRED = {"code": "push-expired", "message": "", "rule": "", "details": []}
HOLDS_A_DEAD_SUBSCRIPTION = """
localStorage.setItem("gettysburg.notify", "push");
const made = (endpoint) => ({
  options: { applicationServerKey: new Uint8Array(3) },
  toJSON: () => ({ endpoint }),
  unsubscribe: async () => (held = null),
});
let held = made("dead");
PushManager.prototype.getSubscription = async () => held;
PushManager.prototype.subscribe = async () => (held ??= made("fresh"));
"""


def test_a_page_whose_subscription_has_expired_subscribes_afresh(host, visit_with_notifications):
    visit_with_notifications.tolerate("status of 410")
    page, offered = visit_with_notifications("about:blank"), []

    def answer(route):
        if route.request.method == "GET":
            return route.fulfill(json={"key": "AAAA"})
        offered.append(json.loads(route.request.post_data)["subscription"]["endpoint"])
        return route.fulfill(status=410, json=EXPIRED) if offered[-1] == "dead" else route.fulfill(status=204)

    page.context.add_init_script(HOLDS_A_DEAD_SUBSCRIPTION)
    page.route("**/api/push?*", answer)
    with page.expect_response(lambda reply: "api/push" in reply.url and reply.status == 204):
        page.goto(host.url)
    assert offered == ["dead", "fresh"]


def test_a_page_that_shows_the_end_says_so_and_spares_its_player_the_push(host, visit):
    game = LinkedGame.seated(host)
    page = game.open(visit, "confederate")
    with page.expect_response(lambda reply: "/seen" in reply.url):
        game.ask("POST", "resign", game.union)
    state = game.state("confederate")
    assert state["seen"] == state["log_length"]
