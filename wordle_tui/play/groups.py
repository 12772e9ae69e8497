"""Which chats make up each of the league's groups.

It is worked out from the stored records alone, so machines that hold the same records agree.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple

from wordle_tui.engine.series import Series
from wordle_tui.storage.records import (
    PASTED,
    UNGROUPED,
    Action,
    LeagueChat,
    LeagueDecision,
    LeagueResult,
    PlayerRename,
)
from wordle_tui.text.names import unused_name

DEFAULT_GROUP = "Friends"
# Two exports of one chat may differ a little, as when a message was deleted between them.
_MIN_AGREEMENT = 0.75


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


@dataclass
class Group:
    """A group's name and its records, oldest first.

    `same_chat` maps each of its chats' keys to one key that all the copies of that chat share.
    """

    name: str
    same_chat: dict[str, str] = field(default_factory=dict)
    results: list[LeagueResult] = field(default_factory=list)
    chats: list[LeagueChat] = field(default_factory=list)
    decisions: list[LeagueDecision] = field(default_factory=list)

    @property
    def chat_keys(self) -> list[str]:
        return [key for key in self.same_chat if not key.startswith(PASTED)]

    @property
    def main_chat(self) -> str:
        """The key of the chat that pasted results, and decisions about you, are filed under."""
        return self.chats[-1].chat if self.chats else min(self.chat_keys)


# A day, a sender's name, a series and an outcome. A named tuple is too slow to make by the 100,000.
_Post = tuple[date, str, Series, str]
_day_of = cache(Series.day_of)


class ChatOutline:
    """What a chat can be recognised by: its ids, its titles, and who posted what on which day."""

    def __init__(
        self,
        chats: Iterable[LeagueChat],
        results: Sequence[LeagueResult],
        names: Mapping[str, str],
        all_results: Callable[[], Sequence[LeagueResult]] | None = None,
    ) -> None:
        """`names` has one name for each account, since a sender's own may change.

        `all_results` is needed if `results` has only some of each sender's.
        """
        self.chats, self._results, self._names = list(chats), results, names
        self._all_results = all_results or (lambda: results)
        self.ids = {(chat.app, chat.id) for chat in self.chats if chat.id}
        # The apps in which it has an id or a title.
        self._named_in = {chat.app for chat in self.chats if chat.id or chat.title}
        self.titles = {(chat.app, chat.title) for chat in self.chats if chat.title}

    @cached_property
    def posts(self) -> set[_Post]:
        return {
            (_day_of(series, puzzle), self._names.get(account, sender), series, outcome)
            for _, sender, account, (series, puzzle, outcome, _, _), _ in self._all_results()
        }

    @cached_property
    def senders(self) -> set[str]:
        return {self._names.get(result.account, result.sender) for result in self._results}

    def is_copy_of(self, other: "ChatOutline") -> bool:
        """Return whether both are the same chat: by id, or else by title, or else by results."""
        if self.ids and other.ids:
            return bool(self.ids & other.ids)
        if self.titles & other.titles:
            return True
        if self._named_in and other._named_in and self._named_in != other._named_in:
            return False
        # One person may well post the same results in two chats.
        fewest_senders = 2 if self.titles and other.titles else 1
        if len(regulars := self.senders & other.senders) < fewest_senders:
            return False
        shared = self.posts & other.posts
        if len({sender for _, sender, _, _ in shared}) < fewest_senders:
            return False
        return len(shared) > _MIN_AGREEMENT * (len(shared) + self._differences(other, regulars))

    def continues(self, other: "ChatOutline") -> bool:
        """Return whether this could be more of `other`, on weaker evidence than `is_copy_of`."""
        if self._named_in and other._named_in:
            return False
        if other.senders and (self.contains(other) or other.contains(self)):
            return True
        familiar = len(self.senders & other.senders)
        if 2 * familiar <= len(self.senders) or (familiar == 1 and not self.posts & other.posts):
            return False
        return not self._differences(other, regulars=other.senders)

    def is_among(self, ungrouped: "ChatOutline", removed: Collection[str]) -> bool:
        """Return whether most of this chat's senders are those of the `ungrouped` results.

        Those may be from several chats, and lack the senders who were `removed`.
        """
        if self.senders.isdisjoint(ungrouped.senders):
            return False
        first, last = self._common_days(ungrouped)
        posts = [(day, sender) for day, sender, _, _ in self.posts if sender not in removed]
        posted = Counter(sender for day, sender in posts if first <= day <= last)
        shared = Counter(sender for _, sender, _, _ in self.posts & ungrouped.posts)
        senders = set(posted) or {sender for _, sender in posts}
        known = [name for name in senders & ungrouped.senders if 2 * shared[name] >= posted[name]]
        # Format 2 dropped a post if another chat had given its sender a result for that puzzle.
        needed = (len(senders) + 1) // 2 if senders <= ungrouped.senders else len(senders) // 2 + 1
        return len(known) >= needed and (bool(shared) or len(known) > 1)

    def covers(self, other: "ChatOutline") -> bool:
        """Return whether this chat's senders made nearly all of the other's posts."""
        own = sum(sender in self.senders for _, sender, _, _ in other.posts)
        return own > _MIN_AGREEMENT * len(other.posts)

    def contains(self, other: "ChatOutline") -> bool:
        """Return whether this chat has every one of the other's posts."""
        return other.senders <= self.senders and other.posts <= self.posts

    def _common_days(self, other: "ChatOutline") -> tuple[date, date]:
        days, other_days = ({day for day, _, _, _ in each.posts} for each in (self, other))
        return max(min(days), min(other_days)), min(max(days), max(other_days))

    def _differences(self, other: "ChatOutline", regulars: Collection[str]) -> int:
        """Count the posts that only one of the two has, over the days that both cover."""
        first, last = self._common_days(other)
        unshared = Counter(
            (day, sender, series)
            for day, sender, series, _ in self.posts ^ other.posts
            if first <= day <= last
        )
        # An export may begin or end in the middle of a day, and lack a post by one of `regulars`.
        return sum(
            count
            for (day, sender, _), count in unshared.items()
            if first < day < last or sender not in regulars or count > 1
        )


class ChatIndex:
    """The stored chats, among which a file's chat can be looked for."""

    def __init__(self, records: LeagueRecords) -> None:
        self._records, self.results = records, _results_in_order(records.results, records.renames)
        self._names = {r.account: r.sender for r in reversed(self.results) if r.account}
        self._removed = {rename.sender for rename in records.renames if not rename.player}
        namings = (each for each in sorted(records.decisions) if each.action is Action.GROUP)
        self._given_names = {each.chat: each.value.casefold() for each in namings}
        chats, results = defaultdict(list), defaultdict(list)
        for chat in sorted(records.chats):
            chats[chat.chat].append(chat)
        for result in self.results:
            # Results that were pasted into no chat's group are as ungrouped as the old ones.
            results[UNGROUPED if result.chat == PASTED else result.chat].append(result)
        self.outlines = {key: self._stored(chats[key], results[key], key) for key in chats}
        self.ungrouped = self._stored([], results[UNGROUPED], UNGROUPED, PASTED)

    def outline(self, chats: Iterable[LeagueChat], results: Sequence[LeagueResult]) -> ChatOutline:
        return ChatOutline(chats, results, self._names)

    def find(self, new: ChatOutline) -> str | None:
        """Return the key of the stored chat that `new` is, or continues."""
        stored = self.outlines.items()
        if copy := next((key for key, outline in stored if new.is_copy_of(outline)), None):
            return copy
        continued = [key for key, outline in stored if new.continues(outline)]
        return continued[0] if len(continued) == 1 else None

    def was_ungrouped(self, chat: ChatOutline) -> bool:
        return any(each.was_ungrouped for each in chat.chats) or chat.is_among(
            self.ungrouped, self._removed
        )

    def copies(self) -> list[tuple[str, str]]:
        """Return the pairs of keys that are one chat, as when two machines each added it."""
        stored = self.outlines.items()
        pairs = [
            (a, b) for (a, one), (b, other) in combinations(stored, 2) if one.is_copy_of(other)
        ]
        among = [key for key, outline in stored if self.was_ungrouped(outline)]
        if self.ungrouped.senders and len(among) < len(stored):
            among += [key for key, outline in stored if outline.contains(self.ungrouped)][:1]
        return pairs + [(UNGROUPED, key) for key in among if not self._was_taken_out(key)]

    def _stored(
        self, chats: list[LeagueChat], results: list[LeagueResult], *keys: str
    ) -> ChatOutline:
        """Return the outline of the chat whose results are stored under these keys."""
        read, renames = self._records.read_chat, self._records.renames
        all_results = (lambda: _results_in_order(read(keys), renames)) if read else None
        return ChatOutline(chats, results, self._names, all_results)

    def _was_taken_out(self, key: str) -> bool:
        """Return whether one of several chats among the ungrouped results has its own group now."""
        name = self._given_names.get(key)
        is_named_apart = name not in (None, self._given_names.get(UNGROUPED))
        return is_named_apart and not self.outlines[key].covers(self.ungrouped)


def find_groups(records: LeagueRecords) -> list[Group]:
    """Return the groups, oldest first. Chats make one group only if they were given one name."""
    index = ChatIndex(records)
    decisions = sorted(each for each in records.decisions if each.action is not Action.YOUR_NAME)
    chats = sorted(records.chats)
    keys = [each.chat for sequence in (index.results, chats, decisions) for each in sequence]
    same_chat = _representatives(dict.fromkeys(keys), index.copies())
    given = {same_chat[d.chat]: d.value for d in decisions if d.action is Action.GROUP}
    apps = {same_chat[chat.chat]: chat.app for chat in chats}
    titles = apps | {same_chat[chat.chat]: chat.title for chat in chats if chat.title}
    taken, group_of = {name.casefold() for name in given.values()}, {}
    groups: dict[str, Group] = {}
    for chat in dict.fromkeys(same_chat.values()):
        default = DEFAULT_GROUP if chat == UNGROUPED else titles.get(chat, DEFAULT_GROUP)
        name = given.get(chat) or unused_name(default, lambda name: name.casefold() in taken)
        taken.add(name.casefold())
        group_of[chat] = groups.setdefault(name.casefold(), Group(name))
    for key, chat in same_chat.items():
        group_of[chat].same_chat[key] = chat
    for result in index.results:
        group_of[same_chat[result.chat]].results.append(result)
    for details in chats:
        group_of[same_chat[details.chat]].chats.append(details)
    for decision in decisions:
        group_of[same_chat[decision.chat]].decisions.append(decision)
    return list(groups.values())


def _results_in_order(
    results: Iterable[LeagueResult], renames: Iterable[PlayerRename]
) -> list[LeagueResult]:
    """Return the results oldest first, without those of format 2 that format 2 removed."""
    removed = {each.sender: each.timestamp for each in sorted(renames) if not each.player}
    kept = [
        result
        for result in results
        if result.chat != UNGROUPED or result.timestamp > removed.get(result.sender, -1)
    ]
    has_ties = len({result.timestamp for result in kept}) < len(kept)
    return sorted(kept, key=_result_order if has_ties else None)


def _result_order(result: LeagueResult) -> tuple[object, ...]:
    """Return a sort key that puts the first result added first, and leaves no ties."""
    series, puzzle, outcome, hard, grid = result.share
    return result[:3], series, puzzle, outcome, hard is None, hard, grid, result.chat


def _representatives(keys: Iterable[str], pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Map each key to the least of those that it is linked to, by `pairs` or by being pasted."""
    found = {}
    for key in keys:
        found[key] = found[key.removeprefix(PASTED)] = key.removeprefix(PASTED)
    for pair in pairs:
        kept, replaced = sorted(found.setdefault(key, key) for key in pair)
        found = {key: kept if chat == replaced else chat for key, chat in found.items()}
    return found
