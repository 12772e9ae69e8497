"""A player's own list of answers, and the `Language` in which it is played."""

import binascii
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from unicodedata import bidirectional, category, east_asian_width, normalize

from wordle_tui.engine.language import ENGLISH, LANGUAGES, LENGTHS, PACK_PREFIX, Language
from wordle_tui.lexicon import A_TO_Z, PACK_SOURCE, Alphabet, Definition, Lexicon, ListLexicon

MIN_WORDS, MAX_WORDS = 2, 50_000
MAX_LETTERS = 48
MAX_NAME_LENGTH = 40

_RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
_UKRAINIAN = "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"
_BOTH = "абвгґдеєёжзиіїйклмнопрстуфхцчшщъыьэюя"
_FINAL_SIGMA = (("ς", "σ"),)
RUSSIAN = Alphabet(_RUSSIAN, "А to Я", folds_accents=True)
UKRAINIAN = Alphabet(_UKRAINIAN, "А to Я", folds_accents=True)
# For words that could be either, or that have letters of both.
CYRILLIC = Alphabet(_BOTH, "А to Я", folds_accents=True)
GREEK = Alphabet("αβγδεζηθικλμνξοπρστυφχψω", "Α to Ω", folds_accents=True, digraphs=_FINAL_SIGMA)
_FAMILIAR = {alphabet.letters: alphabet for alphabet in (RUSSIAN, UKRAINIAN, CYRILLIC, GREEK)}
# The scripts of South and South-East Asia, and Mongolian, whose letters join or stack.
_JOINING_SCRIPTS = re.compile("[\u0900-\u109f\u1700-\u18af\u1900-\u1c4f]")
_COMBINING_ACCENT = re.compile("[\u0300-\u036f]")
# The letters beyond A to Z with which each language is written. Dailies depend on the order.
_ACCENTED_LETTERS = {
    "en": "", "es": "áéíóúüñ", "de": "äöüß", "fr": "àâæçéèêëîïôùûüÿ", "pt": "áàâãçéêíóôõúü",
    "nl": "áäéèêëíïóöúü",
}  # fmt: skip


@dataclass(frozen=True, order=True, repr=False)
class Pack:
    """A named list of answers, in order, as the tiles spell them.

    `spellings` and `meanings` each have an item for every word, which may be empty. `letters` is
    the pack's own alphabet, or is empty if it has its `language`'s. With no `guesses`, that
    language's words are accepted.
    """

    name: str
    words: tuple[str, ...] = ()
    spellings: tuple[str, ...] = ()
    meanings: tuple[str, ...] = ()
    language: str = ENGLISH.code
    letters: str = ""
    guesses: tuple[str, ...] = ()

    @property
    def alphabet(self) -> Alphabet:
        return alphabet_of(self.letters) if self.letters else LANGUAGES[self.language].alphabet

    @cached_property
    def checksum(self) -> int:
        """A number that changes with anything in the pack."""
        lists = map("\t".join, (self.words, self.spellings, self.meanings, self.guesses))
        return binascii.crc32("\n".join([self.name, self.language, self.letters, *lists]).encode())

    def language_lexicon(self, length: int) -> Lexicon | None:
        """Return its language's words of a length, if it has any in the pack's alphabet."""
        return None if self.letters else LANGUAGES[self.language].lexicons.get(length)

    def check(self) -> None:
        """Raise `ValueError`, with the reason, unless the pack can be played."""
        if self.language not in LANGUAGES:
            raise ValueError(f'"language" must be one of {", ".join(LANGUAGES)}')
        letters = set(self.letters)
        if not len(letters) == len(self.letters) <= MAX_LETTERS or not all(map(is_letter, letters)):
            raise ValueError(f'"letters" must be at most {MAX_LETTERS} different small letters')
        if not MIN_WORDS <= len(self.words) <= MAX_WORDS:
            raise ValueError(f"it needs from {MIN_WORDS} to {MAX_WORDS:,} words")
        words = self.words + self.guesses
        if not (set(map(len, words)) <= set(LENGTHS) and self.alphabet.spells("".join(words))):
            raise ValueError("its words must have four to eight letters of its alphabet")
        if any(first >= second for first, second in pairwise(self.words)):
            raise ValueError("its words must be in order, each only once")
        if not len(self.words) == len(self.spellings) == len(self.meanings):
            raise ValueError("it needs a spelling and a meaning for each word, or none at all")

    def __contains__(self, word: str) -> bool:
        index = bisect_left(self.words, word)
        return self.words[index : index + 1] == (word,)

    def __hash__(self) -> int:
        return self.checksum

    def __repr__(self) -> str:
        return f"<Pack {self.name}, {len(self.words)} words>"


class _GuessList(ListLexicon):
    """A pack's own guesses. Those that are offensive in its language are never suggested."""

    def __init__(self, length: int, pack: Pack) -> None:
        guesses = dict.fromkeys(word for word in pack.guesses if len(word) == length)
        super().__init__(length, pack.alphabet, guesses)
        self._language_lexicon = pack.language_lexicon(length)

    @cached_property
    def everyday(self) -> frozenset[str]:
        return frozenset(self.answers) - self.offensive

    @cached_property
    def offensive(self) -> frozenset[str]:
        return self._language_lexicon.offensive if self._language_lexicon else frozenset()

    def allows(self, word: str) -> bool:
        return word in self._meanings


class _AnyLetters(Alphabet):
    """An alphabet that has the letters of every pack."""

    def spells(self, word: str) -> bool:
        return word.isalpha()


@lru_cache(maxsize=16)
def language_of(pack: Pack) -> Language:
    """Return the language in which a pack is played."""
    by_length: dict[int, dict[str, Definition | None]] = {}
    for word, spelling, meaning in zip(pack.words, pack.spellings, pack.meanings, strict=True):
        definition = (
            Definition("", meaning, PACK_SOURCE, spelling or None) if meaning or spelling else None
        )
        by_length.setdefault(len(word), {})[word] = definition
    lexicons = {
        length: ListLexicon(
            length,
            pack.alphabet,
            definitions,
            _GuessList(length, pack) if pack.guesses else pack.language_lexicon(length),
        )
        for length, definitions in sorted(by_length.items())
    }
    return Language(
        PACK_PREFIX + pack.name,
        pack.name,
        pack.alphabet,
        lexicons,
        LANGUAGES[pack.language].keyboard,
        mixes_lengths=True,
        edition=f"{pack.checksum:08x}",
    )


@lru_cache(maxsize=64)
def wordless_language(name: str) -> Language:
    """Return a pack's language with no words, which fits any game ever played under that name.

    Games are stored and exported in it, so that none depends on what becomes of its pack.
    """
    alphabet = _AnyLetters("", "in any alphabet")
    lexicons = {length: ListLexicon(length, alphabet, {}) for length in LENGTHS}
    return Language(PACK_PREFIX + name, name, alphabet, lexicons, mixes_lengths=True)


def words_by_daily_key(language: Language) -> dict[str, list[str]]:
    """Return a pack's answers under the keys that give them their days. The keys are frozen.

    A key comes from how a word was written, without accents, and never from the pack's tiles. So
    one list has one daily, whichever language it was added in. Words share a key if they have the
    same tiles in the language whose accents the list has, as papa and papá do.
    """
    # I is the capital of both kinds of i, so a list's letter case could tell them apart.
    written = sorted(
        (small_letters(spelling).replace("ı", "i"), word)
        for lexicon in language.lexicons.values()
        for word in lexicon.answers
        for spelling in lexicon.spellings(word)
    )
    writers = languages_with_accents("".join(spelling for spelling, _ in written).casefold())
    alike: dict[str, list[tuple[str, str]]] = {}
    for spelling, word in written:
        tiles = writers[0].alphabet.fold(spelling.casefold()) if writers else f"{spelling} {word}"
        alike.setdefault(tiles, []).append((spelling, word))
    words, seen = {}, Counter[str]()
    for group in alike.values():
        # The accented spelling sorts last, so a copy of it without accents changes no day.
        plain = _COMBINING_ACCENT.sub("", normalize("NFD", group[-1][0].casefold()))
        seen[plain] += 1
        words[plain if seen[plain] == 1 else f"{plain} {seen[plain]}"] = [word for _, word in group]
    return words


def languages_with_accents(text: str) -> list[Language]:
    """Return the shipped languages that are written with every small letter of a text."""
    accents = set(text).difference(A_TO_Z.letters)
    return [LANGUAGES[code] for code, own in _ACCENTED_LETTERS.items() if accents.issubset(own)]


def small_letters(text: str) -> str:
    """Return written text in lower case, with one character for each letter.

    Ligatures are parted. An accent that no letter can take in, such as a stress mark, is dropped.
    """
    if text.isascii():
        return text.lower()
    composed = normalize("NFKC", normalize("NFKC", text).lower())
    return _COMBINING_ACCENT.sub("", composed).replace("œ", "oe")


def is_letter(char: str) -> bool:
    """Return whether a character is a small letter that a tile can hold."""
    return category(char) in ("Ll", "Lo") and fits_one_cell(char)


def fits_one_cell(char: str) -> bool:
    """Return whether a character's script gives each letter one cell, from left to right."""
    is_wide, is_reversed = east_asian_width(char) in "WF", bidirectional(char) in ("R", "AL")
    return not (is_wide or is_reversed or _JOINING_SCRIPTS.match(char))


def alphabet_for(letters: Iterable[str]) -> Alphabet:
    """Return an alphabet for words with these letters. It may have more than `MAX_LETTERS`.

    A short list lacks some letters of its language, which a player would still expect to type. So
    the alphabet is the whole of Russian, Ukrainian, Greek or A to Z wherever that can be told.
    """
    used = set(letters)
    if GREEK.spells(GREEK.fold("".join(used))):
        return GREEK
    if used <= set(CYRILLIC.letters):
        covering = [each for each in (RUSSIAN, UKRAINIAN) if used <= set(each.letters)]
        return covering[0] if len(covering) == 1 else CYRILLIC
    with_latin = used.union(A_TO_Z.letters)
    if not used.isdisjoint(A_TO_Z.letters) and len(with_latin) <= MAX_LETTERS:
        used = with_latin
    in_order = sorted(used - {"ς"} | ({"σ"} if "ς" in used else set()), key=_unaccented_first)
    return alphabet_of("".join(in_order))


def alphabet_of(letters: str) -> Alphabet:
    """Return the alphabet of exactly these letters."""
    others = [letter for letter in letters if letter not in A_TO_Z.letters]
    has_latin = len(letters) - len(others) == len(A_TO_Z.letters)
    listed = " ".join(others if has_latin else letters)
    description = " and ".join(filter(None, [A_TO_Z.description * has_latin, listed]))
    return _FAMILIAR.get(letters) or Alphabet(letters, description, True, _FINAL_SIGMA)


def _unaccented_first(letter: str) -> str:
    """Return a sort key that puts an accented letter after its plain one."""
    return normalize("NFD", letter)
