#!/usr/bin/env python3
"""Plays Ultimate games between two programs that answer as `tictactoe-cli analyze` does.

Each random opening is played from both sides. The result is the first program's.
"""
import argparse
import math
import random
import shlex
import statistics
import subprocess
import sys
import time

OPENING_SQUARES = range(1, 10)
POINTS_FOR_X = {"x-wins": 1.0, "draw": 0.5, "o-wins": 0.0}


class Engine:
    def __init__(self, command: str) -> None:
        self.command = command
        self.seconds: list[float] = []
        self.process = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, moves: list[str]) -> tuple[str, str]:
        """Returns the state of the game and the engine's move."""
        assert self.process.stdin and self.process.stdout
        game = " ".join(["ultimate:", *moves])
        start = time.perf_counter()
        print(game, file=self.process.stdin, flush=True)
        fields = self.process.stdout.readline().split("\t")
        if len(fields) != 3 or fields[0] == "error":
            sys.exit(f"{self.command} did not accept “{game}”. {fields[-1].strip()}")
        if fields[0] not in POINTS_FOR_X:
            self.seconds.append(time.perf_counter() - start)
        return fields[0], fields[1]


def list_openings(seed: int) -> list[list[str]]:
    """Every opening of two moves, shuffled."""
    openings = [[f"{a}{b}", f"{b}{c}"]
                for a in OPENING_SQUARES for b in OPENING_SQUARES for c in OPENING_SQUARES if not a == b == c]
    random.Random(seed).shuffle(openings)
    return openings


def play(x: Engine, o: Engine, opening: list[str]) -> float:
    """Returns X's points. Each engine referees the other, since it refuses a game with an illegal move."""
    moves = list(opening)
    while True:
        state, move = (o if len(moves) % 2 else x).ask(moves)
        if state in POINTS_FOR_X:
            return POINTS_FOR_X[state]
        moves.append(move)


def describe(pairs: list[tuple[float, float]]) -> str:
    """The margin is a 95% confidence interval over pairs, since two games of one opening are not independent."""
    points = [game for pair in pairs for game in pair]
    margin = 1.96 * statistics.stdev(map(statistics.fmean, pairs)) / math.sqrt(len(pairs))
    return (f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}, "
            f"{statistics.fmean(points):.1%} ± {100 * margin:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="a command, such as 'tictactoe-cli analyze --time 20'")
    parser.add_argument("second", help="its opponent")
    parser.add_argument("--games", type=int, default=400, help="how many to play (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="picks the openings (default: %(default)s)")
    options = parser.parse_args()
    openings = list_openings(options.seed)
    if options.games not in range(4, 2 * len(openings) + 1, 2):
        parser.error(f"--games takes an even number from 4 to {2 * len(openings)}")

    try:
        first, second = Engine(options.first), Engine(options.second)
        pairs = [(play(first, second, opening), 1 - play(second, first, opening))
                 for opening in openings[:options.games // 2]]
    except OSError as error:
        sys.exit(f"Could not run an engine: {error}")
    print(describe(pairs))
    for engine in first, second:
        engine.process.communicate()
        print(f"{1000 * statistics.fmean(engine.seconds):.1f} ms a move: {engine.command}")


if __name__ == "__main__":
    main()
