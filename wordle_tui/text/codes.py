"""A parser that finds a challenge code in whatever a friend sent."""

import re

from wordle_tui.engine.codes import CODE_LENGTH, LONG_CODE_LENGTH, code_for, word_for
from wordle_tui.errors import BadInputError, quoted

_NAMED_CODE = re.compile(r"(?:wordle play|tui (?:\S+ )?(?:practice|challenge)) (\w+)\b(?!/)", re.I)
_NUMBERED = re.compile(
    r"Wordle TUI (?P<variant>(?:[a-z]{2} )?(?:[0-9]-[a-z]{1,9} )?)(?P<archive>archive )?"
    r"(?P<puzzle>[0-9]{1,7}) [0-9X]/",
    re.I,
)
_GRID = re.compile("[⬛⬜🟨🟦🟩🟧]|Wordle .*[0-9X]/[0-9]")
_LOOKS_LIKE_A_CODE = re.compile(
    "|".join(rf"(?=.*[0-9])\w{{{n}}}|[A-Z]{{{n}}}" for n in (CODE_LENGTH, LONG_CODE_LENGTH))
)
_EXAMPLE = code_for("abide")


def find_code(text: str) -> str:
    """Return the one valid code in any text, such as a share text or an invitation, in capitals.

    Raise `BadInputError` if there is none, or more than one.
    """
    text = " ".join(text.split())
    tokens = re.findall(r"[^\W_]+", text)
    # A bare code may also have been split, as in XCXT 2PC.
    codes = list(
        dict.fromkeys(token.upper() for token in [*tokens, "".join(tokens)] if _is_code(token))
    )
    if len(codes) > 1:
        raise BadInputError(f"That has several codes, such as {codes[0]} and {codes[1]}. Give one.")
    if codes:
        return codes[0]
    if numbered := _NUMBERED.search(text):
        source = "an archive puzzle" if numbered["archive"] else "a daily"
        raise BadInputError(
            f"That is the share text of {source}, which has no code. "
            f"It is puzzle {numbered['puzzle']} in the {numbered['variant']}archive."
        )
    if named := _NAMED_CODE.search(text):
        word_for(named[1])  # Raises, with what is wrong with it.
    if _GRID.search(text):
        raise BadInputError("That is a share text with no code. Ask your friend for one.")
    for token in [text] if " " not in text else filter(_LOOKS_LIKE_A_CODE.fullmatch, tokens):
        word_for(token)  # Raises too.
    raise BadInputError(f"There is no code in {quoted(text)}. A code looks like {_EXAMPLE}.")


def _is_code(text: str) -> bool:
    try:
        word_for(text)
    except BadInputError:
        return False
    return True
