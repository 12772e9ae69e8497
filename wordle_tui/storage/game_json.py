"""A game's entry in an export. An unfinished game's entry never shows its answer."""

import json
from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from wordle_tui.engine.codes import code_for, word_for
from wordle_tui.engine.daily import puzzle_answers, puzzle_date
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.hints import Hint, HintKind
from wordle_tui.engine.language import ENGLISH
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.storage import fields
from wordle_tui.storage.fields import optional, required
from wordle_tui.storage.games import GameRow, to_row
from wordle_tui.storage.records import UnknownGame

Entry = dict[str, Any]


def game_to_json(game: GameRecord) -> Entry:
    return _row_to_json(to_row(game), game.variant.language == ENGLISH)


def unknown_game(row: GameRow) -> UnknownGame:
    """Convert a stored game of an unknown variant to the entry that it would have had."""
    return UnknownGame(row.variant, json.dumps(_row_to_json(row, is_english=False)))


def parse_game(entry: Entry) -> GameRecord | UnknownGame:
    """Parse and check an entry, or raise `ValueError`. An unknown variant's is kept as it is."""
    game_id = fields.identifier("id", required(entry, "id", str))
    try:
        variant = fields.variant(optional(entry, "variant", str) or CLASSIC.name)
    except fields.UnknownVariantError:
        return UnknownGame(entry["variant"], json.dumps(entry))
    puzzle = optional(entry, "puzzle", int)
    answers = _parse_answers(entry, puzzle, variant)
    variant = variant.fitted_to(answers[0])
    game = GameRecord(
        id=game_id,
        mode=_parse_choice(entry, "mode", Mode),
        puzzle=puzzle,
        answers=answers,
        difficulty=_parse_choice(entry, "difficulty", Difficulty),
        guesses=tuple(_parse_word(guess, variant) for guess in required(entry, "guesses", list)),
        hints=tuple(_parse_hint(hint) for hint in optional(entry, "hints", list) or ()),
        started=_parse_time(entry, "started"),
        finished=_parse_time(entry, "finished"),
        variant=variant,
        gave_up=bool(optional(entry, "gave_up", bool)),
    )
    game.check()
    # The times, not the label, decide whether a finished puzzle was played on its day.
    return replace(game, mode=game.mode_on(game.finished.date())) if game.finished else game


def reread(game: UnknownGame) -> GameRecord | None:
    """Parse a game again, now that its variant is installed. Return None if it doesn't fit."""
    try:
        record = parse_game(json.loads(game.entry))
    except (ValueError, OverflowError):
        return None
    return record if isinstance(record, GameRecord) else None


def _row_to_json(row: GameRow, is_english: bool) -> Entry:
    entry: Entry = {"id": row.id, "mode": row.mode, "puzzle": row.puzzle}
    answers = row.answer.split(" ")
    if row.variant != CLASSIC.name:
        entry["variant"] = row.variant
    if row.finished:
        entry |= _board_field("answer", answers)
    elif not is_english:
        entry |= _board_field("hidden_answer", [_hide(word) for word in answers])
    elif row.puzzle is None:
        entry |= _board_field("code", [code_for(word) for word in answers])
    if row.gave_up:
        entry["gave_up"] = True
    return entry | {
        "difficulty": row.difficulty,
        "guesses": row.guesses.split(),
        "hints": [{"kind": kind, "after_rows": rows} for kind, rows in row.hint_pairs],
        "started": row.started,
        "finished": row.finished,
    }


def _hide(word: str) -> str:
    """Encode a word of any alphabet so that a glance doesn't give it away."""
    return b64encode(word.encode()).decode()


def _reveal(text: str) -> str:
    return fields.parsed("hidden_answer", text, lambda t: b64decode(t).decode(), "in Base64")


def _board_field(noun: str, texts: Sequence[str]) -> Entry:
    """Return a JSON field with a value per board: a list, under a plural key, for several."""
    return {_board_key(noun, len(texts)): texts[0] if len(texts) == 1 else texts}


def _board_key(noun: str, boards: int) -> str:
    return noun if boards == 1 else f"{noun}s"


def _parse_answers(entry: Entry, puzzle: int | None, variant: Variant) -> tuple[str, ...]:
    key = _board_key("answer", variant.boards)
    words = _parse_board_field(entry, "answer", variant) or map(
        _reveal, _parse_board_field(entry, "hidden_answer", variant)
    )
    given = tuple(_parse_word(word, variant.fitted_to(word)) for word in words)
    # A pack's puzzle had the answer of the list at the time, so only the entry can tell it.
    if puzzle is None or variant.language.is_pack:
        answers = given or tuple(map(word_for, _parse_board_field(entry, "code", variant)))
        if not answers:
            raise ValueError(f'"{key}" is missing')
        return answers
    puzzle_date(puzzle)  # Refuses a number that no day has.
    answers = puzzle_answers(puzzle, variant)
    if given and given != answers:
        raise ValueError(f'its "{key}" is not that of puzzle {puzzle}')
    return answers


def _parse_board_field(entry: Entry, noun: str, variant: Variant) -> list[str]:
    """Return the values that `_board_field` wrote, or an empty list if the field is absent."""
    key = _board_key(noun, variant.boards)
    if variant.boards == 1:
        text = optional(entry, key, str)
        return [] if text is None else [text]
    texts = optional(entry, key, list) or []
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
    return Hint(_parse_choice(entry, "kind", HintKind), required(entry, "after_rows", int))


def _parse_time(entry: Entry, key: str) -> datetime | None:
    text = optional(entry, key, str)
    return None if text is None else fields.time(key, text)


def _parse_choice(entry: Entry, key: str, choices: type[fields.Choice]) -> fields.Choice:
    return fields.choice(key, required(entry, key, str).strip().lower(), choices)
