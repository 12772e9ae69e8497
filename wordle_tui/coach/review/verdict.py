"""How good a guess was, from nothing but the rows above it, and how lucky."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row
from wordle_tui.solver.buckets import Bucket
from wordle_tui.solver.lists import WordLists
from wordle_tui.solver.optimal import Plan, best_play, compare_with_best
from wordle_tui.solver.position import fitting_words

# Among more candidates than this, one more moves skill by about half a point at most.
_TOO_MANY_FOR_ONE_TO_MATTER = 400
TOP_SCORE = 99
_EVEN_LUCK = 50


@dataclass(frozen=True)
class Verdict:
    """`best` is `own` where nothing better was found. Both are played over `count` candidates."""

    own: Plan
    best: Plan
    count: int
    skill: int
    proven: bool


@dataclass(frozen=True)
class Judge:
    """Knows what the player knew, and so never the answer."""

    lists: WordLists
    difficulty: Difficulty
    seconds: float
    cancelled: Callable[[], bool] | None

    def candidates(self, rows: Sequence[Row]) -> tuple[str, ...]:
        """The answers that fit or, once the clues have ruled them all out, the allowed words."""
        return fitting_words(self.lists.answers, rows) or fitting_words(self.lists.allowed, rows)

    def best_play(self, candidates: Sequence[str], rows: Sequence[Row]) -> Plan:
        return best_play(
            self.lists,
            candidates,
            rows,
            self.difficulty,
            seconds=self.seconds,
            cancelled=self.cancelled,
        )

    def verdict(self, guess: str, candidates: Sequence[str], rows: Sequence[Row]) -> Verdict:
        own, best = compare_with_best(
            self.lists,
            candidates,
            rows,
            self.difficulty,
            guess,
            seconds=self.seconds,
            cancelled=self.cancelled,
        )
        skill = skill_of(own, best, len(candidates))
        proven = own.proven and best.proven
        unlisted = guess not in candidates and all(row.fits(guess) for row in rows)
        if unlisted and skill < TOP_SCORE and len(candidates) <= _TOO_MANY_FOR_ONE_TO_MATTER:
            # The player cannot know our list, so mark the guess as if it were on it.
            own_if_listed = replace(own, wins=own.wins + 1, effort=own.effort + 1)
            best_if_listed = self.best_play([*candidates, guess], rows)
            skill = max(skill, skill_of(own_if_listed, best_if_listed, len(candidates) + 1))
            proven &= best_if_listed.proven
        illegal = broken_clue(guess, rows, self.difficulty)
        if own.beats(best) or not (best.beats(own) or illegal):
            best = own
        return Verdict(own, best, len(candidates), skill, proven)


def skill_of(own: Plan, best: Plan, candidates: int) -> int:
    """The top score, less the share of a guess thrown away and the share of the wins given up."""
    if not best.beats(own):
        return TOP_SCORE
    wasted = min(max((own.effort - best.effort) / candidates, 0), 1)
    return round(TOP_SCORE * (1 - wasted) * own.wins / best.wins)


def luck_of(row: Row, buckets: Sequence[Bucket]) -> int:
    """The percentage of candidates that would have left more words, with half of those that tie."""
    left = {each.pattern: 0 if each.words == (row.guess,) else each.size for each in buckets}
    worse = sum(each.size for each in buckets if left[each.pattern] > left[row.pattern])
    same = sum(each.size for each in buckets if left[each.pattern] == left[row.pattern])
    return min(round(100 * (worse + same / 2) / sum(each.size for each in buckets)), TOP_SCORE)


def overall_luck(lucks: Sequence[int]) -> int:
    """Even luck, moved by half of each row's distance from it. A lone row speaks for itself.

    The plain mean would average about 54, since a lucky game has fewer rows to share the credit.
    """
    if len(lucks) == 1:
        return lucks[0]
    luck = round(_EVEN_LUCK + sum(luck - _EVEN_LUCK for luck in lucks) / 2)
    return min(max(luck, 0), TOP_SCORE)
