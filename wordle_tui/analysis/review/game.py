"""The review of a whole game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from wordle_tui.analysis.game_scores import GameScores, RowScores, Scores
from wordle_tui.analysis.knowledge import Knowledge
from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.analysis.review.row import RowReview, review_row
from wordle_tui.analysis.review.sentences import describe_unlisted
from wordle_tui.analysis.scorer import GuessScorer, Situation
from wordle_tui.analysis.scores import cost_breakdown, describe_long_run, format_guesses, mean_score
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.game import Game
from wordle_tui.engine.hints import Hint
from wordle_tui.lexicon import capitals
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import plural
from wordle_tui.text.share import SharedReview


class Lesson(NamedTuple):
    """The one thing to learn from a game: its costliest mistake.

    `row` counts from 0. For giving up, it is the row that was not played.
    """

    row: int
    kind: Mistake
    advice: str


@dataclass(frozen=True)
class Review:
    """The review of a whole game, which has at least one row.

    `taken` = `par` + `choice_cost` + `luck_cost`. A loss counts as one guess more than the board
    has rows.
    """

    rows: tuple[RowReview, ...]
    given_up_in: Situation | None
    """The situation in which the player gave up, if they did."""
    best_line: tuple[Row, ...] = ()
    """The game that best play has with this answer, and no hints."""

    @property
    def lists(self) -> WordLists:
        return self.rows[0].situation.lists

    @property
    def taken(self) -> int:
        return len(self.rows) if self.rows[-1].row.won else self.lists.variant.loss_guesses

    @property
    def par(self) -> float:
        return self.rows[0].before_hints.expected_guesses

    @property
    def give_up_cost(self) -> float:
        """The part of `choice_cost` that giving up accounts for."""
        return self.taken - self.given_up_in.expected_guesses if self.given_up_in else 0.0

    @property
    def choice_cost(self) -> float:
        return fsum(row.choice_cost for row in self.rows) + self.give_up_cost

    @property
    def luck_cost(self) -> float:
        """What the player didn't choose: the colours of the rows, and what the hints showed."""
        return self.taken - self.par - self.choice_cost

    @property
    def hint_cost(self) -> float:
        """The part of `luck_cost` that hints account for."""
        last = self.given_up_in
        after_last_row = last.expected_guesses - self.rows[-1].expected_after if last else 0.0
        return fsum(row.hint_cost for row in self.rows) + after_last_row

    @property
    def skill(self) -> int:
        """The mean skill of the rows. Giving up counts as one more row, with no skill."""
        return mean_score([*(row.skill for row in self.rows), *([0] if self.given_up_in else [])])

    @property
    def luck(self) -> int:
        return mean_score(row.luck for row in self.rows)

    @property
    def headline(self) -> str:
        """A summary, such as `You took 4 guesses. Best play averages 3.5.`"""
        lead = f"You took {plural(self.taken, 'guess', 'guesses')}."
        if not self.rows[-1].row.won:
            lead = (
                f"{'Giving up' if self.given_up_in else 'A loss'} counts as {self.taken} guesses."
            )
        return f"{lead} Best play averages {self.par:.1f}."

    @property
    def cost_breakdown(self) -> str:
        """A sentence on what choices, hints and luck cost. Its rounded figures add up."""
        return cost_breakdown(self.taken, self.par, self.choice_cost, hint_cost=self.hint_cost)

    @property
    def skill_meaning(self) -> str:
        """A sentence that gives the skill of the rows played as the average that it leads to."""
        # Rounded as the other sentences show them, so that a reader's own sum agrees.
        average = round(self.par, 1) + round(self.choice_cost - self.give_up_cost, 1)
        return describe_long_run(
            average,
            self.lists.variant.rows,
            without=["hints"] if round(self.hint_cost, 1) else [],
            unfinished=bool(self.given_up_in),
        )

    @property
    def best_line_note(self) -> str:
        """A sentence on how best play finds an answer that is off the list, or an empty string."""
        return describe_unlisted([self.rows[0].answer], self.lists, "best play")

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

    @property
    def lesson(self) -> Lesson | None:
        """The costliest mistake, with its advice, or None if there was no mistake."""
        costs = {
            (number, row.mistake): row.choice_cost
            for number, row in enumerate(self.rows)
            if row.mistake
        }
        if self.given_up_in:
            costs[len(self.rows), Mistake.GAVE_UP] = self.give_up_cost
        if not costs:
            return None
        number, kind = max(costs, key=costs.__getitem__)
        return Lesson(number, kind, kind.advice(self.lists))

    @property
    def assumption(self) -> str:
        """A sentence on the word lists that the review assumes."""
        lists, answer = self.lists, self.rows[0].answer
        added = "" if answer in lists.answers else f", with {capitals(answer)} added"
        odds = ", each as likely as any other" if added or len(lists.answers) > 1 else ""
        everyday = " Best play keeps to everyday words." if lists.qualifier else ""
        return f"Assumes {lists.answers_phrase}{added}{odds}.{everyday}"

    @property
    def share_figures(self) -> SharedReview:
        """The figures that go into a share text."""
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
    last = rows[-1]
    if last.row.won or last.situation.rows_left == 1:
        return Review(tuple(rows), None)
    known = Knowledge.after((*last.earlier, last.row), last.answer, hints)
    return Review(tuple(rows), scorer.situation(known, last.answer))


def with_best_line(scorer: GuessScorer, review: Review) -> Review:
    """Return the review with the rows that best play would have played against its answer."""
    answer, known = review.rows[0].answer, Knowledge()
    # Where the player met the same situation, use the best guess shown there, so the two agree.
    shown = {row.situation.known: row.best for row in review.rows}
    while len(known.rows) < scorer.lists.variant.rows and not any(row.won for row in known.rows):
        guess = shown.get(known) or scorer.situation(known, answer).best.guess
        known = known.with_row(row_for(guess, answer))
    return Review(review.rows, review.given_up_in, known.rows)
