"""The saved or new game for each mode, and the outcome of each puzzle in the archive."""

import os
import random
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from wordle_tui.engine.codes import code_for, language_for, word_for
from wordle_tui.engine.daily import puzzle_answers, puzzle_date
from wordle_tui.engine.language import ENGLISH, Language
from wordle_tui.engine.record import GameRecord, Mode, challenge_slot, puzzle_slot
from wordle_tui.engine.statistics import streaks
from wordle_tui.engine.variant import CLASSIC, LOSS, Variant, main_variant, variant_of
from wordle_tui.errors import BadInputError
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.play.languages import own_language
from wordle_tui.play.statistics import daily_wins_for
from wordle_tui.text.phrases import format_date

UNFINISHED = "…"


class ArchiveDay(NamedTuple):
    """How one puzzle went.

    `outcome` is the number of guesses of a win, `LOSS` or `UNFINISHED`. A `late` game was
    finished, but not as a daily.
    """

    outcome: str
    late: bool = False

    def __str__(self) -> str:
        words = {UNFINISHED: "unfinished", LOSS: "lost"}.get(self.outcome, f"won in {self.outcome}")
        return f"{words} (late)" if self.late else words


def archive_days(history: History, variant: Variant) -> dict[int, ArchiveDay]:
    """Return the outcome of each puzzle that was started, by puzzle number."""
    days: dict[int | None, ArchiveDay] = {}
    for mode in (Mode.DAILY, Mode.ARCHIVE):
        late = mode is Mode.ARCHIVE
        days |= {
            game.puzzle: ArchiveDay(UNFINISHED) for game in history.games.unfinished(mode, variant)
        }
        results = history.results(mode, variant)
        days |= {result.puzzle: ArchiveDay(result.outcome, late) for result in results}
    return {puzzle: entry for puzzle, entry in days.items() if puzzle is not None}


def daily(history: History, variant: Variant = CLASSIC) -> GameRecord:
    """Return today's game, saved or new."""
    return by_number(history, clock.todays_puzzle(), variant)


def by_number(history: History, puzzle: int, variant: Variant = CLASSIC) -> GameRecord:
    """Return the saved or new game for a puzzle number.

    A puzzle dated in the future opens only if it was played, perhaps in another time zone.
    """
    if saved := history.game(puzzle_slot(puzzle, variant)):
        return saved
    today, day = clock.todays_puzzle(), puzzle_date(puzzle)
    if puzzle > today:
        raise BadInputError(
            f"Puzzle {puzzle} ({format_date(day)}) is in the future. Choose one up to {today}."
        )
    mode = Mode.DAILY if puzzle == today else Mode.ARCHIVE
    return blank_puzzle(mode, puzzle, _for_new_game(history, variant))


def blank_puzzle(mode: Mode, puzzle: int, variant: Variant) -> GameRecord:
    """Return an unplayed game of a puzzle, whatever has been saved."""
    return _new_record(mode, puzzle_answers(puzzle, variant), variant, puzzle)


def waiting_daily(history: History, shown: GameRecord) -> GameRecord | None:
    """Return an unfinished daily to play after `shown`, if there is one.

    That is today's in the main variant of the language, or else yesterday's in `shown`'s variant.
    """
    today = clock.day_number()
    if today < 1:
        return None
    main = main_variant(own_language(history, shown.variant, shown.mode))
    games = [unfinished_yesterday(history, shown.variant)]
    with suppress(BadInputError):  # A pack that has been removed has no daily.
        games.insert(0, daily(history, main))
    return next(
        (game for game in games if game and not game.over and game.slot != shown.slot), None
    )


def streak_at_stake(history: History, unfinished: GameRecord) -> int:
    """Return the length of the streak that an unfinished daily would extend."""
    puzzle = unfinished.puzzle or 0
    wins = daily_wins_for(history, unfinished.variant)
    return streaks({number: won for number, won in wins.items() if number < puzzle}, puzzle).current


def unfinished_yesterday(history: History, variant: Variant) -> GameRecord | None:
    """Return yesterday's unfinished daily, if finishing it would still count."""
    game = history.game(puzzle_slot(clock.day_number() - 1, variant))
    return game if game and not game.over and game.mode_on(clock.today()) is Mode.DAILY else None


def practice(history: History, seed: int | None = None, variant: Variant = CLASSIC) -> GameRecord:
    """Return an unfinished practice game or a new one. With a `seed`, its answer must match."""
    unfinished = history.games.unfinished(Mode.PRACTICE, variant)
    if unfinished and seed is None:
        return unfinished[0]
    fresh = blank_practice(_for_new_game(history, variant), seed)
    return next((game for game in unfinished if game.answers == fresh.answers), fresh)


def blank_practice(variant: Variant, seed: int | None = None) -> GameRecord:
    """Return an unplayed practice game with random answers."""
    # A text seed, unlike a number, distinguishes -5 from 5.
    rng = random.Random(None if seed is None else str(seed))
    words = [word for lexicon in variant.answer_lexicons for word in lexicon.answers]
    # Of a generator's methods, only `random` is promised to be the same on every Python.
    answers = [words.pop(int(rng.random() * len(words))) for _ in range(variant.boards)]
    return _new_record(Mode.PRACTICE, answers, variant)


def challenge(history: History, answer: str, language: Language = ENGLISH) -> GameRecord:
    """Return the saved or new game for a friend's word."""
    return history.game(challenge_slot(answer, language)) or _new_record(
        Mode.CHALLENGE, [answer], variant_of(answer, language)
    )


def by_code(history: History, code: str) -> GameRecord:
    """Return the saved or new game for a friend's code, or raise `BadInputError`."""
    return challenge(history, word_for(code), language_for(code))


def challenge_code(text: str, language: Language) -> str:
    """Check the word that a player wants to set for a friend, and return its code."""
    variant = variant_of(text, language)
    word = variant.parse_word(text)
    if not variant.lexicon.allows(word):
        raise BadInputError("Not in word list. Choose a word that the game accepts as a guess.")
    return code_for(word, language)


def _for_new_game(history: History, variant: Variant) -> Variant:
    """Return `variant` with today's words: a past game's may be those of a pack since replaced."""
    if not variant.language.is_pack:
        return variant
    from wordle_tui.play.packs import for_new_game

    return for_new_game(history.store, variant)


def _new_record(
    mode: Mode, answers: Sequence[str], variant: Variant, puzzle: int | None = None
) -> GameRecord:
    fitted = variant.fitted_to(answers[0])
    return GameRecord(os.urandom(8).hex(), mode, puzzle, tuple(answers), variant=fitted)
