import random

from gettysburg import Game
from gettysburg.application.shortcuts.runner import before_the_pick
from tests.support.playing import brawl


def test_what_is_offered_from_before_a_pick_is_what_undo_would_give_even_after_an_undo_or_a_load():
    game, rng, picks = Game.new(4, scenario="first-day"), random.Random(4), 0
    while picks < 30:
        game.undo() if game.can_undo and rng.random() < 0.2 else game.apply(brawl(game, rng))
        if earlier := before_the_pick(game):
            twin = Game.loads(game.dumps())
            assert before_the_pick(twin) == earlier
            twin.undo()
            assert twin.legal_actions() == earlier
            picks += 1
