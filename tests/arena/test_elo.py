"""The statistics, on simulated results whose truth is known."""

import math
import random
from itertools import combinations

import pytest

from gettysburg.arena import Comparison
from gettysburg.arena.statistics.elo import PairCounts, Sprt, elo_of, score_of
from gettysburg.arena.statistics.ratings import ratings, ratings_from_games


def wins_in_a_pair(rng, elo, lopsided):
    """So many of the seeds are won by one side whoever plays it, and the expected score is still that of `elo`."""
    if rng.random() < lopsided:
        return 1
    chance = 0.5 + (score_of(elo) - 0.5) / (1 - lopsided)
    return (rng.random() < chance) + (rng.random() < chance)


def simulated(rng, elo, count, lopsided=0.3):
    wins = [wins_in_a_pair(rng, elo, lopsided) for _ in range(count)]
    return PairCounts(*map(wins.count, range(3)))


@pytest.mark.parametrize("lopsided", [0, 0.6])
@pytest.mark.parametrize(("elo", "wrong", "promised"), [(0, "H1", 0.05), (80, "H0", 0.1)])
def test_the_sequential_test_errs_about_as_often_as_it_promises(elo, wrong, promised, lopsided):
    rng, sprt, errors, runs = random.Random(1), Sprt(0, 80, alpha=0.05, beta=0.1), 0, 1000
    for _ in range(runs):
        pairs = PairCounts()
        while not (verdict := sprt.verdict(pairs)):
            pairs = pairs.plus(wins_in_a_pair(rng, elo, lopsided))
        errors += verdict == wrong
    assert promised / 2 < errors / runs < promised + 2 * math.sqrt(promised / runs)


def test_two_players_who_split_every_seed_are_found_equal():
    assert (Sprt().verdict(PairCounts(0, 5, 0)), Sprt().verdict(PairCounts(0, 20, 0))) == (None, "H0")
    low, high = PairCounts(0, 20, 0).interval()
    assert 0.4 < low < 0.48 and low + high == pytest.approx(1)


@pytest.mark.parametrize(
    "pairs", [PairCounts(3, 9, 5), PairCounts(0, 4, 2), PairCounts(2, 0, 0), PairCounts(0, 0, 7), PairCounts(4, 0, 1)]
)
@pytest.mark.parametrize("score", [0.2, 0.5, 0.7])
def test_the_likelihood_is_the_greatest_that_a_search_finds(pairs, score):
    trials = [(loss, 2 - 2 * score - 2 * loss, loss + 2 * score - 1) for loss in (n / 5000 + 1e-9 for n in range(5000))]
    best = max(sum(n * math.log(p) for n, p in zip(pairs, each, strict=True)) for each in trials if min(each) > 0)
    assert pairs.log_likelihood(score) == pytest.approx(best, abs=0.01)


@pytest.mark.parametrize(("elo", "count"), [(0, 15), (120, 50)])
def test_the_interval_holds_the_truth_95_times_in_100(elo, count):
    rng = random.Random(2)
    intervals = [simulated(rng, elo, count).interval() for _ in range(500)]
    assert 0.92 < sum(low <= score_of(elo) <= high for low, high in intervals) / 500 < 0.98


def test_the_interval_holds_the_truth_after_a_sequential_stop_where_the_plain_one_does_not():
    rng, sprt, plain, reported = random.Random(4), Sprt(0, 120), [], []

    def stopped(elo):
        run = Comparison(1, sprt)
        while not run.verdict:
            run.pairs = run.pairs.plus(wins_in_a_pair(rng, elo, 0.3))
        return run

    def coverage(elo, intervals):
        return sum(low <= score_of(elo) <= high for low, high in intervals) / len(intervals)

    for elo in (0, 60, 120):
        runs = [stopped(elo) for _ in range(500)]
        plain.append(coverage(elo, [run.pairs.interval() for run in runs]))
        reported.append(coverage(elo, [run.score_interval for run in runs]))
    assert min(plain) < 0.95 <= min(reported)


def test_the_sequential_interval_is_symmetric_and_narrows_with_more_pairs():
    (low, high), (closer, _) = Sprt().interval(PairCounts(20, 60, 20)), Sprt().interval(PairCounts(200, 600, 200))
    assert 0.38 < low < 0.45 < closer < 0.5 and low + high == pytest.approx(1)
    low, high = Sprt().interval(PairCounts(0, 0, 22))
    assert 0.7 < low < 0.85 and high == 1


def test_elo_is_logistic():
    assert [elo_of(score) for score in (0, 0.5, 10 / 11, 1)] == pytest.approx([-math.inf, 0, 400, math.inf])


def test_ratings_find_the_true_strengths_and_their_intervals_hold_them():
    rng, truth, held = random.Random(3), [-120, 20, 100], []
    twos = list(combinations(range(3), 2))

    def rated(count):
        return ratings(3, {(a, b): simulated(rng, truth[a] - truth[b], count) for a, b in twos})

    assert [each.elo for each in rated(5000)] == pytest.approx(truth, abs=6)
    for _ in range(50):
        held += [each.low <= true <= each.high for each, true in zip(rated(20), truth, strict=True)]
    assert 0.88 < sum(held) / len(held) < 0.995


def test_a_clean_sweep_has_a_finite_rating_and_an_open_interval():
    best, middle, worst = ratings(3, dict.fromkeys(combinations(range(3), 2), PairCounts(0, 0, 10)))
    assert 0 < best.low < best.elo < best.high < math.inf
    assert (middle.elo, worst.elo) == pytest.approx((0, -best.elo), abs=1)


def test_single_games_rate_players_who_have_not_all_met_and_more_games_narrow_the_intervals():
    rng, truth = random.Random(0), {7: -150, 8: 0, 9: 150}

    def rated(count):
        met = [(7, 8), (8, 9)] * count
        return ratings_from_games([(a, b) if rng.random() < score_of(truth[a] - truth[b]) else (b, a) for a, b in met])

    few, many = rated(10), rated(2000)
    assert {player: each.elo for player, each in many.items()} == pytest.approx(truth, abs=15)
    assert all(many[each].high - many[each].low < (few[each].high - few[each].low) / 5 for each in truth)
    apart = ratings_from_games([(1, 2), (3, 4)])
    assert apart[1].elo == pytest.approx(apart[3].elo, abs=1) and apart[1].low < 0 < apart[1].elo < 200
