import pytest

from tests.solver.test_alphabets import RUSSIAN, WORDS, variant_with
from wordle_tui.engine.variant import variant_for
from wordle_tui.errors import BadInputError
from wordle_tui.features.solve.clue_grid import ClueGrid
from wordle_tui.play import puzzles


def clues_of(grid):
    return [" ".join(map(str, rows)) for rows in grid.clues()]


@pytest.mark.parametrize(
    ("boards", "typed", "clues"),
    [
        (1, "crane=BBYBG", ["CRANE=BBYBG"]),
        (1, "crane: ..y.g", ["CRANE=BBYBG"]),
        (1, "crane 00102", ["CRANE=BBYBG"]),
        (1, "crane BBYBG", ["CRANE=BBYBG"]),
        (1, "crane⬛⬛🟨⬛🟩", ["CRANE=BBYBG"]),
        (1, "crane=bg\bbybg", ["CRANE=BBYBG"]),
        (2, "crane=BBYBG/GBBBB", ["CRANE=BBYBG", "CRANE=GBBBB"]),
        (2, "crane bbybg gbbbb", ["CRANE=BBYBG", "CRANE=GBBBB"]),
        (2, "crane=GGGGG/BBBBB sloth=/YBBBB", ["CRANE=GGGGG", "CRANE=BBBBB SLOTH=YBBBB"]),
    ],
)
def test_a_clue_may_be_typed_out(boards, typed, clues):
    grid = ClueGrid(variant_for(boards=boards))
    for char in typed:
        grid.erase() if char == "\b" else grid.type_text(char)
    assert clues_of(grid) == clues


@pytest.mark.parametrize(
    ("boards", "typed", "waiting"),
    [
        (1, "", []),
        (1, "cran", []),
        (1, "crane", [0]),
        (1, "crane=BBBBB", []),
        (1, "crane bbbbb", []),
        (1, "crane slo", []),
        (2, "crane", [0, 1]),
        (2, "crane=BBYBG", [1]),
        (2, "crane=GGGGG/BBBBB sloth", [1]),
    ],
)
def test_the_last_row_waits_for_its_colours_on_each_board_in_play(boards, typed, waiting):
    grid = ClueGrid(variant_for(boards=boards))
    grid.type_text(typed)
    assert grid.boards_to_colour == waiting
    grid.leave_gray()
    assert not grid.boards_to_colour


def test_the_grid_takes_the_letters_of_its_alphabet(tmp_path):
    grid = ClueGrid(variant_with(tmp_path / "russian", RUSSIAN, WORDS.split()))
    grid.type_text("АктЁр=00222")
    assert clues_of(grid) == ["АКТЕР=BBGGG"]
    with pytest.raises(BadInputError, match="А to Я"):
        grid.type_text("c")


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
async def test_it_leads_with_the_words_left_and_the_guess_after_each_edit(launch, size):
    async with launch(size=size) as player:
        await player.press("ctrl+f", *"crane1", *"slotx", "backspace", *"h355")
        await player.sees("P O U C H")
        assert "It could be the answer, and its colours will tell you the word." in player.text
        assert "Worst" not in player.text
        await player.press("right", "slash")
        assert "POUCH 1.00" in player.text
        await player.press("right")
        assert "POUCH VOUCH" in player.text
        await player.press("right", "up", "delete", *"crane1", *"cloth11")
        await player.sees("contradict")


async def test_a_tile_is_coloured_by_click_and_a_guess_is_explained_or_played(launch):
    async with launch() as player:
        await player.press("ctrl+f")
        await player.paste("crane=BBBBB sloth=BBYBG")
        await player.click("  C  ")
        await player.press("asterisk")
        await player.sees("Best play: POUCH")
        await player.click("VOUCH  1.00 bits")
        assert "Why VOUCH?" in player.text
        await player.press("escape", "space")
        assert "V O U C H" in player.text
        await player.sees("Now colour VOUCH")


async def test_enter_on_an_empty_row_plays_the_guess_and_clues_stay_until_cleared(launch):
    async with launch() as player:
        await player.press("ctrl+f", *"crane1", *"sloth355", "enter")
        await player.sees("P O U C H")
        await player.press("enter", "escape", "ctrl+f")
        assert [row.guess for row in player.app.screen.solver_query.boards[0]][2:] == ["pouch"]
        await player.press("ctrl+u")
        assert "C R A N E" not in player.text


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
async def test_enter_does_not_skip_the_colouring(launch, size):
    async with launch(size=size) as player:
        await player.press("ctrl+f", *"crane")
        assert "Now colour CRANE" in player.text
        await player.press("enter", "enter")
        assert "Colour CRANE first" in player.text
        assert "Press 1-5" in player.text
        assert "words left" not in player.text
        await player.press("space")
        await player.sees("T O I L S")
        await player.press("enter", "enter")
        assert "Now colour TOILS" in player.text


async def test_a_paste_is_read_or_the_screen_says_why_not(launch):
    async with launch() as player:
        await player.press("ctrl+f")
        await player.paste("crane=BBYB")
        assert "five colours" in player.text
        await player.paste("CRANE ⬛⬛🟨⬛🟩\rsloth: BBBBB")
        await player.paste("fuzzy=BBBBB " * 5)
        assert "not enough rows" in player.text
        (rows,) = player.app.screen.solver_query.boards
        assert [str(row) for row in rows] == ["CRANE=BBYBG", "SLOTH=BBBBB"]


async def test_it_follows_the_difficulty_setting(launch, window):
    window().preferences.change("difficulty", "hard")
    async with launch() as player:
        await player.press("ctrl+f")
        await player.paste("light=BGGGG")
        await player.sees("No legal guess tests more than one")
        assert "^L Normal Hard Ultra" in player.text
        await player.click("Normal")
        await player.sees("at once")
        await player.press("ctrl+l")
        await player.sees("No legal guess tests more than one")
        await player.press("plus")
        assert "Solver · Two boards" in player.text


async def test_each_of_several_boards_is_coloured_by_key_or_click(launch):
    async with launch(lambda history: puzzles.daily(history, variant_for(boards=2))) as player:
        await player.press("ctrl+f", *"crane355", "enter", "1", *"sloth")
        await player.click("Board 2")
        await player.press(*"355")
        assert "Now colour SLOTH on board 1" in player.text
        await player.press("space")
        await player.sees("POUCH VOUCH")
        await player.press(*"pouch", "right", *"1122334455", "space")
        await player.sees("solved")
        assert "Words left on board 1" in player.text
