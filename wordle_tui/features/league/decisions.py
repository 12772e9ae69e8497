"""The decisions that rename, join, split, correct and remove players, and that name groups.

Each function only returns new records, for its caller to save.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence, Set

from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.league.groups import roster_named
from wordle_tui.play.league.roster import YOU, Member, Roster
from wordle_tui.play.settings import Settings
from wordle_tui.storage.records.league import Action, Correction, LeagueDecision, LeagueResult
from wordle_tui.text.names import unused_name


def rename(roster: Roster, player: str, new: str, timestamp: int) -> list[LeagueDecision]:
    """Rename a player. If another has the name `new`, the two are joined."""
    # Naming the other's members too keeps them together if a merge renumbers namesakes.
    members = [*roster.players[player], *roster.players.get(new, ())]
    is_join = new in roster.players or len({member.own_name for member in members}) > 1
    return [m.decision(timestamp, Action.JOIN if is_join else Action.RENAME, new) for m in members]


def follow_rename(
    roster: Roster, member: Member, result: LeagueResult, timestamp: int
) -> list[LeagueDecision]:
    """Join a member's player to the new sender of `result`, under any name that you gave them."""
    members = roster.players[member.player]
    keeps_name = member.is_named_by_you or len(members) > 1 or result.sender in roster.players
    name = member.player if keeps_name else result.sender
    newcomer = LeagueDecision(timestamp, result.chat, Action.JOIN, result.account, name)
    return [newcomer, *(each.decision(timestamp, Action.JOIN, name) for each in members)]


def identify(roster: Roster, player: str, timestamp: int) -> list[LeagueDecision]:
    """Say that you are this player. Whoever was taken for you before keeps their own results."""
    members = [roster.your_member, *roster.players[player]]
    return [member.decision(timestamp, Action.JOIN, player) for member in members]


def split(roster: Roster, player: str, timestamp: int) -> list[LeagueDecision]:
    """Give each of a joined player's members their own name back, numbered if it is taken."""
    members = sorted(roster.players[player], key=lambda member: member is roster.your_member)
    if len(members) == 1:
        raise BadInputError(f"{quoted(player)} is not joined to anyone, so can't be split.")
    parts: defaultdict[object, list[Member]] = defaultdict(list)
    names_differ = len({member.own_name for member in members}) > 1
    for member in members:
        is_alone = member is roster.your_member or not names_differ
        parts[member if is_alone else member.own_name].append(member)
    taken, decisions = set(roster.players) - {player}, []
    for part in parts.values():
        name = part[0].own_name
        if part == [roster.your_member] and name in taken:
            name = Settings().name
        taken.add(name := unused_name(name, taken.__contains__))
        decisions += [member.decision(timestamp, Action.RENAME, name) for member in part]
    return decisions


def part_from_senders(roster: Roster, timestamp: int) -> LeagueDecision:
    """Say that you are none of the senders. An empty name leaves you your usual one."""
    you = roster.your_member
    taken = {name for name, members in roster.players.items() if members != [you]}
    name = unused_name(Settings().name, taken.__contains__) if roster.knows_you else ""
    return you.decision(timestamp, Action.RENAME, name)


def correct(
    roster: Roster, player: str, correction: Correction, timestamp: int
) -> list[LeagueDecision]:
    """Correct a result. It stays with the member who posted it, if the player is ever split."""
    counted = roster.shares[player].get(correction.puzzle_key)
    posters = (m for m in roster.players[player] if any(r.share == counted for r in m.results))
    member = next(posters, None) or main_member(roster, player)
    return [member.decision(timestamp, Action.CORRECT, str(correction))]


def remove(roster: Roster, player: str, timestamp: int) -> list[LeagueDecision]:
    return [member.decision(timestamp, Action.REMOVE) for member in roster.players[player]]


def put_in_group(
    chats: Collection[str], name: str, rosters: Sequence[Roster], timestamp: int
) -> list[LeagueDecision]:
    """Put chats in the group `name`, which may be one of `rosters` already."""
    left = [roster for roster in rosters if roster.group.same_chat.keys() & chats]
    named = roster_named(name, rosters)
    if named and {*named.group.chat_keys} - {*chats}:  # Otherwise only its letter case changes.
        name = named.group.name
    keys = {*chats, *(named.group.chat_keys if named else ())}
    records = [LeagueDecision(timestamp, key, Action.GROUP, value=name) for key in sorted(keys)]
    changed = list(dict.fromkeys(filter(None, [named, *left])))
    is_only_renamed = len(changed) == 1 and keys.issuperset(changed[0].group.chat_keys)
    return records if is_only_renamed else records + _stay_yourself(changed, keys, timestamp)


def _stay_yourself(
    rosters: Iterable[Roster], keys: Set[str], timestamp: int
) -> list[LeagueDecision]:
    """Say again which senders are you, for when the chats with these keys make one group.

    A group has one answer, which would otherwise be the latest of its chats', or none.
    """
    records, name_there = [], ""
    for roster in rosters:
        same_chat = roster.group.same_chat
        moved = {same_chat[key] for key in keys & same_chat.keys()}
        for sender in roster.players[roster.you]:
            if sender is roster.your_member:
                continue
            name = roster.you
            if same_chat[sender.chat] in moved:
                name = name_there = name_there or name
            records.append(sender.decision(timestamp, Action.JOIN, name))
            records.append(LeagueDecision(timestamp, sender.chat, Action.JOIN, YOU, name))
    return list(dict.fromkeys(records))


def main_member(roster: Roster, player: str) -> Member:
    """Return the member whom the player's name most likely means."""
    return max(roster.players[player], key=lambda m: (bool(m.results), m.own_name == player))
