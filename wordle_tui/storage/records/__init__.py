"""The records that are stored beside the games, and the rules for which supersede which.

No record is ever edited, so two machines merge by pooling theirs.
"""

from wordle_tui.storage.records.carry_overs import CarryOver, FigureError, latest_carry_overs
from wordle_tui.storage.records.changes import Change, Undo, next_timestamp
from wordle_tui.storage.records.drills import DrillResult
from wordle_tui.storage.records.league import (
    NO_RESULT,
    PASTED,
    UNGROUPED,
    Action,
    Correction,
    LeagueChat,
    LeagueDecision,
    LeagueResult,
    PlayerRename,
)
from wordle_tui.storage.records.packs import PackRecord, latest_packs
from wordle_tui.storage.records.times import (
    TimesRecord,
    drop_replaced_games,
    games_by_puzzle,
    times_record_from_row,
)
from wordle_tui.storage.records.unknown_games import UnknownGame

__all__ = [
    "NO_RESULT",
    "PASTED",
    "UNGROUPED",
    "Action",
    "CarryOver",
    "Change",
    "Correction",
    "DrillResult",
    "FigureError",
    "LeagueChat",
    "LeagueDecision",
    "LeagueResult",
    "PackRecord",
    "PlayerRename",
    "TimesRecord",
    "Undo",
    "UnknownGame",
    "drop_replaced_games",
    "games_by_puzzle",
    "latest_carry_overs",
    "latest_packs",
    "next_timestamp",
    "times_record_from_row",
]
