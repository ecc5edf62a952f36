import random
from itertools import combinations
from typing import get_args

import pytest

from gettysburg import Game
from gettysburg.rules.events import Reason
from gettysburg.rules.steps import Step
from gettysburg.text.catalogue import catalogue
from gettysburg.text.languages import LANGUAGES
from gettysburg.text.prompts import INVITED, prompt
from tests.support.battle import Battle
from tests.support.playing import brawl, random_play

GAME = Game.new(1)
GUNS = [{"side": "union", "position": 338, "aim": None}, {"side": "union", "position": None, "aim": None}]
ATTACK = {"columns": [{"target": 230}], "current": None, "guns": GUNS}


def asked(lang="en", **changes):
    return prompt(GAME.view("union") | changes, GAME.scenario, lang)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_step_has_a_prompt_of_its_own_on_one_line(lang):
    prompts = [asked(lang, step=step, due=2, attack=ATTACK) for step in Step if step is not Step.OVER]
    assert len(set(prompts)) == len(prompts)
    assert max(map(len, prompts)) < 100


def test_every_way_of_winning_is_told():
    told = {key.split(".")[2] for key in catalogue("en") if key.startswith("outcome.")}
    assert told == set(get_args(Reason))


def test_a_prompt_names_its_block_place_and_count():
    assert asked() == "Place Gamble: pick a position, on the side that it should face."
    assert asked(step="aim", attack=ATTACK) == "Pick the target of your guns on Little Round Top."
    assert asked(step="defending-leader", attack=ATTACK) == "Pick the block that leads the defence of the Angle."
    assert asked("it", step="pay-withdraw", due=1) == "Restituisci un triangolo per l’ordine di Ritirata."
    assert asked(step="pay-withdraw", due=0).startswith("Your Withdraw order is paid for")


def test_a_short_turn_is_recalled_only_to_the_second_player():
    clock = GAME.view("union")["clock"] | {"short": True}
    assert asked(step="orders", clock=clock) == "Declare your general order for the next turn."
    assert asked(step="orders", clock=clock | {"first": "confederate"}).startswith("You chose a short turn")


def test_others_wait_and_all_are_told_the_end():
    game = Game.new(1)
    assert prompt(game.view("spectator"), game.scenario, "it") == "In attesa dell’Unione."
    game.resign("union")
    assert prompt(game.view("union"), game.scenario, "en") == "The Union resigns. The Confederates win the battle."


def test_every_prompt_of_a_real_battle_has_its_slots_filled():
    game = Game.new(3)
    for _ in random_play(game, random.Random(3), pick=brawl):
        assert prompt(game.view(game.to_act or "spectator"), game.scenario, "it").endswith(".")


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        ({}, "."),
        ({"heth-2": "c8>c7"}, ", or first add blocks."),
        ({"hood-1": "d8>d7", "buford-2": "d6>d7"}, ", or first add a second column."),
        ({"heth-2": "c8>c7", "hood-1": "d8>d7", "buford-2": "d6>d7"}, ", or first add blocks or a second column."),
    ],
)
def test_a_declaration_invites_only_what_is_legal(others, expected):
    battle = Battle({"heth-1": "c8>c7", "buford-1": "c6>c7"} | others, order="attack", confederate=["march"] * 3)
    battle.skip_to("attacks").do("column c8>c7 c6>c7 c7")
    game = battle.do("lead heth-1").game if battle.step == "leader" else battle.game
    told = prompt(game.view("confederate"), game.scenario, "en", game.legal_actions())
    assert told == f"Declare the attack on the north side of c6{expected}"


def test_every_prompt_has_a_form_for_whatever_it_cannot_invite():
    for form, verbs in INVITED.items():
        for barred in (each for size in range(len(verbs)) for each in combinations(verbs, size + 1)):
            assert f"step.{form}.no-{'-'.join(barred)}" in catalogue("en")
