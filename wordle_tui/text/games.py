"""A parser for a game that was played elsewhere, given as its words."""

import re

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.game import Game
from wordle_tui.engine.variant import Variant
from wordle_tui.errors import BadInputError


def parse_game(guesses: str, answer: str | None, difficulty: Difficulty, variant: Variant) -> Game:
    """Build a game from its guesses, which may be any letters. `answer` defaults to the last."""
    words = [variant.parse_word(word) for word in re.findall(r"[^,\s]+", guesses)]
    if not 1 <= len(words) <= variant.rows:
        raise BadInputError(f"A game needs 1 to {variant.rows} words, such as crane,sloth,abide.")
    answer = words[-1] if answer is None else variant.parse_word(answer)
    if answer in words[:-1]:
        row = words.index(answer) + 1
        raise BadInputError(
            f"{answer.upper()} won the game in row {row}. "
            "Drop the later guesses, or give the answer."
        )
    return Game.resume(answer, words, difficulty, variant=variant)
