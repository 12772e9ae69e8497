"""Time the clue solver against the app's first frame.

Run `python -m benchmarks.solver`. Linux only.
"""

import argparse
import os
import tempfile
from pathlib import Path

from benchmarks.measure import WORDLE, first_frame, report, side_by_side, whole_run

_RUNS = 11


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doddle", metavar="PATH", help="also time this peer, which takes minutes")
    doddle = parser.parse_args().doddle
    lists = []
    if reference := os.environ.get("WORDLE_REFERENCE_DIR"):
        lists = [
            f"--answers={reference}/answers-2315.txt",
            f"--allowed={reference}/allowed-12972.txt",
        ]
    print(f"The simulation uses the {'original' if lists else 'shipped'} lists.\n")
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        simulate = [
            WORDLE,
            "simulate",
            "--opener",
            "salet",
            "--strategy",
            "entropy",
            "--any-word",
            *lists,
        ]
        cases = {
            "First frame": lambda: first_frame([WORDLE], home),
            "solve crane=BBYBG": lambda: whole_run([WORDLE, "solve", "crane=BBYBG"], home),
            "solve fuzzy=BBBBB": lambda: whole_run([WORDLE, "solve", "fuzzy=BBBBB"], home),
            "openers": lambda: whole_run([WORDLE, "openers"], home),
            "openers --any-word --json": lambda: whole_run(
                [WORDLE, "openers", "--any-word", "--json"], home
            ),
            "simulate": lambda: whole_run(simulate, home),
        }
        costs = side_by_side(cases, _RUNS)
        report(costs)
        if doddle:
            peer = whole_run([doddle, "benchmark", "--guess=SALET", "--solver=entropy"], home)
            report({"simulate": costs["simulate"], "doddle benchmark, one run": peer})


if __name__ == "__main__":
    main()
