import random

import pytest

from gettysburg import Side
from gettysburg.application.games.auto_answers import ALWAYS_ASK, answer
from gettysburg.rules.actions import DONE
from tests.server.hosted import after, game_where, marching, refused, succeeded
from tests.support.battle import Battle
from tests.support.scramble import scrambled

NEVER_ASK = {"artillery": "none", "tokens": [], "hits": "largest", "leader": "strongest", "losses": "weakest"}


def leave(guest, wishes):
    change = {"add" if name == "tokens" else name: wish for name, wish in wishes.items()}
    return guest.ask("PATCH", "auto-answers", change)


def can_fire(game):
    return game.state.step == "defensive-artillery" and len(game.legal_actions()) > 1


@pytest.fixture(scope="module")
def declaring():
    """The attacker is about to declare, the defender holds a token that he could place, and the attacker is next."""
    return game_where(
        lambda game: (
            not game.why_not("declare")
            and can_fire(after(game, "declare"))
            and after(game, "declare", DONE).state.step == "attacking-artillery"
        )
    )


def declared(site, game, wishes):
    """What the attacker is sent when he declares."""
    guests = site.seat(game)
    succeeded(leave(guests[game.to_act.enemy], wishes))
    return guests[game.to_act].act("declare") | {"id": ""}


def test_the_defender_is_asked_unless_he_wishes_otherwise(site, declaring):
    assert declared(site, declaring, ALWAYS_ASK)["view"]["step"] == "defensive-artillery"
    assert declared(site, declaring, NEVER_ASK)["view"] == after(declaring, "declare", DONE).view(declaring.to_act)


def test_the_attacker_cannot_tell_a_defender_who_holds_fire_from_one_who_has_none(site, declaring):
    rng, attacker = random.Random(0), declaring.to_act
    twins = (scrambled(declaring, attacker, rng) for _ in range(5000))
    unarmed = next(twin for twin in twins if not can_fire(after(twin, "declare")))
    every_token = NEVER_ASK | {"artillery": "chosen", "tokens": list(declaring.scenario.tokens)}
    holding_fire = declared(site, declaring, NEVER_ASK)
    assert declared(site, unarmed, NEVER_ASK) == declared(site, unarmed, every_token) == holding_fire
    assert declared(site, unarmed, ALWAYS_ASK) == declared(site, declaring, ALWAYS_ASK)


def test_only_the_chosen_tokens_are_placed(site, declaring):
    token, attacker = after(declaring, "declare").legal_actions()[0].name, declaring.to_act
    guests = site.seat(after(declaring, "declare"))
    wishes = NEVER_ASK | {"artillery": "chosen", "tokens": [token, "no-such-token"]}
    state = succeeded(leave(guests[attacker.enemy], wishes))
    assert {gun["token"] for gun in state["view"]["attack"]["guns"]} == {token}
    assert (state["to_act"], state["auto_answers"]["tokens"]) == (attacker, [token])


def test_leaving_auto_answers_shows_the_opponent_nothing(site):
    guests = site.seat(marching())
    before = guests["union"].state(), site.listing(guests["union"])
    succeeded(leave(guests["confederate"], NEVER_ASK))
    site.restart(*guests.values())
    assert (guests["union"].state(), site.listing(guests["union"])) == before
    assert guests["confederate"].state()["auto_answers"] == NEVER_ASK
    assert refused(leave(guests["spectator"], NEVER_ASK)) == (403, "only-watching")


def attack(defenders, **settings):
    blocks = {"heth-1": "e6>e5", "sykes-1": "e4>e5", "sykes-2": "i2>i3", "pender-1": "a8>a7", **defenders}
    return Battle(blocks, order="attack", confederate=["march"] * 3, **settings).do("column e6>e5 e4>e5 e5")


def answered(battle, **wishes):
    assert answer(battle.game, Side.UNION, ALWAYS_ASK) is None
    return str(answer(battle.game, Side.UNION, ALWAYS_ASK | wishes))


def test_the_leader_and_the_losses_are_the_strongest_or_the_weakest():
    stack, woods = {"howard-1": "e4>e5", "howard-2": "e4>e5"}, ["e4", "e5"]
    battle = attack(stack, obstructed=woods, options=["full-obstruction"], reduced={"sykes-1": 2, "howard-2": 1})
    battle.do("declare", "commit march")
    assert answered(battle, leader="strongest") == "lead howard-1"
    assert answered(battle, leader="weakest") == "lead howard-2"
    battle.do("lead sykes-1")
    assert answered(battle, losses="strongest") == "reduce howard-1"
    assert answered(battle, losses="weakest") == "reduce howard-2"


def test_a_hit_goes_to_the_largest_column():
    battle = attack({"hood-1": "f6>f5", "hood-2": "f6>f5", "howard-1": "f4>f5"}, union=["sykes-3", "any-1"])
    battle.do("column f6>f5 f4>f5 f5", "lead hood-1", "add hood-2", "declare")
    battle.do("place sykes-3 e4>e5", "place any-1 f4>f5", *["commit march"] * 3)
    assert answered(battle, hits="largest") == battle.written("hit f4>f5")
