import pytest

from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError
from wordle_tui.text.clues import parse_clue


@pytest.mark.parametrize(
    "text",
    [
        "crane=BBYBG", "CRANE:bbybg", "crane=..y.g", "crane=00102", "crane=-_YxG",
        "crane=⬛⬛🟨⬛🟩", "crane=⬜\ufe0f⬜\ufe0f🟦⬛\ufe0f🟧",
    ],
)  # fmt: skip
def test_a_clue_has_many_spellings(text):
    assert str(parse_clue(text, CLASSIC)) == "CRANE=BBYBG"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("crane", "needs a guess"),
        ("cran=BBYBG", "five letters"),
        ("crane=BBYB", "five colours"),
        ("crane=BBQBG", "'Q' is not a colour"),
    ],
)
def test_a_bad_clue_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadInputError, match=reason):
        parse_clue(text, CLASSIC)
