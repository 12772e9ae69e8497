"""The review of a whole game on several boards, against the strategy for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from wordle_tui.analysis.costs import format_guesses
from wordle_tui.analysis.game_review import GameReview, Lesson
from wordle_tui.analysis.game_scores import GameScores, Scores
from wordle_tui.analysis.multi_board.mistakes import BoardsMistake
from wordle_tui.analysis.multi_board.row import BoardsRowReview
from wordle_tui.analysis.multi_board.situation import BoardsSituation
from wordle_tui.analysis.scores import TOP_SCORE
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.lexicon import capitals
from wordle_tui.solver import Cancelled
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.multi_board import BoardStrategy, Candidates, sure_words
from wordle_tui.solver.multi_board_estimate import Estimator
from wordle_tui.solver.optimal import SearchCancelled
from wordle_tui.text.phrases import and_list, plural
from wordle_tui.text.share import SharedReview

# With less than this left to lose, guesses are compared as if the game had rows to spare.
_MIN_STAKE, _AMPLE_ROWS = 0.1, 99


@dataclass(frozen=True)
class BoardsReview(GameReview[BoardsRowReview]):
    """The review of a game on several boards, against the strategy."""

    end: BoardsSituation
    """The situation after the last row."""
    best_line: tuple[str, ...]
    """The guesses that the strategy makes against these answers."""

    @property
    def won(self) -> bool:
        return not self.end.candidates

    @property
    def par(self) -> float:
        return self.rows[0].situation.expected_guesses

    @property
    def give_up_cost(self) -> float:
        return self.taken - self.end.expected_guesses

    @property
    def hint_cost(self) -> float:
        return 0.0  # These hints only tell what the review assumes that the player knew.

    @property
    def headline(self) -> str:
        return f"{self._describe_taken()}, against an estimated par of {self.par:.1f}."

    @property
    def best_line_note(self) -> str:
        """A sentence on how the strategy finds answers that are off the list, if any are."""
        return self._describe_unlisted("strong play")

    @property
    def give_up_sentence(self) -> str:
        """A sentence on what giving up cost, or an empty string."""
        if not self.gave_up:
            return ""
        end = self.end
        left = f"{plural(len(end.candidates), 'board')} and {plural(end.rows_left, 'row')} left"
        if end.is_lost:
            return f"You gave up with {left}, when the game was already lost."
        saving = "next to nothing"
        if round(self.give_up_cost, 1):
            saving = f"about {format_guesses(self.give_up_cost)}"
        return (
            f"You gave up with {left}. Playing on with {capitals(end.best)} should save {saving}."
        )

    def _lesson_from(self, row_index: int) -> Lesson:
        kind = [*(row.mistake for row in self.rows), BoardsMistake.GAVE_UP][row_index]
        assert kind
        return Lesson(row_index, kind.label, kind.advice)

    @property
    def assumption(self) -> str:
        lists, unlisted = self.lists, self.unlisted_answers
        added = f" with {and_list(unlisted)} added," if unlisted else ""
        everyday = " The strategy keeps to everyday words." if lists.qualifier else ""
        return (
            f"This review is an estimate. It compares you with a strong strategy, "
            "which plays a sure word first, and otherwise the word that tells most about all the "
            f"boards, favouring one that could solve a board. "
            f"Assumes {lists.answers_phrase},{added} each as likely as any other.{everyday}"
        )

    @property
    def share_figures(self) -> SharedReview:
        words_left = [
            [len(row.left[number]) for row in self.rows if number in row.left]
            for number in range(1, len(self.answers) + 1)
        ]
        return SharedReview(words_left, self.skill, self.luck)

    @property
    def scores(self) -> GameScores:
        """The figures that are cached. The coach's habits are for one board, so no row is kept."""
        return GameScores(Scores(self.skill, self.luck), self.par, self.hint_cost, ())


def review_boards(
    lists: WordLists,
    guesses: Sequence[str],
    answers: Sequence[str],
    cancelled: Cancelled | None = None,
) -> BoardsReview:
    """Review a game of several boards. One that is not over was given up.

    Raises `SearchCancelled` once `cancelled` returns true.
    """
    reviewer = _Reviewer(lists, answers)
    situation, rows = reviewer.start, []
    for guess in guesses:
        if cancelled and cancelled():
            raise SearchCancelled
        row, situation = reviewer.review_row(situation, guess)
        rows.append(row)
    return BoardsReview(lists, tuple(answers), tuple(rows), situation, reviewer.best_line())


class _Reviewer:
    """A reviewer of one game's rows. It judges a guess before it looks at the answers."""

    def __init__(self, lists: WordLists, answers: Sequence[str]) -> None:
        self._lists, self._answers = lists, dict(enumerate(answers, start=1))
        candidates = tuple(dict.fromkeys([*lists.answers, *sorted(answers)]))
        self._strategy = BoardStrategy(lists.advised, candidates)
        self._estimator = Estimator(self._strategy)
        self.start = self._situation(
            dict.fromkeys(self._answers, candidates), dict.fromkeys(self._answers, ()), 0
        )

    def review_row(
        self, situation: BoardsSituation, guess: str
    ) -> tuple[BoardsRowReview, BoardsSituation]:
        """Return the review of `guess`, and the situation after it."""
        best, cost, skill = self._score(situation, guess)
        rows = {number: row_for(guess, self._answers[number]) for number in situation.candidates}
        left = self._words_left(situation.candidates, guess)
        in_play = [number for number, row in rows.items() if not row.won]
        after = self._situation(
            {number: left[number] for number in in_play},
            {number: (*situation.clues[number], rows[number]) for number in in_play},
            situation.rows_played + 1,
        )
        review = BoardsRowReview(
            situation=situation,
            guess=guess,
            rows=rows,
            left=left,
            best=best,
            choice_cost=cost,
            luck_cost=after.expected_guesses - situation.expected_guesses - cost,
            skill=skill,
            fair_try_on=self._fair_try_on(situation, guess),
            typical_left=(
                self._typical_left(situation, guess),
                self._typical_left(situation, best),
            ),
        )
        return review, after

    def best_line(self) -> tuple[str, ...]:
        """Return the guesses that the strategy makes against these answers."""
        line, candidates = list[str](), self.start.candidates
        while candidates and (rows_left := self._lists.variant.rows - len(line)):
            line.append(guess := self._strategy.best_guess(tuple(candidates.values()), rows_left))
            left = self._words_left(candidates, guess)
            candidates = {number: words for number, words in left.items() if words != (guess,)}
        return tuple(line)

    def _situation(
        self, candidates: dict[int, Candidates], clues: dict[int, tuple[Row, ...]], played: int
    ) -> BoardsSituation:
        boards, rows_left = tuple(candidates.values()), self._lists.variant.rows - played
        best = self._strategy.best_guess(boards, rows_left) if boards and rows_left else ""
        to_come = self._estimator.guesses_left(boards, rows_left, best) if boards else 0
        return BoardsSituation(candidates, clues, played, rows_left, best, played + to_come)

    def _score(self, situation: BoardsSituation, guess: str) -> tuple[str, float, int]:
        """Return the guess to call best, and the choice cost and skill of `guess`.

        Skill loses the share of a guess that was wasted or, near a loss, of what was left to lose.
        """
        boards, sure = situation.boards, situation.sure_words.values()
        # Sure words must all be played, and the order among them changes nothing.
        if guess in (sure or [situation.best, *sure_words(boards)]):
            return guess, 0.0, TOP_SCORE
        best = situation.best if situation.best in sure or not sure else next(iter(sure))
        if self._fair_try_on(situation, guess):
            return best, 0.0, TOP_SCORE

        def extra_guesses(rows_left: int) -> float:
            own, strategy = (
                self._estimator.guesses_left(boards, rows_left, w) for w in (guess, best)
            )
            return max(0.0, own - strategy)

        cost = extra_guesses(situation.rows_left)
        stake = min(1.0, self._lists.variant.loss_guesses - situation.expected_guesses)
        wasted = cost / stake if stake >= _MIN_STAKE else max(cost, extra_guesses(_AMPLE_ROWS))
        if not (wasted or sure or guess in self._lists.withheld):
            best = guess
        return best, cost, round(TOP_SCORE * (1 - min(wasted, 1)))

    def _fair_try_on(self, situation: BoardsSituation, guess: str) -> int | None:
        """Return a board that `guess` fits when no listed answer does, or None.

        Its answer is then off the list, and the player had no way to tell it from their guess.
        """
        for number, words in situation.candidates.items():
            fits = guess not in words and all(row.fits(guess) for row in situation.clues[number])
            if fits and set(words).isdisjoint(self._lists.answers):
                return number
        return None

    def _words_left(self, candidates: dict[int, Candidates], guess: str) -> dict[int, Candidates]:
        return {
            number: bucket
            for number, words in candidates.items()
            for bucket in self._strategy.buckets(guess, words)
            if self._answers[number] in bucket
        }

    def _typical_left(self, situation: BoardsSituation, guess: str) -> float:
        """Return the words that `guess` leaves on average, over the boards that it leaves open."""
        return fsum(
            len(bucket) ** 2 / len(words)
            for words in situation.boards
            for bucket in self._strategy.buckets(guess, words)
            if bucket != (guess,)
        )
