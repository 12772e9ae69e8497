"""A parser for clues from a game played anywhere, such as `crane=BBYBG` or `CRANE ⬛⬛🟨⬛🟩`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from unicodedata import category, normalize

from wordle_tui.engine.feedback import Mark, Pattern, Row
from wordle_tui.engine.language import LENGTHS, Language
from wordle_tui.engine.variant import CLASSIC, Variant, number_word, one_board_variants
from wordle_tui.errors import BadInputError, quoted

_SPELLINGS = {Mark.GRAY: "Bb.-_Xx0⬛⬜", Mark.YELLOW: "Yy1🟨🟦", Mark.GREEN: "Gg2🟩🟧"}
_MARKS = {char: mark for mark, chars in _SPELLINGS.items() for char in chars}
_SQUARES = "".join(char for char in _MARKS if not char.isascii())
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
_SHARE_HEADING = re.compile(
    r"Wordle( TUI( \S+){1,4}?| [#0-9,. ]+) [0-9X]/[0-9]\**( \(\d+ hints?\))?"
)
_SEPARATORS = re.compile(r"""(?:->|[\s=:,;|/&>→•*()\[\]{}"'`“”‘’])+""")
# What may lead up to a guess or a pattern: a row's number, a dash, or a word between clues.
_FILLER = re.compile(r"[1-9]\.?|[-–—]|row|and|then", re.I)
_TEMPLATE = re.compile(r"(?:[^\W\d]|[.?*-])+")
_EXAMPLE_PATTERNS = ("BBYBG", "GBBBB", "BYBBB", "BBBBY")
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
    if parts and _has_squares(parts[0]):  # Squares can't be taken for a guess, so they may lead.
        layouts += [(patterns, guesses) for guesses, patterns in layouts]
    for guesses, patterns in layouts:
        pairs = list(zip_longest(guesses, patterns, fillvalue=""))
        if not any(_problem(*pair, variant) for pair in pairs):
            return [Row(variant.parse_word(guess), _pattern(colours)) for guess, colours in pairs]
    advice = _FORMAT_ADVICE if variant.length == CLASSIC.length else _ADVICE_FOR_ANY_LENGTH
    raise BadInputError(f"{_first_problem(parts, variant)}. {advice}")


def parse_board_clues(text: str, variant: Variant) -> tuple[tuple[Row, ...], ...]:
    """Parse clues into each board's rows. On several boards, a clue is `crane=BBYBG/GBBBB`.

    There, a board's rows stop at its win, after which its pattern may be left empty.
    """
    if variant.boards == 1:
        return (tuple(parse_clues(text, variant)),)
    boards: list[list[Row]] = [[] for _ in range(variant.boards)]
    example = "/".join(_EXAMPLE_PATTERNS[: variant.boards])
    advice = f"Write crane={example}, with a pattern for each board."
    for clue in re.findall(r"[^\s,;]+", re.sub(r"\s*[=:]\s*", "=", _normalised(text))):
        guess, _, colours = clue.partition("=")
        if len(patterns := colours.split("/")) != variant.boards:
            needed = f"{number_word(variant.boards)} patterns"
            raise BadInputError(f"{quoted(clue)} is not a clue: it needs {needed}. {advice}")
        for number, (rows, pattern) in enumerate(zip(boards, patterns, strict=True), start=1):
            if rows and rows[-1].won:
                continue
            if problem := _problem(guess, pattern, variant):
                problem = problem if pattern else f"board {number} is not solved yet"
                raise BadInputError(f"{quoted(clue)} is not a clue: {problem}. {advice}")
            rows.append(Row(variant.parse_word(guess), _pattern(pattern)))
    return tuple(map(tuple, boards))


def mark_for(char: str) -> Mark | None:
    """Return the colour that a character stands for in a pattern, or None."""
    return _MARKS.get(char)


def detect_length(texts: Sequence[str], language: Language) -> int | None:
    """Return the language's word length that best fits some words, clues and templates, or None.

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
        variant.length: flags
        for variant in one_board_variants(language)
        if any(flags := part_matches(variant))
    }
    return max(matches, key=lambda n: 2 * sum(matches[n]) - len(matches[n]), default=None)


def clues_and_templates(texts: Sequence[str], variant: Variant) -> tuple[list[Row], list[str]]:
    """Split arguments into parsed clues and templates of greens, such as `_IGHT`."""
    plain = [text for text in texts if not (_has_squares(text) or re.search("[=:]", text))]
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
    text = _SHARE_HEADING.sub(" ", _normalised(text), count=1)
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
        elif _is_guess(part, variant) or not _FILLER.fullmatch(part) or number == len(parts):
            yield part


def _normalised(text: str) -> str:
    """Return `text` without invisible characters. NFKC also undoes a phone's … for three dots."""
    shown = (c for c in text if c not in _VARIATION_SELECTORS and category(c) != "Cf")
    return normalize("NFKC", "".join(shown))


def _has_squares(text: str) -> bool:
    return any(char in _SQUARES for char in text)


def _is_guess(text: str, variant: Variant) -> bool:
    return variant.is_word(variant.alphabet.fold(text))


def _pattern(colours: str) -> Pattern:
    return Pattern(_MARKS[char] for char in colours)


def _problem(guess: str, pattern: str, variant: Variant) -> str | None:
    """Return why a guess and a pattern are not a clue, or None if they are one."""
    length = number_word(variant.length)
    if _has_squares(guess) and set(guess) <= set(_MARKS):
        return "each row of squares needs its guess"
    if not _is_guess(guess, variant):
        return f"the guess must be {length} letters, {variant.alphabet.description}"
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
