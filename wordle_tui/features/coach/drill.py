"""A drill being played, and the grade of each guess."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from random import Random
from threading import Lock
from typing import TYPE_CHECKING

from wordle_tui.analysis.knowledge import Knowledge
from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.game import Game, GuessError
from wordle_tui.features.coach.drill_queue import drill_lists, unfinished_answers
from wordle_tui.features.coach.positions import (
    ENDGAME,
    DrillPosition,
)
from wordle_tui.lexicon import capitals
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.solver import Cancelled
from wordle_tui.solver.position import fitting_words
from wordle_tui.storage.records import DrillResult
from wordle_tui.storage.tables import DRILLS
from wordle_tui.text.phrases import plural

if TYPE_CHECKING:
    from wordle_tui.analysis.review import RowReview
    from wordle_tui.analysis.scorer import GuessScorer


@dataclass(frozen=True)
class Grade:
    """The verdict on a drill guess, which passes unless its review finds a mistake."""

    review: "RowReview"

    @property
    def passed(self) -> bool:
        return self.review.mistake is None

    @property
    def verdict(self) -> str:
        """The name of the mistake, or else `Best` or `Good`."""
        mistake = self.review.mistake
        return mistake.label if mistake else "Best" if self.review.choice.is_best else "Good"

    @property
    def headline(self) -> str:
        """A summary, such as `Forgotten clue: skill 40.`"""
        return f"{self.verdict}: skill {self.review.skill}."

    @property
    def sentence(self) -> str:
        """The reason for the verdict. It names no word that could still be the answer."""
        return self.review.spoiler_free_sentence


def drill_tally(passes: Sequence[bool | None]) -> str:
    """Describe how many drills were passed. None stands for a drill with no guess."""
    if not passes:
        return "No such position came up with these words. Try another kind of drill."
    played = [passed for passed in passes if passed is not None]
    if not played:
        return "No position was played."
    return f"You passed {sum(played):,} of {plural(len(played), 'position')}."


class Drill:
    """A drill position being played with an answer drawn from its candidates.

    `game` holds the position's rows, followed by the player's.

    `prepare` and `grade` load NumPy and search, so a screen calls them in a worker thread. They
    raise `SearchCancelled` once `cancelled` returns true. The other methods are quick, and belong
    on the UI thread.
    """

    def __init__(
        self, history: History, position: DrillPosition, rng: Random | None = None
    ) -> None:
        self.position, self._history = position, history
        self._first_grade: Grade | None = None
        self._lists = drill_lists(position.variant)
        self._candidates = fitting_words(self._lists.answers, position.rows)
        # The original answer stays in the draw, or the odds that a grade quotes would be wrong.
        secrets = unfinished_answers(history, position.variant)
        possible = [word for word in self._candidates if word not in secrets]
        answer = (rng or Random()).choice(possible) if possible else position.original_answer
        assert answer, "A position that was not met in a game needs a candidate that is no secret."
        guesses = (row.guess for row in position.rows)
        self.game = Game.resume(answer, guesses, position.difficulty, variant=position.variant)
        self._search_lock = Lock()
        self._cancelled: Cancelled | None = None

    @property
    def passed(self) -> bool | None:
        """Whether the first guess passed, or None until its grade is saved."""
        return self._first_grade.passed if self._first_grade else None

    @property
    def origin(self) -> str:
        """Where the position is from, with a warning if the player may expect its old answer."""
        position = self.position
        if position.original_answer and set(self._candidates) - {position.original_answer}:
            return f"{position.origin} The answer may be different this time."
        return position.origin

    @property
    def question(self) -> str:
        rows = plural(self.game.variant.rows - len(self.position.rows), "row")
        if not self._candidates:
            return f"The answer is not on the answer list, and you have {rows} left. What fits?"
        words = plural(len(self._candidates), "word")
        return f"{words} could be the answer, with {rows} left. What do you play?"

    @property
    def advice(self) -> str:
        """The advice that the position is meant to practise."""
        kinds = {str(kind): kind for kind in Mistake} | {ENDGAME: Mistake.WRONG_CANDIDATE}
        return kinds.get(self.position.kind, Mistake.WEAK_GUESS).advice(self._lists)

    def next_step(self, skip_key: str) -> str:
        """Say whether the first guess passed and what the player can do now, or "" before it."""
        if self.passed is None:
            return ""
        outcome = "passed" if self.passed else "did not pass"
        return f"Your first guess {outcome}. Play on, or {skip_key} for the next drill."

    @property
    def ending(self) -> str:
        """The message shown when the game is over or the player moves on."""
        sentences = [
            "Solved." if self.game.won else f"The answer was {capitals(self.game.answer)}."
        ]
        if (first := self._first_grade) and not first.review.choice.is_best:
            guess, best = capitals(first.review.row.guess), capitals(first.review.best)
            sentences.append(f"In place of {guess}, the best everyday word was {best}.")
        if self.passed is False and self._candidates:
            sentences.append("This position will come back another day.")
        return " ".join(sentences)

    def guess(self, word: str) -> Row:
        """Play `word`. Raise `GuessError` as the game would."""
        return self.game.guess(word)

    def refusal(self, word: str) -> str | None:
        """Return why `word` would be refused, or None if it would be accepted."""
        try:
            copy(self.game).guess(word)
        except GuessError as error:
            return str(error)
        return None

    def prepare(self, cancelled: Cancelled | None = None) -> None:
        """Search the position while the player thinks, so that the first grade is quick."""
        with self._search_lock:
            self._cancelled = cancelled
            self._scorer.situation(Knowledge(self.position.rows), self.game.answer)

    def grade(self, row: int = -1, cancelled: Cancelled | None = None) -> Grade:
        """Grade a row of `game`, by default the last."""
        from wordle_tui.analysis.review import review_row

        known, guess = Knowledge(self.game.rows[:row]), self.game.rows[row].guess
        with self._search_lock:
            self._cancelled = cancelled
            return Grade(review_row(self._scorer, known, guess, self.game.answer))

    def save_result(self, grade: Grade) -> None:
        """Save the drill's result. Only the first guess counts, so later grades are ignored."""
        position = self.position
        if self.passed is None and grade.review.earlier == position.rows:
            self._first_grade = grade
            result = DrillResult(
                clock.now(),
                position.difficulty,
                position.rows,
                position.kind,
                grade.passed,
                position.variant,
            )
            self._history.records.save_or_queue(DRILLS, result)

    @cached_property
    def _scorer(self) -> "GuessScorer":
        from wordle_tui.analysis.scorer import GuessScorer

        # Every call shares one scorer, so that `grade` reuses the search from `prepare`.
        return GuessScorer(
            self._lists, self.game.difficulty, lambda: bool(self._cancelled and self._cancelled())
        )
