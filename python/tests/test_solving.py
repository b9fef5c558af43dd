import json
import pickle
import signal
import subprocess
import sys
import threading
from xml.etree import ElementTree

import numpy as np
import pytest

import ihroteka

GAMES = ihroteka.games()
SMALL = {"filler": {"width": 6, "height": 5}, "tic-tac-toe": {"size": 3}}


@pytest.mark.parametrize("game", [game.id for game in GAMES if game.solver])
def test_a_batch_has_the_answers_of_the_command(game):
    positions = [ihroteka.deal(game, seed, **SMALL.get(game, {})) for seed in range(2)]
    command = [sys.executable, "-m", "ihroteka", "solve", game, "--json"]
    text = "\n\n".join(map(str, positions))
    printed = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    lines = map(json.loads, printed.stdout.splitlines())
    for solution, fields in zip(ihroteka.solve_all(positions), lines, strict=True):
        assert {key: getattr(solution, key) for key in fields} == fields
        if solution.solvable:
            assert solution.start.mark(solution.moves).verdict == "accepted"


def test_a_time_limit_gives_the_best_so_far():
    board = ihroteka.deal("fifteen", 1, size=7)
    solution = board.solve(time_limit=0.05)
    assert not solution.optimal and solution.lower_bound < solution.length
    for move in solution.moves:
        board.play(move)
    assert board.status == "won"


def test_a_solution_too_long_to_list_has_its_length():
    with pytest.warns(ihroteka.Note, match="can be listed"):
        solution = ihroteka.deal("hanoi", rings=40).solve()
    assert (solution.length, solution.moves) == (2**40 - 1, [])


def test_other_threads_run_during_a_search():
    board, solved, turns = ihroteka.deal("fifteen", 1, size=7), threading.Event(), 0
    threading.Thread(target=lambda: (board.solve(time_limit=3), solved.set())).start()
    while not solved.wait(0.001):
        turns += 1
    assert turns > 10


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize(
    "endless",
    [
        "solve_all(boards, prove=True)",
        "solve_all(boards, time_limit=999)",
        "arena('rps', ['champion', 'random'], matches=10**7)",
        "arena('rps', [lambda state: time.sleep(999), 'random'])",
    ],
)
def test_ctrl_c_stops_the_work(endless):
    script = f"""
import os, signal, threading, time
from ihroteka import *
signal.signal(signal.SIGINT, signal.default_int_handler)
boards = [deal('fifteen', seed, size=7) for seed in range(9)]
try:
    threading.Timer(0.3, os.kill, [os.getpid(), {signal.SIGINT:d}]).start()
    {endless}
except KeyboardInterrupt:
    used = -1
    while time.process_time() - used > 0.01:
        used = time.process_time()
        time.sleep(0.3)
    print(read('fifteen', '1 2 3 4 5 6 0 7 8').solve().length)
"""
    assert subprocess.check_output([sys.executable, "-c", script], timeout=120).strip() == b"2"


@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_every_game_draws_itself(game):
    for drawn in [ihroteka.deal(game, 1), ihroteka.play(game, 1)]:
        assert len(list(ElementTree.fromstring(drawn._repr_svg_()).iter())) > 5


def test_a_solution_moves_the_pieces_of_its_moves_in_any_notation():
    board = ihroteka.read("fifteen", "1 2 3 4 5 6 0 7 8")
    svg = board.solve()._repr_svg_()
    assert svg == board.solve(format="gap-directions")._repr_svg_()
    groups = ElementTree.fromstring(svg).iterfind(".//{*}animateTransform/..")
    assert sorted("".join(group.itertext())[0] for group in groups) == ["7", "8"]


def test_large_pictures_stay_small():
    assert ihroteka.deal("maze", 1, size=300)._repr_svg_() is None
    for game, settings in [("maze", {}), ("maze", {"size": 60}), ("hanoi", {"rings": 14})]:
        assert len(ihroteka.deal(game, 1, **settings).solve()._repr_svg_()) < 500_000


@pytest.mark.parametrize("game", ["fifteen", "hanoi", "seven-holes", "rotating-square"])
def test_a_list_of_positions_is_an_answer(game):
    start = ihroteka.deal(game, 1)
    assert start.mark(start.solve(format="positions").moves).optimal


def test_arrays_are_answers_and_a_mark_is_true_if_right():
    board = ihroteka.read("fifteen", "1 2 3 4 0 6 7 5 8")
    path = np.array([[1, 2, 3, 4, 5, 6, 7, 0, 8], [1, 2, 3, 4, 5, 6, 7, 8, 0]])
    assert board.mark(path) and board.mark(path.reshape(2, 3, 3)) and board.mark([5, 8])
    assert not board.mark(path[:1]) and not board.mark([2, 5, 8])
    assert 'format="gap-directions"' in board.mark("DR").why
    assert ihroteka.deal("magic-square").mark([[2, 7, 6], [9, 5, 1], [4, 3, 8]])
    assert ihroteka.read("hanoi", "11", format="standard").mark([(1, 3), (1, 2), (3, 2)])


def test_a_solution_is_pickled_with_its_goal():
    board = ihroteka.read("fifteen", "1 0 2 3", goal="gap-first")
    solution = pickle.loads(pickle.dumps(board.solve()))
    assert solution.start == board != ihroteka.read("fifteen", "1 0 2 3")
    assert solution._repr_svg_() == board.solve()._repr_svg_()
    square = ihroteka.deal("latin-square")
    square.play("a1=a")
    with pytest.raises(TypeError, match="Playthrough"):
        pickle.dumps(square)
