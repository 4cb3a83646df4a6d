"""Prints, as JSON, the steps a second of 256 environments whose learner plays a random legal action."""

import json
import os
import time

import gymnasium
import numpy as np

import nimonspoli  # noqa: F401

SIZE = 256
random = np.random.default_rng(1)


def any_legal(info):
    """Draws one of each row's legal actions, without drawing a number for every action."""
    if "action_mask" not in info:
        return random.integers(2, size=SIZE)
    mask = info["action_mask"]
    legal = np.flatnonzero(mask.view(np.bool_))
    starts = np.searchsorted(legal, np.arange(SIZE + 1) * mask.shape[1])
    return legal[random.integers(starts[:-1], starts[1:])] % mask.shape[1]


def rate(envs, steps):
    _, info = envs.reset(seed=1)
    start = time.perf_counter()
    for _ in range(steps):
        *_, info = envs.step(any_legal(info))
    return steps * SIZE / (time.perf_counter() - start)


def pin(cores):
    """Only Linux can. The engine inherits the cores that Python has when it starts."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, cores)


cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
runs = {}
for name, count, steps, options in [
    ("cartPole", 1, 100, {"id": "CartPole-v1", "vectorization_mode": "sync"}),
    ("oneCore", 1, 600, {"id": "nimonspoli/Nimonspoli-v0"}),
    ("twoCores", 2, 600, {"id": "nimonspoli/Nimonspoli-v0", "workers": 2}),
]:
    pin(cores[:count])
    runs[name] = (count, steps, gymnasium.make_vec(num_envs=SIZE, **options))

best = dict.fromkeys(runs, 0)
for _ in range(3):
    for name, (count, steps, envs) in runs.items():
        pin(cores[:count])
        best[name] = max(best[name], rate(envs, steps))
print(json.dumps(best))
