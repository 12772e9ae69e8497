"""Short codes that stand for a word. The scheme is frozen: a code's word never changes."""

import re
from string import ascii_lowercase

from wordle_tui.errors import BadInputError, quoted
from wordle_tui.lexicon import WORD_LENGTH

# No look-alikes, and no A, E, I, O or U to spell a word with. Its length, 23, is prime.
ALPHABET = "2346789CDFHJKMNPQRTVWXY"
_BASE = len(ALPHABET)
_DIGITS = 6
CODE_LENGTH = _DIGITS + 1

# An affine shuffle of the numbers, so that similar words get unlike codes.
_MODULUS = _BASE**_DIGITS
_FACTOR = 91_491_211
_OFFSET = 52_711_903

_IN_SHARE_TEXT = re.compile(r"(?:^|wordle |tui )(?:practice|challenge|play)\s+(\w+)", re.IGNORECASE)


def code_for(word: str) -> str:
    number = 0
    for letter in word:
        number = number * len(ascii_lowercase) + ascii_lowercase.index(letter)
    digits = _digits((number * _FACTOR + _OFFSET) % _MODULUS, _BASE, _DIGITS)
    return "".join(ALPHABET[digit] for digit in [*digits, _check_digit(digits)])


def code_in(text: str) -> str:
    """The code in a share text or an invitation. Any other text is taken to be a bare code."""
    named = _IN_SHARE_TEXT.search(text)
    return named[1] if named else text.strip()


def word_for(text: str) -> str:
    """The word behind a code, which may be given alone or inside a share text."""
    code = code_in(text)
    if len(code) != CODE_LENGTH:
        raise BadInputError(
            f"{quoted(code)} is not a code: a code has {CODE_LENGTH} characters. Check it."
        )
    *digits, check = (ALPHABET.find(char.upper()) if char.isascii() else -1 for char in code)
    shuffled = sum(digit * _BASE**power for power, digit in enumerate(reversed(digits)))
    number = (shuffled - _OFFSET) * pow(_FACTOR, -1, _MODULUS) % _MODULUS
    letters = len(ascii_lowercase)
    if -1 in digits or check != _check_digit(digits) or number >= letters**WORD_LENGTH:
        raise BadInputError(f"{quoted(code)} is not a valid code. Check it for a typing slip.")
    return "".join(ascii_lowercase[digit] for digit in _digits(number, letters, WORD_LENGTH))


def _digits(number: int, base: int, count: int) -> list[int]:
    return [number // base**power % base for power in reversed(range(count))]


def _check_digit(digits: list[int]) -> int:
    # Distinct non-zero weights in a prime base catch any one wrong digit and any one swap.
    return sum(weight * digit for weight, digit in enumerate(digits, start=1)) % _BASE
