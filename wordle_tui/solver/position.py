"""A position: the clues so far and the words that fit them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from wordle_tui.engine.difficulty import Difficulty, copies_shown
from wordle_tui.engine.feedback import Row
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import capitals
from wordle_tui.solver.contradictions import check_consistency
from wordle_tui.solver.filters import Filters
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import plural, word_list

NO_FILTERS = Filters()
_MAX_FITS_TO_LIST_RARE = 20


@dataclass(frozen=True, repr=False)
class Position:
    """The clues of a game so far, and the words that fit them.

    `answers` are those on the answer list, and `rarer` those off it. Any others that fit are
    `withheld`: the solver neither expects nor names them.
    """

    lists: WordLists
    rows: tuple[Row, ...]
    filters: Filters
    difficulty: Difficulty
    answers: tuple[str, ...]
    rarer: tuple[str, ...]
    withheld: tuple[str, ...] = ()

    @property
    def candidates(self) -> tuple[str, ...]:
        """The answers that fit or, if there are none, the rarer words that do."""
        return self.answers or self.rarer

    @property
    def fallback(self) -> bool:
        """Whether only words off the answer list fit."""
        return bool(self.rarer or self.withheld) and not self.answers

    @property
    def solved(self) -> bool:
        return any(row.won for row in self.rows)

    @property
    def in_play(self) -> bool:
        """Whether the board is unsolved, and has a candidate left."""
        return bool(self.candidates) and not self.solved

    @property
    def rows_left(self) -> int:
        return max(0, self.lists.variant.rows - len(self.rows))

    @property
    def summary(self) -> str:
        """A sentence that says how many words are left."""
        others = plural(len(self.rarer), "other word")
        if self.solved:
            return f"Solved: the answer is {capitals(next(r for r in self.rows if r.won).guess)}."
        if self.answers:
            besides = f", and {others} not on the answer list" if self.rarer else ""
            return f"{plural(len(self.answers), 'candidate')} left{besides}."
        if self.rarer:
            return f"No answer on the list fits, which leaves {others} from the allowed list."
        if self.withheld:
            return "Only a word that is never suggested fits."
        return "No word on the lists fits."

    def listing(self, limit: int | None) -> list[str]:
        """Return a line of up to `limit` candidates, and lines for other words worth seeing."""
        everyday, rare = self._other_words()
        lines = [word_list(self.candidates, limit)]
        if everyday:
            # Another game's answer may be one of these, so they are cut only if the rest are.
            cut = limit if limit and len(self.candidates) > limit else None
            lines.append(f"Not on the answer list: {word_list(everyday, cut)}")
        if rare and (limit is None or self._few_fit):
            lines.append(f"Rarer: {word_list(rare)}")
        return lines

    def is_truncated_at(self, limit: int | None) -> bool:
        """Return whether `listing` leaves a word out at this limit."""
        hidden = self._other_words()[1] and not self._few_fit
        return limit is not None and bool(hidden or len(self.candidates) > limit)

    def filtered(self, predicate: Callable[[str], bool]) -> Self:
        """Return the position with only the words that satisfy `predicate`."""
        return replace(
            self,
            answers=tuple(filter(predicate, self.answers)),
            rarer=tuple(filter(predicate, self.rarer)),
            withheld=tuple(filter(predicate, self.withheld)),
        )

    @property
    def _few_fit(self) -> bool:
        return len(self.answers + self.rarer) <= _MAX_FITS_TO_LIST_RARE

    def _other_words(self) -> tuple[list[str], list[str]]:
        """Return the everyday words and the rare words that fit, besides the candidates."""
        others, known = self.rarer if self.answers else (), self.lists.variant.lexicon.everyday
        return [w for w in others if w in known], [w for w in others if w not in known]


def find_position(
    lists: WordLists,
    rows: Sequence[Row],
    filters: Filters = NO_FILTERS,
    difficulty: Difficulty = Difficulty.NORMAL,
) -> Position:
    """Return the position after some clues. Raise `BadInputError` if they are contradictory."""
    fitting = fitting_words(lists.allowed, rows, filters)
    if not fitting:
        check_consistency(rows, filters, lists.variant)
    on_list = set(lists.answers)
    answers = tuple(word for word in fitting if word in on_list)
    if answers and lists.variant.language.is_pack:
        fitting = answers  # Another game may have other answers than ours, but a pack has none.
    rarer = tuple(word for word in fitting if word not in on_list and word not in lists.withheld)
    withheld = tuple(word for word in fitting if word in lists.withheld)
    return Position(lists, tuple(rows), filters, difficulty, answers, rarer, withheld)


def find_positions(
    lists: WordLists, boards: Sequence[Sequence[Row]], difficulty: Difficulty = Difficulty.NORMAL
) -> tuple[Position, ...]:
    """Return the position on each board of a game. An error names the board, if it has several."""
    positions = []
    for number, rows in enumerate(boards, start=1):
        try:
            positions.append(find_position(lists, rows, difficulty=difficulty))
        except BadInputError as error:
            raise BadInputError(f"Board {number}: " * (len(boards) > 1) + str(error)) from None
    return tuple(positions)


def rows_left(positions: Sequence[Position]) -> int:
    """Return the rows that a game has left, given the position on each of its boards."""
    return min(position.rows_left for position in positions)


def likeliest_words(lists: WordLists, rows: Sequence[Row]) -> tuple[str, ...]:
    """Return the answers that fit or, if the clues rule them all out, the next likeliest words."""
    return (
        fitting_words(lists.answers, rows)
        or fitting_words(lists.advised, rows)
        or tuple(word for word in fitting_words(lists.allowed, rows) if word not in lists.withheld)
    )


def fitting_words(
    words: Sequence[str], rows: Sequence[Row], filters: Filters = NO_FILTERS
) -> tuple[str, ...]:
    """Return the words that would have given every clue, in their given order."""
    for row in rows:
        words = _fitting(words, row)
    if filters:
        words = list(filter(filters.fits, words))
    return tuple(words)


def _fitting(words: Sequence[str], row: Row) -> list[str]:
    """Return the words that fit one row.

    Words that differ only in letters not guessed share one call to `Row.fits`.
    """
    absent, fits = set(row.guess).difference(copies_shown(row)), cache(row.fits)
    blanks = defaultdict(lambda: "_", {ord(letter): letter for letter in row.guess})
    return [word for word in words if absent.isdisjoint(word) and fits(word.translate(blanks))]
