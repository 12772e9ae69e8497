"""Optimal play: the least total of guesses among strategies that always finish by the sixth row."""

from wordle_tui.solver.optimal.budget import SearchCancelled
from wordle_tui.solver.optimal.plan import Plan, best_play, play_from
from wordle_tui.solver.optimal.strategy import Strategy, solve_opener

__all__ = [
    "Plan",
    "SearchCancelled",
    "Strategy",
    "best_play",
    "play_from",
    "solve_opener",
]
