"""What every game's review has, on one board or several: its costs, its verdict and its lesson."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import fsum
from typing import Generic, NamedTuple, Protocol, TypeVar

from wordle_tui.analysis.costs import describe_costs
from wordle_tui.analysis.scores import EVEN_LUCK, mean_score
from wordle_tui.engine.variant import number_word
from wordle_tui.lexicon import capitals
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import and_list, plural
from wordle_tui.text.share import SharedReview

# The verdict speaks of luck from this many points off even, and this share of a guess.
_CLEAR_LUCK_POINTS, _CLEAR_LUCK_COST = 5, 0.2


class Lesson(NamedTuple):
    """The one thing to learn from a game: its costliest mistake.

    For giving up, `row_index` is that of the row that was not played.
    """

    row_index: int
    label: str
    advice: str


class ReviewedRow(Protocol):
    """The part of a row's review that a game's figures come from."""

    @property
    def skill(self) -> int: ...
    @property
    def luck(self) -> int: ...
    @property
    def choice_cost(self) -> float: ...
    @property
    def mistake(self) -> str | None: ...


RowT = TypeVar("RowT", bound=ReviewedRow, covariant=True)


@dataclass(frozen=True)
class GameReview(ABC, Generic[RowT]):
    """The review of a whole game, which has at least one row.

    `taken` = `par` + `choice_cost` + `luck_cost`.
    """

    lists: WordLists
    answers: tuple[str, ...]
    rows: tuple[RowT, ...]

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def par(self) -> float:
        """The guesses that a game takes on average, played well from an empty board."""

    @property
    @abstractmethod
    def give_up_cost(self) -> float:
        """The part of `choice_cost` that giving up accounts for."""

    @property
    @abstractmethod
    def hint_cost(self) -> float:
        """The part of `luck_cost` that hints account for."""

    @property
    @abstractmethod
    def headline(self) -> str:
        """The guesses taken beside par, such as `You took 4 guesses. Best play averages 3.5.`"""

    @property
    @abstractmethod
    def assumption(self) -> str:
        """Sentences on the word lists and the strategy that the review assumes."""

    @property
    @abstractmethod
    def share_figures(self) -> SharedReview:
        """The figures that go into a share text."""

    @abstractmethod
    def _lesson_from(self, row_index: int) -> Lesson:
        """Return the lesson of a row with a mistake, or of giving up."""

    @property
    def gave_up(self) -> bool:
        return not self.won and len(self.rows) < self.lists.variant.rows

    @property
    def taken(self) -> int:
        """The guesses taken. A game that was not won counts as one more than the board has rows."""
        return len(self.rows) if self.won else self.lists.variant.loss_guesses

    @property
    def choice_cost(self) -> float:
        return fsum(row.choice_cost for row in self.rows) + self.give_up_cost

    @property
    def luck_cost(self) -> float:
        """What the player didn't choose: the colours of the rows, and what the hints showed."""
        return self.taken - self.par - self.choice_cost

    @property
    def give_up_skill(self) -> int | None:
        """The skill of giving up, which counts as a row, or None if no chance was given up."""
        return 0 if self.give_up_cost else None

    @property
    def skill(self) -> int:
        skills = [*(row.skill for row in self.rows), self.give_up_skill]
        return mean_score(skill for skill in skills if skill is not None)

    @property
    def luck(self) -> int:
        return mean_score(row.luck for row in self.rows)

    @property
    def verdict(self) -> str:
        """The game in plain words, such as `Two guesses could have been better. You were lucky.`"""
        play = f"You made no mistakes{' until you gave up' if self.give_up_cost else ''}."
        if mistakes := sum(bool(row.mistake) for row in self.rows):
            guesses = "guess" if mistakes == 1 else "guesses"
            play = f"{number_word(mistakes).capitalize()} {guesses} could have been better."
        # A row's score is capped and its cost is not, so the words must agree with both.
        points, saving = self.luck - EVEN_LUCK, self.hint_cost - self.luck_cost
        if points >= _CLEAR_LUCK_POINTS and saving >= _CLEAR_LUCK_COST:
            return f"{play} You were lucky."
        if points <= -_CLEAR_LUCK_POINTS and saving <= -_CLEAR_LUCK_COST:
            return f"{play} You were unlucky."
        return play

    @property
    def cost_breakdown(self) -> str:
        """A sentence on what choices, hints and luck cost."""
        return describe_costs(self.choice_cost, self.luck_cost, self.hint_cost)

    @property
    def lesson(self) -> Lesson | None:
        """The costliest mistake, with its advice, or None if there was no mistake."""
        costs = {index: row.choice_cost for index, row in enumerate(self.rows) if row.mistake}
        if self.give_up_cost:
            costs[len(self.rows)] = self.give_up_cost
        return self._lesson_from(max(costs, key=costs.__getitem__)) if costs else None

    @property
    def unlisted_answers(self) -> list[str]:
        """The answers that the answer list lacks, in capitals."""
        return [capitals(answer) for answer in self.answers if answer not in self.lists.answers]

    def _describe_taken(self) -> str:
        """Return the start of the headline, such as `You took 4 guesses`."""
        guesses = plural(self.taken, "guess", "guesses")
        if self.won:
            return f"You took {guesses}"
        return f"{'Giving up' if self.gave_up else 'A loss'} counts as {guesses}"

    def _describe_unlisted(self, player: str) -> str:
        """Explain how `player`, such as best play, finds answers that the list lacks, if any."""
        if not (unlisted := self.unlisted_answers):
            return ""
        verb, them = ("is", "it") if len(unlisted) == 1 else ("are", "them")
        return (
            f"{and_list(unlisted)} {verb} not on the answer list, "
            f"so {player} was given {them} among the words to find."
        )
