"""Your own results at the Times, as you posted them in any of the league's groups."""

from collections.abc import Collection, Iterable
from functools import cache, partial

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.play.league.records import LeagueRecords
from wordle_tui.play.league.roster import Member, Roster, counted_shares, rosters_of
from wordle_tui.play.settings import Settings
from wordle_tui.play.store import Store
from wordle_tui.storage import rows
from wordle_tui.storage.records.league import Action, Correction, LeagueDecision, LeagueResult
from wordle_tui.storage.tables import LEAGUE_CHATS, LEAGUE_DECISIONS, LEAGUE_RESULTS, PLAYER_RENAMES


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
    your_members = _your_members(rosters_with_all_of(removed_senders))
    yours = {result.sender for member in your_members for result in member.results}
    return posted_times_shares(rosters_with_all_of(removed_senders | yours))


def posted_times_shares(rosters: Iterable[Roster]) -> dict[int, Share]:
    """Return your own Times results from all these groups together, by puzzle number."""
    shares = counted_shares(_your_members(rosters)).values()
    return {share.puzzle: share for share in shares if share.series is Series.NYT}


def correct_your_posts(
    rosters: Iterable[Roster], correction: Correction, timestamp: int
) -> list[LeagueDecision]:
    """Return the decisions that correct a result of yours in every group that has one."""
    return [
        member.decision(timestamp, Action.CORRECT, str(correction))
        for member in _your_members(rosters)
        if correction.puzzle_key in counted_shares([member])
    ]


def _your_members(rosters: Iterable[Roster]) -> list[Member]:
    return [member for roster in rosters for member in roster.players[roster.you]]
