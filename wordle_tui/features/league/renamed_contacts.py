"""Recognises a sender whose name has changed, in a chat that gives only names."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wordle_tui.play.league.outline import are_one_players
from wordle_tui.play.league.roster import Member, Roster
from wordle_tui.storage.records.league import LeagueResult


def renamed_contacts(
    results: Sequence[LeagueResult], roster: Roster
) -> Iterator[tuple[Member, LeagueResult]]:
    """Pair each member who is missing from a new export with a result under their new name.

    `results` are all the export's, and `roster` is its chat's group before they are added.
    """
    by_account = defaultdict(list)
    for result in results:
        by_account[result.account].append(result)
    members = {account: roster.member_for(posts[0]) for account, posts in by_account.items()}
    chat, same_chat = results[0].chat, roster.group.same_chat
    present = set(members.values())
    missing = {
        member: {result.share for result in member.results}
        for member in roster.members
        if member not in present and same_chat[member.chat] == same_chat[chat]
    }
    for posts in (by_account[account] for account, member in members.items() if member is None):
        shares = {result.share for result in posts}
        matches = [member for member, held in missing.items() if are_one_players(shares, held)]
        if len(matches) == 1:
            del missing[matches[0]]
            yield matches[0], posts[0]
