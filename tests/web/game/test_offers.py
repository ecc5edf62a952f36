"""What the game screen offers and reports, in positions that the engine gives."""

import pytest

from gettysburg.application.games.presenting import presentation, scenario_data, why_not
from gettysburg.application.shortcuts.runner import ShortcutRunner
from tests.browser.support.field import APART, field, played, position, skip_to, written

OFFER = """async (presentation, scenario) => {
  const [{ offerFor }, { Geometry }] = [await load("game/offers/index.js"), await load("board/geometry.js")];
  const { buttons = [], lit, token } = offerFor(presentation, {}, scenario, new Geometry(scenario.board));
  const { tray } = presentation.view.armies[presentation.view.viewer];
  return {
    lit,
    buttons: Object.fromEntries(buttons.map((button) => [button.label, button])),
    tokens: Object.fromEntries(tray.map((id) => [id, token?.(id)])),
  };
}"""
REPORT = 'async (log, since) => (await load("game/attack/report.js")).latestReport(log, since)'
TWO_COLUMNS = ("column d6>d5 d4>d5 d5", "lead hale-1", "column c6>c5 c4>c5 c5", "lead irby-1", "declare", "done")


@pytest.fixture
def offer(evaluate):
    def offer(game):
        shown = presentation(game, game.to_act, "en") | {"shortcuts": ShortcutRunner().offer(game)}
        return evaluate(OFFER, shown, scenario_data(game.scenario, "en"))

    return offer


def test_orders_and_turn_lengths_show_what_they_cost(offer):
    game = played(field(APART), "to f2>f3")
    buttons = offer(game)["buttons"]
    assert "You must then declare Attack or Withdraw" in " ".join(buttons["1 hour"]["details"])
    assert "you march 6 steps and he 4" in " ".join(buttons["2 hours"]["details"])
    assert "It costs 4 tokens now" in " ".join(offer(skip_to(game, "orders"))["buttons"]["Withdraw"]["details"])


def test_a_barred_order_and_an_unusable_token_ask_why_not(offer):
    game = skip_to(field(days=[(1, 12, 13), (2, 5, 8)]), "orders")
    assert "(12.1)" in why_not(game, offer(game)["buttons"]["Attack"]["whyNot"], "en")["sentence"]

    game = played(skip_to(field(confederate="attack"), "attacks"), *TWO_COLUMNS[:2], "declare")
    assert "(8.4)" in why_not(game, offer(game)["tokens"]["dunn-2"]["whyNot"], "en")["sentence"]


def test_an_attack_with_one_route_takes_one_click_on_its_target(offer):
    blocks = {"union": APART["union"] | {"cole": "d4>d5"}, "confederate": {"hale": "d7>d6", "irby": "g7>g6"}}
    game = skip_to(field(blocks, confederate="attack"), "attacks")
    [target] = [lit for lit in offer(game)["lit"] if lit["position"] == position(game, "d4>d5")]
    assert target["action"] == written(game, "column d7>d6 d4>d5 d6 d5")


def test_the_clock_tells_a_turn_a_night_and_a_dawn(evaluate):
    game = field()
    views = [skip_to(game, step).view("union") for step in ("marches", "night-choice", "duration")]
    label = """async (views, { names }) => {
      const { clockLabel } = await load("game/labels.js");
      return views.map((view) => clockLabel(view, names));
    }"""
    labels = evaluate(label, views, scenario_data(game.scenario, "en"))
    assert labels == ["1 July, 12:00–14:00", "Night of 1 July", "2 July, 5:00"]


def test_a_report_opens_on_who_won_and_has_the_bombardment_and_both_combats(evaluate):
    game = played(skip_to(field(confederate="attack"), "attacks"), *TWO_COLUMNS, "place hale-3 d6>d5", "commit march")
    skip_to(game, "defending-leader")
    answered = game.log_length("union")
    log = presentation(skip_to(game, "orders"), "union", "en")["log"]

    def told(*kinds):
        return [entry["sentence"] for entry in log if entry["event"]["kind"] in kinds]

    report = evaluate(REPORT, log, answered)
    assert report["verdicts"] == told("attack-won", "attack-failed")
    blows = told("bombarded", "defence-fired", "close-combat")
    assert (len(report["verdicts"]), len(told("bombarded")), len(told("close-combat"))) == (2, 1, 2)
    assert [detail[: len(blow)] for detail, blow in zip(report["details"], blows, strict=True)] == blows
    assert all(loss in " ".join(report["details"]) for loss in told("reduced", "eliminated"))
    assert evaluate(REPORT, log, len(log)) is None
