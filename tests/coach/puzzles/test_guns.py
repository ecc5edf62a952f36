"""The placings that are tried, against every placing that the rules allow."""

from itertools import combinations, product

import pytest

from gettysburg import Game, Side, referee
from gettysburg.coach.puzzles.guns import TokenSupply
from gettysburg.rules.queries.attacking import bar_to_token

STATE = Game.new(1, scenario="second-day").state
SLOCUM, WADSWORTH, HAYS = POSITIONS = (198, 197, 214)
STOCKS = [
    ["any-1", "any-3", "slocum-2", "slocum-3", "hancock-1", "march"],
    ["any-2", "any-2", "reynolds-1", "reserve-3", "sykes-3"],
    ["any-1", "any-1", "any-1", "hancock-2"],
]


def every_placing(stock, limit):
    for count in range(limit + 1):
        for tokens, positions in product(set(combinations(stock, count)), product(POSITIONS, repeat=count)):
            placing = list(zip(tokens, positions, strict=True))
            if not any(bar_to_token(STATE, Side.UNION, *gun) for gun in placing):
                yield placing


def strengths(placing):
    return [
        sorted((STATE.scenario.tokens[token].strength for token, at in placing if at == position), reverse=True)
        for position in POSITIONS
    ]


@pytest.mark.parametrize(("stock", "limit"), list(product(STOCKS, (2, 4))))
def test_every_defence_is_matched_by_one_with_the_same_numbers_and_no_weaker_token(stock, limit):
    tried = list(map(strengths, TokenSupply(STATE, Side.UNION, stock, POSITIONS, limit).all_defences()))
    lawful = [each for each in map(strengths, every_placing(stock, limit)) if max(map(len, each)) <= 2]
    assert all(each in lawful for each in tried)
    for other in lawful:
        alike = [each for each in tried if list(map(len, each)) == list(map(len, other))]
        assert any(all(a >= b for pair in zip(each, other) for a, b in zip(*pair)) for each in alike)  # noqa: B905


@pytest.mark.parametrize("stock", STOCKS)
def test_every_defence_is_contained_in_one_of_the_fullest(stock):
    def padded(placing):
        return [strength for battery in strengths(placing) for strength in [*battery, 0, 0][:2]]

    arsenal = TokenSupply(STATE, Side.UNION, stock, POSITIONS, 4)
    fullest, every = list(map(padded, arsenal.fullest_defences())), list(map(padded, arsenal.all_defences()))
    assert len(fullest) < len(every)
    for other in every:
        assert any(all(a >= b for a, b in zip(each, other, strict=True)) for each in fullest)


@pytest.mark.parametrize(("stock", "limit"), list(product(STOCKS, (2, 4))))
def test_every_volley_is_matched_by_one_with_as_many_hits_from_each_position(stock, limit):
    def hits(placing):
        return [referee.bombardment_hits([each]) for each in strengths(placing)]

    tried = list(map(hits, TokenSupply(STATE, Side.UNION, stock, POSITIONS, limit).volleys()))
    lawful = list(map(hits, every_placing(stock, limit)))
    assert all(each in lawful for each in tried)
    for other in lawful:
        assert any(all(a >= b for a, b in zip(each, other, strict=True)) for each in tried)
