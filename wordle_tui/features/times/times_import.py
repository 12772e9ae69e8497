"""Saves the games and totals found in a player's own files as one change, and reports on it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from wordle_tui.engine.record import Mode
from wordle_tui.engine.series import Series
from wordle_tui.engine.times_game import TimesGame, combine
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import quoted
from wordle_tui.features.times.readers import Skipped, TimesFile
from wordle_tui.play import clock
from wordle_tui.play.carry_over import default_last_day, describe_carry_over, describe_doubts
from wordle_tui.play.history import History
from wordle_tui.play.statistics import carry_over_for
from wordle_tui.play.times import with_posted
from wordle_tui.storage.records import CarryOver, FigureError, TimesRecord
from wordle_tui.storage.tables import CARRY_OVERS, TIMES_GAMES
from wordle_tui.text.phrases import and_list, format_date, plural

_MAX_SKIPPED_SHOWN, _MAX_PUZZLES_SHOWN = 100, 20
# With this many games that differ from the player's, and fewer that agree, a file looks like
# someone else's. Then a few of its lines are enough.
_MANY_CONFLICTS, _EXAMPLES_SHOWN = 10, 3


@dataclass
class FileReport:
    """What became of one file. `same` and `different` count its games for puzzles that had one."""

    name: str
    found: TimesFile
    skipped: list[Skipped]
    same: int = 0
    different: int = 0

    def lines(self) -> list[str]:
        """Say what was assumed about the file, and which of its lines were skipped."""
        looks_foreign = self.different >= _MANY_CONFLICTS and self.different > self.same
        shown = sorted(self.skipped)[: _EXAMPLES_SHOWN if looks_foreign else _MAX_SKIPPED_SHOWN]
        lines = []
        if column := self.found.score_column:
            lines.append(f"Read the column {quoted(column)} of {self.name} as scores.")
        if shown:
            lines.append(f"Skipped {len(self.skipped):,} in {self.name}:")
        lines += [f"  line {line}: {reason}" if line else f"  {reason}" for line, reason in shown]
        if more := len(self.skipped) - len(shown):
            lines.append(f"  and {more:,} more")
        if looks_foreign:
            lines.append(
                f"{self.different:,} games in {self.name} differ from those that you had. If it is "
                "someone else's, or its dates are wrong, undo this import."
            )
        return lines


@dataclass
class TimesReport:
    """What an import of Times games did."""

    files: list[FileReport]
    added: list[TimesGame] = field(default_factory=list)
    filled_in: list[TimesGame] = field(default_factory=list)
    overruled: int = 0
    """How many of the games filled in had another result before."""
    already_here: int = 0
    has_conflicts: bool = False
    """Whether any game was skipped for another of its puzzle."""
    carried: CarryOver | None = None
    carried_doubts: list[str] = field(default_factory=list)

    @property
    def changed(self) -> bool:
        return bool(self.added or self.filled_in or self.carried)

    def lines(self) -> list[str]:
        """Describe the import, a sentence or a skipped line at a time."""
        lines = [_describe_added(self.added)]
        if self.filled_in:
            different = f", {self.overruled:,} with another result" if self.overruled else ""
            lines.append(
                f"Filled in {plural(len(self.filled_in), 'game')} that you had{different}."
            )
        if self.already_here:
            lines.append(f"Already here: {plural(self.already_here, 'game')}.")
        with_guesses = (game for game in self.added + self.filled_in if game.guesses)
        if lost := sum(not game.reviewable for game in with_guesses):
            lines.append(f"The coach leaves out {plural(lost, 'lost game')} with no answer.")
        assumed = {game for file in self.files for game in file.found.assumed_wins}
        if assumed_wins := [game for game in self.added if game in assumed]:
            lines.append(_describe_assumed_wins(assumed_wins))
        if self.carried:
            whole = f"They include every game to {format_date(self.carried.until)}."
            lines.append(
                " ".join([describe_carry_over(self.carried), *(self.carried_doubts or [whole])])
            )
        lines += [line for file in self.files for line in file.lines()]
        if assumed_wins or self.has_conflicts:
            lines.append("To correct a game, use wordle log with --replace and --on.")
        return lines


def import_times_files(history: History, files: Mapping[str, TimesFile]) -> TimesReport:
    """Save what is new in `files`, which are keyed by name, in one transaction."""
    report = TimesReport(
        [FileReport(name, each, list(each.skipped)) for name, each in files.items()]
    )
    timestamp = history.records.next_timestamp()
    new = _new_games(history, report)
    report.carried = _new_totals(history, report.files, timestamp)
    history.records.save_change(
        f"importing {and_list(list(files)) if len(files) < 3 else plural(len(files), 'file')}",
        {
            TIMES_GAMES: [TimesRecord(timestamp, game) for game in new],
            CARRY_OVERS: [report.carried] if report.carried else [],
        },
    )
    report.carried_doubts = describe_doubts(history) if report.carried else []
    return report


def _new_games(history: History, report: TimesReport) -> list[TimesGame]:
    """Return the games that add to what is logged, and note in `report` what becomes of each."""
    by_puzzle = defaultdict(list)
    for file in report.files:
        for _, game in file.found.games:
            by_puzzle[game.puzzle].append(game)
    logged, posted = history.times.logged_for_change(), history.times.posted()
    imported = {
        puzzle: combine([logged[puzzle], *games] if puzzle in logged else games)
        for puzzle, games in sorted(by_puzzle.items())
    }
    before, after = with_posted(logged, posted), with_posted(imported, posted)
    agreed = set()
    for file in report.files:
        for line, game in file.found.games:
            if old := before.get(game.puzzle):
                file.same += old.outcome == game.outcome
                file.different += old.outcome != game.outcome
            if game == (counted := after[game.puzzle]) or game.agrees_with(counted):
                agreed.add(game.puzzle)
            else:
                reason = f"puzzle {game.puzzle:,} has another game, of {counted.share().score}"
                file.skipped.append(Skipped(line, f"{reason}, which stands"))
                report.has_conflicts = True
    for puzzle in sorted(agreed):
        if (old := before.get(puzzle)) is None:
            report.added.append(after[puzzle])
        elif after[puzzle]._replace(hard=old.hard) != old:
            report.filled_in.append(after[puzzle])
            report.overruled += old.outcome != after[puzzle].outcome
        else:
            report.already_here += 1
    return [imported[puzzle] for puzzle in sorted(agreed) if imported[puzzle] != logged.get(puzzle)]


def _new_totals(history: History, files: list[FileReport], timestamp: int) -> CarryOver | None:
    """Return the largest totals in the files, unless those carried already are larger or later."""
    found = [(file, totals) for file in files for totals in file.found.totals]
    if not found:
        return None
    usual_day, today = default_last_day(history, [Mode.NYT]), clock.today()
    file, totals = max(found, key=lambda pair: (sum(pair[1].guesses), pair[1].until or usual_day))
    guesses, streak, best, until = totals
    new = CarryOver(timestamp, Series.NYT, min(until or usual_day, today), guesses, streak, best)
    old = carry_over_for(history, Mode.NYT, CLASSIC)
    if old and old.guesses == new.guesses:
        return None
    try:
        new.check()
    except FigureError as error:
        reason = f"its totals can't be true. {error} Then give them to wordle carry-over"
    else:
        if old is None or (new.summary.played > old.summary.played and new.until >= old.until):
            return new
        reason = "its totals are older or smaller than those that you have carried over"
    file.skipped.append(Skipped(0, reason))
    return None


def _describe_added(games: list[TimesGame]) -> str:
    if not games:
        return "Added no Times games."
    days = " to ".join(dict.fromkeys(format_date(game.day) for game in (games[0], games[-1])))
    counts = Counter(
        "with guesses" if game.guesses else "with a grid" if game.grid else "with a score alone"
        for game in games
    )
    details = and_list([f"{count:,} {detail}" for detail, count in counts.most_common()])
    return f"Added {plural(len(games), 'Times game')}, {days}: {details}."


def _describe_assumed_wins(games: list[TimesGame]) -> str:
    puzzles = [str(game.puzzle) for game in games[:_MAX_PUZZLES_SHOWN]]
    if more := len(games) - len(puzzles):
        puzzles.append(f"{more:,} more")
    return (
        f"Took {plural(len(games), 'game')} of six guesses and no answer as won: "
        f"puzzle{'s' * (len(games) > 1)} {and_list(puzzles)}."
    )
