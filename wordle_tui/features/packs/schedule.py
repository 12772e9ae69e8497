"""The days on which a pack's words will come up, for whoever set them."""

from datetime import date
from itertools import count
from typing import NamedTuple

from wordle_tui.engine.daily import puzzle_answer, puzzle_date
from wordle_tui.engine.pack import Pack, language_of
from wordle_tui.engine.variant import main_variant
from wordle_tui.play import clock


class ScheduledWord(NamedTuple):
    """A day's answer, as the tiles spell it and as it was written. Its meaning may be empty."""

    day: date
    word: str
    spelling: str
    meaning: str


def coming_words(pack: Pack) -> list[ScheduledWord]:
    """Return each of a pack's words with its next day as the daily, from today on."""
    variant, today = main_variant(language_of(pack)), clock.todays_puzzle()
    notes = dict(zip(pack.words, zip(pack.spellings, pack.meanings, strict=True), strict=True))
    coming, puzzles = [], count(today)
    while notes:
        if (word := puzzle_answer(puzzle := next(puzzles), variant)) in notes:
            spelling, meaning = notes.pop(word)
            coming.append(ScheduledWord(puzzle_date(puzzle), word, spelling or word, meaning))
    return coming
