"""What the package's functions return."""

from dataclasses import InitVar, dataclass, field
from typing import Literal, TypedDict

from ._native import Position

Status = Literal["playing", "won", "lost", "drawn", "over"]


class State(TypedDict):
    """A game as one player may see it. It has the fields of `ihroteka play --json`."""

    game: str
    status: Status
    moves: int
    score: int | None
    position: str
    legal: list[str]
    last: str | None


@dataclass(frozen=True)
class Game:
    """A game of the catalogue. `settings` has the default of each setting."""

    id: str
    name: str
    about: str = field(repr=False)
    rules: str = field(repr=False)
    players: int
    solver: bool
    real_time: bool
    settings: dict[str, str] = field(repr=False)


@dataclass(frozen=True)
class Hint:
    """Advice on a move. No `move` means that time should pass, or that no move helps."""

    move: str | None
    why: str
    exact: bool


@dataclass(frozen=True)
class Mark:
    """The verdict on an answer. It is true if the answer is right, even if a shorter one exists."""

    verdict: Literal["accepted", "not-shortest", "wrong", "unreadable"]
    length: int
    shortest: int | None
    optimal: bool
    why: str
    notes: list[str]

    def __bool__(self) -> bool:
        return self.verdict in ("accepted", "not-shortest")


@dataclass(frozen=True, repr=False)
class Solution:
    """A solver's answer, with the fields of `ihroteka solve --json`.

    A puzzle has `solvable`, `length` and `moves`, and one with a path has `lower_bound`. A fill-in
    square also has `solutions`, `capped` and `solution`. A game for two has `value` and `best`.
    `optimal` is true only if the answer is proven, and `why` says why there are no moves.
    """

    start: Position
    solvable: bool | None = None
    length: int | None = None
    optimal: bool = False
    lower_bound: int | None = None
    moves: list[str] = field(default_factory=list)
    solutions: int | None = None
    capped: bool | None = None
    solution: str | None = None
    value: Literal["win", "draw", "loss"] | None = None
    best: list[str] = field(default_factory=list)
    why: str | None = None
    # Given only if a notation was chosen for `moves`.
    _standard_moves: InitVar[list[str] | None] = None

    def __post_init__(self, _standard_moves: list[str] | None) -> None:
        vars(self)["_played"] = _standard_moves or self.moves

    def __repr__(self) -> str:
        hidden = ("start", "_played")
        given = {key: value for key, value in vars(self).items() if value not in (None, [])}
        shown = (f"{key}={value!r}" for key, value in given.items() if key not in hidden)
        return f"Solution({', '.join(shown)})"

    def _repr_svg_(self) -> str | None:
        # With no moves to play, the words say more than a picture.
        return self.start._animate(vars(self)["_played"]) if self.moves else None
