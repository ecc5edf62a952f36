"""One game between two bots."""

import json
import sys
from collections.abc import Mapping
from contextlib import closing, redirect_stdout
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from gettysburg.arena.measures import Measures, measure
from gettysburg.arena.running.players import BotFault, BotProcesses, LocalRunner, PlayerSpec, Runner, is_isolated
from gettysburg.arena.running.trajectories import Trajectory
from gettysburg.game import Game, IllegalAction
from gettysburg.rules import events
from gettysburg.scenario import loading
from gettysburg.scenario.sides import Side
from gettysburg.views.schema import View


@dataclass(frozen=True)
class GameSpec:
    """All that a worker needs to play one game, in a form that can be sent to it."""

    seed: int
    players: dict[Side, PlayerSpec]
    scenario: Mapping[str, Any]
    options: tuple[str, ...] = ()
    keep_save: bool = False
    clock: float | None = None
    """Seconds for each move."""
    in_process: bool = False
    """Trust the bots, and run them beside the referee."""
    keep_trajectory: bool = False


@dataclass(frozen=True)
class Forfeit:
    side: Side
    cause: str


@dataclass
class Result:
    seed: int
    winner: Side
    reason: str
    day: int
    attacks: list[int]
    """Each column's target."""
    attacks_won: int
    forfeit: Forfeit | None
    save: str | None
    measures: Measures | None = None
    trajectory: bytes | None = None


def play(spec: GameSpec, processes: BotProcesses | None = None) -> Result:
    if processes is None:
        with closing(BotProcesses()) as processes:
            return play(spec, processes)
    game = Game.new(spec.seed, scenario=loading.from_data(spec.scenario), options=spec.options)
    trajectory = Trajectory(game, spec.seed) if spec.keep_trajectory else None
    # What a bot prints must not end up in the report.
    with redirect_stdout(sys.stderr):
        forfeit = _play_out(game, spec, processes, trajectory)
    if forfeit:
        game.resign(forfeit.side)
    assert game.outcome
    log = game.history.events
    targets = [
        column["target"] for event in log if isinstance(event, events.AttackDeclared) for column in event.columns
    ]
    won = sum(isinstance(event, events.AttackWon) for event in log)
    day, save = game.state.clock.day, game.dumps() if spec.keep_save else None
    reason = "forfeit" if forfeit else game.outcome.reason
    rows = trajectory.gzipped(reason) if trajectory else None
    return Result(spec.seed, game.outcome.winner, reason, day, targets, won, forfeit, save, measure(game), rows)


def _play_out(game: Game, spec: GameSpec, processes: BotProcesses, trajectory: Trajectory | None) -> Forfeit | None:
    runners: dict[Side, Runner] = {}
    while side := game.to_act:
        view, actions = game.view(side), game.legal_actions()
        if trajectory:
            trajectory.record_question(view, actions)
        try:
            if side not in runners:
                player = spec.players[side]
                isolated = not spec.in_process and is_isolated(player, spec.clock)
                runners[side] = processes.runner(player, side, spec.clock) if isolated else LocalRunner()
                runners[side].start(player, game.scenario, _bot_seed(view, side))
            game.apply(action := runners[side].decide(view, actions))
        except BotFault as fault:
            return Forfeit(side, f"{fault} at the step {game.state.step}")
        except IllegalAction as error:
            return Forfeit(side, f"it played an illegal action at the step {game.state.step}: {error}")
        if trajectory:
            trajectory.record_action(action)
    return None


def _bot_seed(view: View, side: Side) -> int:
    """Made of what the bot sees at its first move, so it differs from game to game and tells the bot nothing."""
    armies = view["armies"]
    seen = json.dumps([side, armies[side]["tray"], [armies[each]["queues"] for each in Side]], sort_keys=True)
    return int.from_bytes(blake2b(seen.encode(), digest_size=6).digest())
