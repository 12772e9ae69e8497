"""The dialogs that the game screen opens. It imports them when it first needs one."""

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.language import ENGLISH, Language
from wordle_tui.engine.record import GameRecord
from wordle_tui.play.session import GameSession
from wordle_tui.text.phrases import NATIVE_NAMES
from wordle_tui.ui.dialog import Dialog, Option

_RULES = {
    Difficulty.NORMAL: "any word",
    Difficulty.HARD: "use greens and yellows",
    Difficulty.ULTRA: "hard, and no gray letters",
}


def flag_dialog(warning: str) -> Dialog[None]:
    return Dialog("Difficulty", f"{warning}.")


def yesterday_dialog(game: GameRecord, streak: int) -> Dialog[bool]:
    stake = f"Win it today to keep your streak of {streak}." if streak else "It still counts today."
    choices = [Option("Finish yesterday's puzzle", True), Option("Go to today's", False)]
    return Dialog("Yesterday's puzzle", f"Puzzle {game.puzzle} is unfinished. {stake}", choices)


def language_dialog(offered: Language) -> Dialog[Language]:
    text = "Which words would you like to guess? The menu can change this later."
    choices = [
        Option(each.name, each, NATIVE_NAMES.get(each.code, "")) for each in (offered, ENGLISH)
    ]
    return Dialog(f"Play in {offered.name}?", text, choices)


def first_hint_dialog() -> Dialog[bool]:
    text = "Your share text for this puzzle will say how many hints you took."
    choices = [Option("Take the hint", True), Option("Not now", False)]
    return Dialog("Take a hint?", text, choices, start_index=1)


def difficulty_dialog(session: GameSession) -> Dialog[Difficulty]:
    if session.record.guesses:
        text = "This game has begun, so it can only be lowered. Settings has the next game's."
    else:
        text = "For this game and the ones after it."
    choices = [Option(level.title(), level, rule) for level, rule in _RULES.items()]
    return Dialog("Difficulty", text, choices, start_index=session.difficulty.level)


def lower_difficulty_dialog(session: GameSession, level: Difficulty) -> Dialog[bool]:
    warning = f"The result will count as {level}, and the game can't be raised again."
    choices = [Option(f"Stay on {session.difficulty}", False), Option(f"Lower to {level}", True)]
    return Dialog("Lower the difficulty?", warning, choices)


def give_up_dialog(warning: str) -> Dialog[bool]:
    return Dialog("Give up?", warning, [Option("Keep playing", False), Option("Give up", True)])
