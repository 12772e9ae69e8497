"""A file that is dragged onto a screen with no use for it."""

import pytest

from tests.support.games import TODAY
from tests.support.sample_chat import android, season
from wordle_tui.ui.pastes import looks_like_path


@pytest.mark.parametrize(
    "text",
    ["/a/b.txt ", "'/a b'", "~/a", "file:///a", r"C:\a", r"& 'c:\a b'", r'"\\server\a"', "/a\n/b"],
)
def test_a_path_is_told_however_the_terminal_quotes_it(text):
    assert looks_like_path(text)


@pytest.mark.parametrize("text", ["crane", "'crane'", "crane=BBYBG/GBBBB", "e:2", "~", ""])
def test_a_word_or_a_clue_is_no_path(text):
    assert not looks_like_path(text)


@pytest.mark.parametrize(
    ("content", "moves", "outcome"),
    [
        (lambda: b"cell\nenzyme", 0, "Added the pack my file"),
        (lambda: android(season(TODAY, 3)), 1, "Added"),
        (lambda: b"Date,Score\n2026-03-01,3\n", 2, "Added 1 Times game"),
    ],
)
async def test_the_board_asks_what_a_file_is_for(launch, tmp_path, content, moves, outcome):
    (path := tmp_path / "my file.txt").write_bytes(content())
    async with launch() as player:
        board = player.app.screen
        await player.paste(f"'{path}' ")
        await player.press(*["down"] * moves, "enter")
        assert await player.sees(outcome)
        assert board.area.draft.letters == ""


async def test_no_screen_types_a_path_even_of_a_file_that_is_not_there(launch, tmp_path):
    async with launch() as player:
        for keys in ([], ["ctrl+f"], ["ctrl+e"]):
            await player.press(*keys)
            await player.paste(str(tmp_path / "gone.txt"))
            assert "No such file" in player.text
            await player.press("escape")


async def test_a_pasted_word_is_typed_even_if_a_file_has_its_name(launch, tmp_path, monkeypatch):
    (tmp_path / "crane").touch()
    monkeypatch.chdir(tmp_path)
    async with launch() as player:
        await player.paste("crane")
        assert player.app.screen.area.draft.letters == "crane"
