from datetime import date

import pytest

from wordle_tui.engine.series import Series
from wordle_tui.errors import BadInputError
from wordle_tui.text.cells import Score, parse_puzzle_number, parse_score
from wordle_tui.text.date_cells import parse_date_column
from wordle_tui.text.share_reader import SkipReason
from wordle_tui.text.tables import TableRow

GRID = "⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(
    ("cells", "score"),
    [
        (["3", "3.0", "3,00", "3.00E+00", "３", "3/6", "'3/6", "3 of 6", "3 guesses"], Score("3")),
        (["6-Mar", "03-Jun", "3/6/2026", "2026-06-03"], Score("3")),
        (["X", "x/6", "7", "Fail", "lost", "DNF"], Score("X")),
        (["4/6*", "4*"], Score("4", True)),
        ([GRID, f"2/6\n{GRID}"], Score("2", grid="BBYBG GGGGG")),
        ([f"Wordle 1,718 2/6\n\n{GRID}"], Score("2", False, "BBYBG GGGGG", Series.NYT, 1718)),
        (["Worldle 12 2/6"], SkipReason.OTHER_GAME),
        (["0", "8", "3.6", "3/5", "soon", "2026-03-04"], SkipReason.UNREADABLE),
        (["⬛⬛🟨⬛🟩"], SkipReason.NO_HEADING),
        (["", "-", "n/a", "#N/A", "DNP"], None),
    ],
)
def test_a_score_is_read_in_any_spelling(cells, score):
    assert [parse_score(cell) for cell in cells] == [score] * len(cells)


def test_a_puzzle_number_is_read_in_any_spelling():
    cells = [
        "1718",
        "1,718",
        "1.718",
        "1 718",
        "1718.0",
        "1.718E+3",
        "1,718.00",
        "#1718",
        "Wordle 1718",
    ]
    assert {parse_puzzle_number(cell) for cell in cells} == {1718}
    assert {parse_puzzle_number(cell) for cell in ["", "17.18", "1.72E+03", "46085", "soon"]} == {
        None
    }


def read_dates(*cells):
    rows = [TableRow(line, [cell]) for line, cell in enumerate(cells, start=1)]
    return [day and str(day) for day in parse_date_column(rows, 0, date(2026, 12, 29))]


@pytest.mark.parametrize(
    "cell",
    [
        "2026-03-04", "2026/3/4", "20260304", "2026-03-04T23:05:00+01:00", "2026年3月4日",
        "4-Mar-26", "4 March 2026", "March 4th, 2026", "Wednesday, March 4, 2026", "Mar 4",
        "4. März 2026", "4 de marzo de 2026", "Mar 04, 2026  7:05:00 AM", "46085", "46085.75",
        "26-03-04", "miércoles, 4 de marzo de 2026",
    ],
)  # fmt: skip
def test_a_date_is_read_in_any_spelling(cell):
    assert read_dates(cell) == ["2026-03-04"]


@pytest.mark.parametrize(
    ("cells", "days"),
    [
        (["3/4/2026 7:05", "3/14/2026 8:00"], ["2026-03-04", "2026-03-14"]),
        (["3.4.26", "14.4.26"], ["2026-04-03", "2026-04-14"]),
        (["1/3/26", "2/3/26", "3/3/26"], ["2026-03-01", "2026-03-02", "2026-03-03"]),
        (["3/3/26", "Total", "", "31/2/26"], ["2026-03-03", None, None, None]),
        (["Wordle 9 3/6", "Maria 3"], [None, None]),
        (["2 Jan", "1 Jan 2024", "31 Dec"], ["2024-01-02", "2024-01-01", "2023-12-31"]),
        (["30 Dec", "1 Jan"], ["2025-12-30", "2026-01-01"]),
    ],
)
def test_the_other_rows_settle_a_date(cells, days):
    assert read_dates(*cells) == days


@pytest.mark.parametrize("others", [("3/3/26", "5/6/26"), ("13/3/26", "3/14/26")])
def test_a_date_that_nothing_settles_is_refused_by_name(others):
    with pytest.raises(BadInputError, match="line 2: '3/4/26' could be 4 March or 3 April"):
        read_dates(others[0], "3/4/26", others[1])
