"""The words of each hint. All but the first use only what the player's own clues tell."""

from wordle_tui.engine.game import Game
from wordle_tui.engine.record import HintKind
from wordle_tui.solver.lists import shipped_lists
from wordle_tui.solver.position import Position, find_position
from wordle_tui.text.phrases import word_list

_MOST_LISTED = 40


def hint_text(kind: HintKind, game: Game) -> str:
    if kind is HintKind.REPEATS:
        repeats = len(set(game.answer)) < len(game.answer)
        return "The answer repeats a letter." if repeats else "The answer has no repeated letter."
    position = find_position(shipped_lists(game.variant), game.rows, difficulty=game.difficulty)
    if kind is HintKind.COUNT or not position.candidates:
        return position.summary
    if kind is HintKind.GUESS:
        return _good_guess(position)
    text = f"{word_list(position.candidates, _MOST_LISTED)}."
    if position.answers and position.rarer:
        text += f" Rarer: {word_list(position.rarer, _MOST_LISTED // 2)}."
    return text


def _good_guess(position: Position) -> str:
    from wordle_tui.solver.advice import advise  # The only hint that needs NumPy.

    if position.rows_left == 1:
        return f"Try {position.candidates[0].upper()}. It fits every clue."
    advice = advise(position, top=None)
    # A word that the player knows helps more than a rare one that is a shade better.
    familiar = {*position.lists.answers, *position.candidates}
    best = next(each.word for each in advice.suggestions if each.word in familiar)
    return advice.warning or f"Try {best.upper()}."
