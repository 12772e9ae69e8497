"""A parser for clues from a game played anywhere, such as `crane=BBYBG` or `CRANE ⬛⬛🟨⬛🟩`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from unicodedata import category, normalize

from wordle_tui.engine.feedback import Mark, Pattern, Row
from wordle_tui.engine.variant import CLASSIC, LENGTHS, ONE_BOARD_VARIANTS, Variant, number_word
from wordle_tui.errors import BadInputError, quoted

_SPELLINGS = {Mark.GRAY: "Bb.-_Xx0⬛⬜", Mark.YELLOW: "Yy1🟨🟦", Mark.GREEN: "Gg2🟩🟧"}
_MARKS = {char: mark for mark, chars in _SPELLINGS.items() for char in chars}
_SQUARES = "".join(char for char in _MARKS if not char.isascii())
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
_SHARE_HEADING = re.compile(
    r"Wordle( TUI( \S+){1,3}?| [#0-9,. ]+) [0-9X]/[0-9]\**( \(\d+ hints?\))?"
)
_SEPARATORS = re.compile(r"""(?:->|[\s=:,;|/&>→•*()\[\]{}"'`“”‘’])+""")
# What may lead up to a guess or a pattern: a row's number, a dash, or a word between clues.
_FILLER = re.compile(r"[1-9]\.?|[-–—]|row|and|then", re.I)
_TEMPLATE = re.compile(r"[a-z_.?*-]+", re.I)
_FORMAT_ADVICE = "Write crane=BBYBG (G green, Y yellow, B gray)."
_ADVICE_FOR_ANY_LENGTH = "Write the guess, =, and a colour for each letter: G, Y or B for gray."


def parse_clues(text: str, variant: Variant) -> list[Row]:
    """Parse every clue in `text`, in order. Nothing that could be part of a clue is ignored."""
    parts = list(_tokens(text, variant))
    if text.strip() and not parts:
        raise BadInputError(
            f"There is no clue in {quoted(' '.join(text.split()))}. {_FORMAT_ADVICE}"
        )
    half = len(parts) // 2
    layouts = [(parts[::2], parts[1::2]), (parts[:half], parts[half:])]
    if parts and not parts[0].isascii():  # Squares can't be taken for a guess, so they may lead.
        layouts += [(patterns, guesses) for guesses, patterns in layouts]
    for guesses, patterns in layouts:
        pairs = list(zip_longest(guesses, patterns, fillvalue=""))
        if not any(_problem(*pair, variant) for pair in pairs):
            return [Row(guess.lower(), Pattern(map(_MARKS.__getitem__, p))) for guess, p in pairs]
    advice = _FORMAT_ADVICE if variant == CLASSIC else _ADVICE_FOR_ANY_LENGTH
    raise BadInputError(f"{_first_problem(parts, variant)}. {advice}")


def detect_variant(texts: Sequence[str]) -> Variant | None:
    """Return the variant whose length best fits some words, clues and templates, or None.

    Five letters win a tie, so that a typo in one word is reported as a typo.
    """
    # In a template, * is a blank and not what stands between two clues.
    whole = [text for text in texts if len(text) in LENGTHS and _TEMPLATE.fullmatch(text)]
    rest = " ".join(text for text in texts if text not in whole)

    def part_matches(variant: Variant) -> list[bool]:
        return [
            len(part) == variant.length
            and bool(_TEMPLATE.fullmatch(part) or set(part) <= set(_MARKS))
            for part in [*whole, *_tokens(rest, variant)]
        ]

    matches = {
        variant: flags for variant in ONE_BOARD_VARIANTS if any(flags := part_matches(variant))
    }
    return max(matches, key=lambda v: 2 * sum(matches[v]) - len(matches[v]), default=None)


def clues_and_templates(texts: Sequence[str], variant: Variant) -> tuple[list[Row], list[str]]:
    """Split arguments into parsed clues and templates of greens, such as `_IGHT`."""
    plain = [text for text in texts if text.isascii() and not re.search("[=:]", text)]
    with_blanks = [text for text in plain if not text.isalpha()]
    no_patterns = [text for text in with_blanks if not set(text) <= set(_MARKS)]

    def clues_beside(templates: list[str]) -> tuple[list[Row], list[str]]:
        rest = " ".join(text for text in texts if text not in templates)
        return parse_clues(rest, variant), templates

    # CRANE and ..Y.G are templates too, but only where they can't be read as a clue.
    for templates in ([], no_patterns, with_blanks):
        with suppress(BadInputError):
            return clues_beside(templates)
    return clues_beside(plain)


def _tokens(text: str, variant: Variant) -> Iterator[str]:
    """Yield the guesses and patterns in `text`, without separators or filler."""
    length = variant.length
    # NFKC also undoes a phone's … for three dots.
    shown = (c for c in text if c not in _VARIATION_SELECTORS and category(c) != "Cf")
    text = _SHARE_HEADING.sub(" ", normalize("NFKC", "".join(shown)), count=1)
    # A row may be spelled out, as C R A N E or 0,0,1,0,2, or touch its squares.
    tile = rf"[\w.\-{_SQUARES}]"
    spelled_out = rf"(?<!{tile}){tile}(?:[ \t,]+{tile}){{{length - 1}}}(?!{tile})"
    text = re.sub(spelled_out, lambda row: re.sub(r"[ \t,]", "", row[0]), text)
    squares = f"(?<![{_SQUARES}])([{_SQUARES}]{{{length}}})(?![{_SQUARES}])\\.?"
    parts = [part for part in _SEPARATORS.split(re.sub(squares, r" \1 ", text)) if part]
    for number, part in enumerate(parts, start=1):
        marks = set(part[:length])
        # A last dot is a full stop where gray is written some other way.
        if part[length:] == "." and "." not in marks and marks & set(_SPELLINGS[Mark.GRAY]):
            yield part[:length]
        elif variant.is_word(part) or not _FILLER.fullmatch(part) or number == len(parts):
            yield part


def _problem(guess: str, pattern: str, variant: Variant) -> str | None:
    """Return why a guess and a pattern are not a clue, or None if they are one."""
    length = number_word(variant.length)
    if not guess.isascii() and set(guess) <= set(_MARKS):
        return "each row of squares needs its guess"
    if not variant.is_word(guess):
        return f"the guess must be {length} letters, A to Z"
    if not pattern:
        return "it needs a guess and then its colours"
    if unknown := [char for char in pattern if char not in _MARKS]:
        return f"{quoted(unknown[0])} is not a colour"
    return None if len(pattern) == variant.length else f"the pattern must be {length} colours"


def _first_problem(parts: list[str], variant: Variant) -> str:
    return next(
        f"{quoted(f'{guess} {pattern}'.strip())} is not a clue: {problem}"
        for guess, pattern in zip_longest(parts[::2], parts[1::2], fillvalue="")
        if (problem := _problem(guess, pattern, variant))
    )
