import gzip
import json
import random
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gettysburg import Game, SaveError, referee, saves
from gettysburg.saves import migrations, reading
from gettysburg.scenario import limits
from gettysburg.scenario.loading import from_data
from gettysburg.text.log import places, sentence
from gettysburg.views import redaction
from tests.support.playing import brawl, finished, random_play

FIXTURES = Path(__file__).parent / "fixtures"
RETURN = {"kind": "returned", "side": "union", "token": "march"}


@cache
def mid_attack():
    game = Game.new(3)
    next(_ for _ in random_play(game, random.Random(3), pick=brawl) if game.state.step == "attacking-artillery")
    return game.dumps()


def fixture(version):
    return gzip.decompress((FIXTURES / f"save-{version}.json.gz").read_bytes())


@pytest.mark.parametrize("version", range(1, saves.VERSION + 1))
def test_a_save_of_each_version_opens_whole_and_goes_on(version):
    stored, game = json.loads(fixture(version)), Game.loads(fixture(version))
    assert stored["version"] == version and game.notice is None
    migrations.migrate(stored)
    scenario = Game.new(scenario=from_data(stored["scenario"]), options=stored["options"]).scenario
    assert json.loads(game.dumps()) == stored | {"scenario": scenario.data}
    for _ in random_play(game, random.Random(1)):
        pass
    assert len(game.replay()) > len(stored["checkpoints"])


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).replace("\n", "\r\n") + "\r\n",
        lambda text: json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs)))),
    ],
)
def test_a_save_as_people_keep_it_plays_as_a_clean_one_does(resave):
    games = [Game.loads(mid_attack()), Game.loads(resave(mid_attack()))]
    for game in games:
        for _ in random_play(game, random.Random(1), pick=brawl):
            pass
    assert games[0].dumps() == games[1].dumps()


def edited(change):
    data = json.loads(mid_attack())
    change(data)
    return json.dumps(data)


def latest(data):
    return data["checkpoints"][-1]["state"]


def union(data):
    return latest(data)["armies"]["union"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: "", "starts with ''"),
        (lambda: mid_attack()[:5000], "cut short"),
        (lambda: b"\xff\xd8\xff\xe0 JFIF", "not JSON"),
        (lambda: "[1, 2]", "not a gettysburg save"),
        (lambda: "[" * 100_000, "recursion depth"),
        (lambda: b"[" + b"[]," * 1_000_000 + b"0]", "more than 1,000,000 lists"),
        (lambda: b"[" + b"0," * 4_000_001 + b"0]", "more than 4,000,000 values"),
        (lambda: rb"{\rtf1\ansi \{}", "not JSON: it starts with .*rtf1"),
        (lambda: "my game.json", "not JSON: it starts with 'my game.json'"),
        (lambda: " " * (saves.SIZE_LIMIT + 1), "too large"),
        (lambda: edited(lambda data: data.update(version=saves.VERSION + 1)), "newer version"),
        (lambda: edited(lambda data: data.pop("log")), "at log: Field required"),
        (lambda: edited(lambda data: data.update(scenario={})), "scenario is damaged"),
        (lambda: edited(lambda data: data["actions"].append("fly")), "'fly' is not an action"),
        (lambda: edited(lambda data: union(data)["tray"].append("any-2")), "union tokens do not add up"),
        (lambda: edited(lambda data: latest(data)["objectives"][0].update(control="union", held=1)), "Union objective"),
        (lambda: edited(lambda data: latest(data)["objectives"][0].update(held=999)), "longer than the battle"),
        (lambda: edited(lambda data: union(data).update(received=999)), "more commands than have arrived"),
        (lambda: edited(lambda data: union(data)["blocks"].pop()), "blocks are not the scenario's"),
        (lambda: edited(lambda data: data["log"].append(RETURN | {"step": "marches"})), "not a known step"),
        (lambda: edited(lambda data: data["log"][2].update(position=9999)), "9999 is not a known position"),
    ],
)
def test_a_broken_save_is_refused_with_its_cause(text, cause):
    with pytest.raises(SaveError, match=cause):
        Game.loads(text())


def test_a_file_past_the_limit_or_missing_is_refused(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(300_000_000)
    with pytest.raises(SaveError, match="too large"):
        saves.read_file(tmp_path / "huge.json")
    with pytest.raises(SaveError, match="cannot read"):
        saves.read_file(tmp_path / "missing.json")


def slots(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(each, dict | list):
            yield from slots(each)


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 2**32), st.none() | st.booleans() | st.integers(-3, 500) | st.text(max_size=3) | st.just([]))
def test_a_damaged_save_is_refused_or_is_a_game_that_plays(seed, junk):
    rng, data = random.Random(seed), json.loads(mid_attack())
    spots = list(slots(rng.choice([data["checkpoints"][-1]] * 3 + [data["log"], data["actions"], data])))
    (holder, key), (donor, donor_key) = rng.choice(spots), rng.choice(spots)
    holder[key] = rng.choice([junk, json.loads(json.dumps(donor[donor_key]))])
    if rng.random() < 0.2:
        del holder[key]
    try:
        game = Game.loads(json.dumps(data))
    except SaveError as error:
        assert "save" in str(error)
        return
    for _ in zip(range(60), random_play(game, rng, pick=brawl), strict=False):
        pass
    assert all(sentence(event, game.scenario, "en") for event in game.log("union"))


def test_a_stored_game_opens_replays_and_goes_on_after_a_rule_changes(monkeypatch):
    ended, running = finished(1, pick=brawl), Game.new(2)
    for action in random_play(running, random.Random(2)):
        if action.verb == "to" and running.history.events[-1].kind == "marched" and running.state.clock.hour > 13:
            break
    stored, frames = running.dumps(), ended.replay()
    monkeypatch.setattr(referee, "march_steps", lambda **_: 0)
    assert Game.loads(ended.dumps()).replay() == frames
    resumed = Game.loads(stored)
    assert "start of its latest phase" in resumed.notice
    assert resumed.history.events == running.history.events[: running.history.checkpoints[-1].events]
    monkeypatch.setattr(referee, "march_steps", lambda **_: referee.BASIC_MARCH)
    for _ in random_play(resumed, random.Random(1)):
        pass
    assert resumed.outcome


def test_any_event_that_passes_the_checks_can_be_told():
    games = [finished(seed, pick=brawl) for seed in range(4)]
    scenario, events = games[0].scenario, [saves.event_data(each) for game in games for each in game.history.events]
    samples = {event["kind"]: json.loads(json.dumps(event)) for event in events}
    junk, told = [None, [], -1, 0, 5, 398, "union", "confederate", "held", "objectives", "marches", "march", "heth"], 0
    for event in samples.values():
        for holder, key in list(slots(event)):
            original = holder[key]
            for holder[key] in junk:
                with suppress(SaveError):
                    checked = reading._event(event, 0, scenario)
                    for viewer in ("all", "spectator"):
                        line = redaction.told(checked, 0, viewer)
                        assert sentence(line, scenario, "it") and places(line)
                    told += 1
            holder[key] = original
    assert len(samples) > 30 and told > 300


def test_the_largest_game_that_a_scenario_allows_is_within_a_saves_limits():
    """Every phase is an hour long, and in each every block marches, and could be of any command."""
    commands = ["c" * limits.ID] * limits.COMMANDS
    name, data = commands[0] + "-00", json.loads(mid_attack())
    checkpoint = data["checkpoints"][-1]
    for army in checkpoint["state"]["armies"].values():
        block = army["blocks"][0] | {"id": name, "command": name, "entry": name, "commands": commands}
        arrival = {"day": 7, "hour": 23, "command": name, "entry": name}
        army |= {"blocks": [block] * limits.BLOCKS, "arrivals": [arrival] * limits.COMMANDS}
        army |= dict.fromkeys(("pool", "seen"), [name] * limits.TOKENS)
    march = next(event for event in data["log"] if event["kind"] == "marched") | {"block": name, "commands": commands}
    phase = json.dumps([checkpoint, [march] * limits.BLOCKS], separators=(",", ":"))
    # A tenth more, for the other events and the scenario.
    phases = 1.1 * limits.DAYS * 25 * 2
    assert len(phase) * phases < saves.SIZE_LIMIT
    assert (phase.count("[") + phase.count("{")) * phases < reading.BRACKET_LIMIT
    assert phase.count(",") * phases < reading.VALUE_LIMIT
