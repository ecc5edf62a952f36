"""A refactoring must leave these as they are. A change of play alters them, and needs `gettysburg compare` first."""

from hashlib import blake2b

import pytest

from gettysburg import Game, bots
from tests.scenario.samples import CROSSING

SMALL = Game.new(scenario=CROSSING, readings={"retreat": "exempt", "bombardment": "pooled"}).scenario
SHORT = [("first-day", 1), (SMALL, 2)]
ALL = [*SHORT, ("second-day", 3), ("gettysburg", 4)]


def signature(level, games):
    digest = blake2b(digest_size=4)
    for scenario, seed in games:
        game = Game.new(seed, scenario=scenario)
        while side := game.to_act:
            for action in bots.think(level, game.view(side), game.scenario, seed):
                game.apply(action)
                digest.update(action.encode())
    return digest.hexdigest()


@pytest.mark.parametrize(
    ("level", "games", "expected"),
    [
        ("lieutenant", ALL, "39e69820"),
        ("captain", ALL, "ab9e342f"),
        ("colonel", ALL, "33bdcba3"),
        ("general", SHORT, "fad094de"),
    ],
    ids=list(bots.LEVELS),
)
def test_whole_games_are_played_as_before(level, games, expected):
    assert signature(level, games) == expected
