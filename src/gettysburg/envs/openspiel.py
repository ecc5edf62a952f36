"""The game for OpenSpiel. Importing this registers `python_gettysburg`. Player 0 is the Union."""

from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import orjson

try:
    import numpy as np
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f'{error}: install the extra, as in `pip install ".[openspiel]"`') from None

from gettysburg.envs.actions import ActionSpace
from gettysburg.envs.observations import Observer, view_key
from gettysburg.envs.text import describe
from gettysburg.game import Game
from gettysburg.scenario import loading
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.ruleset import OPTIONS, READINGS
from gettysburg.scenario.sides import SIDES

SEED_BYTES = 6
"""The game opens with a chance node for each, and all its draws follow from that seed."""
BYTES = range(256)
DECISIONS_A_BLOCK = 40
"""More than a block can ask of both players in one phase: to withdraw, attack, lose, retreat, enter and march."""

GAME_TYPE = pyspiel.GameType(
    short_name="python_gettysburg",
    long_name="The Guns of Gettysburg (unofficial)",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=len(SIDES),
    min_num_players=len(SIDES),
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={
        "scenario": "gettysburg",
        **{option.name: False for option in OPTIONS.values()},
        **dict.fromkeys(READINGS, ""),
    },
)


class GettysburgGame(pyspiel.Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = dict(params or {})
        scenario = params.get("scenario", "gettysburg")
        if scenario.startswith("file:"):
            scenario = url2pathname(urlsplit(scenario).path)
        options = [id for id, option in OPTIONS.items() if params.get(option.name)]
        readings = {name: params[name] for name in READINGS if params.get(name)}
        self.scenario = Game.new(0, scenario=scenario, options=options, readings=readings).scenario
        if scenario not in loading.shipped() and Path(scenario).is_file():
            # OpenSpiel copies a state through the game's string, in which it cannot quote `=`, `,` or brackets.
            params["scenario"] = Path(scenario).resolve().as_uri()
        self.actions, self.observer = ActionSpace(self.scenario), Observer(self.scenario)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.actions),
            max_chance_outcomes=len(BYTES),
            num_players=len(SIDES),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_most_decisions(self.scenario),
        )
        super().__init__(GAME_TYPE, info, params)

    def __reduce__(self) -> tuple[type["GettysburgGame"], tuple[dict[str, Any]]]:
        # OpenSpiel's own pickle leaves out what a Python game adds.
        return GettysburgGame, (self.get_parameters(),)

    def new_initial_state(self) -> "GettysburgState":
        return GettysburgState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(
        self, iig_obs_type: Any = None, params: dict[str, Any] | None = None
    ) -> "GettysburgObserver | None":
        """None, as OpenSpiel asks, for any kind but what is public together with one player's secrets."""
        if params:
            raise ValueError(f"an observer takes no parameters, and was given {params}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return None
        return GettysburgObserver(self.observer, kind.perfect_recall)


class GettysburgState(pyspiel.State):
    """OpenSpiel clones a state by a deep copy of each attribute, and serialises it by a pickle of them."""

    def __init__(self, game: GettysburgGame) -> None:
        super().__init__(game)
        self.seed = b""
        self.game: Game | None = None
        """With every secret, once the seed is drawn."""
        self._played = [b""] * len(SIDES)
        """For each player, a digest of his own actions."""
        self._told = [(b"", 0)] * len(SIDES)
        """For each player, a digest of his log, and how many events it covers so far."""

    def current_player(self) -> int:
        if not self.game:
            return int(pyspiel.PlayerId.CHANCE)
        return SIDES.index(self.game.to_act) if self.game.to_act else int(pyspiel.PlayerId.TERMINAL)

    def is_terminal(self) -> bool:
        return bool(self.game and self.game.outcome)

    def returns(self) -> list[float]:
        outcome = self.game.outcome if self.game else None
        return [0.0 if not outcome else 1.0 if side is outcome.winner else -1.0 for side in SIDES]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / len(BYTES)) for byte in BYTES]

    def _legal_actions(self, player: int) -> list[int]:
        assert self.game
        return sorted(map(self.get_game().actions.encode, self.game.legal_actions()))

    def _apply_action(self, action: int) -> None:
        rules = self.get_game()
        if self.game:
            player = self.current_player()
            self.game.apply(rules.actions.decode(action))
            self._played[player] = _digest(self._played[player], b"%d" % action)
        else:
            self.seed += bytes([action])
            if len(self.seed) == SEED_BYTES:
                self.game = Game.new(int.from_bytes(self.seed), scenario=rules.scenario)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"seed {action}" if player == pyspiel.PlayerId.CHANCE else str(self.get_game().actions.decode(action))

    def recall(self, player: int) -> str:
        """A digest of all that a player has done and been told."""
        if self.game:
            digest, since = self._told[player]
            for event in self.game.log(SIDES[player], since):
                digest, since = _digest(digest, orjson.dumps(event, option=orjson.OPT_SORT_KEYS)), since + 1
            self._told[player] = digest, since
        return _digest(self._played[player], self._told[player][0]).hex()

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> "GettysburgState":
        """By `Game.imagine`. The player keeps his memory; the other's is not known, and starts anew."""
        rules = self.get_game()
        state = GettysburgState(rules)
        if self.game:
            seed = int(probability_sampler() * 2**53)
            state.game = Game.imagine(self.game.view(SIDES[player_id]), seed, scenario=rules.scenario)
            self.recall(player_id)
            state._played[player_id], state._told[player_id] = self._played[player_id], (self._told[player_id][0], 0)
        return state

    def __str__(self) -> str:
        return describe(self.game.view(self.game.to_act or "spectator")) if self.game else f"seed {self.seed.hex()}"


class GettysburgObserver:
    """With perfect recall there is a string and no tensor."""

    def __init__(self, observer: Observer, recalls: bool) -> None:
        self._observer, self._recalls = observer, recalls
        self.tensor = None if self._recalls else np.zeros(observer.size, np.float32)
        self.dict = {}
        if self.tensor is not None:
            self.dict = {name: self.tensor[part.slice].reshape(part.shape) for name, part in observer.parts.items()}

    def set_from(self, state: GettysburgState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._observer.observe(state.game.view(SIDES[player])) if state.game else 0

    def string_from(self, state: GettysburgState, player: int) -> str:
        key = view_key(state.game.view(SIDES[player])) if state.game else SIDES[player].value
        return f"{key} {state.recall(player)}" if self._recalls else key


def _digest(before: bytes, news: bytes) -> bytes:
    return blake2b(before + b" " + news, digest_size=16).digest()


def _most_decisions(scenario: Scenario) -> int:
    """A loose bound, as if each turn took one hour, and each phase moved every block and token."""
    turns = sum(day.end - day.start + 1 for day in scenario.days)
    tokens = sum(len(force.pool) for force in scenario.forces.values())
    return turns * len(SIDES) * (DECISIONS_A_BLOCK * len(scenario.units) + tokens)


pyspiel.register_game(GAME_TYPE, GettysburgGame)
