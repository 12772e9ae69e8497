"""The tables of records beside the games, and how each record is written as a row.

Backups, recovery, export, import and undo all go through `TABLES`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any, Generic, TypeVar

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.series import Series
from wordle_tui.engine.shares import Share
from wordle_tui.storage import fields
from wordle_tui.storage.formats import CARRY_OVERS_NAME, LEAGUE_DECISIONS_NAME
from wordle_tui.storage.records import (
    PASTED,
    UNGROUPED,
    Action,
    CarryOver,
    Change,
    Correction,
    DrillResult,
    LeagueChat,
    LeagueDecision,
    LeagueResult,
    PackRecord,
    PlayerRename,
    TimesRecord,
    Undo,
    UnknownGame,
    drop_replaced_games,
    latest_carry_overs,
    latest_packs,
    times_record_from_row,
)

T = TypeVar("T")
SqlRow = tuple[Any, ...]


@dataclass(frozen=True, eq=False)
class Table(Generic[T]):
    """A table of records that are never edited, so that two sets of them merge as a union.

    `name` names both the SQL table and its list in an export, and `fields` are the columns of both.
    Recovery tries every page as every table, so no table's column types may be a prefix of
    another's.

    `to_row` and `from_row` convert a record, and `from_row` raises `ValueError` for an invalid row.
    `defaults` has a value for each field that an older export lacks. `drop_superseded` takes all
    the records and returns those still in force; the others stay stored, since an undo may bring
    them back. `is_deletion` is true of a record that only removes, renames or describes others. A
    table is `brought_in` unless it holds what was played here, which no undo touches.
    """

    name: str
    noun: str
    fields: Mapping[str, type]
    to_row: Callable[[T], SqlRow]
    from_row: Callable[..., T]
    nullable: tuple[str, ...] = ()
    defaults: Mapping[str, object] = field(default_factory=dict)
    drop_superseded: Callable[[list[T]], Iterable[T]] | None = None
    is_deletion: Callable[[T], bool] = lambda _: False
    brought_in: bool = True


Records = Mapping[Table[Any], Sequence[Any]]


def _drill_to_row(result: DrillResult) -> SqlRow:
    played, clues = result.played.isoformat(), " ".join(map(str, result.rows))
    return played, result.difficulty, clues, result.kind, result.passed, result.variant.name


def _drill_from_row(
    played: str, level: str, clues: str, kind: str, passed: bool, variant_name: str
) -> DrillResult:
    from wordle_tui.text.clues import parse_clues  # Slow to load, and no first frame needs it.

    time, variant = fields.time("played", played), fields.variant(variant_name)
    if variant.language.is_pack:
        raise ValueError("a pack has no drills")
    difficulty = fields.choice("difficulty", level, Difficulty)
    result = DrillResult(
        time, difficulty, tuple(parse_clues(clues, variant)), kind, passed, variant
    )
    result.check()
    return result


def _carry_over_to_row(carry_over: CarryOver) -> SqlRow:
    timestamp, series, until, guesses, streak, best = carry_over
    return series, ",".join(map(str, guesses)), until.isoformat(), streak, best, timestamp


def _carry_over_from_row(
    mode: str, guesses: str, until: str, streak: int, best: int, timestamp: int
) -> CarryOver:
    day = fields.parsed("until", until, date.fromisoformat, "written as in 2026-03-04")
    games = fields.parsed("guesses", guesses, _parse_counts, "written as in 0,3,11,14,7,3,2")
    carry_over = CarryOver(timestamp, fields.choice("mode", mode, Series), day, games, streak, best)
    carry_over.check()
    return carry_over


def _parse_counts(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(","))) if text else ()


def _rename_from_row(sender: str, player: str, timestamp: int) -> PlayerRename:
    return PlayerRename(
        timestamp, fields.name("sender", sender), player and fields.name("player", player)
    )


@lru_cache(maxsize=1024)
def _chat_key(text: str) -> str:
    if (key := text.removeprefix(PASTED)) != UNGROUPED:
        fields.identifier("chat", key)
    return text


@lru_cache
def _series(text: str) -> Series:
    return fields.choice("series", text, Series)


def _league_result_to_row(result: LeagueResult) -> SqlRow:
    return *result.share, result.sender, result.account, result.timestamp, result.chat


def _league_result_from_row(*row: Any) -> LeagueResult:
    series, puzzle, outcome, hard, grid, sender, account, timestamp, chat = row
    share = Share(_series(series), puzzle, outcome, hard, grid)
    share.check()
    account, chat = account and fields.name("account", account), _chat_key(chat)
    return LeagueResult(timestamp, fields.name("sender", sender), account, share, chat)


def _league_chat_from_row(
    timestamp: int, chat: str, app: str, chat_id: str, title: str, *flags: bool
) -> LeagueChat:
    chat_id, title = chat_id and fields.name("id", chat_id), title and fields.name("title", title)
    chat, app = fields.identifier("chat", chat), fields.name("app", app)
    return LeagueChat(timestamp, chat, app, chat_id, title, *flags)


def _decision_from_row(
    timestamp: int, chat: str, action_name: str, sender: str, value: str
) -> LeagueDecision:
    action = fields.choice("action", action_name, Action)
    if action is Action.CORRECT:
        value = str(fields.parsed("value", value, Correction.parse, "written as in nyt 1718 3"))
    elif value or action in (Action.GROUP, Action.JOIN, Action.YOUR_NAME):
        value = fields.name("value", value)
    chat, sender = _chat_key(chat), sender and fields.name("sender", sender)
    return LeagueDecision(timestamp, chat, action, sender, value)


def _pack_to_row(record: PackRecord) -> SqlRow:
    from wordle_tui.storage.pack_records import pack_to_row  # No first frame in English needs it.

    return pack_to_row(record)


def _pack_from_row(*row: Any) -> PackRecord:
    from wordle_tui.storage.pack_records import pack_from_row

    return pack_from_row(*row)


def _unknown_game_from_row(variant: str, entry: str) -> UnknownGame:
    import json  # No first frame needs it.

    if json.loads(entry)["variant"] != variant:
        raise ValueError("it is not a game of its variant")
    return UnknownGame(variant, entry)


def _change_from_row(timestamp: int, change_id: str, description: str, is_import: bool) -> Change:
    return Change(timestamp, fields.identifier("id", change_id), description, is_import)


DRILLS = Table(
    "drills",
    "drill",
    {"played": str, "difficulty": str, "clues": str, "kind": str, "passed": bool, "variant": str},
    _drill_to_row,
    _drill_from_row,
    brought_in=False,
)
TIMES_GAMES = Table[TimesRecord](
    "logged",
    "logged game",
    {
        "puzzle": int, "guesses": str, "answer": str, "hard": bool, "replaces": bool, "stamp": int,
        "result": str, "grid": str, "archive": bool,
    },
    TimesRecord.to_row,
    times_record_from_row,
    defaults={"result": "", "grid": "", "archive": False},
    drop_superseded=drop_replaced_games,
    is_deletion=lambda record: record.is_deletion,
)  # fmt: skip
CARRY_OVERS = Table(
    CARRY_OVERS_NAME,
    "carry-over",
    {"mode": str, "guesses": str, "until": str, "streak": int, "best": int, "stamp": int},
    _carry_over_to_row,
    _carry_over_from_row,
    drop_superseded=latest_carry_overs,
    is_deletion=lambda carry_over: not carry_over.guesses,
)
PLAYER_RENAMES = Table[PlayerRename](
    "league_names",
    "league name",
    {"sender": str, "player": str, "stamp": int},
    lambda rename: (rename.sender, rename.player, rename.timestamp),
    _rename_from_row,
    is_deletion=lambda _: True,
)
LEAGUE_RESULTS = Table[LeagueResult](
    "league",
    "league result",
    {
        "series": str, "puzzle": int, "result": str, "hard": bool, "grid": str,
        "sender": str, "account": str, "stamp": int, "chat": str,
    },
    _league_result_to_row,
    _league_result_from_row,
    nullable=("hard",),
    defaults={"chat": UNGROUPED},
)  # fmt: skip
LEAGUE_CHATS = Table[LeagueChat](
    "league_chats",
    "league chat",
    {
        "stamp": int, "chat": str, "app": str, "id": str, "title": str,
        "has_ids": bool, "was_ungrouped": bool,
    },
    tuple,
    _league_chat_from_row,
    is_deletion=lambda _: True,
)  # fmt: skip
LEAGUE_DECISIONS = Table[LeagueDecision](
    LEAGUE_DECISIONS_NAME,
    "league decision",
    {"stamp": int, "chat": str, "action": str, "sender": str, "value": str},
    tuple,
    _decision_from_row,
    is_deletion=lambda _: True,
)
PACKS = Table[PackRecord](
    "packs",
    "pack",
    {
        "stamp": int, "checksum": int, "name": str, "language": str, "letters": str,
        "words": str, "spellings": str, "meanings": str, "guesses": str,
    },
    _pack_to_row,
    _pack_from_row,
    drop_superseded=latest_packs,
    is_deletion=lambda record: record.is_removal,
)  # fmt: skip
UNDOS = Table[Undo](
    "undone",
    "undo",
    {"undone": str, "stamp": int},
    lambda undo: (undo.change_id, undo.timestamp),
    lambda change_id, timestamp: Undo(timestamp, fields.identifier("undone", change_id)),
    is_deletion=lambda _: True,
)
CHANGES = Table[Change](
    "changes",
    "change",
    {"stamp": int, "id": str, "description": str, "is_import": bool},
    tuple,
    _change_from_row,
)
UNKNOWN_GAMES = Table[UnknownGame](
    "unknown_games",
    "game",
    {"variant": str, "entry": str},
    tuple,
    _unknown_game_from_row,
    brought_in=False,
)
# Each of these is a list in an export. Undos come first, so that a merge skips what they reverse.
EXPORTED_TABLES: tuple[Table[Any], ...] = (
    UNDOS,
    DRILLS,
    TIMES_GAMES,
    CARRY_OVERS,
    PLAYER_RENAMES,
    LEAGUE_RESULTS,
    LEAGUE_CHATS,
    LEAGUE_DECISIONS,
    PACKS,
)
# Changes stay on their machine, and unknown games are exported among the other games.
TABLES: tuple[Table[Any], ...] = (*EXPORTED_TABLES, CHANGES, UNKNOWN_GAMES)
