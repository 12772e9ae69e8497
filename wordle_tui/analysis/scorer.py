"""Scoring of a guess, using only the rows before it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from wordle_tui.analysis.mistakes import Mistake, classify_mistake
from wordle_tui.analysis.scores import SOUND_SKILL, TOP_SCORE, WEAK_SKILL
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver import Cancelled
from wordle_tui.solver.buckets import Bucket
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal import Plan, best_play, play_from
from wordle_tui.solver.position import likeliest_words
from wordle_tui.solver.table import quick_split

# Measured in counted work, not by the clock, so that every machine gives the same scores.
SECONDS_PER_SEARCH = 0.2
# When every allowed word is legal at every turn, proofs take more work.
_SECONDS_AMONG_ALL_WORDS = 0.5
# Among more candidates than this, one more moves skill by a few points at most.
_MAX_CANDIDATES_TO_RESCORE = 50
# A small cache is enough: games share little beyond their first two rows.
_CACHE_SIZE = 2048


@dataclass(frozen=True)
class Situation:
    """The candidates after `rows`, and the solver's best plan for them."""

    rows: tuple[Row, ...]
    candidates: tuple[str, ...]
    best: Plan

    @property
    def expected_guesses(self) -> float:
        """The expected length of the whole game, in guesses, with best play from here."""
        return len(self.rows) + self.best.total_with_losses / len(self.candidates)


@dataclass(frozen=True)
class Choice:
    """A scored guess in a situation.

    `own` is the plan that starts with the guess. `best` is `own` if nothing better was found.
    """

    situation: Situation
    own: Plan
    best: Plan
    buckets: tuple[Bucket, ...]
    cost: float
    """How many more guesses the game takes on average than after the best guess."""
    skill: int
    scored_as_listed: bool
    """Whether the skill is higher for scoring the guess as if it were on the answer list."""
    proven: bool
    mistake: Mistake | None


class GuessScorer:
    """A scorer of guesses that knows only what the player knew, and so never the answer.

    `candidates`, `situation` and `choice` are cached, so each search runs only once.
    """

    def __init__(
        self,
        lists: WordLists,
        difficulty: Difficulty,
        cancelled: Cancelled | None = None,
        seconds: float | None = None,
    ) -> None:
        self.lists, self.difficulty = lists, difficulty
        self.seconds = _seconds_for(lists, difficulty) if seconds is None else seconds
        self._cancelled = cancelled
        self.candidates = lru_cache(_CACHE_SIZE)(self._candidates)
        self.situation = lru_cache(_CACHE_SIZE)(self._situation)
        self.choice = lru_cache(_CACHE_SIZE)(self._choice)
        self._buckets = lru_cache(_CACHE_SIZE)(quick_split)

    def best_play(self, candidates: Sequence[str], rows: Sequence[Row]) -> Plan:
        return best_play(
            self.lists,
            candidates,
            rows,
            self.difficulty,
            seconds=self.seconds,
            wall_clock=False,
            cancelled=self._cancelled,
        )

    def _candidates(self, rows: tuple[Row, ...]) -> tuple[str, ...]:
        if rows and (before := self.candidates(rows[:-1])):
            for bucket in self._buckets(rows[-1].guess, before):
                if bucket.pattern == rows[-1].pattern:
                    return bucket.words
        return likeliest_words(self.lists, rows)

    def _situation(self, rows: tuple[Row, ...], candidates: tuple[str, ...]) -> Situation:
        return Situation(rows, candidates, self.best_play(candidates, rows))

    def _choice(self, situation: Situation, guess: str) -> Choice:
        rows, candidates, best = situation.rows, situation.candidates, situation.best
        own = best if guess == best.guess else self._play_from(situation, guess)
        count, skill = len(candidates), skill_score(own, best, len(candidates))
        unlisted = guess not in candidates and all(row.fits(guess) for row in rows)
        if_listed = 0
        if rows and unlisted and skill < TOP_SCORE and count <= _MAX_CANDIDATES_TO_RESCORE:
            # The player cannot know our list, so score the guess as if it were on it.
            own_if_listed = replace(
                own, wins=own.wins + 1, total_with_losses=own.total_with_losses + 1
            )
            if_listed = skill_score(
                own_if_listed, self.best_play([*candidates, guess], rows), count + 1
            )
        buckets = tuple(self._buckets(guess, candidates))
        mistake = None
        if skill < SOUND_SKILL:
            rows_left, risky = self.lists.variant.rows - len(rows), own.wins < best.wins
            mistake = classify_mistake(guess, rows, buckets, best.guess, rows_left, risky=risky)
        scored_as_listed, skill = if_listed > skill, max(skill, if_listed)
        # Nearly every human guess is a shade slower than the best, which is no mistake.
        if mistake is Mistake.WEAK_GUESS and skill >= WEAK_SKILL:
            mistake = None
        return Choice(
            situation=situation,
            own=own,
            best=own if self._counts_as_best(own, situation) else best,
            buckets=buckets,
            cost=max(own.total_with_losses - best.total_with_losses, 0) / count
            if best.beats(own)
            else 0.0,
            skill=skill,
            scored_as_listed=scored_as_listed,
            proven=own.proven and best.proven,
            mistake=mistake,
        )

    def _play_from(self, situation: Situation, guess: str) -> Plan:
        return play_from(
            self.lists,
            situation.candidates,
            situation.rows,
            self.difficulty,
            guess,
            seconds=self.seconds,
            cancelled=self._cancelled,
        )

    def _counts_as_best(self, own: Plan, situation: Situation) -> bool:
        """Return whether the player's own guess should be shown as the best one."""
        if own.guess in self.lists.withheld or situation.best.beats(own):
            return False
        illegal = broken_clue(own.guess, situation.rows, self.difficulty)
        return own.beats(situation.best) or not illegal


def _seconds_for(lists: WordLists, difficulty: Difficulty) -> float:
    """Return the work budget of each search.

    Other word lengths have no opening book, so a larger budget would make their reviews too slow.
    """
    all_words = lists.advice_words is AdviceWords.ANY_WORD and difficulty is Difficulty.NORMAL
    return (
        _SECONDS_AMONG_ALL_WORDS if all_words and lists.variant == CLASSIC else SECONDS_PER_SEARCH
    )


def skill_score(own: Plan, best: Plan, candidates: int) -> int:
    """Return the top score, reduced by the share of a guess wasted and of the wins given up."""
    if not best.beats(own):
        return TOP_SCORE
    wasted = min(max((own.total_with_losses - best.total_with_losses) / candidates, 0), 1)
    return round(TOP_SCORE * (1 - wasted) * own.wins / best.wins)
