"""Queries on the games table. Each function runs in its caller's transaction.

A slot identifies a puzzle. Of the games that share one, one counts and the rest are set aside.

Games are read through the view `stored`, which hides the differences between the file's formats.
Its column `saved` is the rowid, so it gives the order of saving. A game of an unknown variant
stays in the table, but only `unknown_rows` and `raw_rows` return it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from wordle_tui.engine.daily import puzzle_date
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import Hint, HintKind
from wordle_tui.engine.merge import rank_games, reconcile
from wordle_tui.engine.record import GameRecord, Mode, solves
from wordle_tui.engine.statistics import Result
from wordle_tui.engine.variant import Variant
from wordle_tui.storage import fields
from wordle_tui.storage.errors import DamagedError, decoding


class GameRow(NamedTuple):
    """A game's columns, as the table holds them. Lists have spaces between their items."""

    id: str
    mode: str
    puzzle: int | None
    answer: str
    difficulty: str
    guesses: str
    hints: str
    started: str | None
    finished: str | None
    variant: str
    gave_up: bool

    @property
    def hint_pairs(self) -> list[tuple[str, int]]:
        """Each hint's kind, and the number of rows played before it."""
        return [(kind, int(rows)) for kind, rows in (h.split(":") for h in self.hints.split())]


_COLUMNS = ", ".join(GameRow._fields)
# The column "standing" ranks a slot's games: 0 counts, and the rest are set aside.
_COUNTED = "standing = 0"
_FINISHED = f"mode = ? AND variant = ? AND finished IS NOT NULL AND {_COUNTED}"
_DIFFICULTIES = {str(difficulty): difficulty for difficulty in Difficulty}


@dataclass
class MergeReport:
    """The numbers of games that a merge added, updated, skipped and set aside."""

    added: int = 0
    updated: int = 0
    skipped: int = 0
    set_aside: int = 0


def games_in_slot(db: Connection, slot: str) -> list[GameRecord]:
    """Return all the games of a slot, with the one that counts first."""
    return _select(db, "slot = ? ORDER BY standing", slot)


def counted_game(db: Connection, slot: str) -> GameRecord | None:
    """Return the game that counts in a slot, if there is one."""
    return next(iter(_select(db, f"slot = ? AND {_COUNTED}", slot)), None)


def all_games(db: Connection) -> list[GameRecord]:
    """Return every game, including those set aside, in order of start time."""
    return _select(db, "true ORDER BY julianday(started), slot, standing")


def games_of(db: Connection, variant_name: str) -> list[GameRecord]:
    """Return every game of a variant."""
    return _select(db, "variant = ?", variant_name)


def unfinished(db: Connection, mode: Mode, variant: Variant) -> list[GameRecord]:
    """Return the unfinished games, the most recently played first."""
    where = f"mode = ? AND variant = ? AND finished IS NULL AND {_COUNTED}"
    return _select(db, f"{where} ORDER BY saved DESC", mode, variant.name)


def last_finished(db: Connection, until: date, variant: Variant | None) -> GameRecord | None:
    """Return the last game finished by the end of the day `until`, in the game's local time."""
    where = f"substr(finished, 1, 10) <= ? AND variant = ifnull(?, variant) AND {_COUNTED}"
    newest = "ORDER BY julianday(finished) DESC, saved DESC"
    found = _each(db, f"{where} {newest}", until.isoformat(), variant and variant.name)
    return next(found, None)


def results(db: Connection, mode: Mode, variant: Variant) -> list[Result]:
    """Return the finished games that count in `mode`, oldest first."""
    query = f"SELECT slot, {_COLUMNS} FROM stored WHERE {_FINISHED} ORDER BY finished"
    rows = db.execute(query, (mode, variant.name))
    with decoding():
        return [_result_from_row(*row) for row in rows]


def result_of(game: GameRecord) -> Result:
    return _result_from_row(game.slot, *to_row(game))


def daily_wins(db: Connection, variant: Variant) -> dict[int, bool]:
    """Return whether each finished daily was won, by puzzle number.

    This is computed in SQL, for speed: the header needs it before the first frame.
    """
    # Each word takes its letters and a space. The length is the row's, since it may vary.
    step = f"((length(answer) + 1) / {variant.boards})"
    won = " AND ".join(
        f"instr(guesses, substr(answer, 1 + {board} * {step}, {step} - 1))"
        for board in range(variant.boards)
    )
    lost = f"gave_up OR length(guesses) = {variant.rows} * {step} - 1"
    rows = db.execute(
        f"SELECT puzzle, {won}, {lost} FROM stored WHERE {_FINISHED}", (Mode.DAILY, variant.name)
    ).fetchall()
    if not all(type(puzzle) is int and (won or lost) for puzzle, won, lost in rows):
        raise DamagedError
    return {puzzle: bool(won) for puzzle, won, _ in rows}


def discard(db: Connection, game: GameRecord) -> None:
    """Delete a game that has hints but no guess, unless another window has played it."""
    db.execute("DELETE FROM games WHERE slot = ? AND started IS NULL", (game.slot,))


def advance(db: Connection, before: GameRecord, after: GameRecord) -> GameRecord | None:
    """Save `after` and return None, unless another window has changed the game since `before`.

    In that case, save nothing and return that window's game.
    """
    stored = games_in_slot(db, before.slot)
    if stored and reconcile(before, stored[0]) != before:
        return stored[0]
    _replace_slot(db, rank_games([*stored, after]))
    return None


def merge(db: Connection, games: Iterable[GameRecord]) -> MergeReport:
    """Merge games into the table, ranking them against those already in their slots."""
    by_slot = defaultdict(list)
    for game in games:
        by_slot[game.slot].append(game)
    report = MergeReport()
    for slot, incoming in by_slot.items():
        stored = games_in_slot(db, slot)
        ranked = rank_games([*stored, *incoming])
        new = len(set(ranked) - set(stored))
        updated = min(new, len(set(stored) - set(ranked)))
        report.added += new - updated
        report.updated += updated
        report.skipped += len(incoming) - new
        report.set_aside += max(0, len(ranked[1:]) - len(stored[1:]))
        if ranked != stored:
            _replace_slot(db, ranked)
    return report


def rerank_slots(db: Connection) -> None:
    """Rank each slot's games again by the current rule, as importing them would."""
    merge(db, _select(db, f"NOT {_COUNTED}"))


def stored_variants(db: Connection) -> list[Variant]:
    """Return the installed variants that have a game."""
    return [fields.variant(name) for name in _variant_names(db) if _is_known(name)]


def unknown_rows(db: Connection) -> list[GameRow]:
    """Return the rows of the games whose variant is not installed."""
    query = f"SELECT {_COLUMNS} FROM stored WHERE variant = ?"
    unknown = [name for name in _variant_names(db) if not _is_known(name)]
    return [GameRow(*row) for name in unknown for row in db.execute(query, (name,))]


def raw_rows(db: Connection, *, newest_first: bool) -> Iterator[GameRow]:
    """Yield the unchecked rows of a damaged table, up to its first bad page."""
    order = "DESC" if newest_first else "ASC"
    return map(GameRow._make, db.execute(f"SELECT {_COLUMNS} FROM stored ORDER BY saved {order}"))


def _replace_slot(db: Connection, ranked: list[GameRecord]) -> None:
    slot = ranked[0].slot
    # A game of an unknown variant can't be ranked with these, so it gets a slot of its own.
    for (name,) in db.execute("SELECT variant FROM games WHERE slot = ?", (slot,)).fetchall():
        if not _is_known(name):
            move = "UPDATE games SET slot = slot || ' ' || id WHERE slot = ? AND variant = ?"
            db.execute(move, (slot, name))
    db.execute("DELETE FROM games WHERE slot = ?", (slot,))
    rows = [(game.slot, rank, *to_row(game)) for rank, game in enumerate(ranked)]
    placeholders = ", ".join("?" * len(rows[0]))
    db.executemany(f"INSERT INTO games (slot, standing, {_COLUMNS}) VALUES ({placeholders})", rows)


def _select(db: Connection, where: str, *parameters: object) -> list[GameRecord]:
    return list(_each(db, where, *parameters))


def _each(db: Connection, where: str, *parameters: object) -> Iterator[GameRecord]:
    rows = db.execute(f"SELECT {_COLUMNS} FROM stored WHERE {where}", parameters)
    return (from_row(row) for row in map(GameRow._make, rows) if _is_known(row.variant))


def _variant_names(db: Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT DISTINCT variant FROM stored")]


def _is_known(variant_name: str) -> bool:
    with decoding():
        return fields.is_known_variant(variant_name)


def to_row(game: GameRecord) -> GameRow:
    return GameRow(
        game.id,
        game.mode,
        game.puzzle,
        " ".join(game.answers),
        game.difficulty,
        " ".join(game.guesses),
        " ".join(f"{hint.kind}:{hint.after_rows}" for hint in game.hints),
        game.started.isoformat() if game.started else None,
        game.finished.isoformat() if game.finished else None,
        game.variant.name,
        game.gave_up,
    )


def from_row(row: GameRow) -> GameRecord:
    """Decode a game of a known variant, or raise `DamagedError`."""
    with decoding():
        answers = tuple(row.answer.split(" "))
        record = GameRecord(
            row.id,
            Mode(row.mode),
            row.puzzle,
            answers,
            Difficulty(row.difficulty),
            tuple(row.guesses.split()),
            _parse_hints(row.hints),
            None if row.started is None else datetime.fromisoformat(row.started),
            None if row.finished is None else datetime.fromisoformat(row.finished),
            fields.variant(row.variant).fitted_to(answers[0]),
            bool(row.gave_up),
        )
        record.check()
        return record


def _parse_hints(text: str) -> tuple[Hint, ...]:
    pairs = (hint.split(":") for hint in text.split())
    return tuple(Hint(HintKind(kind), int(rows)) for kind, rows in pairs)


def _result_from_row(slot: str, *row: Any) -> Result:
    """Build a `Result` straight from a row.

    This is several times quicker than building a `GameRecord`, which matters after years of games.
    """
    _, mode, puzzle, answer, difficulty, guesses, hints, _, finished, name, gave_up = row
    words, ended = guesses.split(), date.fromisoformat(finished[:10])
    # A daily that ran over midnight counts for the day on which it began.
    day = puzzle_date(puzzle) if mode == Mode.DAILY else ended
    answers = tuple(answer.split(" "))
    variant = fields.variant(name).fitted_to(answers[0])
    won = solves(words, answers)
    valid = guesses == guesses.lower() and all(map(variant.is_word, words))
    if not (valid and (won or gave_up or len(words) == variant.rows)):
        raise DamagedError
    opener, level = words[0] if words else "", _DIFFICULTIES[difficulty]
    return Result(
        slot,
        puzzle,
        day,
        opener,
        answers,
        len(words),
        won,
        level,
        _parse_hints(hints),
        tuple(words),
    )
