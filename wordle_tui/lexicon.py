"""The words of a game: its alphabet, and its lists, which are read on first use."""

import binascii
from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

CLASSIC_LENGTH = 5
# The source of a meaning that a player wrote. It has no part of speech, and needs no credit.
PACK_SOURCE = "pack"
# It parts the spellings, and the meanings, of a pack's words that have the same tiles.
ALTERNATIVES = " / "
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_PACKAGE = Path(__file__).parent
WORDS_FOLDER = _PACKAGE / "words" if (_PACKAGE / "words").is_dir() else _PACKAGE.parent / "words"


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
    # Empty where they are not known, so that no advice speaks of them.
    vowels: str = ""

    def fold(self, text: str) -> str:
        """Return typed text as the tiles would spell it."""
        text = text.strip().lower()
        if text.isascii():
            return text
        # Imported here, so that English never loads it.
        from unicodedata import combining, normalize

        text = normalize("NFC", text)
        if not self.folds_accents:
            return text
        digraphs = dict(self.digraphs)
        decomposed = "".join(
            letter if letter in self.letters else digraphs.get(letter, normalize("NFD", letter))
            for letter in text
        )
        return "".join(letter for letter in decomposed if not combining(letter))

    def two_tile_note(self, text: str) -> str:
        """Return a sentence on the first letter of `text` that takes two tiles, if there is one."""
        found = ((letter, tiles) for letter, tiles in self.digraphs if letter in text.lower())
        return next(
            (f"Its {letter} takes two tiles, as {tiles.upper()}." for letter, tiles in found), ""
        )

    def spells(self, word: str) -> bool:
        """Return whether a folded word has only this alphabet's letters."""
        return not word.strip(self.letters)


def capitals(word: str) -> str:
    """Return a word in capitals. A letter with no capital of its own, such as ß, is kept.

    So is the Turkish dotless i, which would otherwise look the same as the dotted one.
    """
    if word.isascii():
        return word.upper()
    return "".join(each.upper() if each.upper().lower() == each else each for each in word)


A_TO_Z = Alphabet("abcdefghijklmnopqrstuvwxyz", "A to Z", vowels="aeiou")
_PLAIN = A_TO_Z._replace(folds_accents=True)
# By language code. Each follows that language's best-known game.
ALPHABETS = {
    "en": A_TO_Z,
    "es": _PLAIN._replace(letters="abcdefghijklmnñopqrstuvwxyz", description="A to Z and Ñ"),
    "fr": _PLAIN._replace(digraphs=(("œ", "oe"), ("æ", "ae"))),
    "de": _PLAIN._replace(digraphs=(("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ß", "ss"))),
    "pt": _PLAIN,
    "nl": _PLAIN._replace(digraphs=(("ĳ", "ij"),)),
}


class Lexicon(ABC):
    """Word lists whose words all have one length and one alphabet."""

    def __init__(self, length: int, alphabet: Alphabet) -> None:
        self.length, self.alphabet = length, alphabet

    @property
    @abstractmethod
    def allowed(self) -> tuple[str, ...]:
        """The listed guesses, most familiar first."""

    @property
    @abstractmethod
    def answers(self) -> tuple[str, ...]:
        """The words that practice draws from and the solver expects, in alphabetical order."""

    @property
    @abstractmethod
    def everyday(self) -> frozenset[str]:
        """The allowed words that an ordinary player knows. Every answer is one."""

    @property
    @abstractmethod
    def offensive(self) -> frozenset[str]:
        """Slurs and coarse words: legal guesses, but never suggested."""

    @property
    @abstractmethod
    def schedule(self) -> tuple[str, ...]:
        """The daily answers."""

    @property
    @abstractmethod
    def fingerprint(self) -> int:
        """A checksum that changes with any list that the solver reads."""

    @abstractmethod
    def definition(self, word: str) -> Definition | None:
        """Return the meaning of an answer. A challenge's rarer word may have none."""

    def spellings(self, word: str) -> list[str]:
        """Return each way in which an answer is written, such as papa and papá."""
        definition = self.definition(word)
        return ((definition and definition.spelling) or word).split(ALTERNATIVES)

    def allows(self, word: str) -> bool:
        """Return whether a folded word of this length is accepted as a guess."""
        return word in self._allowed_set

    def with_accents(self, word: str) -> str:
        """Return a word as its tiles show it once it is played, a letter for each tile."""
        return word

    @cached_property
    def _allowed_set(self) -> frozenset[str]:
        return frozenset(self.allowed)


class FolderLexicon(Lexicon):
    """The lists in the files of one folder. Its schedule is frozen, from puzzle 1 on."""

    def __init__(self, length: int, folder: Path, alphabet: Alphabet = A_TO_Z) -> None:
        super().__init__(length, alphabet)
        self.folder = folder

    @cached_property
    def allowed(self) -> tuple[str, ...]:
        # Where the licences differ, the words' order is in a file apart from the words.
        familiar = filter(self.allows, self._read_optional("familiar.txt").split())
        return tuple(dict.fromkeys([*familiar, *self._read("allowed.txt").split()]))

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(self._read("answers.txt").split())

    @cached_property
    def everyday(self) -> frozenset[str]:
        return frozenset(self._read("everyday.txt").split())

    @cached_property
    def offensive(self) -> frozenset[str]:
        return frozenset(self._read("offensive.txt").split())

    @cached_property
    def schedule(self) -> tuple[str, ...]:
        letters = binascii.a2b_base64(self._read("schedule.txt")).decode()
        return tuple(
            letters[start : start + self.length] for start in range(0, len(letters), self.length)
        )

    @cached_property
    def fingerprint(self) -> int:
        names = ("allowed.txt", "answers.txt", "everyday.txt", "offensive.txt")
        lists = "|".join(map(self._read, names)) + self._read_optional("familiar.txt")
        return binascii.crc32(lists.encode())

    def definition(self, word: str) -> Definition | None:
        for line in self._read("definitions.tsv").splitlines():
            if line.startswith(f"{word}\t"):
                return Definition(*line.split("\t")[1:])
        return None

    def with_accents(self, word: str) -> str:
        return self._accented.get(word, word)

    @cached_property
    def _accented(self) -> dict[str, str]:
        # Folding the whole file at once is several times quicker than a word at a time.
        text = self._read_optional("spellings.txt").lower()
        plain = text.translate({ord(c): self.alphabet.fold(c) for c in set(text) if c.isalpha()})
        return dict(zip(plain.split(), text.split(), strict=True))

    @cached_property
    def _allowed_set(self) -> frozenset[str]:
        return frozenset(self._read("allowed.txt").split())

    def _read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def _read_optional(self, name: str) -> str:
        return self._read(name) if (self.folder / name).exists() else ""


class ListLexicon(Lexicon):
    """Answers that are held in memory, each with its meaning or None.

    They are accepted as guesses, and so are the words of `guesses`. With None, any letters are.
    """

    def __init__(
        self,
        length: int,
        alphabet: Alphabet,
        meanings: Mapping[str, Definition | None],
        guesses: Lexicon | None = None,
    ) -> None:
        super().__init__(length, alphabet)
        self._meanings, self._guesses = meanings, guesses

    @cached_property
    def allowed(self) -> tuple[str, ...]:
        others = self._guesses.allowed if self._guesses else ()
        return tuple(dict.fromkeys([*self.answers, *others]))

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(sorted(self._meanings))

    @cached_property
    def everyday(self) -> frozenset[str]:
        return frozenset(self.answers).union(self._guesses.everyday if self._guesses else ())

    @cached_property
    def offensive(self) -> frozenset[str]:
        return self._guesses.offensive.difference(self.answers) if self._guesses else frozenset()

    @property
    def schedule(self) -> tuple[str, ...]:
        return self.answers

    @cached_property
    def fingerprint(self) -> int:
        others = self._guesses.fingerprint if self._guesses else 0
        return binascii.crc32(" ".join(self.answers).encode(), others)

    def definition(self, word: str) -> Definition | None:
        return self._meanings.get(word)

    def allows(self, word: str) -> bool:
        if self._guesses is None:
            return self.alphabet.spells(word)
        return word in self._meanings or self._guesses.allows(word)
