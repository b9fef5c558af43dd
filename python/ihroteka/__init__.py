"""Classic games and puzzles that know the best move.

>>> import ihroteka
>>> ihroteka.read("fifteen", "1 2 3 4 5 6 0 7 8").solve().moves
['7', '8']

Wherever a game is named, its settings are keyword arguments, such as `size=3`.
"""

from ._arena import Player, Ranking, arena
from ._errors import (
    Error,
    IllegalMoveError,
    InputError,
    LimitError,
    Note,
    SettingError,
    UnknownGameError,
)
from ._native import (
    VERSION,
    Playthrough,
    Position,
    deal,
    games,
    load,
    play,
    read,
    read_all,
    set_language,
    solve_all,
)
from ._results import Game, Hint, Mark, Solution, State

__version__ = VERSION
__all__ = [
    "Error",
    "Game",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "LimitError",
    "Mark",
    "Note",
    "Player",
    "Playthrough",
    "Position",
    "Ranking",
    "SettingError",
    "Solution",
    "State",
    "UnknownGameError",
    "arena",
    "deal",
    "games",
    "load",
    "play",
    "read",
    "read_all",
    "set_language",
    "solve_all",
]
