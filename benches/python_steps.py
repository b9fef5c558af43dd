#!/usr/bin/env python3
"""Measure a step of 3×3 tic-tac-toe through Ihroteka's Python API and through OpenSpiel's.

    pip install '.[envs]' open_spiel
    benches/python_steps.py

A step asks whether the game is over, lists the legal moves, and makes a random one. The cost of
starting each game is included. Each figure is the median of runs that take turns.
"""

import random
import statistics
import time
from collections.abc import Callable

import pyspiel  # type: ignore[import-not-found, unused-ignore]
from open_spiel.python import rl_environment  # type: ignore

import ihroteka
from ihroteka.envs import TwoPlayerEnv

RUNS = 9
SECONDS = 0.5
START = ihroteka.deal("tic-tac-toe", size=3)
PEER = pyspiel.load_game("tic_tac_toe")
ENV = TwoPlayerEnv("tic-tac-toe", size=3)
PEER_ENV = rl_environment.Environment("tic_tac_toe")


def our_game() -> int:
    position, steps = START.copy(), 0
    while not position.is_over:
        position.play(random.choice(position.legal_moves()))
        steps += 1
    return steps


def peer_game() -> int:
    state, steps = PEER.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        steps += 1
    return steps


def our_episode() -> int:
    ENV.reset()
    steps = 0
    while not ENV.terminations[ENV.agent_selection]:
        ENV.step(random.choice(ENV.observe(ENV.agent_selection)["action_mask"].nonzero()[0]))
        steps += 1
    return steps


def peer_episode() -> int:
    moment, steps = PEER_ENV.reset(), 0
    while not moment.last():
        legal = moment.observations["legal_actions"][moment.observations["current_player"]]
        moment = PEER_ENV.step([random.choice(legal)])
        steps += 1
    return steps


def microseconds_a_step(play: Callable[[], int]) -> float:
    start, steps = time.process_time(), 0
    while time.process_time() - start < SECONDS:
        steps += sum(play() for _ in range(100))
    return (time.process_time() - start) / steps * 1e6


def main() -> None:
    print("| µs a step | Ihroteka | OpenSpiel |\n| --- | --- | --- |")
    rows = {"positions": [our_game, peer_game], "environments": [our_episode, peer_episode]}
    for name, pair in rows.items():
        runs = [[microseconds_a_step(play) for play in pair] for _ in range(RUNS)]
        ours, theirs = map(statistics.median, zip(*runs, strict=True))
        print(f"| {name} | {ours:.2f} | {theirs:.2f} |")


if __name__ == "__main__":
    main()
