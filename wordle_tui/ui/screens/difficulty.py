"""The dialogs that change a game's difficulty."""

from collections.abc import Callable
from functools import partial

from textual.app import App

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.play.play import Play
from wordle_tui.ui.screens.dialog import Choice, Dialog

_RULES = {
    Difficulty.NORMAL: "any word",
    Difficulty.HARD: "use greens and yellows",
    Difficulty.ULTRA: "fit every clue",
}


def difficulty_dialog(app: App[None], play: Play, apply: Callable[[Difficulty], None]) -> Dialog:
    def choose(difficulty: Difficulty) -> None:
        if not play.would_lower(difficulty):
            apply(difficulty)
            return
        warning = f"The result will count as {difficulty}, and the game can't be raised again."
        choices = [
            Choice(f"Stay on {play.difficulty}"),
            Choice(f"Lower to {difficulty}", partial(apply, difficulty)),
        ]
        app.push_screen(Dialog("Lower the difficulty?", warning, choices))

    if play.record.guesses:
        text = "This game has begun, so it can only be lowered. Settings has the next game's."
    else:
        text = "For this game and the ones after it."
    choices = [Choice(each.title(), partial(choose, each), rule) for each, rule in _RULES.items()]
    return Dialog("Difficulty", text, choices, start_at=play.difficulty.level)
