"""The league's screens."""

import pytest

from tests.support.games import ANSWER, TODAY, daily
from tests.support.sample_chat import android, season
from wordle_tui.engine.codes import code_for
from wordle_tui.features.league.store import LeagueStore

TIMES = "Wordle 1,719 2/6\r\r⬛🟨⬛⬛⬛\r🟩🟩🟩🟩🟩"
OURS = "Wordle TUI 63 2/6\r\r⬛🟨⬛⬛⬛\r🟩🟩🟩🟩🟩"
LEAGUE = ["tab", *"league", "enter"]


def names(history):
    return set(LeagueStore(history).league().names)


async def test_a_pasted_grid_is_never_typed_and_goes_to_a_named_player(launch, window):
    async with launch() as player:
        await player.paste(TIMES)
        await player.press("down", "enter", "enter", *"[b]Zoë 🦉", "enter")
        await player.sees("Added 1 result for [b]Zoë")
        await player.press("escape", "escape")
        assert "W O R D L" not in player.text
    assert names(window()) == {"[b]Zoë 🦉"}


async def test_enter_alone_gives_a_pasted_result_to_nobody(launch, wordle):
    wordle("league", "add", "-", "--name", "Owl", stdin="Wordle 1,719 X/6")
    async with launch() as player:
        await player.press(*LEAGUE)
        await player.paste(TIMES)
        await player.sees("Owl has X/6")
        await player.press("enter")
        await player.sees("A new player")


async def test_one_key_records_a_pasted_result_as_yours_and_starts_no_group(launch, wordle):
    async with launch() as player:
        await player.press(*LEAGUE)
        await player.paste(TIMES)
        await player.sees("2/6 for New York Times 1,719")
        await player.press("m")
        await player.sees("Logged")
    assert "2/6" in wordle("share", "--mode", "nyt").out
    assert "No groups" in wordle("league", "groups").out


async def test_a_pasted_code_offers_its_word(launch):
    async with launch() as player:
        await player.paste(f"Wordle TUI practice {code_for('abide')} 1/6\r\r🟩🟩🟩🟩🟩")
        await player.guess("", "abide")
        assert "Genius! 1/6" in player.text


async def test_a_friends_grid_is_hidden_until_the_puzzle_is_finished(launch, window):
    async with launch() as player:
        await player.press(*LEAGUE)
        await player.paste(OURS)
        await player.press("enter", *"Owl", "enter")
        await player.press("escape", "enter")
        assert "Grids stay hidden" in player.text
        daily(window(), ANSWER)
        await player.sees("1/6 best")
        assert "hidden" not in player.text


@pytest.mark.parametrize("size", [(80, 24), (40, 16), (120, 40)])
async def test_a_chat_is_added_paged_and_copied(launch, tmp_path, clipboard, size):
    (path := tmp_path / "my chat.txt").write_bytes(android(season(TODAY, 40)))
    async with launch(size=size) as player:
        await player.press(*LEAGUE, "a")
        await player.paste(f"'{path}'")
        await player.press("enter")
        await player.sees("Added")
        await player.press("escape")
        await player.sees("Which player are you?")
        await player.press("escape", "left", "c")
        assert "February 2026" in player.text
        await player.sees("Copied")
        await player.press("3", "enter", "enter", "enter", "s")
    assert "February 2026" in clipboard.read_text()


async def test_a_file_that_cannot_be_read_is_named_and_changes_nothing(launch, window):
    async with launch() as player:
        await player.press(*LEAGUE, "a", *"nowhere.txt", "enter")
        assert await player.sees("Can't read nowhere.txt")
    assert names(window()) == set()


async def test_a_player_is_renamed_and_removed_only_after_a_yes(launch, window):
    async with launch() as player:
        await player.press(*LEAGUE)
        await player.paste(TIMES)
        await player.press("enter", *"Owl", "enter", "escape", "r", *"et", "enter")
        await player.sees("Owl is now Owlet")
        await player.press("delete", "enter")
        assert names(window()) == {"Owlet"}
        await player.press("delete", "down", "enter")
    assert names(window()) == set()


async def test_a_chat_asks_who_you_are_and_suggests_who_has_your_grids(launch, window):
    daily(window(), ANSWER)
    async with launch() as player:
        await player.press(*LEAGUE)
        mine = "3/4/26, 7:06 - Owl: Wordle TUI 63 1/6\r🟩🟩🟩🟩🟩"
        await player.paste(f"3/4/26, 7:05 - Lark: {OURS}\r{mine}")
        await player.sees("Added 2 results")
        await player.press("escape")
        await player.sees("Owl has your grids")
        await player.press("enter")
        await player.sees("You are Owl")
        await player.press("i")
        await player.sees("Owl you now")
        await player.press("enter")
    assert names(window()) == {"Lark", "Owl"}


async def test_groups_are_switched_and_a_change_in_one_is_corrected_split_and_undone(
    launch, wordle
):
    for group, name, outcome in [("Work", "Sam", 6), ("Home", "Mum", 4), ("Home", "Sam", 2)]:
        text = f"Wordle 1,719 {outcome}/6"
        wordle("league", "add", "-", "--name", name, "--group", group, stdin=text)
    wordle("league", "rename", "Sam", "Mum")
    async with launch() as player:
        await player.press(*LEAGUE, "p")
        await player.sees("1 Sam 2.00")
        await player.press("g")
        assert "Mum 4.00" not in player.text
        await player.press("e", "3", "enter", "enter")
        await player.sees("1 Sam 3.00")
        await player.press("u")
        await player.sees("Undo correcting the result of Sam")
        await player.press("enter")
        await player.sees("1 Sam 6.00")
        await player.press("n", "ctrl+u", *"home", "enter")
        await player.sees("League · Home")


async def test_the_league_turns_to_the_results_that_were_just_added(launch, window, wordle):
    daily(window(), ANSWER)
    async with launch() as player:
        await player.press(*LEAGUE)
        await player.paste(TIMES.replace("1,719", "1,650"))
        await player.press("enter", *"Owl", "enter", "escape")
        assert all(part in player.text for part in ("December 2025", "1 Owl 2.00"))
        await player.press("escape", *LEAGUE)
        assert "1 Owl 2.00" in player.text
    assert "--all --series nyt" in wordle("league", "--series", "daily").out
