import pytest

from tests.support.games import ANSWER, MISSES, daily, played, win_daily
from wordle_tui import Difficulty, GuessError
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError
from wordle_tui.play import puzzles
from wordle_tui.play.session import GameSession, StaleMoveError
from wordle_tui.play.statistics import streaks_for


def counts(history):
    found = {str(mode): len(history.results(mode, CLASSIC)) for mode in Mode}
    return {mode: count for mode, count in found.items() if count}


def test_a_guess_is_saved_by_the_time_it_is_returned(window):
    daily(window(), "crane")
    assert daily(window()).record.guesses == ("crane",)


def test_a_refused_guess_saves_nothing(window, home):
    with pytest.raises(GuessError):
        daily(window(), "xxxxx")
    assert not home.exists()


def test_hard_mode_survives_a_restart_and_a_change_of_setting(window):
    history = window()
    GameSession(history, puzzles.challenge(history, "abide"), Difficulty.HARD).guess("crane")
    history.preferences.change("difficulty", "normal")
    again = GameSession(window(), puzzles.challenge(window(), "abide"), Difficulty.NORMAL)
    assert "Too late for --normal" in again.flag_warning
    with pytest.raises(GuessError, match="5th letter must be E"):
        again.guess("sloth")


def test_the_setting_applies_until_the_first_guess_even_after_a_hint(window):
    session = daily(window())
    session.take_hint(HintKind.REPEATS)
    session.set_difficulty(Difficulty.ULTRA)
    session.guess("crane")
    assert daily(window()).record.difficulty is Difficulty.ULTRA
    assert window().settings.difficulty is Difficulty.ULTRA


def test_a_started_game_can_be_lowered_but_not_raised(window):
    history = window()
    history.preferences.change("difficulty", "ultra")
    session = daily(history, "crane")
    session.set_difficulty(Difficulty.HARD)
    with pytest.raises(BadInputError, match="Too late"):
        session.set_difficulty(Difficulty.ULTRA)
    assert win_daily(window()).share_text().startswith("Wordle TUI 63 2/6*\n")
    assert window().settings.difficulty is Difficulty.ULTRA


def test_a_hint_is_counted_once_for_what_it_tells(window):
    session = daily(window())
    for _ in range(2):
        for kind in (HintKind.REPEATS, HintKind.COUNT, HintKind.COUNT):
            session.take_hint(kind)
        session.guess("fuzzy")
    assert "(3 hints)" in win_daily(window()).share_text()


@pytest.mark.parametrize(
    ("first", "last", "mode"),
    [
        ("2026-03-04 23:59", "2026-03-05 00:01", "daily"),
        ("2026-03-04 08:00", "2026-03-05 23:59", "daily"),
        ("2026-03-04 08:00", "2026-03-06 00:00", "archive"),
        ("2026-03-05 08:00", "2026-03-05 08:01", "archive"),
        ("2026-03-04 00:10", "2026-03-03 23:20", "daily"),
    ],
)
def test_a_daily_is_begun_on_its_date_and_finished_by_the_next(window, clock, first, last, mode):
    for time, guess in ((first, "fuzzy"), (last, ANSWER)):
        clock(time)
        played(window(), puzzles.by_number(window(), 63), guess)
    assert counts(window()) == {mode: 1}


def test_a_game_over_midnight_leaves_the_new_puzzle_to_play(window, clock):
    clock("2026-03-04 23:59")
    session = daily(window(), "fuzzy")
    clock("2026-03-05 00:01")
    assert puzzles.unfinished_yesterday(window(), CLASSIC) == session.record
    session.guess(ANSWER)
    assert win_daily(window()).record.puzzle == 64
    assert streaks_for(window(), CLASSIC) == (2, 2)


def test_a_board_left_blank_overnight_becomes_the_new_days(window, clock):
    session = daily(window())
    clock("2026-03-05 07:00")
    session.guess("fuzzy")
    assert (session.record.puzzle, session.mode) == (64, Mode.DAILY)


def test_a_streak_grows_and_then_breaks(window, clock):
    for day in (4, 5, 6):
        clock(f"2026-03-0{day} 09:00")
        win_daily(window())
    assert streaks_for(window(), CLASSIC) == (3, 3)
    clock("2026-03-08 09:00")
    played(window(), record := puzzles.by_number(window(), 66), record.answer)
    assert streaks_for(window(), CLASSIC) == (0, 3)


def test_flying_west_neither_repeats_a_puzzle_nor_hides_a_win(window, clock):
    win_daily(window())
    clock("2026-03-05 08:00", "Pacific/Auckland")
    win_daily(window())
    clock("2026-03-04 12:00", "Pacific/Honolulu")
    assert daily(window()).record.over
    assert puzzles.by_number(window(), 64).won
    assert (streaks_for(window(), CLASSIC), counts(window())) == ((2, 2), {"daily": 2})


def test_the_future_is_refused(window):
    with pytest.raises(BadInputError, match="future"):
        puzzles.by_number(window(), 64)


def test_practice_resumes_and_a_finished_seed_starts_again(window):
    first = played(window(), puzzles.practice(window(), 7), "fuzzy")
    assert puzzles.practice(window()) == puzzles.practice(window(), 7) == first.record
    assert puzzles.practice(window(), 8).untouched
    first.guess(first.record.answer)
    again = puzzles.practice(window(), 7)
    assert again.answer == first.record.answer
    assert again.untouched
    played(window(), again, *MISSES)
    assert (counts(window()), streaks_for(window(), CLASSIC)) == ({"practice": 2}, (0, 0))


def test_a_finished_code_counts_once(window):
    played(window(), puzzles.challenge(window(), "abide"), "abide")
    assert puzzles.challenge(window(), "abide").over
    assert counts(window()) == {"challenge": 1}


@pytest.mark.parametrize("shared_rows", [[], ["vivid"]])
def test_a_stale_window_catches_up_and_gets_no_extra_guess(window, shared_rows):
    first = daily(window(), *shared_rows)
    second = daily(window())
    first.guess("fuzzy")
    with pytest.raises(StaleMoveError):
        second.guess("jiffy")
    assert second.record == first.record
    second.guess("jiffy")
    assert first.reload()
    assert first.record.guesses == (*shared_rows, "fuzzy", "jiffy")
