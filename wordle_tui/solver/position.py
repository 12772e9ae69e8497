"""Where a game stands: which words its clues leave."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from string import ascii_lowercase
from typing import Self

from wordle_tui.engine.difficulty import Difficulty, copies_shown
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.contradictions import refuse_contradictions
from wordle_tui.solver.filters import Filters
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import counted, word_list

NO_FILTERS = Filters()
_FEW = 20


@dataclass(frozen=True, repr=False)
class Position:
    """`answers` and `rarer` are the words that fit, on and off the answer list.

    Any others that fit are `withheld`: the solver neither expects nor names them.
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
        return self.answers or self.rarer

    @property
    def fallback(self) -> bool:
        return bool(self.rarer or self.withheld) and not self.answers

    @property
    def solved(self) -> bool:
        return any(row.won for row in self.rows)

    @property
    def rows_left(self) -> int:
        return max(0, self.lists.variant.rows - len(self.rows))

    @property
    def summary(self) -> str:
        others = counted(len(self.rarer), "other word")
        if self.solved:
            return f"Solved: the answer is {next(r for r in self.rows if r.won).guess.upper()}."
        if self.answers:
            besides = f", and {others} not on the answer list" if self.rarer else ""
            return f"{counted(len(self.answers), 'candidate')} left{besides}."
        if self.rarer:
            return f"No answer on the list fits, which leaves {others} from the allowed list."
        if self.withheld:
            return "Only a word that is never suggested fits."
        return "No word on the lists fits."

    def listing(self, most: int | None) -> list[str]:
        """A line of up to `most` candidates, and lines for the other words worth seeing."""
        everyday, rare = self._others()
        lines = [word_list(self.candidates, most)]
        if everyday:
            # Another game's answer may be one of these, so they are cut only if the rest are.
            cut = most if most and len(self.candidates) > most else None
            lines.append(f"Not on the answer list: {word_list(everyday, cut)}")
        if rare and (most is None or self._few_fit):
            lines.append(f"Rarer: {word_list(rare)}")
        return lines

    def has_more_than(self, most: int | None) -> bool:
        """Whether that listing leaves a word out."""
        hidden = self._others()[1] and not self._few_fit
        return most is not None and bool(hidden or len(self.candidates) > most)

    def where(self, holds: Callable[[str], bool]) -> Self:
        """The position once something more is known of the answer."""
        return replace(
            self,
            answers=tuple(filter(holds, self.answers)),
            rarer=tuple(filter(holds, self.rarer)),
            withheld=tuple(filter(holds, self.withheld)),
        )

    @property
    def _few_fit(self) -> bool:
        return len(self.answers + self.rarer) <= _FEW

    def _others(self) -> tuple[list[str], list[str]]:
        """The everyday and the rare words that fit, besides the candidates."""
        others, known = self.rarer if self.answers else (), self.lists.variant.lexicon.everyday
        return [w for w in others if w in known], [w for w in others if w not in known]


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
    rarer = tuple(word for word in fitting if word not in on_list and word not in lists.withheld)
    withheld = tuple(word for word in fitting if word in lists.withheld)
    return Position(lists, tuple(rows), filters, difficulty, answers, rarer, withheld)


def likeliest_words(lists: WordLists, rows: Sequence[Row]) -> tuple[str, ...]:
    """The answers that fit or, once the clues have ruled them out, the next likeliest words."""
    return (
        fitting_words(lists.answers, rows)
        or fitting_words(lists.advised, rows)
        or tuple(word for word in fitting_words(lists.allowed, rows) if word not in lists.withheld)
    )


def fitting_words(
    words: Sequence[str], rows: Sequence[Row], filters: Filters = NO_FILTERS
) -> tuple[str, ...]:
    """The words that would have given every clue, in their given order."""
    for row in rows:
        words = _fitting(words, row)
    if filters:
        words = list(filter(filters.fits, words))
    return tuple(words)


def _fitting(words: Sequence[str], row: Row) -> list[str]:
    """The engine judges, but only once for all the words that differ in letters not guessed."""
    absent, fits = set(row.guess).difference(copies_shown(row)), cache(row.fits)
    blanks = str.maketrans({each: each if each in row.guess else "_" for each in ascii_lowercase})
    return [word for word in words if absent.isdisjoint(word) and fits(word.translate(blanks))]
