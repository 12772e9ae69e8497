import itertools
import json

import pytest

from tests.support.games import ANSWER, daily, played, win_daily
from wordle_tui import GuessError
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.merge import rank_games
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.play import clock as real_clock
from wordle_tui.play import puzzles
from wordle_tui.play.session import StaleMoveError


@pytest.mark.parametrize(("guesses", "grid"), [("", ""), ("crane\n", "\n\n⬛⬛⬛⬛🟩")])
def test_giving_up_is_a_loss_shared_with_the_rows_played(wordle, window, clock, guesses, grid):
    clock("2026-03-03 09:00")
    win_daily(window())
    clock("2026-03-04 09:00")
    out = wordle("--hard", stdin=f"{guesses}:giveup\nyes\n").out
    assert f"You gave up. The answer was {ANSWER.upper()}." in out
    assert wordle("share").out == f"Wordle TUI 63 X/6*{grid}\n"
    assert wordle("status").out == "Wordle 63: lost X/6, streak 0\n"
    assert json.loads(wordle("stats", "--json").out)["distribution"]["X"] == 1


def test_a_numbered_puzzle_asks_first_and_names_only_a_streak_at_stake(wordle, window, clock):
    win_daily(window())
    clock("2026-03-05T09:00")
    assert "ends your streak of 1" in wordle(stdin="crane\n:giveup\nno\n").out
    assert "streak" not in wordle("--length", 6, stdin=":giveup\nno\n").out
    assert "1 of 6" in wordle("status").out


def test_a_game_given_up_at_once_has_nothing_to_review(wordle):
    wordle(stdin=":giveup\nyes\n")
    assert wordle("review").refused(1, "no row to review")


def test_a_practice_word_with_no_guess_is_just_replaced(window):
    session = played(window(), first := puzzles.practice(window()))
    session.take_hint(HintKind.REPEATS)
    session.give_up()
    assert session.record.id != first.id
    assert session.record.untouched
    assert window().games.all_games() == []
    session.guess("fuzzy" if session.record.answer != "fuzzy" else "jiffy")
    session.give_up()
    assert [result.outcome for result in window().results(Mode.PRACTICE, CLASSIC)] == ["X"]


@pytest.mark.parametrize("guesses", [[], ["fuzzy"]])
def test_no_window_can_play_on_after_giving_up(window, guesses):
    first = daily(window(), *guesses)
    second = daily(window())
    first.give_up()
    with pytest.raises(StaleMoveError):
        second.guess(ANSWER)
    with pytest.raises(GuessError, match="over"):
        second.guess(ANSWER)


def test_playing_on_elsewhere_does_not_undo_giving_up(window, clock):
    begun = daily(window(), "fuzzy").record
    lost = begun.given_up(real_clock.now())
    clock("2026-03-04 10:00")
    won = begun.with_guess(ANSWER, real_clock.now())
    for order in itertools.permutations([begun, lost, won]):
        assert rank_games(order) == [lost, won]


def test_a_game_given_up_travels_with_an_export(wordle, window, tmp_path, monkeypatch):
    daily(window(), "fuzzy").give_up()
    (path := tmp_path / "games.json").write_text(text := wordle("export").out)
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "other"))
    wordle("import", path)
    assert json.loads(text)["games"][0]["gave_up"] is True
    assert wordle("export").out == text


def test_a_row_with_a_blank_has_not_enough_letters(window):
    assert daily(window()).refusal("cr_ne") == "Not enough letters"
