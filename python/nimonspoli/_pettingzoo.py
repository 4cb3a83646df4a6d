"""PettingZoo's turn-by-turn environment. It is imported only by `aec_env`, since PettingZoo is optional."""

from typing import cast

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._batch import Batch, Step

Observation = dict[str, NDArray[np.float32] | NDArray[np.int8]]


class AecEnv(AECEnv[str, Observation, int | None], EzPickle):
    """Each learner is an agent, named in seat order. All get their rewards, and finish, when the episode ends."""

    metadata = {"name": "nimonspoli_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **options: object) -> None:
        EzPickle.__init__(self, render_mode, **options)
        self._batch = batch = Batch({"learners": "all", **options}, render_mode, batched=False)
        self.render_mode = render_mode
        self.observation_names = batch.observation_names
        self.action_names = batch.action_names
        self.possible_agents = [f"player_{at}" for at in range(batch.learners)]
        self.action_spaces = {
            agent: cast(spaces.Space[int | None], batch.action_space()) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: masked_space(batch) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        step = self._batch.reset(seed)
        self.agents = self.possible_agents.copy()
        self._seats = dict(zip(self.agents, sorted(self._batch.learner_seats()), strict=True))
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._take(step)

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._take(self._batch.step(np.asarray(action), ()))
        self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        step, seat = self._batch.latest, self._seats[agent]
        if seat == step.seats[0]:
            return {"observation": step.observations[0], "action_mask": step.masks[0]}
        return {"observation": self._batch.observe(seat), "action_mask": np.zeros_like(step.masks[0])}

    def render(self) -> str:
        return self._batch.render()

    def close(self) -> None:
        self._batch.close()

    def _take(self, step: Step) -> None:
        self.agent_selection = next(agent for agent, seat in self._seats.items() if seat == step.seats[0])
        self.rewards = {agent: float(step.payoffs[0, seat]) for agent, seat in self._seats.items()}
        self.terminations = dict.fromkeys(self.agents, bool(step.terminated[0]))
        self.truncations = dict.fromkeys(self.agents, bool(step.truncated[0]))
        self.infos = {agent: {"seat": seat, "forfeited": False} for agent, seat in self._seats.items()}
        self.infos[self.agent_selection]["forfeited"] = bool(step.forfeited[0])
        if self._batch.advised:
            self.infos[self.agent_selection]["advice"] = int(step.advice[0])


def masked_space(batch: Batch) -> spaces.Space[Observation]:
    mask = spaces.Box(0, 1, (len(batch.action_names),), np.int8)
    return cast(spaces.Space[Observation], spaces.Dict(observation=batch.observation_space(), action_mask=mask))
