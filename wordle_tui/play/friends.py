"""Reads the league's groups from the history, and answers what other features ask of them."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.play.groups import LeagueRecords, find_groups
from wordle_tui.play.history import History
from wordle_tui.play.roster import Roster, counted_shares
from wordle_tui.play.settings import Settings
from wordle_tui.storage.records import Action
from wordle_tui.storage.tables import (
    LEAGUE_CHATS,
    LEAGUE_DECISIONS,
    LEAGUE_RESULTS,
    PLAYER_RENAMES,
    Table,
)


def league_records(read: Callable[[Table[Any]], list[Any]]) -> LeagueRecords:
    """Return the league's records, as `read` gives each table's."""
    return LeagueRecords(
        read(LEAGUE_RESULTS), read(LEAGUE_CHATS), read(LEAGUE_DECISIONS), read(PLAYER_RENAMES)
    )


def your_name(records: LeagueRecords, settings: Settings) -> str:
    """Return your name in a group that has none for you: the latest one set on any machine."""
    names = [each.value for each in sorted(records.decisions) if each.action is Action.YOUR_NAME]
    return names[-1] if names else settings.name


def rosters_of(records: LeagueRecords, settings: Settings) -> list[Roster]:
    """Return each group's roster, oldest first, even if all its players were removed."""
    name = your_name(records, settings)
    return [Roster(group, name, records.renames) for group in find_groups(records)]


def read_rosters(history: History) -> list[Roster]:
    return rosters_of(league_records(history.store.records), history.settings)


def posted_times_shares(rosters: Iterable[Roster]) -> dict[int, Share]:
    """Return your own Times results from all these groups together, by puzzle number."""
    shares = counted_shares([member for each in rosters for member in each.players[each.you]])
    return {puzzle: share for (series, puzzle), share in shares.items() if series is Series.NYT}


def own_times_shares(history: History) -> dict[int, Share]:
    """Return the Times results that you posted in any chat, by puzzle number."""
    return posted_times_shares(read_rosters(history))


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
        (result.account or result.sender, result.chat, *result.share[:2])
        for roster in read_rosters(history)
        for name, members in roster.players.items()
        for member in members
        for result in member.results
        if result.share[:2] in roster.shares[name]
    }
