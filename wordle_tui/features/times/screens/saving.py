"""Saves a Times game from any screen, with the questions and the review that go with it."""

from typing import Any

from textual.app import App

from wordle_tui.engine.times_game import TimesGame
from wordle_tui.errors import WordleError
from wordle_tui.features.times.times_log import AlreadyLoggedError, confirmation_message, log_game
from wordle_tui.play.history import History
from wordle_tui.play.session import GameSession
from wordle_tui.ui import messages
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.page import Page


async def log_and_review(
    app: App[Any],
    history: History,
    game: TimesGame,
    page_to_close: Page | None = None,
    *,
    replace: bool = False,
) -> None:
    """Save a game and open its review, if its words are known. Ask before replacing a game."""

    async def replace_if_agreed(agreed: bool | None) -> None:
        if agreed:
            await log_and_review(app, history, game, page_to_close, replace=True)

    try:
        displaced = log_game(history, game, replace=replace)
    except AlreadyLoggedError as error:
        choices = [Option("Keep that one", False), Option("Replace it", True)]
        await app.push_screen(Dialog("Logged already", str(error), choices), replace_if_agreed)
    except WordleError as error:
        await app.push_screen(Dialog("Not logged", str(error)))
    else:
        message = confirmation_message(history, game, displaced)
        app.notify(message, timeout=6 if displaced else 3, markup=False)
        if page_to_close is app.screen:
            app.pop_screen()
        elif isinstance(app.screen, Page):
            app.screen.reload()
        if record := game.record():
            app.post_message(messages.ShowReview(GameSession(history, record)))
