import pytest

from tests.support.languages import language_with
from wordle_tui.drawing.keyboard import Keyboard, draw_keyboard, keyboard_for
from wordle_tui.drawing.look import PLAIN_LOOK
from wordle_tui.drawing.tiles import LARGE, MEDIUM, SMALL, TINY, tile_rows
from wordle_tui.lexicon import A_TO_Z
from wordle_tui.play.settings import Settings


def drawn(keyboard, size, boards=1):
    canvas = draw_keyboard(keyboard, [{}] * boards, size, PLAIN_LOOK, "#000000")
    rows = (row.replace("▄", " ").split() for row in canvas.text().plain.splitlines())
    return [" ".join(row) for row in rows if row]


@pytest.mark.parametrize(("size", "boards"), [(MEDIUM, 1), (SMALL, 2), (TINY, 1), (TINY, 2)])
@pytest.mark.parametrize(
    ("rows", "shown"),
    [
        (("abcdefghijkl", "mñß"), ["A B C D E F G H I J K L", "Enter M Ñ ß Del"]),
        (("ab", "cd", "ef", "ж"), ["A B", "C D", "E F", "Enter Ж Del"]),
        (("abcdefghi",), ["A B C D E F G H I", "Enter Del"]),
    ],
)
def test_any_rows_of_keys_are_drawn_whole(rows, shown, size, boards):
    assert drawn(Keyboard.from_rows(rows), size, boards) == shown


@pytest.mark.parametrize(
    ("letters", "rows"),
    [
        (A_TO_Z.letters + "åäö", ("qwertyuiop", "asdfghjkl", "zxcvbnm", "åäö")),
        ("αβγδεζηθικλμνξοπρστυφχψω", ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ")),
        ("աբգդեզէըթժիլխծկհձղճմյնշո", ("աբգդեզէըթ", "ժիլխծկհձղ", "ճմյնշո")),
    ],
)
def test_each_letter_of_an_alphabet_has_a_key(letters, rows):
    language = language_with(A_TO_Z._replace(letters=letters), letters[:5])
    assert keyboard_for(language, Settings()).rows == rows


def test_a_large_tile_has_pixels_for_n_with_a_tilde_and_a_plain_letter_for_a_stranger():
    def tile(letter):
        return tile_rows([[(letter, None)]], LARGE, PLAIN_LOOK)

    assert "Ñ" not in tile("ñ").plain
    assert tile("ñ") not in (tile("n"), tile(" "))
    assert " ß " in tile("ß").plain
