"""The game as a PettingZoo AEC environment."""

import random
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, SupportsIndex

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f'{error}: install the extra, as in `pip install ".[pettingzoo]"`') from None

from gettysburg.envs.actions import ActionSpace
from gettysburg.envs.observations import Observer
from gettysburg.envs.text import describe
from gettysburg.game import Game
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.ruleset import Value
from gettysburg.scenario.sides import Side

Observation = dict[str, Any]
RENDER_MODES = ["ansi", "human"]


class GettysburgEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """The agents are `union` and `confederate`. One often acts many times in a row. The winner gets 1, the loser -1."""

    metadata = {"name": "gettysburg_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012
    game: Game
    """With every secret: not for an agent's eyes."""

    def __init__(
        self,
        scenario: str | Path | Scenario = "gettysburg",
        options: Iterable[str] = (),
        readings: Mapping[str, Value] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"unknown render_mode {render_mode!r}: choose from {', '.join(RENDER_MODES)}")
        self.game = Game.new(scenario=scenario, options=options, readings=readings)
        self.render_mode = render_mode
        self.actions, self.observer = ActionSpace(self.game.scenario), Observer(self.game.scenario)
        self.possible_agents = [side.value for side in Side]
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self.observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds = random.Random()

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsIndex | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the game of `Game.new(seed)`, and fixes the games of the resets that follow without one."""
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            seed = int(seed)
            self._seeds.seed(seed)
        self.game = Game.new(seed, scenario=self.game.scenario)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._pass_on()

    def observe(self, agent: str) -> Observation:
        legal = self.game.legal_actions() if agent == self.game.to_act else []
        observation = self.observer.observe(self.game.view(agent))
        return {"observation": np.asarray(observation), "action_mask": np.asarray(self.actions.mask(legal))}

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("None is an action only once the game is over")
        self.game.apply(self.actions.decode(action))
        self._pass_on()

    def render(self) -> str | None:
        """As a spectator sees it."""
        text = describe(self.game.view("spectator")) if self.render_mode else None
        if self.render_mode == "human":
            print(text)
            return None
        return text

    def close(self) -> None:
        """Nothing is held open."""

    def _pass_on(self) -> None:
        if outcome := self.game.outcome:
            self.rewards = {agent: 1.0 if agent == outcome.winner else -1.0 for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = str(self.game.to_act)
        if self.render_mode == "human":
            self.render()


raw_env = GettysburgEnv


def env(
    scenario: str | Path | Scenario = "gettysburg",
    options: Iterable[str] = (),
    readings: Mapping[str, Value] | None = None,
    render_mode: str | None = None,
) -> AECEnv[str, Observation, SupportsIndex | None]:
    return OrderEnforcingWrapper(GettysburgEnv(scenario, options, readings, render_mode))
