"""`gettysburg referee`."""

import json
import re

import pytest
from typer.testing import CliRunner

from gettysburg import Game, referee
from gettysburg.cli.main import app
from gettysburg.rules.queries import attacking
from gettysburg.table.sums import SUMS
from gettysburg.table.turn import TablePlace, screen

EXAMPLE = "combat --attacker confederate --attacking-strength 2 --defending-strength 2 --steep --iron-brigade"


def run(command):
    return CliRunner().invoke(app, f"referee {command}", env={"COLUMNS": "200"})


def test_a_combat_as_json():
    answer = json.loads(run(f"{EXAMPLE} --json").output)
    assert [answer[name] for name in ("result", "attacker_losses", "defender_losses")] == [-2, 1, 0]
    assert answer["attacker_wins"] is False
    assert {"name": "steep", "value": -1} in answer["modifiers"]


def test_the_working_is_shown_and_rulings_are_marked():
    output = run(EXAMPLE).output
    assert re.search(r"−1 +Steep slope +8\.10 *\n", output)
    assert re.search(r"−2 +Result.* 8\.10 \[R\]", output)
    assert "The attack fails. The attacker takes 1 reduction." in output
    assert "[R]" not in run("march --hours 2").output


def test_the_working_in_italian():
    assert "L’attacco fallisce." in run(f"{EXAMPLE} --lang it").output


@pytest.mark.parametrize(
    ("name", "result"),
    {"duration": 3, "march": 8, "artillery": True, "bombard": 2, "defend": 1, "combat": -2, "objectives": 2}.items(),
)
def test_the_example_in_each_help_works(name, result):
    example = run(f"{name} --help").output.partition("Example: gettysburg referee")[2]
    assert json.loads(run(f"{example} --json").output)["result"] == result


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("combat --attacker union --attacking-strength 7 --defending-strength 2", "attacking-strength cannot be 7"),
        ("combat --attacker french --attacking-strength 2 --defending-strength 2", "'french'"),
        ("duration --union-blocks -1 --confederate-blocks 2", "union-blocks cannot be -1"),
        ("artillery --kind horse --matching-blocks 2", "'horse'"),
        ("bombard --positions 2,x", "'2,x'"),
        ("defend", "--tokens"),
        ("defend --tokens 2 --tokens 1", "--batteries"),
        ("defend --batteries 2 --ridge 1", "--tokens"),
        ("defend --batteries 2:hill", "'2:hill'"),
        ("defend --batteries 2:ridge=9", "ridge cannot be 9"),
        ("objectives --union 2,1 --confederate 2,2", "never fall"),
        ("march --hours 1 --lang fr", "'fr'"),
    ],
)
def test_an_impossible_value_is_named(command, cause):
    refusal = run(command)
    assert refusal.exit_code == 2
    assert cause in refusal.output


def test_the_commands_the_referee_and_the_assistant_have_a_new_games_readings():
    state, guns, batteries = Game.new(1).state, [[2], [2]], [referee.Battery((1,), ridge=3)]
    bombard = json.loads(run("bombard --positions 2 --positions 2 --json").output)["result"]
    defend = json.loads(run("defend --tokens 1 --ridge 3 --json").output)["result"]
    assert bombard == referee.bombardment_hits(guns) == attacking.bombardment_hits(state, guns)
    assert defend == referee.defensive_hits(batteries) == attacking.defensive_hits(state, batteries)
    for name, arguments in screen(TablePlace()).presets.items():
        assert arguments == {field: SUMS[name].model_fields[field].default for field in arguments}


@pytest.mark.parametrize("advanced", ["", "--fully-obstructed --advanced-obstruction"])
@pytest.mark.parametrize("strengths", [(0, 2), (1, 2), (2, 2), (2, 1), (2, 0)])
def test_8_11_both_outcomes_are_given_just_when_what_is_left_unsaid_could_decide(strengths, advanced):
    command = "combat --attacker union --attacking-strength {} --defending-strength {} ".format(*strengths) + advanced
    heavy = dict.fromkeys(("fully_obstructed", "advanced_obstruction"), bool(advanced))
    for attacker, defender in [(None, None), (None, 1), (None, 3), (1, None), (3, None), (1, 1)]:
        given = {"attacker": attacker, "defender": defender}
        flags = "".join(f" --{who}-reductions-left {left}" for who, left in given.items() if left)
        possible = {
            referee.close_combat(
                "union", *strengths, attacker_reductions_left=ours, defender_reductions_left=theirs, **heavy
            ).attacker_wins
            for ours in ([attacker] if attacker else [1, 2, 3])
            for theirs in ([defender] if defender else [1, 2, 3])
        }
        answer = json.loads(run(f"{command}{flags} --json").output)
        assert possible == ({True, False} if answer["unless"] else {answer["attacker_wins"]})


def test_8_11_the_verdict_words_both_outcomes():
    output = run("combat --attacker union --attacking-strength 2 --defending-strength 2").output
    assert "The attack fails, unless the losses leave an attacker and no defender: then the attacker wins." in output
