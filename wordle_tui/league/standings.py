"""The rules of the table: means, ranks and crowns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from wordle_tui.engine.shares import Share


class PlayerResult(NamedTuple):
    """One player's result for one puzzle."""

    name: str
    share: Share


class Standing(NamedTuple):
    """One player's line in a league table.

    `rank` is None for a player with under half the puzzles of the most active one.
    """

    rank: int | None
    name: str
    played: int
    won: int
    mean: float
    crowns: int


def standings(results: Sequence[PlayerResult]) -> list[Standing]:
    """Rank the players by mean guesses, given the results of one series.

    Equal means share a rank, and the next rank is skipped.
    """
    shares = defaultdict(list)
    for name, share in results:
        shares[name].append(share)
    most_played = max(map(len, shares.values()), default=0)
    means = {name: mean_guesses(played) for name, played in shares.items()}
    crowns = Counter(result.name for result in crown_winners(results))

    def too_few(name: str) -> bool:
        return 2 * len(shares[name]) < most_played

    order = sorted(shares, key=lambda n: (too_few(n), means[n], -len(shares[n]), n.casefold(), n))
    table, ranks = [], dict[Fraction, int]()
    for line_number, name in enumerate(order, start=1):
        rank = None if too_few(name) else ranks.setdefault(means[name], line_number)
        played, won = len(shares[name]), sum(share.won for share in shares[name])
        table.append(Standing(rank, name, played, won, float(means[name]), crowns[name]))
    return table


def mean_guesses(shares: Sequence[Share]) -> Fraction:
    """Return the mean number of guesses as a fraction, so that ties compare exactly."""
    return Fraction(sum(share.guesses for share in shares), len(shares))


def crown_winners(results: Iterable[PlayerResult]) -> list[PlayerResult]:
    """Return the best results of each puzzle that at least two people played."""
    by_puzzle = defaultdict(list)
    for result in results:
        by_puzzle[result.share.puzzle].append(result)
    winners = []
    for rivals in by_puzzle.values():
        if len(rivals) > 1:
            best = min(result.share.guesses for result in rivals)
            winners += [result for result in rivals if result.share.guesses == best]
    return winners
