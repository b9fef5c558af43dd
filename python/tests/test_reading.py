import pickle
from pathlib import Path

import numpy as np
import pytest

import ihroteka

TEXT = "1 2 3 4 5 6 0 7 8"
CELLS = [1, 2, 3, 4, 5, 6, 0, 7, 8]
GRID = np.array(CELLS).reshape(3, 3)


@pytest.mark.parametrize(
    "board",
    [
        CELLS,
        tuple(CELLS),
        TEXT.split(),
        ["1 2 3\n", "4 5 6\n", "0 7 8\n"],
        [[1, 2, 3], [4, 5, 6], [None, 7, 8]],
        GRID,
        GRID.astype(np.uint8),
        GRID.astype(float),
        np.where(GRID == 0, np.nan, GRID),
        np.asfortranarray(GRID),
        list(GRID),
        list(GRID.flat),
        TEXT.encode("utf-16"),
    ],
)
def test_a_board_reads_the_same_in_every_form(board):
    assert str(ihroteka.read("fifteen", board)) == TEXT


def test_an_array_keeps_its_shape():
    cells = np.array([1, 2, 3, 4, 0, 5])
    wide, tall = (ihroteka.read("fifteen", cells.reshape(rows, -1)) for rows in (2, 3))
    assert (wide.legal_moves(), tall.legal_moves()) == (["2", "4", "5"], ["3", "5"])


def test_a_file_is_read_as_it_was_saved():
    Path("boards.txt").write_text(f"Рівень 1\r\n{TEXT}\r\n{TEXT}\r\n", encoding="cp1251")
    with pytest.warns(ihroteka.Note, match="Рівень 1"):
        assert [str(it) for it in ihroteka.read_all("П’ятнашки", Path("boards.txt"))] == [TEXT] * 2
    with pytest.raises(ihroteka.InputError, match="read_all"):
        ihroteka.read("fifteen", Path("boards.txt"))
    with pytest.raises(ihroteka.InputError, match="missing.txt"):
        ihroteka.read("fifteen", Path("missing.txt"))


def test_each_item_of_an_array_is_a_position():
    for boards in [np.stack([GRID] * 2), np.array([CELLS] * 2), (TEXT for _ in range(2))]:
        assert [str(board) for board in ihroteka.read_all("fifteen", boards)] == [TEXT] * 2
    with pytest.raises(ihroteka.InputError, match="Position 2"):
        ihroteka.read_all("fifteen", [TEXT, "1 1 2 0"])


@pytest.mark.parametrize(
    ("game", "position", "place"),
    [
        ("fifteen", "1 2 3\n4 5 5\n0 7 8", (2, 5)),
        ("fifteen", [[1, 2, 3], [4, 5, 5], [0, 7, 8]], (2, 3)),
        ("fifteen", [1, 2, 3, 4, 5.5, 6, 0, 7, 8], (1, 5)),
        ("tiles", ["PGPP", "PPZP"], (2, 3)),
    ],
)
def test_an_error_has_its_line_and_column(game, position, place):
    with pytest.raises(ihroteka.InputError) as caught:
        ihroteka.read(game, position)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.line, copy.column) == place


def test_a_doubt_names_the_argument_that_settles_it():
    with pytest.warns(ihroteka.Note, match='format="rings"'):
        ihroteka.read("hanoi", "3")
    with pytest.warns(ihroteka.Note, match='goal="gap-first"'):
        assert not ihroteka.read("fifteen", [1, 0, *range(2, 16)]).solve().solvable


def test_settings_are_numbers_flags_lists_and_files():
    assert str(ihroteka.deal("hanoi", 1, rings=np.int64(3), scattered=False)) == "111"
    assert str(ihroteka.deal("hanoi", 1, scattered=True)) != "11111111"
    assert ihroteka.read("fifteen", TEXT, goal=GRID).status == "won"
    Path("words.txt").write_text("badger\n")
    for words in [["badger"], "words.txt", Path("words.txt")]:
        assert str(ihroteka.deal("word-guess", words=words)).startswith("badger")


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: ihroteka.deal("fiften"), ihroteka.UnknownGameError),
        (lambda: ihroteka.deal("fifteen", sise=3), ihroteka.SettingError),
        (lambda: ihroteka.deal("fifteen", size=99), ihroteka.SettingError),
        (lambda: ihroteka.deal("fifteen", -1), ihroteka.SettingError),
        (lambda: ihroteka.deal("word-guess", words=[]), ihroteka.SettingError),
        (lambda: ihroteka.read("fifteen", TEXT, format="?"), ihroteka.SettingError),
        (lambda: ihroteka.read("fifteen", TEXT, format="moves"), ihroteka.SettingError),
        (lambda: ihroteka.deal("swap-sort", balls=30000).legal_moves(), ihroteka.LimitError),
        (lambda: ihroteka.read("fifteen", []), ihroteka.InputError),
        (lambda: ihroteka.read("fifteen", ["\ud800"]), ihroteka.InputError),
        (lambda: ihroteka.read("fifteen", "\ud800"), ihroteka.InputError),
        (lambda: ihroteka.read("fifteen", " " * (129 << 20)), ihroteka.LimitError),
        (lambda: ihroteka.read("fifteen", {1: 2}), TypeError),
        (lambda: ihroteka.read("fifteen", [[[[[1]]]]]), TypeError),
    ],
)
def test_bad_input_is_refused(call, error):
    with pytest.raises(error):
        call()


def test_messages_can_be_ukrainian():
    ihroteka.set_language("uk")
    with pytest.raises(ihroteka.SettingError, match="не має"):
        ihroteka.deal("rps").solve()


def test_both_languages_have_the_same_messages():
    def ids(language):
        text = (Path(__file__).parents[1] / "src" / f"{language}.ftl").read_text("utf-8")
        return [line.split(" = ")[0] for line in text.splitlines()]

    assert ids("en") == ids("uk")


class Table:
    """Like a pandas table, it gives its column labels when it is iterated."""

    def __iter__(self):
        return iter(range(9))

    def to_numpy(self):
        return np.array([CELLS] * 2)


def test_tables_open_files_and_their_lines_are_read():
    assert [str(board) for board in ihroteka.read_all("fifteen", Table())] == [TEXT] * 2
    Path("maze.txt").write_text("#####\n#S..#\n###.#\n#E..#\n#####\n")
    with open("maze.txt") as file, open("maze.txt") as again:
        assert ihroteka.read_all("maze", file) == [ihroteka.read("maze", again.readlines())]
    with pytest.raises(ihroteka.InputError, match="pathlib.Path"):
        ihroteka.read("maze", "maze.txt")


def test_a_number_that_could_be_a_row_of_digits_is_refused():
    with pytest.raises(ihroteka.InputError, match='format="rings"'):
        ihroteka.read("hanoi", 12)
    assert ihroteka.read("hanoi", 12, format="rings").solve().length == 4095
