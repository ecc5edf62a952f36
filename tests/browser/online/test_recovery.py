"""The page's connection, when the server, the network or a second tab gets in its way."""

import json

from playwright.sync_api import expect

from tests.browser.support.by_link import YOUR_TURN, LinkedGame
from tests.browser.support.clicks import Player
from tests.browser.support.harness import Server

LOST = ("net::ERR_", "WebSocket")


def connect(visit, game, side):
    """A page that holds a bare connection, as `game`."""
    page = visit(game.host.url + "#/nowhere")
    page.evaluate(
        """async (seat) => {
            (await import("./client/keyring.js")).keep(seat);
            window.game = await (await import("./client/connection.js")).connect(seat.id);
        }""",
        {"id": game.id, "secret": getattr(game, side)},
    )
    return page


def log_at(page, sequence):
    return page.evaluate(
        """(sequence) => new Promise((resolve, reject) => {
            const check = () => game.state.sequence === sequence && resolve(game.log);
            game.on("state", check);
            check();
            setTimeout(() => reject(new Error("The page did not catch up.")), 20_000);
        })""",
        sequence,
    )


def placed(state):
    return [entry["event"]["position"] for entry in state["log"] if entry["event"]["kind"] == "placed"]


def test_a_move_made_while_the_server_is_down_arrives_once_it_is_back(tmp_path, visit):
    visit.tolerate(*LOST)
    with Server("serve", tmp_path) as host:
        game = LinkedGame.seated(host)
        union, confederate = game.open(visit, "union"), game.open(visit, "confederate")
        _, position, front = game.state("union")["legal"][0].split()

        host.stop()
        for page in (union, confederate):
            expect(page.locator(".online-status")).to_have_text("Reconnecting…")
        Player(union).pick("facing", position=position, front=front)
        host.start()

        Player(union).settle()
        assert placed(game.state("union")) == [int(position)]
        game.play_until("confederate")
        expect(confederate).to_have_title(YOUR_TURN)
        expect(confederate.locator(".online-status")).to_be_hidden()


def test_a_phone_that_wakes_replaces_a_socket_that_died_in_silence(host, visit):
    game = LinkedGame.seated(host)
    page = visit("about:blank", phone=True)
    sockets = []

    def only_the_first_is_dead(socket):
        sockets.append(socket)
        if len(sockets) > 1:
            socket.connect_to_server()
        else:
            socket.send(json.dumps(game.ask("GET", "heartbeat", game.confederate)))

    page.route_web_socket("**/live", only_the_first_is_dead)
    page.goto(game.link("seat", game.confederate))
    Player(page).settle()
    game.play_until("confederate")
    expect(page).not_to_have_title(YOUR_TURN)

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page).to_have_title(YOUR_TURN)


def test_a_lost_reply_and_a_double_click_apply_an_action_once(host, visit):
    visit.tolerate(*LOST, "status of 409")
    game = LinkedGame.seated(host)
    page = connect(visit, game, "union")
    page.route("**/act?*", lambda route: (route.fetch(), route.abort()), times=1)

    page.evaluate("Promise.all([0, 0].map((index) => game.act(game.state.legal[index])))")

    state = game.state("union")
    assert len(placed(state)) == 1
    assert page.evaluate("[game.log, game.status]") == [state["log"], "live"]


def test_a_move_undone_and_replaced_in_another_tab_leaves_no_stale_line(host, visit):
    game = LinkedGame.seated(host)
    first, second = connect(visit, game, "union"), connect(visit, game, "union")
    assert first.evaluate("game.act(game.state.legal[0])")
    tried = game.state("union")
    assert log_at(second, tried["sequence"]) == tried["log"]

    first.evaluate("game.undo().then(() => game.act(game.state.legal.at(-1)))")

    state = game.state("union")
    assert placed(state) != placed(tried)
    assert log_at(first, state["sequence"]) == log_at(second, state["sequence"]) == state["log"]
