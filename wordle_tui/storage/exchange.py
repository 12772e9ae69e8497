"""The export file: games, and all that is kept beside them, as versioned JSON."""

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
from wordle_tui.engine.record import GameRecord, Hint, HintKind, Mode
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.storage import fields
from wordle_tui.storage.kinds import KINDS, Kept, Kind
from wordle_tui.text.documents import parse_json
from wordle_tui.text.files import read_text, text_from
from wordle_tui.text.phrases import counted

FORMAT = "wordle-tui"
VERSION = 2
MAX_MEGABYTES = 64

# 64 MB of real games stays under these.
_MAX_VALUES = 4_000_000
_MAX_CONTAINERS = 1_250_000
# SQLite can hold it, with room for the stamps that come after.
_MAX_NUMBER = 2**62
_GLANCE = 1_000_000
_SHARE_HEADING = r"Wordle.{1,20}\s[0-9X]\\?/[0-9]"
_STATISTICS = (
    r"(?i)streak|games.?(played|won)|guess.?(distribution|counts?)|win.?(%|percent|rate)"
    r"|wordle.{0,3}stat|game_?stats"
)
_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_KIND_NAMES = {str: "text", int: "a whole number", list: "a list", bool: "true or false"}

T = TypeVar("T")


class Export(NamedTuple):
    """All that a player made or brought."""

    games: Sequence[GameRecord]
    kept: Kept = {}

    @property
    def is_empty(self) -> bool:
        return not (self.games or tally(self.kept))


def tally(kept: Kept) -> list[str]:
    """Such as `3 drills`, for each kind that has more than notes of renames and removals."""
    counts = {kind: sum(not kind.is_note(each) for each in kept.get(kind, ())) for kind in KINDS}
    return [counted(count, kind.noun) for kind, count in counts.items() if count]


def export_text(export: Export) -> str:
    """One record a line, which reads and compares well."""
    # The oldest version that will do, so that a machine on an older release can read it.
    version = 2 if tally(export.kept) or any(map(_needs_version_2, export.games)) else 1
    members = [
        f'"format": "{FORMAT}"',
        f'"version": {version}',
        _list("games", map(_entry, export.games)),
    ]
    for kind, records in export.kept.items():
        entries = (dict(zip(kind.fields, kind.row(each), strict=True)) for each in records)
        members.append(_list(kind.name, entries))
    return "{\n  " + ",\n  ".join(members) + "\n}\n"


def read_export(source: Path | BinaryIO) -> Export:
    if isinstance(source, Path):
        name, text = str(source), read_text(source, MAX_MEGABYTES)
    else:
        name, text = "The input", text_from(source, "The input", MAX_MEGABYTES)
    try:
        return parse_export(text)
    except BadInputError as error:
        raise BadInputError(f"{name}: {error} Nothing was imported.") from None


def parse_export(text: str) -> Export:
    if f'"{FORMAT}"' not in text:
        _point_elsewhere(text)
    document = parse_json(text, "an export", _MAX_VALUES, _MAX_CONTAINERS)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadInputError("this is not a wordle-tui export. Make one with wordle export.")
    version, entries = document.get("version"), document.get("games")
    if type(version) is int and version > VERSION:
        raise BadInputError("this export is from a newer version. Upgrade wordle-tui to read it.")
    if version not in range(1, VERSION + 1) or not isinstance(entries, list):
        raise BadInputError('an export needs a "version" from 1 up, and a list of "games".')
    kept = {}
    for kind in KINDS:
        if not isinstance(records := document.get(kind.name, []), list):
            raise BadInputError(f'its "{kind.name}" must be a list.')
        kept[kind] = _each(kind.noun, records, partial(_record, kind))
    return Export(_each("game", entries, _game), kept)


def _point_elsewhere(text: str) -> None:
    """For the files that another command takes."""
    if re.search(_SHARE_HEADING, text[:_GLANCE]):
        raise BadInputError("this looks like a chat or a share text. Use wordle league add.")
    if re.search(_STATISTICS, text[:_GLANCE]):
        raise BadInputError(
            "this looks like another game's statistics. Bring its totals and streak over with "
            "wordle carry-over, such as --guesses 0,3,11,14,7,3,2 --streak 5 --best 17."
        )


def _list(name: str, entries: Iterable[dict[str, object]]) -> str:
    lines = ",\n".join(f"    {json.dumps(entry)}" for entry in entries)
    return f'"{name}": [\n{lines}\n  ]'


def _needs_version_2(game: GameRecord) -> bool:
    letter_hint = any(hint.kind is HintKind.LETTER for hint in game.hints)
    return game.variant != CLASSIC or game.gave_up or letter_hint


def _entry(game: GameRecord) -> dict[str, object]:
    entry: dict[str, object] = {"id": game.id, "mode": game.mode, "puzzle": game.puzzle}
    if game.variant != CLASSIC:
        entry["variant"] = game.variant.name
    if game.over:
        entry |= _for_each_board("answer", game.answers, game.variant)
    elif game.puzzle is None:
        entry |= _for_each_board("code", [code_for(each) for each in game.answers], game.variant)
    if game.gave_up:
        entry["gave_up"] = True
    return entry | {
        "difficulty": game.difficulty,
        "guesses": game.guesses,
        "hints": [hint._asdict() for hint in game.hints],
        "started": game.started and game.started.isoformat(),
        "finished": game.finished and game.finished.isoformat(),
    }


def _for_each_board(noun: str, texts: Sequence[str], variant: Variant) -> dict[str, object]:
    return {_key(noun, variant): texts[0] if variant.boards == 1 else texts}


def _key(noun: str, variant: Variant) -> str:
    return noun if variant.boards == 1 else f"{noun}s"


def _each(noun: str, entries: list[Any], read: Callable[[dict[str, Any]], T]) -> list[T]:
    """Every entry as `read` makes it, or an error that names the first one at fault."""
    values = []
    for number, entry in enumerate(entries, start=1):
        try:
            if not isinstance(entry, dict):
                raise ValueError("it must be an object")
            values.append(read(entry))
        except (ValueError, OverflowError) as error:
            known = isinstance(entry, dict) and isinstance(entry.get("id"), str)
            name = f" (id {quoted(entry['id'])})" if known else ""
            reason = str(error).removesuffix(".")
            raise BadInputError(f"{noun} {number}{name} is wrong: {reason}.") from None
    return values


def _record(kind: Kind[T], entry: dict[str, Any]) -> T:
    row = [
        (_optional if field in kind.nullable else _required)(entry, field, wanted)
        for field, wanted in kind.fields.items()
    ]
    for field, value in zip(kind.fields, row, strict=True):
        if isinstance(value, int) and not 0 <= value < _MAX_NUMBER:
            raise ValueError(f'"{field}" is out of range')
    return kind.record(*row)


def _game(entry: dict[str, Any]) -> GameRecord:
    if not _ID.fullmatch(_required(entry, "id", str)):
        raise ValueError('"id" must be 1 to 64 letters, digits, hyphens or underscores')
    puzzle = _optional(entry, "puzzle", int)
    variant = fields.variant(_optional(entry, "variant", str) or CLASSIC.name)
    game = GameRecord(
        id=entry["id"],
        mode=_choice(entry, "mode", Mode),
        puzzle=puzzle,
        answer=" ".join(_answers(entry, puzzle, variant)),
        difficulty=_choice(entry, "difficulty", Difficulty),
        guesses=tuple(_word(guess, variant) for guess in _required(entry, "guesses", list)),
        hints=tuple(_hint(hint) for hint in _optional(entry, "hints", list) or ()),
        started=_time(entry, "started"),
        finished=_time(entry, "finished"),
        variant=variant,
        gave_up=bool(_optional(entry, "gave_up", bool)),
    )
    game.check()
    # The times, not the label, decide whether a finished puzzle was played on its day.
    return replace(game, mode=game.mode_on(game.finished.date())) if game.finished else game


def _answers(entry: dict[str, Any], puzzle: int | None, variant: Variant) -> tuple[str, ...]:
    key = _key("answer", variant)
    given = tuple(_word(word, variant) for word in _texts(entry, key, variant))
    if puzzle is None:
        answers = given or tuple(map(word_for, _texts(entry, _key("code", variant), variant)))
        if not answers:
            raise ValueError(f'"{key}" is missing')
        return answers
    puzzle_date(puzzle)  # Refuses a number that no day has.
    answers = puzzle_answers(puzzle, variant)
    if given and given != answers:
        raise ValueError(f'its "{key}" is not that of puzzle {puzzle}')
    return answers


def _texts(entry: dict[str, Any], key: str, variant: Variant) -> list[str]:
    """Those that `_for_each_board` wrote, if any."""
    if variant.boards == 1:
        text = _optional(entry, key, str)
        return [] if text is None else [text]
    texts = _optional(entry, key, list) or []
    if not all(isinstance(text, str) for text in texts):
        raise ValueError(f'"{key}" must be a list of texts')
    return texts


def _word(value: object, variant: Variant) -> str:
    if not isinstance(value, str):
        raise ValueError("its answer and guesses must be text")
    return variant.parse_word(value)


def _hint(entry: object) -> Hint:
    if not isinstance(entry, dict):
        raise ValueError('each hint must be an object with "kind" and "after_rows"')
    return Hint(_choice(entry, "kind", HintKind), _required(entry, "after_rows", int))


def _time(entry: dict[str, Any], key: str) -> datetime | None:
    text = _optional(entry, key, str)
    return None if text is None else fields.time(key, text)


def _choice(entry: dict[str, Any], key: str, choices: type[fields.Choice]) -> fields.Choice:
    return fields.choice(key, _required(entry, key, str).strip().lower(), choices)


def _required(entry: dict[str, Any], key: str, kind: type[T]) -> T:
    value = _optional(entry, key, kind)
    if value is None:
        raise ValueError(f'"{key}" is missing')
    return value


def _optional(entry: dict[str, Any], key: str, kind: type[T]) -> T | None:
    value: T | None = entry.get(key)
    # `isinstance` would take true for a number.
    if value is not None and type(value) is not kind:
        raise ValueError(f'"{key}" must be {_KIND_NAMES[kind]}')
    return value
