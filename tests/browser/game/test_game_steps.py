"""Every answer to every step of the rules can be given by clicks."""

import random

from gettysburg.rules.machine import STEPS
from tests.browser.support.clicks import Player
from tests.browser.support.field import APART, LINES, field, stored, views
from tests.support.playing import brawl

# These steps end by themselves once they are paid.
PAID = {(step, "done") for step in ("tray-limit", "no-attack", "pay-hold", "night-cut")}
# Too rare to come by chance. A retreat has the same offer as a withdrawal, whose `abandon` is clicked here.
RARE = {("retreats", "abandon")}
ANSWERS = {(step, verb) for step, decision in STEPS.items() for verb in decision.verbs} - PAID - RARE
CORNERED = {
    "union": {"ames": "g1>g2", "birch": "c4>c5", "cole": "b2>b3"},
    "confederate": {"hale": "f1>g1", "irby": "g3>g2"},
}


def examples():
    """For each step and verb, a game that awaits it, and an action. Rough games are played until all have come up."""
    found = {}
    for seed in range(300):
        blocks = {0: APART, 5: CORNERED}.get(seed % 10, LINES)
        game = field(blocks, days=((1, 12, 18), (2, 5, 8)), confederate="attack", marches=2 + seed % 2 * 8, seed=seed)
        rng = random.Random(seed)
        while actions := game.legal_actions():
            for action in actions:
                if (answer := (game.state.step, action.verb)) not in found:
                    found[answer] = game.copy(), action
            game.apply(brawl(game, rng))
        if found.keys() >= ANSWERS:
            break
    return found


def test_every_answer_to_every_step_can_be_clicked(server, visit):
    found = examples()
    assert found.keys() >= ANSWERS
    page = visit(server.url)
    for answer, (game, action) in found.items():
        game_id = server.open_save(game)
        page.goto(f"{server.url}#/game/{game_id}")
        page.wait_for_selector(f'[data-game="{game_id}"]')
        Player(page).perform(action)
        game.apply(action)
        assert views(stored(server, game_id)) == views(game), answer
