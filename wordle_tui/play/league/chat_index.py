"""Finds a file's chat among the stored ones, and the stored ones that are copies of each other."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations

from wordle_tui.play.league import ungrouped
from wordle_tui.play.league.outline import ChatOutline
from wordle_tui.play.league.records import LeagueRecords, oldest_first
from wordle_tui.storage.records.league import Action, LeagueChat, LeagueResult


class ChatIndex:
    """The outline of each stored chat, by its key. `results` are all those in force, in order."""

    def __init__(self, records: LeagueRecords) -> None:
        self._records = records
        self.results = self._in_force(records.results)
        self._names = {r.account: r.sender for r in reversed(self.results) if r.account}
        chats, results = defaultdict(list), defaultdict(list)
        for chat in sorted(records.chats):
            chats[chat.chat].append(chat)
        for result in self.results:
            results[result.chat].append(result)

        def stored(*keys: str) -> ChatOutline:
            read, held = records.read_chat, [each for key in keys for each in results[key]]
            all_results = (lambda: self._in_force(read(keys))) if read else None
            return ChatOutline(chats.get(keys[0], ()), held, self._names, all_results)

        self.outlines = {key: stored(key) for key in chats}
        self.ungrouped = ungrouped.Ungrouped(stored(*ungrouped.KEYS), records.renames)

    def outline(self, chats: Iterable[LeagueChat], results: Sequence[LeagueResult]) -> ChatOutline:
        """Return the outline of a chat that is not stored."""
        return ChatOutline(chats, results, self._names)

    def find(self, new: ChatOutline, expected: Collection[str] | None = None) -> str | None:
        """Return the key of the stored chat that `new` is.

        An id or shared results settle it. A title, or the same senders, only suggest it, and so
        count only for a chat that is `expected`, if any keys are.
        """
        stored = self.outlines
        if copy := next((key for key in stored if new.is_copy_of(stored[key])), None):
            return copy
        keys = [key for key in stored if expected is None or key in expected]
        if titled := [key for key in keys if new.goes_by_title_of(stored[key])]:
            return max(titled, key=lambda key: len(new.senders & stored[key].senders))
        continued = [key for key in keys if new.continues(stored[key])]
        return continued[0] if len(continued) == 1 else None

    def has_title_of(self, new: ChatOutline) -> bool:
        return any(new.titles & outline.titles for outline in self.outlines.values())

    def copies(self) -> list[tuple[str, str]]:
        """Return the pairs of keys that are one chat, as when two machines each added it."""
        decisions = sorted(self._records.decisions)
        namesakes = {d.chat for d in decisions if d.action is Action.NAMESAKE and not d.sender}
        # A title that two chats are known to have tells nothing.
        ambiguous = {(c.app, c.title) for c in self._records.chats if c.chat in namesakes}
        pairs = [
            (key, other_key)
            for (key, one), (other_key, other) in combinations(self.outlines.items(), 2)
            if one.is_copy_of(other)
            or ((one.titles & other.titles) - ambiguous and one.goes_by_title_of(other))
        ]
        group_names = {d.chat: d.value.casefold() for d in decisions if d.action is Action.GROUP}
        return pairs + self.ungrouped.links(self.outlines, group_names)

    def _in_force(self, results: Iterable[LeagueResult]) -> list[LeagueResult]:
        return oldest_first(ungrouped.drop_removed(results, self._records.renames))
