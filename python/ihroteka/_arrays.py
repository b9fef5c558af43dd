"""Writes numbers, lists and arrays as the text that the games read."""

import json
import math

# Cells lie in rows, and an answer may be a list of whole boards.
_MAX_DEPTH = 3


def _plain(value: object, depth: int) -> object:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, str):
        return value.rstrip("\r\n")
    if value is None:
        return None
    if isinstance(value, float) and not value.is_integer():
        # A table's empty cell is read as NaN.
        return None if math.isnan(value) else value
    if isinstance(value, int | float):
        return int(value)
    if isinstance(value, list | tuple | range) and depth < _MAX_DEPTH:
        return [_plain(item, depth + 1) for item in value]
    raise TypeError(f"expected text, a Path, a number, a list or an array, not {type(value)!r}")


def _is_row(item: object) -> bool:
    return isinstance(item, list) or (isinstance(item, str) and len(item) > 2)


def position_text(value: object) -> str:
    """JSON with a row to a line, so that the line of an error is its row."""
    plain = _plain(value, 0)
    if not isinstance(plain, list):
        return json.dumps(plain)
    between = ",\n" if any(map(_is_row, plain)) else ","
    return f"[{between.join(json.dumps(item, ensure_ascii=False) for item in plain)}]"


def _lines(item: object) -> str:
    if not isinstance(item, list):
        return "." if item is None else str(item)
    if [] in item:
        return json.dumps(item)
    return ("\n" if any(isinstance(it, list) for it in item) else " ").join(map(_lines, item))


def answer_text(value: object) -> str:
    """A move, a row or a board to a line, as a program would print them."""
    plain = _plain(value, 0)
    # On lines of their own, the first of some numbers could be taken for a count of the rest.
    if not isinstance(plain, list) or not any(map(_is_row, plain)):
        return position_text(plain)
    items = [_lines(item) for item in plain]
    return ("\n\n" if any("\n" in item for item in items) else "\n").join(items)
