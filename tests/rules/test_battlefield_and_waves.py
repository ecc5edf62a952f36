"""Where the objectives may go (11.3), and the order of arrivals (5.4)."""

import pytest

from gettysburg import Game
from gettysburg.rules.arrivals import next_entries
from gettysburg.rules.objectives import bar_to_area
from gettysburg.rules.refusals import Why
from gettysburg.scenario.loading import ScenarioError, from_data, load, parse
from gettysburg.scenario.sides import Side
from tests.support.playing import idle

FIELD = 'objectives = ["Cemetery Hill"]\nvictory.objectives = 1\nbattlefield = ["Cemetery Hill", "Leister Farm"]'
WAVES = 'confederate.waves = [["Pickett"], ["heth", "hood", "early"], ["rodes"]]'


def extended(text):
    return parse(f'extends = "gettysburg"\n{text}')


def test_11_3_an_objective_stays_on_the_battlefield():
    state = Game.new(1, scenario=extended(FIELD)).state
    assert bar_to_area(state, 100, []) is None
    assert bar_to_area(state, 101, []) is Why.OFF_THE_BATTLEFIELD
    assert bar_to_area(Game.new(1, scenario=extended("battlefield = []")).state, 156, []) is None


def test_5_4_waves_come_in_order_and_each_in_any_order():
    scenario, orders = extended(WAVES), set()
    for seed in range(6):
        game = Game.new(seed, scenario=scenario)
        while len(arrivals := game.state.armies[Side.CONFEDERATE].arrivals) < 5:
            legal = list(map(str, game.legal_actions()))
            game.apply(next((each for each in ("done", "order hold") if each in legal), legal[-1]))
        order = [arrival.command for arrival in arrivals]
        assert order[0] == "pickett"
        assert set(order[1:4]) == {"heth", "hood", "early"}
        orders.add(tuple(order[1:5]))
    assert len({order[:3] for order in orders}) > 2
    assert len({order[3] for order in orders}) > 1, "a command that no wave names comes with the last"


@pytest.mark.parametrize(("reading", "roads"), [("historical", 1), ("random", 3)])
def test_5_4_the_road_by_which_the_battle_opens(reading, roads):
    games = [Game.new(seed, readings={"opening": reading}) for seed in range(4)]
    entries = {entry for game in games for entry in next_entries(game.state, Side.CONFEDERATE)}
    assert "chambersburg-pike" in entries and len(entries) == roads
    assert len({entry for game in games for entry in next_entries(game.state, Side.UNION)}) == 3


def test_5_4_only_the_first_two_arrivals_are_tied_to_their_road():
    games = [idle(Game.new(seed)) for seed in range(6)]
    roads = [[arrival.entry for arrival in game.state.armies[Side.CONFEDERATE].arrivals] for game in games]
    assert {entry for each in roads for entry in each[:2]} == {"chambersburg-pike"}
    assert len({each[2] for each in roads}) > 1


def test_a_games_copy_keeps_both():
    scenario = extended(f"{FIELD}\n{WAVES}")
    copy = from_data(scenario.data)
    assert copy.battlefield == (87, 100)
    assert copy.forces[Side.CONFEDERATE].waves == (("pickett",), ("early", "heth", "hood"), ("rodes",))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('objectives = ["Cemetery Hill"]\nvictory.objectives = 1\nbattlefield = [100]', r"lacks 87 \(Cemetery Hill\)"),
        ('confederate.waves = [["heth"], ["Heth"]]', "heth is already in a wave"),
        ('union.waves = [["buford"]]', "buford starts in placed, free or lost"),
        ('union.waves = ["reynolds"]', "must be a list"),
        ('union.waves = [["heth"]]', "there is no command of this side"),
    ],
)
def test_faults_are_named(text, cause):
    with pytest.raises(ScenarioError, match=cause):
        extended(text)


def test_what_is_inherited_gives_way(tmp_path):
    (tmp_path / "base.toml").write_text(f'extends = "gettysburg"\n{FIELD}\n{WAVES}')
    (tmp_path / "mine.toml").write_text(
        'extends = "base.toml"\nobjectives = ["Oak Hill"]\n[confederate]\n'
        "commands.pickett = false\nbands = []\nqueues.replace = true"
    )
    scenario = load(tmp_path / "mine.toml")
    assert scenario.battlefield == ()
    assert scenario.forces[Side.CONFEDERATE].waves == (("early", "heth", "hood"), ("rodes",))
