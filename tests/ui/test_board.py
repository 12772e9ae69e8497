"""The animations, a frame at a time."""

import pytest

from wordle_tui.ui.widgets import board


@pytest.fixture
def frame(monkeypatch):
    """Holds the animations still, and draws them at a chosen moment."""
    monkeypatch.setattr(board, "monotonic", lambda: 0.0)

    async def at(player, seconds):
        monkeypatch.setattr(board, "monotonic", lambda: seconds)
        player.app.screen.query_one(board.Board).draw_frame()
        await player.press()

    return at


async def test_tiles_turn_one_after_another(launch, frame):
    async with launch(animations="on") as player:
        await player.guess("crane")
        turned = []
        for seconds in (0, 0.25, 0.41, 0.57, 0.73, 0.89):
            await frame(player, seconds)
            turned.append(player.lines[1].count("▄▄▄▄▄"))
        assert turned == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(("animations", "moves"), [("on", True), ("off", False)])
async def test_a_refused_row_shakes_and_comes_to_rest(launch, frame, animations, moves):
    async with launch(animations=animations) as player:
        await player.press("x")
        at_rest = player.lines[2]
        await player.press("enter")
        assert (player.lines[2] != at_rest) is moves
        await frame(player, 1)
        assert player.lines[2] == at_rest
