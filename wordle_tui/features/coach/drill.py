"""A drill being played, the grade of each guess, and the queue of positions to drill."""

from collections.abc import Collection, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from random import Random
from threading import Lock
from typing import TYPE_CHECKING

from wordle_tui.analysis.knowledge import Knowledge
from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.analysis.score_cache import ScoreCache, finished_games
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.game import Game, GuessError
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.features.coach.habits import ScoredGame
from wordle_tui.features.coach.positions import (
    ENDGAME,
    DrillPosition,
    costliest_positions,
    due_positions,
    generated_positions,
)
from wordle_tui.lexicon import AdviceWords, capitals
from wordle_tui.play import clock, puzzles
from wordle_tui.play.history import History
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists, shipped_lists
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


_MAX_GENERATED = 1000


class Drill:
    """A drill position being played with a fresh answer.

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
        self._lists = _lists(position.variant)
        self._candidates = fitting_words(self._lists.answers, position.rows)
        avoided = {*unfinished_answers(history, position.variant), position.original_answer}
        fresh = [word for word in self._candidates if word not in avoided]
        answer = (rng or Random()).choice(fresh) if fresh else position.original_answer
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


def drill_results(history: History) -> list[DrillResult]:
    """Return the results of the drills that were played, oldest first."""
    return sorted(history.records.read(DRILLS, ordered=True), key=lambda result: result.played)


def positions_to_drill(
    history: History, variant: Variant = CLASSIC, kind: str | None = None
) -> Iterator[DrillPosition]:
    """Return the drill queue, using the games that have been scored so far."""
    games = ScoreCache(history, variant).scored_games(finished_games(history, variant=variant))
    return drill_queue(history, games, kind, variant=variant)


def drill_queue(
    history: History,
    games: Sequence[ScoredGame],
    kind: str | None = None,
    rng: Random | None = None,
    variant: Variant = CLASSIC,
) -> Iterator[DrillPosition]:
    """Yield missed positions that are due, then the costliest in `games`, then generated ones."""
    results = [result for result in drill_results(history) if result.variant == variant]
    tried = {(result.difficulty, result.rows) for result in results}
    due = due_positions(results, clock.today())
    own = (found for found in costliest_positions(games, variant) if found.key not in tried)
    shown: set[tuple[Difficulty, tuple[Row, ...]]] = set()
    secrets = unfinished_answers(history, variant)

    def is_wanted(position: DrillPosition) -> bool:
        return position.key not in shown and _is_fair(position, secrets)

    # An empty board is always the same position, so it is drilled only on request.
    met = (found for found in chain(due, own) if (found.kind == kind if kind else found.rows))
    difficulty = history.settings.difficulty
    generated = generated_positions(_lists(variant), kind, difficulty, rng or Random(), is_wanted)
    for position in chain(filter(is_wanted, met), islice(generated, _MAX_GENERATED)):
        shown.add(position.key)
        yield position
        # A new daily may have come out while the position was played.
        secrets = unfinished_answers(history, variant)


def unfinished_answers(history: History, variant: Variant) -> set[str]:
    """Return the answers of unfinished games, including today's daily even if not started."""
    games = [game for mode in Mode for game in history.games.unfinished(mode, variant)]
    if clock.day_number() >= 1:
        games.append(puzzles.daily(history, variant))
    return {game.answer for game in games if not game.over}


def _is_fair(position: DrillPosition, secrets: Collection[str]) -> bool:
    """Return whether a position has an answer on the list, and can reveal none of `secrets`."""
    candidates = fitting_words(_lists(position.variant).answers, position.rows)
    return bool(candidates) and not (position.rows and any(word in secrets for word in candidates))


def _lists(variant: Variant) -> WordLists:
    # A drill teaches what a player could find for themselves, whatever the advice setting.
    return shipped_lists(variant, AdviceWords.EVERYDAY)
