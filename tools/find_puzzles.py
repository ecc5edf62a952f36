"""Finds the shipped puzzles in self-play games, and writes their file: `uv run tools/find_puzzles.py`.

docs/short-games.md gives the method. The same rules and bots give the same puzzles.
"""

import argparse
import gzip
import json
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from hashlib import blake2b
from itertools import combinations, islice
from math import comb, log2

from gettysburg import Game, Side, bots
from gettysburg.coach.puzzles import collection
from gettysburg.coach.puzzles.attempt import attempt, is_asked
from gettysburg.coach.puzzles.moves import HOLD, Move, after, declarations
from gettysburg.coach.puzzles.puzzle import Goal, Puzzle
from gettysburg.coach.puzzles.solver import SearchLimitReached, Solver
from gettysburg.rules import machine, orders
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.attack.declaration import columns_in_range
from gettysburg.rules.duration import is_days_last_turn
from gettysburg.rules.queries.attacking import routes, wheels
from gettysburg.rules.state import Block, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.sides import Order
from gettysburg.views import redaction

SCENARIOS = ("second-day", "gettysburg")
LEVEL = "captain"
GAMES = 30
TRIES: dict[Step | Routine, int] = {Step.ATTACKS: 3, Step.MARCHES: 2, Step.ORDERS: 1}
"""Of each position, with other tokens and other blocks left to move."""
FROM_A_GAME = 4
"""The most of one group."""
WANTED = {
    "carry-one": 10,
    "carry-two": 4,
    "cover": 12,
    "save by withdraw": 3,
    "save by attack": 2,
    "save-and-draw by hold": 3,
    "save-and-draw by withdraw": 2,
}
"""By goal and, where the order is to be chosen, by the order that works."""
CHOICE = 1.25
"""So many are found for each that is kept."""
STATES = 600
"""The most that the judging of one answer may visit, so that a phone does it at once."""
MOST_ATTACKS = 60
GUESSES = 3
"""At most one answer in so many may work."""
BOLDNESS = {"order withdraw": 1, "order attack": 2}
CAVALRY_RANGE = 5
"""Borders within which enemy cavalry could bear on an attack by withdrawing first, which the solver does not try."""

Answer = tuple[Action, ...]


def positions(scenario: str, seed: int) -> Iterator[State]:
    """The first question of each step that a puzzle can start at."""
    game = Game.new(seed, scenario=scenario)
    players, seen = {side: bots.create(LEVEL, scenario, seed) for side in Side}, set()
    while side := game.to_act:
        state = game.state
        moment = (len(game.history.checkpoints), state.step)
        if state.step in (Step.ATTACKS, Step.MARCHES, Step.ORDERS) and moment not in seen and not state.clock.night:
            seen.add(moment)
            yield state.copy()
        game.apply(players[side].decide(game.view(side), game.legal_actions()))


def simplified(state: State, rng: random.Random) -> State:
    """As `Puzzle` describes it, with a few tokens in each tray. A flank matters if the enemy is under Attack."""
    state = state.copy()
    enemy = state.armies[state.phase.side.enemy]
    for block in enemy.blocks:
        block.commands = (block.command,)
        block.face_up |= block.iron and block.place == "map"
    if state.step is Step.MARCHES and state.clock.hours == 1 and not is_days_last_turn(state):
        enemy.order = Order.ATTACK
    enemy.pool, enemy.returned, enemy.seen = sorted(enemy.pool + enemy.returned), [], []
    for army, size in ((state.army, rng.randint(3, 6)), (enemy, rng.randint(2, 3))):
        rng.shuffle(army.tray)
        army.tray, army.pool, army.seen = sorted(army.tray[:size]), sorted(army.pool + army.tray[size:]), []
    return state


def distance(state: State, one: int, other: int) -> int:
    board = state.board
    return min(board.borders_between[a][b] for a in board.areas_of[one] for b in board.areas_of[other])


def with_only(state: State, free: list[Block]) -> State:
    """The side's other blocks have made their move."""
    state, ids = state.copy(), {block.id for block in free}
    for block in state.army.blocks:
        if block.place == "map" and block.id not in ids:
            block.move = "made"
    return state


def posed(goal: Goal, state: State, post: int | None = None) -> Puzzle:
    return Puzzle(goal, redaction.view(state, state.phase.side.value), post)


def works(puzzle: Puzzle, *answer: Action) -> bool:
    state = attempt(puzzle).settled
    for action in answer:
        # The marches end by themselves when the last block has moved.
        if action != DONE or is_asked(puzzle, state):
            state = after(puzzle, state, Move((action,)))
    return Solver(puzzle, STATES).is_won(state)


def rarely_working(puzzle: Puzzle, answers: list[Answer]) -> list[Answer]:
    """Those that work, or none if a guess would too often find one."""
    most = len(answers) // GUESSES
    good = list(islice((answer for answer in answers if works(puzzle, *answer)), most + 1))
    return good if len(good) <= most else []


def finished(puzzle: Puzzle, answer: Answer, bits: float) -> Puzzle:
    """With the rest of its solution, and a name that changes only if it does."""
    solution = list(map(str, answer))
    if attempt(puzzle, solution[:-1]).verdict:
        solution.pop()
    while not (reached := attempt(puzzle, solution)).verdict:
        move = Solver(puzzle).best(reached.state)
        assert move
        solution += map(str, move.actions)
    assert reached.solved
    digest = blake2b(json.dumps([puzzle.goal, puzzle.post, puzzle.view]).encode(), digest_size=3).hexdigest()
    return replace(puzzle, solution=tuple(solution), difficulty=round(bits, 1), id=f"{puzzle.kind}-{digest}")


def attack_puzzle(state: State, goal: Goal, rng: random.Random) -> Puzzle | None:
    columns = list(columns_in_range(state))
    origins, focus = {column.numbers[0] for column in columns}, rng.choice(columns).numbers[1]
    ready = [block for block in state.army.blocks if block.position in origins and block.move == "none"]
    ready.sort(key=lambda block: distance(state, block.position, focus))
    puzzle = posed(goal, with_only(state, ready[: rng.randint(2, 5)]))
    every = list(declarations(puzzle, puzzle.opening()))
    if goal == "carry-two":
        every = [each for each in every if sum(action.verb is Verb.COLUMN for action in each) == 2]
    if not 4 <= len(every) <= MOST_ATTACKS or not (good := rarely_working(puzzle, every)):
        return None
    bits = log2(len(every) / len(good))
    found = finished(puzzle, min(good, key=len), bits)
    # A second column must be thought of, and so must guns that have to fire.
    extra = (goal == "carry-two") + any(action.startswith(Verb.PLACE) for action in found.solution)
    return replace(found, difficulty=round(bits + extra, 1))


def threatened(state: State) -> list[int]:
    """The side's positions that the enemy can attack in his next phase, with nothing else to do first."""
    side = state.phase.side
    enemy, held = state.armies[side.enemy], state.lines[side].held
    on_map = [block for block in enemy.blocks if block.place == "map"]
    if enemy.order is not Order.ATTACK or not enemy.tray or any(block.stance != "standing" for block in on_map):
        return []
    cavalry = [block.position for block in on_map if block.command in state.scenario.cavalry]
    targets = {target for block in on_map for target, _ in routes(state.board, block.position, held)}
    return sorted(post for post in targets if all(distance(state, post, each) > CAVALRY_RANGE for each in cavalry))


def rear_routes(state: State) -> list[tuple[int, tuple[int, ...]]]:
    """The targets and routes by which the enemy could strike the side's blocks from behind."""
    side = state.phase.side
    leaders = {block.position for block in state.armies[side.enemy].blocks if block.place == "map"}
    return [
        (target, route)
        for origin in sorted(leaders)
        for target, route in routes(state.board, origin, state.lines[side].held)
        if route[-1] != state.front(side, target) and not wheels(state, side, target, route)
    ]


def marches(puzzle: Puzzle, state: State) -> list[Answer]:
    picks = [pick for pick in machine.legal_actions(state) if pick.verb is Verb.MARCH]
    return [(pick, end) for pick in picks for end in machine.legal_actions(after(puzzle, state, Move((pick,))))]


def flank_puzzle(state: State, rng: random.Random) -> Puzzle | None:
    """Only a block that stands in a column's way can stop it, so only such marches are tried."""
    exposed, border = rear_routes(state), state.board.border_mask
    if not exposed or any(len(route) == 1 for _, route in exposed) or not threatened(state):
        return None
    if orders.cost(state, Order.HOLD) or (state.clock.short and state.phase.side is not state.clock.first):
        return None
    gates = {gate for _, (first, second) in exposed for gate in ids_of(border[first] & border[second])}
    able = [state.blocks[action.name] for action in machine.legal_actions(state) if action.verb is Verb.MARCH]
    near = [block for block in able if min(distance(state, block.position, gate) for gate in gates) <= 2]
    near = [block for block in near if block.position not in dict(exposed)]
    puzzle = posed("cover", with_only(state, rng.sample(near, min(len(near), rng.randint(2, 4)))))
    if len(gates) > 2 or not near or works(puzzle, DONE):
        return None
    every = marches(puzzle, attempt(puzzle).settled)
    useful = [march for march in every if march[1].numbers[0] in gates]
    good = [march for march in useful if works(puzzle, *march, DONE)]
    count = len(every)
    if not good and len(gates) == 2:
        pairs = [
            (*first, *second)
            for first, second in combinations(useful, 2)
            if first[0] != second[0] and first[1].numbers[0] != second[1].numbers[0]
        ]
        good, count = [pair for pair in pairs if works(puzzle, *pair, DONE)], comb(count, 2)
    return finished(puzzle, (*good[0], DONE), log2(count / len(good))) if 0 < len(good) * GUESSES <= count else None


def declared_orders(state: State) -> Iterator[Answer]:
    """Each order, with each way to pay for it."""
    for action in machine.legal_actions(state):
        order = Order(action.name)
        due = 0 if orders.is_paid_at_night(state, order) else orders.cost(state, order)
        for tokens in sorted(set(combinations(state.army.tray, due))):
            # The whole tray goes unasked, and Withdraw may be overpaid, so it ends with a word.
            paid = [] if due == len(state.army.tray) else [Action(Verb.RETURN, token) for token in tokens]
            yield (action, *paid, *[DONE] * (order is Order.WITHDRAW and bool(paid)))


def order_puzzle(state: State, post: int, goal: Goal) -> Puzzle | None:
    puzzle, is_second = posed(goal, state, post), state.phase.side is not state.clock.first
    opening = puzzle.opening()
    if len(machine.legal_actions(opening)) < len(Order) or (is_second and goal != "save"):
        return None
    # A first player for whom Hold is free has no use for Attack.
    if goal == "save" and not is_second and not orders.cost(opening, Order.HOLD):
        return None
    if not is_second and is_held_without_guns(state, post):
        return None
    # Attack costs nothing, so it shows whether the post can be held at all.
    if works(replace(puzzle, goal="save"), Action(Verb.ORDER, Order.ATTACK.value)) == is_second:
        return None
    every, good = list(declared_orders(opening)), list[Answer]()
    if is_second:
        # An escape needs no token, so one way to pay stands for all.
        every = list({answer[0]: answer for answer in every}.values())
    for answer in (each for each in every if works(puzzle, *each)):
        good.append(answer)
        if answer[0] != good[0][0]:
            return None
    if not good:
        return None
    alike = [answer for answer in every if answer[0] == good[0][0]]
    found = finished(puzzle, good[0], log2(len(Order) * len(alike) / len(good)))
    # After Withdraw the second player has a whole phase, in which the solver tries only a clean escape.
    return found if not is_second or attempt(found, found.solution).verdict == "withdrawn" else None


def is_held_without_guns(state: State, post: int) -> bool:
    state = state.copy()
    state.army.tray, state.army.returned = [], state.army.returned + state.army.tray
    return works(posed("save", state, post), HOLD)


def group(puzzle: Puzzle) -> str:
    return f"{puzzle.goal} by {puzzle.solution[0].split()[1]}" if puzzle.kind == "order" else puzzle.goal


def puzzles_at(state: State, wanted: set[str], rng: random.Random) -> Iterator[Puzzle | None]:
    state, goals = simplified(state, rng), {name.split()[0] for name in wanted}
    is_second = state.phase.side is not state.clock.first
    if ("save by withdraw" if is_second else "save by attack") not in wanted:
        goals.discard("save")
    if state.step is Step.ATTACKS:
        attacks: tuple[Goal, ...] = ("carry-two", "carry-one")
        yield from (attack_puzzle(state, goal, rng) for goal in attacks if goal in goals and state.army.tray)
    elif state.step is Step.MARCHES:
        yield flank_puzzle(state, rng) if "cover" in goals else None
    else:
        saves: tuple[Goal, ...] = ("save", "save-and-draw")
        yield from (order_puzzle(state, post, goal) for post in threatened(state) for goal in saves if goal in goals)


def place_of(puzzle: Puzzle) -> int:
    """The position that it is about."""
    if puzzle.post is not None:
        return puzzle.post
    return int(puzzle.solution[0].split()[2] if puzzle.kind == "attack" else puzzle.solution[1].split()[1])


def lacking(found: list[Puzzle]) -> set[str]:
    counts = Counter(map(group, found))
    return {name for name, count in WANTED.items() if counts[name] < CHOICE * count}


def search(seed: int, found: list[Puzzle]) -> None:
    """Adds those of one game. No two of a kind are about the same place."""
    rng, before = random.Random(seed), len(found)
    states = list(positions(SCENARIOS[seed % len(SCENARIOS)], seed))
    states = [state for state in states for _ in range(TRIES[state.step])]
    rng.shuffle(states)
    for state in states:
        plenty = {name for name, count in Counter(map(group, found[before:])).items() if count == FROM_A_GAME}
        wanted, taken = lacking(found) - plenty, {(puzzle.kind, place_of(puzzle)) for puzzle in found}
        with suppress(SearchLimitReached):
            for puzzle in filter(None, puzzles_at(state, wanted, rng)):
                if group(puzzle) in wanted and (puzzle.kind, place_of(puzzle)) not in taken:
                    found.append(puzzle)
                    break


def spread(found: list[Puzzle], count: int) -> list[Puzzle]:
    """From the easiest to the hardest, in even steps."""
    found = sorted(found, key=lambda puzzle: puzzle.difficulty)
    return found if len(found) <= count else [found[round(i * (len(found) - 1) / (count - 1))] for i in range(count)]


def graded(puzzle: Puzzle) -> Puzzle:
    """With bits for an idea that the task does not suggest: a second column for one target, or a bolder order."""
    columns = sum(action.startswith(Verb.COLUMN) for action in puzzle.solution)
    extra = BOLDNESS.get(puzzle.solution[0], 0) + (puzzle.goal == "carry-one" and columns == 2)
    return replace(puzzle, difficulty=round(puzzle.difficulty + extra, 1))


def interleaved(kept: list[Puzzle]) -> list[Puzzle]:
    """Each kind rises from its easiest to its hardest. Bits do not compare across kinds: a march has many ends."""
    kept = sorted(kept, key=lambda puzzle: (puzzle.difficulty, puzzle.id))
    kinds = {puzzle.kind: [each for each in kept if each.kind == puzzle.kind] for puzzle in kept}
    return sorted(kept, key=lambda puzzle: (kinds[puzzle.kind].index(puzzle) / len(kinds[puzzle.kind]), puzzle.kind))


def write(found: list[Puzzle]) -> None:
    groups = {name: [puzzle for puzzle in found if group(puzzle) == name] for name in WANTED}
    kept = [puzzle for name, count in WANTED.items() for puzzle in spread(groups[name], count)]
    kept = interleaved(list(map(graded, kept)))
    collection.FILE.write_bytes(gzip.compress(json.dumps(list(map(asdict, kept))).encode(), mtime=0))
    print(f"{len(kept)} kept of {dict(Counter(map(group, found)))}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    found: list[Puzzle] = []
    for seed in range(parser.parse_args().games):
        if lacking(found):
            search(seed, found)
            write(found)


if __name__ == "__main__":
    main()
