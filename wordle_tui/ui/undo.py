"""The question by which any page offers to undo the latest change."""

from wordle_tui.errors import WordleError
from wordle_tui.play.history import History
from wordle_tui.play.undo import NOTHING_TO_UNDO, last_change, undo_last_change
from wordle_tui.ui.dialog import Dialog, Option
from wordle_tui.ui.page import Page


async def ask_to_undo(page: Page, history: History) -> None:
    """Name the latest change, undo it if the player agrees, and reload `page`."""
    change = last_change(history)

    async def on_answer(agreed: bool | None) -> None:
        if not agreed:
            return
        if last_change(history) != change:  # Another window made a change meanwhile.
            await ask_to_undo(page, history)
            return
        try:
            message = undo_last_change(history)
        except WordleError as error:
            message = str(error)
        page.reload()
        page.notify(message, markup=False)

    if change is None:
        await page.app.push_screen(Dialog[None]("Undo", NOTHING_TO_UNDO))
    else:
        choices = [Option("Undo it", True), Option("Cancel", False)]
        dialog = Dialog("Undo", f"Undo {change.description}?", choices)
        await page.app.push_screen(dialog, on_answer)
