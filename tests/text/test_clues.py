import pytest

from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError
from wordle_tui.text.clues import parse_clues


def read(text):
    return " ".join(map(str, parse_clues(text, CLASSIC)))


@pytest.mark.parametrize(
    "text",
    [
        "crane=BBYBG", "CRANE:bbybg", "crane=..y.g", "crane=00102", "crane=-_YxG",
        "crane=⬛⬛🟨⬛🟩", "crane=⬜\ufe0f⬜\ufe0f🟦⬛\ufe0f🟧", "crane=⬛⬛Y⬛G",
        "CRANE ⬛⬛🟨⬛🟩", "crane BBYBG", "crane: BBYBG", "crane = bbybg", "crane\t--y-g",
        "crane - ..y.g", "crane -> BBYBG", "crane→⬛⬛🟨⬛🟩", "CRANE⬛⬛🟨⬛🟩", "`crane=BBYBG`",
        "C R A N E\n⬛ ⬛ 🟨 ⬛ 🟩", "crane - - y - g", "crane (0,0,1,0,2)", "crane=BBYBG.",
        "⬛⬛🟨⬛🟩 ||CRANE||", "\ufeffcrane：\u200bBBYBG\r\n", "CRANE ⬛⬛🟨⬛🟩.",
    ],
)  # fmt: skip
def test_a_clue_has_many_spellings(text):
    assert read(text) == "CRANE=BBYBG"


@pytest.mark.parametrize(
    "text",
    [
        "crane=BBYBG sloth=BBBBB", "crane=BBYBG, sloth=BBBBB", "crane BBYBG sloth BBBBB",
        "crane=..y.g;sloth=…..", "1. crane 00102\r2. sloth 00000\r", "- crane ..y.g\n- sloth -----",
        "Row 1: crane BBYBG, and then sloth BBBBB.", "crane\nsloth\n\n⬛⬛🟨⬛🟩\n⬛⬛⬛⬛⬛",
        "Wordle 1,234 X/6*\n\n⬛⬛🟨⬛🟩 CRANE\n⬛⬛⬛⬛⬛ SLOTH",
    ],
)  # fmt: skip
def test_several_clues_are_read_in_order(text):
    assert read(text) == "CRANE=BBYBG SLOTH=BBBBB"


def test_a_guess_may_look_like_a_pattern():
    assert read("xxxxx BBBBB bygby ggggg") == "XXXXX=BBBBB BYGBY=GGGGG"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("crane", "needs a guess"),
        ("crane=BBYBG sloth", "'sloth' is not a clue"),
        ("cran=BBYBG", "five letters"),
        ("слово=BBYBG", "A to Z"),
        ("crane=BBYB", "five colours"),
        ("crane - BBYB", "five colours"),
        ("crane=..y.g.", "five colours"),
        ("crane=b.y.g.", "five colours"),
        ("crane=BBYBG 2", "'2' is not a clue"),
        ("crane ⬛⬛🟨⬛🟩🟩", "five colours"),
        ("crane=BBQBG", "'Q' is not a colour"),
        ("Wordle 1,234 2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩", "needs its guess"),
        ("Wordle 1,234 2/6", "no clue"),
        ("=", "no clue"),
    ],
)
def test_a_bad_clue_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadInputError, match=reason):
        parse_clues(text, CLASSIC)


@pytest.mark.parametrize("command", ["solve --json", "explain sloth --json", "words"])
@pytest.mark.parametrize("clues", [["crane", "BBYBG"], ["CRANE ⬛⬛🟨⬛🟩"], ["crane:", "..y.g,"]])
def test_commands_read_clues_however_the_shell_split_them(wordle, command, clues):
    outcome = wordle(*command.split(), *clues)
    assert outcome == wordle(*command.split(), "crane=BBYBG")
    assert "abide" in outcome.out or "bits" in outcome.out


@pytest.mark.parametrize(
    "known", ["ab_d_ crane BBYBG", "crane ..y.g ab.d.", "abide", "_b___ ___d_ crane=BBYBG"]
)
def test_words_tells_templates_from_clues(wordle, known):
    assert wordle("words", *known.split()).out.split()[0] == "abide"
