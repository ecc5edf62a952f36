"""Whatever is asked, the answer is a clear refusal that changes nothing, or leaves a sound game."""

import json
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gettysburg import Game
from gettysburg.application.games.auto_answers import ALWAYS_ASK
from gettysburg.application.routes import routes
from gettysburg.coach.tutorial.course import LESSONS
from gettysburg.rules.actions import Verb
from tests.server.hosted import SHORT, Site, marching

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=400)

texts = st.text(st.characters(), max_size=20) | st.sampled_from(["\ud800", "\0", "{name}", "union", SHORT, "f" * 32])
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)
words = st.sampled_from(["heth-1", "buford-1", "attack", "march"]) | st.integers(0, 400).map(str)
actions = st.builds(lambda verb, rest: " ".join([verb, *rest]), st.sampled_from(Verb), st.lists(words, max_size=3))
kinds = st.sampled_from(["series", "march", "go-on", "cancel", "end-turn"])
queries = st.dictionaries(
    st.sampled_from(["lang", "since", "seat", "viewer", "offset", "original", "kind", "side", "bot"]),
    st.sampled_from(["it", "union", "all", "true", "screen", ""]) | st.integers().map(str) | st.text(max_size=5),
    max_size=1,
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("any"), jobs=0, games_an_hour=10_000)
    yield site
    site.stop()


@pytest.fixture(scope="module")
def game():
    return marching()


def assert_clear(reply):
    assert reply.status_code < 500, reply.text
    assert reply.is_success or reply.json()["message"]


@seeded
@given(st.sampled_from(list(routes())), queries, st.data())
def test_any_request_to_any_route(site, game, route, query, data):
    guest = site.seat(game)[data.draw(st.sampled_from(["union", "union", "confederate", "spectator"]))]
    fields = {
        **ALWAYS_ASK,
        **{
            "sequence": 1,
            "kind": "online",
            "scenario": SHORT,
            "name": "",
            "text": "Hello",
            "secret": "",
            "secrets": [],
        },
        "action": data.draw(actions | st.sampled_from(game.legal_actions()).map(str)),
    }
    march = {"blocks": data.draw(st.lists(words, max_size=2)), "position": data.draw(st.integers(-1, 400)), "front": 0}
    shortcut = {"kind": data.draw(kinds), "actions": [fields["action"]], "order": "hold", **march}
    fields |= {**march, "shortcut": shortcut}
    spoilt = fields | data.draw(st.dictionaries(st.sampled_from([*fields, "options", "side"]), anything, max_size=2))
    body = data.draw(st.sampled_from([json.dumps(spoilt)] * 3 + ["[" * 50_000]) | st.binary(max_size=20))
    method, path, _ = route
    reply = site.client.request(
        method,
        path.format_map(defaultdict(str, game=guest.id, lesson=next(iter(LESSONS)), name="march", lang="it")),
        content=body,
        params=query,
        headers={"X-Secret": guest.secret},
    )
    assert_clear(reply)
    stored = site.dumps(guest)
    assert stored == site.games.get(guest.id).game.dumps()
    assert reply.is_success or stored == game.dumps()


def places_in(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


@settings(seeded, max_examples=50)
@given(st.randoms(use_true_random=False), anything | st.integers(-1, 400))
def test_any_change_to_an_uploaded_save(site, game, rng, value):
    save = json.loads(game.dumps())
    holder, key = rng.choice(list(places_in([save["checkpoints"][-1], save["log"], save["actions"]])))
    holder[key] = value
    reply = site.client.post("/api/saves", content=json.dumps(save))
    assert_clear(reply)
    if reply.is_success:
        path, headers = f"/api/games/{reply.json()['id']}", {"X-Secret": reply.json()["secret"]}
        for side in ("union", "confederate"):
            assert site.client.get(f"{path}/state?seat={side}", headers=headers).is_success
        assert Game.loads(site.client.get(f"{path}/download", headers=headers).content).legal_actions()
