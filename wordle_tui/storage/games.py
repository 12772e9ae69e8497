"""The games, read through the view `stored`. Each function runs in its caller's transaction."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from sqlite3 import Connection
from typing import Any

from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.merge import latest, settle
from wordle_tui.engine.record import GameRecord, Hint, HintKind, Mode, solves
from wordle_tui.engine.statistics import Result
from wordle_tui.engine.variant import VARIANTS, Variant
from wordle_tui.storage.faults import DamagedError, decoding

_COLUMNS = (
    "id, mode, puzzle, answer, difficulty, guesses, hints, started, finished, variant, gave_up"
)
# In each slot the game that counts has standing 0, and those set aside follow it.
_COUNTED = "standing = 0"
_FINISHED = f"mode = ? AND variant = ? AND finished IS NOT NULL AND {_COUNTED}"
_DIFFICULTIES = {str(each): each for each in Difficulty}


@dataclass
class MergeReport:
    added: int = 0
    updated: int = 0
    skipped: int = 0
    set_aside: int = 0


def in_slot(db: Connection, slot: str) -> list[GameRecord]:
    return _select(db, "slot = ? ORDER BY standing", slot)


def game_in(db: Connection, slot: str) -> GameRecord | None:
    return next(iter(_select(db, f"slot = ? AND {_COUNTED}", slot)), None)


def everything(db: Connection) -> list[GameRecord]:
    return _select(db, "true ORDER BY julianday(started), slot, standing")


def unfinished(db: Connection, mode: Mode, variant: Variant) -> list[GameRecord]:
    """The one played most recently comes first."""
    where = f"mode = ? AND variant = ? AND finished IS NULL AND {_COUNTED}"
    return _select(db, f"{where} ORDER BY saved DESC", mode, variant.name)


def last_finished(db: Connection, until: date, variant: Variant | None) -> GameRecord | None:
    """Of the games finished by the end of that day, as their own clocks had it."""
    where = f"substr(finished, 1, 10) <= ? AND variant = ifnull(?, variant) AND {_COUNTED}"
    newest = "ORDER BY julianday(finished) DESC, saved DESC LIMIT 1"
    found = _select(db, f"{where} {newest}", until.isoformat(), variant and variant.name)
    return next(iter(found), None)


def results(db: Connection, mode: Mode, variant: Variant) -> list[Result]:
    """The finished games that count in `mode`, oldest first."""
    query = f"SELECT slot, {_COLUMNS} FROM stored WHERE {_FINISHED} ORDER BY finished"
    rows = db.execute(query, (mode, variant.name))
    with decoding():
        return [_result(*row) for row in rows]


def result_of(game: GameRecord) -> Result:
    return _result(game.slot, *_row(game))


def daily_wins(db: Connection, variant: Variant) -> dict[int, bool]:
    """Whether each finished daily was won. The header needs this before the first frame."""
    starts = (1 + board * (variant.length + 1) for board in range(variant.boards))
    won = " AND ".join(f"instr(guesses, substr(answer, {at}, {variant.length}))" for at in starts)
    rows = db.execute(
        f"SELECT puzzle, {won}, gave_up OR length(guesses) = ? FROM stored WHERE {_FINISHED}",
        (variant.rows * (variant.length + 1) - 1, Mode.DAILY, variant.name),
    ).fetchall()
    if not all(type(puzzle) is int and (won or lost) for puzzle, won, lost in rows):
        raise DamagedError
    return {puzzle: bool(won) for puzzle, won, _ in rows}


def discard(db: Connection, game: GameRecord) -> None:
    """Forget a game that has hints but no guess, unless another window has played it."""
    db.execute("DELETE FROM games WHERE slot = ? AND started IS NULL", (game.slot,))


def advance(db: Connection, before: GameRecord, after: GameRecord) -> GameRecord | None:
    """Save `after`, unless another window has moved on from `before`. Then return its game."""
    stored = in_slot(db, before.slot)
    if stored and latest(before, stored[0]) != before:
        return stored[0]
    _rewrite(db, settle([*stored, after]))
    return None


def merge(db: Connection, games: Iterable[GameRecord]) -> MergeReport:
    arrivals = defaultdict(list)
    for game in games:
        arrivals[game.slot].append(game)
    report = MergeReport()
    for slot, arrived in arrivals.items():
        stored = in_slot(db, slot)
        settled = settle([*stored, *arrived])
        new = len(set(settled) - set(stored))
        updated = min(new, len(set(stored) - set(settled)))
        report.added += new - updated
        report.updated += updated
        report.skipped += len(arrived) - new
        report.set_aside += max(0, len(settled[1:]) - len(stored[1:]))
        if settled != stored:
            _rewrite(db, settled)
    return report


def settle_again(db: Connection) -> None:
    """Choose between rival games by today's rule, as a machine that imported them would."""
    merge(db, _select(db, f"NOT {_COUNTED}"))


def readable(db: Connection, *, newest_first: bool) -> Iterator[GameRecord]:
    """The games that a damaged table gives before its first bad page."""
    order = "DESC" if newest_first else "ASC"
    for row in db.execute(f"SELECT {_COLUMNS} FROM stored ORDER BY saved {order}"):
        with suppress(DamagedError):
            yield _record(*row)


def _rewrite(db: Connection, settled: list[GameRecord]) -> None:
    db.execute("DELETE FROM games WHERE slot = ?", (settled[0].slot,))
    rows = [(game.slot, standing, *_row(game)) for standing, game in enumerate(settled)]
    places = ", ".join("?" * len(rows[0]))
    db.executemany(f"INSERT INTO games (slot, standing, {_COLUMNS}) VALUES ({places})", rows)


def _select(db: Connection, where: str, *parameters: object) -> list[GameRecord]:
    rows = db.execute(f"SELECT {_COLUMNS} FROM stored WHERE {where}", parameters)
    return [_record(*row) for row in rows]


def _row(game: GameRecord) -> tuple[object, ...]:
    return (
        game.id,
        game.mode,
        game.puzzle,
        game.answer,
        game.difficulty,
        " ".join(game.guesses),
        " ".join(f"{hint.kind}:{hint.after_rows}" for hint in game.hints),
        game.started and game.started.isoformat(),
        game.finished and game.finished.isoformat(),
        game.variant.name,
        game.gave_up,
    )


def _record(*row: Any) -> GameRecord:
    id_, mode, puzzle, answer, difficulty, guesses, hints, started, finished, variant, gave_up = row
    with decoding():
        taken = (hint.split(":") for hint in hints.split())
        record = GameRecord(
            id_,
            Mode(mode),
            puzzle,
            answer,
            Difficulty(difficulty),
            tuple(guesses.split()),
            tuple(Hint(HintKind(kind), int(rows)) for kind, rows in taken),
            None if started is None else datetime.fromisoformat(started),
            None if finished is None else datetime.fromisoformat(finished),
            VARIANTS[variant],
            bool(gave_up),
        )
        record.check()
        return record


def _result(slot: str, *row: Any) -> Result:
    """Several times quicker than going through a record, which matters after years of games."""
    _, mode, puzzle, answer, difficulty, guesses, hints, _, finished, name, gave_up = row
    words, ended, variant = guesses.split(), date.fromisoformat(finished[:10]), VARIANTS[name]
    # A daily that ran over midnight counts for the day on which it began.
    day = puzzle_date(puzzle) if mode == Mode.DAILY else ended
    won = solves(words, answer.split(" "))
    sound = guesses == guesses.lower() and all(map(variant.is_word, words))
    if not (sound and (won or gave_up or len(words) == variant.rows)):
        raise DamagedError
    opener, level = words[0] if words else "", _DIFFICULTIES[difficulty]
    taken = hints.count(":")
    return Result(slot, puzzle, day, opener, answer, len(words), won, level, taken, tuple(words))
