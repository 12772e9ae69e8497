"""Reads a custom word list as people save them."""

import re
from collections.abc import Callable
from pathlib import Path

from wordle_tui.engine.variant import CLASSIC, ONE_BOARD_VARIANTS, Variant, number_word
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.files import read_text
from wordle_tui.text.word_table import QUOTES, NumberedWord, without_heading, word_column

MAX_WORDS = 20_000
MAX_MEGABYTES = 2

# No comment starts inside a quoted cell, or at a spreadsheet's error.
_KEPT = r'"[^"]*"|#N/A\b|#(?:REF|VALUE|NUM|DIV/0)!|#NAME\?'
_COMMENT = re.compile(rf'^\s*;\s.*|^"?sep=.*|^\s*"(?:#|//).*|({_KEPT})|#.*|//.*')
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_ENTRY = re.compile(r"[^\s,;|]+")
# A JSON array of words needs no parser, and this way each entry keeps its line number.
_ARRAY = re.compile(r"\A(\s*)\[(.*)\]\s*\Z", re.DOTALL)


def read_word_list(path: Path, variant: Variant | None, notify: Callable[[str], None]) -> set[str]:
    """With no `variant`, the words have the length that most of them have.

    `notify` is given a line for each thing that could have been read another way.
    """
    text = read_text(path, MAX_MEGABYTES)
    variant = variant or _likeliest_variant(text)
    length = number_word(variant.length)
    notices: list[str] = []
    try:
        entries = _entries(text, variant, notices.append)
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    for number, entry in entries:
        if not variant.is_word(entry):
            raise BadInputError(
                f"{path}, line {number}: {quoted(entry)} is not a word of {length} letters, "
                "A to Z. Mend it, or put # before it."
            )
    words = {entry.lower() for _, entry in entries}
    if len(words) > MAX_WORDS:
        raise BadInputError(f"{path} has more than {MAX_WORDS:,} words. Give a shorter list.")
    if not words:
        raise BadInputError(f"{path} has no words. Give it one {length}-letter word a line.")
    for notice in notices:
        notify(f"{path}, {notice}")
    return words


def _likeliest_variant(text: str) -> Variant:
    """A column of words has a new one on each line, as a table's other columns seldom do."""
    lines = [runs for line in _lines(text) if (runs := re.findall(r"\w+", line.lower()))]
    if len(lines) > 2 and len(lines[0]) > 1:
        del lines[0]  # It may be the header of a table.

    def firsts(variant: Variant) -> int:
        return len({next(filter(variant.is_word, runs), "") for runs in lines} - {""})

    likeliest = max(
        ONE_BOARD_VARIANTS, key=lambda each: (firsts(each), each == CLASSIC, each.length)
    )
    # A column that repeats itself, such as noun and verb, is no list of words.
    rows = sum(bool(re.search(r"[\t;,|]", line)) for line in _lines(text))
    return likeliest if 2 * firsts(likeliest) >= rows else CLASSIC


def _lines(text: str) -> list[str]:
    """Without their comments."""
    lines = re.split(r"\r\n|\r|\n", _INVISIBLE.sub(" ", text))
    return [_COMMENT.sub(r"\1", line) for line in lines]


def _entries(text: str, variant: Variant, notify: Callable[[str], None]) -> list[NumberedWord]:
    text, is_array = _ARRAY.subn(r"\1\2", "\n".join(_lines(text)))
    lines = text.split("\n")
    entries = [
        (number, entry)
        for number, line in enumerate(lines, start=1)
        for quoted_entry in _ENTRY.findall(line)
        if (entry := quoted_entry.strip(QUOTES))
    ]
    if is_array:
        return entries
    has_columns = len(entries) > len({number for number, _ in entries})
    column = word_column(lines, variant, notify) if has_columns else None
    return column or without_heading(entries, variant, notify)
