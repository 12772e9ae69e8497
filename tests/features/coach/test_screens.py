"""The review, the coach and drills, as screens."""

import re

import pytest

from tests.support.games import ANSWER, daily, played, win_daily
from tests.support.players import games_of, weak_opener
from tests.support.sample_history import fill
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.features.coach.drill_queue import drill_results
from wordle_tui.play import puzzles

SIZES = [(80, 24), (40, 16)]


def pouch(history):
    return puzzles.challenge(history, "pouch")


@pytest.fixture
def forgetful_game(window):
    played(window(), pouch(window()), "slate", "round", "mouth", "pouch")


async def test_the_result_and_the_history_gain_skill_and_luck(launch):
    async with launch() as player:
        await player.guess("crane", ANSWER)
        await player.sees("Skill 83/99")
        _, luck = re.findall(r"(\d+)/99", player.text)
        await player.press("ctrl+t", "3")
        assert await player.sees(f"Luck {luck}")


@pytest.mark.usefixtures("forgetful_game")
async def test_the_review_leads_with_its_verdict_and_keeps_the_words_a_key_away(launch):
    async with launch(pouch, size=(120, 40)) as player:
        await player.press("ctrl+r", "down")
        await player.sees("You took 4 guesses. Best play averages 3.5.")
        assert "Row 3 · MOUTH Forgotten clue" in player.text
        assert "Before you press Enter, check" in player.text
        assert "COUCH COUGH POUCH" not in player.text
        await player.press("enter")
        assert "COUCH COUGH POUCH" in player.text
        assert "bits" not in player.text
        await player.press("slash")
        assert "0.00 bits expected" in player.text
        await player.press("f1")
        assert "What choices cost" in player.text


@pytest.mark.usefixtures("forgetful_game")
@pytest.mark.parametrize("size", SIZES)
async def test_another_word_is_tried_in_a_row_and_changes_no_game(launch, window, size):
    async with launch(pouch, size=size) as player:
        await player.press("ctrl+r", "down", *"xxxxx")
        await player.sees("Not in word list")
        await player.press(*"champ")
        await player.sees("CHAMP would have left 1 of")
        await player.press("escape")
        assert "CHAMP" not in player.text
        assert "Row 3" in player.text
    assert pouch(window()).guesses[2] == "mouth"


@pytest.mark.usefixtures("forgetful_game")
@pytest.mark.parametrize("size", SIZES)
async def test_one_key_drills_a_reviewed_row_and_touches_no_statistics(launch, window, size):
    async with launch(pouch, size=size) as player:
        await player.press("ctrl+r", "down", "space")
        assert "R O U N D" in player.text
        assert "M O U T H" not in player.text
        await player.guess("mouth")
        await player.sees("Forgotten clue: skill 0")
        assert ("1 missed" in player.text) == (size == (80, 24))
        await player.guess(player.app.screen._drill.game.answer)
        await player.sees("Solved.")
        await player.press("space")
        assert "R O U N D" in player.text
    assert [each.passed for each in drill_results(window())] == [False]
    assert len(window().games.all_games()) == len(window().results(Mode.CHALLENGE, CLASSIC)) == 1


@pytest.mark.parametrize("size", SIZES)
async def test_the_coach_welcomes_a_newcomer_and_has_drills_for_them(launch, size):
    async with launch(size=size) as player:
        await player.press("ctrl+k")
        assert "Finish a game" in player.text
        await player.press("enter", "down", "space")
        assert "Drill" in player.text
        assert player.app.screen.row


async def test_the_coach_names_a_habit_and_opens_its_worst_example(launch, home):
    fill(home, games_of(weak_opener, 6))
    async with launch(size=(120, 40)) as player:
        await player.press("ctrl+k")
        await player.sees("Over 6 games")
        assert "▸ Slower opener" in player.text
        await player.press("enter")
        assert await player.sees("Row 1 · ADIEU")


async def test_the_coach_says_which_games_it_leaves_out(launch, wordle):
    wordle("log", "crane", "abide")
    wordle("log", "crane", "sloth", "dumpy", "fight", "wight", "tight", "X", "--on", "yesterday")
    async with launch() as player:
        await player.press("ctrl+k")
        await player.sees("Over 1 game")
        assert "Left out: 1 loss with no answer." in player.text


@pytest.mark.usefixtures("forgetful_game")
@pytest.mark.parametrize("size", SIZES)
async def test_the_verdict_the_rows_and_the_lesson_are_in_view_at_once(launch, size):
    async with launch(pouch, size=size) as player:
        await player.press("ctrl+r")
        await player.sees("could have been better.")
        for shown in ("S L A T E", "P O U C H", "To learn from row 3"):
            assert shown in player.text


async def test_the_last_hint_is_brought_into_view(launch, window):
    daily(window(), "fuzzy")
    async with launch() as player:
        await player.press("ctrl+g", "4", "up", "enter")
        await player.sees("THEIR")
        await player.press("5")
        assert await player.sees("letter is S.")


async def test_screens_keep_to_the_advice_setting(launch, window):
    win_daily(window(), "crane")
    window().preferences.change("advice", "any-word")
    async with launch(size=(120, 40)) as player:
        await player.press("ctrl+r")
        await player.sees("You took 2")
        assert "everyday" not in player.text


async def test_a_result_never_shows_the_skill_of_the_game_before(launch, clock):
    async with launch() as player:
        await player.guess("crane", ANSWER)
        await player.sees("Skill")
        clock("2026-03-05T09:00")
        await player.press("ctrl+d", "tab", *"give", "enter", "down", "enter")
        assert "You gave up" in player.text
        assert "Skill" not in player.text


async def test_an_open_solver_follows_the_advice_setting(launch):
    async with launch() as player:
        await player.press("ctrl+f")
        await player.sees("Good guesses")
        assert "SOARE" not in player.text
        await player.press("ctrl+o", *["down"] * 6, "right", "escape")
        await player.sees("SOARE")


async def test_the_coach_survives_shrinking_while_it_is_hidden(launch, window):
    win_daily(window(), "crane")
    async with launch(size=(200, 60)) as player:
        await player.press("ctrl+k")
        await player.sees("Over 1 game")
        await player.press("ctrl+o")
        await player.resize(40, 16)
        await player.press("escape")
        assert "Over 1 game" in player.text


@pytest.mark.parametrize("size", SIZES)
async def test_giving_up_is_a_row_of_the_review_that_can_be_drilled(launch, window, size):
    played(window(), pouch(window()), "slate").give_up()
    async with launch(pouch, size=size) as player:
        await player.press("ctrl+r")
        await player.sees("You made no mistakes until you gave")
        await player.press("down", "enter", "a")
        assert "You gave up with 253" in player.text
        await player.press("space")
        assert "S L A T E" in player.text


async def test_a_review_opens_on_the_costliest_mistake(launch):
    async with launch(lambda history: puzzles.challenge(history, "pouch")) as player:
        await player.guess("slate", "round", "mouth", "pouch")
        await player.press("ctrl+r")
        await player.sees("You took 4 guesses")
        assert "Row 3 · MOUTH" in player.text
