from datetime import UTC, datetime

import pytest

from wordle_tui.engine.merge import rank_games
from wordle_tui.engine.record import GameRecord, Mode

NOW = datetime(2026, 3, 4, 9, tzinfo=UTC)


@pytest.mark.parametrize("won_id", ["a", "z"])
def test_a_loss_counts_before_a_win_that_ended_at_the_same_instant(won_id):
    # The win has more rows, so the next tie-break would put it first.
    won = GameRecord(won_id, Mode.DAILY, 63, ("stove",)).with_guess("crane", NOW)
    won = won.with_guess("stove", NOW)
    lost = GameRecord("m", Mode.DAILY, 63, ("stove",)).with_guess("fuzzy", NOW).given_up(NOW)
    assert rank_games([won, lost]) == [lost, won]
    assert rank_games([lost, won]) == [lost, won]
