"""What the package raises and warns of."""


class Error(ValueError):
    """A refusal with its cause. `line` and `column` count from 1, and are None where unknown."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


class UnknownGameError(Error):
    """No game has this id, number or name."""


class SettingError(Error):
    """A setting or an argument is unknown, or its value is not allowed."""


class InputError(Error):
    """A position, a file, a record or a share code cannot be read."""


class IllegalMoveError(Error):
    """A move, an undo or a redo is not possible now."""


class LimitError(Error):
    """The input or the game is too large."""


class Note(UserWarning):
    """Something that the command would print as a note, such as another way to read the input."""


# Tracebacks then show the names that users import.
for _class in [Error, *Error.__subclasses__(), Note]:
    _class.__module__ = "ihroteka"
