"""Environments and experiments for Nimonspoli and other games. The rules run in Node, which must be on PATH."""

from typing import TYPE_CHECKING

import gymnasium

from ._experiments import ablate, compare, export, population, sweep, tournament, tune
from ._gymnasium import Demonstrations, Env, VectorEnv, demonstrations
from ._process import EngineError, InputError

if TYPE_CHECKING:
    from ._pettingzoo import AecEnv

__all__ = [
    "Demonstrations",
    "EngineError",
    "Env",
    "InputError",
    "VectorEnv",
    "ablate",
    "aec_env",
    "compare",
    "demonstrations",
    "export",
    "population",
    "sweep",
    "tournament",
    "tune",
]


def aec_env(render_mode: str | None = None, **options: object) -> "AecEnv":
    """PettingZoo's environment, in which every seat learns unless opponents are named."""
    try:
        from ._pettingzoo import AecEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError("aec_env needs PettingZoo. Install it with: pip install pettingzoo") from error
    return AecEnv(render_mode, **options)


for _game in ("nimonspoli", "ufscar", "rps", "sudoku"):
    gymnasium.register(
        f"nimonspoli/{_game.title()}-v0",
        entry_point="nimonspoli:Env",
        vector_entry_point="nimonspoli:VectorEnv",
        kwargs={"game": _game},
    )
