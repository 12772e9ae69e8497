"""Correcting one result: reading what was typed, and the records that make it stand."""

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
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


def parse_correction(series: Series, when: str, result: str) -> Correction:
    """Parse a date or a puzzle's number, and a result such as `3`, `x/6` or `none`."""
    typed, today = result.strip().lower().removesuffix(f"/{CLASSIC.rows}"), clock.today()
    outcomes = {outcome.lower(): outcome for outcome in (*CLASSIC.outcomes, NO_RESULT)}
    if typed not in outcomes:
        raise BadInputError(
            f"{quoted(result)} is not a result. Give 1 to {CLASSIC.rows}, X or none."
        )
    if (puzzle := parse_puzzle(when, today, series)) > series.number_on(today) + DAYS_AHEAD:
        raise BadInputError(
            f"{puzzle_name(series, puzzle)} is in the future. Check the date or number."
        )
    return Correction(series, puzzle, outcomes[typed])


def correct_result(
    history: History, groups: Groups, roster: Roster, player: str, correction: Correction
) -> tuple[Share | None, Records]:
    """Return the result that a player has now, and the records that correct it, if it differs."""
    puzzle, is_you = correction.puzzle_key, player == roster.you
    own, timestamp = OwnResults(history, groups.rosters), history.records.next_timestamp()
    old = (own.shares_in(roster) if is_you else roster.shares[player]).get(puzzle)
    if correction.agrees_with(old):
        return old, {}
    if is_you and puzzle in own.dailies:
        raise BadInputError(f"You played {puzzle_name(*puzzle)} here, so that game always counts.")
    if is_you and correction.series is Series.NYT:
        return old, _your_times_records(history, groups, roster, correction, timestamp)
    return old, {LEAGUE_DECISIONS: decisions.correct(roster, player, correction, timestamp)}


def _your_times_records(
    history: History, groups: Groups, roster: Roster, correction: Correction, timestamp: int
) -> Records:
    """Correct every record of a Times game of yours, since a puzzle has only one result."""
    _, puzzle, outcome = correction
    posts = correct_your_posts(groups.rosters, correction, timestamp)
    if roster.group.name and not posts:
        # So that it stands against a post that is added later.
        posts = decisions.correct(roster, roster.you, correction, timestamp)
    logged = history.times.logged_for_change().get(puzzle)
    if posts and (logged is None or logged.outcome == outcome):
        return {LEAGUE_DECISIONS: posts}
    game = TimesGame(puzzle, "" if outcome == NO_RESULT else outcome)
    if logged and game.outcome:
        game = game._replace(answer=logged.answer, hard=logged.hard)
    return {LEAGUE_DECISIONS: posts, TIMES_GAMES: [TimesRecord(timestamp, game, replaces=True)]}
