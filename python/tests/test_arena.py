import json
import subprocess
import sys

import pytest

import ihroteka


def first(state):
    return state["legal"][0]


def test_a_function_ranks_as_the_same_program_does(tmp_path):
    bot = "import json, sys\nfor it in sys.stdin: print(*json.loads(it)['legal'][:1], flush=True)"
    (tmp_path / "bot.py").write_text(bot)
    command = [sys.executable, "-m", "ihroteka", "arena", "tic-tac-toe", "--set", "size=3"]
    command += ["--matches", "4", "--seed", "1", "--openings", "2", "--json"]
    command += [f"first=exec:{sys.executable} bot.py", "easy"]
    expected = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    ranking = ihroteka.arena("tic-tac-toe", [first, "easy"], matches=4, seed=1, openings=2, size=3)
    assert ranking.rows == expected
    assert "first" in repr(ranking) and "\x1b" not in repr(ranking)


def test_a_class_starts_each_match_afresh_and_sees_no_pending_throw():
    seen = []

    class Recorder:
        def __init__(self):
            seen.append([])

        def __call__(self, state):
            seen[-1].append(state["last"])
            return "P"

    players = {"Ann": Recorder, "Bob": lambda state: "R"}
    assert ihroteka.arena("rps", players, matches=2, rounds=3).rows[0]["won"] == 2
    assert seen == [[None, "R", "R"]] * 2


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        (lambda state: 1 / 0, r"ZeroDivisionError.*test_arena.py:\d+"),
        (lambda state: None, "None, which is not a move"),
        (lambda state: 99, "illegal move"),
    ],
)
def test_a_failing_function_forfeits_and_is_told_why(bot, why):
    with pytest.warns(ihroteka.Note, match=why) as notes:
        ranking = ihroteka.arena("matches-last-wins", [bot, "easy"], matches=10)
    assert (ranking.rows[0]["forfeits"], len(notes)) == (10, 3)


@pytest.mark.parametrize("players", [[first], [first, "hrad"], ["easy"] * 65])
def test_bad_players_are_refused(players):
    with pytest.raises(ihroteka.SettingError):
        ihroteka.arena("matches-last-wins", players)
