"""The solver prunes and rigs chance. So its verdicts are checked against real games, dealt and played at random."""

import random
from dataclasses import replace

import pytest

from gettysburg import Game
from gettysburg.coach.puzzles.attempt import OffThePuzzle, attempt
from gettysburg.coach.puzzles.collection import puzzles
from gettysburg.coach.puzzles.moves import Move, declarations
from gettysburg.coach.puzzles.puzzle import SUCCESSES
from gettysburg.coach.puzzles.solver import Solver
from gettysburg.coach.puzzles.wording import objection, page_of
from gettysburg.rules.actions import DONE, Verb
from gettysburg.rules.attack.declaration import column_of
from gettysburg.rules.steps import Step
from gettysburg.scenario.ruleset import Ruleset
from tests.support.english import english_in
from tests.support.invariants import check

PUZZLES = list(puzzles().values())
WORLDS = 3
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)


def first(goal):
    return next(puzzle for puzzle in PUZZLES if puzzle.goal == goal)


def guessed(puzzle, rng):
    reached = attempt(puzzle)
    while not reached.verdict:
        reached = reached.given(rng.choice(reached.offered))
    return reached


def as_seen(puzzle, game):
    """The real game, as the solver would have it from the player's view alone."""
    state = replace(puzzle, view=game.view(puzzle.side)).opening()
    state.events = list(game.history.events)
    return state


def real_verdict(puzzle, opening, seed):
    """With real hidden facts and real chance, against an enemy who attacks the post if he can, and plays at random."""
    game, rng, opening = Game.imagine(puzzle.view, seed), random.Random(seed), list(opening)
    while True:
        state = game.state.copy()
        state.events = list(game.history.events)
        if not game.can_undo and (verdict := puzzle.verdict(state)):
            return verdict
        legal = game.legal_actions()
        if opening:
            game.apply(opening.pop(0))
        elif game.to_act is puzzle.side:
            step = state.step
            for action in Solver(puzzle).best(as_seen(puzzle, game)).actions:
                if action != DONE or game.state.step is step:
                    game.apply(action)
        elif state.step is Step.ATTACKS:
            columns = [
                each for each in legal if each.verb is Verb.COLUMN and puzzle.bears_on_it(state, column_of(each))
            ]
            game.apply(rng.choice(columns or [DONE]))
        else:
            fighting = state.attack and rng.choice([each for each in legal if each != DONE] or legal)
            game.apply(fighting or (DONE if DONE in legal else legal[0]))


def test_there_are_thirty_of_three_kinds_in_rising_difficulty():
    assert len(PUZZLES) >= 30
    for kind in ("attack", "flank", "order"):
        difficulties = [puzzle.difficulty for puzzle in PUZZLES if puzzle.kind == kind]
        assert len(difficulties) >= 8
        assert difficulties == sorted(difficulties)
        assert difficulties[-1] > difficulties[0] + 1


def test_they_follow_the_readings_of_a_new_game_but_for_its_arrivals():
    usual = Ruleset().values("readings") | {"opening": "random"}
    assert all(puzzle.opening().ruleset.values("readings") == usual for puzzle in PUZZLES)


def test_each_order_is_the_answer_somewhere():
    answers = {puzzle.solution[0] for puzzle in PUZZLES if puzzle.kind == "order"}
    assert answers == {"order attack", "order hold", "order withdraw"}


@each_puzzle
def test_the_solution_works_and_leaves_a_sound_game(puzzle):
    reached = attempt(puzzle, puzzle.solution)
    assert reached.solved
    assert reached.offered == []
    check(reached.game)


@each_puzzle
def test_the_solution_holds_however_the_hidden_facts_lie(puzzle):
    # What follows a declaration depends on where the enemy puts his guns.
    end = puzzle.solution.index("declare") + 1 if puzzle.kind == "attack" else None
    assert {real_verdict(puzzle, puzzle.solution[:end], seed) for seed in range(WORLDS)} <= set(SUCCESSES)


def test_real_games_can_fail_that_check():
    assert any(real_verdict(first("cover"), ["done"], seed) == "outflanked" for seed in range(10))
    saves = [puzzle for puzzle in PUZZLES if puzzle.solution[0] == "order withdraw" and puzzle.goal == "save"]
    assert any(real_verdict(puzzle, ["order attack"], seed) == "overrun" for seed in range(10) for puzzle in saves)


@each_puzzle
def test_a_wrong_answer_is_refuted_by_a_lawful_game(puzzle):
    rng = random.Random(1)
    wrong = next(reached for _ in range(40) if not (reached := guessed(puzzle, rng)).solved)
    check(wrong.game)
    kinds = [event["kind"] for event in wrong.game.log(puzzle.side)]
    assert kinds.count("attack-declared") <= 1
    if wrong.verdict == "not-carried":
        assert {"attack-failed", "column-destroyed"} & set(kinds) or puzzle.goal == "carry-two"
    elif wrong.verdict == "outflanked":
        assert {"faced-attack", "column-destroyed"} & set(kinds)
    elif wrong.verdict == "overrun":
        assert "attack-declared" in kinds
        assert not wrong.game.state.holds(puzzle.side, puzzle.post)
    else:
        assert (wrong.verdict, puzzle.goal) == ("no-draw", "save-and-draw")


def test_any_attack_that_works_is_accepted_and_no_other():
    def finish(reached):
        while not reached.verdict:
            for action in Solver(reached.puzzle).best(reached.state).actions:
                reached = reached.given(str(action))
        return reached

    others = 0
    for puzzle in [each for each in PUZZLES if each.goal == "carry-one"][:4]:
        opening = puzzle.opening()
        for answer in list(declarations(puzzle, opening))[:25]:
            works, spelt = Solver(puzzle).works(opening, Move(answer)), tuple(map(str, answer))
            assert finish(attempt(puzzle, spelt)).solved == works
            others += works and puzzle.solution[: len(spelt)] != spelt
    assert others


def test_the_right_attack_with_silent_guns_fails_and_is_told_apart():
    def silent(puzzle):
        reached = attempt(puzzle, puzzle.solution[: puzzle.solution.index("declare") + 1])
        while not reached.verdict:
            reached = reached.given(reached.offered[-1])
        return reached

    gunned = (puzzle for puzzle in PUZZLES if any(action.startswith("place") for action in puzzle.solution))
    failed = next(reached for reached in map(silent, gunned) if not reached.solved)
    assert page_of(failed, "en")["verdict"].startswith("The attack was right")


def test_an_answer_can_be_taken_back_until_it_is_declared():
    puzzle = first("carry-one")
    declared = puzzle.solution.index("declare")
    assert attempt(puzzle, puzzle.solution[:declared]).game.can_undo
    assert not attempt(puzzle, puzzle.solution[: declared + 1]).game.can_undo


def test_an_attack_puzzle_cannot_be_passed():
    puzzle = first("carry-one")
    with pytest.raises(OffThePuzzle):
        attempt(puzzle, ["done"])
    assert "asks for an attack" in objection(attempt(puzzle), "done", "en")


@each_puzzle
def test_it_is_worded_in_both_languages(puzzle):
    english, italian = (page_of(attempt(puzzle, puzzle.solution), lang) for lang in ("en", "it"))
    assert english["verdict"].startswith("Solved")
    assert english_in(" ".join([italian["task"], italian["enemy"], italian["verdict"], *italian["account"]])) == []


@each_puzzle
def test_the_file_holds_none_of_the_enemys_secrets(puzzle):
    enemy = puzzle.view["armies"][puzzle.side.enemy]
    assert (enemy["tray"], enemy["returned_size"], enemy["seen"]) == (None, 0, [])
    for block in enemy["blocks"]:
        assert (block["id"], len(block["commands"])) == (None, 1)
        assert block["face_up"] or block["face"] is None
