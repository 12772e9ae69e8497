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
        self.times = with_posted(history.times.logged(), posted_times_shares(rosters))
        late = {result.puzzle or 0 for result in history.results(Mode.ARCHIVE, CLASSIC)}
        self._finished = late | {share.puzzle for share in self.dailies.values()}

    def shares_in(self, roster: Roster) -> dict[PuzzleKey, Share]:
        """Return your results in one group's table. A daily played here beats what you posted."""
        posted = [
            each for each in roster.shares[roster.you].values() if each.series is Series.DAILY
        ]
        times = [game.share() for game in self.times.values() if not game.archive]
        return {share.puzzle_key: share for share in (*posted, *times)} | self.dailies

    def league_with(self, roster: Roster) -> League:
        """Return the league of a group's results and yours."""
        shares = roster.shares | {roster.you: self.shares_in(roster)}
        by_player = {name: each.values() for name, each in shares.items()}
        return League(by_player, roster.you, self._finished, clock.today(), group=roster.group.name)


def _daily_shares(history: History) -> Iterable[Share]:
    for game in history.results(Mode.DAILY, CLASSIC):
        grid = " ".join(str(row_for(guess, game.answer).pattern) for guess in game.guesses)
        hard = game.difficulty is not Difficulty.NORMAL
        yield Share(Series.DAILY, game.puzzle or 0, game.outcome, hard, grid)
