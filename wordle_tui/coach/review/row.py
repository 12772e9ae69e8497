"""The review of one row."""

from dataclasses import dataclass, field
from math import log2

from wordle_tui.coach.judge import Judge, Situation
from wordle_tui.coach.mistakes import Mistake
from wordle_tui.coach.review.sentences import basis_of, sentence_for
from wordle_tui.coach.review.turn import Turn
from wordle_tui.coach.scores import amount
from wordle_tui.engine.feedback import Row, row_for
from wordle_tui.engine.game import Game
from wordle_tui.solver import Cancelled
from wordle_tui.solver.buckets import Bucket, expected_bits, split
from wordle_tui.solver.optimal import Plan
from wordle_tui.solver.position import fitting_words


@dataclass(frozen=True)
class RowReview:
    """One row. The expected guesses count the whole game, and are None if a win is not certain.

    An answer that is off the list is counted among the `candidates`, and so in the bits. It has no
    part in `best`, the expected guesses, `skill` or `choice_cost`.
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
    turn: Turn = field(repr=False)


def review_row(judge: Judge, earlier: tuple[Row, ...], guess: str, answer: str) -> RowReview:
    # Where no word that we know fits, the guess is measured against the one that it could be.
    known = judge.candidates(earlier) or fitting_words([guess], earlier) or (answer,)
    return _review(judge, judge.situation(earlier, known), guess, answer)


def try_word(played: RowReview, word: str, *, cancelled: Cancelled | None = None) -> RowReview:
    """How `word` would have done in a row's place. Raises `GuessError` as the game would."""
    turn = played.turn
    guesses = (row.guess for row in turn.earlier)
    game = Game.resume(turn.answer, guesses, turn.difficulty, variant=turn.lists.variant)
    guess = game.guess(word).guess
    judge = Judge(turn.lists, turn.difficulty, cancelled, turn.seconds)
    return _review(judge, turn.choice.situation, guess, turn.answer)


def comparison(tried: RowReview, played: RowReview) -> str:
    """A word that was tried, beside the one that was played."""
    word, other = tried.turn.guess, played.turn.guess
    if word == other:
        return f"{word} is the word that you played."
    outcome = "won" if tried.row.won else f"left {tried.after:,} of {tried.before:,}"
    own, theirs = tried.turn.choice.own, played.turn.choice.own
    gap = (own.effort - theirs.effort) / len(played.turn.choice.situation.candidates)
    verdict = f"it is as quick as {other}"
    if abs(gap) >= 0.005:
        verdict = f"it is {amount(abs(gap))} {'slower' if gap > 0 else 'quicker'} than {other}"
    if own.wins != theirs.wins:
        verdict += f", with {'more' if own.wins < theirs.wins else 'less'} risk of losing"
    return f"{word} would have {outcome}. On average {verdict}."


def _review(judge: Judge, situation: Situation, guess: str, answer: str) -> RowReview:
    lists, earlier, row = judge.lists, situation.rows, row_for(guess, answer)
    choice = judge.choice(situation, guess)
    candidates, buckets = situation.candidates, choice.buckets
    if answer not in lists.answers:
        candidates = (*fitting_words(lists.answers, earlier), answer)
        buckets = tuple(split(guess, candidates))
    turn = Turn(
        lists=lists,
        difficulty=judge.difficulty,
        seconds=judge.seconds,
        answer=answer,
        row=row,
        choice=choice,
        candidates=candidates,
        buckets=buckets,
        luck_cost=_outlook(judge, (*earlier, row), answer) - situation.outlook - choice.cost,
    )

    # It is our list that is at fault when a word that fits had no rival on it, or won.
    excused = turn.fits and (turn.off_the_list or (row.won and answer not in lists.answers))

    def whole_game(plan: Plan) -> float | None:
        return None if plan.mean is None else len(earlier) + plan.mean

    return RowReview(
        row=row,
        before=turn.before,
        after=turn.after,
        candidates=candidates,
        left=turn.left,
        buckets=buckets,
        bits_expected=expected_bits([bucket.size for bucket in buckets]),
        bits_gained=log2(turn.before / turn.after),
        expected_guesses=whole_game(choice.own),
        best=choice.best.guess,
        best_expected_guesses=whole_game(choice.best),
        skill=choice.skill,
        luck=turn.luck,
        choice_cost=choice.cost,
        luck_cost=turn.luck_cost,
        mistake=None if excused else choice.mistake,
        sentence=sentence_for(turn),
        proven=choice.proven,
        basis=basis_of(turn),
        turn=turn,
    )


def _outlook(judge: Judge, rows: tuple[Row, ...], answer: str) -> float:
    """The guesses that the game takes on average once `rows` are played."""
    if rows[-1].won:
        return len(rows)
    if len(rows) == judge.lists.variant.rows:
        return judge.lists.variant.loss_guesses
    return judge.situation(rows, judge.candidates(rows) or (answer,)).outlook
