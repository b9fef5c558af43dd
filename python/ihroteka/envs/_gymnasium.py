"""Any game as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np

from .._errors import IllegalMoveError, SettingError
from .._native import play
from ._encoding import WAIT, Encoding, Mask, Observation, check_render_mode

_OUTCOME_REWARDS = {"won": 1.0, "lost": -1.0}


class GameEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """One player's view of a game. In a game for two, the setting `opponent` replies.

    `moves[action]` is an action's move, and `playthrough` is the game in progress. In a real-time
    game, each step lets `ticks` sixtieths of a second pass, and the last action only waits.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 15}  # noqa: RUF012

    def __init__(
        self, game: str, *, render_mode: str | None = None, ticks: int = 4, **settings: Any
    ) -> None:
        if ticks < 1:
            raise SettingError(f"a step takes at least one tick, not {ticks}")
        if settings.get("opponent") == "human":
            raise SettingError("to play both sides, use TwoPlayerEnv")
        self.render_mode = check_render_mode(render_mode)
        self.playthrough = play(game, 0, **settings)
        self._game, self._ticks, self._settings = game, ticks, settings
        self._encoding = Encoding(self.playthrough.position)
        self.moves = self._encoding.moves
        self.action_space = self._encoding.action_space()
        self.observation_space = self._encoding.observation_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        deal = int(self.np_random.integers(1 << 63)) if seed is None else seed
        self.playthrough = play(self._game, deal, **self._settings)
        return self._observe()

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game, move, is_legal = self.playthrough, self._encoding.move_of(action), True
        score, was_over = game.score(), game.is_over
        try:
            if move != WAIT:
                game.play(move)
        except IllegalMoveError:
            is_legal = False
        if self._encoding.game.real_time:
            game.tick(self._ticks)
        if score is not None and self._encoding.game.players == 1:
            reward = float((game.score() or 0) - score)
        else:
            reward = 0.0 if was_over else _OUTCOME_REWARDS.get(game.status, 0.0)
        observation, info = self._observe()
        return observation, reward, game.is_over, False, {**info, "illegal": not is_legal}

    def action_masks(self) -> Mask:
        """1 for each action that is legal now. Learners that mask actions call it by this name."""
        return self._encoding.mask(self.playthrough.legal_moves())

    def render(self) -> Any:
        return self.playthrough.state()["position"] if self.render_mode else None

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        game, state = self.playthrough, self.playthrough.state()
        observation = self._encoding.observe(game.position, game.seat, state["last"])
        mask = self._encoding.mask(state["legal"])
        return observation, {"action_mask": mask, "position": state["position"]}
