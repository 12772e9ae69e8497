"""Time reviews of several boards, and measure the strategy that they compare with.

Run `python -m benchmarks.boards`. Linux only.
"""

import argparse
import random
import tempfile
from functools import partial
from pathlib import Path
from statistics import fmean

from benchmarks.measure import WORDLE, report, side_by_side, whole_run
from scripts.board_weights import play
from wordle_tui.engine.language import BOARD_COUNTS
from wordle_tui.engine.variant import variant_for
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.solver.multi_board import BoardStrategy
from wordle_tui.solver.multi_board_estimate import Estimator

_RUNS = 5
_ANSWERS = "abide,pouch,skill,mummy"
# Guesses that tell next to nothing keep every row's position large, which is the most work.
_GAMES = {
    "a usual game": "crane,sloth,dumpy,abide,pouch,skill,mummy",
    "a hopeless one": "qajaq,jujus,xylyl,fuzzy,immix,vivid,gyppy,kukus,woowo",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="games for each number of boards")
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        command = [WORDLE, "review", "--boards", "4", "--answer", _ANSWERS, "--guesses"]
        reviews = {
            f"Review of {name}, {flag}": partial(whole_run, [*command, guesses, flag], Path(folder))
            for name, guesses in _GAMES.items()
            for flag in ("--everyday", "--any-word")
        }
        report(side_by_side(reviews, _RUNS))
    print("| Boards | Opener | Games | Average | Won | The review's par |")
    print("|--:|---|--:|--:|--:|--:|")
    for boards in BOARD_COUNTS[1:]:
        print("|", " | ".join(_measure_strategy(boards, games)), "|")


def _measure_strategy(boards: int, games: int) -> list[str]:
    """Play seeded random games with everyday words, and return their line of the table."""
    variant, rng = variant_for(boards=boards), random.Random(boards)
    lists = shipped_lists(variant, AdviceWords.EVERYDAY)
    strategy, start = BoardStrategy(lists.advised, lists.answers), (lists.answers,) * boards
    lengths = [
        len([*play(strategy, lists.answers, rng.sample(lists.answers, boards), variant.rows)])
        for _ in range(games)
    ]
    average = fmean(min(length, variant.loss_guesses) for length in lengths)
    won = fmean(length <= variant.rows for length in lengths)
    opener = strategy.best_guess(start, variant.rows)
    par = Estimator(strategy).guesses_left(start, variant.rows, opener)
    return [f"{boards}", opener.upper(), f"{games:,}", f"{average:.2f}", f"{won:.2%}", f"{par:.2f}"]


if __name__ == "__main__":
    main()
