import asyncio
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from gettysburg import Game
from gettysburg.server.devices import push, push_sender, push_services, reissuing
from tests.server.hosted import SHORT, eventually, marching, refused, rematch, succeeded, undoable
from tests.support.push_service import PushService, vapid_claims
from tests.support.turns import pass_the_turn


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def unlisted():
    with PushService() as running:
        yield running


@pytest.fixture
def site(open_site, service, monkeypatch):
    monkeypatch.setattr(push, "GRACE_SECONDS", 0)
    monkeypatch.setattr(push, "RETRY_SECONDS", (0, 0))
    return open_site(push_services=(service.origin,))


@pytest.fixture
def guests(site):
    seated = site.client.portal.call(site.seat, Game.new(1, scenario=SHORT))
    settle(site)  # or a device that subscribes at once may be told of the game's start
    return seated


def ask_to_subscribe(site, subscription, *guests, lang="en"):
    body = {"subscription": subscription, "secrets": [guest.secret for guest in guests], "site": "games.example.org"}
    return site.client.put("/api/push", json=body, params={"lang": lang})


def subscribe(site, device, *guests, **options):
    succeeded(ask_to_subscribe(site, device.subscription, *guests, **options))
    return device


def settle(site):
    """Until all that is due has been sent."""
    site.client.get("/api/health")
    eventually(lambda: not site.client.app.state.push.pending)


def test_a_turn_is_pushed_to_each_device_in_its_language_signed_and_with_no_secret(site, service, guests):
    lee = guests["confederate"]
    phone, laptop = subscribe(site, service.device(), lee, lang="it"), subscribe(site, service.device(), lee)
    others = subscribe(site, service.device(), guests["union"], guests["spectator"])
    pass_the_turn(guests["union"])
    settle(site)
    assert laptop.notices == [{"title": "Your turn", "body": "The First Day", "game": lee.id}]
    assert [notice["title"] for notice in phone.notices] == ["Tocca a te"]
    assert others.posts == []

    [(headers, _)] = laptop.posts
    claims = vapid_claims(headers["authorization"], succeeded(site.client.get("/api/push"))["key"])
    assert (claims["aud"], claims["sub"]) == (service.origin, "https://games.example.org")
    assert time.time() < claims["exp"] < time.time() + 86_400
    assert (headers["content-encoding"], headers["ttl"]) == ("aes128gcm", "604800")
    assert (headers["urgency"], headers["topic"]) == ("high", lee.id)


def test_a_token_is_used_again_for_hours_and_replaced_long_before_it_expires(site, service, guests, monkeypatch):
    device, key = subscribe(site, service.device(), *guests.values()), site.client.get("/api/push").json()["key"]
    start = time.time() // push_sender.TOKEN_SECONDS * push_sender.TOKEN_SECONDS
    for hours, side in ((0, "union"), (5, "confederate"), (7, "union")):
        now = start + hours * 3600
        monkeypatch.setattr(push_sender, "time", SimpleNamespace(time=lambda now=now: now))
        pass_the_turn(guests[side])
        settle(site)
        assert now + 3600 < vapid_claims(device.posts[-1][0]["authorization"], key)["exp"] < now + 86_400
    first, second, third = (headers["authorization"] for headers, _ in device.posts)
    assert first == second != third


@pytest.mark.parametrize(
    ("header", "wait"), [("120", 120), ("Thu, 01 Jan 1970 00:05:00 GMT", 200), ("soon", 0), ("9" * 400, 604_800)]
)
def test_a_busy_service_is_left_alone_for_as_long_as_it_asks(site, service, guests, monkeypatch, header, wait):
    device, waits = subscribe(site, service.device((429, {"Retry-After": header})), guests["confederate"]), []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(push, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
    monkeypatch.setattr(push_sender, "time", SimpleNamespace(time=lambda: 100))
    pass_the_turn(guests["union"])
    settle(site)
    assert (len(device.posts), waits[-1]) == (2, wait)


def test_an_expired_subscription_is_not_accepted_again(site, service, guests):
    lee = guests["confederate"]
    device = subscribe(site, service.device((410, {})), lee)
    pass_the_turn(guests["union"])
    settle(site)
    site.restart()
    assert refused(ask_to_subscribe(site, device.subscription, lee)) == (410, "push-expired")
    subscribe(site, service.device(), lee)


@pytest.mark.parametrize(("news_for", "titles"), [(1000, ["The game is over"]), (0, [])])
def test_a_recent_end_is_pushed_once_to_whoever_has_not_seen_it(site, service, guests, monkeypatch, news_for, titles):
    meade, lee = guests["union"], guests["confederate"]
    present, absent = (subscribe(site, service.device(), guest) for guest in (meade, lee))
    monkeypatch.setattr(push, "GRACE_SECONDS", 1000)
    state = meade.post("resign")
    succeeded(meade.ask("PUT", "seen", {"seen": state["log_length"], "sequence": state["sequence"]}))
    monkeypatch.setattr(push, "GRACE_SECONDS", 0)
    monkeypatch.setattr(push, "END_IS_NEWS_SECONDS", news_for)
    for _ in range(2):
        site.restart()
        settle(site)
    assert (present.posts, [notice["title"] for notice in absent.notices]) == ([], titles)


def test_it_is_sent_once_for_a_turn_whatever_else_happens_in_it(site, service, guests):
    union, confederate = guests["union"], guests["confederate"]
    device, key = subscribe(site, service.device(), confederate), site.client.get("/api/push").json()
    pass_the_turn(union)
    settle(site)
    union.post("chat", {"text": "Well?"})
    site.restart(union, confederate)
    pass_the_turn(confederate)
    settle(site)
    assert (len(device.posts), site.client.get("/api/push").json()) == (1, key)
    pass_the_turn(union)
    settle(site)
    assert len(device.posts) == 2


def test_a_move_that_can_be_undone_pushes_nothing(site, service):
    guests = site.client.portal.call(site.seat, game := marching())
    device = subscribe(site, service.device(), guests["confederate"])
    guests["union"].act(undoable(game)[0])
    settle(site)
    assert device.posts == []


@pytest.mark.parametrize(("looked", "pushes"), [("at the turn", 0), ("before it", 1)])
def test_a_push_outlives_a_restart_unless_he_has_seen_the_turn(site, service, guests, monkeypatch, looked, pushes):
    lee = guests["confederate"]
    device, state = subscribe(site, service.device(), lee), lee.state()
    monkeypatch.setattr(push, "GRACE_SECONDS", 1000)
    pass_the_turn(guests["union"])
    state = lee.state() if looked == "at the turn" else state
    succeeded(lee.ask("PUT", "seen", {"seen": state["log_length"], "sequence": state["sequence"]}))
    monkeypatch.setattr(push, "GRACE_SECONDS", 0)
    site.restart()
    settle(site)
    assert len(device.posts) == pushes


def test_the_maker_hears_once_his_invitation_is_accepted_and_the_subscription_follows_a_rematch(site, service):
    maker = site.new("online")
    device = subscribe(site, service.device(), maker)
    seat = maker.holding(maker.get("links")["invitation"]).post("claim", {"secret": "s" * 32, "name": "Lee"})
    settle(site)
    assert [notice["body"] for notice in device.notices] == ["The First Day, against Lee"]
    guest = maker.holding(seat["secret"])
    guest.post("resign")
    settle(site)
    guest = rematch(guest, maker)
    pass_the_turn(guest)
    settle(site)
    assert [notice["game"] for notice in device.notices] == [maker.id, maker.id, guest.id]


@pytest.mark.parametrize(
    ("statuses", "first_turn", "second_turn"),
    [([410], 1, 0), ([404], 1, 0), ([503, 429], 3, 1), ([500] * 3, 3, 1), ([403], 1, 1)],
)
def test_an_expired_subscription_is_dropped_and_a_busy_service_is_tried_again(
    site, service, guests, statuses, first_turn, second_turn
):
    device = subscribe(site, service.device(*((status, {}) for status in statuses)), guests["confederate"])
    pass_the_turn(guests["union"])
    settle(site)
    assert len(device.posts) == first_turn
    pass_the_turn(guests["confederate"])
    pass_the_turn(guests["union"])
    settle(site)
    assert len(device.posts) == first_turn + second_turn


def test_nothing_is_posted_off_the_list_not_by_a_redirect_nor_once_a_service_is_struck_off(
    site, service, unlisted, guests
):
    union, confederate, stray = guests["union"], guests["confederate"], unlisted.device()
    assert refused(ask_to_subscribe(site, stray.subscription, confederate)) == (422, "unknown-push-service")
    device = subscribe(site, service.device((307, {"location": stray.endpoint})), confederate)
    pass_the_turn(union)
    settle(site)
    site.settings = replace(site.settings, push_services=(unlisted.origin,))
    site.restart(union, confederate)
    pass_the_turn(confederate)
    pass_the_turn(union)
    settle(site)
    assert (len(device.posts), stray.posts) == (1, [])


def test_pushes_end_when_they_are_turned_off_or_the_seat_is_left_or_reissued(site, service, guests):
    lee = guests["confederate"]
    off, left, old = (subscribe(site, service.device(), lee) for _ in range(3))
    succeeded(site.client.request("DELETE", "/api/push", json={"endpoint": off.endpoint}))
    subscribe(site, left)
    pass_the_turn(guests["union"])
    settle(site)
    pass_the_turn(lee)
    with reissuing.opened(site.settings.data_dir) as store:
        reissuing.reissue(store, lee.id, "confederate")
    pass_the_turn(guests["union"])
    settle(site)
    assert [len(device.posts) for device in (off, left, old)] == [0, 0, 1]


def test_a_seat_keeps_its_ten_latest_devices(site, service, guests):
    devices = [subscribe(site, service.device(), guests["confederate"]) for _ in range(11)]
    pass_the_turn(guests["union"])
    settle(site)
    assert [len(device.posts) for device in devices] == [0] + [1] * 10


def test_keys_that_no_browser_made_are_refused(site, service, guests):
    subscription = service.device().subscription
    for spoilt in ({"p256dh": "B" + "A" * 86}, {"p256dh": ""}, {"auth": "AAAA"}, {"auth": "é"}):
        asked = subscription | {"keys": subscription["keys"] | spoilt}
        assert refused(ask_to_subscribe(site, asked, guests["union"])) == (422, "bad-request")


def test_a_host_without_push_offers_none(open_site, service):
    site = open_site()
    assert succeeded(site.client.get("/api/push")) == {"key": None}
    assert refused(ask_to_subscribe(site, service.device().subscription)) == (422, "unknown-push-service")


def test_the_list_is_of_whole_origins():
    """This only compares text."""
    services = push_services.parsed(["https://Push.test/", "https://*.wide.test"])
    for endpoint in ("https://push.test/a?b=c", "https://a.b.wide.test/w/"):
        assert push_services.allows(services, endpoint)
    for start in ("http://push.test", "https://push.test:8443", "https://push.test.other.test", "https://pushxtest"):
        assert not push_services.allows(services, f"{start}/a")
    for host in ("push.test@other.test", "other.test/.wide.test", "other.test#.wide.test", "xwide.test", "push.test\\"):
        assert not push_services.allows(services, f"https://{host}/a")
    assert push_services.parsed(["known"]) == push_services.KNOWN
    assert push_services.allows(push_services.KNOWN, "https://jmt17.google.com/fcm/send/a")
    with pytest.raises(ValueError, match="not an origin"):
        push_services.parsed(["push.test"])
