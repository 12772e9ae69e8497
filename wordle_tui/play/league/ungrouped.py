"""The results that came with no chat: format 2's, and any that were pasted before the first group.

They are one group, and may have come from several chats. A chat that is found among them joins
that group, until it is given a group of its own.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from wordle_tui.play.league.outline import MIN_AGREEMENT, ChatOutline
from wordle_tui.storage.records.league import PASTED, UNGROUPED, LeagueResult, PlayerRename

KEYS = (UNGROUPED, PASTED + UNGROUPED)


class Ungrouped:
    """The ungrouped results, among which a chat can be looked for."""

    def __init__(self, outline: ChatOutline, renames: Iterable[PlayerRename]) -> None:
        self._outline, self._removed = outline, _removals(renames)

    def came_from(self, chat: ChatOutline) -> bool:
        """Return whether some of them came from a chat, as most of its senders are among them."""
        if any(each.was_ungrouped for each in chat.chats):
            return True
        ungrouped = self._outline
        if chat.senders.isdisjoint(ungrouped.senders):
            return False
        first, last = chat.common_days(ungrouped)
        posts = [(day, sender) for day, sender, _, _ in chat.posts if sender not in self._removed]
        posted = Counter(sender for day, sender in posts if first <= day <= last)
        shared = Counter(sender for _, sender, _, _ in chat.posts & ungrouped.posts)
        senders = set(posted) or {sender for _, sender in posts}
        known = [name for name in senders & ungrouped.senders if 2 * shared[name] >= posted[name]]
        # Format 2 dropped a post if another chat had given its sender a result for that puzzle.
        needed = (len(senders) + 1) // 2 if senders <= ungrouped.senders else len(senders) // 2 + 1
        return len(known) >= needed and (bool(shared) or len(known) > 1)

    def go_with(self, chat: ChatOutline, *, is_named_apart: bool) -> bool:
        """Return whether they stay in one group with a chat that some of them came from.

        If it `is_named_apart` from them, they follow it only if its senders posted nearly all.
        """
        if not is_named_apart:
            return True
        posts = self._outline.posts
        own = sum(sender in chat.senders for _, sender, _, _ in posts)
        return own > MIN_AGREEMENT * len(posts)

    def links(
        self, chats: Mapping[str, ChatOutline], group_names: Mapping[str, str]
    ) -> list[tuple[str, str]]:
        """Pair their key with that of each chat in their group. Both mappings are by chat's key."""
        keys = [key for key, chat in chats.items() if self.came_from(chat)]
        if self._outline.senders and len(keys) < len(chats):
            keys += [key for key, chat in chats.items() if chat.contains(self._outline)][:1]
        own_name = group_names.get(UNGROUPED)
        return [
            (UNGROUPED, key)
            for key in keys
            if self.go_with(chats[key], is_named_apart=group_names.get(key, own_name) != own_name)
        ]


def drop_removed(
    results: Iterable[LeagueResult], renames: Iterable[PlayerRename]
) -> list[LeagueResult]:
    """Return the results without those that were removed in format 2."""
    removed_at = _removals(renames)
    return [
        result
        for result in results
        if result.chat != UNGROUPED or result.timestamp > removed_at.get(result.sender, -1)
    ]


def old_names(renames: Iterable[PlayerRename]) -> dict[tuple[str, str], str]:
    """Return the names that were given in format 2, by chat's key and sender."""
    return {(UNGROUPED, each.sender): each.player or each.sender for each in sorted(renames)}


def _removals(renames: Iterable[PlayerRename]) -> dict[str, int]:
    """Return the timestamp of each sender's latest removal."""
    return {each.sender: each.timestamp for each in sorted(renames) if not each.player}
