"""The league's stored records, taken together."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from wordle_tui.storage.records.league import LeagueChat, LeagueDecision, LeagueResult, PlayerRename
from wordle_tui.storage.tables import (
    LEAGUE_CHATS,
    LEAGUE_DECISIONS,
    LEAGUE_RESULTS,
    PLAYER_RENAMES,
    Table,
)


class LeagueRecords(NamedTuple):
    """What is stored about the league, in any order.

    With `read_chat`, `results` may be only some of them, as long as it has each sender's first.
    That function returns all the results under the given keys, for when chats must be compared.
    """

    results: Sequence[LeagueResult] = ()
    chats: Sequence[LeagueChat] = ()
    decisions: Sequence[LeagueDecision] = ()
    renames: Sequence[PlayerRename] = ()
    read_chat: Callable[[tuple[str, ...]], Sequence[LeagueResult]] | None = None


def league_records(read: Callable[[Table[Any]], list[Any]]) -> LeagueRecords:
    """Return the league's records, as `read` gives each table's."""
    return LeagueRecords(
        read(LEAGUE_RESULTS), read(LEAGUE_CHATS), read(LEAGUE_DECISIONS), read(PLAYER_RENAMES)
    )


def oldest_first(results: Iterable[LeagueResult]) -> list[LeagueResult]:
    """Sort results by when they were added, in the same order on every machine."""
    results = list(results)
    has_ties = len({result.timestamp for result in results}) < len(results)
    return sorted(results, key=_result_order if has_ties else None)


def _result_order(result: LeagueResult) -> tuple[object, ...]:
    """Return a sort key that leaves no ties, and never compares None with a flag."""
    timestamp, sender, account, (series, puzzle, outcome, hard, grid), chat = result
    return timestamp, sender, account, series, puzzle, outcome, hard is None, hard, grid, chat
