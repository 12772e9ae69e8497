import asyncio
import re
import threading
from datetime import date
from itertools import chain

import pytest

from tests.support.games import ANSWER, MISSES, daily, played, win_daily
from tests.support.sample_history import fill, sample_games
from wordle_tui import daily_answer
from wordle_tui.app import MENU
from wordle_tui.engine.codes import code_for
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import puzzles
from wordle_tui.play.settings import CHOICES
from wordle_tui.solver.optimal import SearchCancelled
from wordle_tui.ui.menu_items import DAILY, QUIT, UNDO

SIZES = [(80, 24), (40, 16)]


async def test_every_screen_is_in_the_menu_and_esc_comes_back_to_the_game(launch):
    async with launch() as player:
        await player.guess("fuzzy")
        await player.press(*"cra")
        before = player.lines
        for item in chain(*MENU.values()):
            if item in (DAILY, QUIT, UNDO):
                continue
            await player.press("tab", *item.title[:12], "enter")
            assert player.lines != before
            await player.press("escape")
            assert player.lines == before


@pytest.mark.parametrize("page", ["", "league", "solver", "statistics"])
async def test_the_whole_menu_fits_at_80x24_in_the_order_of_the_help(launch, wordle, page):
    headings = re.findall(r"^(.+):$", wordle("--help").out, re.MULTILINE)[:-1]
    wordle("log", "3")  # Undo is on the menu too.
    async with launch() as player:
        if page:
            await player.press("tab", *page, "enter")
        titles = [each.title for each in chain(player.app.screen.own_menu_items(), *MENU.values())]
        await player.press("tab")
        assert [title for title in titles if f" {title}" not in player.text] == []
        positions = [player.find(f" {heading}    ") for heading in headings]
        assert (len(positions), positions) == (6, sorted(positions))


@pytest.mark.parametrize("key", ["tab", "ctrl+p"])
async def test_one_menu_filters_as_you_type_and_nothing_opens_over_it(launch, key):
    async with launch() as player:
        await player.press(key, "ctrl+t", "pagedown", *"zz")
        assert "no match" in player.text
        await player.press("enter", "ctrl+u", *"se")
        assert "Settings ^O" in player.text
        assert "Solver" not in player.text
        await player.press("enter")
        assert "High contrast" in player.text


async def test_a_click_outside_the_menu_closes_it(launch):
    async with launch() as player:
        await player.press("tab")
        await player.pilot.click(offset=(1, 10))
        await player.press()
        assert "Type to search" not in player.text


async def test_the_menu_tells_this_games_difficulty(launch, window):
    async with launch() as player:
        await player.press("tab")
        assert "Difficulty: normal" in player.text
        await player.press(*"diff", "enter", "down", "enter", *"crane", "enter")
        window().preferences.change("difficulty", "ultra")
        await player.press("tab")
        assert "Difficulty: hard" in player.text


async def test_every_action_with_a_ctrl_key_is_also_on_the_menu(launch):
    async with launch() as player:
        await player.guess("crane", ANSWER)
        for keys in ([], ["ctrl+t", "3"], ["ctrl+r"], ["ctrl+f"], ["ctrl+n"]):
            await player.press(*keys)
            page = player.app.screen
            shortcuts = {each.action for each in page.footer_items() if each.key.startswith("ctrl")}
            assert shortcuts <= {
                each.action for each in chain(page.own_menu_items(), *MENU.values())
            }


async def test_help_explains_the_page_beneath_and_only_a_games_has_the_rules(launch):
    async with launch(size=(120, 40)) as player:
        await player.press("f1")
        assert all(part in player.text for part in ("How to play", "Blanks", "WordNet"))
        await player.press("ctrl+f", "f1")
        assert "Bits" in player.text
        assert "How to play" not in player.text


async def test_a_notice_is_a_strip_above_the_footer_until_the_next_key(launch):
    async with launch() as player:
        player.app.notify(notice := "A notice that is longer than half of the window is wide.")
        await player.sees(notice)
        assert notice in player.lines[-2]
        await player.press("ctrl+t")
        assert notice not in player.text
        await player.press("escape")
        assert notice not in player.text


@pytest.mark.parametrize("size", SIZES)
async def test_the_calendar_marks_each_day_and_never_shows_the_future(launch, window, size):
    played(window(), puzzles.by_number(window(), 60), "fuzzy", daily_answer(date(2026, 3, 1)))
    played(window(), puzzles.by_number(window(), 61), *MISSES)
    daily(window(), "fuzzy")
    async with launch(size=size) as player:
        await player.press("ctrl+a", "right", "down", "pagedown")
        palette, small = player.app.look.palette, size[0] < 80
        marks = ("1 2", "2 X", "4 …") if small else ("2/6", "X/6", "… ")
        fills = [player.fill(mark, offset=2 * small) for mark in marks]
        assert fills == [palette.green.fill, palette.alarm.fill, palette.text]
        assert "4 March 2026" in player.text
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
        assert "The code for MOCHI" in player.text
        clipboard.write_text("")
        await player.click("Copy it again")
        await player.sees("Copied")
    assert clipboard.read_text() == f"wordle play {code_for('mochi')}"


async def test_a_pasted_share_text_plays_its_word_and_bad_text_stays_text(launch):
    async with launch() as player:
        await player.press("ctrl+e")
        await player.paste("[bold]\x1b[2J")
        assert "[bold]\\x1b[2J" in player.text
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
        assert all(label in player.text for label in ("played", "streak", "mean", "Guesses"))
        assert re.search(r"1 guess 2 guesses ▇* ?1 ◂ 3 guesses", player.text.replace("█ ", ""))
        assert "twelve months" not in player.text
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
        await player.press("pagedown", "pagedown")
        assert "The year to 2 January 2035" in player.text
        await player.press("3", "end")
        assert "1 Jan 2026" in player.text
        await player.press("enter")
        assert " ".join(games[0].guesses[1].upper()) in player.text
        await player.press("escape")
        assert "1 Jan 2026" in player.text


async def test_settings_apply_at_once_and_are_remembered(launch, window):
    async with launch() as player:
        await player.guess("crane")
        await player.press(
            "ctrl+o",
            "right",
            *["down", "enter"] * 3,
            *["down"] * list(CHOICES)[3:].index("keyboard"),
            "left",
            "escape",
        )
        assert "-C-" in player.text
        assert "Hard" not in player.text
        assert "-A- B -C- D [E]" in player.text
        assert player.fill("[E]") == "#ff8700"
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
async def test_the_review_opens_from_a_finished_board_only(launch, size):
    async with launch(size=size) as player:
        await player.guess("crane")
        await player.press("ctrl+r")
        assert "Finish the game to review it" in player.text
        await player.guess(ANSWER)
        await player.press("ctrl+r")
        assert "Review" in player.text
        await player.sees("You were lucky")
        await player.press("up")
        assert "Row 1 · CRANE" in player.text


async def test_leaving_the_review_cancels_its_work(launch, window, monkeypatch):
    stopped = threading.Event()

    def endless_search(scorer, *game):
        while not scorer.cancelled():
            stopped.wait(0.01)
        stopped.set()
        raise SearchCancelled

    monkeypatch.setattr("wordle_tui.analysis.review.review_rows", endless_search)
    win_daily(window())
    async with launch() as player:
        await player.press("ctrl+t", "3", "ctrl+r")
        assert "Searching" in player.text
        assert not stopped.is_set()
        await player.press("escape")
        assert await asyncio.to_thread(stopped.wait, 60)
        assert "History" in player.text


async def test_the_history_shows_hard_mode_and_hints(launch, window):
    window().preferences.change("difficulty", "hard")
    daily(window()).take_hint(HintKind.REPEATS)
    win_daily(window())
    async with launch() as player:
        await player.press("ctrl+t", "3")
        assert "hard, 1 hint" in player.text


@pytest.mark.parametrize("size", [(40, 16), (76, 16), (75, 40), (200, 55)])
async def test_a_game_given_up_at_once_is_drawn_everywhere(launch, window, size):
    daily(window()).give_up()
    async with launch(size=size) as player:
        await player.press("ctrl+r", "ctrl+a", "ctrl+t", "2", "down", "3", "ctrl+r")
        assert "X/6" in player.text


async def test_the_footer_offers_a_question_mark_and_it_opens_the_help_everywhere(launch):
    async with launch() as player:
        await player.guess("crane", ANSWER)
        for keys in ([], ["ctrl+r"], ["ctrl+t"], ["ctrl+e"], ["ctrl+f", *"crane"], ["ctrl+n"]):
            await player.press(*keys)
            assert "? Help" in player.lines[-1]
            await player.press("question_mark")
            assert "WORDLE Help" in player.text
            await player.press("escape")


async def test_the_name_is_edited_from_the_settings(launch, window):
    async with launch() as player:
        await player.press("ctrl+o", "end", "enter", "ctrl+u", "enter")
        assert "Your name" in player.text
        await player.guess("Zoë [b]")
        assert "Name Zoë [b]" in player.text
    assert window().settings.name == "Zoë [b]"
