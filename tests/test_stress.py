"""Quick versions of `make stress`."""

import pytest

from tests.support.bursts import bursts
from tests.support.monkey import monkey
from tests.support.stress import crowd, kills
from tests.support.upgrades import upgrades
from wordle_tui.storage.formats import current_format


def test_a_kill_at_any_moment_loses_no_guess_that_was_shown(tmp_path):
    tally = kills(tmp_path, 8)
    assert tally["kills"] == 8
    assert tally["guesses shown"] > 0


@pytest.mark.parametrize("old_format", range(1, current_format()))
def test_a_kill_during_an_upgrade_loses_nothing(tmp_path, old_format):
    assert upgrades(tmp_path, 2, old_format)[f"kills of format {old_format}"] == 2


@pytest.mark.slow
def test_eight_processes_at_once_lose_nothing(home):
    tally = crowd(home, processes=8, games=1, seed=5)
    assert (tally["games"], tally["logged games"], tally["league results"]) == (9, 2, 2)


@pytest.mark.slow
def test_random_input_raises_nothing(home, clock):
    assert len(monkey(home, 160, seed=3)) >= 12


@pytest.mark.slow
def test_raw_bursts_through_a_terminal_crash_nothing(tmp_path):
    assert bursts(tmp_path, (2, 6), writes=8)["events"] > 20
