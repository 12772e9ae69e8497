"""The export file: the games and all other records, as versioned JSON."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from wordle_tui.errors import BadInputError, quoted
from wordle_tui.storage import fields
from wordle_tui.storage.contents import Contents
from wordle_tui.storage.game_json import game_to_json, parse_game
from wordle_tui.storage.rows import checked_row
from wordle_tui.storage.tables import EXPORTED_TABLES, SqlRow, Table
from wordle_tui.text.files import parse_json, read_text

FORMAT = "wordle-tui"
VERSION = 3
MAX_MEGABYTES = 64

# 64 MB of real games stays under these.
_MAX_VALUES = 4_000_000
_MAX_CONTAINERS = 1_250_000
# Fits in an SQLite integer, with room for later timestamps.
_MAX_NUMBER = 2**62

T = TypeVar("T")


def export_text(contents: Contents) -> str:
    """Serialise an export as JSON, one record a line so that it is easy to read and diff."""
    known = (json.dumps(game_to_json(game)) for game in contents.games)
    members = [
        f'"format": "{FORMAT}"',
        f'"version": {VERSION}',
        _json_list("games", [*known, *(game.entry for game in contents.unknown_games)]),
    ]
    for table in EXPORTED_TABLES:
        if rows := contents.rows.get(table):
            entries = (json.dumps(_row_to_json(table, row)) for row in rows)
            members.append(_json_list(table.name, entries))
    return "{\n  " + ",\n  ".join(members) + "\n}\n"


def read_export(path: Path) -> Contents:
    """Read and parse an export."""
    return parse_export(read_text(path, MAX_MEGABYTES))


def is_export(text: str) -> bool:
    """Return whether a text is meant as an export, valid or not."""
    return f'"{FORMAT}"' in text


def parse_export(text: str) -> Contents:
    """Parse and validate an export. Raise `BadInputError` at the first problem."""
    document = parse_json(text, "an export", _MAX_VALUES, _MAX_CONTAINERS)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadInputError("this is not a wordle-tui export. Make one with wordle export.")
    version, entries = document.get("version"), document.get("games")
    if type(version) is int and version > VERSION:
        raise BadInputError("this export is from a newer version. Upgrade wordle-tui to read it.")
    if version not in range(1, VERSION + 1) or not isinstance(entries, list):
        raise BadInputError('an export needs a "version" from 1 up, and a list of "games".')
    rows = {}
    for table in EXPORTED_TABLES:
        if not isinstance(items := document.get(table.name, []), list):
            raise BadInputError(f'its "{table.name}" must be a list.')
        rows[table] = _parse_entries(table.noun, items, partial(_parse_row, table))
    return Contents.of(_parse_entries("game", entries, parse_game), rows)


def _json_list(name: str, entries: Iterable[str]) -> str:
    lines = ",\n".join(f"    {entry}" for entry in entries)
    return f'"{name}": [\n{lines}\n  ]'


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


def _row_to_json(table: Table[Any], row: SqlRow) -> dict[str, object]:
    *values, change_id, _ = row
    entry = dict(zip(table.fields, values, strict=True)) | {"change": change_id}
    defaults = {**table.defaults, "change": ""}
    return {key: value for key, value in entry.items() if (key, value) not in defaults.items()}


def _parse_row(table: Table[Any], entry: dict[str, Any]) -> SqlRow:
    entry = {**table.defaults, **entry}
    values = [
        (fields.optional if field in table.nullable else fields.required)(entry, field, field_type)
        for field, field_type in table.fields.items()
    ]
    for field, value in zip(table.fields, values, strict=True):
        if isinstance(value, int) and not 0 <= value < _MAX_NUMBER:
            raise ValueError(f'"{field}" is out of range')
    change_id = fields.optional(entry, "change", str) if table.brought_in else ""
    return checked_row(table, (*values, change_id or "", ""))
