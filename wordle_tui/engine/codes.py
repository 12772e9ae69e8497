"""Short codes that stand for a word. The schemes are frozen: a code's word never changes."""

from string import ascii_lowercase
from typing import NamedTuple

from wordle_tui.engine.language import ENGLISH, LANGUAGES, Language
from wordle_tui.engine.variant import Variant
from wordle_tui.errors import BadInputError, quoted

# No look-alikes, and no A, E, I, O or U to spell a word with. Its length, 23, is prime.
ALPHABET = "2346789CDFHJKMNPQRTVWXY"
_BASE = len(ALPHABET)
_SPANISH_LETTERS = ascii_lowercase + "ñ"


class _Block(NamedTuple):
    """Every string of one length in one language's letters."""

    language: str
    length: int
    letters: str = ascii_lowercase

    @property
    def size(self) -> int:
        return int(len(self.letters) ** self.length)


class _Scheme(NamedTuple):
    """An encoding: the words of `blocks` are numbered in order, then shuffled by an affine map.

    A new block can therefore be added at the end, and no other code changes.
    """

    blocks: tuple[_Block, ...]
    digits: int
    factor: int
    offset: int

    @property
    def modulus(self) -> int:
        return int(_BASE**self.digits)

    def numbers(self, block: _Block) -> range:
        """Return the numbers given to the words of a block."""
        first = sum(earlier.size for earlier in self.blocks[: self.blocks.index(block)])
        return range(first, first + block.size)


_LONG_BLOCKS = (
    *(_Block("en", length) for length in (4, 6, 7, 8)),
    _Block("es", 5, _SPANISH_LETTERS),
    *(_Block(language, 5) for language in ("fr", "de", "pt", "nl")),
)
# The sizes are far apart, so that a character dropped or doubled never makes another code.
_SCHEMES = {
    scheme.digits + 1: scheme
    for scheme in (
        _Scheme((_Block("en", 5),), digits=6, factor=91_491_211, offset=52_711_903),
        _Scheme(_LONG_BLOCKS, digits=9, factor=1_113_173_563_711, offset=647_290_118_357),
    )
}
_BLOCKS = {
    (block.language, block.length): (scheme, block)
    for scheme in _SCHEMES.values()
    for block in scheme.blocks
}
CODE_LENGTH, LONG_CODE_LENGTH = _SCHEMES


def has_codes(variant: Variant) -> bool:
    """Return whether a code can stand for a game of this variant. A pack's games have none."""
    return variant.boards == 1 and (variant.language.code, variant.length) in _BLOCKS


def code_for(word: str, language: Language = ENGLISH) -> str:
    """Encode a language's folded word as a code that ends in a check digit."""
    scheme, block = _BLOCKS[language.code, len(word)]
    index = _from_digits([block.letters.index(letter) for letter in word], len(block.letters))
    shuffled = (scheme.numbers(block)[index] * scheme.factor + scheme.offset) % scheme.modulus
    digits = _to_digits(shuffled, _BASE, scheme.digits)
    return "".join(ALPHABET[digit] for digit in [*digits, _check_digit(digits)])


def word_for(code: str) -> str:
    """Return the word of a code, in either case. Raise `BadInputError` if it is not valid."""
    block, index = _decode(code)
    digits = _to_digits(index, len(block.letters), block.length)
    return "".join(block.letters[digit] for digit in digits)


def language_for(code: str) -> Language:
    """Return the language of a code. Raise `BadInputError` if it is not valid."""
    block, _ = _decode(code)
    return LANGUAGES[block.language]


def _decode(code: str) -> tuple[_Block, int]:
    """Return a code's block, and the index of its word there."""
    if (scheme := _SCHEMES.get(len(code))) is None:
        raise BadInputError(
            f"{quoted(code)} is not a code: a code has {CODE_LENGTH} characters, "
            f"or {LONG_CODE_LENGTH}. Check it."
        )
    *digits, check = (ALPHABET.find(char.upper()) if char.isascii() else -1 for char in code)
    inverse = pow(scheme.factor, -1, scheme.modulus)
    number = (_from_digits(digits, _BASE) - scheme.offset) * inverse % scheme.modulus
    if -1 not in digits and check == _check_digit(digits):
        for block in scheme.blocks:
            if number in (numbers := scheme.numbers(block)):
                return block, numbers.index(number)
    raise BadInputError(f"{quoted(code)} is not a valid code. Check it for a typing slip.")


def _from_digits(digits: list[int], base: int) -> int:
    return sum(digit * base**power for power, digit in enumerate(reversed(digits)))


def _to_digits(number: int, base: int, count: int) -> list[int]:
    return [number // base**power % base for power in reversed(range(count))]


def _check_digit(digits: list[int]) -> int:
    # Distinct non-zero weights in a prime base catch any one wrong digit and any one swap.
    return sum(weight * digit for weight, digit in enumerate(digits, start=1)) % _BASE
