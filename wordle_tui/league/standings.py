"""The rules of the table: means, ranks and crowns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from wordle_tui.engine.shares import Share


class Entry(NamedTuple):
    """One player's result for one puzzle."""

    name: str
    share: Share


class Standing(NamedTuple):
    """`rank` is None for a player with under half the puzzles of the most active one."""

    rank: int | None
    name: str
    played: int
    won: int
    mean: float
    crowns: int


def standings(entries: Sequence[Entry]) -> list[Standing]:
    """For entries of one series. Equal means share a rank, and the next rank is passed over."""
    shares = defaultdict(list)
    for name, share in entries:
        shares[name].append(share)
    most = max(map(len, shares.values()), default=0)
    means = {name: mean_guesses(played) for name, played in shares.items()}
    crowns = Counter(entry.name for entry in crowned(entries))

    def too_few(name: str) -> bool:
        return 2 * len(shares[name]) < most

    order = sorted(shares, key=lambda n: (too_few(n), means[n], -len(shares[n]), n.casefold(), n))
    table, ranks = [], dict[Fraction, int]()
    for place, name in enumerate(order, start=1):
        rank = None if too_few(name) else ranks.setdefault(means[name], place)
        played, won = len(shares[name]), sum(share.won for share in shares[name])
        table.append(Standing(rank, name, played, won, float(means[name]), crowns[name]))
    return table


def mean_guesses(shares: Sequence[Share]) -> Fraction:
    """Exact, so that a tie is a tie."""
    return Fraction(sum(share.guesses for share in shares), len(shares))


def crowned(entries: Iterable[Entry]) -> list[Entry]:
    """The best results of each puzzle that at least two played."""
    by_puzzle = defaultdict(list)
    for entry in entries:
        by_puzzle[entry.share.puzzle].append(entry)
    winners = []
    for rivals in by_puzzle.values():
        if len(rivals) > 1:
            best = min(entry.share.guesses for entry in rivals)
            winners += [entry for entry in rivals if entry.share.guesses == best]
    return winners
