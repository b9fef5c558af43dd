"""A game for two as a PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from .._errors import IllegalMoveError, SettingError
from .._native import deal
from ._encoding import Encoding, check_render_mode

_AGENTS = ["player_0", "player_1"]
_FIRST_SEAT_REWARDS = {"won": 1.0, "lost": -1.0}


class TwoPlayerEnv(AECEnv[str, dict[str, Any], int | np.integer[Any] | None]):  # type: ignore[misc]
    """The agents `player_0` and `player_1` have seats 0 and 1. An illegal move loses.

    `moves[action]` is an action's move, and `position` is the current position.
    """

    metadata = {  # noqa: RUF012
        "name": "ihroteka_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, game: str, *, render_mode: str | None = None, **settings: Any) -> None:
        super().__init__()
        self.render_mode = check_render_mode(render_mode)
        self.position = deal(game, 0, **settings)
        self._game, self._settings = game, settings
        self._encoding = Encoding(self.position)
        if self._encoding.game.players != 2:
            raise SettingError(f"{self.position.game} is a game for one, so use GameEnv")
        self._random, _ = seeding.np_random()
        self.moves = self._encoding.moves
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: self._encoding.action_space() for agent in _AGENTS}
        self.observation_spaces = {agent: self._new_observation_space() for agent in _AGENTS}

    def _new_observation_space(self) -> spaces.Space[Any]:
        mask = spaces.Box(0, 1, (len(self.moves),), np.int8)
        return spaces.Dict(observation=self._encoding.observation_space(), action_mask=mask)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is None:
            seed = int(self._random.integers(1 << 63))
        else:
            self._random, _ = seeding.np_random(seed)
        self.position = deal(self._game, seed, **self._settings)
        # Each seat's latest move, and the latest that the other seat may know.
        self._latest: list[str | None] = [None, None]
        self._revealed = list(self._latest)
        self.agents = list(_AGENTS)
        self.agent_selection = _AGENTS[self.position.to_move]
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}

    def observe(self, agent: str) -> dict[str, Any]:
        seat = _AGENTS.index(agent)
        can_move = seat == self.position.to_move and not self.terminations.get(agent, True)
        return {
            "observation": self._encoding.observe(self.position, seat, self._revealed[1 - seat]),
            "action_mask": self._encoding.mask(self.position.legal_moves() if can_move else []),
        }

    def step(self, action: int | np.integer[Any] | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalMoveError("only an agent whose game is over steps with None")
        seat, move = self.position.to_move, self._encoding.move_of(action)
        try:
            self.position.play(move)
        except IllegalMoveError:
            self._end(1.0 if seat else -1.0)
            return
        self._latest[seat] = move
        if not self.position._hides_last_move():
            self._revealed = list(self._latest)
        self.agent_selection = _AGENTS[self.position.to_move]
        if self.position.is_over:
            self._end(_FIRST_SEAT_REWARDS.get(self.position.status, 0.0))

    def _end(self, first_seat_reward: float) -> None:
        self.rewards = {_AGENTS[0]: first_seat_reward, _AGENTS[1]: -first_seat_reward}
        self.terminations = dict.fromkeys(_AGENTS, True)
        self._accumulate_rewards()

    def render(self) -> str | None:
        return self.position.text() if self.render_mode else None

    def close(self) -> None:
        """It holds nothing that needs closing."""
