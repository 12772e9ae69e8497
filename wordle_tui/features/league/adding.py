"""Adding chats to the league: the new records that each needs."""

import os
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from itertools import count

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.statistics import DAYS_AHEAD
from wordle_tui.errors import BadInputError
from wordle_tui.features.league import decisions
from wordle_tui.features.league.chats import Chat, Sender
from wordle_tui.features.league.groups import Groups, roster_named, roster_of_players
from wordle_tui.features.league.renamed_contacts import renamed_contacts
from wordle_tui.features.league.reports import ChatReport
from wordle_tui.play import clock
from wordle_tui.play.league.chat_index import ChatIndex
from wordle_tui.play.league.outline import ChatOutline
from wordle_tui.play.league.roster import Roster
from wordle_tui.storage.records.league import (
    PASTED,
    UNGROUPED,
    Action,
    LeagueChat,
    LeagueDecision,
    LeagueResult,
)
from wordle_tui.storage.tables import LEAGUE_CHATS, LEAGUE_DECISIONS, LEAGUE_RESULTS, Records
from wordle_tui.text.names import clean_name
from wordle_tui.text.share_reader import SkipReason

_DIGEST_LENGTH = 12


class Addition:
    """One command's chats, and the group that it names, if any. Call `add`, then save `records`."""

    def __init__(self, before: Groups, timestamp: int, group_name: str | None) -> None:
        self._before, self._timestamps, self._group_name = before, count(timestamp), group_name
        self._named = roster_named(group_name, before.rosters) if group_name else None
        self._index, today = ChatIndex(before.records), clock.today()
        self._last_puzzle = {series: series.number_on(today) + DAYS_AHEAD for series in Series}
        # The keys of the chats that have been added so far.
        self._keys: list[str] = []
        self._results: list[LeagueResult] = []
        self._chats: list[LeagueChat] = []
        self._decisions: list[LeagueDecision] = []

    @property
    def records(self) -> Records:
        return {
            LEAGUE_RESULTS: self._results,
            LEAGUE_CHATS: self._chats,
            LEAGUE_DECISIONS: self._decisions,
        }

    def add(self, chats: Sequence[Chat], name: str | None) -> list[ChatReport]:
        """Add the chats, and report on each. Those with no senders are the results of `name`."""
        _check_name_option(chats, name)
        added = [(chat, self._add_chat(chat)) for chat in chats if chat.app or not name]
        self._put_in_named_group(self._keys)
        # Pasted text comes last, so that it can join a chat that came with it.
        added += [(chat, self._add_pasted(chat, name)) for chat in chats if name and not chat.app]
        after = self._groups_now()
        held = {result for roster in self._before.rosters for result in roster.kept_results}
        return [self._report(chat, results, after, held) for chat, results in added]

    def _add_chat(self, chat: Chat) -> list[LeagueResult]:
        """Add a chat that names its senders. Return its results, whether new or not."""
        senders = {each: _stored_sender(chat, each) for each in {r.sender for r in chat.results}}
        if not (results := self._results_of(chat, senders, key := _new_key())):
            return []
        chat_id, title = chat.id and _digest(chat.id), clean_name(chat.title)
        details = LeagueChat(0, key, chat.app, chat_id, title, chat.has_ids, False)
        outline = self._index.outline([details], results)
        if known_key := self._index.find(outline, self._expected_keys()):
            results = [LeagueResult(*result[:-1], known_key) for result in results]
            details = details._replace(chat=known_key)
        else:
            if not chat_id and self._index.has_title_of(outline):
                self._decide(key, Action.NAMESAKE)
            self._index.outlines[key] = outline
            details = details._replace(was_ungrouped=self._index.ungrouped.came_from(outline))
        self._keys.append(details.chat)
        self._keep_new(results, self._held_by(details, outline))
        stored = (*self._before.records.chats, *self._chats)
        if (details.chat, chat_id, title) not in {(c.chat, c.id, c.title) for c in stored}:
            self._chats.append(details._replace(timestamp=next(self._timestamps)))
        if not chat.has_ids:
            self._mark_namesakes(details.chat, set(senders.values()))
            self._follow_renames(results)
        return results

    def _add_pasted(self, chat: Chat, name: str) -> list[LeagueResult]:
        """Add one player's results. Return them, whether new or not."""
        groups = self._groups_now()
        roster, sender = self._roster_for_pasted(groups, name), Sender(name)
        key = roster.group.main_chat if roster else _new_key()
        if roster and (player := roster.find_player(name) or roster.find_renamed_player(name)):
            member = decisions.main_member(roster, player)
            key, sender = member.chat, Sender(member.name_in_chat, member.account)
        key = key.removeprefix(PASTED)
        results = self._results_of(chat, {r.sender: sender for r in chat.results}, PASTED + key)
        self._keep_new(results, _held_under(key, groups))
        if results and not roster:
            self._put_in_named_group([key])
        return results

    def _roster_for_pasted(self, groups: Groups, name: str) -> Roster | None:
        """Return the group that a player's pasted results go in, or None for a new one."""
        if self._group_name:
            return roster_named(self._group_name, groups.rosters)
        with_it = dict.fromkeys(filter(None, map(groups.with_chat, self._keys)))
        return roster_of_players([name], list(with_it) or groups.shown)

    def _expected_keys(self) -> list[str] | None:
        """Return the keys of the chats in the group that was named, or None if none was."""
        if not self._group_name:
            return None
        return self._keys + (self._named.group.chat_keys if self._named else [])

    def _held_by(self, details: LeagueChat, outline: ChatOutline) -> list[LeagueResult]:
        """Return the results that a chat has already, in the group that it is to be in."""
        key, ungrouped = details.chat, self._before.with_chat(UNGROUPED)
        held = [result for result in self._results if result.chat == key]
        is_named_apart = bool(self._group_name) and self._named is not ungrouped
        if self._index.ungrouped.go_with(outline, is_named_apart=is_named_apart):
            return held + _held_under(UNGROUPED if details.was_ungrouped else key, self._before)
        return held + [each for each in _held_under(key, self._before) if not each.is_from_format_2]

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

    def _keep_new(self, results: Sequence[LeagueResult], held: Sequence[LeagueResult]) -> None:
        """Keep each of `results` that its sender has not posted already."""
        seen = {(result.account or result.sender, result.share) for result in held}
        for result in results:
            if (post := (result.account or result.sender, result.share)) not in seen:
                seen.add(post)
                self._results.append(result)

    def _mark_namesakes(self, chat: str, senders: set[Sender]) -> None:
        """Record that senders with one name are different people, as one file shows them to be.

        With no ids, two files can't show that: it may be someone who has since become a contact.
        """
        names = Counter(sender.name for sender in senders)
        marked = {(each.chat, each.action, each.sender) for each in self._before.records.decisions}
        for name, account in sorted(senders):
            if names[name] > 1 and account and (chat, Action.NAMESAKE, account) not in marked:
                self._decide(chat, Action.NAMESAKE, account)

    def _follow_renames(self, results: Sequence[LeagueResult]) -> None:
        """Join each sender whose name has changed since the last export to their old self."""
        if roster := self._before.with_chat(results[0].chat):
            for member, result in renamed_contacts(results, roster):
                timestamp = next(self._timestamps)
                self._decisions += decisions.follow_rename(roster, member, result, timestamp)

    def _decide(self, chat: str, action: Action, sender: str = "") -> None:
        self._decisions.append(LeagueDecision(next(self._timestamps), chat, action, sender))

    def _put_in_named_group(self, keys: Sequence[str]) -> None:
        name, named, rosters = self._group_name, self._named, self._before.rosters
        if name and set(keys) - set(named.group.chat_keys if named else ()):
            self._decisions += decisions.put_in_group(keys, name, rosters, next(self._timestamps))

    def _groups_now(self) -> Groups:
        return self._before.with_records(self._results, self._chats, self._decisions)

    def _report(
        self, chat: Chat, results: list[LeagueResult], after: Groups, held: set[LeagueResult]
    ) -> ChatReport:
        report = ChatReport(notices=chat.notices)
        report.skipped = [each._replace(name=clean_name(each.name)) for each in chat.skipped]
        for sender, share in chat.results:
            if self._is_future(share):
                report.skip(SkipReason.FUTURE, clean_name(sender.name), share)
        if not results:
            return report
        roster = after.with_chat(key := results[0].chat.removeprefix(PASTED))
        assert roster  # Its chat, or its results, are among the records.
        report.count(results, roster, held)
        if (former := self._before.with_chat(key)) and chat.app:
            report.compare(results, former, roster)
        if chat.app and self._named and self._named is not former:
            report.joined = _namesakes_in(self._named, results, roster)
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
            self._decisions += decisions.rename(
                roster, roster.you, report.you, next(self._timestamps)
            )
        report.should_ask_who_you_are = not account


def _check_name_option(chats: Sequence[Chat], name: str | None) -> None:
    if name is None and any(chat.needs_name for chat in chats):
        raise BadInputError("That text doesn't say whose results they are. Add --name NAME.")
    if name is not None and all(chat.app for chat in chats):
        raise BadInputError(f"That is a {chats[0].app} chat, which names its senders. Drop --name.")


def _namesakes_in(group: Roster, results: Sequence[LeagueResult], after: Roster) -> list[str]:
    """Return the friends who were in a group before, and now have some of these results too."""
    members = filter(None, map(after.member_for, {r.account: r for r in results}.values()))
    return sorted({member.player for member in members} & group.players.keys() - {after.you})


def _held_under(key: str, groups: Groups) -> list[LeagueResult]:
    """Return the results that are kept in any copy of a chat, or were pasted into one."""
    if not (roster := groups.with_chat(key)):
        return []
    same_chat = roster.group.same_chat
    return [each for each in roster.kept_results if same_chat[each.chat] == same_chat[key]]


def _stored_sender(chat: Chat, sender: Sender) -> Sender:
    """Return a sender as they are stored: a clean name, and a digest in place of their id."""
    account = sender.account and f"{chat.app.lower()}:{_digest(sender.account)}"
    return Sender(clean_name(sender.name) or clean_name(sender.account) or "?", account)


def _digest(text: str) -> str:
    return sha256(ascii(text).encode()).hexdigest()[:_DIGEST_LENGTH]


def _new_key() -> str:
    return os.urandom(_DIGEST_LENGTH // 2).hex()
