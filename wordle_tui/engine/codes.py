"""Short codes that stand for a word. The schemes are frozen: a code's word never changes."""

from string import ascii_lowercase
from typing import NamedTuple

from wordle_tui.errors import BadInputError, quoted

# No look-alikes, and no A, E, I, O or U to spell a word with. Its length, 23, is prime.
ALPHABET = "2346789CDFHJKMNPQRTVWXY"
_BASE = len(ALPHABET)
_LETTERS = len(ascii_lowercase)


class _Scheme(NamedTuple):
    """An encoding: the words of `lengths` are numbered in order, then shuffled by an affine map."""

    lengths: tuple[int, ...]
    digits: int
    factor: int
    offset: int

    @property
    def modulus(self) -> int:
        return int(_BASE**self.digits)

    def numbers(self, length: int) -> range:
        """Return the numbers given to the words of this length."""
        first = sum(_LETTERS**shorter for shorter in self.lengths if shorter < length)
        return range(first, first + _LETTERS**length)


# The sizes are far apart, so that a character dropped or doubled never makes another code.
_SCHEMES = {
    scheme.digits + 1: scheme
    for scheme in (
        _Scheme((5,), digits=6, factor=91_491_211, offset=52_711_903),
        _Scheme((4, 6, 7, 8), digits=9, factor=1_113_173_563_711, offset=647_290_118_357),
    )
}
CODE_LENGTH, LONG_CODE_LENGTH = _SCHEMES


def code_for(word: str) -> str:
    """Encode a lower-case word as a code that ends in a check digit."""
    (scheme,) = (scheme for scheme in _SCHEMES.values() if len(word) in scheme.lengths)
    index = _from_digits([ascii_lowercase.index(letter) for letter in word], _LETTERS)
    shuffled = (scheme.numbers(len(word))[index] * scheme.factor + scheme.offset) % scheme.modulus
    digits = _to_digits(shuffled, _BASE, scheme.digits)
    return "".join(ALPHABET[digit] for digit in [*digits, _check_digit(digits)])


def word_for(code: str) -> str:
    """Decode a code, in either case. Raise `BadInputError` if it is not valid."""
    if (scheme := _SCHEMES.get(len(code))) is None:
        raise BadInputError(
            f"{quoted(code)} is not a code: a code has {CODE_LENGTH} characters, "
            f"or {LONG_CODE_LENGTH}. Check it."
        )
    *digits, check = (ALPHABET.find(char.upper()) if char.isascii() else -1 for char in code)
    inverse = pow(scheme.factor, -1, scheme.modulus)
    number = (_from_digits(digits, _BASE) - scheme.offset) * inverse % scheme.modulus
    if -1 not in digits and check == _check_digit(digits):
        for length in scheme.lengths:
            if number in (numbers := scheme.numbers(length)):
                letters = _to_digits(numbers.index(number), _LETTERS, length)
                return "".join(ascii_lowercase[letter] for letter in letters)
    raise BadInputError(f"{quoted(code)} is not a valid code. Check it for a typing slip.")


def _from_digits(digits: list[int], base: int) -> int:
    return sum(digit * base**power for power, digit in enumerate(reversed(digits)))


def _to_digits(number: int, base: int, count: int) -> list[int]:
    return [number // base**power % base for power in reversed(range(count))]


def _check_digit(digits: list[int]) -> int:
    # Distinct non-zero weights in a prime base catch any one wrong digit and any one swap.
    return sum(weight * digit for weight, digit in enumerate(digits, start=1)) % _BASE
