"""A group's players, and which result is whose: your decisions applied to what the chats said."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from wordle_tui.engine.shares import PuzzleKey, Share
from wordle_tui.play.league.groups import Group, find_groups
from wordle_tui.play.league.records import LeagueRecords
from wordle_tui.play.settings import Settings
from wordle_tui.storage.records.league import (
    NO_RESULT,
    Action,
    Correction,
    LeagueDecision,
    LeagueResult,
)
from wordle_tui.text.names import match_name, unused_name

# The account of the sender who is you, the user. Every group has one.
YOU = "self:you"
# Format 2 of the stats file didn't store which apps have ids, and these were all that did.
_APPS_WITH_IDS = {"telegram", "discord", "slack"}


class YourName(NamedTuple):
    """What you are called in a group that has not been told which player you are.

    `everywhere` is the name given to `wordle settings`, at `timestamp`. A sender with that name
    is taken to be you. `latest` is the last name that you took, there or by renaming yourself in
    one group. A sender who has only that name is someone else.
    """

    latest: str
    everywhere: str
    timestamp: int = -1


@dataclass(eq=False)
class Member:
    """One sender in a group. A player is made of one or more members.

    `name_in_chat` is the earliest name that the chat gave them. `own_name` is what the member is
    called when joined to nobody, and `player` is the name under which their results count.
    `is_named_by_you` is true once you have renamed or joined them. `is_namesake` marks them as a
    different person from another sender of the same name.
    """

    chat: str
    account: str
    name_in_chat: str
    own_name: str = ""
    player: str = ""
    is_named_by_you: bool = False
    is_namesake: bool = False
    results: list[LeagueResult] = field(default_factory=list)
    corrections: list[LeagueDecision] = field(default_factory=list)

    @property
    def app(self) -> str:
        """The app's name in lower case, or an empty string for a sender with no account."""
        return self.account.rpartition(":")[0]

    def decision(self, timestamp: int, action: Action, value: str = "") -> LeagueDecision:
        """Return a new decision about this member."""
        return LeagueDecision(
            timestamp, self.chat, action, self.account or self.name_in_chat, value
        )


class Roster:
    """The members and players of one group. It never changes."""

    def __init__(self, group: Group, your_name: YourName) -> None:
        self.group = group
        self._apps_with_ids = _APPS_WITH_IDS | {c.app.lower() for c in group.chats if c.has_ids}
        self.your_member = Member(group.main_chat, YOU, your_name.everywhere)
        self._members = {("", YOU): self.your_member}
        # Each sender's member, by the chat, account and name on their results.
        self._senders: dict[tuple[str, str, str], Member] = {}
        for result in group.results:
            if (sender := (result.chat, result.account, result.sender)) not in self._senders:
                self._senders[sender] = self._members.setdefault(
                    self._key(*sender), Member(*sender)
                )
            self._senders[sender].results.append(result)
        decisions = self._decisions_by_member()
        self._name_senders(decisions)
        self._name_you(your_name, decisions[self.your_member])
        self._apply_removals(decisions)

    @property
    def you(self) -> str:
        return self.your_member.player

    @cached_property
    def players(self) -> dict[str, list[Member]]:
        """Each player's members, by name. Only you are listed with no result or correction."""
        players = defaultdict(list)
        for member in self._members.values():
            if member.results or member.corrections or member is self.your_member:
                players[member.player].append(member)
        return dict(players)

    @cached_property
    def shares(self) -> dict[str, dict[PuzzleKey, Share]]:
        """Each player's result for each puzzle. Yours here are only those that you posted."""
        return {name: counted_shares(members) for name, members in self.players.items()}

    @property
    def knows_you(self) -> bool:
        """Whether it is settled which of the senders, if any, you are."""
        return self.your_member.is_named_by_you or len(self.players[self.you]) > 1

    @property
    def members(self) -> list[Member]:
        return [member for members in self.players.values() for member in members]

    @property
    def kept_results(self) -> list[LeagueResult]:
        """The group's results that have not been removed, whether or not they count."""
        return [result for member in self.members for result in member.results]

    def member_for(self, result: LeagueResult) -> Member | None:
        sender = result.chat, result.account, result.sender
        return self._senders.get(sender) or self._members.get(self._key(*sender))

    def find_player(self, name: str) -> str | None:
        """Return the player that a name means now. You can be called You in any group."""
        is_you = match_name(name, {Settings().name, self.your_member.name_in_chat})
        return match_name(name, self.players) or (self.you if is_you else None)

    def find_renamed_player(self, name: str) -> str | None:
        """Return the player who once had a name."""
        named = (m.player for m in reversed(self.members) if name in (m.name_in_chat, m.own_name))
        return next(named, None)

    def _key(self, chat: str, account: str, name: str) -> tuple[str, str]:
        """Identify a sender. An id means one person in any chat, and a name only in its own."""
        if account == YOU or account.rpartition(":")[0] in self._apps_with_ids:
            return "", account
        return f"chat {self.group.same_chat[chat]}", account or name

    def _decisions_by_member(self) -> dict[Member, list[LeagueDecision]]:
        decisions: dict[Member, list[LeagueDecision]] = {m: [] for m in self._members.values()}
        for decision in self.group.decisions:
            # A decision names its sender by account if they have one, and otherwise by name.
            as_name = self._key(decision.chat, "", decision.sender)
            as_account = self._key(decision.chat, decision.sender, "")
            if member := self._members.get(as_name) or self._members.get(as_account):
                decisions[member].append(decision)
                member.is_namesake |= decision.action is Action.NAMESAKE
        return decisions

    def _name_senders(self, decisions: Mapping[Member, list[LeagueDecision]]) -> None:
        _, *senders = self._members.values()
        for member in senders:
            member.player = member.name_in_chat
        self._number_namesakes(senders, [])
        unnamed = []
        for member in senders:
            old_name = self.group.old_names.get((self.group.same_chat[member.chat], member.player))
            _apply_names(member, old_name, decisions[member])
            if not (member.is_named_by_you or old_name):
                unnamed.append(member)
        self._number_namesakes(unnamed, [member for member in senders if member.is_named_by_you])

    def _name_you(self, name: YourName, decisions: list[LeagueDecision]) -> None:
        you, *senders = self._members.values()
        players = {member.player for member in senders}
        renamed = {member.own_name: member.player for member in senders}
        same_name = match_name(name.everywhere, players) or renamed.get(name.everywhere)
        is_taken = same_name or name.latest.casefold() in map(str.casefold, players)
        you.player = name.everywhere if is_taken else name.latest
        # A new `name` setting replaces an earlier name of your own, but undoes no join.
        decisions = [
            each._replace(value="")
            if each.action is Action.RENAME and each.timestamp < name.timestamp
            else each
            for each in decisions
        ]
        _apply_names(you, same_name, decisions)

    def _number_namesakes(self, members: Iterable[Member], settled: Iterable[Member]) -> None:
        """Add a number to each member's name that another person in the same app already has."""
        in_use, holders = {member.player for member in self._members.values()}, defaultdict(list)
        for member in settled:
            holders[member.app, member.player].append(member)
        for member in members:
            others = holders[member.app, member.player]
            has_ids = member.app in self._apps_with_ids
            if any(has_ids or (member.is_namesake and other.is_namesake) for other in others):
                member.player = member.own_name = unused_name(member.player, in_use.__contains__)
                in_use.add(member.player)
            else:
                others.append(member)

    @staticmethod
    def _apply_removals(decisions: Mapping[Member, list[LeagueDecision]]) -> None:
        """Hide what each member had when they were removed, and give them their corrections.

        A chat that brings a removed player back brings back all their results, pasted ones too.
        """
        removed_at = {member: _last_removal(each) for member, each in decisions.items()}
        lifted = {
            timestamp
            for member, timestamp in removed_at.items()
            if timestamp >= 0
            and any(r.timestamp > timestamp for r in member.results if not r.is_pasted)
        }
        for member, timestamp in removed_at.items():
            since = -1 if timestamp in lifted else timestamp
            member.results = [result for result in member.results if result.timestamp > since]
            member.corrections = [
                decision
                for decision in decisions[member]
                if decision.action is Action.CORRECT and decision.timestamp > since
            ]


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
    return [Roster(group, name) for group in find_groups(records)]


def counted_shares(members: Sequence[Member]) -> dict[PuzzleKey, Share]:
    """Return the result that counts for each puzzle, of all that one player's members have.

    A correction beats any post. A post with a grid beats one without, and otherwise the first
    stands.
    """
    results = [result for member in members for result in member.results]
    if len(members) > 1:
        results.sort(key=lambda result: result.timestamp)
    best: dict[PuzzleKey, LeagueResult] = {}
    for result in results:
        first = best.setdefault(key := result.share.puzzle_key, result)
        # Among format 2's results the first always stood, and an upgrade must change no table.
        if not first.share.grid and result.share.grid and not result.is_from_format_2:
            best[key] = result
    shares = {puzzle: result.share for puzzle, result in best.items()}
    for decision in sorted(each for member in members for each in member.corrections):
        correction = Correction.parse(decision.value)
        puzzle = correction.puzzle_key
        posted = (result.share for result in results if result.share.puzzle_key == puzzle)
        agreeing = filter(correction.agrees_with, posted)
        shares[puzzle] = max(agreeing, key=_has_grid, default=Share(*correction))
        if correction.outcome == NO_RESULT:
            del shares[puzzle]
    return shares


def _apply_names(member: Member, joined_to: str | None, decisions: list[LeagueDecision]) -> None:
    """Set a member's names from the decisions since their last removal, which forgets the rest."""
    default, removed_at = member.player, _last_removal(decisions)
    member.own_name = default
    if joined_to and removed_at < 0:
        member.player = joined_to
    for decision in decisions:
        if decision.timestamp > removed_at and decision.action in (Action.RENAME, Action.JOIN):
            member.is_named_by_you, member.player = True, decision.value or joined_to or default
            if decision.action is Action.RENAME:
                member.own_name = decision.value or default


def _last_removal(decisions: Iterable[LeagueDecision]) -> int:
    """Return the timestamp of the latest removal, or -1 if there is none."""
    return max((each.timestamp for each in decisions if each.action is Action.REMOVE), default=-1)


def _has_grid(share: Share) -> bool:
    return bool(share.grid)
