"""Where the boards, the keyboard and the panel go, for any window and any keyboard."""

from itertools import product

import pytest
from textual.geometry import Region

from tests.support.languages import language_with
from wordle_tui.drawing.keyboard import keyboard_for
from wordle_tui.drawing.look import Look
from wordle_tui.drawing.palette import Depth
from wordle_tui.engine.language import ENGLISH
from wordle_tui.engine.variant import main_variant, variant_for, variants_of
from wordle_tui.lexicon import A_TO_Z
from wordle_tui.play.settings import Settings
from wordle_tui.ui.typing.layout import fit_layout, min_window_size, uncover_boards

LOOK = Look(Settings(), Depth.TRUE)
WINDOWS = list(product(range(40, 201, 8), range(16, 61, 2)))
RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
LONGEST = "".join(map(chr, range(0x430, 0x430 + 48)))


def with_letters(letters):
    return main_variant(language_with(A_TO_Z._replace(letters=letters), letters[:5]))


def layout_for(variant, width, height):
    return fit_layout(variant, keyboard_for(variant.language, LOOK.settings), LOOK, width, height)


@pytest.mark.parametrize(
    "variant",
    [*variants_of(ENGLISH), with_letters(RUSSIAN), with_letters(LONGEST)],
    ids=lambda each: each.name,
)
def test_everything_is_inside_the_window_and_nothing_overlaps(variant):
    least = min_window_size(variant, keyboard_for(variant.language, LOOK.settings))
    assert least == (68 if variant.boards == 4 else 40, 16)
    for width, height in (size for size in WINDOWS if size[0] >= least.width):
        playing = layout_for(variant, width, height)
        result = uncover_boards(playing, variant, LOOK, width, height)
        assert width < 80 or height < 24 or not result.covers_boards
        for layout, other in ((playing, playing.keyboard_region), (result, result.panel)):
            window = Region(0, 0, width, height - 1 - layout.has_title_bar)
            assert window.contains_region(other)
            assert window.contains_region(layout.boards)
            assert layout.boards.width >= variant.boards * layout.tiles.across(variant.length)
            if not (layout is result and result.covers_boards):
                assert not layout.boards.overlaps(other), (width, height)


def test_four_boards_at_80_by_24_have_gaps_between_their_rows():
    assert layout_for(variant_for(boards=4), 80, 24).tiles.gap_y


def test_two_boards_at_100_by_30_have_tiles_of_more_than_a_line():
    assert layout_for(variant_for(boards=2), 100, 30).tiles.height > 2


@pytest.mark.parametrize(
    ("letters", "scale"),
    [(A_TO_Z.letters, 1), (A_TO_Z.letters + "ñ", 1), (A_TO_Z.letters + "ß", 0), (RUSSIAN, 0)],
)
def test_tiles_and_keys_have_large_letters_only_if_the_whole_alphabet_does(letters, scale):
    layout = layout_for(with_letters(letters), 120, 40)
    assert (layout.tiles.scale, layout.keys.scale) == (scale, scale)
