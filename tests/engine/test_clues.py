import pytest

from wordle_tui.engine.clues import parse_clue
from wordle_tui.errors import BadInputError


@pytest.mark.parametrize(
    "text",
    [
        "crane=BBYBG", "CRANE:bbybg", "crane=..y.g", "crane=00102", "crane=-_YxG",
        "crane=⬛⬛🟨⬛🟩", "crane=⬜\ufe0f⬜\ufe0f🟦⬛\ufe0f🟧",
    ],
)  # fmt: skip
def test_a_clue_has_many_spellings(text):
    assert str(parse_clue(text)) == "CRANE=BBYBG"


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
        parse_clue(text)
