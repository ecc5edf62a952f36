"""What each side can do at a step of a puzzle, and the states that come of it. The rules play every action."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gettysburg.coach.puzzles.guns import GunPlacement, TokenSupply
from gettysburg.coach.puzzles.puzzle import Puzzle
from gettysburg.rules import events, machine
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.attack.artillery import AttackingArtillery, DefensiveArtillery
from gettysburg.rules.attack.declaration import DECLARE, column_of
from gettysburg.rules.chance import Chance
from gettysburg.rules.queries.attacking import routes
from gettysburg.rules.state import Gun, State
from gettysburg.rules.steps import Step
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.sides import Order, Side

HOLD = Action(Verb.ORDER, Order.HOLD.value)
DECLARING = (Step.ATTACKS, Step.LEADER, Step.COLUMN)
FIGHTING = (Step.AIM, Step.HITS, Step.LOSS, Step.COMBAT_ORDER, Step.DEFENDING_LEADER)


class Move(NamedTuple):
    actions: tuple[Action, ...]
    hand: tuple[str, ...] = ()
    """Tokens that the hidden side turns out to hold."""


@dataclass(slots=True)
class FixedChance(Chance):
    """Always gives `index`. The only draw that bears on an attack is the strength of its leader after a hit (3.3)."""

    index: int = 0

    def below(self, size: int) -> int:
        return self.index % size


def after(puzzle: Puzzle, state: State, move: Move) -> State:
    """A copy with the move made, and with the luck against the player."""
    state, past = state.copy(), state.events
    state.events, step = past[:], state.step
    strengths = state.ruleset.reduced_strengths
    state.chance = FixedChance(
        state.chance.key, 0, strengths.index((min if puzzle.kind == "attack" else max)(strengths))
    )
    if move.hand:
        _deal(state, puzzle.side.enemy, move.hand)
    for action in move.actions:
        # A defender who has no room or token left is not asked whether he has done.
        if action != DONE or state.step is step:
            machine.play(state, action)
    return state


def outcomes(puzzle: Puzzle, state: State, move: Move) -> Iterator[State]:
    """The player commits his tokens while the enemy's lie face down, so these may prove to be any that could."""
    enemy = puzzle.side.enemy
    hidden = _guns(state, enemy) if state.step is Step.ATTACKING_ARTILLERY and puzzle.kind == "attack" else []
    if not hidden:
        yield after(puzzle, state, move)
        return
    counts = Counter(gun.position for gun in hidden if gun.position is not None)
    stock = [*_unseen(state, enemy), *(gun.token for gun in hidden)]
    for placing in TokenSupply(state, enemy, stock, list(counts), len(hidden)).defences(counts):
        world = state.copy()
        world.events = state.events
        world.armies[enemy].pool += [gun.token for gun in hidden]
        for gun, (token, position) in zip(_guns(world, enemy), placing, strict=True):
            gun.token, gun.position = token, position
        army = world.armies[enemy]
        rest = _without(_unseen(world, enemy), [token for token, _ in placing])
        army.tray, army.pool = rest[: len(army.tray)], rest[len(army.tray) :]
        yield after(puzzle, world, move)


def moves(puzzle: Puzzle, state: State) -> Iterator[Move]:
    """Those of the side to act, less any that is no better for it than another. The most forceful come first."""
    side, step = machine.to_act(state), state.step
    assert side
    if step in DECLARING and (puzzle.kind == "attack" or side is not puzzle.side):
        yield from map(Move, declarations(puzzle, state))
    elif step in (Step.DEFENSIVE_ARTILLERY, Step.ATTACKING_ARTILLERY):
        yield from _artillery(state, side, hidden=side is not puzzle.side)
    elif step in FIGHTING:
        yield from (Move((action,)) for action in _distinct(state, machine.legal_actions(state)))
    elif step is Step.WITHDRAWALS and side is puzzle.side:
        yield from _escapes(puzzle, state)
    else:
        # The steps between the player's phase and the enemy's attack, in which nothing is done.
        legal = machine.legal_actions(state)
        yield Move((next((action for action in (DONE, HOLD) if action in legal), legal[0]),))


def declarations(puzzle: Puzzle, state: State) -> Iterator[tuple[Action, ...]]:
    """Every attack that can be declared from here, and bears on the puzzle."""
    for action in _distinct(state, machine.legal_actions(state)):
        if action == DECLARE:
            yield (action,)
        elif action != DONE and _is_in_order(puzzle, state, action):
            further = state.copy()
            machine.play(further, action)
            yield from ((action, *rest) for rest in declarations(puzzle, further))


def _is_in_order(puzzle: Puzzle, state: State, action: Action) -> bool:
    """Of the ways to spell one attack, only one is kept."""
    if action.verb is Verb.ADD:
        column = len(state.fight.columns) - 1
        added = [block.id for block in state.army.blocks if block.column == column and not block.leader]
        return all(_look(state, id) <= _look(state, action.name) for id in added)
    if action.verb is not Verb.COLUMN:
        return True
    if not state.attack:
        return puzzle.bears_on_it(state, column_of(action))
    return puzzle.kind != "attack" or action.numbers[1] > state.attack.columns[0].target


def _look(state: State, id: str) -> tuple[int, bool, bool]:
    block = state.blocks[id]
    return block.strength, block.reduced, block.iron


def _distinct(state: State, actions: list[Action]) -> Iterable[Action]:
    """One of each: blocks that are alike fight alike."""
    return {(each.verb, each.numbers, each.name and _look(state, each.name)): each for each in actions}.values()


def _artillery(state: State, side: Side, hidden: bool) -> Iterator[Move]:
    tray = state.armies[side].tray
    stock = _unseen(state, side) if hidden else tray

    def move(placing: GunPlacement, *rest: Action) -> Move:
        actions = (*(Action(Verb.PLACE, token, (position,)) for token, position in placing), *rest)
        return Move(actions, tuple(action.name for action in actions if action.name) if hidden else ())

    if state.step is Step.DEFENSIVE_ARTILLERY:
        supply = TokenSupply(state, side, stock, DefensiveArtillery().positions(state), len(tray))
        for placing in supply.all_defences() if hidden else supply.fullest_defences():
            yield move(placing, DONE)
        return
    for placing in TokenSupply(state, side, stock, AttackingArtillery().positions(state), state.due).volleys():
        spare = _without(stock, [token for token, _ in placing])
        spare.sort(key=lambda token: state.scenario.tokens[token].strength)
        yield move(placing, *(Action(Verb.COMMIT, token) for token in spare[: state.due - len(placing)]))


def _escapes(puzzle: Puzzle, state: State) -> Iterator[Move]:
    """The threatened blocks withdraw together, with no loss, beyond the reach of any column. Or else they stay."""
    assert puzzle.post is not None
    picks = [Action(Verb.WITHDRAW, block.id) for block in state.stack(puzzle.side, puzzle.post)]
    if picks and picks[0] in machine.legal_actions(state):
        for end in machine.legal_actions(after(puzzle, state, Move((picks[0],)))):
            if _is_in_range(state, puzzle.side.enemy, end.numbers[0]):
                continue
            actions, trial = [action for pick in picks for action in (pick, end)], state.copy()
            for action in actions:
                if action not in machine.legal_actions(trial):
                    break
                machine.play(trial, action)
            else:
                if not any(isinstance(event, events.StillAdjacent) for event in trial.events):
                    yield Move((*actions, DONE))
    yield Move((DONE,))


def _is_in_range(state: State, attacker: Side, position: int) -> bool:
    return any(any(routes(state.board, origin, 1 << position)) for origin in ids_of(state.lines[attacker].held))


def _guns(state: State, side: Side) -> list[Gun]:
    return [gun for gun in state.fight.guns if gun.side is side]


def _unseen(state: State, side: Side) -> list[str]:
    """A puzzle's enemy has no Return stack, and none of his tokens is remembered."""
    return sorted(state.armies[side].tray + state.armies[side].pool)


def _without(tokens: Iterable[str], taken: Iterable[str]) -> list[str]:
    return list((Counter(tokens) - Counter(taken)).elements())


def _deal(state: State, side: Side, hand: tuple[str, ...]) -> None:
    army, rest = state.armies[side], _without(_unseen(state, side), hand)
    others = len(army.tray) - len(hand)
    army.tray, army.pool = sorted([*hand, *rest[:others]]), rest[others:]
