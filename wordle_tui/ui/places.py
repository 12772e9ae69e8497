"""The screens that the menu opens, and what each is given.

This is imported on demand, to keep them all out of the first frame.
"""

from functools import cache, partial
from typing import Any

from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import variant_for
from wordle_tui.play.history import History
from wordle_tui.ui.screens.archive import ArchiveScreen
from wordle_tui.ui.screens.challenge import ChallengeScreen
from wordle_tui.ui.screens.coach import CoachScreen
from wordle_tui.ui.screens.game.logbook import LogScreen
from wordle_tui.ui.screens.game.screen import GameScreen
from wordle_tui.ui.screens.help import HelpScreen
from wordle_tui.ui.screens.league.screen import LeagueScreen
from wordle_tui.ui.screens.page import Page
from wordle_tui.ui.screens.settings import SettingsScreen
from wordle_tui.ui.screens.solver.clue_grid import ClueGrid
from wordle_tui.ui.screens.solver.screen import SolverScreen
from wordle_tui.ui.screens.statistics.carry_form import CarryOverForm
from wordle_tui.ui.screens.statistics.screen import StatisticsScreen
from wordle_tui.ui.screens.today import TodayScreen


class Places:
    def __init__(self, history: History) -> None:
        self._history = history
        # Kept here, so that the solver screen can be left and reopened.
        self._clue_grid = cache(ClueGrid)

    def named(self, place: str, beneath: Page) -> partial[Any]:
        """A screen that lacks only its look. It keeps to the variant of the page `beneath`."""
        history, variant, mode = self._history, beneath.variant, beneath.mode
        match place:
            case "archive":
                return partial(ArchiveScreen, history, variant)
            case "carry-over":
                return partial(CarryOverForm, history, mode if mode.series else Mode.DAILY)
            case "challenge":
                return partial(ChallengeScreen, history)
            case "coach":
                return partial(CoachScreen, history)
            case "help":
                rules_first = isinstance(beneath, GameScreen)
                return partial(HelpScreen, variant, beneath.glossary(), rules_first)
            case "league":
                return partial(LeagueScreen, history)
            case "log":
                return partial(LogScreen)
            case "settings":
                return partial(SettingsScreen, history)
            case "solver":
                return partial(SolverScreen, self._clue_grid, variant_for(variant.length))
            case "statistics":
                return partial(StatisticsScreen, history, mode, variant)
            case "today":
                return partial(TodayScreen, history, variant)
        raise KeyError(place)
