#!/usr/bin/env python3
"""Measure an rps opponent against the bots of the RoShamBo competitions, as shipped in OpenSpiel.

    pip install --no-deps open_spiel numpy
    benches/roshambo.py target/release/ihroteka champion --matches 20
    benches/roshambo.py target/release/ihroteka champion --matches 1000 --bots shofar,markov5

A return is throws won less throws lost in a match of 1000. As in Lanctot et al. 2023, the score is
the mean return over the bots less the worst mean loss to one of them. That loss is the least of
many noisy means, so measure the closest bots again with many matches before believing it.
"""

import argparse
import ctypes
import json
import math
import statistics
import subprocess
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

import pyspiel  # type: ignore[import-not-found, unused-ignore]

ROUNDS = 1000
THROWS = ("R", "P", "S")


@dataclass(frozen=True)
class Pairing:
    """A series of matches between one of our opponents and one bot."""

    program: str
    opponent: str
    bot: str
    seeds: range


@dataclass(frozen=True)
class Estimate:
    """A mean with its standard error."""

    mean: float
    error: float

    def __str__(self) -> str:
        return f"{self.mean:7.1f} ± {self.error:.1f}"


def play_match(pairing: Pairing, seed: int) -> float:
    """Seat the bot as the player of `ihroteka play`, and give our opponent's return."""
    # The bots take their chances from the C library.
    ctypes.CDLL(None).srandom(seed)
    bot = pyspiel.make_roshambo_bot(0, pairing.bot, ROUNDS)
    rules = pyspiel.create_repeated_game("matrix_rps", {"num_repetitions": ROUNDS})
    table = rules.new_initial_state()
    command = [pairing.program, "play", "rps", "--json", "--seed", str(seed)]
    command += ["--set", f"opponent={pairing.opponent}", "--set", f"rounds={ROUNDS}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        if process.stdin is None or process.stdout is None:
            raise RuntimeError("the program has no pipes")
        process.stdout.readline()
        for _ in range(ROUNDS):
            throw = bot.step(table)
            process.stdin.write(f"{THROWS[throw]}\n".encode())
            process.stdin.flush()
            reply = json.loads(process.stdout.readline())["last"]
            table.apply_actions([throw, THROWS.index(reply)])
    return float(table.returns()[1])


def play_series(pairing: Pairing) -> Estimate:
    """Play a match for each seed."""
    returns = [play_match(pairing, seed) for seed in pairing.seeds]
    return Estimate(statistics.fmean(returns), statistics.stdev(returns) / math.sqrt(len(returns)))


def report(results: dict[str, Estimate]) -> None:
    """Print each bot, hardest first, and the totals."""
    ranked = sorted(results.items(), key=lambda item: item[1].mean)
    for bot, result in ranked:
        print(f"{bot:<18}{result}")
    overall = Estimate(
        statistics.fmean(result.mean for result in results.values()),
        math.hypot(*(result.error for result in results.values())) / len(results),
    )
    hardest, worst = ranked[0]
    print(f"\n{'mean return':<18}{overall}")
    print(f"{'worst loss':<18}{Estimate(-worst.mean, worst.error)} ({hardest})")
    print(f"{'score':<18}{overall.mean + worst.mean:7.1f}")


def main() -> None:
    """Run the pairings that the command line asks for."""
    known: list[str] = pyspiel.roshambo_bot_names()
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", help="the ihroteka program")
    parser.add_argument("opponent", help="the opponent to measure, such as champion")
    parser.add_argument("--matches", type=int, default=20, help="against each bot, at least 2")
    parser.add_argument("--bots", default=",".join(known), help="names, parted by commas")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first match")
    parser.add_argument("--jobs", type=int, default=1, help="series to play at once")
    args = parser.parse_args()
    bots: list[str] = args.bots.split(",")
    if unknown := [bot for bot in bots if bot not in known]:
        parser.error(f"no such bot: {', '.join(unknown)}; choose from {', '.join(known)}")
    if args.matches < 2:
        parser.error("a standard error needs at least 2 matches")

    pairings = []
    for bot in bots:
        first = args.seed + known.index(bot) * args.matches
        pairings.append(
            Pairing(args.program, args.opponent, bot, range(first, first + args.matches))
        )
    with ProcessPoolExecutor(args.jobs) as pool:
        report(dict(zip(bots, pool.map(play_series, pairings), strict=True)))


if __name__ == "__main__":
    main()
