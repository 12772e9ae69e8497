"""The board: its sizes, the row being typed, and the animations a frame at a time."""

import pytest

from tests.support.games import ANSWER, daily
from tests.support.svg import cells_of
from wordle_tui.ui.widgets import board

SIZES = [(40, 16), (60, 20), (76, 18), (80, 24), (80, 50), (100, 30), (120, 40), (200, 55)]


@pytest.fixture
def frame(monkeypatch):
    """Holds the animations still, and draws them at a chosen moment."""
    monkeypatch.setattr(board, "monotonic", lambda: 0.0)

    async def at(player, seconds):
        monkeypatch.setattr(board, "monotonic", lambda: seconds)
        player.app.screen.query_one(board.BoardWidget).draw_frame()
        await player.press()

    return at


def pixels(player, colour, width=36):
    """Where `colour` is, in the columns that the board has at 80x24."""
    return {
        (x, 2 * y + half)
        for y, row in enumerate(cells_of(player.app))
        for x, cell in enumerate(row[:width])
        for half, shown in enumerate((cell.fill, cell.ink if cell.char == "▄" else cell.fill))
        if shown == colour
    }


async def test_each_tile_closes_and_opens_in_its_colour_in_turn(launch, frame):
    async with launch(animations="on") as player:
        palette, heights = player.app.look.palette, []
        await player.guess("fuzzy")
        for seconds in (0.08, 0.22, 0.3):
            await frame(player, seconds)
            first = [
                {y for x, y in pixels(player, c.fill) if x == 5}
                for c in (palette.typed, palette.gray)
            ]
            heights.append(tuple(map(len, first)))
        assert heights == [(2, 0), (0, 2), (0, 4)]
        assert max(x for x, _ in pixels(player, palette.gray.fill)) < 10


async def test_a_typed_letter_pops(launch, frame):
    async with launch(animations="on") as player:
        await player.press("a")
        small = pixels(player, player.app.look.palette.typed.fill)
        await frame(player, 1)
        assert set() < small < pixels(player, player.app.look.palette.typed.fill)


async def test_a_win_throws_confetti_and_leaves_none(launch, frame):
    async with launch(animations="on") as player:
        confetti = player.app.look.palette.accent
        await player.guess(ANSWER)
        await player.sees("Genius")
        await frame(player, 0.6)
        assert pixels(player, confetti)
        await frame(player, 2)
        assert not pixels(player, confetti)


@pytest.mark.parametrize(("animations", "moves"), [("on", True), ("off", False)])
async def test_a_refused_row_shakes_and_comes_to_rest(launch, frame, animations, moves):
    async with launch(animations=animations) as player:
        await player.press("x")
        at_rest = player.lines[4]
        await player.press("enter")
        assert (player.lines[4] != at_rest) is moves
        await frame(player, 1)
        assert player.lines[4] == at_rest


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        ("c space a _ e", "C _ A _ E"),
        ("c _ a _ e r n", "C R A N E"),
        ("c _ a _ e left left left left r n", "C R A N E"),
        ("c l a n e left left left left r", "C R A N E"),
        ("c r a n e left left backspace", "C R A _ E"),
        ("right right a", "_ _ A _"),
    ],
)
async def test_blanks_are_typed_and_filled(launch, keys, row):
    async with launch() as player:
        await player.press(*keys.split())
        assert row in player.text


async def test_a_click_moves_the_cursor_and_a_blank_is_not_a_letter(launch, window):
    async with launch() as player:
        await player.guess("cr_ne")
        assert "Not enough letters" in player.text
        await player.click("  _  ")
        await player.guess("o")
    assert daily(window()).record.guesses == ("crone",)


async def test_a_full_row_that_would_be_refused_shows_it_before_enter(launch):
    async with launch() as player:
        refused = player.app.look.palette.refused.fill
        await player.press(*"cranx")
        assert "Not in word list" in player.text
        assert pixels(player, refused)
        await player.press("backspace", "e")
        assert "Not in word list" not in player.text
        assert not pixels(player, refused)


async def test_the_board_grows_with_the_window_and_never_jumps_for_a_panel(launch):
    async with launch() as player:
        await player.guess("fuzzy")
        gray, areas = player.app.look.palette.gray.fill, []
        for size in SIZES:
            await player.resize(*size)
            areas.append(len(row := pixels(player, gray, size[0])))
            await player.press("ctrl+g")
            assert size[0] < 76 or pixels(player, gray, size[0]) == row
            assert "▀" not in player.text
            await player.press("escape")
        assert areas[0] < areas[3] < areas[5] < areas[6] < areas[7]


@pytest.mark.parametrize("large", ["on", "off"])
async def test_letters_fill_their_tiles_unless_that_is_turned_off(launch, window, large):
    window().preferences.change("large-letters", large)
    async with launch(size=(100, 30)) as player:
        await player.guess("fuzzy")
        assert ("F U Z Z Y" in player.text) is (large == "off")


async def test_the_keyboards_rows_stand_apart_at_80_by_24(launch):
    async with launch() as player:
        assert [player.find(keys)[1] for keys in ("Q   W", "A   S", "Z   X")] == [9, 11, 13]
