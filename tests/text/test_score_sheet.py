from datetime import date

import pytest

from wordle_tui.errors import BadInputError
from wordle_tui.text.cells import Score
from wordle_tui.text.score_sheet import ScoreSheet, score_column
from wordle_tui.text.share_reader import SkipReason
from wordle_tui.text.sheet_columns import with_header
from wordle_tui.text.tables import read_table


def scores(text):
    table = with_header(read_table(text.replace("|", "\n")))
    sheet, column = ScoreSheet(table, date(2026, 3, 4)), score_column(table)
    return [sheet.score(row, column) for row in table.rows]


def outcomes(text):
    return [each.outcome if isinstance(each, Score) else each for each in scores(text)]


@pytest.mark.parametrize(
    ("sheet", "results"),
    [
        ("Puzzle,Score,Won|1716,6,no|1717,6,yes", ["X", "6"]),
        ("Puzzle,Solved?,Tries|1716,0,6|1717,1,6|1718,1,2", ["X", "6", "2"]),
        ("Puzzle,Result,Guesses|1716,Loss,6|1717,Loss,|1718,Win,4", ["X", "X", "4"]),
        ("Puzzle,Score,Won|1716,0,FALSE|1717,,FALSE", ["X", None]),
        ("Puzzle,Score,Won|1716,,no|1717,,yes|1718,3,yes", [SkipReason.UNREADABLE] * 2 + ["3"]),
        ("Puzzle,Result|1716,1|1717,fail", ["1", "X"]),
        ("Puzzle,Name,Score,Won|1716,Ana,3,yes|1716,Ben,4,no|1716,Cy,6,no", ["3", "4", "6"]),
    ],
)
def test_a_game_that_was_not_solved_is_a_loss_whatever_its_score(sheet, results):
    assert outcomes(sheet) == results


@pytest.mark.parametrize(
    ("sheet", "puzzles"),
    [
        ("Game,Date,Score|412,2026-03-01,3|413,2026-03-02,4", [1716, 1717]),
        ("Puzzle,Date,Score|1,2026-03-01,3|2,2026-03-02,4", [1716, 1717]),
        ("Puzzle ID,Date,Score|770,2026-03-01,3|1717,2026-03-02,4", [1716, 1717]),
        ("Game,Wordle,Score|412,1716,3|413,1717,4", [1716, 1717]),
        ("Game,Date,Score|1716,1/3/26,3|1717,2/3/26,4", [1716, 1717]),
        ("Puzzle,Date,Score|300,15 April,3|301,16 April,4", [300, 301]),
        ("Timestamp,Puzzle,Score|2026-03-01,300,3|2026-03-01,301,4", [300, 301]),
        ("Puzzle,Date,Series,Score|60,2026-03-01,daily,3|,2026-03-02,daily,4", [60, 61]),
        ("Puzzle,Score|9,3|10,4", [9, 10]),
        ("Game,Score|1,3|2,4", [None, None]),
        ("Puzzle ID,Score|770,3|2301,4", [None, None]),
    ],
)
def test_a_count_of_games_or_an_id_is_never_taken_for_the_puzzle(sheet, puzzles):
    assert [each.puzzle for each in scores(sheet)] == puzzles


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (
            "Puzzle,Date,Score|412,2026-03-01,3",
            "line 2: the Times's puzzle 412 was on 5 August 2022",
        ),
        ("Game,Date,Score|412,1/2/26,3", "line 2: '1/2/26' could be"),
    ],
)
def test_a_sheet_whose_days_are_in_doubt_is_refused(sheet, cause):
    with pytest.raises(BadInputError, match=cause):
        scores(sheet)


def test_hard_mode_is_read_from_a_star_or_a_column():
    sheet = "Puzzle,Score,Mode|1716,3*,|1717,3,Hard|1718,3,normal|1719,3,"
    assert [each.hard for each in scores(sheet)] == [True, True, False, None]
