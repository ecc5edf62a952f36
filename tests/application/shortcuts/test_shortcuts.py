"""Groups, lasting orders, arrivals, discards and the end of a turn, on the square board."""

import random

import pytest

from gettysburg import Game, IllegalAction
from gettysburg.application.shortcuts.runner import ShortcutRunner, before_the_pick
from tests.support.battle import Battle, facing, position
from tests.support.playing import brawl
from tests.support.scramble import scrambled

FAR_OFF = {"buford-1": "i1>i2"}
HETH = {"heth-1": "c8>c7", "heth-2": "c8>c7"}
FOUR = HETH | {"pender-1": "d8>d7", "pender-2": "d8>d7"}
HOLD = {"kind": "end-turn", "order": "hold"}


class Table(Battle):
    def __init__(self, blocks, step="marches", **options):
        super().__init__(blocks, **options)
        self.runner = ShortcutRunner()
        self.skip_to(step)

    def give(self, shortcut):
        self.runner.carry_out(self.game, shortcut)

    def send(self, blocks, place, until=None):
        """Requires that the plan which is shown is what happens."""
        end, front = facing(place)
        wish = {"kind": "march", "blocks": list(blocks), "position": end, "front": front}
        wish |= {"until": position(until)} if until else {}
        legs = self.runner.plan(self.game, wish)["legs"]
        self.give(wish)
        assert all((self.block(leg["block"]).position, self.block(leg["block"]).front) == at(leg) for leg in legs)
        return sorted(map(self.where, blocks))

    def hold(self):
        if self.step == "orders":
            self.runner.apply(self.game, "order hold")
        else:
            self.give(HOLD)

    def next_marches(self):
        self.hold()
        while (self.step, self.game.to_act) != ("marches", "confederate"):
            legal = list(map(str, self.game.legal_actions()))
            self.runner.apply(self.game, next((each for each in ("done", "order hold") if each in legal), legal[0]))

    @property
    def offer(self):
        return self.runner.offer(self.game)


def at(post):
    return post["position"], post["front"]


def test_a_group_fills_a_place_and_the_rest_stand_abreast_and_one_undo_takes_it_back():
    table = Table(FOUR | FAR_OFF)
    before = table.game.dumps()
    assert table.send(FOUR, "c7>c6") in (["b7>b6", *["c7>c6"] * 3], [*["c7>c6"] * 3, "d7>d6"])
    table.runner.undo(table.game)
    assert table.game.dumps() == before


@pytest.mark.parametrize(
    ("start", "until", "expected"),
    [
        ("b7>b6", "e7>e6", ["b7>b6", "c7>c6", "d7>d6", "e7>e6"]),
        ("e6>e7", "b7>b6", ["b6>b7", "c6>c7", "d6>d7", "e6>e7"]),
        ("c7>c6", "d7>d6", ["c7>c6", "c7>c6", "d7>d6", "d7>d6"]),
        ("c7>c6", "c7>d7", ["c7>c6", "c7>c6", "c7>d7", "c7>d7"]),
    ],
)
def test_a_line_is_manned_evenly_and_faces_one_side(start, until, expected):
    assert Table(FOUR | FAR_OFF).send(FOUR, start, until) == expected


def test_a_group_that_is_sent_where_it_stands_turns_about():
    assert Table(HETH | FAR_OFF).send(HETH, "c7>c8") == ["c7>c8"] * 2


def test_a_far_place_is_reached_in_later_turns_and_the_order_then_ends():
    table = Table({"heth-1": "b9>b8"} | FAR_OFF, first="confederate")
    assert table.send(["heth-1"], "b3>b2") == ["b6>b5"]
    table.next_marches()
    [order] = table.offer["lasting"]
    assert (at(order), order["goal"], order["halt"]) == (facing("b3>b2"), None, None)
    table.next_marches()
    assert (table.where("heth-1"), table.runner.orders) == ("b3>b2", {})


def test_an_order_halts_near_the_enemy_and_goes_on_when_told():
    table = Table({"heth-1": "b9>b8", "buford-1": "c3>c2"}, first="confederate")
    table.send(["heth-1"], "b3>b2")
    table.next_marches()
    assert table.offer["lasting"][0]["halt"] == "enemy-near"
    table.next_marches()
    assert table.where("heth-1") == "b6>b5"
    shown = table.offer["lasting"][0]["onward"]
    table.give({"kind": "go-on", "blocks": ["heth-1"]})
    assert table.where("heth-1") != "b6>b5"
    assert at(shown) == facing(table.where("heth-1"))


def test_an_order_halts_when_the_way_is_closed():
    table = Table({"heth-1": "b9>b8", "buford-1": "h1>i1"}, first="confederate")
    table.send(["heth-1"], "h3>h2")
    table.hold()
    table.skip_to("marches").do("march buford-1", "to h3>h2")
    table.skip_to("marches")
    assert (table.game.to_act, table.offer["lasting"][0]["halt"]) == ("confederate", "way-closed")


def test_a_march_by_hand_ends_an_order_and_undo_restores_it_as_it_does_a_cancelled_one():
    table = Table({"heth-1": "b9>b8", "heth-2": "a8>a7"} | FAR_OFF, first="confederate")
    table.send(["heth-1"], "b3>b2")
    table.next_marches()
    orders = table.offer["lasting"]
    table.do("march heth-1", "to c6>c5")
    assert table.offer["lasting"] == []
    table.runner.undo(table.game)
    table.runner.undo(table.game)
    table.give({"kind": "cancel", "blocks": ["heth-1"]})
    assert table.offer["lasting"] == []
    table.runner.undo(table.game)
    assert table.offer["lasting"] == orders != []


def test_arrivals_go_up_the_road_as_far_as_there_is_room():
    blocks = {"rodes-1": "a6>a5", "rodes-2": "a6>a5"} | FAR_OFF
    table = Table(blocks, "reinforcements", hours=2, arrivals=[(1, 12, "heth", "north")])
    table.give({"kind": "series", "actions": table.offer["by_road"]["actions"]})
    assert (table.where("heth-1"), table.where("heth-2")) == ("a6>a5", "a7>a6")
    table.runner.undo(table.game)
    assert (table.where("heth-1"), table.where("heth-2")) == ("waiting", "waiting")
    ways = {at(each): each["way"] for each in table.offer["entrances"]}
    assert (ways[facing("a9>a8")], ways[facing("a9>b9")]) == ("road", "field")


def test_the_suggested_discard_gives_up_what_cannot_fire_and_keeps_the_best_guns():
    tray = ["heth-2", "heth-1", "hood-2", "march", "march", "any-2"]
    table = Table(HETH | FAR_OFF, "orders", confederate=tray).do("order withdraw")
    discard = table.offer["discard"]
    assert discard["tokens"] == ["hood-2", "march", "heth-1"]
    table.give({"kind": "series", "actions": discard["actions"]})
    assert table.army("confederate").returned == discard["tokens"]
    assert table.step != "pay-withdraw"


def test_blocks_that_wait_together_enter_together_as_far_as_there_is_room():
    blocks = {"rodes-1": "a9>b9", "rodes-2": "a9>b9"} | FAR_OFF
    table = Table(blocks, "reinforcements", arrivals=[(1, 12, "heth", "north")])
    for place, expected in (("a9>a8", ["a9>a8"] * 2), ("a9>b9", ["a9>b9", "waiting"])):
        end, front = facing(place)
        table.give({"kind": "enter", "block": "heth-1", "way": "field", "position": end, "front": front})
        assert [table.where("heth-1"), table.where("heth-2")] == expected
        table.runner.undo(table.game)
        assert table.where("heth-1") == "waiting"


def assault(confederate, union):
    blocks = HETH | {"buford-1": "c6>c7", "buford-2": "c6>c7"}
    table = Table(blocks, "attacks", order="attack", confederate=confederate, union=union)
    assert table.offer["leaders"] == ["heth-1", "heth-2"]
    return table.do("column c8>c7 c6>c7 c7", "lead heth-1", "add heth-2", "declare")


@pytest.mark.parametrize(
    ("tray", "tokens"),
    [(["any-1", "any-2", "buford-1", "march"], ["any-1", "any-2"]), (["any-1", "hancock-2", "march"], ["any-1"])],
)
def test_the_marked_defence_fires_as_hard_as_it_can_and_ends_the_step(tray, tokens):
    table = assault(["any-1", "march", "march"], tray)
    guns = table.offer["guns"]
    assert (guns["tokens"], set(guns["positions"])) == (tokens, {position("c6>c7")})
    table.give({"kind": "series", "actions": guns["actions"]})
    assert (table.step, [gun.token for gun in table.state.attack.guns]) == ("attacking-artillery", tokens)


@pytest.mark.parametrize(
    ("tray", "firing", "idle"),
    [
        (["any-1", "any-2", "heth-2", "march"], ["any-1", "any-2"], []),
        (["any-1", "heth-1", "hood-2", "march", "march"], [], ["hood-2", "march"]),
    ],
)
def test_the_marked_attack_fires_only_for_a_hit_and_otherwise_pays_with_the_least_useful(tray, firing, idle):
    guns = assault(tray, []).offer["guns"]
    assert guns["tokens"] == firing + idle
    assert guns["positions"] == [position("c8>c7")] * len(firing) + [None] * len(idle)


def test_ending_a_turn_stops_at_arrivals_that_it_reveals_and_then_names_the_loss():
    table = Table(HETH | {"buford-1": "c7>c6"}, "withdrawals", order="withdraw", arrivals=[(1, 12, "rodes", "east")])
    assert table.offer["loss"] is None
    table.give(HOLD)
    assert (table.step, table.offer["loss"]) == ("reinforcements", "reinforcements-waiting")
    table.give(HOLD)
    assert [event.order for event in table.events("order-declared")] == ["hold"]


def test_a_turn_about_in_place_of_a_pick_is_undone_to_the_pick():
    table = Table(HETH | FAR_OFF).do("march heth-1")
    table.give({"kind": "series", "actions": [table.written("turn c8>c7")], "instead": True})
    assert table.where("heth-2") == "c7>c8"
    table.runner.undo(table.game)
    assert table.written("turn c8>c7") in map(str, before_the_pick(table.game))


@pytest.mark.parametrize(
    "shortcut",
    [
        {"kind": "march", "blocks": ["buford-1"], "position": 0, "front": 0},
        {"kind": "march", "blocks": [], "position": 0, "front": 0},
        {"kind": "march", "blocks": ["heth-1"], "position": -1, "front": 0},
        {"kind": "march", "blocks": ["heth-1"], "position": 0, "front": 50},
        {"kind": "march", "blocks": ["heth-1"], "position": 0, "front": 0, "until": 9999},
        {"kind": "series", "actions": ["march heth-1", "to 0 0"]},
        {"kind": "series", "actions": ["done"], "instead": True},
        {"kind": "cancel", "blocks": ["buford-1"]},
        {"kind": "enter", "block": "nobody", "way": "road", "position": 0, "front": 0},
        {"kind": "end-turn", "order": "attack"},
    ],
)
def test_a_shortcut_that_is_refused_changes_nothing(shortcut):
    table = Table(HETH | FAR_OFF)
    before = table.game.dumps()
    with pytest.raises(IllegalAction):
        table.give(shortcut)
    assert (table.game.dumps(), table.runner) == (before, ShortcutRunner())


@pytest.mark.parametrize("guess", ["any-1", "any-2"])
def test_a_series_neither_answers_for_the_opponent_nor_finds_out_what_he_holds(guess):
    table = Table(HETH | {"buford-1": "c6>c7"}, "attacks", order="attack", confederate=["march"], union=["any-1"])
    table.do("column c8>c7 c6>c7 c7", "lead heth-1")
    table.give({"kind": "series", "actions": ["declare", table.written(f"place {guess} c6>c7")]})
    assert (table.step, table.state.attack.guns) == ("defensive-artillery", [])


def any_shortcut(game, offer, rng):
    board = game.scenario.board
    choices = [{"kind": "end-turn", "order": order} for order in offer["endings"] if rng.random() < 0.3]
    marked = (offer["by_road"], offer["discard"], offer["guns"])
    choices += [{"kind": "series", "actions": each["actions"]} for each in marked if each]
    choices += [{"kind": "enter", **each} for each in offer["entrances"][-1:]]
    choices += [{"kind": "go-on", "blocks": [each["block"]]} for each in offer["lasting"] if each["halt"]]
    if offer["reach"]:
        end, until = rng.sample(range(len(board.positions)), 2)
        blocks = rng.sample(list(offer["reach"]), rng.randint(1, len(offer["reach"])))
        wish = {"kind": "march", "blocks": blocks, "position": end, "front": rng.choice(board.areas_of[end])}
        choices.append(wish | rng.choice([{}, {"until": until}]))
    return rng.choice(choices) if choices else None


def test_whatever_is_offered_can_be_done_and_undone_and_rests_on_no_secret():
    game, runner, rng, kinds = Game.new(0), ShortcutRunner(), random.Random(0), set()
    while game.to_act:
        offer = runner.offer(game)
        shortcut = any_shortcut(game, offer, rng)
        if not shortcut:
            runner.apply(game, brawl(game, rng))
            continue
        kinds.add(shortcut["kind"])
        if rng.random() < 0.2:
            twin = scrambled(game, game.to_act, rng)
            assert runner.offer(twin) == offer
            assert shortcut["kind"] != "march" or runner.plan(twin, shortcut) == runner.plan(game, shortcut)
        before, undo_groups = (game.view(game.to_act), runner.orders), len(runner.undo_groups)
        if not runner.carry_out(game, shortcut) and len(runner.undo_groups) > undo_groups:
            runner.undo(game)
            assert (game.view(game.to_act), runner.orders) == before
            runner.carry_out(game, shortcut)
    assert kinds >= {"march", "series", "enter", "end-turn"}
