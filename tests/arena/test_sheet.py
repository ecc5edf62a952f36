from xml.etree import ElementTree

from gettysburg.arena.sheet import choose, draw_sheet
from gettysburg.rules import events
from gettysburg.scenario.drawing import PAPER
from gettysburg.scenario.sides import Order, Side
from tests.scenario.samples import CROSSING
from tests.support.playing import brawl, finished


def test_a_sheet_draws_each_attack_once_and_ends_on_the_result():
    game = finished(1, pick=brawl, scenario=CROSSING)
    log, sheet = game.log("spectator"), ElementTree.fromstring(draw_sheet(game, "<b> & Co"))
    arrows = sheet.findall(".//{*}polygon[@class='attack']")
    assert len(arrows) == sum(len(event["columns"]) for event in log if event["kind"] == "attack-declared")
    won = sum(event["kind"] == "attack-won" for event in log)
    assert 0 < won == sum(arrow.get("fill") != PAPER for arrow in arrows) < len(arrows)
    assert sheet.find("{*}text").text == "<b> & Co"
    last = sheet.findall("{*}g[@class='map']")[-1]
    assert last.find("{*}text").text.endswith(f"{game.outcome.winner.title()} victory")


def test_the_twelve_maps_come_closer_together_where_the_fighting_is():
    log, checkpoints = [], []
    for phase in range(60):
        log.append(events.PhaseBegan(Side.UNION, Order.HOLD))
        checkpoints.append(len(log))
        log += [events.AttackDeclared(Side.UNION, [])] * 3 * (20 <= phase < 30)
    chosen = choose(checkpoints, log)
    assert chosen == sorted(set(chosen)) and (len(chosen), chosen[0], chosen[-1]) == (12, 3, 59)
    assert sum(20 < each <= 30 for each in chosen) >= 6
    assert choose(checkpoints[:5], log) == [0, 1, 2, 3, 4]
    assert len(set(choose(checkpoints[:13], log))) == 12
