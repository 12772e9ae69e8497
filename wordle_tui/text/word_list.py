"""Reads a custom word list as people save them."""

import re
from collections.abc import Callable
from pathlib import Path

from wordle_tui.engine.variant import Variant, in_words
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.files import read_text
from wordle_tui.text.word_table import QUOTES, Entry, without_heading, word_column

MAX_WORDS = 20_000
MAX_MEGABYTES = 2

# No comment starts inside a quoted cell, or at a spreadsheet's error.
_KEPT = r'"[^"]*"|#N/A\b|#(?:REF|VALUE|NUM|DIV/0)!|#NAME\?'
_COMMENT = re.compile(rf'^\s*;\s.*|^"?sep=.*|^\s*"(?:#|//).*|({_KEPT})|#.*|//.*')
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_ENTRY = re.compile(r"[^\s,;|]+")
# A JSON array of words needs no parser, and this way each entry keeps its line number.
_ARRAY = re.compile(r"\A(\s*)\[(.*)\]\s*\Z", re.DOTALL)


def read_word_list(path: Path, variant: Variant, notify: Callable[[str], None]) -> set[str]:
    """`notify` is given a line for each thing that could have been read another way."""
    text, length = read_text(path, MAX_MEGABYTES), in_words(variant.length)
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


def _entries(text: str, variant: Variant, notify: Callable[[str], None]) -> list[Entry]:
    lines = re.split(r"\r\n|\r|\n", _INVISIBLE.sub(" ", text))
    text, is_array = _ARRAY.subn(r"\1\2", "\n".join(_COMMENT.sub(r"\1", line) for line in lines))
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
