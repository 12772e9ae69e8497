import asyncio
import threading
from datetime import date

import pytest

from scripts.sample_history import fill, sample_games
from tests.helpers import ANSWER, MISSES, daily, played, win_daily
from wordle_tui import daily_answer
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import puzzles
from wordle_tui.solver.optimal import SearchCancelled
from wordle_tui.ui.commands import PLACES

SIZES = [(80, 24), (40, 16)]


async def test_every_place_is_in_the_menu_and_esc_comes_back_to_the_game(launch):
    async with launch() as player:
        await player.guess("fuzzy")
        await player.press(*"cra")
        before = player.lines
        for place in PLACES[1:]:
            await player.press("tab")
            await player.click(place.title)
            assert player.lines != before
            await player.press("escape")
            assert player.lines == before


async def test_no_screen_opens_over_the_palette(launch):
    async with launch() as player:
        await player.press("ctrl+p", "ctrl+t", "ctrl+p")
        assert len(player.app.screen_stack) == 2


async def test_the_palette_lists_our_commands_and_no_others(launch):
    async with launch() as player:
        titles = [command.title for command in player.app.get_system_commands(player.app.screen)]
        assert titles == ["Hints", "Difficulty (hard mode)", *(p.title for p in PLACES), "Quit"]
        await player.pilot.press("ctrl+p", *"settings")
        await player.sees("^O")
        await player.pilot.pause(0.5)
        await player.pilot.press("enter")
        assert await player.sees("High contrast")


@pytest.mark.parametrize("size", SIZES)
async def test_the_calendar_marks_each_day_and_never_shows_the_future(launch, window, size):
    played(window(), puzzles.numbered(window(), 60), "fuzzy", daily_answer(date(2026, 3, 1)))
    played(window(), puzzles.numbered(window(), 61), *MISSES)
    daily(window(), "fuzzy")
    async with launch(size=size) as player:
        await player.press("ctrl+a", "right", "down", "pagedown")
        assert "Sun 1 2 2 X 3 ▸ 4 … ◂" in " ".join(
            player.text.replace("/6", "")
            .replace("▄", "")
            .replace("▀", "")
            .replace("◂", " ◂")
            .split()
        )
        assert "4 March 2026: unfinished" in player.text
        await player.press("left", "left", "left", "enter")
        assert "F U Z Z Y" in player.text
        await player.press("escape", "pageup")
        await player.click("14")
        await player.guess(daily_answer(date(2026, 2, 14)))
    assert sorted(result.puzzle for result in window().results(Mode.ARCHIVE, CLASSIC)) == [
        45,
        60,
        61,
    ]


async def test_a_challenge_is_made_and_copied(launch, clipboard):
    async with launch() as player:
        await player.press("ctrl+e", "down", "x", "backspace")
        await player.guess("mochi")
        await player.sees("Copied")
        assert "mochi" not in player.text.lower()
    assert clipboard.read_text() == f"wordle play {code_for('mochi')}"


async def test_a_pasted_share_text_plays_its_word_and_bad_text_stays_text(launch):
    async with launch() as player:
        await player.press("ctrl+e")
        await player.paste("[bold]\x1b[2J")
        await player.press("enter")
        assert "'[bold]\\x1b[2J' is not a code" in player.text
        await player.paste(f"Look!\nWordle TUI practice {code_for('abide')} 1/6\n\n🟩🟩🟩🟩🟩")
        await player.guess("", "abide")
        assert "Genius! 1/6" in player.text


@pytest.mark.parametrize("size", SIZES)
async def test_statistics_with_no_game_and_with_one(launch, size):
    async with launch(size=size) as player:
        await player.press("ctrl+t", "3", "enter", "2", "1")
        assert "No daily puzzle finished yet" in player.text
        await player.press("escape")
        await player.guess("crane", ANSWER)
        await player.press("ctrl+t")
        assert "1 100 1 1 2.00" in player.text
        await player.press("2")
        assert "CRANE 1 100 2.00" in player.text
        await player.press("right")
        assert "No archive puzzle finished yet" in player.text


@pytest.mark.parametrize("size", SIZES)
async def test_ten_years_of_history_open_any_board(launch, home, clock, size):
    clock("2036-01-01 09:00")
    fill(home, games := sample_games(date(2036, 1, 1)))
    async with launch(size=size) as player:
        await player.press("ctrl+t", "left_square_bracket")
        assert "3,652" in player.text
        await player.press("end")
        assert "2035" in player.text
        await player.press("3", "end")
        assert "2026-01-01 1" in player.text
        await player.press("enter")
        assert " ".join(games[0].guesses[1].upper()) in player.text
        await player.press("escape")
        assert "2026-01-01 1" in player.text


async def test_settings_apply_at_once_and_are_remembered(launch, window):
    async with launch() as player:
        await player.guess("crane")
        await player.press("ctrl+o", "right", *["down", "enter"] * 3, "end", "left", "escape")
        assert ("-C-" in player.text, "Hard" in player.text) == (True, False)
        assert "-A- B -C- D [E]" in player.text
        assert player.fill("[E]") == "#f5793a"
        assert player.fill("   ") != "#121213"
    settings = window().settings
    keys = ("difficulty", "theme", "high-contrast", "symbols", "keyboard")
    assert [settings.text(key) for key in keys] == ["hard", "light", "on", "on", "alphabet"]


async def test_no_color_turns_the_symbols_on(launch, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with launch() as player:
        await player.guess("store")
        assert "[S] [T] [O] -R- [E]" in player.text


@pytest.mark.parametrize("size", SIZES)
async def test_the_solver_follows_each_edit(launch, size):
    async with launch(size=size) as player:
        await player.press("ctrl+f", *"crane1", *"slotx", "backspace", *"h355")
        await player.sees("2 candidates left")
        await player.press("slash")
        assert "POUCH VOUCH" in player.text
        await player.press("slash", "up", "delete")
        await player.press(*"crane1", *"cloth")
        await player.sees("contradict")


async def test_a_solver_tile_is_coloured_by_click_and_a_suggestion_is_explained(launch):
    async with launch() as player:
        await player.press("ctrl+f")
        await player.paste("crane=BBBBB sloth=BBYBG")
        await player.click("  C  ")
        await player.sees("2 candidates left")
        await player.press("asterisk")
        await player.sees("Best play: POUCH")
        await player.click("VOUCH")
        assert "VOUCH splits 2 candidates into 2 buckets" in player.text
        await player.press("escape", "space")
        assert "V O U C H" in player.text


@pytest.mark.parametrize("size", SIZES)
async def test_the_review_opens_from_a_finished_board_only(launch, size):
    async with launch(size=size) as player:
        await player.guess("crane")
        await player.press("ctrl+r")
        assert "Finish the game to review it" in player.text
        await player.guess(ANSWER)
        await player.press("ctrl+r")
        assert "Your game" in player.text
        await player.sees("luck")
        await player.press("up")
        assert "Row 1:" in player.text


async def test_leaving_the_review_cancels_its_work(launch, window, monkeypatch):
    stopped = threading.Event()

    def endless_search(*game, cancelled):
        while not cancelled():
            stopped.wait(0.01)
        stopped.set()
        raise SearchCancelled

    monkeypatch.setattr("wordle_tui.coach.review.review_rows", endless_search)
    win_daily(window())
    async with launch() as player:
        await player.press("ctrl+t", "3", "ctrl+r")
        assert ("Searching" in player.text, stopped.is_set()) == (True, False)
        await player.press("escape")
        assert await asyncio.to_thread(stopped.wait, 60)
        assert "History" in player.text


async def test_the_solver_keeps_its_clues_until_they_are_cleared(launch):
    async with launch() as player:
        await player.press("ctrl+f", *"crane", *"sloth", "escape", "ctrl+f")
        assert "S L O T H" in player.text
        await player.press("ctrl+u")
        assert "C R A N E" not in player.text
