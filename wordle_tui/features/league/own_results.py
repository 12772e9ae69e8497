"""Your own results, which stand in every group's table."""

from collections.abc import Iterable

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import row_for
from wordle_tui.engine.record import Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import PuzzleKey, Share
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.league.tables import League
from wordle_tui.play import clock
from wordle_tui.play.history import History
from wordle_tui.play.league.roster import Roster
from wordle_tui.play.league.your_results import posted_times_shares
from wordle_tui.play.times import with_posted


class OwnResults:
    """Your finished dailies and your Times games, with those that you posted in these groups."""

    def __init__(self, history: History, rosters: Iterable[Roster]) -> None:
        self.dailies = {share.puzzle_key: share for share in _daily_shares(history)}
        times = with_posted(history.times.logged(), posted_times_shares(rosters))
        self._times = [game.share() for game in times.values() if not game.archive]
        late = {result.puzzle or 0 for result in history.results(Mode.ARCHIVE, CLASSIC)}
        self._finished = late | {share.puzzle for share in self.dailies.values()}

    def shares_by_player(self, roster: Roster) -> dict[str, dict[PuzzleKey, Share]]:
        """Return a group's results with yours. A daily played here beats what you posted."""
        posted = [s for s in roster.shares[roster.you].values() if s.series is Series.DAILY]
        yours = {share.puzzle_key: share for share in (*posted, *self._times)} | self.dailies
        return roster.shares | {roster.you: yours}

    def league_with(self, roster: Roster) -> League:
        """Return the league of a group's results and yours."""
        shares = {name: each.values() for name, each in self.shares_by_player(roster).items()}
        return League(shares, roster.you, self._finished, clock.today(), group=roster.group.name)


def _daily_shares(history: History) -> Iterable[Share]:
    for game in history.results(Mode.DAILY, CLASSIC):
        grid = " ".join(str(row_for(guess, game.answer).pattern) for guess in game.guesses)
        hard = game.difficulty is not Difficulty.NORMAL
        yield Share(Series.DAILY, game.puzzle or 0, game.outcome, hard, grid)
