"""What a game asks its player."""

from collections.abc import Callable
from functools import partial

from textual.app import App

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.record import GameRecord
from wordle_tui.play.play import Play
from wordle_tui.ui.screens.dialog import Choice, Dialog

_RULES = {
    Difficulty.NORMAL: "any word",
    Difficulty.HARD: "use greens and yellows",
    Difficulty.ULTRA: "fit every clue",
}


def yesterday(game: GameRecord, streak: int, resume: Callable[[], object]) -> Dialog:
    stake = f"Win it today to keep your streak of {streak}." if streak else "It still counts today."
    text = f"Puzzle {game.puzzle} is unfinished. {stake}"
    choices = [Choice("Finish yesterday's puzzle", resume), Choice("Go to today's")]
    return Dialog("Yesterday's puzzle", text, choices)


def first_hint(take: Callable[[], None]) -> Dialog:
    text = "Your share text for this puzzle will say how many hints you took."
    return Dialog(
        "Take a hint?", text, [Choice("Take the hint", take), Choice("Not now")], start_at=1
    )


def difficulty(app: App[None], play: Play, apply: Callable[[Difficulty], None]) -> Dialog:
    def choose(level: Difficulty) -> None:
        if not play.would_lower(level):
            apply(level)
            return
        warning = f"The result will count as {level}, and the game can't be raised again."
        choices = [
            Choice(f"Stay on {play.difficulty}"),
            Choice(f"Lower to {level}", partial(apply, level)),
        ]
        app.push_screen(Dialog("Lower the difficulty?", warning, choices))

    if play.record.guesses:
        text = "This game has begun, so it can only be lowered. Settings has the next game's."
    else:
        text = "For this game and the ones after it."
    choices = [Choice(each.title(), partial(choose, each), rule) for each, rule in _RULES.items()]
    return Dialog("Difficulty", text, choices, start_at=play.difficulty.level)
