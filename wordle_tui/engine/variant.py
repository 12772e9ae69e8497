"""The shape of a game."""

from dataclasses import dataclass

from wordle_tui.errors import BadInputError, quoted
from wordle_tui.lexicon import CLASSIC_LENGTH, Lexicon, lexicon_for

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

    @property
    def loss_guesses(self) -> int:
        """What a loss counts as in a mean."""
        return self.rows + 1

    def is_word(self, text: str) -> bool:
        """Whether `text` has the shape of a word, on our lists or not."""
        return len(text) == self.length and text.isascii() and text.isalpha()

    def parse_word(self, text: str) -> str:
        if not self.is_word(word := text.strip()):
            letters = number_word(self.length)
            raise BadInputError(f"{quoted(text)} is not a word of {letters} letters, A to Z.")
        return word.lower()

    def with_name(self, text: str) -> str:
        """`text` after the variant's name, which the classic game goes without."""
        return text if self == CLASSIC else f"{self.name} {text}"


CLASSIC = Variant("classic", CLASSIC_LENGTH, boards=1, rows=6)
# In the order in which a player is offered them.
VARIANTS = {
    variant.name: variant
    for variant in (
        CLASSIC,
        *(Variant(f"{n}-letter", n, boards=1, rows=CLASSIC.rows) for n in (4, 6, 7, 8)),
        *(Variant(f"{n}-board", CLASSIC.length, n, rows=CLASSIC.rows - 1 + n) for n in (2, 4)),
    )
}
ONE_BOARD_VARIANTS = [variant for variant in VARIANTS.values() if variant.boards == 1]
LENGTHS = sorted(variant.length for variant in ONE_BOARD_VARIANTS)
BOARD_COUNTS = sorted({variant.boards for variant in VARIANTS.values()})


def variant_for(length: int = CLASSIC.length, boards: int = CLASSIC.boards) -> Variant:
    for variant in VARIANTS.values():
        if (variant.length, variant.boards) == (length, boards):
            return variant
    if length not in LENGTHS:
        raise BadInputError(f"There is no game of {length} letters. Choose {_any_length()}.")
    if boards not in BOARD_COUNTS:
        choices = ", ".join(map(str, BOARD_COUNTS[:-1]))
        raise BadInputError(
            f"There is no game of {boards} boards. Choose {choices} or {BOARD_COUNTS[-1]}."
        )
    raise BadInputError(
        f"Several boards always have {number_word(CLASSIC.length)} letters. "
        "Choose a length or boards, not both."
    )


def variant_of(word: str, *others: str) -> Variant:
    """The game on one board that has words as long as these."""
    for text in (word, *others):
        if not (len(each := text.strip()) in LENGTHS and each.isascii() and each.isalpha()):
            raise BadInputError(f"{quoted(text)} is not a word of {_any_length()} letters, A to Z.")
        if len(each) != len(word.strip()):
            raise BadInputError(
                f"{quoted(word)} has {number_word(len(word.strip()))} letters, but {quoted(text)} "
                f"has {number_word(len(each))}. Give words of one length."
            )
    return variant_for(len(word.strip()))


def number_word(count: int) -> str:
    """A count of letters or rows, as the rules' messages spell it."""
    return _NUMBERS[count]


def _any_length() -> str:
    return f"{number_word(LENGTHS[0])} to {number_word(LENGTHS[-1])}"


def next_variant(variant: Variant) -> Variant:
    """The next that a player is offered, and after the last the first."""
    every = list(VARIANTS.values())
    return every[(every.index(variant) + 1) % len(every)]
