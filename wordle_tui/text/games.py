"""A parser for a game that was played elsewhere, given as its words."""

import re

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.game import Game
from wordle_tui.engine.record import solves
from wordle_tui.engine.variant import Variant, number_word
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import capitals


def parse_game(guesses: str, answer: str | None, difficulty: Difficulty, variant: Variant) -> Game:
    """Build a game from its guesses, which may be any letters. `answer` defaults to the last."""
    words = _parse_guesses(guesses, variant)
    answer = words[-1] if answer is None else variant.parse_word(answer)
    if answer in words[:-1]:
        row = words.index(answer) + 1
        raise BadInputError(
            f"{capitals(answer)} won the game in row {row}. "
            "Drop the later guesses, or give the answer."
        )
    return Game.resume(answer, words, difficulty, variant=variant)


def parse_boards_game(
    guesses: str, answers: str | None, variant: Variant
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the guesses and the answers of a game on several boards."""
    words, boards = _parse_guesses(guesses, variant), variant.boards
    solutions = _parse_words(answers or "", variant)
    if not len(solutions) == len(set(solutions)) == boards:
        raise BadInputError(
            f"Give --answer {number_word(boards)} different words, one for each board, "
            "with commas between them."
        )
    if solves(words[:-1], solutions):
        row = max(map(words.index, solutions)) + 1
        raise BadInputError(f"Every board was solved by row {row}. Drop the later guesses.")
    return words, solutions


def _parse_guesses(text: str, variant: Variant) -> tuple[str, ...]:
    words = _parse_words(text, variant)
    if not 1 <= len(words) <= variant.rows:
        raise BadInputError(f"A game needs 1 to {variant.rows} words, such as crane,sloth,abide.")
    return words


def _parse_words(text: str, variant: Variant) -> tuple[str, ...]:
    return tuple(variant.parse_word(word) for word in re.findall(r"[^,/\s]+", text))
