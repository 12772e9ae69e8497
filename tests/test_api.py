import subprocess
import sys
from datetime import date

import pytest

import wordle_tui

DAY = date(2026, 3, 4)
# Each public name, with a use of it and the result. A released name may never be removed.
EXAMPLES = {
    "Difficulty": (list, ["normal", "hard", "ultra"]),
    "Game": (lambda game: str(game("planet").guess("bucket")), "BUCKET=BBBBGG"),
    "GuessError": (lambda error: issubclass(error, ValueError), True),
    "Mark": (lambda marks: [mark.name for mark in marks], ["GRAY", "YELLOW", "GREEN"]),
    "Pattern": (lambda pattern: str(pattern([*wordle_tui.Mark, *wordle_tui.Mark])), "BYGBYG"),
    "Row": (lambda row: str(row("crane", wordle_tui.score("crane", "abide"))), "CRANE=BBYBG"),
    "daily_answer": (lambda daily_answer: daily_answer(DAY), "stove"),
    "daily_answers": (
        lambda daily_answers: [daily_answers(DAY, boards=boards) for boards in (1, 2, 4)],
        [("stove",), ("basic", "primp"), ("craze", "miter", "raise", "ratty")],
    ),
    "puzzle_date": (lambda puzzle_date: puzzle_date(63), DAY),
    "puzzle_number": (lambda puzzle_number: puzzle_number(DAY), 63),
    "score": (lambda score: str(score("speed", "abide")), "BBYBY"),
}


def test_the_public_names_are_exactly_those_with_an_example():
    assert sorted(wordle_tui.__all__) == sorted(EXAMPLES)


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_public_name_gives_its_released_result(name):
    use, expected = EXAMPLES[name]
    assert use(getattr(wordle_tui, name)) == expected


def test_importing_loads_nothing_heavy_and_writes_nothing(home):
    script = "import sys, wordle_tui; print({'textual', 'numpy', 'sqlite3'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
    assert not home.exists()
