"""Reads the league's stored records, and makes each group's roster from them."""

from collections.abc import Callable, Iterable
from typing import Any

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.play.groups import LeagueRecords, find_groups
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


def posted_times_shares(rosters: Iterable[Roster]) -> dict[int, Share]:
    """Return your own Times results from all these groups together, by puzzle number."""
    shares = counted_shares([member for each in rosters for member in each.players[each.you]])
    return {puzzle: share for (series, puzzle), share in shares.items() if series is Series.NYT}
