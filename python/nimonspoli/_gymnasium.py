"""Gymnasium's environments. Their options are those of the library's `createBatchEnvironment`."""

from contextlib import closing
from os import PathLike
from typing import NamedTuple

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._batch import Batch, Step
from ._process import InputError

Observation = NDArray[np.float32]
Info = dict[str, object]

STEPS_IN_A_ROW = 2000
MAX_ROWS = 256


class Env(gymnasium.Env[Observation, np.int64 | int], EzPickle):
    """One match at a time. An action that the mask does not allow forfeits the episode."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **options: object) -> None:
        EzPickle.__init__(self, render_mode, **options)
        self._batch = Batch(options, render_mode, batched=False)
        self.render_mode = render_mode
        self.observation_space = self._batch.observation_space()
        self.action_space = self._batch.action_space()
        self.observation_names = self._batch.observation_names
        self.action_names = self._batch.action_names

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        refuse_options(options)
        step = self._batch.reset(seed)
        super().reset(seed=None if seed is None else int(seed))
        return step.observations[0], self._info(step)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        step = self._batch.step(action, ())
        reward, terminated, truncated = float(step.rewards[0]), bool(step.terminated[0]), bool(step.truncated[0])
        return step.observations[0], reward, terminated, truncated, self._info(step)

    def action_masks(self) -> NDArray[np.bool_]:
        return self._batch.latest.masks.ravel().astype(np.bool_)

    def render(self) -> str:
        return self._batch.render()

    def close(self) -> None:
        self._batch.close()

    def _info(self, step: Step) -> Info:
        info: Info = {"action_mask": step.masks[0], "seat": int(step.seats[0]), "forfeited": bool(step.forfeited[0])}
        if self._batch.advised:
            info["advice"] = int(step.advice[0])
        if step.terminated[0] or step.truncated[0]:
            info |= {"payoffs": step.payoffs[0], "ranks": step.ranks[0], "scores": step.scores[0]}
        return info


class VectorEnv(gymnasium.vector.VectorEnv, EzPickle):
    """Many matches in one process. The step that ends an episode starts the next, so every row has a legal action."""

    metadata = {**Env.metadata, "autoreset_mode": AutoresetMode.SAME_STEP}  # noqa: RUF012

    def __init__(self, num_envs: int = 1, render_mode: str | None = None, **options: object) -> None:
        EzPickle.__init__(self, num_envs, render_mode, **options)
        self._batch = Batch(dict(size=num_envs, **options), render_mode, batched=True)
        self.num_envs = self._batch.size
        self.render_mode = render_mode
        self.single_observation_space = self._batch.observation_space()
        self.single_action_space = self._batch.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_names = self._batch.observation_names
        self.action_names = self._batch.action_names

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        refuse_options(options)
        step = self._batch.reset(seed)
        super().reset(seed=None if seed is None else int(seed))
        return step.observations, self._info(step)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        step = self._batch.step(actions, (self.num_envs,))
        terminated, truncated = step.terminated.astype(np.bool_), step.truncated.astype(np.bool_)
        info = self._info(step)
        if (ended := terminated | truncated).any():
            finals = np.full(self.num_envs, None, object)
            for row, observation in zip(np.flatnonzero(ended), step.final_observations, strict=True):
                finals[row] = observation
            ending = present(ended, payoffs=step.payoffs, ranks=step.ranks, scores=step.scores)
            ending |= present(ended, forfeited=step.forfeited.astype(np.bool_))
            info |= present(ended, final_obs=finals, final_info=ending)
        return step.observations, step.rewards.copy(), terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._batch.latest.masks.astype(np.bool_)

    def render(self) -> tuple[str]:
        """The first match only."""
        return (self._batch.render(),)

    def close_extras(self, **_: object) -> None:
        self._batch.close()

    def _info(self, step: Step) -> Info:
        everywhere = np.ones(self.num_envs, np.bool_)
        info = present(everywhere, action_mask=step.masks, seat=step.seats, forfeited=step.forfeited.astype(np.bool_))
        return info | present(everywhere, advice=step.advice) if self._batch.advised else info


def present(rows: NDArray[np.bool_], **values: object) -> Info:
    """Beside each key of a vector's info, Gymnasium has `_key`, which says in which rows it is present."""
    return values | {f"_{key}": rows for key in values}


def refuse_options(options: Info | None) -> None:
    if options:
        raise InputError(f"reset takes no options, but was given {', '.join(options)}. Give them to make")


class Demonstrations(NamedTuple):
    observations: Observation
    masks: NDArray[np.bool_]
    actions: NDArray[np.int64]


def demonstrations(
    agent: str | PathLike[str], steps: int, seed: int | None = None, **options: object
) -> Demonstrations:
    """An agent's decisions, as it plays the learners' seats of an environment with these options."""
    if not isinstance(steps, int | np.integer) or steps < 1:
        raise InputError(f"steps must be a whole number from 1, not {steps!r}")
    # Each row plays long enough to cover whole games, and not just their openings.
    rows = min(max(1, steps // STEPS_IN_A_ROW), MAX_ROWS)
    length = -(-steps // rows)
    with closing(Batch(dict(size=rows, adviser=agent, **options), None, batched=True)) as batch:
        observations = np.empty((rows, length, len(batch.observation_names)), np.float32)
        masks = np.empty((rows, length, len(batch.action_names)), np.bool_)
        actions = np.empty((rows, length), np.int64)
        step = batch.reset(seed)
        for at in range(length):
            observations[:, at], masks[:, at], actions[:, at] = step.observations, step.masks, step.advice
            step = batch.step(step.advice, (rows,))
    return Demonstrations._make(
        array.reshape(rows * length, *array.shape[2:])[:steps] for array in (observations, masks, actions)
    )
