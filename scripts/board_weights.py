"""Fit the weights that reviews of several boards estimate with: `python -m scripts.board_weights`.

It prints `WEIGHTS` for `wordle_tui/solver/multi_board_estimate.py`. Run it after a change to the
strategy or the five-letter answers. A test fails if the weights no longer predict real games.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from wordle_tui.engine.variant import CLASSIC
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.solver.multi_board import Boards, BoardStrategy, Candidates
from wordle_tui.solver.multi_board_estimate import MAX_BOARDS, THOUSANDTHS, size_terms

_GAMES_PER_BOARD_COUNT = 2000
_AMPLE_ROWS = 99
# Those that players use. After a poor opener, the same number of words is easier to tell apart.
_OPENERS = ("raise", "slate", "crane", "adieu", "stare", "audio", "arise", "trace")


def play(
    strategy: BoardStrategy,
    candidates: Candidates,
    answers: Sequence[str],
    rows: int = _AMPLE_ROWS,
    opening: Sequence[str] = (),
) -> Iterator[Boards]:
    """Play `opening` and then the strategy until every board is solved, even past the last row.

    Yields the position before each guess.
    """
    left, forced = dict.fromkeys(answers, candidates), iter(opening)
    while left:
        yield (boards := tuple(left.values()))
        guess = next(forced, None) or strategy.best_guess(boards, rows)
        rows -= 1
        left = {
            answer: next(bucket for bucket in strategy.buckets(guess, words) if answer in bucket)
            for answer, words in left.items()
            if answer != guess
        }


def main() -> None:
    lists, rng = shipped_lists(CLASSIC, AdviceWords.EVERYDAY), random.Random(0)
    strategy = BoardStrategy(lists.advised, lists.answers)
    sizes, misses = defaultdict(list), defaultdict(list)
    for opener in _OPENERS:
        for count in range(1, MAX_BOARDS + 1):
            for _ in range(_GAMES_PER_BOARD_COUNT // len(_OPENERS)):
                answers = rng.sample(lists.answers, count)
                game = list(play(strategy, lists.answers, answers, opening=[opener]))
                for row, boards in enumerate(game[1:], start=1):
                    sizes[len(boards)].append(sorted(map(len, boards)))
                    misses[len(boards)].append(len(game) - row - len(boards))
    print("WEIGHTS = (")
    for count in sorted(sizes):
        terms = size_terms(np.array(sizes[count])).reshape(len(sizes[count]), -1) / THOUSANDTHS
        weights = np.linalg.lstsq(terms, np.array(misses[count]))[0] * THOUSANDTHS
        print(f"    {tuple(map(tuple, weights.round().astype(int).reshape(-1, 2).tolist()))},")
    print(")")


if __name__ == "__main__":
    main()
