"""The languages that can be played: English, the others that are shipped, and players' packs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wordle_tui.errors import BadInputError, quoted
from wordle_tui.lexicon import (
    ALPHABETS,
    CLASSIC_LENGTH,
    WORDS_FOLDER,
    Alphabet,
    FolderLexicon,
    Lexicon,
)

LENGTHS = (4, 5, 6, 7, 8)
BOARD_COUNTS = (1, 2, 4)
# The language code of a pack is this prefix followed by the pack's name.
PACK_PREFIX = "pack "


@dataclass(frozen=True, repr=False)
class Language:
    """A body of words to play with, which is shipped or is a player's pack.

    `code` identifies it in the stats file and in share texts, and `name` is for the screen.
    `lexicons` has its words by length. Two languages are equal if their `code` and `edition` are,
    so one whose words can change needs a checksum of them as its `edition`.
    """

    code: str
    name: str = field(compare=False)
    alphabet: Alphabet = field(compare=False)
    lexicons: Mapping[int, Lexicon] = field(compare=False)
    # The layout that its players usually have, as the `keyboard` setting names it.
    keyboard: str = field(default="qwerty", compare=False)
    board_counts: tuple[int, ...] = field(default=(1,), compare=False)
    # Whether all its lengths make one game, with each puzzle as wide as its answer.
    mixes_lengths: bool = field(default=False, compare=False)
    edition: str = ""

    @property
    def is_pack(self) -> bool:
        return self.code.startswith(PACK_PREFIX)

    @property
    def usual_length(self) -> int:
        """The length that is meant when none is given: the nearest that it has to five."""
        return min(self.lexicons, key=lambda length: (abs(length - CLASSIC_LENGTH), -length))

    def __repr__(self) -> str:
        return f"<Language {self.code}>"


def _shipped(code: str, name: str, keyboard: str = "qwerty") -> Language:
    lexicon = FolderLexicon(CLASSIC_LENGTH, WORDS_FOLDER / code, ALPHABETS[code])
    return Language(code, name, lexicon.alphabet, {lexicon.length: lexicon}, keyboard, BOARD_COUNTS)


ENGLISH = Language(
    "en",
    "English",
    ALPHABETS["en"],
    {
        n: FolderLexicon(n, WORDS_FOLDER if n == CLASSIC_LENGTH else WORDS_FOLDER / str(n))
        for n in LENGTHS
    },
    board_counts=BOARD_COUNTS,
)
# The shipped languages by code, in the order in which a player is offered them.
LANGUAGES = {
    language.code: language
    for language in (
        ENGLISH,
        _shipped("es", "Spanish"),
        _shipped("fr", "French", "azerty"),
        _shipped("de", "German", "qwertz"),
        _shipped("pt", "Portuguese"),
        _shipped("nl", "Dutch"),
    )
}


def parse_language(code: str) -> Language:
    """Return the shipped language with this code, in any case, or raise `BadInputError`."""
    if code.lower() not in LANGUAGES:
        raise BadInputError(
            f"{quoted(code)} is not a language. Choose from: {', '.join(LANGUAGES)}."
        )
    return LANGUAGES[code.lower()]
