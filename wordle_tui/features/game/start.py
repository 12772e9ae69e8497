"""Starts a game in the app or in line mode. Plain `wordle` comes here without loading click."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from wordle_tui.cli.history import history_for_playing
from wordle_tui.cli.streams import can_run_app
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import GameRecord
from wordle_tui.play import puzzles
from wordle_tui.play.history import History
from wordle_tui.play.languages import VariantChoice
from wordle_tui.play.session import GameSession

if TYPE_CHECKING:
    from wordle_tui.cli.launch import Launcher


def start_daily(
    choice: VariantChoice | None,
    difficulty_flag: Difficulty | None,
    plain: bool,
    launch: "Launcher",
) -> None:
    """Play today's puzzle, in the main variant of the language in use unless one is chosen."""

    def find_game(history: History) -> GameRecord:
        return puzzles.daily(history, (choice or VariantChoice()).variant_in(history))

    start_game(find_game, difficulty_flag, plain, launch)


def start_game(
    find_game: Callable[[History], GameRecord],
    difficulty_flag: Difficulty | None,
    plain: bool,
    launch: "Launcher",
) -> None:
    """Play the game that `find_game` returns: in the app if there is a terminal to hold it."""
    with history_for_playing() as history:
        session = GameSession(history, find_game(history), difficulty_flag)
        if plain or not can_run_app():
            from wordle_tui.features.game.line_mode import LineMode

            LineMode(session).run()
        else:
            from wordle_tui.features.game.screens.game import GameScreen

            launch(history, partial(GameScreen, session, at_launch=True))
