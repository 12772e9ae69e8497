"""Other lengths and several boards, as screens."""

import pytest

from tests.support.games import ANSWER, MISSES, TODAY
from wordle_tui import daily_answers
from wordle_tui.engine.language import ENGLISH
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC, variant_for, variants_of
from wordle_tui.play import puzzles
from wordle_tui.play.statistics import streaks_for

FOUR = variant_for(boards=4)
FOUR_ANSWERS = daily_answers(TODAY, boards=4)


def four_boards(history):
    return puzzles.daily(history, FOUR)


@pytest.mark.parametrize("variant", variants_of(ENGLISH)[1:], ids=lambda each: each.name)
async def test_each_variant_fits_80_by_24_and_is_played_to_its_result(launch, window, variant):
    answers = puzzles.daily(window(), variant).answers
    async with launch(lambda history: puzzles.daily(history, variant)) as player:
        assert "Q W E R T Y" in player.text
        assert "Needs more room" not in player.text
        await player.guess(*answers)
        assert f"Genius! {variant.boards}/{variant.rows}" in player.text
        assert all(answer.upper() in player.text for answer in answers)
        await player.press("ctrl+t", "3", "ctrl+a", "ctrl+n")
        assert player.app.screen.session.variant == variant
    assert (streaks_for(window(), variant).current, streaks_for(window(), CLASSIC).current) == (
        1,
        0,
    )


async def test_a_daily_leads_on_to_the_others(launch):
    async with launch() as player:
        assert "letters" not in player.text
        await player.guess(ANSWER)
        await player.press("space")
        assert "Classic won 1/6 1" in player.text
        assert "▸ Four letters not played 0" in player.text
        await player.press("down", "enter")
        assert "Six letters · Daily 63" in player.text
        await player.press("escape", "end", "space")
        assert "Four boards · Practice" in player.text


async def test_a_solved_board_says_so_and_takes_no_more_letters(launch):
    async with launch(four_boards) as player:
        await player.guess("fuzzy", FOUR_ANSWERS[2])
        await player.press(*"cran")
        assert (player.text.count("C R A N"), player.text.count("Solved in 2")) == (3, 1)


async def test_with_symbols_a_key_tells_each_unsolved_board_without_colour(launch, window):
    window().preferences.change("symbols", "on")
    first, *others = FOUR_ANSWERS
    letter = first[-1]
    async with launch(four_boards) as player:
        await player.guess(first)
        told = ["#" if each[-1] == letter else "?" if letter in each else "-" for each in others]
        assert "{}{letter}{}{}".format(*told, letter=letter.upper()) in " ".join(
            player.lines[-4:-1]
        )
        await player.resize(100, 30)
        x, y = player.find(f"  {letter.upper()}  ")
        assert player.lines[y + 1][x : x + 5] == " {} {}{}".format(*told)


async def test_at_80_by_24_a_key_has_its_letter_amid_a_colour_for_each_board(launch):
    async with launch(four_boards) as player:
        palette = player.app.look.palette
        await player.guess("crane")
        marks = [board.rows[0].pattern[-1] for board in player.app.screen.session.boards]
        colours = [player.app.look.paint(mark).fill if mark else palette.bar for mark in marks]
        assert [player.fill("▁▁E▁▁", offset) for offset in (0, 1, 3, 4)] == colours
        assert player.fill("▁▁Q▁▁") != palette.background


async def test_the_result_of_four_boards_leaves_them_in_view_at_80_by_24(launch):
    async with launch(four_boards) as player:
        await player.guess("fuzzy", *FOUR_ANSWERS)
        assert player.text.count("F U Z Z Y") == 4
        assert "Share" in player.text


async def test_hints_for_boards_leave_the_boards_in_view(launch):
    async with launch(four_boards) as player:
        await player.guess("crane")
        await player.press("ctrl+g", "1", "2", "up", "enter")
        await player.sees("Board 4:")
        assert player.text.count("C R A N E") == 4
        assert "repeat" not in player.text


async def test_a_loss_names_the_boards_left(launch):
    async with launch(four_boards) as player:
        await player.guess(FOUR_ANSWERS[0], *MISSES, *MISSES[:2])
        await player.press("escape")
        assert all(answer.upper() in player.text for answer in FOUR_ANSWERS[1:])


@pytest.mark.parametrize(("boards", "fits"), [(2, True), (4, False)])
async def test_in_the_smallest_window_boards_fit_or_ask_for_room(launch, boards, fits):
    async with launch(lambda h: puzzles.daily(h, variant_for(boards=boards)), (40, 16)) as player:
        assert ("Needs more room" not in player.text) == fits
        assert ("Q W E" in player.text) == fits


async def test_a_challenge_takes_its_length_from_its_word(launch, window):
    async with launch() as player:
        await player.press("ctrl+e", "down")
        await player.guess("planet")
        code = (await player.sees("wordle play")) and player.text.split("wordle play ")[1][:10]
        await player.press("up")
        await player.guess(code, "planet")
    assert window().results(Mode.CHALLENGE, variant_for(6))[0].won


async def test_the_history_offers_a_review_of_several_boards(launch):
    async with launch(four_boards) as player:
        await player.guess(*FOUR_ANSWERS)
        await player.press("ctrl+t", "3", "tab")
        assert "Review this game" in player.text


async def test_todays_puzzle_is_the_classic_one_whatever_was_played_last(launch):
    async with launch(lambda history: puzzles.challenge(history, "sleigh")) as player:
        await player.guess("sleigh")
        await player.click("^D Today's classic is ready")
        await player.guess(ANSWER)
        assert "Streak 1" in player.text


async def test_several_boards_count_the_guesses_and_say_why_there_is_no_review(launch):
    async with launch(four_boards) as player:
        await player.guess("fuzzy")
        assert "Guess 2 of 9" in player.text
        await player.press("ctrl+x")
        assert "Four boards row 2 of 9" in player.text
        await player.press("escape")
        await player.guess(*FOUR_ANSWERS)
        await player.press("ctrl+r")
        await player.sees("Review · Four boards")
        await player.press("ctrl+t")
        assert "Statistics · Four boards" in player.text


async def test_the_solver_names_its_length_and_changes_it(launch):
    async with launch(lambda history: puzzles.daily(history, variant_for(6))) as player:
        await player.press("ctrl+f", *"crane", "enter")
        assert "Solver · Six letters" in player.text
        assert "Not enough letters" in player.text
        await player.press("left_square_bracket")
        await player.paste("crane=BBYBG sloth=BBBBB")
        await player.sees("ABIDE")
        await player.press("right_square_bracket")
        assert "C R A N E" in player.text


async def test_a_review_keeps_a_long_word_on_one_line_at_80_columns(launch):
    async with launch(lambda history: puzzles.challenge(history, "creation")) as player:
        await player.guess("reaction", "creation")
        await player.press("ctrl+r", "up")
        await player.sees("Words typically left")
        assert any("R  E  A  C  T  I  O  N" in line for line in player.lines)


async def test_the_help_keeps_to_the_variant_beneath_it(launch):
    async with launch(four_boards) as player:
        await player.press("f1", "ctrl+t")
        assert "Statistics · Four boards" in player.text
