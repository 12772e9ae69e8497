"""The screens that the menu opens, and what each is given.

This is imported on demand, to keep them all out of the first frame.
"""

from functools import partial
from typing import Any

from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import Variant, variant_for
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
from wordle_tui.ui.screens.statistics.screen import StatisticsScreen
from wordle_tui.ui.screens.today import TodayScreen


class Places:
    def __init__(self, history: History) -> None:
        self._history = history
        # Kept here, so that the solver screen can be left and reopened.
        self._clue_grids: dict[Variant, ClueGrid] = {}

    def named(self, place: str, beneath: Page) -> partial[Any]:
        """A screen that lacks only its look. It keeps to the variant of the page `beneath`."""
        history, variant = self._history, beneath.variant
        game = beneath.play if isinstance(beneath, GameScreen) else None
        solved = variant_for(variant.length)
        grid = self._clue_grids.setdefault(solved, ClueGrid(solved))
        pages: dict[str, partial[Any]] = {
            "archive": partial(ArchiveScreen, history, variant),
            "challenge": partial(ChallengeScreen, history),
            "coach": partial(CoachScreen, history),
            "help": partial(HelpScreen, variant, beneath.glossary(), game is not None),
            "league": partial(LeagueScreen, history),
            "log": partial(LogScreen),
            "settings": partial(SettingsScreen, history),
            "solver": partial(SolverScreen, grid),
            "statistics": partial(
                StatisticsScreen, history, game.mode if game else Mode.DAILY, variant
            ),
            "today": partial(TodayScreen, history, variant),
        }
        return pages[place]
