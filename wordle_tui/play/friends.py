"""Reads the league's groups from the history, and answers what other features ask of them."""

from collections.abc import Hashable

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.play.history import History
from wordle_tui.play.league.records import league_records
from wordle_tui.play.league.roster import Roster, rosters_of


def read_rosters(history: History) -> list[Roster]:
    return rosters_of(league_records(history.records.read), history.settings)


def among_friends(history: History, series: Series, puzzle: int) -> list[Share]:
    """Return your friends' results for a puzzle, from the group that has the most of them."""
    by_group = (
        [
            shares[series, puzzle]
            for name, shares in roster.shares.items()
            if name != roster.you and (series, puzzle) in shares
        ]
        for roster in read_rosters(history)
    )
    return max(by_group, key=len, default=[])


def kept_results(history: History) -> set[Hashable]:
    """Return a key for each sender's result that is neither removed nor corrected to none."""
    return {
        (result.account or result.sender, result.chat, *result.share.puzzle_key)
        for roster in read_rosters(history)
        for name, members in roster.players.items()
        for member in members
        for result in member.results
        if result.share.puzzle_key in roster.shares[name]
    }
