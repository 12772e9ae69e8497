"""What the coach has to say of all a player's games."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, fsum, hypot, sqrt
from statistics import fmean, pstdev

from wordle_tui.coach.habits import FEWEST_GAMES, Habit, Judged, habits_in
from wordle_tui.coach.scores import account, amount, overall
from wordle_tui.engine.variant import CLASSIC, in_words
from wordle_tui.text.phrases import counted

_FEWEST_STRETCHES, _MOST_STRETCHES = 4, 24
_FEWEST_FOR_A_VERDICT = 10
_FEWEST_FOR_A_TREND = 20
_RECENT = 50
# Chance alone puts a mean this many standard errors out about one time in twenty.
_TELLING = 2
# A trend is looked for after every game, so it takes more to be believed.
_TELLING_TREND = 3


@dataclass(frozen=True)
class Report:
    """The figures are means a game, and None with no game. A sentence may be empty."""

    games: int
    skill: int | None
    luck: int | None
    choice_cost: float | None
    luck_cost: float | None
    habits: list[Habit]
    skills: list[float]
    """The mean of each stretch of games, oldest first, once there are enough for a line."""
    headline: str
    account: str
    verdict: str
    """Whether the results come from skill or luck."""
    trend: str
    habits_note: str
    """What to say below the habits, or in their place."""


def report_on(games: Sequence[Judged]) -> Report:
    """The games come oldest first."""
    if not games:
        welcome = "Finish a game, and the coach will show what your choices and your luck did."
        note = f"Habits show after {in_words(FEWEST_GAMES)} games. Until then, try a drill."
        return Report(0, None, None, None, None, [], [], welcome, "", "", "", note)
    judgements = [judgement for _, judgement in games]
    taken = fmean(game.counted_as(CLASSIC) for game, _ in games)
    stopped = any(not game.won and game.rows < CLASSIC.rows for game, _ in games)
    par = fmean(each.par for each in judgements)
    choice_cost = fmean(each.choice_cost for each in judgements)
    habits = habits_in(games)
    return Report(
        games=len(games),
        skill=overall(each.scores.skill for each in judgements),
        luck=overall(each.scores.luck for each in judgements),
        choice_cost=choice_cost,
        luck_cost=taken - par - choice_cost,
        habits=habits,
        skills=_by_stretch([each.scores.skill for each in judgements]),
        headline=f"Over {counted(len(games), 'game')} you average {taken:.2f} guesses. "
        f"Best play averages {par:.2f}.",
        account=account(taken, par, choice_cost, stopped=stopped, places=2),
        verdict=_verdict([each.luck_cost for each in judgements], par + choice_cost),
        trend=_trend([each.scores.skill for each in judgements]),
        habits_note=_habits_note(len(games), habits, choice_cost),
    )


def _by_stretch(skills: Sequence[int]) -> list[float]:
    """The stretches are as near equal in length as can be."""
    games = len(skills)
    if games < _FEWEST_STRETCHES:
        return []
    count = games // ceil(games / _MOST_STRETCHES)
    return [fmean(skills[n * games // count : (n + 1) * games // count]) for n in range(count)]


def _verdict(luck_costs: Sequence[float], deserved: float) -> str:
    if len(luck_costs) < _FEWEST_FOR_A_VERDICT:
        return "Over so few games, results say more about luck than about skill."
    luck, long_run = fmean(luck_costs), f"average about {deserved:.1f} in the long run"
    if abs(luck) < 0.1:
        return "Luck has evened out, so your results come from your skill."
    run = f"{'unlucky' if luck > 0 else 'lucky'} so far"
    if abs(luck) > _TELLING * _standard_error(luck_costs):
        return f"You have been unusually {run}. Your choices would {long_run}."
    return f"You have been a little {run}, as anyone may be. Your choices would {long_run}."


def _trend(skills: Sequence[int]) -> str:
    if len(skills) < _FEWEST_FOR_A_TREND:
        return ""
    count = min(_RECENT, len(skills) // 2)
    before, lately = skills[:-count], skills[-count:]
    change = overall(lately) - overall(before)
    if abs(change) <= max(
        1, _TELLING_TREND * hypot(_standard_error(before), _standard_error(lately))
    ):
        return f"Your skill is steady, at {overall(lately)} over your last {count} games."
    moved = f"{'risen' if change > 0 else 'dipped'} from {overall(before)} to {overall(lately)}"
    return f"Your skill has {moved} over your last {count} games."


def _habits_note(games: int, habits: Sequence[Habit], choice_cost: float) -> str:
    if games < FEWEST_GAMES:
        more = counted(FEWEST_GAMES - games, "more game")
        return f"It is too soon to speak of habits. The coach starts looking after {more}."
    rest = choice_cost - fsum(habit.cost for habit in habits)
    if rest < 0.05:
        return "" if habits else "No habit is costing you anything. There is nothing to mend."
    if habits:
        return f"Another {amount(rest, 2)} a game goes on guesses with no pattern to them."
    return "No habit stands out. What your choices cost is spread over guesses of every kind."


def _standard_error(values: Sequence[float]) -> float:
    return pstdev(values) / sqrt(len(values))
