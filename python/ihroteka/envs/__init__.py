"""The games as Gymnasium and PettingZoo environments. They need the extra `ihroteka[envs]`.

Importing this registers each game with Gymnasium as `ihroteka/GAME-v0`.
"""

import gymnasium

from .._native import games
from ._gymnasium import GameEnv
from ._pettingzoo import TwoPlayerEnv

__all__ = ["GameEnv", "TwoPlayerEnv"]

for _game in games():
    gymnasium.register(
        f"ihroteka/{_game.id}-v0",
        entry_point="ihroteka.envs:GameEnv",
        kwargs={"game": _game.id},
        max_episode_steps=100_000 if _game.real_time else 10_000,
    )
