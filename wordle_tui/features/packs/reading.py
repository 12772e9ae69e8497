"""Makes a pack from a player's files, and finds what can't go into it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from wordle_tui.engine.language import ENGLISH, LENGTHS, Language
from wordle_tui.engine.pack import (
    MAX_LETTERS,
    MAX_NAME_LENGTH,
    MAX_WORDS,
    MIN_WORDS,
    Pack,
    alphabet_for,
    fits_one_cell,
    is_letter,
)
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.packs.entries import find_entries
from wordle_tui.lexicon import Alphabet
from wordle_tui.text.files import read_decoded
from wordle_tui.text.names import clean_line, parse_name
from wordle_tui.text.phrases import and_list, plural
from wordle_tui.text.word_list import Entry

MAX_MEGABYTES = 8
MAX_MEANING_LENGTH = 200
_RARE_LETTERS_SHOWN = 5
_DOUBTFUL_WORDS_SHOWN = 5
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


class Reading(NamedTuple):
    """A pack that was read, what was left out of each file, and what could be read another way."""

    pack: Pack
    skipped: list[Skipped]
    skipped_guesses: list[Skipped]
    notices: list[str]


def parse_pack_name(text: str) -> str:
    """Clean a typed name, and raise `BadInputError` if it is empty or too long."""
    if len(name := parse_name(text[: 2 * MAX_NAME_LENGTH])) > MAX_NAME_LENGTH:
        raise BadInputError(f"{quoted(text)} is over {MAX_NAME_LENGTH} characters. Shorten it.")
    return name


def read_pack(
    name: str, words_file: Path, language: Language = ENGLISH, guesses_file: Path | None = None
) -> Reading:
    """Read a list of answers and any list of guesses. Raise `BadInputError` if they are unfit."""
    name, notices = parse_pack_name(name), list[str]()
    answers = _WordFile(words_file, notices.append)
    guesses = _WordFile(guesses_file, notices.append) if guesses_file else None
    try:
        alphabet = _choose_alphabet(answers, guesses, language)
        taken = answers.take(alphabet, LENGTHS)
        _check_count(answers, len(taken))
    except BadInputError as error:
        raise BadInputError(f"{error} {answers.encoding_warning}".rstrip()) from None
    allowed = guesses.take(alphabet, set(map(len, taken))) if guesses else {}
    if guesses and not allowed:
        raise BadInputError(
            f"{guesses.path} has no word of the pack's lengths and letters. Give another list."
        )
    words = sorted(taken)
    pack = Pack(
        name,
        tuple(words),
        tuple(_spelling(taken[word], word) for word in words),
        tuple(_meaning(taken[word]) for word in words),
        language.code,
        "" if alphabet is language.alphabet else alphabet.letters,
        tuple(sorted(allowed)),
    )
    skipped_guesses = sorted(guesses.skipped) if guesses else []
    return Reading(pack, sorted(answers.skipped), skipped_guesses, notices)


class _WordFile:
    """The entries of a file: the `words` that are all letters, and those `skipped` so far."""

    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        self.path = path
        self.skipped: list[Skipped] = []
        self.words: list[tuple[str, Entry]] = []
        decoded = read_decoded(path, MAX_MEGABYTES)
        try:
            entries = find_entries(decoded.text, lambda notice: notify(f"{path.name}, {notice}"))
        except BadInputError as error:
            raise BadInputError(f"{path}: {error}") from None
        self.encoding_warning = _encoding_warning(path, entries) if decoded.is_guess else ""
        if self.encoding_warning:
            notify(self.encoding_warning)
        is_turkish = any(_TURKISH_I.search(entry.word) for entry in entries)
        lowered = [
            _lower_case(entry.word.replace("I", "ı") if is_turkish else entry.word)
            for entry in entries
        ]
        chars = set("".join(lowered))
        # An accent that no letter can take in, such as a dictionary's stress mark, is dropped.
        accents = dict.fromkeys(ord(char) for char in chars if _is_accent(char))
        unfit = {char for char in chars if char.isalpha() and not fits_one_cell(char)}
        letters = set(filter(is_letter, chars))
        for written, entry in zip(lowered, entries, strict=True):
            word = written.translate(accents) if accents else written
            if letters.issuperset(word):
                self.words.append((word, entry))
            else:
                cause = Cause.NOT_LETTERS if unfit.isdisjoint(word) else Cause.SCRIPT
                self.skipped.append(Skipped(entry, cause))

    def spelled_in(self, alphabet: Alphabet) -> list[str]:
        """Return each of its words as an alphabet's tiles would have it."""
        # Folding each letter once is many times quicker than folding each word.
        text = " ".join(word for word, _ in self.words)
        tiles = {ord(letter): alphabet.fold(letter) for letter in set(text) - {" "}}
        return text.translate(tiles).split(" ") if self.words else []

    def letter_counts(self) -> Counter[str]:
        """Count the letters of the words that have a playable length."""
        return Counter("".join(word for word, _ in self.words if len(word) in LENGTHS))

    def take(self, alphabet: Alphabet, lengths: Iterable[int]) -> dict[str, Entry]:
        """Return the entry of each word that can be played, and add the rest to `skipped`."""
        taken: dict[str, Entry] = {}
        wanted = set(lengths)
        for word, (_, entry) in zip(self.spelled_in(alphabet), self.words, strict=True):
            if len(word) not in LENGTHS:
                cause = Cause.SHORT if len(word) < LENGTHS[0] else Cause.LONG
            elif len(word) not in wanted:
                cause = Cause.UNUSED_LENGTH
            elif not alphabet.spells(word):
                cause = Cause.ALPHABET
            elif word in taken:
                cause = Cause.REPEAT
                if entry.meaning and not taken[word].meaning:
                    taken[word] = entry
            else:
                taken[word] = entry
                continue
            self.skipped.append(Skipped(entry, cause))
        return taken


def _encoding_warning(path: Path, entries: Sequence[Entry]) -> str:
    """Return sentences that show the words which a wrong encoding would garble, if any."""
    words = [entry.word for entry in entries]
    words += [word for entry in entries for word in entry.meaning.split()]
    doubtful = [word for word in words if not word.isascii()][:_DOUBTFUL_WORDS_SHOWN]
    if not doubtful:
        return ""
    return (
        f"{path.name} is not UTF-8, so check its letters: {and_list(list(map(quoted, doubtful)))}. "
        "If they are wrong, save it as UTF-8 (CSV UTF-8 in Excel) and replace the pack."
    )


def _choose_alphabet(answers: _WordFile, guesses: _WordFile | None, language: Language) -> Alphabet:
    """Return the language's alphabet if it covers the answers, or else the pack's own."""
    folded = answers.spelled_in(language.alphabet)
    if all(language.alphabet.spells(word) for word in folded if len(word) in LENGTHS):
        return language.alphabet
    counts = answers.letter_counts()
    if len((alphabet := alphabet_for(counts)).letters) > MAX_LETTERS:
        raise _too_many_letters(answers, counts)
    if guesses is None:
        return alphabet
    # The guesses may fill in the alphabet, unless that would spell an answer differently.
    wider = alphabet_for(counts + guesses.letter_counts())
    same_tiles = all(wider.fold(letter) == alphabet.fold(letter) for letter in counts)
    return wider if same_tiles and len(wider.letters) <= MAX_LETTERS else alphabet


def _too_many_letters(answers: _WordFile, counts: Counter[str]) -> BadInputError:
    rarest = sorted(counts, key=counts.__getitem__)[:_RARE_LETTERS_SHOWN]
    lines = (next(entry.line for word, entry in answers.words if each in word) for each in rarest)
    examples = [f"{letter} (line {line})" for letter, line in zip(rarest, lines, strict=True)]
    return BadInputError(
        f"{answers.path} has {len(counts)} different letters, and a pack can have {MAX_LETTERS}. "
        f"Take out the words with the rarest, such as {and_list(examples)}."
    )


def _check_count(answers: _WordFile, count: int) -> None:
    """Raise `BadInputError` unless the words that were taken make a pack."""
    unfit = [skipped.entry for skipped in answers.skipped if skipped.cause is Cause.SCRIPT]
    if len(unfit) > len(answers.words) or (unfit and count < MIN_WORDS):
        raise BadInputError(
            f"{answers.path}, line {unfit[0].line}: {quoted(unfit[0].word)} is in a script that "
            "doesn't give each letter one cell, from left to right, as tiles need. "
            "Use an alphabet such as Latin, Cyrillic or Greek."
        )
    if count > MAX_WORDS:
        raise BadInputError(
            f"{answers.path} has {count:,} words, and a pack can have {MAX_WORDS:,}. "
            "Give a shorter list, and this one as --guesses."
        )
    if count < MIN_WORDS:
        raise BadInputError(
            f"{answers.path} has {plural(count, 'word')} of four to eight letters"
            f"{_first_skipped(answers.skipped)}. A pack needs at least {MIN_WORDS}, one a line."
        )


def _first_skipped(skipped: Sequence[Skipped]) -> str:
    if not skipped:
        return ""
    entry, cause = min(skipped)
    return f" ({quoted(entry.word)} on line {entry.line} is {cause})"


def _spelling(entry: Entry, word: str) -> str:
    """Return the word as it was written, if the tiles spell it otherwise."""
    return "" if entry.word.lower() == word else clean_line(entry.word)


def _meaning(entry: Entry) -> str:
    meaning = entry.meaning and clean_line(entry.meaning)
    is_long = len(meaning) > MAX_MEANING_LENGTH
    return meaning[: MAX_MEANING_LENGTH - 1] + "…" if is_long else meaning


def _lower_case(text: str) -> str:
    # NFKC also parts the ligatures of text that was copied from a PDF.
    return normalize("NFKC", normalize("NFKC", text).lower())


def _is_accent(char: str) -> bool:
    return "\u0300" <= char <= "\u036f"
