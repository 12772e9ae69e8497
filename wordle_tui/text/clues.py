"""Reads a clue from a game played anywhere, such as `crane=BBYBG`."""

import re

from wordle_tui.engine.feedback import Mark, Pattern, Row
from wordle_tui.engine.variant import Variant, in_words
from wordle_tui.errors import BadInputError, quoted

_SPELLINGS = {Mark.GRAY: "Bb.-_Xx0⬛⬜", Mark.YELLOW: "Yy1🟨🟦", Mark.GREEN: "Gg2🟩🟧"}
_MARKS = {char: mark for mark, chars in _SPELLINGS.items() for char in chars}
_VARIATION_SELECTORS = dict.fromkeys([0xFE0E, 0xFE0F])


def parse_clue(text: str, variant: Variant) -> Row:
    length = in_words(variant.length)
    parts = [part.strip() for part in re.split("[=:]", text.translate(_VARIATION_SELECTORS))]
    if len(parts) != 2:
        fault = "it needs a guess, = and a pattern"
    elif not variant.is_word(parts[0]):
        fault = f"the guess must be {length} letters"
    elif unknown := [char for char in parts[1] if char not in _MARKS]:
        fault = f"{quoted(unknown[0])} is not a colour"
    elif len(parts[1]) != variant.length:
        fault = f"the pattern must be {length} colours"
    else:
        return Row(parts[0].lower(), Pattern(_MARKS[char] for char in parts[1]))
    raise BadInputError(
        f"{quoted(text)} is not a clue: {fault}. Write crane=BBYBG (G green, Y yellow, B gray)."
    )
