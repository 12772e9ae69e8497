"""Makes a pack from a player's files, and finds what can't go into it."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wordle_tui.engine.language import ENGLISH, LENGTHS, Language
from wordle_tui.engine.pack import (
    MAX_LETTERS,
    MAX_NAME_LENGTH,
    MAX_WORDS,
    MIN_WORDS,
    Pack,
    alphabet_for,
)
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.features.packs.word_file import Cause, Skipped, WordFile, length_fault
from wordle_tui.lexicon import ALTERNATIVES, Alphabet
from wordle_tui.text.names import clean_line, parse_name
from wordle_tui.text.phrases import and_list, plural
from wordle_tui.text.word_list import Entry

MAX_MEANING_LENGTH = 200
_RARE_LETTERS_SHOWN = 5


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
    name = parse_pack_name(name)
    answers = WordFile(words_file)
    guesses = WordFile(guesses_file) if guesses_file else None
    try:
        alphabet = _choose_alphabet(answers, guesses, language)
        _skip_unplayable_lengths(answers, alphabet, language)
        taken = _take_answers(answers, alphabet, has_own_alphabet=alphabet != language.alphabet)
        _check_count(answers, len(taken))
    except BadInputError as error:
        raise BadInputError(f"{error} {answers.encoding_warning}".rstrip()) from None
    words = sorted(taken)
    pack = Pack(
        name,
        tuple(words),
        tuple(_spelling(taken[word], word) for word in words),
        tuple(_cut(_meaning(taken[word])) for word in words),
        language.code,
        "" if alphabet == language.alphabet else alphabet.letters,
        _take_guesses(guesses, alphabet, set(map(len, words))) if guesses else (),
    )
    notices = [*answers.notices, *_cut_meanings(taken)]
    if guesses:
        notices += [f"{guesses.path.name}: {notice}" for notice in guesses.notices]
    return Reading(pack, sorted(answers.skipped), guesses.skipped if guesses else [], notices)


def _skip_unplayable_lengths(answers: WordFile, alphabet: Alphabet, language: Language) -> None:
    """Skip the words with too few or too many tiles, and say if their letters would mislead."""
    spelled = list(answers.on_tiles(alphabet))
    answers.words = [word for tiles, word in spelled if len(tiles) in LENGTHS]
    for tiles, word in spelled:
        if cause := length_fault(tiles):
            answers.skip(word.entry, cause)
    misleading = [
        (len(tiles), word)
        for tiles, word in spelled
        if (len(tiles) in LENGTHS) != (len(word.letters) in LENGTHS)
    ]
    if misleading:
        length, (letters, entry) = max(misleading)
        answers.notices.append(
            f"{quoted(entry.word)} counts as {length} letters. {alphabet.two_tile_note(letters)} "
            f"For the same daily, everyone must add this list in {language.name}."
        )


def _take_answers(
    answers: WordFile, alphabet: Alphabet, *, has_own_alphabet: bool
) -> dict[str, list[Entry]]:
    """Return the entries for each row of tiles, and skip those that repeat another.

    Words that only a language's tiles make alike, such as papa and papá, are all kept.
    """
    entries: dict[tuple[str, str], Entry] = {}
    for tiles, (letters, entry) in answers.on_tiles(alphabet):
        key = tiles, tiles if has_own_alphabet else letters
        if key in entries:
            answers.skip(entry, Cause.REPEAT)
        if key not in entries or (entry.meaning and not entries[key].meaning):
            entries[key] = entry
    taken: dict[str, list[Entry]] = {}
    for (tiles, _), entry in sorted(entries.items()):
        taken.setdefault(tiles, []).append(entry)
    if alike := [tiles for tiles, spellings in taken.items() if len(spellings) > 1]:
        words = and_list([quoted(entry.word) for entry in taken[alike[0]]])
        others = f", like {plural(len(alike) - 1, 'other set')} of words" if alike[1:] else ""
        answers.notices.append(f"{words} have the same tiles and count as one{others}.")
    return taken


def _take_guesses(guesses: WordFile, alphabet: Alphabet, lengths: set[int]) -> tuple[str, ...]:
    """Return the guesses that fit a puzzle of the pack, in order, and skip the rest."""
    taken: set[str] = set()
    for tiles, (_, entry) in guesses.on_tiles(alphabet):
        if len(tiles) not in lengths:
            guesses.skip(entry, length_fault(tiles) or Cause.UNUSED_LENGTH)
        elif not alphabet.spells(tiles):
            guesses.skip(entry, Cause.ALPHABET)
        elif tiles in taken:
            guesses.skip(entry, Cause.REPEAT)
        else:
            taken.add(tiles)
    if not taken:
        raise BadInputError(
            f"{guesses.path} has no word of the pack's lengths and letters. Give another list."
        )
    return tuple(sorted(taken))


def _choose_alphabet(answers: WordFile, guesses: WordFile | None, language: Language) -> Alphabet:
    """Return the language's alphabet if it covers the answers, or else the pack's own."""
    playable = (tiles for tiles, _ in answers.on_tiles(language.alphabet) if len(tiles) in LENGTHS)
    if all(map(language.alphabet.spells, playable)):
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


def _too_many_letters(answers: WordFile, counts: Counter[str]) -> BadInputError:
    rarest = sorted(counts, key=counts.__getitem__)[:_RARE_LETTERS_SHOWN]
    lines = (next(entry.line for word, entry in answers.words if each in word) for each in rarest)
    examples = [f"{letter} (line {line})" for letter, line in zip(rarest, lines, strict=True)]
    return BadInputError(
        f"{answers.path} has {len(counts)} different letters, and a pack can have {MAX_LETTERS}. "
        f"Take out the words with the rarest, such as {and_list(examples)}."
    )


def _check_count(answers: WordFile, count: int) -> None:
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


def _spelling(entries: Sequence[Entry], tiles: str) -> str:
    """Return the words as they were written, or nothing if the tiles spell them so."""
    written = ALTERNATIVES.join(entry.word for entry in entries)
    return "" if written.lower() == tiles else clean_line(written)


def _meaning(entries: Sequence[Entry]) -> str:
    meanings = dict.fromkeys(clean_line(entry.meaning) for entry in entries if entry.meaning)
    return ALTERNATIVES.join(meanings)


def _cut(meaning: str) -> str:
    is_long = len(meaning) > MAX_MEANING_LENGTH
    return meaning[: MAX_MEANING_LENGTH - 1] + "…" if is_long else meaning


def _cut_meanings(taken: dict[str, list[Entry]]) -> list[str]:
    """Return a notice of the meanings that are too long to keep whole, if there are any."""
    lines = [each[0].line for each in taken.values() if len(_meaning(each)) > MAX_MEANING_LENGTH]
    if not lines:
        return []
    where = f"{'the first ' * (len(lines) > 1)}on line {min(lines)}"
    return [f"Cut {plural(len(lines), 'meaning')} to {MAX_MEANING_LENGTH} characters, {where}."]
