"""A game's moves as actions, and its positions as observations."""

import string
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._errors import IllegalMoveError, SettingError
from .._native import Position, games

WAIT = ":tick"
_MAX_TEXT = 1 << 16
_CYRILLIC = "".join(map(chr, range(0x400, 0x492)))
_CHARACTERS = string.printable + _CYRILLIC + "\N{RIGHT SINGLE QUOTATION MARK}"

Observation = NDArray[np.int32] | str
Mask = NDArray[np.int8]


class Encoding:
    def __init__(self, deal: Position) -> None:
        self.game = next(game for game in games() if game.id == deal.game)
        self.moves = deal._all_moves() + [WAIT] * self.game.real_time
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._limits = deal._observation_limits()
        if self._limits is not None and self.game.players == 2:
            self._limits += [1, len(self.moves)]

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.moves))

    def observation_space(self) -> spaces.Space[Any]:
        if self._limits is None:
            return spaces.Text(_MAX_TEXT, charset=_CHARACTERS)
        return spaces.Box(0, np.array(self._limits), dtype=np.int32)

    def move_of(self, action: int | np.integer[Any]) -> str:
        if not 0 <= action < len(self.moves):
            raise IllegalMoveError(f"an action is from 0 to {len(self.moves) - 1}, not {action}")
        return self.moves[action]

    def observe(self, position: Position, seat: int, opponents_move: str | None) -> Observation:
        numbers = position._observe(seat)
        if numbers is None:
            return position.text(seat=seat)
        if self.game.players == 2:
            numbers += [seat, 0 if opponents_move is None else 1 + self._actions[opponents_move]]
        return np.array(numbers, np.int32)

    def mask(self, legal: list[str]) -> Mask:
        mask = bytearray(len(self.moves))
        for move in legal:
            mask[self._actions[move]] = 1
        if self.game.real_time:
            mask[-1] = 1
        return np.frombuffer(mask, np.int8)


def check_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "ansi"):
        raise SettingError(f'the render mode is "ansi" or None, not {render_mode!r}')
    return render_mode
