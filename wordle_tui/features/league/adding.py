"""Adding chats to the league: the records that each needs, and what became of its results."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256
from itertools import count

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.statistics import DAYS_AHEAD
from wordle_tui.features.league import decisions
from wordle_tui.features.league.chats import Chat, Sender, Skipped
from wordle_tui.play.groups import ChatIndex, ChatOutline, LeagueRecords
from wordle_tui.play.league_records import rosters_of
from wordle_tui.play.roster import Roster
from wordle_tui.play.settings import Settings
from wordle_tui.storage.records import (
    PASTED,
    UNGROUPED,
    Action,
    Correction,
    LeagueChat,
    LeagueDecision,
    LeagueResult,
)
from wordle_tui.text.names import clean_name
from wordle_tui.text.share_reader import SkipReason

_DIGEST_LENGTH = 12


@dataclass
class ChatReport:
    """What became of one chat's results.

    `namesakes` are the new players who were given a number, because someone else has their name.
    `you` is the player that the file showed you to be, if that is news.
    """

    group: str = ""
    is_new_group: bool = False
    added: list[Share] = field(default_factory=list)
    players: set[str] = field(default_factory=set)
    duplicates: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    namesakes: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    you: str = ""
    should_ask_who_you_are: bool = False


class Addition:
    """One command's chats. Give it each with `add_chat` or `add_pasted`, and then call `finish`.

    The new records gather in `results`, `chats` and `decisions`, for the caller to save.
    """

    def __init__(
        self, stored: LeagueRecords, settings: Settings, timestamp: int, today: date
    ) -> None:
        self._stored, self._settings, self._timestamps = stored, settings, count(timestamp)
        self._last_puzzle = {series: series.number_on(today) + DAYS_AHEAD for series in Series}
        self.rosters = rosters_of(stored, settings)
        self._index = ChatIndex(stored)
        self._read: list[tuple[Chat, list[LeagueResult]]] = []
        self.results: list[LeagueResult] = []
        self.chats: list[LeagueChat] = []
        self.decisions: list[LeagueDecision] = []

    def add_chat(self, chat: Chat, group_name: str | None) -> None:
        """Add a chat that names its senders, to the group that it was in or else a new one."""
        senders = {each: _stored_sender(chat, each) for each in {r.sender for r in chat.results}}
        if not (results := self._results_of(chat, senders, key := _new_key())):
            self._read.append((chat, []))
            return
        chat_id, title = chat.id and _digest(chat.id), clean_name(chat.title)
        details = LeagueChat(0, key, chat.app, chat_id, title, chat.has_ids, False)
        outline = self._index.outline([details], results)
        if known_key := self._index.find(outline):
            results = [LeagueResult(*result[:-1], known_key) for result in results]
            details = details._replace(chat=known_key)
        else:
            self._index.outlines[key] = outline
            details = details._replace(was_ungrouped=self._index.was_ungrouped(outline))
        self._read.append((chat, results))
        if group_name and self._leaves_ungrouped(outline, group_name):
            self._keep_new(results, details.chat, with_ungrouped=False)
        else:
            self._keep_new(results, UNGROUPED if details.was_ungrouped else details.chat)
        known = {(each.chat, each.id, each.title) for each in (*self._stored.chats, *self.chats)}
        if (details.chat, chat_id, title) not in known:
            self.chats.append(details._replace(timestamp=next(self._timestamps)))
        if not chat.has_ids:
            self._mark_namesakes(details.chat, set(senders.values()))
        if group_name:
            self._put_in_group(details.chat, group_name)

    def add_pasted(
        self, chat: Chat, name: str, roster: Roster | None, group_name: str | None
    ) -> None:
        """Add one player's results to `roster`'s group, or else to a new group."""
        key = roster.group.main_chat if roster else _new_key() if group_name else UNGROUPED
        sender = Sender(name)
        if roster and (player := roster.find_player(name)):
            member = decisions.main_member(roster, player)
            key, sender = member.chat, Sender(member.name_in_chat, member.account)
        key = key.removeprefix(PASTED)
        results = self._results_of(chat, {r.sender: sender for r in chat.results}, PASTED + key)
        self._read.append((chat, results))
        self._keep_new(results, key)
        if group_name and not roster and self.results:
            self._put_in_group(key, group_name)

    def finish(self) -> list[ChatReport]:
        """Work out the league with the new records, and report on each chat."""
        after = self._rosters_after()
        before = {result for roster in self.rosters for result in _kept_results(roster)}
        return [self._report(chat, results, after, before) for chat, results in self._read]

    def _results_of(
        self, chat: Chat, senders: dict[Sender, Sender], key: str
    ) -> list[LeagueResult]:
        """Make a record of each of the chat's results, except those for a future puzzle."""
        return [
            LeagueResult(next(self._timestamps), *senders[sender], share, key)
            for sender, share in chat.results
            if not self._is_future(share)
        ]

    def _is_future(self, share: Share) -> bool:
        return share.puzzle > self._last_puzzle[share.series]

    def _leaves_ungrouped(self, outline: ChatOutline, group_name: str) -> bool:
        """Return whether a chat put in this group would be apart from the ungrouped results."""
        named = decisions.roster_named(group_name, self.rosters)
        stays = named and UNGROUPED in named.group.same_chat
        return not (stays or outline.covers(self._index.ungrouped))

    def _keep_new(
        self, results: Sequence[LeagueResult], chat: str, *, with_ungrouped: bool = True
    ) -> None:
        """Keep the results that no copy of `chat` has yet."""
        held = [result for result in self.results if result.chat == chat]
        if roster := _roster_with(chat, self.rosters):
            same_chat = roster.group.same_chat
            held += [r for r in _kept_results(roster) if same_chat[r.chat] == same_chat[chat]]
        seen = {
            (result.account or result.sender, result.share)
            for result in held
            if with_ungrouped or result.chat != UNGROUPED
        }
        for result in results:
            if (post := (result.account or result.sender, result.share)) not in seen:
                seen.add(post)
                self.results.append(result)

    def _mark_namesakes(self, chat: str, senders: set[Sender]) -> None:
        """Record that senders with one name are different people, as one file shows them to be.

        With no ids, two files can't show that: it may be someone who has since become a contact.
        """
        names = Counter(sender.name for sender in senders)
        marked = {(each.chat, each.action, each.sender) for each in self._stored.decisions}
        for name, account in sorted(senders):
            if names[name] > 1 and account and (chat, Action.NAMESAKE, account) not in marked:
                timestamp = next(self._timestamps)
                self.decisions.append(LeagueDecision(timestamp, chat, Action.NAMESAKE, account))

    def _put_in_group(self, chat: str, name: str) -> None:
        named = decisions.roster_named(name, self.rosters)
        if not (named and chat in named.group.same_chat and len(self._read) == 1):
            self.decisions += decisions.put_in_group([chat], name, named, next(self._timestamps))

    def _rosters_after(self) -> list[Roster]:
        if not (self.results or self.chats or self.decisions):
            return self.rosters
        records = self._stored._replace(
            results=[*self._stored.results, *self.results],
            chats=[*self._stored.chats, *self.chats],
            decisions=[*self._stored.decisions, *self.decisions],
        )
        return rosters_of(records, self._settings)

    def _report(
        self,
        chat: Chat,
        results: list[LeagueResult],
        after: list[Roster],
        before: set[LeagueResult],
    ) -> ChatReport:
        report = ChatReport(notices=chat.notices)
        report.skipped = [each._replace(name=clean_name(each.name)) for each in chat.skipped]
        report.skipped += [
            _skipped(SkipReason.FUTURE, clean_name(sender.name), share)
            for sender, share in chat.results
            if self._is_future(share)
        ]
        if not results:
            return report
        key = results[0].chat
        roster = _roster_with(key, after) or _roster_with(key.removeprefix(PASTED), after)
        assert roster  # Its chat, or its results, are among the records.
        report.group = roster.group.name
        report.is_new_group = before.isdisjoint(roster.group.results)
        _count_results(report, results, roster, before)
        if chat.app and not roster.knows_you:
            self._find_you(report, chat, results, roster)
        return report

    def _find_you(
        self, report: ChatReport, chat: Chat, results: list[LeagueResult], roster: Roster
    ) -> None:
        """Join you to the sender who made the export, if the file tells and they have a result."""
        account = _stored_sender(chat, Sender("", chat.own_account)).account
        own = next((result for result in results if account and result.account == account), None)
        if own and report.added and (member := roster.member_for(own)):
            report.you = member.player
            self.decisions += decisions.rename(
                roster, roster.you, report.you, next(self._timestamps)
            )
        report.should_ask_who_you_are = not account


def _count_results(
    report: ChatReport, results: Iterable[LeagueResult], roster: Roster, before: set[LeagueResult]
) -> None:
    """Count each result as added, already here or skipped, by what now stands for its player."""
    members = [member for each in roster.players.values() for member in each]
    seen = {(m.player, r.share[:3]) for m in members for r in m.results if r in before}
    corrected = {(m.player, Correction.parse(d.value)[:2]) for m in members for d in m.corrections}
    for result in results:
        member, share = roster.member_for(result), result.share
        player = member.player if member else result.sender
        counted = roster.shares.get(player, {}).get(share[:2])
        if counted is None or counted.outcome != share.outcome:
            cause = SkipReason.CORRECTED if (player, share[:2]) in corrected else SkipReason.SECOND
            report.skipped.append(_skipped(cause, player, share))
        elif (player, share[:3]) in seen:
            report.duplicates += 1
        else:
            seen.add((player, share[:3]))
            report.added.append(share)
            report.players.add(player)
    report.namesakes = [
        member.player
        for member in members
        if member.player in report.players
        and member.results
        and not member.is_named_by_you
        and member.name_in_chat != member.own_name
        and before.isdisjoint(member.results)
    ]


def _roster_with(chat: str, rosters: Iterable[Roster]) -> Roster | None:
    return next((roster for roster in rosters if chat in roster.group.same_chat), None)


def _kept_results(roster: Roster) -> Iterator[LeagueResult]:
    """Yield the group's results that have not been removed."""
    for members in roster.players.values():
        for member in members:
            yield from member.results


def _skipped(cause: SkipReason, name: str, share: Share) -> Skipped:
    return Skipped(cause, name, f"{share.puzzle:,} {share.score}")


def _stored_sender(chat: Chat, sender: Sender) -> Sender:
    """Return a sender as they are stored: a clean name, and a digest in place of their id."""
    account = sender.account and f"{chat.app.lower()}:{_digest(sender.account)}"
    return Sender(clean_name(sender.name) or clean_name(sender.account) or "?", account)


def _digest(text: str) -> str:
    return sha256(ascii(text).encode()).hexdigest()[:_DIGEST_LENGTH]


def _new_key() -> str:
    return os.urandom(_DIGEST_LENGTH // 2).hex()
