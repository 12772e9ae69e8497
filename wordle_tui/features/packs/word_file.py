"""The words in a player's file, and the entries that can't be words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from wordle_tui.engine.language import LENGTHS
from wordle_tui.engine.pack import (
    fits_one_cell,
    is_letter,
    small_letters,
)
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.packs.entries import find_entries
from wordle_tui.lexicon import Alphabet
from wordle_tui.text.files import read_decoded
from wordle_tui.text.phrases import and_list
from wordle_tui.text.word_list import Entry

MAX_MEGABYTES = 8
_DOUBTFUL_WORDS_SHOWN = 3
# In a list with these, I is the capital of the dotless i. A name such as İzmir proves nothing.
_TURKISH_I = re.compile(r"ı|\wİ")


class Cause(StrEnum):
    """Why an entry was skipped."""

    NOT_LETTERS = "not only letters"
    SCRIPT = "in a script that doesn't fit the tiles"
    SHORT = "under four letters"
    LONG = "over eight letters"
    REPEAT = "already in the list"
    ALPHABET = "not in the pack's alphabet"
    UNUSED_LENGTH = "of a length that no answer has"


class Skipped(NamedTuple):
    """An entry that was left out, and why."""

    entry: Entry
    cause: Cause


class Word(NamedTuple):
    """An entry that is all letters, and those letters in lower case."""

    letters: str
    entry: Entry


class WordFile:
    """The entries of a file: the `words` that may be played, and those `skipped` so far."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.words: list[Word] = []
        self.skipped: list[Skipped] = []
        notices: list[str] = []
        decoded = read_decoded(path, MAX_MEGABYTES)
        try:
            entries = find_entries(decoded.text, notices.append)
        except BadInputError as error:
            raise BadInputError(f"{path}: {error}") from None
        self.notices = [notice[0].upper() + notice[1:] for notice in notices]
        self.encoding_warning = _encoding_warning(entries) if decoded.is_guess else ""
        if self.encoding_warning:
            self.notices.append(self.encoding_warning)
        lowered = _lower_case([entry.word for entry in entries])
        chars = set("".join(lowered))
        unfit = {char for char in chars if char.isalpha() and not fits_one_cell(char)}
        letters = set(filter(is_letter, chars))
        for word, entry in zip(lowered, entries, strict=True):
            if letters.issuperset(word):
                self.words.append(Word(word, entry))
            else:
                self.skip(entry, Cause.NOT_LETTERS if unfit.isdisjoint(word) else Cause.SCRIPT)

    def skip(self, entry: Entry, cause: Cause) -> None:
        self.skipped.append(Skipped(entry, cause))

    def on_tiles(self, alphabet: Alphabet) -> Iterator[tuple[str, Word]]:
        """Yield each word's tiles in an alphabet, and the word."""
        # Folding each letter once is many times quicker than folding each word.
        text = " ".join(word.letters for word in self.words)
        tiles = {ord(letter): alphabet.fold(letter) for letter in set(text) - {" "}}
        return zip(text.translate(tiles).split(" "), self.words, strict=False)

    def letter_counts(self) -> Counter[str]:
        """Count the letters of the words that have a playable length."""
        return Counter("".join(letters for letters, _ in self.words if len(letters) in LENGTHS))


def length_fault(word: str) -> Cause | None:
    if len(word) in LENGTHS:
        return None
    return Cause.SHORT if len(word) < LENGTHS[0] else Cause.LONG


def _encoding_warning(entries: Sequence[Entry]) -> str:
    """Return sentences that show a few words which a wrong encoding would garble, if any."""
    words = [entry.word for entry in entries if len(entry.word) in LENGTHS]
    words += [word for entry in entries for word in entry.meaning.split()]
    doubtful = [word for word in words if not word.isascii()][:_DOUBTFUL_WORDS_SHOWN]
    if not doubtful:
        return ""
    return (
        f"The file is not UTF-8. If {and_list(list(map(quoted, doubtful)), 'or')} is garbled, "
        "save it as UTF-8."
    )


def _lower_case(words: Sequence[str]) -> list[str]:
    """Return a list's words in lower case, by Turkish rules if it is Turkish."""
    is_turkish = any(map(_TURKISH_I.search, words))
    return [small_letters(word.replace("I", "ı") if is_turkish else word) for word in words]
