"""Short codes that stand for a word. The scheme is frozen: a code's word never changes."""

from string import ascii_lowercase

from wordle_tui.errors import BadInputError, quoted

# No look-alikes, and no A, E, I, O or U to spell a word with. Its length, 23, is prime.
ALPHABET = "2346789CDFHJKMNPQRTVWXY"
_BASE = len(ALPHABET)
_LETTERS = 5
_DIGITS = 6
CODE_LENGTH = _DIGITS + 1

# An affine shuffle of the numbers, so that similar words get unlike codes.
_MODULUS = _BASE**_DIGITS
_FACTOR = 91_491_211
_OFFSET = 52_711_903


def code_for(word: str) -> str:
    number = 0
    for letter in word:
        number = number * len(ascii_lowercase) + ascii_lowercase.index(letter)
    digits = _digits((number * _FACTOR + _OFFSET) % _MODULUS, _BASE, _DIGITS)
    return "".join(ALPHABET[digit] for digit in [*digits, _check_digit(digits)])


def word_for(code: str) -> str:
    if len(code) != CODE_LENGTH:
        raise BadInputError(
            f"{quoted(code)} is not a code: a code has {CODE_LENGTH} characters. Check it."
        )
    *digits, check = (ALPHABET.find(char.upper()) if char.isascii() else -1 for char in code)
    shuffled = sum(digit * _BASE**power for power, digit in enumerate(reversed(digits)))
    number = (shuffled - _OFFSET) * pow(_FACTOR, -1, _MODULUS) % _MODULUS
    letters = len(ascii_lowercase)
    if -1 in digits or check != _check_digit(digits) or number >= letters**_LETTERS:
        raise BadInputError(f"{quoted(code)} is not a valid code. Check it for a typing slip.")
    return "".join(ascii_lowercase[digit] for digit in _digits(number, letters, _LETTERS))


def _digits(number: int, base: int, count: int) -> list[int]:
    return [number // base**power % base for power in reversed(range(count))]


def _check_digit(digits: list[int]) -> int:
    # Distinct non-zero weights in a prime base catch any one wrong digit and any one swap.
    return sum(weight * digit for weight, digit in enumerate(digits, start=1)) % _BASE
