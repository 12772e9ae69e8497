from itertools import product

import pytest
from rich._palettes import STANDARD_PALETTE
from rich.color import Color, ColorSystem

from wordle_tui.drawing.palette import Depth, Paint, palette_for
from wordle_tui.play.settings import Settings

VGA = {STANDARD_PALETTE[number] for number in range(16)}
TERMINALS = [
    (Depth.TRUE, ColorSystem.TRUECOLOR),
    (Depth.INDEXED, ColorSystem.EIGHT_BIT),
    (Depth.BASIC, ColorSystem.STANDARD),
    (Depth.NONE, ColorSystem.EIGHT_BIT),
]
pytestmark = pytest.mark.parametrize(
    ("theme", "high_contrast", "terminal"),
    list(product(["dark", "light"], [False, True], TERMINALS)),
)


def shown(colour, system):
    """The colour after Rich has rounded it for the terminal."""
    return Color.parse(colour).downgrade(system).get_truecolor()


def luminance(colour):
    """As WCAG 2 defines it."""
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_letters_reach_a_contrast_of_four_and_a_half(theme, high_contrast, terminal):
    depth, system = terminal
    p = palette_for(Settings(theme=theme, high_contrast=high_contrast), depth)
    inks = (p.text, p.muted, p.bad, p.accent, p.hues.good, p.hues.fair)
    texts = [Paint(fill, ink) for fill in (p.background, p.surface, p.raised) for ink in inks]
    tiles = (p.green, p.yellow, p.gray, p.typed, p.refused, Paint(p.accent, p.background))
    for paint in (*tiles, p.key, p.absent_key, p.faded, p.button, p.alarm, *texts):
        if system is ColorSystem.STANDARD:
            # The terminal owns these colours, so they are judged at their VGA values.
            assert all(Color.parse(c).triplet in VGA for c in paint)
            colours = [Color.parse(colour).triplet for colour in paint]
        else:
            colours = [shown(colour, system) for colour in paint]
        darker, lighter = sorted(map(luminance, colours))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, paint


def test_the_clues_and_an_untried_key_stay_distinct(theme, high_contrast, terminal):
    depth, system = terminal
    p = palette_for(Settings(theme=theme, high_contrast=high_contrast), depth)
    fills = (p.green.fill, p.yellow.fill, p.gray.fill, p.key.fill, p.background)
    assert len({shown(fill, system) for fill in fills}) == len(fills)
