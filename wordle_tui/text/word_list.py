"""Reads a custom word list as people save them."""

import re
from collections.abc import Iterator
from pathlib import Path

from wordle_tui.engine.variant import Variant, in_words
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.files import read_text

MAX_WORDS = 20_000
MAX_MEGABYTES = 2

_COMMENT = re.compile(r"#.*|//.*|^\s*;\s.*|^\"?sep=.*")
_ENTRY = re.compile(r"[^\s,;|\ufeff\u200b\x1a]+")
_QUOTES = "\"'“”‘’"
# A JSON array of words needs no parser, and this way each entry keeps its line number.
_ARRAY = re.compile(r"\A(\s*)\[(.*)\]\s*\Z", re.DOTALL)


def read_word_list(path: Path, variant: Variant) -> set[str]:
    words, length = set(), in_words(variant.length)
    for number, entry in _entries(read_text(path, MAX_MEGABYTES)):
        if not variant.is_word(entry):
            raise BadInputError(
                f"{path}, line {number}: {quoted(entry)} is not a word of {length} letters, "
                "A to Z. Mend it, or put # before it."
            )
        words.add(entry.lower())
        if len(words) > MAX_WORDS:
            raise BadInputError(f"{path} has more than {MAX_WORDS:,} words. Give a shorter list.")
    if not words:
        raise BadInputError(f"{path} has no words. Give it one {length}-letter word a line.")
    return words


def _entries(text: str) -> Iterator[tuple[int, str]]:
    lines = [_COMMENT.sub("", line) for line in re.split(r"\r\n|\r|\n", text)]
    for number, line in enumerate(_ARRAY.sub(r"\1\2", "\n".join(lines)).split("\n"), start=1):
        entries = (entry.strip(_QUOTES) for entry in _ENTRY.findall(line))
        yield from ((number, entry) for entry in entries if entry)
