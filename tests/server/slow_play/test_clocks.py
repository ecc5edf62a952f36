from math import inf
from types import SimpleNamespace

import pytest

from gettysburg import Game, Side
from gettysburg.application.games.clocks import DAY, Clocks
from gettysburg.application.storage import uptime
from gettysburg.scenario import loading
from gettysburg.server import database
from tests.server.hosted import SHORT, Guest, eventually, refused, rematch
from tests.support.turns import pass_the_turn

UNION, CONFEDERATE = Side.UNION, Side.CONFEDERATE
QUICK = {"minutes": 10, "increment": 30}


@pytest.fixture
def time(monkeypatch):
    now = SimpleNamespace(seconds=5000)
    monkeypatch.setattr(uptime, "monotonic", lambda: now.seconds)
    monkeypatch.setattr(uptime, "LONGEST_GAP", inf)
    return now


@pytest.fixture
def site(time, open_site):
    return open_site()


def accept(maker):
    return maker.holding(maker.holding(maker.get("links")["invitation"]).post("claim", {"secret": "s" * 32})["secret"])


def look(guest):
    assert guest.ask("PUT", "seen", {"seen": 0, "sequence": 0}).is_success


def join(maker):
    guest = accept(maker)
    look(maker)
    return guest


def left(guest):
    return tuple(guest.state()["clocks"]["left"].values())


def test_clocks_start_when_both_sit_and_run_for_the_side_to_act(site, time):
    union = site.new("online", clock=QUICK)
    assert union.holding(union.get("links")["invitation"]).get("invitation")["clock"] == QUICK
    time.seconds += 1000
    confederate = join(union)
    time.seconds += 100
    assert left(union) == left(confederate) == (500, 600)
    before = pass_the_turn(union)["clocks"]["left"]
    time.seconds += 40
    assert left(union) == (before["union"], before["confederate"] - 40)
    assert site.listing(union)["games"][0]["clocks"] == union.state()["clocks"]


def test_each_action_phase_brings_its_side_the_increment(site):
    guests = [union := site.new("online", clock=QUICK), join(union)]
    for guest in guests * 3:
        pass_the_turn(guest)
    game = site.games.store.read(union.id).game
    sides = [game.history.state_at(checkpoint).phase.side for checkpoint in game.history.checkpoints[1:]]
    assert set(sides) == set(Side)
    assert left(union) == tuple(600 + 30 * sides.count(side) for side in Side)


def test_days_start_afresh_with_each_phase_and_the_night_and_leave_half_a_day_to_answer():
    clocks = Clocks.new({"days": 3}, Game.new(1))
    clocks.follow(UNION, 2, False, UNION, 0)
    clocks.follow(CONFEDERATE, 2, False, UNION, 2.9 * DAY)
    clocks.follow(UNION, 2, False, UNION, 3.9 * DAY)
    assert clocks.left == pytest.approx({UNION: DAY / 2, CONFEDERATE: 2 * DAY})
    for phase, night, days in ((3, False, 4), (3, True, 6)):
        clocks.follow(CONFEDERATE, phase, night, CONFEDERATE, days * DAY)
        assert clocks.left == {UNION: 3 * DAY, CONFEDERATE: 3 * DAY}


def test_time_before_a_stop_is_charged_and_time_when_down_is_not(site, time):
    join(union := site.new("online", clock=QUICK))
    time.seconds += 100
    site.stop()
    time.seconds += DAY
    site.start()
    union.client = site.client
    time.seconds += 7
    assert left(union) == (493, 600)


def test_a_crash_keeps_the_time_as_last_saved(time, open_site, tmp_path, monkeypatch):
    monkeypatch.setattr(uptime, "SAVE_SECONDS", 0.02)
    site = open_site()
    join(union := site.new("online", clock=QUICK))
    time.seconds += 100

    def copied():
        """The disk as a crash would leave it."""
        copy = tmp_path / f"copy-{len(list(tmp_path.iterdir()))}"
        database.back_up(site.settings.data_dir, copy)
        return left(Guest(open_site(data_dir=copy).client, union.id, union.secret))

    assert eventually(lambda: copied() == (500, 600))


def test_the_opponent_alone_may_claim_and_only_once_time_is_out(site, time):
    confederate = join(union := site.new("online", clock={"days": 1}))
    time.seconds += DAY - 1
    assert refused(confederate.ask("POST", "claim-on-time")) == (409, "in-time")
    time.seconds += DAY
    assert refused(union.ask("POST", "claim-on-time")) == (409, "in-time")
    assert refused(union.holding(union.get("links")["watch"]).ask("POST", "claim-on-time")) == (403, "only-watching")
    assert union.state()["view"]["outcome"] is None

    over = confederate.post("claim-on-time")
    assert over == confederate.post("claim-on-time")
    assert (over["view"]["outcome"], over["clocks"]["running"]) == ({"winner": "confederate", "reason": "time"}, None)
    assert over["prompt"] == "The Union has run out of time. The Confederates win the battle."
    clocks = rematch(union, confederate).state()["clocks"]
    assert (clocks["control"], clocks["left"], clocks["running"]) == ({"days": 1}, dict.fromkeys(Side, DAY), "union")


@pytest.mark.parametrize("come", [look, lambda guest: guest.act(guest.state()["legal"][0])], ids=["look", "move"])
@pytest.mark.parametrize("offer", ["invitation", "rematch"])
def test_no_clock_runs_before_its_player_has_come(site, time, offer, come):
    absent = site.new("online", clock=QUICK, side="union" if offer == "invitation" else "confederate")
    present = accept(absent)
    if offer == "rematch":
        absent.post("resign")
        absent.id = present.id = rematch(absent, present).id
    time.seconds += DAY
    assert refused(present.ask("POST", "claim-on-time")) == (409, "in-time")
    before = present.state()
    assert (left(present), before["clocks"]["awaited"]) == ((600, 600), ["union"])
    come(absent)
    assert present.state()["sequence"] > before["sequence"]
    start = left(present)
    time.seconds += 10
    assert sum(start) - sum(left(present)) == 10


@pytest.mark.parametrize("scenario", loading.shipped())
def test_a_game_that_opens_inside_a_phase_gives_that_phase_its_increment(site, scenario):
    maker = site.new("online", scenario=scenario, clock=QUICK)
    begun = [each["event"]["side"] for each in maker.state()["log"] if each["event"]["kind"] == "phase-began"]
    assert left(maker) == tuple(600 + 30 * begun.count(side) for side in Side)


def test_time_when_the_host_sleeps_is_charged_to_no_one(site, time, monkeypatch):
    monkeypatch.setattr(uptime, "LONGEST_GAP", 5)
    join(union := site.new("online", clock=QUICK))
    for seconds, expected in ((4, 596), (DAY, 596), (2, 594)):
        time.seconds += seconds
        assert left(union) == (expected, 600)


def test_time_is_counted_while_nobody_asks(time, open_site, monkeypatch):
    monkeypatch.setattr(uptime, "LONGEST_GAP", 5)
    monkeypatch.setattr(uptime, "TICK_SECONDS", 0.001)
    site = open_site()
    join(union := site.new("online", clock=QUICK))
    for _ in range(3):
        time.seconds += 4
        eventually(lambda: site.games.uptime._read_at == time.seconds)
    assert left(union) == (588, 600)


def test_when_both_have_run_out_the_claim_is_his_who_is_not_to_act(site, time):
    confederate = join(union := site.new("online", clock={"minutes": 1, "increment": 0}))
    time.seconds += 500
    pass_the_turn(union)
    time.seconds += 500
    assert refused(confederate.ask("POST", "claim-on-time")) == (409, "in-time")
    assert union.post("claim-on-time")["view"]["outcome"] == {"winner": "union", "reason": "time"}


def test_a_late_player_who_is_waited_for_plays_on(site, time):
    confederate = join(union := site.new("online", clock={"minutes": 1, "increment": 0}))
    time.seconds += 500
    pass_the_turn(union)
    assert left(union) == (0, 60)
    assert refused(confederate.ask("POST", "claim-on-time")) == (409, "in-time")


def test_a_game_without_clocks_cannot_be_claimed(site, time):
    confederate = join(site.new("online"))
    time.seconds += 1000 * DAY
    assert refused(confederate.ask("POST", "claim-on-time")) == (409, "in-time")


def test_a_clock_out_of_range_or_for_a_game_not_by_link_is_refused(site):
    def ask(kind, clock):
        return site.client.post("/api/games", json={"kind": kind, "scenario": SHORT, "clock": clock})

    for clock in ({"days": 0}, {"days": 31}, {"minutes": 5}, {"minutes": 5, "increment": -1}, {"days": 1.5}, {}):
        assert refused(ask("online", clock)) == (422, "bad-request")
    assert "from 1 to 30" in ask("online", {"days": 31}).json()["message"]
    assert refused(ask("screen", QUICK)) == (409, "not-online")
