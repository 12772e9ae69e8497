"""Quick versions of `make stress`."""

from scripts.bursts import bursts
from scripts.monkey import monkey
from scripts.stress import crowd, kills


def test_a_kill_at_any_moment_loses_no_guess_that_was_shown(tmp_path):
    tally = kills(tmp_path, 15)
    assert tally["kills"] == 15
    assert tally["guesses shown"] > 0


def test_eight_processes_at_once_lose_no_game(home):
    assert crowd(home, processes=8, games=1)["games"] == 9


def test_random_input_raises_nothing(home, clock):
    assert len(monkey(home, 300)) >= 6


def test_raw_bursts_through_a_terminal_crash_nothing(tmp_path):
    assert bursts(tmp_path, range(2), writes=12)["events"] > 20
