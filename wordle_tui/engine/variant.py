"""The variants of the game, and how to find the one that a player means."""

from dataclasses import dataclass, field

from wordle_tui.errors import BadInputError, quoted
from wordle_tui.lexicon import CLASSIC_LENGTH, Alphabet, Lexicon, english_lexicon

LOSS = "X"
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True, slots=True)
class Variant:
    """One way to play: its words, and its numbers of boards and rows.

    `name` identifies it in the stats file and in share texts.
    """

    name: str
    lexicon: Lexicon = field(hash=False, repr=False)
    boards: int
    rows: int

    @property
    def length(self) -> int:
        return self.lexicon.length

    @property
    def alphabet(self) -> Alphabet:
        return self.lexicon.alphabet

    @property
    def outcomes(self) -> tuple[str, ...]:
        """The ways that a game can end: the row of a win, or `LOSS`."""
        return (*(str(rows) for rows in range(self.boards, self.rows + 1)), LOSS)

    def outcome(self, rows: int, won: bool = True) -> str:
        """Return the outcome of a game that ended after this many rows."""
        return str(rows) if won and rows <= self.rows else LOSS

    @property
    def loss_guesses(self) -> int:
        """The number of guesses that a loss counts as in a mean."""
        return self.rows + 1

    def is_word(self, text: str) -> bool:
        """Return whether `text` has this length and alphabet, in any case, listed or not."""
        return len(text) == self.lexicon.length and self.lexicon.alphabet.spells(text.lower())

    def parse_word(self, text: str) -> str:
        """Return typed text as the tiles spell it, or raise `BadInputError`."""
        if not self.is_word(word := self.alphabet.fold(text)):
            letters = f"{number_word(self.length)} letters, {self.alphabet.description}"
            raise BadInputError(f"{quoted(text)} is not a word of {letters}.")
        return word

    def with_name(self, text: str) -> str:
        """Return `text` with the variant's name before it. The classic game's is left out."""
        return text if self == CLASSIC else f"{self.name} {text}"


CLASSIC = Variant("classic", english_lexicon(CLASSIC_LENGTH), boards=1, rows=6)
# In the order in which a player is offered them.
VARIANTS = {
    variant.name: variant
    for variant in (
        CLASSIC,
        *(
            Variant(f"{n}-letter", english_lexicon(n), boards=1, rows=CLASSIC.rows)
            for n in (4, 6, 7, 8)
        ),
        *(Variant(f"{n}-board", CLASSIC.lexicon, n, rows=CLASSIC.rows - 1 + n) for n in (2, 4)),
    )
}
ONE_BOARD_VARIANTS = [variant for variant in VARIANTS.values() if variant.boards == 1]
LENGTHS = sorted(variant.length for variant in ONE_BOARD_VARIANTS)
BOARD_COUNTS = sorted({variant.boards for variant in VARIANTS.values()})


def variant_for(length: int = CLASSIC.length, boards: int = CLASSIC.boards) -> Variant:
    """Return the English variant of this shape, or raise `BadInputError`."""
    for variant in VARIANTS.values():
        if (variant.length, variant.boards) == (length, boards):
            return variant
    if length not in LENGTHS:
        raise BadInputError(f"There is no game of {length} letters. Choose {_length_range()}.")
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
    """Return the one-board English variant whose words are as long as these."""
    for text in (word, *others):
        if not (
            len(stripped := text.strip()) in LENGTHS and stripped.isascii() and stripped.isalpha()
        ):
            raise BadInputError(
                f"{quoted(text)} is not a word of {_length_range()} letters, A to Z."
            )
        if len(stripped) != len(word.strip()):
            raise BadInputError(
                f"{quoted(word)} has {number_word(len(word.strip()))} letters, but {quoted(text)} "
                f"has {number_word(len(stripped))}. Give words of one length."
            )
    return variant_for(len(word.strip()))


def number_word(count: int) -> str:
    """Spell out a number from 0 to 9, such as `five`."""
    return _NUMBERS[count]


def _length_range() -> str:
    return f"{number_word(LENGTHS[0])} to {number_word(LENGTHS[-1])}"


def next_variant(variant: Variant) -> Variant:
    """Return the variant that follows this one on the menus, wrapping round at the end."""
    variants = list(VARIANTS.values())
    return variants[(variants.index(variant) + 1) % len(variants)]
