"""The shape of a game."""

from dataclasses import dataclass

from wordle_tui.errors import BadInputError, quoted
from wordle_tui.lexicon import Lexicon, lexicon_for

LOSS = "X"
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True, slots=True)
class Variant:
    """`name` is how the stats file and share texts tell it from the others."""

    name: str
    length: int
    boards: int
    rows: int

    @property
    def lexicon(self) -> Lexicon:
        return lexicon_for(self.length)

    @property
    def outcomes(self) -> tuple[str, ...]:
        """The ways that a game can end: the row of a win, or `LOSS`."""
        return (*(str(rows) for rows in range(self.boards, self.rows + 1)), LOSS)

    def outcome(self, rows: int, won: bool = True) -> str:
        return str(rows) if won and rows <= self.rows else LOSS

    def is_word(self, text: str) -> bool:
        """Whether `text` has the shape of a word, on our lists or not."""
        return len(text) == self.length and text.isascii() and text.isalpha()

    def parse_word(self, text: str) -> str:
        if not self.is_word(word := text.strip()):
            letters = in_words(self.length)
            raise BadInputError(f"{quoted(text)} is not a word of {letters} letters, A to Z.")
        return word.lower()

    def labelled(self, text: str) -> str:
        """`text` after the variant's name, which the classic game goes without."""
        return text if self == CLASSIC else f"{self.name} {text}"


CLASSIC = Variant("classic", length=5, boards=1, rows=6)
VARIANTS = {variant.name: variant for variant in (CLASSIC,)}


def in_words(count: int) -> str:
    """A count of letters or rows, as the rules' messages spell it."""
    return _NUMBERS[count]
