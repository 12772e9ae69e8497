"""The report of a bug: a traceback with no variables, and with the answers hidden."""

import gc
import re
import traceback
from collections.abc import Iterable

from wordle_tui.cli.streams import print_err
from wordle_tui.engine.daily import puzzle_answers
from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.variant import variants_of
from wordle_tui.play import clock
from wordle_tui.play.history import open_history
from wordle_tui.play.languages import available_languages

_HIDDEN = "#####"
_MAX_MESSAGE_LENGTH = 500
_LETTER = r"[^\W\d_]"


def print_crash_report(error: Exception) -> None:
    print_err(
        "wordle: this is a bug. Your guesses so far are kept. Please report it with these lines:"
    )
    for frame in traceback.extract_tb(error.__traceback__):
        print_err(f"  {frame.filename}:{frame.lineno} in {frame.name}")
    try:
        message = _hide(_secret_answers(), str(error))
    except Exception:  # The same bug may stop us from reading the answers, so hide every word.
        message = re.sub(f"{_LETTER}+", _HIDDEN, str(error))
    print_err(f"{type(error).__name__}: {message[:_MAX_MESSAGE_LENGTH]}")


def _secret_answers() -> set[str]:
    """Return the answers of unfinished games and of the dailies around today, in each spelling."""
    # A game with no guess is not saved yet, so search the memory for games too.
    in_memory = [value for value in gc.get_objects() if type(value) is GameRecord]
    history = open_history(read_only=True)
    games = [*in_memory, *history.games.all_games()]
    today = clock.day_number()
    dailies = [
        (variant, puzzle_answers(puzzle, variant))
        for language in available_languages(history)
        for variant in variants_of(language)
        for puzzle in range(max(1, today - 1), today + 2)
    ]
    secrets = set()
    for variant, answers in [*dailies, *((g.variant, g.answers) for g in games if not g.over)]:
        for answer in answers:
            secrets |= {answer, *variant.fitted_to(answer).lexicon.spellings(answer)}
    return secrets


def _hide(answers: Iterable[str], text: str) -> str:
    """Hide each answer in `text`, however it is cased or escaped, unless inside a longer word."""
    spellings = "|".join(spelling for answer in answers for spelling in _spellings(answer))
    # In a quoted string, a word may follow the letter of an escape such as \n.
    start = rf"(?:(?<!{_LETTER})|(?<=\\[nrt]))"
    pattern = rf"{start}(?:{spellings})+(?!{_LETTER})"
    return re.sub(pattern, _HIDDEN, text, flags=re.IGNORECASE) if spellings else text


def _spellings(answer: str) -> set[str]:
    """Return patterns for an answer as a word, as escaped text or bytes, and as a list."""
    words = (answer, answer.upper(), ascii(answer)[1:-1], repr(answer.encode())[2:-1])
    return {*map(re.escape, words), "[', ]+".join(map(re.escape, answer))}
