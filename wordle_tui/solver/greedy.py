"""The greedy strategy, which always chooses the guess with the most bits."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Pattern, Row
from wordle_tui.solver.entropy import uncertainty_left
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.table import Indices, legal_mask, pattern_table

Guesses = tuple[str, ...]


def play_greedily(
    lists: WordLists,
    opener: str,
    difficulty: Difficulty,
    on_progress: Callable[[int, int], None] | None = None,
) -> dict[str, Guesses]:
    """Play every answer and return its guesses, continuing past the last row if necessary."""
    games = {}
    # The opener may not be an advised word. Appending it allows it on the first row only.
    guesses = (*lists.advised, opener)
    player = _Player(lists, guesses, difficulty)
    everything = np.arange(len(lists.answers)), np.arange(len(lists.advised))
    for game in player.games(guesses.index(opener), *everything):
        games[game[-1]] = game
        if on_progress:
            on_progress(len(games), len(lists.answers))
    return games


class _Player:
    """A greedy player that works on indices.

    A candidate is an index into the answer list, and a guess an index into `allowed`. A lower index
    wins a tie.
    """

    def __init__(self, lists: WordLists, allowed: Sequence[str], difficulty: Difficulty) -> None:
        self._allowed = np.array(allowed, dtype=object)
        self._difficulty, self._length = difficulty, lists.variant.length
        self._table = pattern_table(allowed, lists.answers)
        index_of = {word: index for index, word in enumerate(lists.advised)}
        self._guess_index = np.array([index_of[answer] for answer in lists.answers])

    def games(self, guess: int, candidates: Indices, legal: Indices) -> Iterator[Guesses]:
        """Yield a game for each candidate: `guess` and the guesses that follow it."""
        word = self._allowed[guess]
        codes = self._table[guess, candidates]
        for code in sorted(set(codes.tolist())):
            row = Row(word, Pattern.from_code(code, self._length))
            if row.won:
                yield (word,)
                continue
            bucket = candidates[codes == code]
            choice, still_legal = self._perfect_candidate(bucket), legal
            # After a perfect split only candidates are played, and they are always legal.
            if choice is None:
                still_legal = self._legal_after(row, legal)
                choice = self._best_choice(bucket, still_legal)
            yield from ((word, *game) for game in self.games(choice, bucket, still_legal))

    def _perfect_candidate(self, candidates: Indices) -> int | None:
        """Return the first candidate that tells all the others apart, which nothing can beat."""
        guesses = self._guess_index[candidates]
        if len(candidates) <= 2:
            return int(guesses[0])
        table = self._table[np.ix_(guesses, candidates)]
        perfect = guesses[uncertainty_left(table, self._length) == 0]
        return int(perfect[0]) if len(perfect) else None

    def _best_choice(self, candidates: Indices, legal: Indices) -> int:
        """Return the legal guess with the most bits, preferring a candidate in a tie."""
        none_skipped = legal[-1] == len(legal) - 1
        table = self._table[: len(legal)] if none_skipped else self._table[legal]
        left = uncertainty_left(table[:, candidates], self._length)
        tied = legal[left == left.min()]
        could_win = np.intersect1d(tied, self._guess_index[candidates])
        return int(could_win[0] if len(could_win) else tied[0])

    def _legal_after(self, row: Row, legal: Indices) -> Indices:
        if self._difficulty is Difficulty.NORMAL:
            return legal
        words: Sequence[str] = self._allowed[legal].tolist()
        return legal[legal_mask(words, row, self._difficulty)]
