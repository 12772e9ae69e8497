"""The words of a game: its alphabet, and its lists, which are read on first use."""

import binascii
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

CLASSIC_LENGTH = 5


class AdviceWords(StrEnum):
    """Which words the solver may recommend: the `advice` setting."""

    EVERYDAY = "everyday"
    ANY_WORD = "any-word"


class Definition(NamedTuple):
    """A word's meaning, and where it came from."""

    part_of_speech: str
    meaning: str
    source: str
    # With its accents and capital, in a language whose tiles drop them. English has none.
    spelling: str | None = None

    @property
    def credit(self) -> str:
        return "WordNet" if self.source == "wordnet" else "model-written"


class Alphabet(NamedTuple):
    """The letters that a game's tiles can hold, in lower case, and how messages name them.

    With `folds_accents`, an accented letter that is not one of `letters` loses its accent, unless
    `digraphs` gives it two tiles.
    """

    letters: str
    description: str
    folds_accents: bool = False
    digraphs: tuple[tuple[str, str], ...] = ()

    def fold(self, text: str) -> str:
        """Return typed text as the tiles would spell it."""
        text = text.strip().lower()
        if text.isascii() or not self.folds_accents:
            return text
        # Imported here, so that English never loads it.
        from unicodedata import combining, normalize

        digraphs = dict(self.digraphs)
        decomposed = "".join(
            letter if letter in self.letters else digraphs.get(letter, normalize("NFD", letter))
            for letter in normalize("NFC", text)
        )
        return "".join(letter for letter in decomposed if not combining(letter))

    def spells(self, word: str) -> bool:
        """Return whether a folded word has only this alphabet's letters."""
        return not word.strip(self.letters)


ENGLISH = Alphabet("abcdefghijklmnopqrstuvwxyz", "A to Z")
# Each language follows its best-known game.
SPANISH = Alphabet("abcdefghijklmnñopqrstuvwxyz", "A to Z and Ñ", folds_accents=True)
FRENCH = ENGLISH._replace(folds_accents=True, digraphs=(("œ", "oe"), ("æ", "ae")))
GERMAN = ENGLISH._replace(
    folds_accents=True, digraphs=(("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ß", "ss"))
)
PORTUGUESE = ENGLISH._replace(folds_accents=True)
DUTCH = ENGLISH._replace(folds_accents=True, digraphs=(("ĳ", "ij"),))
ALPHABETS = {
    "en": ENGLISH,
    "es": SPANISH,
    "fr": FRENCH,
    "de": GERMAN,
    "pt": PORTUGUESE,
    "nl": DUTCH,
}


@dataclass(frozen=True)
class Lexicon:
    """The word lists in one `folder`. All their words have one length and one alphabet."""

    length: int
    folder: Path
    alphabet: Alphabet = ENGLISH

    @cached_property
    def allowed(self) -> tuple[str, ...]:
        """Every word accepted as a guess, most familiar first."""
        return tuple(self._read("allowed.txt").split())

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """The words that practice draws from and the solver expects, in alphabetical order."""
        return tuple(self._read("answers.txt").split())

    @cached_property
    def everyday(self) -> frozenset[str]:
        """The allowed words that an ordinary player knows. Every answer is one."""
        return frozenset(self._read("everyday.txt").split())

    @cached_property
    def offensive(self) -> frozenset[str]:
        """Slurs and coarse words: legal guesses, but never suggested."""
        return frozenset(self._read("offensive.txt").split())

    @cached_property
    def schedule(self) -> tuple[str, ...]:
        """The frozen daily answers, from puzzle 1 on."""
        letters = binascii.a2b_base64(self._read("schedule.txt")).decode()
        return tuple(
            letters[start : start + self.length] for start in range(0, len(letters), self.length)
        )

    @cached_property
    def fingerprint(self) -> int:
        """A checksum that changes with any list that the solver reads."""
        names = ("allowed.txt", "answers.txt", "everyday.txt", "offensive.txt")
        return binascii.crc32("|".join(map(self._read, names)).encode())

    def allows(self, word: str) -> bool:
        return word in self._allowed_set

    def definition(self, word: str) -> Definition | None:
        """Return the meaning of an answer. A challenge's rarer word may have none."""
        for line in self._read("definitions.tsv").splitlines():
            if line.startswith(f"{word}\t"):
                return Definition(*line.split("\t")[1:])
        return None

    @cached_property
    def _allowed_set(self) -> frozenset[str]:
        return frozenset(self.allowed)

    def _read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")


@cache
def english_lexicon(length: int) -> Lexicon:
    """Return the shipped English words of one length."""
    # A wheel carries the data inside the package; a checkout keeps it beside the package.
    package = Path(__file__).parent
    folder = package / "words" if (package / "words").is_dir() else package.parent / "words"
    return Lexicon(length, folder if length == CLASSIC_LENGTH else folder / str(length))
