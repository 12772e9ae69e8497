"""The records that are stored beside the games, and the rules for which supersede which.

No record is ever edited, so two machines merge by pooling theirs.
"""

import re
from collections.abc import Iterable
from datetime import date, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, Self

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.engine.statistics import Summary
from wordle_tui.engine.variant import CLASSIC, LOSS, Variant, number_word
from wordle_tui.errors import BadInputError

if TYPE_CHECKING:
    from wordle_tui.engine.pack import Pack


def next_timestamp(now: datetime, earlier: Iterable[int]) -> int:
    """Return a timestamp for a new record, in microseconds since 1970.

    It is later than all of `earlier`, so that a slow clock can't put a change out of order.
    """
    return max(int(now.timestamp() * 1e6), max(earlier, default=0) + 1)


class Change(NamedTuple):
    """Something that the player did on this machine, which `wordle undo` can reverse.

    `description` follows the word "Undid", as in `removing Sam from Family`.
    """

    timestamp: int
    id: str
    description: str
    is_import: bool = False


class Undo(NamedTuple):
    """The reversal of a change. That change's records no longer count, on any machine."""

    timestamp: int
    change_id: str


class UnknownGame(NamedTuple):
    """A game of a variant that is not installed, as its JSON `entry` in an export."""

    variant: str
    entry: str


_DRILL_KIND = re.compile(r"[a-z-]{1,32}")


class DrillResult(NamedTuple):
    """The result of a drill: whether the first guess after `rows` passed.

    Results never change, so two sets of them merge as a union.
    """

    played: datetime
    difficulty: Difficulty
    rows: tuple[Row, ...]
    kind: str
    passed: bool
    variant: Variant = CLASSIC

    def check(self) -> None:
        """Raise `ValueError`, with the reason, unless this drill could really have been played."""
        if self.played.tzinfo is None:
            raise ValueError("its time needs a UTC offset, as in 2026-03-04T08:15:00+01:00")
        if len(self.rows) >= self.variant.rows or any(row.won for row in self.rows):
            raise ValueError("its clues leave no guess to make")
        if not _DRILL_KIND.fullmatch(self.kind):
            raise ValueError('its "kind" must be 1 to 32 small letters or hyphens')


MAX_CARRIED_GAMES = 1_000_000


class FigureError(BadInputError):
    """An impossible figure in a carry-over. `figure` is `guesses`, `streak`, `best` or `until`."""

    def __init__(self, figure: str, message: str) -> None:
        super().__init__(message)
        self.figure = figure


class CarryOver(NamedTuple):
    """Totals and a streak from another Wordle, as they stood on the day `until`.

    `guesses` is the number of games with each outcome. If it is empty, the record is a deletion of
    the earlier figures.
    """

    timestamp: int
    series: Series
    until: date
    guesses: tuple[int, ...] = ()
    streak: int = 0
    best: int = 0

    @property
    def summary(self) -> Summary:
        return Summary(dict(zip(CLASSIC.outcomes, self.guesses, strict=True)))

    @property
    def wins(self) -> dict[int, bool]:
        """A win for each day of the streak, by puzzle number, even before the first puzzle."""
        last = self.series.number_on(self.until)
        return dict.fromkeys(range(last - self.streak + 1, last + 1), True)

    def added_to(self, summary: Summary) -> Summary:
        """Return `summary` with these totals added."""
        played, carried = summary.distribution, self.summary.distribution
        return Summary({outcome: games + carried[outcome] for outcome, games in played.items()})

    def check(self) -> None:
        """Raise `FigureError` for the first figure that can't be true."""
        if not (self.guesses or self.streak or self.best):
            return
        if len(self.guesses) != len(CLASSIC.outcomes):
            raise FigureError(
                "guesses",
                f"The guesses need {len(CLASSIC.outcomes)} figures, not {len(self.guesses)}: wins "
                f"in one to {number_word(CLASSIC.rows)}, then losses, which are games less wins.",
            )
        figures = {"guesses": self.guesses, "streak": [self.streak], "best": [self.best]}
        for name, values in figures.items():
            if not all(0 <= value <= MAX_CARRIED_GAMES for value in values):
                raise FigureError(name, f"The {name} must be from 0 to {MAX_CARRIED_GAMES:,}.")
        wins, days = self.summary.won, Series.NYT.number_on(self.until) + 1
        if not self.summary.played:
            raise FigureError(
                "guesses", "The guesses are all 0, so there is nothing to carry over."
            )
        if days < 1:
            raise FigureError("until", f"There was no Wordle on {self.until}. Check the date.")
        for name, label, length in (
            ("streak", "streak", self.streak),
            ("best", "best streak", self.best),
        ):
            prefix = f"A {label} of {length:,} is more than the"
            if length > wins:
                raise FigureError(name, f"{prefix} wins in the guesses, {wins:,}. Check both.")
            if length > days:
                raise FigureError(name, f"{prefix} days since Wordle began, {days:,}. Check it.")
        if self.streak > self.best:
            raise FigureError(
                "best",
                f"The best streak, {self.best:,}, can't be less than the current streak, "
                f"{self.streak:,}. Check both.",
            )


def latest_carry_overs(records: Iterable[CarryOver]) -> list[CarryOver]:
    """Return the latest carry-over of each series. It replaces earlier ones and is never summed."""
    return list({record.series: record for record in sorted(records)}.values())


class PackRecord(NamedTuple):
    """A pack as it was added. One with no words is the removal of the pack of that name."""

    timestamp: int
    pack: "Pack"

    @property
    def is_removal(self) -> bool:
        return not self.pack.words


def latest_packs(records: Iterable[PackRecord]) -> list[PackRecord]:
    """Return the latest record of each pack's name."""
    return list({record.pack.name: record for record in sorted(records)}.values())


# The chat of every result that was stored before the league had groups.
UNGROUPED = ""
# The prefix of a pasted result's chat. The key of a chat in the group it was pasted into follows.
PASTED = "pasted:"


class LeagueResult(NamedTuple):
    """A result as it was posted in a chat, or pasted.

    `sender` is the name that the chat gave. `account` is a digest of the sender's id in the chat
    app, or empty. `chat` is the key of a `LeagueChat`.
    """

    timestamp: int
    sender: str
    account: str
    share: Share
    chat: str = UNGROUPED


class LeagueChat(NamedTuple):
    """What a file said about its chat. A chat whose title has changed has several of these.

    `id` is a digest of the app's own id for the chat. It and `title` may be empty. `has_ids` is
    true if accounts outlast a change of name, and `was_ungrouped` if the chat's earlier results
    are among the `UNGROUPED`.
    """

    timestamp: int
    chat: str
    app: str
    id: str
    title: str
    has_ids: bool
    was_ungrouped: bool


class Action(StrEnum):
    """What a decision about the league does with its `value`."""

    GROUP = "group"  # Puts the chat in the group of this name.
    RENAME = "rename"  # Gives the sender this name, or their default name if it is empty.
    JOIN = "join"  # Counts the sender as the player of this name. A split gives their own back.
    NAMESAKE = "namesake"  # Marks the sender as not the same person as others of their name.
    CORRECT = "correct"  # Sets one of the sender's results: see `Correction`.
    REMOVE = "remove"  # Hides the sender's results so far.
    YOUR_NAME = "your-name"  # Changes the `name` setting. It has a sender if made in a group.


class LeagueDecision(NamedTuple):
    """A decision about a chat or one of its senders. It is laid over what was read."""

    timestamp: int
    chat: str
    action: Action
    sender: str = ""
    value: str = ""


NO_RESULT = "none"


class Correction(NamedTuple):
    """A result as the player says it should be. `outcome` may be `NO_RESULT`."""

    series: Series
    puzzle: int
    outcome: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a correction as `str` writes it, or raise `ValueError`."""
        series, puzzle, outcome = text.split(" ")
        correction = cls(Series(series), int(puzzle), outcome)
        Share(correction.series, int(puzzle), LOSS if outcome == NO_RESULT else outcome).check()
        return correction

    def __str__(self) -> str:
        return f"{self.series} {self.puzzle} {self.outcome}"


class PlayerRename(NamedTuple):
    """A change of an `UNGROUPED` sender's name to `player`. An empty `player` removes the sender.

    Only format 2 wrote these. A `LeagueDecision` has taken their place.
    """

    timestamp: int
    sender: str
    player: str
