"""The export file: the games and all other records, as versioned JSON."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TypeVar

from wordle_tui.engine.codes import code_for, word_for
from wordle_tui.engine.daily import puzzle_answers, puzzle_date
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import Hint, HintKind
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.storage import fields
from wordle_tui.storage.tables import TABLES, Records, Table
from wordle_tui.text.files import parse_json, read_text, text_from
from wordle_tui.text.phrases import plural

FORMAT = "wordle-tui"
VERSION = 2
MAX_MEGABYTES = 64

# 64 MB of real games stays under these.
_MAX_VALUES = 4_000_000
_MAX_CONTAINERS = 1_250_000
# Fits in an SQLite integer, with room for later timestamps.
_MAX_NUMBER = 2**62
# How many characters are searched to recognise another type of file.
_SNIFF_LENGTH = 1_000_000
_SHARE_HEADING = r"Wordle.{1,20}\s[0-9X]\\?/[0-9]"
_STATISTICS = (
    r"(?i)streak|games.?(played|won)|guess.?(distribution|counts?)|win.?(%|percent|rate)"
    r"|wordle.{0,3}stat|game_?stats"
)
_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_TYPE_NAMES = {str: "text", int: "a whole number", list: "a list", bool: "true or false"}

T = TypeVar("T")


class Export(NamedTuple):
    """The contents of an export file: the games, and the records of every other table."""

    games: Sequence[GameRecord]
    records: Records = {}

    @property
    def is_empty(self) -> bool:
        return not (self.games or describe_records(self.records))


def describe_records(records: Records) -> list[str]:
    """Return a count like `3 drills` for each table in use, ignoring renames and deletions."""
    counts = {
        table: sum(not table.is_deletion(record) for record in records.get(table, ()))
        for table in TABLES
    }
    return [plural(count, table.noun) for table, count in counts.items() if count]


def export_text(export: Export) -> str:
    """Serialise an export as JSON, one record a line so that it is easy to read and diff."""
    # The oldest version that will do, so that a machine on an older release can read it.
    version = (
        2 if describe_records(export.records) or any(map(_needs_version_2, export.games)) else 1
    )
    members = [
        f'"format": "{FORMAT}"',
        f'"version": {version}',
        _json_list("games", map(_game_to_json, export.games)),
    ]
    for table, records in export.records.items():
        entries = (dict(zip(table.fields, table.to_row(record), strict=True)) for record in records)
        members.append(_json_list(table.name, entries))
    return "{\n  " + ",\n  ".join(members) + "\n}\n"


def read_export(source: Path | BinaryIO) -> Export:
    """Read and parse an export from a file or a stream."""
    if isinstance(source, Path):
        name, text = str(source), read_text(source, MAX_MEGABYTES)
    else:
        name, text = "The input", text_from(source, "The input", MAX_MEGABYTES)
    try:
        return parse_export(text)
    except BadInputError as error:
        raise BadInputError(f"{name}: {error} Nothing was imported.") from None


def parse_export(text: str) -> Export:
    """Parse and validate an export. Raise `BadInputError` at the first problem."""
    if f'"{FORMAT}"' not in text:
        _reject_other_formats(text)
    document = parse_json(text, "an export", _MAX_VALUES, _MAX_CONTAINERS)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadInputError("this is not a wordle-tui export. Make one with wordle export.")
    version, entries = document.get("version"), document.get("games")
    if type(version) is int and version > VERSION:
        raise BadInputError("this export is from a newer version. Upgrade wordle-tui to read it.")
    if version not in range(1, VERSION + 1) or not isinstance(entries, list):
        raise BadInputError('an export needs a "version" from 1 up, and a list of "games".')
    records = {}
    for table in TABLES:
        if not isinstance(items := document.get(table.name, []), list):
            raise BadInputError(f'its "{table.name}" must be a list.')
        records[table] = _parse_entries(table.noun, items, partial(_parse_record, table))
    return Export(_parse_entries("game", entries, _parse_game), records)


def _reject_other_formats(text: str) -> None:
    """Raise an error that names the right command, if `text` is meant for another one."""
    if re.search(_SHARE_HEADING, text[:_SNIFF_LENGTH]):
        raise BadInputError("this looks like a chat or a share text. Use wordle league add.")
    if re.search(_STATISTICS, text[:_SNIFF_LENGTH]):
        raise BadInputError(
            "this looks like another game's statistics. Bring its totals and streak over with "
            "wordle carry-over, such as --guesses 0,3,11,14,7,3,2 --streak 5 --best 17."
        )


def _json_list(name: str, entries: Iterable[dict[str, object]]) -> str:
    lines = ",\n".join(f"    {json.dumps(entry)}" for entry in entries)
    return f'"{name}": [\n{lines}\n  ]'


def _needs_version_2(game: GameRecord) -> bool:
    letter_hint = any(hint.kind is HintKind.LETTER for hint in game.hints)
    return game.variant != CLASSIC or game.gave_up or letter_hint


def _game_to_json(game: GameRecord) -> dict[str, object]:
    entry: dict[str, object] = {"id": game.id, "mode": game.mode, "puzzle": game.puzzle}
    if game.variant != CLASSIC:
        entry["variant"] = game.variant.name
    if game.over:
        entry |= _board_field("answer", game.answers, game.variant)
    elif game.puzzle is None:
        entry |= _board_field("code", [code_for(word) for word in game.answers], game.variant)
    if game.gave_up:
        entry["gave_up"] = True
    return entry | {
        "difficulty": game.difficulty,
        "guesses": game.guesses,
        "hints": [hint._asdict() for hint in game.hints],
        "started": game.started and game.started.isoformat(),
        "finished": game.finished and game.finished.isoformat(),
    }


def _board_field(noun: str, texts: Sequence[str], variant: Variant) -> dict[str, object]:
    """Return a JSON field with a value per board: a list, under a plural key, for several."""
    return {_board_key(noun, variant): texts[0] if variant.boards == 1 else texts}


def _board_key(noun: str, variant: Variant) -> str:
    return noun if variant.boards == 1 else f"{noun}s"


def _parse_entries(noun: str, entries: list[Any], parse: Callable[[dict[str, Any]], T]) -> list[T]:
    """Parse every entry, or raise an error that names the first invalid one."""
    values = []
    for number, entry in enumerate(entries, start=1):
        try:
            if not isinstance(entry, dict):
                raise ValueError("it must be an object")
            values.append(parse(entry))
        except (ValueError, OverflowError) as error:
            has_id = isinstance(entry, dict) and isinstance(entry.get("id"), str)
            name = f" (id {quoted(entry['id'])})" if has_id else ""
            reason = str(error).removesuffix(".")
            raise BadInputError(f"{noun} {number}{name} is wrong: {reason}.") from None
    return values


def _parse_record(table: Table[T], entry: dict[str, Any]) -> T:
    row = [
        (_optional if field in table.nullable else _required)(entry, field, field_type)
        for field, field_type in table.fields.items()
    ]
    for field, value in zip(table.fields, row, strict=True):
        if isinstance(value, int) and not 0 <= value < _MAX_NUMBER:
            raise ValueError(f'"{field}" is out of range')
    return table.from_row(*row)


def _parse_game(entry: dict[str, Any]) -> GameRecord:
    if not _ID.fullmatch(_required(entry, "id", str)):
        raise ValueError('"id" must be 1 to 64 letters, digits, hyphens or underscores')
    puzzle = _optional(entry, "puzzle", int)
    variant = fields.variant(_optional(entry, "variant", str) or CLASSIC.name)
    game = GameRecord(
        id=entry["id"],
        mode=_parse_choice(entry, "mode", Mode),
        puzzle=puzzle,
        answers=_parse_answers(entry, puzzle, variant),
        difficulty=_parse_choice(entry, "difficulty", Difficulty),
        guesses=tuple(_parse_word(guess, variant) for guess in _required(entry, "guesses", list)),
        hints=tuple(_parse_hint(hint) for hint in _optional(entry, "hints", list) or ()),
        started=_parse_time(entry, "started"),
        finished=_parse_time(entry, "finished"),
        variant=variant,
        gave_up=bool(_optional(entry, "gave_up", bool)),
    )
    game.check()
    # The times, not the label, decide whether a finished puzzle was played on its day.
    return replace(game, mode=game.mode_on(game.finished.date())) if game.finished else game


def _parse_answers(entry: dict[str, Any], puzzle: int | None, variant: Variant) -> tuple[str, ...]:
    key = _board_key("answer", variant)
    given = tuple(_parse_word(word, variant) for word in _parse_board_field(entry, key, variant))
    if puzzle is None:
        answers = given or tuple(
            map(word_for, _parse_board_field(entry, _board_key("code", variant), variant))
        )
        if not answers:
            raise ValueError(f'"{key}" is missing')
        return answers
    puzzle_date(puzzle)  # Refuses a number that no day has.
    answers = puzzle_answers(puzzle, variant)
    if given and given != answers:
        raise ValueError(f'its "{key}" is not that of puzzle {puzzle}')
    return answers


def _parse_board_field(entry: dict[str, Any], key: str, variant: Variant) -> list[str]:
    """Return the values that `_board_field` wrote, or an empty list if the field is absent."""
    if variant.boards == 1:
        text = _optional(entry, key, str)
        return [] if text is None else [text]
    texts = _optional(entry, key, list) or []
    if not all(isinstance(text, str) for text in texts):
        raise ValueError(f'"{key}" must be a list of texts')
    return texts


def _parse_word(value: object, variant: Variant) -> str:
    if not isinstance(value, str):
        raise ValueError("its answer and guesses must be text")
    return variant.parse_word(value)


def _parse_hint(entry: object) -> Hint:
    if not isinstance(entry, dict):
        raise ValueError('each hint must be an object with "kind" and "after_rows"')
    return Hint(_parse_choice(entry, "kind", HintKind), _required(entry, "after_rows", int))


def _parse_time(entry: dict[str, Any], key: str) -> datetime | None:
    text = _optional(entry, key, str)
    return None if text is None else fields.time(key, text)


def _parse_choice(entry: dict[str, Any], key: str, choices: type[fields.Choice]) -> fields.Choice:
    return fields.choice(key, _required(entry, key, str).strip().lower(), choices)


def _required(entry: dict[str, Any], key: str, field_type: type[T]) -> T:
    value = _optional(entry, key, field_type)
    if value is None:
        raise ValueError(f'"{key}" is missing')
    return value


def _optional(entry: dict[str, Any], key: str, field_type: type[T]) -> T | None:
    value: T | None = entry.get(key)
    # `isinstance` would take true for a number.
    if value is not None and type(value) is not field_type:
        raise ValueError(f'"{key}" must be {_TYPE_NAMES[field_type]}')
    return value
