import copy
import pickle
from pathlib import Path

import pytest

import ihroteka

STORED = Path(__file__).parents[2] / "tests" / "stored"


def test_a_refused_move_changes_nothing_and_a_copy_is_apart():
    board = ihroteka.read("fifteen", "1 2 3 4 5 6 0 7 8")
    for move in [1, "nonsense"]:
        with pytest.raises(ihroteka.IllegalMoveError):
            board.play(move)
    other = copy.deepcopy(board)
    other.play(7)
    assert (str(board), str(other)) == ("1 2 3 4 5 6 0 7 8", "1 2 3 4 5 6 7 0 8")


def test_only_str_shows_a_secret():
    word = ihroteka.deal("word-guess", words=["badger"])
    assert "badger" in str(word)
    assert "badger" not in (word.text() + repr(word) + word._repr_svg_()).lower()


def test_hints_win_a_game_that_the_computer_began():
    game = ihroteka.play("matches-last-wins", pile=22, opponent="hard", first="computer")
    assert len(game.history) == 1
    while not game.is_over:
        game.play(game.hint().move)
    assert game.status == "won"
    game.undo()
    assert not game.is_over


def test_a_position_keeps_its_settings_in_play():
    pile = ihroteka.deal("matches-last-wins", pile=7, most=2)
    assert ihroteka.play("matches-last-wins", position=pile, opponent="hard").legal_moves() == [
        "1",
        "2",
    ]


def test_a_real_time_game_comes_back_from_a_pickle_and_a_code():
    game = ihroteka.play("planes", 1)
    start = game.position
    game.play("fire")
    game.tick(200)
    assert pickle.loads(pickle.dumps(game)).position == game.position != start
    assert ihroteka.load(game.share_code()).position == start


def test_a_released_save_opens():
    game = ihroteka.load(STORED / "v1" / "games" / "hanoi.record.json")
    assert game.history and game.state()["game"] == "hanoi"
