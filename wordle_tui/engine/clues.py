"""Reads a clue from a game played anywhere, such as `crane=BBYBG`."""

import re

from wordle_tui.engine.feedback import Mark, Pattern, Row, is_word
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.lexicon import WORD_LENGTH

_SPELLINGS = {Mark.GRAY: "Bb.-_Xx0⬛⬜", Mark.YELLOW: "Yy1🟨🟦", Mark.GREEN: "Gg2🟩🟧"}
_MARKS = {char: mark for mark, chars in _SPELLINGS.items() for char in chars}
_VARIATION_SELECTORS = dict.fromkeys([0xFE0E, 0xFE0F])


def parse_clue(text: str) -> Row:
    parts = [part.strip() for part in re.split("[=:]", text.translate(_VARIATION_SELECTORS))]
    if len(parts) != 2:
        fault = "it needs a guess, = and a pattern"
    elif not is_word(parts[0]):
        fault = "the guess must be five letters"
    elif unknown := [char for char in parts[1] if char not in _MARKS]:
        fault = f"{quoted(unknown[0])} is not a colour"
    elif len(parts[1]) != WORD_LENGTH:
        fault = "the pattern must be five colours"
    else:
        return Row(parts[0].lower(), Pattern(_MARKS[char] for char in parts[1]))
    raise BadInputError(
        f"{quoted(text)} is not a clue: {fault}. Write crane=BBYBG (G green, Y yellow, B gray)."
    )
