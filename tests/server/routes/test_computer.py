import multiprocessing

from gettysburg import Game, Side
from gettysburg.application.work import jobs
from tests.server.hosted import SHORT, InProcess, after, eventually, marching, refused

UNION_BOT = {"kind": "computer", "side": "confederate", "bot": "captain"}


def my_turn(guest):
    return eventually(lambda: (state := guest.state())["your_turn"] and state)


def thinking_instead(monkeypatch, think, is_hopeless=lambda *_: False):
    real = InProcess.run

    async def run(self, job, *arguments):
        instead = {jobs.think: think, jobs.is_hopeless: is_hopeless}.get(job)
        return instead(*arguments) if instead else await real(self, job, *arguments)

    monkeypatch.setattr(InProcess, "run", run)


def test_the_computer_plays_a_whole_game_and_announces_its_moves(local):
    guest = local.new("computer", bot="random", side="confederate")
    with guest.live() as socket:
        state = guest.state()
        while state["to_act"]:
            if state["your_turn"]:
                assert not state["thinking"]
                move = {"sequence": state["sequence"], "action": state["legal"][-1]}
                state = guest.post("act", move, since=state["log_length"])
            elif socket.receive_json()["sequence"] > state["sequence"]:
                state = guest.state(since=state["log_length"])
    log = guest.state()["log"]
    assert sum(entry["event"]["side"] == "union" for entry in log if entry["event"]["kind"] == "order-declared") > 1


def test_a_hint_is_a_legal_move_with_a_reason_even_after_the_workers_died(open_site):
    local, game = open_site("play", processes=True), marching()
    others = set(multiprocessing.active_children())
    guest = local.upload(game.dumps())
    guest.post("hint", seat="union")
    for process in set(multiprocessing.active_children()) - others:
        process.kill()
        process.join()
    hint = guest.post("hint", seat="union", lang="it")
    assert hint["actions"] and hint["sentence"].endswith(".")
    assert after(game, *hint["actions"]).dumps() != local.dumps(guest) == game.dumps()


def test_the_computer_carries_on_after_a_restart_without_being_asked(local):
    local.games.listeners.clear()
    guest = local.upload(marching().dumps(), **UNION_BOT)
    assert guest.state()["thinking"]
    local.restart(guest)
    eventually(lambda: local.listing()["games"][0]["your_turn"])


def test_the_computer_is_sent_its_view_and_the_scenario_alone(local, monkeypatch):
    game, sent = marching(), []
    thinking_instead(monkeypatch, lambda *arguments: sent.append(arguments) or [])
    my_turn(local.upload(game.dumps(), **UNION_BOT))
    *given, seed = sent[0]
    assert given == ["captain", game.view("union"), game.scenario.data]
    assert isinstance(seed, int)


def test_a_bot_that_fails_does_not_stop_the_game(local, monkeypatch, caplog):
    thinking_instead(monkeypatch, lambda *_: 1 / 0)
    my_turn(local.upload(marching().dumps(), **UNION_BOT))
    assert "ZeroDivisionError" in caplog.text


def test_a_thought_that_ends_after_the_game_is_dropped(local, monkeypatch):
    def resign_meanwhile(*_):
        hosted = local.games.get(local.games.store.awaiting_the_computer()[0])
        with local.games.changing(hosted):
            hosted.resign(Side.CONFEDERATE)
        return ["done"]

    thinking_instead(monkeypatch, resign_meanwhile)
    game = marching()
    guest = local.upload(game.dumps(), **UNION_BOT)
    eventually(lambda: guest.state()["view"]["outcome"])
    game.resign("confederate")
    assert local.dumps(guest) == game.dumps()


def test_past_the_limit_new_work_for_the_computer_is_refused(open_site):
    site = open_site("play", jobs=0)
    reply = site.client.post("/api/games", json={"scenario": SHORT, **UNION_BOT})
    assert refused(reply) == (429, "too-many-jobs")
    game = Game.new(1, scenario=SHORT)
    assert refused(site.upload(game.dumps()).ask("POST", "hint", seat=game.to_act.value)) == (429, "too-many-jobs")


def play_a_turn(guest):
    """Declines everything until the computer has had a phase, and the guest is asked again."""
    while True:
        legal = my_turn(guest)["legal"]
        action = next((each for each in ("done", "order hold") if each in legal), legal[-1])
        guest.act(action)
        if action.startswith("order"):
            return my_turn(guest)


def test_a_hopeless_computer_offers_its_surrender_once_and_keeps_it_open(local, monkeypatch):
    judged, lost = [], [False]
    thinking_instead(monkeypatch, lambda *_: [], lambda view, _: judged.append(view["viewer"]) or lost[0])
    guest = local.new("computer", bot="captain", side="union")
    assert play_a_turn(guest)["surrender"] is None
    assert refused(guest.ask("POST", "surrender", {"accept": True})) == (409, "no-surrender")
    lost[0] = True
    assert play_a_turn(guest)["surrender"] == "offered"
    local.restart(guest)
    assert guest.state()["surrender"] == "offered"
    guest.post("surrender", {"accept": False})
    local.restart(guest)
    assert play_a_turn(guest)["surrender"] == "declined"
    assert judged == ["confederate"] * 3
    over = guest.post("surrender", {"accept": True})
    assert (over["view"]["outcome"], over["surrender"]) == ({"winner": "union", "reason": "resigned"}, None)
