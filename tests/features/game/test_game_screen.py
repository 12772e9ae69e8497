from datetime import date
from string import ascii_uppercase

import pytest

from tests.support.games import ANSWER, MISSES, daily, win_daily
from tests.support.sample_history import fill, sample_games
from tests.support.svg import cells_of
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import puzzles
from wordle_tui.play.settings import KEYBOARDS
from wordle_tui.play.statistics import streaks_for


def abide(history):
    return puzzles.challenge(history, "abide")


async def test_the_first_run_explains_and_does_not_swallow_the_first_word(launch, window):
    async with launch(new=True) as player:
        assert "How to play" in player.text
        await player.guess("crane")
        assert "How to play" not in player.text
    assert daily(window()).record.guesses == ("crane",)
    assert window().preferences.welcomed()


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_the_first_run_says_whose_word_it_is_and_offers_few_keys(launch, size):
    async with launch(size=size, new=True) as player:
        assert "not the New York Times's word" in player.text
        assert "Help" in player.lines[-1]
        assert not {"Hint", "Difficulty", "Practice", "Stats"} & set(player.lines[-1].split())
        await player.guess("crane")
        assert "Hint" in player.lines[-1]


async def test_a_newcomers_result_explains_itself(launch):
    async with launch() as player:
        await player.guess(ANSWER)
        await player.sees("Luck 99/99 how kind the clues were")
        assert "/99 how well you guessed" in player.text
        assert "Win each day to build a streak." in player.text
        assert "(50 is average)" in player.text
        assert player.text.count("Genius") == 1
        assert "Lost" not in player.text  # The chart gives way to the gaps.
        await player.resize(40, 16)
        assert "how kind the clues were" in player.text


async def test_in_16_colours_no_dark_text_is_bold(launch, window, monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "standard")
    window().preferences.change("theme", "light")
    async with launch() as player:
        await player.guess("fuzzy", ANSWER)
        for keys in ([], ["ctrl+a"], ["tab"]):
            await player.press(*keys)
            cells = [cell for row in cells_of(player.app) for cell in row if cell.char != " "]
            assert not [cell for cell in cells if cell.bold and cell.ink == "#000000"]
            assert "#0000aa" in {cell.ink for cell in cells}


async def test_every_key_lands_while_the_tiles_turn(launch, window):
    async with launch(animations="on") as player:
        await player.guess("fuzzy", "xxxxx")
        await player.press("ctrl+u")
        await player.guess("jiffy", ANSWER)
        assert daily(window()).record.guesses == ("fuzzy", "jiffy", ANSWER)
        assert await player.sees("Impressive! 3/6")


async def test_capitals_count_and_other_characters_do_not(launch):
    async with launch() as player:
        await player.press(*"C1r!éAx", "backspace", *"NEzz")
        assert "C R A N E" in player.text


async def test_a_paste_fills_one_row_and_never_submits(launch, window):
    async with launch() as player:
        await player.press("x")
        await player.paste(" crane\nsloth\n")
        await player.paste("a" * 1001)
        await player.sees("over 1,000 characters")
        assert "C R A N E" in player.text
    assert daily(window()).record.untouched


async def test_a_refusal_says_why_and_keeps_the_letters(launch):
    async with launch() as player:
        await player.guess("cra")
        assert "Not enough letters" in player.text
        await player.guess("xx")
        assert "Not in word list" in player.text
        assert "C R A X X" in player.text


@pytest.mark.parametrize("layout", KEYBOARDS)
async def test_every_layout_has_every_key_and_can_be_clicked(launch, window, layout):
    window().preferences.change("keyboard", layout)
    async with launch(size=(40, 16)) as player:
        assert sorted(" ".join(player.lines[-4:-1]).split()) == sorted(
            [*ascii_uppercase, "Enter", "Del"]
        )
        for key in (" X ", "Del", " F ", " U ", " Z ", " Z ", " Y ", "Enter"):
            await player.click(key)
    assert daily(window()).record.guesses == ("fuzzy",)


async def test_a_key_keeps_its_colour_through_other_games(launch):
    async with launch(abide) as player:
        palette = player.app.look.palette
        await player.guess("crane", "earth")
        await player.press("ctrl+n")
        assert player.fill(" E ") == palette.key.fill
        await player.press("escape")
        colours = [player.fill(f" {letter} ") for letter in "EACQ"]
        assert colours == [
            p.fill for p in (palette.green, palette.yellow, palette.absent_key, palette.key)
        ]


async def test_resizing_loses_nothing_and_a_tiny_terminal_asks_for_room(launch):
    async with launch() as player:
        await player.guess("fuzzy")
        await player.press(*"cra")
        for size in [(40, 16), (39, 16), (200, 60), (80, 15), (80, 24)]:
            await player.resize(*size)
            assert ("Needs more room" in player.text) is (size[0] < 40 or size[1] < 16)
        for part in ("F U Z Z Y", "C R A _", "Q W E R T Y", "Z X C V B N M", "Menu"):
            assert part in player.text


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_the_result_shows_everything_and_a_doubled_enter_cannot_skip_it(launch, home, size):
    fill(home, sample_games(date(2026, 1, 6)))
    async with launch(size=size) as player:
        await player.guess("fuzzy", ANSWER, "", "")
        for part in (
            "Magnificent! 2/6",
            "streak",
            " ◂",
            "1 guess",
            "Lost",
            "played",
            "best",
            "15:00:00",
            "Share",
            "Review",
            "Space",
        ):
            assert part in player.text
        assert CLASSIC.lexicon.definition(ANSWER).meaning.split()[0] in player.text


async def test_a_loss_shows_the_answer_and_not_before(launch):
    async with launch() as player:
        await player.guess(*MISSES[:5])
        assert ANSWER.upper() not in player.text.replace(" ", "")
        await player.guess(MISSES[5])
        assert f"The answer was {ANSWER.upper()}" in player.text


async def test_the_countdown_runs_and_midnight_offers_the_new_puzzle(launch, window, clock):
    win_daily(window())
    async with launch() as player:
        clock("2026-03-04 23:59:58")
        await player.sees("Next daily in 00:00:02")
        clock("2026-03-05 06:00")
        await player.sees("Today's puzzle is ready")
        await player.click("Today's puzzle")
        assert "Daily 64" in player.text


async def test_midnight_does_not_interrupt_a_game(launch, window, clock):
    async with launch() as player:
        await player.guess("fuzzy")
        clock("2026-03-05 00:01")
        await player.sees("This still counts. ^D Today's")
        await player.guess(ANSWER)
    assert [result.puzzle for result in window().results(Mode.DAILY, CLASSIC)] == [63]


async def test_yesterdays_puzzle_is_offered_at_launch(launch, window, clock):
    daily(window(), "fuzzy")
    clock("2026-03-05 08:00")
    async with launch() as player:
        await player.click("Finish yesterday's")
        await player.guess(ANSWER)
        await player.press("escape")
        assert "Daily 64" in player.text
    assert streaks_for(window(), CLASSIC).current == 1


async def test_practice_is_one_key_from_game_to_game(launch, window):
    async with launch(puzzles.practice) as player:
        for _ in range(3):
            await player.guess(player.app.screen.session.record.answer)
            assert "Space New word" in player.text
            assert "Next daily" not in player.text
            await player.press("space")
        assert len(player.app.screen_stack) == 1
    assert (
        len(window().results(Mode.PRACTICE, CLASSIC)),
        window().results(Mode.DAILY, CLASSIC),
    ) == (3, [])


async def test_hard_mode_is_switched_in_the_app_and_lowered_only_after_a_yes(launch, window):
    async with launch(abide) as player:
        await player.press("ctrl+l", "down", "enter")
        await player.guess("crane", "sloth")
        assert "5th letter must be E" in player.text
        await player.press("ctrl+l", "up", "enter", "enter")
        assert abide(window()).difficulty == "hard"
        await player.press("ctrl+l", "up", "enter", "down", "enter", "enter")
    assert (abide(window()).difficulty, abide(window()).guesses) == ("normal", ("crane", "sloth"))
    assert window().settings.difficulty == "hard"


async def test_hints_are_asked_for_one_by_one_and_saved(launch, window):
    async with launch() as player:
        await player.guess("crane")
        await player.press("1", "ctrl+g", "1", "enter")
        assert daily(window()).record.hints == ()
        await player.press("1", "up", "enter", "3")
        await player.sees("no repeated letter")
        await player.sees("Try ")
        assert "candidates" not in player.text
    async with launch() as player:
        await player.press("ctrl+g")
        await player.sees("Try ")
        await player.guess(ANSWER)
        await player.press("ctrl+s")
        assert "Wordle TUI 63 2/6 (2 hints)" in player.text


async def test_share_is_honest_when_there_is_no_clipboard(launch, window):
    text = win_daily(window()).share_text()
    async with launch() as player:
        await player.click("Share")
        await player.sees("Asked your terminal")
        assert "Copied" not in player.text
        assert player.app.clipboard == text
        await player.press("ctrl+t", "escape")
        assert "Asked your terminal" not in player.text


async def test_an_open_window_follows_another(launch, window):
    async with launch() as player:
        daily(window(), "fuzzy")
        await player.sees("F U Z Z Y")
        win_daily(window())
        await player.guess("vivid")
        await player.sees("Magnificent! 2/6")


async def test_the_app_says_while_it_is_not_saving(launch, home):
    home.write_text("in the way")
    async with launch() as player:
        await player.guess("fuzzy")
        assert "Not saving" in player.text
        home.unlink()
        await player.guess("vivid")
        assert "Not saving" not in player.text


async def test_a_notice_waits_through_typing_and_a_quit(launch, window, home):
    win_daily(window())
    (home / "stats.sqlite3").write_bytes(b"garbage")
    async with launch() as player:
        await player.guess("crane")
        await player.press("ctrl+n", "space")
        assert "damaged" in player.text
    async with launch() as player:
        assert "damaged" in player.text
        await player.press("escape")
    assert window().notices.unseen() == []


async def test_a_setting_changed_by_the_command_reaches_an_open_app(launch, window):
    async with launch() as player:
        window().preferences.change("keyboard", "azerty")
        assert await player.sees("A Z E R T Y")


async def test_a_streak_that_rests_on_yesterday_is_never_left_unsaid(launch, window, clock, wordle):
    clock("2026-03-03 09:00")
    win_daily(window())
    clock("2026-03-04 09:00")
    daily(window(), "fuzzy")
    clock("2026-03-05 09:00")
    assert "a streak of 1 rests on it" in wordle("status").out
    async with launch() as player:
        assert "keep your streak of 1" in player.text
        await player.press("escape")
        await player.guess(daily(window()).record.answer)
        await player.click("Yesterday's can still count")
        await player.guess(ANSWER)
    assert streaks_for(window(), CLASSIC).current == 3


async def test_a_blank_board_says_that_it_has_moved_to_the_new_day(launch, clock):
    async with launch() as player:
        await player.press(*"cra")
        clock("2026-03-05 00:00")
        await player.guess("ne")
        assert "A new day: this is puzzle 64" in player.text


async def test_the_header_shows_the_streak_once_the_row_has_turned(launch):
    async with launch(animations="on") as player:
        await player.guess(ANSWER)
        assert player.app.screen.area.is_turning is ("Streak 0" in player.text)
        assert await player.sees("Streak 1")


async def test_giving_up_a_daily_asks_first_and_its_bar_is_not_green(launch, window):
    async with launch(size=(120, 40)) as player:
        await player.guess("crane")
        await player.press("tab", *"give", "enter", "enter")
        assert not daily(window()).record.over
        await player.press("tab", *"give", "enter", "down", "enter")
        assert f"The answer was {ANSWER.upper()}" in player.text
        assert "You gave up. X/6" in player.text
        bars = {cell.ink for row in cells_of(player.app) for cell in row if cell.char == "▇"}
        assert bars == {player.app.look.palette.alarm.fill}


async def test_giving_up_a_practice_word_with_no_guess_brings_another(launch, window):
    async with launch(puzzles.practice) as player:
        await player.press("tab", *"give", "enter")
        assert "Here is another word" in player.text
    assert window().games.all_games() == []


async def test_the_menu_warns_that_giving_up_practice_after_a_guess_is_a_loss(launch):
    async with launch(puzzles.practice) as player:
        await player.guess("soare")
        await player.press("tab")
        assert "Give up, as a loss" in player.text


async def test_a_burst_that_crosses_screens_loses_no_key(launch, window):
    async with launch() as player:
        await player.press(*ANSWER, "enter", "tab", *"prac", "enter", *"salet", "enter")
        await player.press("ctrl+t", "alt+s", *"oare")
        await player.guess("")
    assert puzzles.practice(window()).guesses == ("salet", "soare")


async def test_another_alphabet_gets_a_line_that_says_so(launch):
    async with launch() as player:
        await player.press("ж")
        assert "Letters are A to Z" in player.text


async def test_a_repeated_guess_is_pointed_out_but_allowed(launch):
    async with launch() as player:
        await player.guess("fuzzy")
        await player.press(*"fuzzy")
        assert "Already guessed" in player.text
        await player.press("enter")
        assert player.app.screen.session.guesses == ("fuzzy", "fuzzy")


async def test_a_new_hint_is_scrolled_into_view(launch):
    async with launch(abide, size=(40, 16)) as player:
        await player.press("ctrl+g", "4")
        await player.sees("more.")
        await player.press("5")
        await player.sees("The 1st letter is A.")


async def test_a_revealed_letter_stays_on_show_and_a_needless_one_is_not_counted(launch):
    async with launch(lambda history: puzzles.challenge(history, "abide")) as player:
        await player.guess("aside")
        await player.press("ctrl+g", "5")
        await player.sees("The 2nd letter is B.")
        await player.guess("crane")
        assert " _ B " in player.text
        assert player.fill(" B ") == player.app.look.palette.green.fill
        await player.press("ctrl+g")
        await player.sees("The 2nd letter is B.")
        await player.press("5")
        assert "You know every letter's place" in player.text
        assert len(player.app.screen.session.record.hints) == 1
