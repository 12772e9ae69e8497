"""Correcting one result: reading what was typed, and the records that make it stand."""

from contextlib import suppress

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import PuzzleKey
from wordle_tui.engine.statistics import DAYS_AHEAD
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.league import decisions
from wordle_tui.features.league.groups import Groups
from wordle_tui.features.league.own_results import OwnResults
from wordle_tui.features.league.sentences import puzzle_name
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.play.league.roster import Roster
from wordle_tui.play.league.your_results import correct_your_posts
from wordle_tui.storage.records.league import NO_RESULT, Correction
from wordle_tui.storage.records.times import TimesRecord
from wordle_tui.storage.tables import LEAGUE_DECISIONS, TIMES_GAMES, Records
from wordle_tui.text.dates import parse_puzzle


class Corrector:
    """Corrects one player's results. `shares` are those that the table has now."""

    def __init__(self, history: History, groups: Groups, roster: Roster, player: str) -> None:
        self._history, self._groups, self._roster, self._player = history, groups, roster, player
        self._own = OwnResults(history, groups.rosters)
        self._is_you = player == roster.you
        self.shares = self._own.shares_by_player(roster)[player]

    def parse(self, when: str, result: str, series: Series | None) -> Correction:
        """Parse a date or a puzzle's number, and a result such as `3`, `x/6` or `none`."""
        outcome, today = _parse_outcome(result), clock.today()
        series = series or self._series_for(when)
        if (puzzle := parse_puzzle(when, today, series)) > series.number_on(today) + DAYS_AHEAD:
            raise BadInputError(
                f"{puzzle_name(series, puzzle)} is in the future. Check the date or number."
            )
        return Correction(series, puzzle, outcome)

    def records(self, correction: Correction) -> Records:
        """Return the records that make a correction stand, or none if it changes nothing."""
        puzzle, timestamp = correction.puzzle_key, self._history.records.next_timestamp()
        if correction.agrees_with(self.shares.get(puzzle)):
            return {}
        if self._was_played_here(puzzle):
            raise BadInputError(f"You played {puzzle_name(*puzzle)} here, so it always counts.")
        if self._is_you and correction.series is Series.NYT:
            return self._your_times_records(correction, timestamp)
        records = decisions.correct(self._roster, self._player, correction, timestamp)
        return {LEAGUE_DECISIONS: records}

    def _series_for(self, when: str) -> Series:
        """Return the series in which the player has a result for a day, or else their usual one."""
        usual = self._own.league_with(self._roster).series_of(self._player)
        for series in (usual, *Series):
            with suppress(BadInputError):
                puzzle = series, parse_puzzle(when, clock.today(), series)
                if puzzle in self.shares and (series is usual or not self._was_played_here(puzzle)):
                    return series
        return usual

    def _was_played_here(self, puzzle: PuzzleKey) -> bool:
        return self._is_you and puzzle in self._own.dailies

    def _your_times_records(self, correction: Correction, timestamp: int) -> Records:
        """Correct every record of a Times game of yours, since a puzzle has only one result."""
        _, puzzle, outcome = correction
        posts = correct_your_posts(self._groups.rosters, correction, timestamp)
        if self._roster.group.name and not posts:
            # So that it stands against a post that is added later.
            posts = decisions.correct(self._roster, self._player, correction, timestamp)
        logged = self._history.times.logged_for_change().get(puzzle)
        if posts and (logged is None or logged.outcome == outcome):
            return {LEAGUE_DECISIONS: posts}
        game = TimesGame(puzzle, "" if outcome == NO_RESULT else outcome)
        if logged and game.outcome:
            game = game._replace(answer=logged.answer, hard=logged.hard)
        return {LEAGUE_DECISIONS: posts, TIMES_GAMES: [TimesRecord(timestamp, game, replaces=True)]}


def _parse_outcome(text: str) -> str:
    typed = text.strip().lower().removesuffix(f"/{CLASSIC.rows}")
    for outcome in (*CLASSIC.outcomes, NO_RESULT):
        if typed == outcome.lower():
            return outcome
    raise BadInputError(f"{quoted(text)} is not a result. Give 1 to {CLASSIC.rows}, X or none.")
