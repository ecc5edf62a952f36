"""Two games that differ only in what a viewer may not know must give him the same exports."""

import random

import pytest

from gettysburg import Game, Side
from gettysburg.saves.history import Checkpoint
from tests.server.hosted import after, game_where, marching, undoable
from tests.support.scramble import scramble_blocks, scramble_tokens, scrambled

VIEWERS = ("union", "confederate", "spectator")


def exports(guest, **query):
    """Asking for more than he may have changes nothing."""
    query = {"viewer": "all", "seat": "union", **query}
    return [
        *(guest.get("report", format=each, **query) for each in ("html", "markdown", "bgg")),
        guest.get("animation", **query),
    ]


def twin(game, viewer, seed):
    """A report also draws the past, so the secrets of every earlier phase are changed too."""
    rng = random.Random(seed)
    history = scrambled(game, viewer, rng).history
    for at, checkpoint in enumerate(history.checkpoints[:-1]):
        snapshot = history.state_at(checkpoint).snapshot()
        for side in set(Side) - {viewer}:
            scramble_blocks(snapshot, side, game.scenario, random.Random(f"{seed} {side}"))
            scramble_tokens(snapshot, side, rng)
        history.checkpoints[at] = Checkpoint(snapshot, checkpoint.events)
    return Game(history)


@pytest.fixture(scope="module", params=["defensive-artillery", "marches"])
def game(request):
    """Well into a fight."""

    def wanted(game):
        kinds = (event.kind for event in game.history.events)
        return game.state.step == request.param and sum(kind == "close-combat" for kind in kinds) >= 3

    return game_where(wanted)


@pytest.mark.parametrize("viewer", VIEWERS)
def test_no_export_tells_a_viewer_anything_of_anothers_secrets(site, game, viewer):
    one, other = (site.seat(twin(game, viewer, seed))[viewer] for seed in (1, 2))
    assert exports(one) == exports(other)


def test_the_comparison_notices_a_secret_in_each_export(site, game):
    one, other = (site.seat(twin(game, "confederate", seed))["union"] for seed in (1, 2))
    assert all(first != second for first, second in zip(exports(one), exports(other), strict=True))


@pytest.mark.parametrize("viewer", VIEWERS[1:])
def test_a_move_that_can_be_undone_is_in_no_one_elses_export(site, viewer):
    guests = site.seat(game := marching())
    before, own = exports(guests[viewer]), exports(guests["union"])
    march = next(action for action in undoable(game) if action.verb == "march")
    for action in (march, undoable(after(game, march))[0]):
        guests["union"].act(action)
    assert exports(guests[viewer]) == before
    assert exports(guests["union"]) != own


def test_at_one_screen_the_side_that_is_not_to_act_stays_covered(site):
    screen, spectator = site.upload(marching().dumps()), site.seat(marching())["spectator"]
    assert exports(screen, seat="confederate") == exports(spectator) != exports(screen, seat="union")
