"""Finds the game for each way of playing: the saved one, or else a new one."""

import os
import random
from datetime import date

from wordle_tui import lexicon
from wordle_tui.engine.daily import daily_answer, days_since_launch, puzzle_date
from wordle_tui.engine.dates import spelled
from wordle_tui.engine.feedback import parse_word
from wordle_tui.engine.record import GameRecord, Mode, challenge_slot, puzzle_slot
from wordle_tui.engine.statistics import streaks
from wordle_tui.errors import BadInputError
from wordle_tui.play import clock
from wordle_tui.play.history import History


def daily(history: History) -> GameRecord:
    return numbered(history, clock.todays_puzzle())


def numbered(history: History, puzzle: int) -> GameRecord:
    """A puzzle dated in the future opens only if it was played, as a traveller's may be."""
    if saved := history.game(puzzle_slot(puzzle)):
        return saved
    today, day = clock.todays_puzzle(), puzzle_date(puzzle)
    if puzzle > today:
        raise BadInputError(
            f"Puzzle {puzzle} ({spelled(day)}) is in the future. Choose one up to {today}."
        )
    return blank_daily(today) if puzzle == today else _new(Mode.ARCHIVE, daily_answer(day), puzzle)


def blank_daily(puzzle: int) -> GameRecord:
    return _new(Mode.DAILY, daily_answer(puzzle_date(puzzle)), puzzle)


def waiting_daily(history: History, shown: GameRecord) -> GameRecord | None:
    """Today's puzzle or else yesterday's, if it can still count and is not the game being shown."""
    today = clock.day_number()
    if today < 1:
        return None
    games = (daily(history), unfinished_yesterday(history, clock.today()))
    return next(
        (game for game in games if game and not game.over and game.slot != shown.slot), None
    )


def streak_at_stake(history: History, unfinished: GameRecord) -> int:
    """The streak that an unfinished daily would carry on."""
    puzzle = unfinished.puzzle or 0
    earlier = [result for result in history.results(Mode.DAILY) if (result.puzzle or 0) < puzzle]
    return streaks(earlier, puzzle).current


def unfinished_yesterday(history: History, today: date) -> GameRecord | None:
    """Yesterday's daily, while finishing it would still count."""
    game = history.game(puzzle_slot(days_since_launch(today) - 1))
    return game if game and not game.over and game.mode_on(today) is Mode.DAILY else None


def practice(history: History, seed: int | None = None) -> GameRecord:
    # A text seed, unlike a number, tells -5 from 5.
    chance = random.Random(None if seed is None else str(seed))
    answers = lexicon.answers()
    # Of a generator's methods, only `random` is promised to be the same on every Python.
    answer = answers[int(chance.random() * len(answers))]
    for game in history.unfinished(Mode.PRACTICE):
        if seed is None or game.answer == answer:
            return game
    return _new(Mode.PRACTICE, answer)


def challenge(history: History, answer: str) -> GameRecord:
    return history.game(challenge_slot(answer)) or _new(Mode.CHALLENGE, answer)


def challenge_word(text: str) -> str:
    """The word that a player wants to set for a friend."""
    word = parse_word(text)
    if not lexicon.is_allowed(word):
        raise BadInputError("Not in word list. Choose a word that the game accepts as a guess.")
    return word


def _new(mode: Mode, answer: str, puzzle: int | None = None) -> GameRecord:
    return GameRecord(os.urandom(8).hex(), mode, puzzle, answer)
