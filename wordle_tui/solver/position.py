"""Where a game stands: which words its clues leave."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.contradictions import refuse_contradictions
from wordle_tui.solver.filters import Filters
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import counted

NO_FILTERS = Filters()


@dataclass(frozen=True, repr=False)
class Position:
    """`answers` and `rarer` are the words that fit, on and off the answer list."""

    lists: WordLists
    rows: tuple[Row, ...]
    filters: Filters
    difficulty: Difficulty
    answers: tuple[str, ...]
    rarer: tuple[str, ...]

    @property
    def candidates(self) -> tuple[str, ...]:
        return self.answers or self.rarer

    @property
    def fallback(self) -> bool:
        return bool(self.rarer) and not self.answers

    @property
    def solved(self) -> bool:
        return any(row.won for row in self.rows)

    @property
    def rows_left(self) -> int:
        return max(0, self.lists.variant.rows - len(self.rows))

    @property
    def summary(self) -> str:
        rarer = counted(len(self.rarer), "rarer word")
        if self.solved:
            return f"Solved: the answer is {next(r for r in self.rows if r.won).guess.upper()}."
        if self.fallback:
            return f"No answer on the list fits, which leaves {rarer} from the allowed list."
        if not self.answers:
            return "No word on the lists fits."
        besides = f", besides {rarer}" if self.rarer else ""
        return f"{counted(len(self.answers), 'candidate')} left{besides}."


def find_position(
    lists: WordLists,
    rows: Sequence[Row],
    filters: Filters = NO_FILTERS,
    difficulty: Difficulty = Difficulty.NORMAL,
) -> Position:
    """Raises `BadInputError` for clues that contradict each other."""
    fitting = fitting_words(lists.allowed, rows, filters)
    if not fitting:
        refuse_contradictions(rows, filters, lists.variant.length)
    on_list = set(lists.answers)
    answers = tuple(word for word in fitting if word in on_list)
    rarer = tuple(word for word in fitting if word not in on_list)
    return Position(lists, tuple(rows), filters, difficulty, answers, rarer)


def fitting_words(
    words: Sequence[str], rows: Sequence[Row], filters: Filters = NO_FILTERS
) -> tuple[str, ...]:
    """The words that would have given every clue, in their given order."""
    for row in rows:
        words = list(filter(row.fits, words))
    if filters:
        words = list(filter(filters.fits, words))
    return tuple(words)
