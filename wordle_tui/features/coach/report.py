"""The coach's report on all of a player's games."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, fsum, hypot, sqrt
from statistics import fmean, pstdev

from wordle_tui.analysis.scores import cost_breakdown, format_guesses, mean_score
from wordle_tui.engine.variant import CLASSIC, number_word
from wordle_tui.features.coach.habits import MIN_GAMES_FOR_HABITS, Habit, ScoredGame, find_habits
from wordle_tui.text.phrases import plural

_MIN_PERIODS, _MAX_PERIODS = 4, 24
_MIN_GAMES_FOR_VERDICT = 10
_MIN_GAMES_FOR_TREND = 20
_RECENT_GAMES = 50
# Chance alone puts a mean this many standard errors out about one time in twenty.
_LUCK_Z_SCORE = 2
# The trend is tested after every game, so it needs a stricter threshold.
_TREND_Z_SCORE = 3


@dataclass(frozen=True)
class Report:
    """A summary of a player's skill, luck and habits.

    The figures are means per game, or None if there are no games. A sentence may be empty.
    """

    games: int
    skill: int | None
    luck: int | None
    choice_cost: float | None
    luck_cost: float | None
    habits: list[Habit]
    skill_history: list[float]
    """The mean skill of each period, oldest first. Empty until there are enough games to chart."""
    headline: str
    cost_breakdown: str
    verdict: str
    """A sentence on whether the results come from skill or luck."""
    trend: str
    habits_note: str
    """The sentence shown below the habits, or instead of them."""


def build_report(games: Sequence[ScoredGame]) -> Report:
    """Build the report on `games`, which are ordered oldest first."""
    if not games:
        welcome = "Finish a game, and the coach will show what your choices and your luck did."
        note = (
            f"Habits show after {number_word(MIN_GAMES_FOR_HABITS)} games. Until then, try a drill."
        )
        return Report(0, None, None, None, None, [], [], welcome, "", "", "", note)
    all_scores = [scores for _, scores in games]
    taken = fmean(game.guesses_for_mean(CLASSIC) for game, _ in games)
    stopped = any(not game.won and game.rows < CLASSIC.rows for game, _ in games)
    par = fmean(scored.par for scored in all_scores)
    choice_cost = fmean(scored.choice_cost for scored in all_scores)
    habits = find_habits(games)
    return Report(
        games=len(games),
        skill=mean_score(scored.scores.skill for scored in all_scores),
        luck=mean_score(scored.scores.luck for scored in all_scores),
        choice_cost=choice_cost,
        luck_cost=taken - par - choice_cost,
        habits=habits,
        skill_history=_mean_by_period([scored.scores.skill for scored in all_scores]),
        headline=f"Over {plural(len(games), 'game')} you average {taken:.2f} guesses. "
        f"Best play averages {par:.2f}.",
        cost_breakdown=cost_breakdown(taken, par, choice_cost, stopped=stopped, decimals=2),
        verdict=_verdict([scored.luck_cost for scored in all_scores], par + choice_cost),
        trend=_trend([scored.scores.skill for scored in all_scores]),
        habits_note=_habits_note(len(games), habits, choice_cost),
    )


def _mean_by_period(skills: Sequence[int]) -> list[float]:
    """Split the games into periods of nearly equal length, and return each one's mean skill."""
    games = len(skills)
    if games < _MIN_PERIODS:
        return []
    count = games // ceil(games / _MAX_PERIODS)
    return [fmean(skills[n * games // count : (n + 1) * games // count]) for n in range(count)]


def _verdict(luck_costs: Sequence[float], deserved: float) -> str:
    """Describe how far luck explains the results. `deserved` is the average with even luck."""
    if len(luck_costs) < _MIN_GAMES_FOR_VERDICT:
        return "Over so few games, results say more about luck than about skill."
    luck, long_run = fmean(luck_costs), f"average about {deserved:.1f} in the long run"
    if abs(luck) < 0.1:
        return "Luck has evened out, so your results come from your skill."
    streak = f"{'unlucky' if luck > 0 else 'lucky'} so far"
    if abs(luck) > _LUCK_Z_SCORE * _standard_error(luck_costs):
        return f"You have been unusually {streak}. Your choices would {long_run}."
    return f"You have been a little {streak}, as anyone may be. Your choices would {long_run}."


def _trend(skills: Sequence[int]) -> str:
    """Describe how recent skill compares with earlier skill, or return "" if games are too few."""
    if len(skills) < _MIN_GAMES_FOR_TREND:
        return ""
    count = min(_RECENT_GAMES, len(skills) // 2)
    before, recent = skills[:-count], skills[-count:]
    change = mean_score(recent) - mean_score(before)
    if abs(change) <= max(
        1, _TREND_Z_SCORE * hypot(_standard_error(before), _standard_error(recent))
    ):
        return f"Your skill is steady, at {mean_score(recent)} over your last {count} games."
    moved = (
        f"{'risen' if change > 0 else 'dipped'} from {mean_score(before)} to {mean_score(recent)}"
    )
    return f"Your skill has {moved} over your last {count} games."


def _habits_note(games: int, habits: Sequence[Habit], choice_cost: float) -> str:
    if games < MIN_GAMES_FOR_HABITS:
        more = plural(MIN_GAMES_FOR_HABITS - games, "more game")
        return f"It is too soon to speak of habits. The coach starts looking after {more}."
    rest = choice_cost - fsum(habit.cost for habit in habits)
    if rest < 0.05:
        return "" if habits else "No habit is costing you anything. There is nothing to mend."
    if habits:
        return f"Another {format_guesses(rest, 2)} a game goes on guesses with no pattern to them."
    return "No habit stands out. What your choices cost is spread over guesses of every kind."


def _standard_error(values: Sequence[float]) -> float:
    return pstdev(values) / sqrt(len(values))
