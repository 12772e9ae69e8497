"""The review of one row."""

from dataclasses import dataclass, field
from math import log2

from wordle_tui.analysis.mistakes import Mistake
from wordle_tui.analysis.review.facts import RowFacts
from wordle_tui.analysis.review.sentences import describe_basis, describe_row
from wordle_tui.analysis.scorer import GuessScorer, Situation
from wordle_tui.analysis.scores import format_guesses
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.game import Game
from wordle_tui.solver import Cancelled
from wordle_tui.solver.buckets import Bucket, expected_bits, split
from wordle_tui.solver.optimal import Plan
from wordle_tui.solver.position import fitting_words


@dataclass(frozen=True)
class RowReview:
    """The review of one row.

    The expected guesses count the whole game, and are None if a win is not certain. An answer that
    is off the list counts among the `candidates`, and so in the bits. It does not affect `best`,
    the expected guesses, `skill` or `choice_cost`.
    """

    row: Row
    before: int
    after: int
    candidates: tuple[str, ...]
    left: tuple[str, ...]
    buckets: tuple[Bucket, ...]
    bits_expected: float
    bits_gained: float
    expected_guesses: float | None
    best: str
    best_expected_guesses: float | None
    skill: int
    luck: int
    choice_cost: float
    luck_cost: float
    mistake: Mistake | None
    sentence: str
    proven: bool
    basis: str
    """A line that says what is proven or estimated, and from which words."""
    facts: RowFacts = field(repr=False)


def review_row(scorer: GuessScorer, earlier: tuple[Row, ...], guess: str, answer: str) -> RowReview:
    """Review `guess`, played after the `earlier` rows."""
    # If no known word fits the clues, fall back on the guess if it fits, or else the answer.
    candidates = scorer.candidates(earlier) or fitting_words([guess], earlier) or (answer,)
    return _review(scorer, scorer.situation(earlier, candidates), guess, answer)


def try_word(played: RowReview, word: str, *, cancelled: Cancelled | None = None) -> RowReview:
    """Review `word` as if it had been played instead. Raise `GuessError` as the game would."""
    facts = played.facts
    guesses = (row.guess for row in facts.earlier)
    game = Game.resume(facts.answer, guesses, facts.difficulty, variant=facts.lists.variant)
    guess = game.guess(word).guess
    scorer = GuessScorer(facts.lists, facts.difficulty, cancelled, facts.seconds)
    return _review(scorer, facts.choice.situation, guess, facts.answer)


def compare_words(tried: RowReview, played: RowReview) -> str:
    """Describe how a tried word compares with the one that was played."""
    word, other = tried.facts.guess, played.facts.guess
    if word == other:
        return f"{word} is the word that you played."
    outcome = "won" if tried.row.won else f"left {tried.after:,} of {tried.before:,}"
    tried_plan, played_plan = tried.facts.choice.own, played.facts.choice.own
    gap = (tried_plan.total_with_losses - played_plan.total_with_losses) / len(
        played.facts.choice.situation.candidates
    )
    verdict = f"it is as quick as {other}"
    if abs(gap) >= 0.005:
        verdict = (
            f"it is {format_guesses(abs(gap))} {'slower' if gap > 0 else 'quicker'} than {other}"
        )
    if tried_plan.wins != played_plan.wins:
        verdict += (
            f", with {'more' if tried_plan.wins < played_plan.wins else 'less'} risk of losing"
        )
    return f"{word} would have {outcome}. On average {verdict}."


def _review(scorer: GuessScorer, situation: Situation, guess: str, answer: str) -> RowReview:
    lists, earlier, row = scorer.lists, situation.rows, row_for(guess, answer)
    choice = scorer.choice(situation, guess)
    candidates, buckets = situation.candidates, choice.buckets
    if answer not in lists.answers:
        candidates = (*fitting_words(lists.answers, earlier), answer)
        buckets = tuple(split(guess, candidates))
    facts = RowFacts(
        lists=lists,
        difficulty=scorer.difficulty,
        seconds=scorer.seconds,
        answer=answer,
        row=row,
        choice=choice,
        candidates=candidates,
        buckets=buckets,
        luck_cost=_expected_guesses_after(scorer, (*earlier, row), answer)
        - situation.expected_guesses
        - choice.cost,
    )

    # A fitting guess is no mistake if no listed word was left, or it found an unlisted answer.
    excused = facts.fits and (facts.off_the_list or (row.won and answer not in lists.answers))

    def whole_game(plan: Plan) -> float | None:
        return None if plan.mean is None else len(earlier) + plan.mean

    return RowReview(
        row=row,
        before=facts.before,
        after=facts.after,
        candidates=candidates,
        left=facts.left,
        buckets=buckets,
        bits_expected=expected_bits([bucket.size for bucket in buckets]),
        bits_gained=log2(facts.before / facts.after),
        expected_guesses=whole_game(choice.own),
        best=choice.best.guess,
        best_expected_guesses=whole_game(choice.best),
        skill=choice.skill,
        luck=facts.luck,
        choice_cost=choice.cost,
        luck_cost=facts.luck_cost,
        mistake=None if excused else choice.mistake,
        sentence=describe_row(facts),
        proven=choice.proven,
        basis=describe_basis(facts),
        facts=facts,
    )


def _expected_guesses_after(scorer: GuessScorer, rows: tuple[Row, ...], answer: str) -> float:
    """Return the expected length of the whole game, in guesses, once `rows` are played."""
    if rows[-1].won:
        return len(rows)
    if len(rows) == scorer.lists.variant.rows:
        return scorer.lists.variant.loss_guesses
    return scorer.situation(rows, scorer.candidates(rows) or (answer,)).expected_guesses
