"""The coach's report on all of a player's games."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, hypot, sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from wordle_tui.analysis.costs import describe_costs, format_guesses
from wordle_tui.analysis.scores import EVEN_LUCK, mean_score
from wordle_tui.engine.variant import number_word
from wordle_tui.features.coach.habits import MIN_GAMES_FOR_HABITS, Habit, ScoredGame, find_habits
from wordle_tui.solver.lists import WordLists
from wordle_tui.text.phrases import plural

_MIN_PERIODS, _MAX_PERIODS = 3, 12
# Over fewer games than this, a period's mean skill is mostly noise.
_MIN_GAMES_PER_PERIOD = 25
_MIN_GAMES_FOR_LUCK_NOTE = 10
_MIN_GAMES_FOR_TREND = 20
_RECENT_GAMES = 50
# Chance alone puts a mean this many standard errors out about one time in twenty.
_LUCK_Z_SCORE = 2
# The trend is tested after every game, so it needs a stricter threshold.
_TREND_Z_SCORE = 3


class Averages(NamedTuple):
    """Mean guesses a game: best play's, the player's with even luck, and the player's as played.

    `long_run` takes each game that was given up as played out well.
    """

    par: float
    long_run: float
    taken: float


@dataclass(frozen=True)
class Report:
    """A summary of a player's skill, luck and habits.

    The figures are means, or None if there are no games. A sentence may be empty.
    """

    headline: str
    habits_note: str
    """The sentence shown below the habits, or instead of them."""
    games: int = 0
    skill: int | None = None
    luck: int | None = None
    choice_cost: float | None = None
    luck_cost: float | None = None
    averages: Averages | None = None
    gave_up: bool = False
    """Whether enough games were given up to show in the averages."""
    habits: Sequence[Habit] = ()
    skill_history: Sequence[float] = ()
    """The mean skill of each period, oldest first. Empty until there are enough games to chart."""
    cost_breakdown: str = ""
    long_run_note: str = ""
    """A sentence that gives the skill as the average that it leads to."""
    luck_note: str = ""
    """A sentence on whether the results come from skill or luck."""
    trend: str = ""
    is_steady: bool = False
    """Whether the games show the skill to have changed no more than chance would explain."""


EMPTY_REPORT = Report(
    "Finish a game, and the coach will show what your choices and your luck did.",
    f"Habits show after {number_word(MIN_GAMES_FOR_HABITS)} games. Until then, try a drill.",
)


def build_report(games: Sequence[ScoredGame], lists: WordLists) -> Report:
    """Build the report on `games`, which are ordered oldest first."""
    if not games:
        return EMPTY_REPORT
    variant, skills = lists.variant, [scored.scores.skill for _, scored in games]
    taken = fmean(game.guesses_for_mean(variant) for game, _ in games)
    par = fmean(scored.par for _, scored in games)
    choice_cost = fmean(scored.choice_cost for _, scored in games)
    hint_cost = fmean(scored.hint_cost for _, scored in games)
    give_up_cost = fmean(scored.give_up_cost for _, scored in games)
    # Lucky games are short, so a plain mean of the games would flatter. Each counts once per row.
    luck = mean_score(scored.scores.luck for game, scored in games for _ in range(game.rows))
    luck_margins = [(scored.scores.luck - EVEN_LUCK) * game.rows for game, scored in games]
    luck_cost, long_run = taken - par - choice_cost, par + choice_cost - give_up_cost
    costs = {"hints": hint_cost, "giving up": give_up_cost}
    without = [name for name, cost in costs.items() if round(cost, 2)]
    habits, skill = find_habits(games, lists), mean_score(skills)
    trend, is_steady = _trend(skills)
    return Report(
        headline=f"Over {plural(len(games), 'game')} you average {taken:.2f} guesses. "
        f"Best play averages {par:.2f}.",
        habits_note=_habits_note(len(games), habits, choice_cost),
        games=len(games),
        skill=skill,
        luck=luck,
        choice_cost=choice_cost,
        luck_cost=luck_cost,
        averages=Averages(par, min(long_run, variant.loss_guesses), taken),
        gave_up=bool(round(give_up_cost, 2)),
        habits=habits,
        skill_history=_mean_by_period(skills),
        cost_breakdown=describe_costs(choice_cost, luck_cost, hint_cost, decimals=2),
        long_run_note=_long_run_note(long_run, variant.rows, without),
        luck_note=_luck_note(luck, luck_margins),
        trend=trend,
        is_steady=is_steady,
    )


def _mean_by_period(skills: Sequence[int]) -> list[float]:
    """Split the games into periods of nearly equal length, and return each one's mean skill."""
    games = len(skills)
    if (count := min(games // _MIN_GAMES_PER_PERIOD, _MAX_PERIODS)) < _MIN_PERIODS:
        return []
    return [fmean(skills[n * games // count : (n + 1) * games // count]) for n in range(count)]


def _long_run_note(average: float, rows: int, without: Sequence[str]) -> str:
    """Describe the `average` that the player's choices lead to, `without` such things as hints."""
    luck = f"With even luck and no {' or '.join(without)}" if without else "With even luck"
    outcome = "runs out of rows" if round(average, 2) > rows else f"averages {average:.2f}"
    return f"{luck}, play like this {outcome}."


def _luck_note(luck: int, luck_margins: Sequence[float]) -> str:
    """Describe how far luck explains the results, in words that follow from the `luck` shown.

    `luck_margins` has each game's points above even luck, summed over its rows.
    """
    if len(luck_margins) < _MIN_GAMES_FOR_LUCK_NOTE:
        return "Over so few games, results say more about luck than about skill."
    if abs(luck - EVEN_LUCK) <= 1:
        return "Your luck has been about even, so your results come from your skill."
    streak = f"{'lucky' if luck > EVEN_LUCK else 'unlucky'} so far"
    if abs(fmean(luck_margins)) > _LUCK_Z_SCORE * _standard_error(luck_margins):
        return f"You have been unusually {streak}."
    return f"You have been a little {streak}, as anyone may be."


def _trend(skills: Sequence[int]) -> tuple[str, bool]:
    """Return a sentence on recent skill, or "" if games are too few, and whether it is steady."""
    if len(skills) < _MIN_GAMES_FOR_TREND:
        return "", False
    count = min(_RECENT_GAMES, len(skills) // 2)
    earlier, recent = skills[:-count], skills[-count:]
    old, new = mean_score(earlier), mean_score(recent)
    noise = _TREND_Z_SCORE * hypot(_standard_error(earlier), _standard_error(recent))
    if abs(new - old) <= max(1, noise):
        return f"Your skill is steady, at {new} over your last {count} games.", True
    moved = "risen" if new > old else "dipped"
    return f"Your skill has {moved} from {old} to {new} over your last {count} games.", False


def _habits_note(games: int, habits: Sequence[Habit], choice_cost: float) -> str:
    if games < MIN_GAMES_FOR_HABITS:
        more = plural(MIN_GAMES_FOR_HABITS - games, "more game")
        return f"It is too soon to speak of habits. The coach starts looking after {more}."
    rest = choice_cost - fsum(habit.cost for habit in habits)
    if rest < 0.05:
        return "" if habits else "No habit is costing you anything. There is nothing to mend."
    if habits:
        return f"Another {format_guesses(rest, 2)} a game goes on guesses that fit no habit."
    return "No habit stands out. What your choices cost is spread over guesses of every kind."


def _standard_error(values: Sequence[float]) -> float:
    return pstdev(values) / sqrt(len(values))
