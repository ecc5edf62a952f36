import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from gettysburg import Game, saves
from gettysburg.application.storage import schema
from gettysburg.rules import marches
from gettysburg.rules.actions import Verb
from gettysburg.saves.history import PackedCheckpoint
from gettysburg.server import database
from gettysburg.server.devices.subscriptions import Subscriptions
from tests.server.hosted import Guest, after, marching, refused, undoable

FIXTURES = Path(__file__).parents[1] / "fixtures"


@contextmanager
def stopped(site, *guests):
    """The database, while the server is down."""
    site.stop()
    with closing(sqlite3.connect(site.settings.data_dir / database.FILE)) as connection, connection:
        yield connection
    site.start()
    for guest in guests:
        guest.client = site.client


def test_a_restart_changes_nothing_even_what_can_be_undone(site):
    game = marching()
    guests = site.seat(game)
    guests["union"].act(undoable(game)[0])
    before = [guest.state() for guest in guests.values()]
    site.restart(*guests.values())
    assert [guest.state() for guest in guests.values()] == before
    assert guests["union"].undo()["view"] == game.view("union")


def test_games_that_leave_memory_go_on(open_site):
    site, game = open_site(games_in_memory=1), marching()
    unions = [site.seat(game)["union"] for _ in range(2)]
    for _ in range(8):
        if game.to_act == "union":
            game.apply(action := game.legal_actions()[-1])
            assert [union.act(action)["view"] for union in unions] == [game.view("union")] * 2


def test_past_phases_are_kept_packed_and_lose_nothing(site):
    game = marching()
    guests, phases = site.seat(game), len(game.history.checkpoints)
    while len(game.history.checkpoints) < phases + 2:
        guests[game.to_act].act(action := game.legal_actions()[-1])
        game.apply(action)
    id = guests["union"].id
    for hosted in (site.games.get(id).game, site.games.store.read(id).game):
        assert [isinstance(each, PackedCheckpoint) for each in hosted.history.checkpoints] == [True] * (phases + 1) + [
            False
        ]
        assert hosted.dumps() == game.dumps()
        assert hosted.rewind("union", 5) == game.rewind("union", 5)


def test_an_action_writes_one_row(site):
    game = marching()
    union, connection = site.seat(game)["union"], site.games.store.db
    before = connection.total_changes
    union.act(undoable(game)[0])
    assert connection.total_changes == before + 1


def test_after_a_rule_changes_a_stored_game_opens_goes_on_and_replays(site, monkeypatch):
    game = marching()
    turn = next(action for action in undoable(game) if action.verb is Verb.TURN)
    guests = site.seat(game)
    sequence = guests["union"].act(turn)["sequence"]
    offered = marches.Marches.options
    monkeypatch.setattr(
        marches.Marches, "options", lambda *given: [each for each in offered(*given) if each.verb is not Verb.TURN]
    )
    site.restart(*guests.values())

    state = guests["union"].state()
    assert state["notice"] and state["notice"] == guests["confederate"].state()["notice"]
    assert state["sequence"] > sequence
    assert state["log_length"] == game.history.checkpoints[-1].events
    site.restart(*guests.values())
    assert guests["union"].state() == state
    while (state := guests[state["to_act"]].state())["notice"]:
        state = guests[state["to_act"]].act(state["legal"][-1])
    guests["union"].post("resign")
    assert len(guests["union"].get("replay")["frames"]) > len(game.history.checkpoints)
    monkeypatch.undo()
    original = guests["union"].ask("GET", "download", original=True).content
    assert Game.loads(original).dumps() == after(game, turn).dumps()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET metadata = x'ff00' WHERE id = ?",
        'UPDATE games SET metadata = replace(CAST(metadata AS TEXT), \'"scenario":"\', \'"scenario":"x\') WHERE id = ?',
        "UPDATE games SET actions = 'text' WHERE id = ?",
        "UPDATE phases SET data = substr(data, 1, 100) WHERE game = ? AND number = 1",
        "DELETE FROM phases WHERE game = ? AND number = 2",
        "DELETE FROM phases WHERE game = ? AND number > 2",
        "DELETE FROM phases WHERE game = ?",
    ],
    ids=["metadata", "scenario", "actions", "cut phase", "lost phase", "lost last phases", "no phases"],
)
def test_a_damaged_game_harms_neither_the_others_nor_the_list(local, damage):
    sound, damaged = (local.upload(marching().dumps()) for _ in range(2))
    with stopped(local, sound, damaged) as connection:
        connection.execute(damage, (damaged.id,))
    assert len(local.listing()["games"]) == 2
    assert refused(damaged.ask("GET", "state")) == (409, "damaged")
    assert {line["id"]: line["damaged"] for line in local.listing()["games"]} == {sound.id: False, damaged.id: True}
    assert sound.act("done", seat="union")
    assert damaged.ask("DELETE", "").is_success


def test_when_the_database_cannot_grow_the_action_is_refused_and_the_game_stays(site):
    guests, connection = site.seat(marching()), site.games.store.db
    connection.execute("PRAGMA max_page_count = 1")
    state = guests["union"].state()
    while True:
        guest = guests[state["to_act"]]
        state = guest.state()
        move = {"sequence": state["sequence"], "action": state["legal"][-1]}
        if not (reply := guest.ask("POST", "act", move)).is_success:
            break
        state = reply.json()
    assert refused(reply) == (507, "disk-full")
    assert guest.state() == state
    connection.execute("PRAGMA max_page_count = 1000000")
    assert guest.post("act", move)["sequence"] > state["sequence"]
    assert json.loads(site.dumps(guest)) == json.loads(site.games.get(guest.id).game.dumps())


@pytest.mark.parametrize("version", range(1, schema.VERSION))
def test_a_database_of_each_earlier_format_opens_and_its_games_go_on(open_site, tmp_path, version):
    """A fixture was written by the release of its format, and is never made again."""
    shutil.copy(FIXTURES / f"database-{version}.sqlite3", tmp_path / database.FILE)
    known = json.loads((FIXTURES / f"database-{version}.json").read_text())
    site = open_site(data_dir=tmp_path)
    union, confederate, finished = (Guest(site.client, **known[each]) for each in ("union", "confederate", "finished"))
    lines = site.listing(union, finished)["games"]
    assert [[line["moment"], line["to_act"], line["outcome"]] for line in lines] == known["list"]
    assert [line["text"] for line in union.get("chat")["lines"]] == ["Good luck", "Buona fortuna"]
    assert confederate.state()["auto_answers"]["leader"] == "strongest"
    assert len(finished.get("replay")["frames"]) == known["frames"]
    while (state := union.state())["your_turn"]:
        union.act(state["legal"][-1])
    assert confederate.state()["legal"]


def test_a_database_of_format_2_keeps_orders_undo_clocks_marks_and_its_series(open_site, tmp_path):
    shutil.copy(FIXTURES / "database-2.sqlite3", tmp_path / database.FILE)
    known = json.loads((FIXTURES / "database-2.json").read_text())
    site = open_site(data_dir=tmp_path)
    union, confederate, finished, ordered = (
        Guest(site.client, **known[each]) for each in ("union", "confederate", "finished", "ordered")
    )
    state = confederate.state()
    assert (state["unread"], state["seen"], state["coaching"]) == (0, 2, ["hints", "analysis"])
    assert (union.state()["unread"], state["clocks"]["control"]) == (1, {"days": 3})
    assert finished.state()["rematch"] == union.id
    assert [each["goal"] for each in ordered.state()["shortcuts"]["lasting"]] == known["goals"]
    assert ordered.undo()["shortcuts"]["lasting"] == []


def test_a_database_of_format_2_keeps_a_surrender_a_link_to_all_games_and_its_pushes(open_site, tmp_path):
    shutil.copy(FIXTURES / "database-2.sqlite3", tmp_path / database.FILE)
    known = json.loads((FIXTURES / "database-2.json").read_text())
    # The subscription's service is not on this list, so nothing is posted.
    site = open_site(data_dir=tmp_path, push_services=("https://push.test",))
    assert site.client.get("/api/push").json() == {"key": known["push_key"]}
    subscription = known["subscription"]
    assert Subscriptions(site.app.store).of_seat(known["confederate"]["id"], "confederate") == [
        (subscription["endpoint"], *subscription["keys"].values(), "it", "games.example.org")
    ]
    guest = Guest(site.client, **known["surrendering"])
    assert site.client.get("/api/keyring", headers={"X-Secret": known["keyring"]}).json() == {"secrets": [guest.secret]}
    assert guest.state()["surrender"] == "declined"
    assert guest.post("surrender", {"accept": True})["view"]["outcome"]["winner"] == "union"


def test_a_game_of_save_format_1_is_stored_anew_and_keeps_its_past_and_its_revision(open_site, tmp_path):
    shutil.copy(FIXTURES / "database-1.sqlite3", tmp_path / database.FILE)
    site = open_site(data_dir=tmp_path)
    union = Guest(site.client, **json.loads((FIXTURES / "database-1.json").read_text())["union"])
    assert site.games.store.metadata(union.id).checkpoints.save_version == 1
    expected = site.games.store.read(union.id).game
    expected.apply(action := union.state()["legal"][-1])
    union.act(action)
    site.restart(union)
    assert site.games.store.metadata(union.id).checkpoints.save_version == saves.VERSION
    assert site.games.store.read(union.id).game.dumps() == expected.dumps()
    assert union.state()["view"]["revision"] == 1
    assert union.state()["coaching"] == ["hints"], "a game from before the question keeps its hints"


def test_a_database_from_a_newer_version_says_so_and_is_left_alone(tmp_path):
    path = tmp_path / database.FILE
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = path.read_bytes()
    with pytest.raises(database.DataError, match="newer version"):
        database.connect(tmp_path)
    assert path.read_bytes() == before


def test_a_migration_that_fails_leaves_the_database_as_it_was(tmp_path, monkeypatch):
    path = shutil.copy(FIXTURES / "database-1.sqlite3", tmp_path / database.FILE)
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, "SELECT nothing FROM nowhere;"])
    with closing(sqlite3.connect(path)) as connection:
        before = list(connection.iterdump())
        with pytest.raises(database.DataError, match="syntax"):
            database.connect(tmp_path)
        assert list(connection.iterdump()) == before
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)
