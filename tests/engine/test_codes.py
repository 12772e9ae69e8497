import pytest
from hypothesis import given, settings

from tests.helpers import any_words
from wordle_tui.engine.codes import ALPHABET, code_for, word_for
from wordle_tui.errors import BadInputError
from wordle_tui.text.share import code_in


@given(any_words)
def test_a_code_gives_its_word_back_in_any_letter_case(word):
    code = code_for(word)
    assert word_for(code) == word_for(code_in(f" {code.lower()}\n")) == word
    assert len(code) <= 8
    assert not set(code) & set("01ILO5SZBGU")


def test_a_codes_word_never_changes():
    assert [code_for(word) for word in ("abide", "aaaaa", "zzzzz")] == [
        "XCXT2PC",
        "D7DDFWC",
        "XPNX6RT",
    ]


@settings(max_examples=20)
@given(any_words)
def test_one_mistyped_character_is_always_refused(word):
    code = code_for(word)
    for place, right in enumerate(code):
        for wrong in set(ALPHABET + "0O1Iß") - {right}:
            with pytest.raises(BadInputError):
                word_for(code[:place] + wrong + code[place + 1 :])


@pytest.mark.parametrize(
    "text",
    [
        "Wordle TUI practice {} 3/6*\n\n🟩🟩🟩🟩🟩",
        "Beat this!\nWordle TUI challenge {} X/6 (1 hint)",
        "Want to play it? Run: wordle play {}.",
        "challenge {}",
    ],
)
def test_a_code_is_found_inside_a_message(text):
    assert word_for(code_in(text.format(code_for("abide")))) == "abide"
