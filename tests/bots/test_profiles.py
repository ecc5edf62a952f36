"""A player's weights and budget, as one value and as a file."""

import dataclasses
import pickle

import pytest

from gettysburg import Game, bots
from tests.bots.playing import played


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return bots.read_profile(path)

    return read


def test_a_file_changes_only_what_it_names(read):
    captain = bots.LEVELS["captain"]
    profile = read('extends = "captain"\n[attack]\ncaution = 1\n[search.rollout_policy]\nposts = 7')
    assert profile.attack == dataclasses.replace(captain.attack, caution=1.0)
    assert profile.search.rollout_policy.posts == 7
    assert (profile.defence, profile.budget) == (captain.defence, captain.budget)
    assert read("[attack]\ncaution = 1").budget == bots.LEVELS["colonel"].budget


def test_a_file_as_people_save_it_reads_the_same(read):
    clean = read('extends = "general"\n[attack]\nzeal_decay = 0.5')
    assert read('\ufeffExtends = "General" \r\n\r\n[Attack]\r\nZeal-Decay = 0.5 # less\r\n') == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('extends = "major"', "extends: unknown level 'major'"),
        ("[attack]\ncation = 1", "attack.cation is not a key: choose from thrift"),
        ("[attack]\nzeal = 1\nZeal = 2", "attack.Zeal is also given as zeal"),
        ("[attack]\ncaution = -1", "attack.caution: Input should be greater than or equal to 0, not -1"),
        ("[attack]\ncaution = nan", "attack.caution"),
        ('[attack]\ncaution = "high"', "attack.caution: .* not 'high'"),
        ("[budget]\nposts = 0", "budget.posts"),
        ("[budget]\nposts = 2.5", "budget.posts"),
        ("attack = 3", "attack: "),
        ("[attack]\ncaution = 1,5", "caution = 1,5"),
        ("", "the file is empty"),
        ("# Bolder\n", "the file is empty"),
        ("# é".encode("utf-16"), "not UTF-8"),
        ("#" * 300_000, "at most 256 KB"),
        ("a = " + "[" * 5000, "nest at most 12 deep"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_fault_is_named_with_its_file(read, content, cause):
    with pytest.raises(ValueError, match=f"mine.toml:.*{cause}"):
        read(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"none\.toml: the file cannot be read"):
        bots.read_profile(tmp_path / "none.toml")


def test_a_profile_is_frozen_and_can_be_sent_to_a_worker():
    profile = bots.LEVELS["general"]
    assert pickle.loads(pickle.dumps(profile)) == profile
    with pytest.raises(dataclasses.FrozenInstanceError):
        profile.attack.caution = 0


def test_two_profiles_keep_their_own_weights_in_one_game(read):
    rooted = read('extends = "captain"\n[attack]\nstir = 100\n[defence]\nstir = 100')
    for still, moving in (("union", "confederate"), ("confederate", "union")):
        game = Game.new(1, scenario="first-day")
        players = {still: bots.create(rooted, game.scenario, 1), moving: bots.create("captain", game.scenario, 1)}
        marchers = [game.to_act for action in played(game, **players) if action.verb == "march"]
        assert marchers.count(moving) > 5 * (1 + marchers.count(still))


def test_every_weight_but_a_sectors_need_may_be_zero(read):
    names = [each.name for each in dataclasses.fields(bots.LEVELS["colonel"].attack)]
    zeros = "\n".join(f"{name} = 0" for name in names if name not in ("picket", "main_effort", "station"))
    profile, game = (
        read(f'extends = "captain"\n[attack]\n{zeros}\n[defence]\n{zeros}'),
        Game.new(1, scenario="first-day"),
    )
    list(played(game, union=bots.create(profile, game.scenario, 1), confederate=bots.create(profile, game.scenario, 1)))
    assert game.outcome.reason in ("held", "objectives")
