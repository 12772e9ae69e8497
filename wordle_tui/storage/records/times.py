"""The stored records of games played at the Times, and the rule for which supersede which."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.engine.times_game import TimesGame, combine


class TimesRecord(NamedTuple):
    """A Times game as it was logged or imported.

    If `replaces` is set, it supersedes earlier records for its puzzle, and its game is read back as
    `corrected`. If that game has no outcome either, it is a deletion.
    """

    timestamp: int
    game: TimesGame
    replaces: bool = False

    @property
    def is_deletion(self) -> bool:
        return not self.game.outcome

    def to_row(self) -> tuple[Any, ...]:
        puzzle, outcome, guesses, answer, grid, hard, archive, _ = self.game
        # The outcome is left out where the words give it, so that format 2's rows are unchanged.
        return (
            puzzle, " ".join(guesses), answer, bool(hard), self.replaces, self.timestamp,
            "" if guesses else outcome, grid, archive,
        )  # fmt: skip


def times_record_from_row(*row: Any) -> TimesRecord:
    """Convert a row to a record, or raise `ValueError` if it is invalid."""
    puzzle, words, answer, hard, replaces, timestamp, outcome, grid, archive = row
    guesses = tuple(words.split())
    if replaces and not (guesses or answer or outcome or grid):
        Series.NYT.day_of(puzzle)
        return TimesRecord(timestamp, TimesGame(puzzle, ""), replaces)
    if guesses and not outcome:
        outcome = TimesGame.from_words(puzzle, guesses, answer).outcome
    # A score alone seldom says that it was not hard mode.
    hard = hard if hard or guesses or grid else None
    game = TimesGame(puzzle, outcome, guesses, answer, grid, hard, archive, corrected=replaces)
    game.check()
    return TimesRecord(timestamp, game, replaces)


def drop_replaced_games(records: Iterable[TimesRecord]) -> list[TimesRecord]:
    """Return the records that no later one replaces, oldest first."""
    ordered = sorted(records, key=lambda record: (record.timestamp, record.to_row()))
    replaced_at = {each.game.puzzle: index for index, each in enumerate(ordered) if each.replaces}
    return [
        record
        for index, record in enumerate(ordered)
        if index >= replaced_at.get(record.game.puzzle, 0)
    ]


def games_by_puzzle(records: Iterable[TimesRecord]) -> dict[int, TimesGame]:
    """Return the game that counts for each puzzle, given the records in force, oldest first."""
    games = defaultdict(list)
    for record in records:
        if not record.is_deletion:
            games[record.game.puzzle].append(record.game)
    return {puzzle: combine(each) for puzzle, each in games.items()}
