import pytest
from hypothesis import given, settings

from tests.support.strategies import any_words, words_of_any_length
from wordle_tui.engine.codes import ALPHABET, code_for, word_for
from wordle_tui.errors import BadInputError
from wordle_tui.text.codes import find_code


@given(any_words)
def test_a_code_gives_its_word_back_in_any_letter_case(word):
    code = code_for(word)
    assert word_for(code) == word_for(find_code(f" {code.lower()}\n")) == word
    assert len(code) <= 8
    assert not set(code) & set("01ILO5SZBGU")


def test_a_codes_word_never_changes():
    assert [code_for(word) for word in ("abide", "aaaaa", "zzzzz")] == [
        "XCXT2PC",
        "D7DDFWC",
        "XPNX6RT",
    ]


@given(words_of_any_length)
def test_a_code_of_any_length_gives_its_word_back(word):
    code = code_for(word)
    assert word_for(code) == word_for(find_code(f"Try {code.lower()}!")) == word
    assert len(code) <= 12


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("able", "DR4YY4888H"),
        ("aaaa", "D94JYWYR8N"),
        ("aaaaaa", "3DFXPV69TV"),
        ("planet", "3RYP39QWR9"),
        ("example", "QC3QX6JRX3"),
        ("zzzzzzzz", "FD3NNRFWTW"),
    ],
)
def test_the_code_of_another_length_never_changes(word, code):
    assert (code_for(word), word_for(code)) == (code, word)


@settings(max_examples=20)
@given(words_of_any_length)
def test_a_character_dropped_doubled_or_swapped_is_always_refused(word):
    code = code_for(word)
    for at in range(len(code)):
        swapped = code[:at] + code[at : at + 2][::-1] + code[at + 2 :]
        for slip in {code[:at] + code[at + 1 :], code[: at + 1] + code[at:], swapped} - {code}:
            with pytest.raises(BadInputError):
                word_for(slip)


@settings(max_examples=20)
@given(words_of_any_length)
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
    assert word_for(find_code(text.format(code_for("abide")))) == "abide"
