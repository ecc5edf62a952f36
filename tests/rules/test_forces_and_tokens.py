"""Rules 3 and 4."""

from collections import Counter

from gettysburg import Game
from gettysburg.rules import blocks, tokens
from gettysburg.rules.refusals import Why
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.loading import load
from tests.support.battle import Battle

FACING_OFF = {"heth-1": "e6>e5", "sykes-1": "e4>e5"}
APART = {"heth-1": "e9>e8", "sykes-1": "e1>e2"}


def on_map(battle, viewer, side):
    return [block for block in battle.game.view(viewer)["armies"][side]["blocks"] if block["place"] == "map"]


def test_3_1_the_armies():
    forces = load("gettysburg").forces
    assert {command.id: (command.corps, len(command.units)) for command in forces["confederate"].commands} == {
        **dict.fromkeys(["hood", "mclaws", "pickett"], ("longstreet", 2)),
        **dict.fromkeys(["early", "johnson", "rodes"], ("ewell", 2)),
        **dict.fromkeys(["anderson", "heth", "pender"], ("hill", 2)),
    }
    assert {command.id: len(command.units) for command in forces["union"].commands} == {
        **dict.fromkeys(["reynolds", "hancock", "sykes", "sedgwick", "howard"], 3),
        **dict.fromkeys(["sickles", "slocum", "buford"], 2),
    }
    assert [unit.command for unit in load("gettysburg").units.values() if unit.iron] == ["reynolds"]


def test_3_2_blocks_start_full_with_infantry_at_2_and_cavalry_at_1():
    for block in Game.new(1).state.blocks.values():
        assert (block.reduced, block.strength) == (False, 1 if block.command == "buford" else 2)


def test_3_3_a_reduced_strength_is_drawn_and_the_iron_brigade_becomes_ordinary():
    strengths = set()
    for seed in range(12):
        battle = Battle({"heth-1": "e9>e8", "reynolds-1": "e1>e2"}, seed=str(seed))
        iron = battle.block("reynolds-1")
        assert iron.iron
        blocks.reduce(battle.state, iron)
        assert iron.reduced and not iron.iron
        strengths.add(iron.strength)
    assert strengths == {1, 2}


def test_3_3_a_reduction_eliminates_cavalry_or_a_reduced_block():
    battle = Battle({**APART, "buford-1": "a2>a3"}, reduced={"sykes-1": 2})
    for unit in ("sykes-1", "buford-1"):
        blocks.reduce(battle.state, battle.block(unit))
        assert battle.where(unit) == "eliminated"


def test_3_4_the_enemy_sees_number_facing_and_reduction_but_no_face():
    (block,) = on_map(Battle(APART, reduced={"sykes-1": 1}), "confederate", "union")
    assert (block["id"], block["face"], block["reduced"]) == (None, None, True)
    assert block["front"] is not None


def test_3_4_a_face_stays_up_until_the_block_moves_or_is_reduced():
    battle = Battle(FACING_OFF, order="attack", confederate=["march"], reduced={"sykes-1": 1})
    battle.do("column e6>e5 e4>e5 e5", "declare", "commit march")
    assert on_map(battle, "union", "confederate")[0]["face"] == {"command": "heth", "strength": 2, "iron": False}


def test_3_4_a_march_turns_a_face_down_and_an_eliminated_block_is_shown():
    battle = Battle({**APART, "hood-1": "a8>a7"})
    blocks.reveal(battle.state, battle.block("heth-1"))
    blocks.eliminate(battle.state, battle.block("hood-1"))
    battle.do("march heth-1", "to e8>e7")
    assert not battle.block("heth-1").face_up and battle.block("hood-1").face_up


def test_3_4_blocks_that_stand_together_can_no_longer_be_told_apart():
    battle = Battle({**APART, "hood-1": "e8>e7"}).do("march heth-1", "to e8>e7").skip_to(Step.ORDERS)
    assert battle.block("heth-1").commands == ("heth",)
    battle.do("order hold")
    assert [block["commands"] for block in on_map(battle, "union", "confederate")] == [["heth", "hood"]] * 2


def test_4_1_a_token_is_march_or_artillery_named_for_any_a_command_a_corps_or_the_reserve():
    scenario = load("gettysburg")
    names = {"march", "any", "reserve", "longstreet", "ewell", "hill", *scenario.commands}
    assert {token.name for token in scenario.tokens.values()} == names


def test_4_2_each_pool_holds_48_tokens():
    for force in load("gettysburg").forces.values():
        assert len(force.pool) == 48
        assert Counter(token.id for token in force.pool)["march"] == 10


def test_4_3_the_tray_starts_with_8_and_is_hidden():
    armies = Game.new(1).view("union")["armies"]
    assert len(armies["union"]["tray"]) == armies["confederate"]["tray_size"] == 8
    assert armies["confederate"]["tray"] is None


def test_4_3_after_a_draw_the_owner_chooses_what_to_return_down_to_the_limit():
    battle = Battle(APART, confederate=["march"] * 7, hours=3, step=Routine.DRAW)
    assert (battle.step, battle.state.due) == (Step.TRAY_LIMIT, 2)
    assert battle.refusal("done") is Why.TOKENS_OWED
    assert battle.refusal("return reserve-3") is Why.NOT_IN_TRAY
    battle.do("return march", "return march")
    assert (battle.step, len(battle.army("confederate").tray)) == (Step.MARCHES, 8)


def test_4_3_an_empty_pool_gives_nothing():
    battle = Battle(APART)
    army = battle.army("confederate")
    del army.pool[1:]
    tokens.draw(battle.state, "confederate", 3)
    assert (len(army.tray), army.pool) == (1, [])


def test_4_4_a_returned_token_lies_face_down_on_a_stack_whose_size_is_public():
    battle = Battle(APART, confederate=["march", "any-1"]).do("done", "order withdraw", "return any-1", "done")
    shown = battle.game.view("union")["armies"]["confederate"]
    assert (shown["returned"], shown["returned_size"]) == (None, 1)
    assert battle.army("confederate").returned == ["any-1"]


def test_4_4_who_owes_more_than_he_holds_returns_what_he_holds():
    battle = Battle(APART, beaten=["heth-1"], confederate=["any-1"]).do("to f9>e9", "order hold")
    assert battle.army("confederate").returned == ["any-1"]
