"""How to tell whether two exports are of the same chat."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from datetime import date
from functools import cache, cached_property
from itertools import chain

from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.storage.records.league import LeagueChat, LeagueResult

# Two exports of one chat may differ a little, as when a message was deleted between them.
MIN_AGREEMENT = 0.75
# Friends often get the same score, but seldom the same grid, or the same scores for days on end.
_ENOUGH_SCORES, _ENOUGH_ROWS = 5, 3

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
        self.titles = {(chat.app, chat.title) for chat in self.chats if chat.title}
        # The apps in which it has an id or a title.
        self._named_in = {app for app, _ in self.ids | self.titles}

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
        """Return whether both are surely the same chat: by id, or else by their results."""
        if self.ids and other.ids:
            return bool(self.ids & other.ids)
        if self._named_in and other._named_in and self._named_in != other._named_in:
            return False
        # One person may well post the same results in two chats.
        titles_differ = self.titles and other.titles and self.titles.isdisjoint(other.titles)
        fewest_senders = 2 if titles_differ else 1
        if len(regulars := self.senders & other.senders) < fewest_senders:
            return False
        shared = self.posts & other.posts
        if len({sender for _, sender, _, _ in shared}) < fewest_senders:
            return False
        return len(shared) > MIN_AGREEMENT * (len(shared) + self._differences(other, regulars))

    def goes_by_title_of(self, other: "ChatOutline") -> bool:
        """Return whether both have one title, and no ids or strangers show them to be two chats."""
        if (self.ids and other.ids) or self.titles.isdisjoint(other.titles):
            return False
        return not are_strangers(self._named_shares(), other._named_shares())

    def continues(self, other: "ChatOutline") -> bool:
        """Return whether this could be more of `other`, where one of them has no id or title."""
        if self._named_in and other._named_in:
            return False
        if other.senders and (self.contains(other) or other.contains(self)):
            return True
        familiar = len(self.senders & other.senders)
        if 2 * familiar <= len(self.senders) or (familiar == 1 and not self.posts & other.posts):
            return False
        return not self._differences(other, regulars=other.senders)

    def contains(self, other: "ChatOutline") -> bool:
        """Return whether this chat has every one of the other's posts."""
        return other.senders <= self.senders and other.posts <= self.posts

    def common_days(self, other: "ChatOutline") -> tuple[date, date]:
        """Return the first and last of the days that both cover."""
        return _overlap(*({day for day, _, _, _ in each.posts} for each in (self, other)))

    def _named_shares(self) -> list[tuple[str, Share]]:
        return [(self._names.get(r.account, r.sender), r.share) for r in self._all_results()]

    def _differences(self, other: "ChatOutline", regulars: Collection[str]) -> int:
        """Count the posts that only one of the two has, over the days that both cover."""
        first, last = self.common_days(other)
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


def are_strangers(one: Iterable[tuple[str, Share]], other: Iterable[tuple[str, Share]]) -> bool:
    """Return whether two chats are of different people, given each result with its sender's name.

    Each must have as many senders of its own as they have in common, under any name.
    """
    ours, theirs = _by_sender(one), _by_sender(other)
    common = ours.keys() & theirs.keys()
    own, other_own = ([chat[name] for name in chat.keys() - common] for chat in (ours, theirs))
    renamed = sum(any(_could_be_one_player(each, shares) for each in other_own) for shares in own)
    fewest_own, needed = min(len(own), len(other_own)) - renamed, max(1, len(common) + renamed)
    if fewest_own < needed:
        return False
    first, last = _overlap(*(_days(chain(*each)) for each in (own, other_own)))
    # One chat can't have two sets of posts for the same days, but its players do come and go.
    if first < last or fewest_own > needed:
        return True
    return any(_disagree(ours[name], theirs[name]) for name in common)


def are_one_players(shares: Set[Share], others: Set[Share]) -> bool:
    """Return whether two senders' results agree over the days that both cover, beyond chance."""
    shared = shares & others
    if len(shared) < _ENOUGH_SCORES and sum(len(s.patterns) for s in shared) < _ENOUGH_ROWS:
        return False
    return _agree(shares, others)


def _could_be_one_player(shares: Set[Share], others: Set[Share]) -> bool:
    """Return whether two senders agree enough to keep a chat whole, if not to join them."""
    return are_one_players(shares, others) or (len(shares & others) > 1 and _agree(shares, others))


def _agree(shares: Set[Share], others: Set[Share]) -> bool:
    first, last = _overlap(_days(shares), _days(others))
    in_both_ranges = sum(first <= each.day <= last for each in shares | others)
    return len(shares & others) > MIN_AGREEMENT * in_both_ranges


def _disagree(shares: Set[Share], others: Set[Share]) -> bool:
    """Return whether two senders played some of the same puzzles, and share no result."""
    puzzles, other_puzzles = ({each.puzzle_key for each in side} for side in (shares, others))
    return shares.isdisjoint(others) and not puzzles.isdisjoint(other_puzzles)


def _by_sender(results: Iterable[tuple[str, Share]]) -> dict[str, set[Share]]:
    shares = defaultdict(set)
    for name, share in results:
        shares[name].add(share)
    return shares


def _days(shares: Iterable[Share]) -> set[date]:
    return {_day_of(share.series, share.puzzle) for share in shares}


def _overlap(days: Collection[date], other_days: Collection[date]) -> tuple[date, date]:
    """Return the first and last days within both ranges. With none, the first is the later."""
    return max(min(days), min(other_days)), min(max(days), max(other_days))
