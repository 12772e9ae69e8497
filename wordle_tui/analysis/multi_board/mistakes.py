"""The kinds of mistake on several boards, and how to tell which one a costly guess was."""

from enum import StrEnum

from wordle_tui.analysis.mistakes import FEW_WORDS
from wordle_tui.analysis.multi_board.situation import BoardsSituation
from wordle_tui.engine.difficulty import BrokenClue, Difficulty, broken_clue, copies_shown

# A guess that keeps this many of a board's found letters was aimed at that board.
_LETTERS_THAT_SHOW_AIM = 3


class BoardsMistake(StrEnum):
    """A kind of mistake on several boards."""

    FORGOTTEN_CLUE = "forgotten-clue"
    UNLIKELY_WORD = "unlikely-word"
    SURE_WORD_WAITING = "sure-word-waiting"
    WRONG_BOARD = "wrong-board"
    NEEDLESS_PROBE = "needless-probe"
    LONG_SHOT = "long-shot"
    WEAK_GUESS = "weak-guess"
    GAVE_UP = "gave-up"

    @property
    def label(self) -> str:
        return _LABELS_AND_ADVICE[self][0]

    @property
    def advice(self) -> str:
        return _LABELS_AND_ADVICE[self][1]


_LABELS_AND_ADVICE = {
    BoardsMistake.FORGOTTEN_CLUE: (
        "Forgotten clue",
        "Check your word against that board's own rows. The keyboard mixes the boards up.",
    ),
    BoardsMistake.UNLIKELY_WORD: (
        "Unlikely answer",
        "Go for the plainest word that fits. Answers are seldom rare words or plurals.",
    ),
    BoardsMistake.SURE_WORD_WAITING: (
        "Sure word left waiting",
        "Look over every board, and play a sure word first. Its colours are free.",
    ),
    BoardsMistake.WRONG_BOARD: (
        "Wrong board",
        "Go for the board with the fewest words left. The others gain from it too.",
    ),
    BoardsMistake.NEEDLESS_PROBE: (
        "Needless probe",
        "Once a board is down to a few words, play one of them. It tests the other boards too.",
    ),
    BoardsMistake.LONG_SHOT: (
        "Long shot",
        "When no guess is likely to solve a board, test the letters that tell the words apart.",
    ),
    BoardsMistake.WEAK_GUESS: (
        "Slower guess",
        "Choose a word with common letters that you haven't tried, so that every board gains.",
    ),
    BoardsMistake.GAVE_UP: (
        "Giving up",
        "Play on. Each board that you solve gives the others a clue.",
    ),
}


def classify(situation: BoardsSituation, guess: str, best: str) -> BoardsMistake:
    """Return the mistake behind a guess that is slower than `best`."""
    # Each is the n of a 1 in n chance to solve a board, so lower is likelier. None is no chance.
    odds, best_odds = situation.odds_one_in(guess), situation.odds_one_in(best)
    if not odds and forgotten_clue(situation, guess):
        return BoardsMistake.FORGOTTEN_CLUE
    if not odds and board_fitted_by_non_candidate(situation, guess):
        return BoardsMistake.UNLIKELY_WORD
    if situation.sure_words:
        return BoardsMistake.SURE_WORD_WAITING
    if best_odds and best_odds <= FEW_WORDS:
        if not odds:
            return BoardsMistake.NEEDLESS_PROBE
        if best_odds < odds:
            return BoardsMistake.WRONG_BOARD
    if odds and odds > 2 and not best_odds and situation.rows_played:
        return BoardsMistake.LONG_SHOT
    return BoardsMistake.WEAK_GUESS


def forgotten_clue(situation: BoardsSituation, guess: str) -> tuple[int, BrokenClue] | None:
    """Return a board that `guess` was aimed at and a clue of it that it breaks, or None."""
    if _boards_that_fit(situation, guess):
        return None
    for number in _boards_aimed_at(situation, guess):
        if clue := broken_clue(guess, situation.clues[number], Difficulty.ULTRA):
            return number, clue
    return None


def board_fitted_by_non_candidate(situation: BoardsSituation, guess: str) -> int | None:
    """Return a board that `guess` was aimed at and fits without being a candidate, or None."""
    fitted = _boards_that_fit(situation, guess)
    return next((number for number in _boards_aimed_at(situation, guess) if number in fitted), None)


def _boards_that_fit(situation: BoardsSituation, guess: str) -> list[int]:
    return [n for n, rows in situation.clues.items() if all(row.fits(guess) for row in rows)]


def _boards_aimed_at(situation: BoardsSituation, guess: str) -> list[int]:
    """Return the boards with several letters found, all of which `guess` keeps."""
    return [
        number
        for number, rows in situation.clues.items()
        if len({letter for row in rows for letter in copies_shown(row)}) >= _LETTERS_THAT_SHOW_AIM
        and not broken_clue(guess, rows, Difficulty.HARD)
    ]
