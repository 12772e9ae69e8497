"""Lets a command open the app, which it may not import."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from wordle_tui.drawing.look import Look
    from wordle_tui.play.history import History

Launcher = Callable[["History", Callable[["Look"], Any]], None]
"""Runs the app on a history, with a function that makes its first page."""


def launch(history: "History", first_page: Callable[["Look"], Any]) -> None:
    """Run the app until the player quits, through the launcher that `main` gave to click."""
    launcher: Launcher = click.get_current_context().obj
    launcher(history, first_page)
