"""The variants of the game in each language, and how to find the one that a player means."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Self

from wordle_tui.engine.language import ENGLISH, LANGUAGES, Language
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.lexicon import Alphabet, Lexicon

LOSS = "X"
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True)
class Variant:
    """One way to play: a language, a word length and a number of boards.

    Games with the same `name` share a daily, a streak and statistics. In a language that mixes
    lengths, the variants of all its lengths have one name, and `fitted_to` moves between them.
    """

    language: Language
    length: int
    boards: int = 1
    # The rows that it has beyond one for each board.
    spare_rows: int = 5

    @cached_property
    def name(self) -> str:
        """Its name in the stats file and in share texts, such as `6-letter` or `fr 4-board`."""
        shape = f"{self.boards}-board" if self.boards > 1 else f"{self.length}-letter"
        if self.language == ENGLISH:
            return "classic" if self.is_main else shape
        return self.language.code if self.is_main else f"{self.language.code} {shape}"

    @property
    def is_main(self) -> bool:
        """Whether this is its language's main game: one board, of the usual length."""
        language = self.language
        return self.boards == 1 and (language.mixes_lengths or self.length == language.usual_length)

    @property
    def rows(self) -> int:
        return self.boards + self.spare_rows

    @property
    def lexicon(self) -> Lexicon:
        """The words of this length."""
        return self.language.lexicons[self.length]

    @property
    def answer_lexicons(self) -> list[Lexicon]:
        """The lexicons that its daily and practice answers come from, shortest first."""
        lexicons = self.language.lexicons
        lengths = sorted(lexicons) if self.language.mixes_lengths else [self.length]
        return [lexicons[length] for length in lengths]

    @property
    def alphabet(self) -> Alphabet:
        return self.language.alphabet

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

    def fitted_to(self, answer: str) -> Self:
        """Return the variant as wide as `answer` if its language mixes lengths, or else itself."""
        fits = self.language.mixes_lengths and len(answer) in self.language.lexicons
        return replace(self, length=len(answer)) if fits else self

    def is_word(self, text: str) -> bool:
        """Return whether `text` has this length and alphabet, in any case, listed or not."""
        return len(text) == self.length and self.language.alphabet.spells(text.lower())

    def parse_word(self, text: str) -> str:
        """Return typed text as the tiles spell it, or raise `BadInputError`."""
        if not self.is_word(word := self.alphabet.fold(text)):
            raise _not_a_word(text, number_word(self.length), self.alphabet)
        return word

    def with_name(self, text: str) -> str:
        """Return `text` with the variant's name before it. The classic game's is left out."""
        return text if self == CLASSIC else f"{self.name} {text}"


def main_variant(language: Language) -> Variant:
    """Return a language's variant with one board and its usual word length."""
    return Variant(language, language.usual_length)


# The English game of five letters on one board.
CLASSIC = main_variant(ENGLISH)


def variants_of(language: Language) -> list[Variant]:
    """Return the variants that each have a daily, in the order in which they are offered."""
    main = main_variant(language)
    lengths = [each for each in one_board_variants(language) if not each.is_main]
    return [main, *lengths, *(replace(main, boards=n) for n in language.board_counts if n > 1)]


def one_board_variants(language: Language) -> list[Variant]:
    """Return a variant for each length that the language has words of, the usual length first."""
    main = main_variant(language)
    others = (Variant(language, n) for n in sorted(language.lexicons) if n != main.length)
    return [main, *others]


@cache
def shipped_variants() -> dict[str, Variant]:
    """Return the variants of every shipped language, by name."""
    return {each.name: each for language in LANGUAGES.values() for each in variants_of(language)}


def variant_for(
    length: int | None = None, boards: int = 1, language: Language = ENGLISH
) -> Variant:
    """Return a language's variant of this shape, or raise `BadInputError`."""
    variant = Variant(language, language.usual_length if length is None else length, boards)
    game = "game" if language == ENGLISH else f"{language.name} game"
    if variant.length not in language.lexicons:
        raise BadInputError(
            f"There is no {game} of {length} letters. Choose {lengths_text(language.lexicons)}."
        )
    if boards not in language.board_counts:
        choices = _or_list([str(count) for count in language.board_counts])
        raise BadInputError(f"There is no {game} of {boards} boards. Choose {choices}.")
    if boards > 1 and variant.length != language.usual_length:
        raise BadInputError(
            f"Several boards always have {number_word(language.usual_length)} letters. "
            "Choose a length or boards, not both."
        )
    return variant


def variant_of(text: str, language: Language) -> Variant:
    """Return the language's one-board variant for a typed word, or raise `BadInputError`."""
    word = language.alphabet.fold(text)
    if not (len(word) in language.lexicons and language.alphabet.spells(word)):
        raise _not_a_word(text, lengths_text(language.lexicons), language.alphabet)
    return Variant(language, len(word))


def next_variant(variant: Variant) -> Variant:
    """Return the variant that follows this one on the menus, wrapping round in its language."""
    variants = variants_of(variant.language)
    index = [each.name for each in variants].index(variant.name)
    return variants[(index + 1) % len(variants)]


def number_word(count: int) -> str:
    """Spell out a number from 0 to 9, such as `five`."""
    return _NUMBERS[count]


def lengths_text(word_lengths: Iterable[int]) -> str:
    """Spell out word lengths, such as `five`, `four or six` or `four to eight`."""
    lengths = sorted(set(word_lengths))
    words = [number_word(length) for length in lengths]
    is_run = len(lengths) == lengths[-1] - lengths[0] + 1 > 2
    return f"{words[0]} to {words[-1]}" if is_run else _or_list(words)


def _or_list(items: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _not_a_word(text: str, lengths: str, alphabet: Alphabet) -> BadInputError:
    problem = f"{quoted(text)} is not a word of {lengths} letters, {alphabet.description}."
    return BadInputError(f"{problem} {alphabet.two_tile_note(text)}".rstrip())
