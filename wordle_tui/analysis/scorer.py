"""Scoring of a guess against best play, on what the player knew when they made it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from wordle_tui.analysis.knowledge import Knowledge
from wordle_tui.analysis.scores import TOP_SCORE
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver import Cancelled
from wordle_tui.solver.buckets import Bucket, split
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal import Plan, best_play, play_from
from wordle_tui.solver.optimal.plan import book_openers
from wordle_tui.solver.table import quick_split

# Measured in counted work, not by the clock, so that every machine gives the same scores.
SECONDS_PER_SEARCH = 0.2
# When every allowed word is legal at every turn, proofs take more work.
_SECONDS_AMONG_ALL_WORDS = 0.5
# A small cache is enough: games share little beyond their first two rows.
_CACHE_SIZE = 2048
# Up to this many words, colouring each in Python is quicker than setting up NumPy's tables.
_MAX_WORDS_TO_SPLIT_PLAINLY = 60
# The best opener for so few words suits their own letters, not their language's.
_MAX_WORDS_IN_SHORT_PACK = 100


@dataclass(frozen=True, eq=False)
class Situation:
    """What a player knows before a guess, the words that fit it, and the best plan for them.

    The `candidates` always include the answer, even one that is off the answer list.
    """

    lists: WordLists
    difficulty: Difficulty
    known: Knowledge
    candidates: tuple[str, ...]
    searched: tuple[str, ...]
    """The words that plans cover: the candidates or, on an empty board, the answer list."""
    best: Plan

    @property
    def rows_left(self) -> int:
        return self.lists.variant.rows - len(self.known.rows)

    @property
    def expected_guesses(self) -> float:
        """The expected length of the whole game, in guesses, with best play from here."""
        return len(self.known.rows) + self.best.total_with_losses / len(self.searched)

    @property
    def is_start_of_short_pack(self) -> bool:
        """Whether this is an empty board, in a pack too short to teach anything about openers."""
        is_short = len(self.lists.answers) <= _MAX_WORDS_IN_SHORT_PACK
        return self.known.is_blank and self.lists.variant.language.is_pack and is_short

    @property
    def is_off_the_list(self) -> bool:
        """Whether the clues have ruled out every listed answer, which leaves the real one."""
        return len(self.candidates) == 1 and self.candidates[0] not in self.lists.answers


@dataclass(frozen=True, eq=False)
class Choice:
    """A guess in a situation. `own` is the best plan that starts with it."""

    situation: Situation
    own: Plan

    @property
    def guess(self) -> str:
        return self.own.guess

    @cached_property
    def fits(self) -> bool:
        """Whether the guess agrees with every row and hint before it."""
        return self.situation.known.fits(self.guess)

    @property
    def is_candidate(self) -> bool:
        return self.guess in self.situation.candidates

    @property
    def is_legal(self) -> bool:
        """Whether the difficulty accepts the guess. One from another Wordle may break its rules."""
        return not broken_clue(self.guess, self.situation.known.rows, self.situation.difficulty)

    @cached_property
    def is_best(self) -> bool:
        """Whether no guess is known to be better.

        Best play is no guide to words that the list lacks. So once the list has let the player
        down, a guess that fits is not blamed: if it wins, or if no listed word is left.
        """
        situation = self.situation
        found_unlisted = self.is_candidate and self.guess not in situation.lists.answers
        if not situation.known.is_blank and (
            found_unlisted or (self.fits and situation.is_off_the_list)
        ):
            return True
        return not self.situation.best.beats(self.own)

    @cached_property
    def best(self) -> Plan:
        """The plan to recommend: the player's own if it is as good, and may be recommended."""
        lists, best = self.situation.lists, self.situation.best
        if self.guess == best.guess or best.beats(self.own) or self.guess in lists.withheld:
            return best
        playable = self.is_legal and (self.is_candidate or self.guess in lists.allowed)
        return self.own if playable else best

    @property
    def cost(self) -> float:
        """How many more guesses the game takes on average than after the best guess."""
        extra = 0 if self.is_best else self.own.total_with_losses - self.best.total_with_losses
        return max(extra, 0) / len(self.situation.searched)

    @property
    def skill(self) -> int:
        """The top score, reduced by the share of a guess wasted and of the wins given up."""
        if self.is_best:
            return TOP_SCORE
        return round(TOP_SCORE * (1 - min(self._wasted, 1)) * self.own.wins / self.best.wins)

    @cached_property
    def _wasted(self) -> float:
        """The `cost` or, for an opener where no play always wins, its lag behind any as safe.

        The safest opener may be a slow one, and that must not excuse others that are only slow.
        """
        situation, own = self.situation, self.own
        if not situation.known.is_blank or situation.best.total is not None:
            return self.cost
        lags = (
            (own.total_with_losses - plan.total_with_losses) / len(situation.searched)
            for plan in book_openers(situation.lists, situation.difficulty)
            if plan.wins >= own.wins
        )
        return max([self.cost, *lags])

    @property
    def proven(self) -> bool:
        return self.own.proven and self.situation.best.proven

    @property
    def buckets(self) -> tuple[Bucket, ...]:
        """The groups into which the guess splits the candidates, largest first."""
        return _split(self.guess, self.situation.candidates)

    @property
    def best_buckets(self) -> tuple[Bucket, ...]:
        """The groups into which the best guess splits the candidates, largest first."""
        return _split(self.best.guess, self.situation.candidates)


class GuessScorer:
    """A scorer of guesses. Its searches are cached, and don't depend on the order of the calls."""

    def __init__(
        self,
        lists: WordLists,
        difficulty: Difficulty,
        cancelled: Cancelled | None = None,
        seconds: float | None = None,
    ) -> None:
        self.lists, self.difficulty = lists, difficulty
        self.seconds = _seconds_for(lists, difficulty) if seconds is None else seconds
        self.cancelled = cancelled
        self._answers = frozenset(lists.answers)
        self._listed_words = lru_cache(_CACHE_SIZE)(self._find_listed_words)
        self._situation = lru_cache(_CACHE_SIZE)(self._search_situation)
        self.choice = lru_cache(_CACHE_SIZE)(self._search_choice)

    def situation(self, known: Knowledge, answer: str) -> Situation:
        """Return the situation of a player who knows `known`.

        The search is not told the answer. It only joins the candidates if the list lacks it.
        """
        return self._situation(known, () if answer in self._answers else (answer,))

    def best_play(self, candidates: Sequence[str], rows: Sequence[Row]) -> Plan:
        return best_play(
            self.lists,
            candidates,
            rows,
            self.difficulty,
            seconds=self.seconds,
            wall_clock=False,
            cancelled=self.cancelled,
        )

    def _find_listed_words(self, rows: tuple[Row, ...]) -> tuple[str, ...]:
        if not rows:
            return self.lists.answers
        buckets = _split(rows[-1].guess, self._listed_words(rows[:-1]))
        return next((bucket.words for bucket in buckets if bucket.pattern == rows[-1].pattern), ())

    def _search_situation(self, known: Knowledge, unlisted: tuple[str, ...]) -> Situation:
        listed = self._listed_words(known.rows)
        if known.has_hints:
            listed = tuple(filter(known.fits_hints, listed))
        # Par and the opening book are those of the list, whatever the answer.
        searched = listed if known.is_blank else listed + unlisted
        best = self.best_play(searched, known.rows)
        return Situation(self.lists, self.difficulty, known, listed + unlisted, searched, best)

    def _search_choice(self, situation: Situation, guess: str) -> Choice:
        if guess == situation.best.guess:
            return Choice(situation, situation.best)
        own = play_from(
            self.lists,
            situation.searched,
            situation.known.rows,
            self.difficulty,
            guess,
            seconds=self.seconds,
            cancelled=self.cancelled,
        )
        return Choice(situation, own)


@lru_cache(_CACHE_SIZE)
def _split(guess: str, words: tuple[str, ...]) -> tuple[Bucket, ...]:
    return tuple(
        (split if len(words) <= _MAX_WORDS_TO_SPLIT_PLAINLY else quick_split)(guess, words)
    )


def _seconds_for(lists: WordLists, difficulty: Difficulty) -> float:
    """Return the work budget of each search.

    Other variants' books have no second guesses, so a larger budget would slow their reviews.
    """
    all_words = lists.advice_words is AdviceWords.ANY_WORD and difficulty is Difficulty.NORMAL
    return (
        _SECONDS_AMONG_ALL_WORDS if all_words and lists.variant == CLASSIC else SECONDS_PER_SEARCH
    )
