import re

import pytest

from wordle_tui.drawing.look import Look, depth_of
from wordle_tui.drawing.parts import Figure, figure_width, large_figures
from wordle_tui.play.settings import Settings


@pytest.mark.parametrize("spare", range(4, 14))
def test_the_largest_figures_never_run_together(spare):
    look = Look(Settings(), depth_of("truecolor", False))
    figures = [Figure("100", label, None) for label in "abc"]
    each = figure_width(figures[0], 2)
    *digits, labels = large_figures(figures, look, 3 * each + spare, 2).plain.splitlines()
    gap = re.search("b", labels).start() - each
    assert (len(digits) > 3) == (gap >= 5)
