from tests.support.games import ANSWER, MISSES
from tests.support.times_files import account_states, share_texts, times_games
from wordle_tui.engine.record import Mode
from wordle_tui.engine.times_game import TimesGame
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play.statistics import carry_over_for, statistics_for, streaks_for

TIMES = ("tab", *"times", "enter")
LOG = (*TIMES, "enter")


async def test_a_game_is_logged_from_its_guesses_and_reviewed(launch, window):
    async with launch() as player:
        await player.press(*LOG, "up", "ctrl+l", *"crane", "enter", *"abidx", "enter", "backspace")
        await player.guess("e", "")
        await player.sees("You took 2 guesses")
        await player.press("escape", "escape")
        assert "Daily 63" in player.text
    (game,) = window().results(Mode.NYT, CLASSIC)
    assert (game.puzzle, game.guesses, game.difficulty) == (1718, ("crane", "abide"), "hard")


async def test_a_lost_game_is_asked_for_its_answer(launch, window):
    async with launch() as player:
        await player.press(*LOG)
        await player.guess("fight", "light", "might", "night", "right", "sight", "")
        await player.press("down", "enter", *"tight", "enter")
        await player.sees("A loss counts as 7")
        await player.press("escape", "escape")
        assert "Daily 63" in player.text
    assert [each.outcome for each in window().results(Mode.NYT, CLASSIC)] == ["X"]


async def test_one_key_logs_a_game_solved_on_the_solver_screen(launch, window):
    async with launch() as player:
        await player.press("ctrl+f")
        await player.paste("crane=BBYBG abide=GGGGG")
        await player.press("ctrl+r")
        assert "Review · Times 1,719" in player.text
        await player.press("escape", "ctrl+r")
        assert "logged already" in player.text
    assert streaks_for(window(), CLASSIC, Mode.NYT).current == 1


async def test_a_streak_is_carried_over_by_the_form_and_extended(launch, window):
    async with launch() as player:
        await player.press("ctrl+t", "c")
        await player.guess("0", "3", "1,100", "", "", "", "2", "17", "5", "")
        assert "The best streak, 5, can't be less" in player.text
        await player.press("shift+tab", "backspace", *"20", "tab", "enter")
        await player.sees("1,105 carried over")
        await player.sees("Carried over: 1,105")
        await player.press("escape")
        await player.guess(ANSWER)
        assert "Streak 18" in player.text


async def test_your_own_grid_sets_the_day_and_catches_a_mistyped_guess(launch, window):
    async with launch() as player:
        await player.paste("Wordle 1,700 2/6*\r\r⬛⬛🟨⬛🟩\r🟩🟩🟩🟩🟩")
        await player.press("enter", "enter")
        await player.guess("crank", "abide", "")
        await player.sees("Row 1 doesn't match your grid")
        await player.press("escape", "enter")
        await player.sees("Row 1 doesn't match your grid")
        await player.press("enter", "backspace")
        await player.guess("e", "")
        await player.sees("You took 2 guesses")
    (game,) = window().results(Mode.NYT, CLASSIC)
    assert (game.puzzle, game.guesses, game.difficulty) == (1700, ("crane", "abide"), "hard")


async def test_a_grid_from_the_future_is_not_logged_as_todays(launch, window):
    async with launch() as player:
        await player.press(*LOG)
        await player.paste("Wordle 1,720 1/6\r\r🟩🟩🟩🟩🟩")
        await player.guess("abide", "")
        await player.sees("Not logged")
    assert not window().results(Mode.NYT, CLASSIC)


async def test_carrying_over_asks_where_and_one_undo_takes_back_both(launch, window):
    def played():
        return [statistics_for(window(), m, CLASSIC).summary.played for m in (Mode.DAILY, Mode.NYT)]

    async with launch() as player:
        await player.press("tab", *"carry", "enter", "c", "up", "enter")
        assert "Carry over · Daily and Times" in player.text
        await player.guess("", "", "40", *[""] * 7)
        assert played() == [40, 40]
        await player.press("u", "enter")
    assert played() == [0, 0]


async def test_a_pasted_share_is_recorded_with_one_more_key(launch, window):
    async with launch() as player:
        await player.paste("Wordle 1,719 2/6*\r\r⬛⬛🟨⬛🟩\r🟩🟩🟩🟩🟩")
        await player.press("enter")
        assert "Today: 2/6*" in player.text
        assert window().times.games() == {1719: TimesGame(1719, "2", grid="BBYBG GGGGG", hard=True)}
        await player.paste("Wordle 1,719 2/6")
        await player.sees("is recorded already")
        await player.paste(share_texts(times_games(1700, 3)))
        assert "Added 3 Times games" in player.text


async def test_an_import_shows_what_arrived_and_offers_the_coach(launch, window, tmp_path):
    (file := tmp_path / "my games.json").write_text(account_states(times_games(1719, 2)))
    async with launch() as player:
        await player.press(*TIMES, "i", *"nowhere", "enter", "ctrl+u")
        assert "Can't read nowhere" in player.text
        await player.paste(f"'{file}'")
        await player.press("enter")
        await player.sees("Added 2 Times games")
        assert "▸ Ask the coach" in player.text
        await player.press("u", "enter")
        assert "What arrived" not in player.text
    assert window().times.games() == {}


async def test_a_score_is_logged_alone_and_the_history_takes_its_guesses_later(launch, window):
    async with launch() as player:
        await player.press(*TIMES, "s", "up", "up", "enter", "ctrl+t", "3")
        assert "No guesses yet." in player.text
        await player.press("enter")
        await player.guess("crane", "abide", "")
        await player.sees("You took 2 guesses")
    assert window().times.games()[1719].guesses == ("crane", "abide")


async def test_today_has_a_row_for_the_times_once_there_is_a_game(launch, wordle):
    async with launch() as player:
        await player.press("ctrl+x")
        assert "Times" not in player.text
        wordle("log", "3", "--on", "yesterday")
        await player.press("escape", "ctrl+x", "end")
        assert "The Times not logged 1" in player.text
        await player.press("enter")
        assert "Log today's guesses" in player.text


async def test_a_loss_may_be_logged_with_no_answer(launch, window):
    async with launch() as player:
        await player.press(*LOG)
        await player.guess(*MISSES, "")
        await player.press("down", "enter", "enter")
        await player.sees("Add its answer")
        await player.press("ctrl+t", "3")
        assert "No answer yet." in player.text
    assert window().times.games()[1719] == TimesGame.from_words(1719, MISSES, "", hard=False)


async def test_the_carry_over_form_keeps_its_day_across_midnight(launch, window, clock):
    clock("2026-03-04T23:59")
    async with launch() as player:
        await player.press("tab", *"carry", "enter", "c", "up", "enter")
        assert "3 March 2026" in player.text
        clock("2026-03-05T00:01")
        await player.guess("", "", "40", *[""] * 7)
    assert str(carry_over_for(window(), Mode.NYT, CLASSIC).until) == "2026-03-03"


async def test_a_file_dragged_onto_the_screen_is_imported(launch, window, tmp_path):
    (sheet := tmp_path / "scores.csv").write_text("Date,Score\n2026-03-01,3\n")
    (other := tmp_path / "notes.txt").write_text("milk and eggs")
    async with launch() as player:
        await player.press(*TIMES)
        await player.paste(str(sheet))
        assert "Added 1 Times game" in player.text
        await player.paste(str(other))
        assert await player.sees("Not imported")
    assert list(window().times.games()) == [1716]


async def test_a_chat_given_to_import_is_offered_to_the_league(launch, wordle, tmp_path):
    (chat := tmp_path / "chat.csv").write_text("Puzzle,Player,Score\n1718,Owl,3\n1718,Fox,4\n")
    async with launch() as player:
        await player.press(*TIMES, "i")
        await player.paste(str(chat))
        await player.press("enter")
        await player.sees("Add it to the league")
        await player.press("enter")
        await player.sees("Owl")
    assert "Fox" in wordle("league", "results").out
