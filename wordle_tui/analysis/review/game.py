"""The review of a whole game on one board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import fsum

from wordle_tui.analysis.costs import format_guesses
from wordle_tui.analysis.game_review import GameReview, Lesson
from wordle_tui.analysis.game_scores import GameScores, RowScores, Scores
from wordle_tui.analysis.knowledge import Knowledge
from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.analysis.review.row import RowReview, review_row
from wordle_tui.analysis.scorer import GuessScorer, Situation
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.game import Game
from wordle_tui.engine.hints import Hint
from wordle_tui.lexicon import capitals
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import plural
from wordle_tui.text.share import SharedReview


@dataclass(frozen=True)
class Review(GameReview[RowReview]):
    """The review of a game on one board, against best play."""

    given_up_in: Situation | None
    """The situation in which the player gave up, if they did."""
    best_line: tuple[Row, ...] = ()
    """The game that best play has with this answer, and no hints."""

    @property
    def won(self) -> bool:
        return self.rows[-1].row.won

    @property
    def par(self) -> float:
        return self.rows[0].before_hints.expected_guesses

    @property
    def give_up_cost(self) -> float:
        return self.taken - self.given_up_in.expected_guesses if self.given_up_in else 0.0

    @property
    def hint_cost(self) -> float:
        last = self.given_up_in
        after_last_row = last.expected_guesses - self.rows[-1].expected_after if last else 0.0
        return fsum(row.hint_cost for row in self.rows) + after_last_row

    @property
    def headline(self) -> str:
        return f"{self._describe_taken()}. Best play averages {self.par:.1f}."

    @property
    def best_line_note(self) -> str:
        """A sentence on how best play finds an answer that is off the list, or an empty string."""
        return self._describe_unlisted("best play")

    @property
    def give_up_sentence(self) -> str:
        """A sentence on what giving up cost, or an empty string."""
        if not (last := self.given_up_in):
            return ""
        left = f"{plural(len(last.candidates), 'word')} and {plural(last.rows_left, 'row')} left"
        best = capitals(last.best.guess)
        if len(last.candidates) == 1:
            return f"You gave up with {left}. {best} would have won in row {len(self.rows) + 1}."
        return (
            f"You gave up with {left}. Playing on with {best} "
            f"saves {format_guesses(self.give_up_cost)} on average."
        )

    def _lesson_from(self, row_index: int) -> Lesson:
        kind = [*(row.mistake for row in self.rows), Mistake.GAVE_UP][row_index]
        assert kind
        return Lesson(row_index, kind.label, kind.advice(self.lists))

    @property
    def assumption(self) -> str:
        lists = self.lists
        added = "".join(f", with {answer} added" for answer in self.unlisted_answers)
        odds = ", each as likely as any other" if added or len(lists.answers) > 1 else ""
        everyday = " Best play keeps to everyday words." if lists.qualifier else ""
        return f"Assumes {lists.answers_phrase}{added}{odds}.{everyday}"

    @property
    def share_figures(self) -> SharedReview:
        return SharedReview([[row.after for row in self.rows]], self.skill, self.luck)

    @property
    def scores(self) -> GameScores:
        """The figures that are cached for the coach."""
        rows = [
            RowScores(row.before, row.best, row.choice_cost, row.cause.kind if row.cause else None)
            for row in self.rows
        ]
        if last := self.given_up_in:
            rows.append(
                RowScores(len(last.candidates), last.best.guess, self.give_up_cost, Mistake.GAVE_UP)
            )
        return GameScores(Scores(self.skill, self.luck), self.par, self.hint_cost, tuple(rows))


def review_game(game: Game, lists: WordLists, hints: Sequence[Hint] = ()) -> Review:
    """Review a game in one call. One that is not over was given up."""
    return review_with(GuessScorer(lists, game.difficulty), game, hints)


def review_with(scorer: GuessScorer, game: Game, hints: Sequence[Hint] = ()) -> Review:
    """Review a game with an existing scorer, and so with its cached searches."""
    rows = list(review_rows(scorer, game, hints))
    return with_best_line(scorer, summarize_rows(scorer, rows, hints))


def review_rows(scorer: GuessScorer, game: Game, hints: Sequence[Hint] = ()) -> Iterator[RowReview]:
    """Yield each row's review when it is ready. Raise `SearchCancelled` if the scorer is."""
    before_hints = Knowledge()
    for number, row in enumerate(game.rows):
        known = Knowledge.after(game.rows[:number], game.answer, hints)
        yield review_row(scorer, known, row.guess, game.answer, before_hints)
        before_hints = known.with_row(row)


def summarize_rows(
    scorer: GuessScorer, rows: Sequence[RowReview], hints: Sequence[Hint] = ()
) -> Review:
    """Combine all the rows from `review_rows` into a review that has no best line yet."""
    last, given_up_in = rows[-1], None
    if not last.row.won and last.situation.rows_left > 1:
        known = Knowledge.after((*last.earlier, last.row), last.answer, hints)
        given_up_in = scorer.situation(known, last.answer)
    return Review(scorer.lists, (last.answer,), tuple(rows), given_up_in)


def with_best_line(scorer: GuessScorer, review: Review) -> Review:
    """Return the review with the rows that best play would have played against its answer."""
    answer, known = review.rows[0].answer, Knowledge()
    # Where the player met the same situation, use the best guess shown there, so the two agree.
    shown = {row.situation.known: row.best for row in review.rows}
    while len(known.rows) < scorer.lists.variant.rows and not any(row.won for row in known.rows):
        guess = shown.get(known) or scorer.situation(known, answer).best.guess
        known = known.with_row(row_for(guess, answer))
    return replace(review, best_line=known.rows)
