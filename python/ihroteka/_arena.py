"""Ranks Python functions and the built-in players."""

import json
import traceback
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _native
from ._results import State

Bot = Callable[[State], str | int]
Player = str | Bot | type[Bot]
"""A built-in player's name, a function, or a class of which each match gets a new instance."""


@dataclass(frozen=True, repr=False)
class Ranking:
    """`rows` has what `ihroteka arena --json` prints for each player, in the order given."""

    rows: list[dict[str, Any]]
    table: str

    def __repr__(self) -> str:
        return self.table


def describe(error: Exception) -> str:
    """The exception and where it was raised, on one line."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(place.filename).name}:{place.lineno})"


def _entered(player: Player) -> str | Callable[[State, bool], object]:
    if isinstance(player, str):
        return player
    if not callable(player):
        raise TypeError(f"a player is a name, a function or a class, not {type(player)!r}")
    bot: Any = player

    def answer(state: State, is_first: bool) -> object:
        nonlocal bot
        if is_first and isinstance(player, type):
            bot = player()
        return bot(state)

    return answer


def _name_of(player: Player) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


def arena(
    game: str,
    players: Iterable[Player] | Mapping[str, Player],
    *,
    matches: int = 100,
    seed: int | None = None,
    openings: int = 0,
    **settings: object,
) -> Ranking:
    """Plays `matches` matches for each pair of players or, in a game for one, for each player.

    A function is given a `State` on each of its turns, and returns a move. It forfeits a match if
    it raises an exception or makes an illegal move. A dictionary of players gives them names.
    """
    if isinstance(players, Mapping):
        named = list(players.items())
    else:
        named = [(_name_of(it), it) for it in ([players] if isinstance(players, str) else players)]
    entrants = [(name, _entered(player)) for name, player in named]
    lines, table = _native.arena(game, entrants, matches, seed, openings, settings)
    return Ranking([json.loads(line) for line in lines.split("\n") if line], table.rstrip())
