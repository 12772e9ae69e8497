"""The review of one row."""

from dataclasses import dataclass
from functools import cached_property
from math import log2

from wordle_tui.analysis.costs import format_guesses
from wordle_tui.analysis.knowledge import Knowledge
from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.analysis.review.causes import Cause, find_cause
from wordle_tui.analysis.review.sentences import describe_basis, describe_row
from wordle_tui.analysis.scorer import Choice, GuessScorer, Situation
from wordle_tui.analysis.scores import SOUND_SKILL, luck_score
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.game import Game
from wordle_tui.lexicon import capitals
from wordle_tui.solver import Cancelled
from wordle_tui.solver.buckets import Bucket, expected_bits
from wordle_tui.solver.optimal import Plan


@dataclass(frozen=True)
class RowReview:
    """A guess as it was chosen, and what came of it against the answer."""

    choice: Choice
    answer: str
    row: Row
    before_hints: Situation
    """The situation that the row above left, before any hint that was taken after it."""
    expected_after: float
    """The expected length of the whole game, in guesses, once this row's colours are known."""

    @property
    def situation(self) -> Situation:
        return self.choice.situation

    @property
    def earlier(self) -> tuple[Row, ...]:
        return self.situation.known.rows

    @property
    def candidates(self) -> tuple[str, ...]:
        return self.situation.candidates

    @property
    def buckets(self) -> tuple[Bucket, ...]:
        return self.choice.buckets

    @property
    def left(self) -> tuple[str, ...]:
        """The candidates left after this row."""
        return next(bucket.words for bucket in self.buckets if bucket.pattern == self.row.pattern)

    @property
    def before(self) -> int:
        """The number of candidates before this row."""
        return len(self.candidates)

    @property
    def after(self) -> int:
        """The number of candidates after this row."""
        return len(self.left)

    @property
    def bits_expected(self) -> float:
        return expected_bits([bucket.size for bucket in self.buckets])

    @property
    def bits_gained(self) -> float:
        return log2(self.before / self.after)

    @property
    def best(self) -> str:
        return self.choice.best.guess

    @property
    def expected_guesses(self) -> float | None:
        """The expected length of the whole game after this guess, or None if it may be lost."""
        return self._whole_game(self.choice.own)

    @property
    def best_expected_guesses(self) -> float | None:
        """The same as `expected_guesses`, for the best guess."""
        return self._whole_game(self.choice.best)

    @property
    def proven(self) -> bool:
        return self.choice.proven

    @property
    def choice_cost(self) -> float:
        return self.choice.cost

    @property
    def hint_cost(self) -> float:
        """How much the hints before this row changed the expected guesses. Mostly a saving."""
        return self.situation.expected_guesses - self.before_hints.expected_guesses

    @property
    def luck_cost(self) -> float:
        """How much the row's colours changed the expected guesses."""
        return self.expected_after - self.situation.expected_guesses - self.choice_cost

    @property
    def skill(self) -> int:
        return self.choice.skill

    @property
    def luck(self) -> int:
        return luck_score(self.luck_cost)

    @cached_property
    def cause(self) -> Cause | None:
        """Why the guess cost something, even if too little to be a mistake."""
        return find_cause(self.choice)

    @property
    def mistake(self) -> Mistake | None:
        return self.cause.kind if self.cause and self.skill < SOUND_SKILL else None

    @property
    def sentence(self) -> str:
        """A sentence or two on what mattered in the row."""
        sentence = describe_row(self.choice, self.cause, self.row, self.luck)
        if (unhinted := len(self.before_hints.candidates)) > self.before:
            return f"Hints had cut the {unhinted:,} words to {self.before:,}. {sentence}"
        return sentence

    @property
    def spoiler_free_sentence(self) -> str:
        """The same as `sentence`, without naming any word that could still be the answer."""
        secret = () if self.row.won else self.left
        return describe_row(self.choice, self.cause, self.row, self.luck, secret)

    @property
    def basis(self) -> str:
        """A line that says what is proven or estimated, and from which words."""
        return describe_basis(self.choice)

    def _whole_game(self, plan: Plan) -> float | None:
        return None if plan.mean is None else len(self.earlier) + plan.mean


def review_row(
    scorer: GuessScorer,
    known: Knowledge,
    guess: str,
    answer: str,
    before_hints: Knowledge | None = None,
) -> RowReview:
    """Review `guess` by a player who knew `known`, and `before_hints` until their latest hints."""
    situation, row = scorer.situation(known, answer), row_for(guess, answer)
    choice = scorer.choice(situation, guess)
    if row.won:
        expected_after: float = len(known.rows) + 1
    elif situation.rows_left == 1:
        expected_after = scorer.lists.variant.loss_guesses
    else:
        expected_after = scorer.situation(known.with_row(row), answer).expected_guesses
    unhinted = situation if before_hints is None else scorer.situation(before_hints, answer)
    return RowReview(choice, answer, row, unhinted, expected_after)


def try_word(played: RowReview, word: str, *, cancelled: Cancelled | None = None) -> RowReview:
    """Review `word` as if it had been played instead. Raise `GuessError` as the game would."""
    lists, difficulty = played.situation.lists, played.situation.difficulty
    guesses = (row.guess for row in played.earlier)
    guess = Game.resume(played.answer, guesses, difficulty, variant=lists.variant).guess(word).guess
    scorer = GuessScorer(lists, difficulty, cancelled)
    return review_row(scorer, played.situation.known, guess, played.answer)


def compare_words(tried: RowReview, played: RowReview) -> str:
    """Describe how a tried word compares with the one that was played."""
    word, other = capitals(tried.row.guess), capitals(played.row.guess)
    if word == other:
        return f"{word} is the word that you played."
    outcome = "won" if tried.row.won else f"left {tried.after:,} of {tried.before:,}"
    tried_plan, played_plan = tried.choice.own, played.choice.own
    extra = tried_plan.total_with_losses - played_plan.total_with_losses
    verdict = f"it is as quick as {other}"
    if abs(gap := extra / len(played.situation.searched)) >= 0.005:
        verdict = (
            f"it is {format_guesses(abs(gap))} {'slower' if gap > 0 else 'quicker'} than {other}"
        )
    if tried_plan.wins != played_plan.wins:
        verdict += (
            f", with {'more' if tried_plan.wins < played_plan.wins else 'less'} risk of losing"
        )
    return f"{word} would have {outcome}. On average {verdict}."
