"""Reads the league's stored records, and makes each group's roster from them."""

from collections.abc import Callable, Collection, Iterable
from functools import cache, partial
from typing import Any

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.play.groups import LeagueRecords, find_groups
from wordle_tui.play.roster import Roster, YourName, counted_shares
from wordle_tui.play.settings import Settings
from wordle_tui.play.store import Store
from wordle_tui.storage import rows
from wordle_tui.storage.records import Action, LeagueResult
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


def your_name(records: LeagueRecords, settings: Settings) -> YourName:
    """Return what you are called, from the names that you have taken on any machine."""
    names = [each for each in sorted(records.decisions) if each.action is Action.YOUR_NAME]
    if not names:
        return YourName(settings.name, settings.name)
    # A name with no sender was taken for every group, and not by renaming yourself in one.
    if settings_changes := [each for each in names if not each.sender]:
        return YourName(names[-1].value, settings_changes[-1].value, settings_changes[-1].timestamp)
    return YourName(names[-1].value, Settings().name)


def rosters_of(records: LeagueRecords, settings: Settings) -> list[Roster]:
    """Return each group's roster, oldest first, even if all its players were removed."""
    name = your_name(records, settings)
    return [Roster(group, name, records.renames) for group in find_groups(records)]


def read_posted_times_shares(store: Store, settings: Settings) -> dict[int, Share]:
    """Return your own Times results in every group, reading few of anyone else's.

    A sender's first result and the decisions are enough to tell which player they are. So all the
    results are read only for the senders who are you, and for any who were once removed.
    """

    def results_with(field: str, values: Collection[str]) -> list[LeagueResult]:
        return store.read(rows.read_matching, LEAGUE_RESULTS, field, values)

    if not (firsts := store.read(rows.read_earliest, LEAGUE_RESULTS, "sender", "account", "chat")):
        return {}
    chats = store.read(rows.read_records, LEAGUE_CHATS)
    decisions = store.read(rows.read_records, LEAGUE_DECISIONS)
    renames = store.read(rows.read_records, PLAYER_RENAMES)
    read_chat = cache(partial(results_with, "chat"))

    def rosters_with_all_of(senders: Collection[str]) -> list[Roster]:
        """Return rosters made from every result of `senders`, and the first of anyone else."""
        results = [each for each in firsts if each.sender not in senders]
        results += results_with("sender", senders)
        return rosters_of(LeagueRecords(results, chats, decisions, renames, read_chat), settings)

    removed = {each.sender for each in decisions if each.action is Action.REMOVE}
    removed |= {each.sender for each in renames if not each.player}
    removed_senders = {
        each.sender for each in firsts if not removed.isdisjoint((each.sender, each.account))
    }
    yours = {
        result.sender
        for roster in rosters_with_all_of(removed_senders)
        for member in roster.players[roster.you]
        for result in member.results
    }
    return posted_times_shares(rosters_with_all_of(removed_senders | yours))


def posted_times_shares(rosters: Iterable[Roster]) -> dict[int, Share]:
    """Return your own Times results from all these groups together, by puzzle number."""
    shares = counted_shares([member for each in rosters for member in each.players[each.you]])
    return {puzzle: share for (series, puzzle), share in shares.items() if series is Series.NYT}
