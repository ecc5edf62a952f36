"""A game between two of the computer's levels."""

from concurrent.futures import ThreadPoolExecutor

from gettysburg.application.games import keys
from gettysburg.application.work import jobs
from tests.server.hosted import Guest, marching, refused, succeeded

LEVELS = {"union_bot": "random", "confederate_bot": "lieutenant"}


def step(watcher, **query):
    return watcher.post("step", {"sequence": watcher.get("heartbeat")["sequence"]}, **query)


def test_each_level_plays_its_side_to_the_end_and_only_when_asked(site, monkeypatch):
    thinkers, think = set(), jobs.bots.think
    monkeypatch.setattr(
        jobs.bots, "think", lambda bot, view, *rest: thinkers.add((bot, view["viewer"])) or think(bot, view, *rest)
    )
    watcher = site.new("watch", "culps-hill", **LEVELS)
    site.restart(watcher)
    state = watcher.state()
    assert (thinkers, state["sequence"], state["thinking"], state["your_turn"]) == (set(), 1, False, False)
    while not state["view"]["outcome"]:
        before, state = state["sequence"], step(watcher, viewpoint="all", since=state["log_length"])
        assert (state["sequence"], state["legal"]) == (before + 1, [])
    assert thinkers == {("random", "union"), ("lieutenant", "confederate")}
    assert refused(watcher.ask("POST", "step", {"sequence": state["sequence"]})) == (409, "game-over")
    assert watcher.get("replay")["frames"]
    assert succeeded(site.client.post("/api/record", json={"secrets": [watcher.secret]})) == {"results": []}
    assert watcher.ask("DELETE", "").is_success


def test_a_step_that_is_sent_again_is_played_once(site):
    watcher = site.upload(marching().dumps(), kind="watch", **LEVELS)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: watcher.ask("POST", "step", {"sequence": 1}), range(2)))
    assert refused(watcher.ask("POST", "step", {"sequence": 1})) == (409, "stale")
    assert watcher.state()["sequence"] == 2


def test_a_request_that_is_sent_again_makes_one_game(site):
    request = {"json": {"kind": "watch", "scenario": "first-day", **LEVELS}, "headers": {"X-Secret": keys.new_secret()}}
    first, second = (succeeded(site.client.post("/api/games?once=true", **request)) for _ in range(2))
    assert first == second


def test_a_watcher_sees_what_his_viewpoint_knows_and_cannot_play(site):
    game = marching()
    watcher = site.upload(game.dumps(), kind="watch", **LEVELS)
    for side in ("union", "confederate"):
        state = watcher.state(viewpoint=side)
        assert state["view"] == game.view(side) | {"viewer": "spectator"}
        assert [entry["event"] for entry in state["log"]] == game.log(side)
        assert watcher.state(viewpoint="all")["view"]["armies"][side] == game.view(side)["armies"][side]
    move = {"sequence": 1, "action": str(game.legal_actions()[0])}
    for route in ("act", "resign", "hint"):
        assert refused(watcher.ask("POST", route, move, seat="union")) == (403, "only-watching")


def test_only_a_watched_game_is_stepped_or_taken_over(site):
    for guest in (site.new("screen"), site.seat(marching())["spectator"]):
        for route in ("step", "branch"):
            assert refused(guest.ask("POST", route, {"sequence": 1, "kind": "screen"})) == (409, "not-watched")
    unknown = {"kind": "watch", "scenario": "first-day", "union_bot": "captain"}
    assert refused(site.client.post("/api/games", json=unknown)) == (422, "unknown-bot")


def test_taking_over_makes_a_branch_and_leaves_the_watched_game(site):
    game = marching()
    watcher = site.upload(game.dumps(), kind="watch", **LEVELS)
    player = Guest(site.client, **watcher.post("branch", {"kind": "computer", "side": "union", "bot": "lieutenant"}))
    assert player.state()["view"] == game.view("union")
    player.act(game.legal_actions()[0])
    assert site.dumps(watcher) == game.dumps()
    listed = {each["id"]: (each["kind"], each["origin"]) for each in site.listing(watcher, player)["games"]}
    assert listed == {watcher.id: ("watch", "save"), player.id: ("computer", "branch")}
