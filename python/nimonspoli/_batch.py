"""The library's batched environment, with its buffers as arrays. Each kind of environment is a thin layer on it."""

import os
from collections.abc import Mapping
from typing import NamedTuple, TypedDict, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from ._process import InputError, Process, for_library

TYPES = {"Float64Array": np.float64, "Float32Array": np.float32, "Int32Array": np.int32, "Uint8Array": np.int8}
FOR_EACH_ROW = {"rewards", "seats", "advice", "terminated", "truncated", "forfeited"}
NO_EPISODE = "no episode is under way: call reset()"


class Description(TypedDict):
    size: int
    observationNames: list[str]
    actionNames: list[str]
    learners: int
    arrays: list[tuple[str, str, int, int]]


class Step(NamedTuple):
    """The library's buffers, newly allocated. Only the rows whose episode has ended have a final observation."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    seats: NDArray[np.int32]
    advice: NDArray[np.int32]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.int8]
    truncated: NDArray[np.int8]
    forfeited: NDArray[np.int8]
    payoffs: NDArray[np.float64]
    ranks: NDArray[np.int32]
    scores: NDArray[np.float64]
    final_observations: NDArray[np.float32]


class Batch:
    def __init__(self, options: Mapping[str, object], render_mode: str | None, *, batched: bool) -> None:
        if render_mode not in (None, "ansi"):
            # Stable-Baselines3 asks for "rgb_array", and asks again without it only after a TypeError.
            raise TypeError(f'render_mode must be "ansi" or None, not {render_mode!r}')
        self._request = {"type": "open", "options": for_library(options), "batched": batched}
        self._cwd = os.getcwd()
        self._latest: Step | None = None
        description = self._open()
        self.size = description["size"]
        self.learners = description["learners"]
        self.observation_names = description["observationNames"]
        self.action_names = description["actionNames"]
        self.advised = options.get("adviser") is not None
        layout = {name: (kind, start, length) for name, kind, start, length in description["arrays"]}
        self._finals_start = layout["finalObservations"][1]
        self._layout = [
            ((self.size,) if name in FOR_EACH_ROW else (self.size, length // self.size), TYPES[kind], start)
            for name in Step._fields[:-1]
            for kind, start, length in [layout[name]]
        ]

    def observation_space(self) -> "spaces.Box[np.float32]":
        return spaces.Box(0, 1, (len(self.observation_names),), np.float32)

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(len(self.action_names))

    @property
    def latest(self) -> Step:
        if self._latest is None:
            raise InputError(NO_EPISODE)
        return self._latest

    def reset(self, seed: int | None) -> Step:
        """After Ctrl-C, the engine's death or a fork of Python, it starts a new engine."""
        if seed is not None and not isinstance(seed, int | np.integer):
            raise InputError(f"a seed is one whole number, not {seed!r}")
        if self._process.closed:
            self._open()
        return self._advance({"type": "reset", "seed": None if seed is None else str(seed)})

    def step(self, actions: ArrayLike, shape: tuple[int, ...]) -> Step:
        try:
            array = np.asarray(actions)
        except ValueError:
            array = np.asarray(actions, object)  # The lists are ragged.
        if array.shape != shape or array.dtype.kind not in "iu":
            expected = f"whole numbers in the shape {shape}" if shape else "one whole number"
            raise InputError(f"step takes {expected}, not {array.dtype} in the shape {array.shape}")
        self._check_running()
        return self._advance({"type": "step", "actions": array.ravel().tolist()})

    def learner_seats(self) -> list[int]:
        return cast(list[int], self._process.ask({"type": "learners"})[0]["result"])

    def observe(self, seat: int) -> NDArray[np.float32]:
        self._check_running()
        return self._process.ask({"type": "observe", "seat": seat})[1].view(np.float32)

    def render(self) -> str:
        self._check_running()
        return cast(str, self._process.ask({"type": "render"})[0]["result"])

    def close(self) -> None:
        self._process.close()

    def _open(self) -> Description:
        self._process = Process(self._cwd)
        try:
            return cast(Description, self._process.ask(self._request)[0]["result"])
        except BaseException:
            self.close()
            raise

    def _check_running(self) -> None:
        if self._latest is None or self._process.closed:
            raise InputError(NO_EPISODE)

    def _advance(self, request: Mapping[str, object]) -> Step:
        _, data = self._process.ask(request)
        arrays = [np.ndarray(shape, kind, data, start) for shape, kind, start in self._layout]
        finals = data[self._finals_start :].view(np.float32).reshape(-1, len(self.observation_names))
        self._latest = Step._make([*arrays, finals])
        return self._latest
