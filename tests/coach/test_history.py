"""The scenes of the battle as it was."""

import random
import re

import pytest

from gettysburg import Game, Side
from gettysburg.coach.history.scenes import HERE, PREFIX, scene_scenario, scenes
from gettysburg.scenario import loading, revisions
from gettysburg.text.catalogue import catalogue
from gettysburg.text.languages import LANGUAGES
from gettysburg.text.scenarios import is_translated
from tests.support.playing import brawl

RULES = set(re.findall(r"^- \*\*(\d+\.\d+)\*\*", (HERE.parents[3] / "docs/rules.md").read_text("utf-8"), re.MULTILINE))


def test_every_file_is_a_scene_and_they_follow_the_clock_through_the_three_days():
    assert {PREFIX + path.stem for path in (HERE / "positions").iterdir()} == set(scenes())
    moments = [(start.day, start.hour) for id in scenes() if (start := scene_scenario(id).start)]
    assert (len(moments), moments[0][0], moments[-1][0]) == (15, 1, 3)
    assert moments == sorted(moments)


@pytest.mark.parametrize("id", scenes())
def test_a_scene_is_told_in_each_language_names_a_rule_and_is_drawn_on_the_map(id):
    scenario, last, staging = scene_scenario(id), scene_scenario(list(scenes())[-1]), scenes()[id]
    assert (scenario.id, scenario.ruleset.revision, is_translated(scenario)) == (id, revisions.LATEST, True)
    assert scenario.board is loading.load().board
    assert scenario.units.items() <= last.units.items(), "the page names every scene's blocks by the last one's"
    cited = [re.findall(r"\((\d+\.\d+)\)", catalogue(lang)[f"scenario.{id}.rule"]) for lang in LANGUAGES]
    assert cited[0]
    assert all(each == cited[0] and set(each) <= RULES for each in cited)
    assert all(catalogue(lang)[f"scenario.{id}.{part}"] for lang in LANGUAGES for part in ("history", "description"))
    width, height = scenario.board.size
    assert staging["arrows"]
    assert set(staging["frame"]) <= set(range(len(scenario.board.positions)))
    assert all(0 <= x <= width and 0 <= y <= height for arrow in staging["arrows"] for x, y in arrow["through"])


@pytest.mark.parametrize("id", scenes())
def test_a_scene_opens_as_its_file_says_and_can_be_played_on(id):
    scenario, rng = scene_scenario(id), random.Random(0)
    game = Game.new(0, scenario=scenario)
    assert (game.state.clock.day, game.state.clock.hour) == (scenario.start.day, scenario.start.hour)
    stated = {each.unit: each.position for side in Side for each in scenario.forces[side].placed}
    assert {block.id: block.position for block in game.state.blocks.values() if block.place == "map"} == stated
    while len(game.history.checkpoints) < 5:
        game.apply(brawl(game, rng))
    assert Game.loads(game.dumps()).view("union") == game.view("union")
