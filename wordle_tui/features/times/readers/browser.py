"""The reader for the Times's own data: a browser's storage, or the saved states of an account.

Keys are compared in lower case and without underscores, since the Times has spelled them both ways.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any

from wordle_tui.engine.series import Series
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC, LOSS
from wordle_tui.errors import BadInputError
from wordle_tui.features.times.readers.found import TimesFile, Totals, check_game_count
from wordle_tui.text.files import parse_json

_Object = dict[str, Any]

_MAX_VALUES, _MAX_CONTAINERS, _MAX_DEPTH = 2_000_000, 300_000, 8
# The keys that may lead to Wordle's data. A browser's storage has much else, which is never opened.
_WORDLE_KEY = re.compile(r".*wordle.*|(game)?states?|(legacy)?stat(istic)?s|player|games|[\d-]+")
_BOARD_KEY = re.compile(r"board_?state", re.IGNORECASE)
# A timestamp above this is in milliseconds. In seconds, it would be after the year 5000.
_MAX_SECONDS = 10**11


def has_times_data(text: str) -> bool:
    """Return whether a text has a game or totals as the Times writes them, in valid JSON or not."""
    return bool(re.search(r'"(boardState|gamesPlayed)\\*"\s*:', text))


def read_browser_data(text: str, found: TimesFile) -> None:
    """Add the finished games and the totals in a JSON text."""
    lines = _board_lines(text)
    check_game_count(len(lines))
    entries = list(_entries(_parse(text), found))
    states = [entry for entry in entries if "boardstate" in entry]
    # JSON's parser gives no positions, but the boards come in the order of their lines.
    for line, state in zip(
        lines if len(lines) == len(states) else [0] * len(states), states, strict=True
    ):
        _read_game(line, state, found)
        if totals := _object(state.get("setlegacystats") or state.get("stats")):
            _read_totals(totals, _last_finished(state), found)
    # At first the totals had a key of their own, beside that of the only game.
    last_finished = _last_finished(states[0]) if len(states) == 1 else None
    for entry in entries:
        if "boardstate" not in entry:
            _read_totals(entry, last_finished, found)


def _parse(text: str) -> object:
    return parse_json(text, "the Times's data", _MAX_VALUES, _MAX_CONTAINERS)


def _board_lines(text: str) -> list[int]:
    lines, position = [1], 0
    for match in _BOARD_KEY.finditer(text):
        lines.append(lines[-1] + text.count("\n", position, match.start()))
        position = match.start()
    return lines[1:]


def _entries(value: object, found: TimesFile, depth: int = 0) -> Iterator[_Object]:
    """Yield each set of totals, and each game's state with its wrapper's fields merged in."""
    if depth > _MAX_DEPTH:
        return
    children: list[object] = []
    if isinstance(value, str):  # A browser stores each value as JSON inside a string.
        try:
            children = [_parse(value)]
        except BadInputError:
            if has_times_data(value):
                found.skip(0, "a game or the totals are not valid JSON. Save the data again")
    elif isinstance(value, list):
        children = value
    elif entry := _object(value):
        if isinstance(game := entry.get("game"), str) and "wordle" not in game.lower():
            return
        state = entry | _object(entry.get("gamedata") or entry.get("data") or game)
        if "boardstate" in state or "gamesplayed" in state:
            yield _object(entry.get("settings")) | state
        else:
            children = [child for key, child in entry.items() if _WORDLE_KEY.fullmatch(key)]
    for child in children:
        yield from _entries(child, found, depth + 1)


def _read_game(line: int, state: _Object, found: TimesFile) -> None:
    board, day = state["boardstate"], _puzzle_day(state)
    if not (guesses := [str(word) for word in board if word] if isinstance(board, list) else []):
        return
    if not _is_finished(state):
        which = f"puzzle {Series.NYT.number_on(day):,}" if day else "the game"
        found.skip(line, f"{which} is unfinished")
    elif day is None:
        found.skip(line, "nothing says which day's puzzle the game is")
    else:
        known = TimesGame(
            Series.NYT.number_on(day),
            str(len(guesses)) if _status(state) == "win" else LOSS,
            answer=str(state.get("solution") or ""),
            hard=_flag(state.get("hardmode")),
            archive=_is_archive(state),
        )
        found.add_words(line, known, guesses)


def _read_totals(totals: _Object, last_finished: date | None, found: TimesFile) -> None:
    counts = _object(totals.get("guesses"))
    wins = [_count(counts.get(outcome)) for outcome in CLASSIC.outcomes if outcome != LOSS]
    played, won = _count(totals.get("gamesplayed")), _count(totals.get("gameswon"))
    if not played:
        return
    if not counts or (won and not sum(wins)):
        found.skip(0, "its totals have no wins by number of guesses. Use wordle carry-over")
        return
    # The Times has not always counted its losses under "fail".
    losses = max(0, played - won) if "gameswon" in totals else _count(counts.get("fail"))
    streak, best = _count(totals.get("currentstreak")), _count(totals.get("maxstreak"))
    # With a streak running, the last win is the last game.
    until = (_numbered_day(totals.get("lastwondayoffset")) if streak else None) or last_finished
    until = until or _timestamp_day(totals.get("timestamp"))
    found.totals.append(Totals((*wins, losses), streak, max(best, streak), until))


def _puzzle_day(state: _Object) -> date | None:
    """Return the date of a state's puzzle. `puzzleId` is no help: it is not the puzzle's number."""
    with suppress(ValueError):
        return date.fromisoformat(str(state.get("printdate"))[:10])
    if day := _numbered_day(state.get("dayoffset")):
        return day
    if _is_archive(state):
        return None
    if _is_finished(state) and (day := _completed_day(state)):
        return day
    last_won = _numbered_day(_object(state.get("stats")).get("lastwondayoffset"))
    return (last_won if _status(state) == "win" else None) or _timestamp_day(state.get("timestamp"))


def _last_finished(state: _Object) -> date | None:
    """Return the day of the last game that totals saved with this state can include."""
    day = _timestamp_day(state.get("timestamp")) if _is_archive(state) else _puzzle_day(state)
    if _is_finished(state) and not _is_archive(state):
        return day
    return _completed_day(state) or (day - timedelta(days=1) if day and day > date.min else None)


def _completed_day(state: _Object) -> date | None:
    timestamps = _object(state.get("timestamps"))
    return _timestamp_day(state.get("lastcompletedts") or timestamps.get("lastcompleted"))


def _status(state: _Object) -> str:
    return str(state.get("status") or state.get("gamestatus")).lower()


def _is_finished(state: _Object) -> bool:
    return _status(state) in ("win", "fail")


def _is_archive(state: _Object) -> bool:
    return _flag(state.get("isplayingarchive"))


def _numbered_day(value: object) -> date | None:
    """Return the date of a puzzle's number. The Times writes 0 for none."""
    puzzle = _count(value)
    return Series.NYT.day_of(puzzle) if puzzle and Series.NYT.has(puzzle) else None


def _timestamp_day(value: object) -> date | None:
    """Return the local date of a timestamp in seconds or milliseconds."""
    if timestamp := _count(value):
        with suppress(ValueError, OverflowError, OSError):
            seconds = timestamp / 1000 if timestamp > _MAX_SECONDS else timestamp
            return datetime.fromtimestamp(seconds).astimezone().date()
    return None


def _object(value: object) -> _Object:
    """Return a JSON object with its keys normalised, or an empty one for any other value."""
    items = value.items() if isinstance(value, dict) else ()
    return {key.lower().replace("_", ""): each for key, each in items}


def _count(value: Any) -> int:
    """Return a whole number that is not negative, however it is written, or else 0."""
    with suppress(TypeError, ValueError, OverflowError):
        return max(0, int(float(value)))
    return 0


def _flag(value: object) -> bool:
    return str(value).lower() in ("true", "1")
