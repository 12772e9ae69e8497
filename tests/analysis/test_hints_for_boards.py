import random
import re
from datetime import UTC, datetime

import pytest

from wordle_tui.analysis.hints import hint_text
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC, variant_for
from wordle_tui.solver.multi_board import BoardStrategy

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
IGHT = ["fight", "light", "might", "night"]
ATCH = ["batch", "latch", "match", "patch"]


def game(answers, *guesses):
    variant = variant_for(boards=len(answers))
    record = GameRecord("id", Mode.PRACTICE, None, tuple(answers), variant=variant)
    for guess in guesses:
        record = record.with_guess(guess, NOON)
    return record


@pytest.mark.parametrize(
    ("boards", "rows_left", "guess"),
    [
        ([IGHT, ATCH], 4, "flump"),
        ([IGHT, ATCH, ["abide"]], 4, "abide"),
        ([IGHT, ["abide"], ["flame"]], 4, "flame"),
        ([IGHT, ATCH[:3]], 2, "latch"),
    ],
    ids=["serves both", "plays what is known", "and the most telling first", "has no row to spare"],
)
def test_the_guess_for_all_boards(boards, rows_left, guess):
    boards = tuple(map(tuple, boards))
    strategy = BoardStrategy(["flown", "plumb", "flump"], sum(boards, ()))
    assert strategy.best_guess(boards, rows_left) == guess
    assert strategy.ranked_guesses(boards, rows_left)[0] == guess


def test_the_words_left_are_the_answers_that_fit_each_board_in_play():
    record = game(["crane", "might", "match", "abide"], "crane", "sloth")
    left = {
        board.number: {
            w.upper() for w in CLASSIC.lexicon.answers if all(r.fits(w) for r in board.rows)
        }
        for board in record.boards[1:]
    }
    counts = re.findall(r"Board (\d): (\d+) cand", hint_text(HintKind.COUNT, record))
    assert counts == [(str(number), str(len(words))) for number, words in left.items()]
    lines = hint_text(HintKind.CANDIDATES, record).splitlines()
    for line, words in zip(lines, left.values(), strict=True):
        assert set() < set(re.findall("[A-Z]{5}", line)) <= words


@pytest.mark.parametrize("boards", [2, 4])
@pytest.mark.parametrize("seed", range(2))
def test_following_the_hints_wins_and_each_says_what_its_guess_can_do(boards, seed):
    record = game(random.Random(seed).sample(CLASSIC.lexicon.answers, boards), "slate")
    while not record.over:
        text = hint_text(HintKind.GUESS, record)
        record = record.with_guess(guess := text[4:9].lower(), NOON)
        assert guess in CLASSIC.lexicon.everyday
        if "probe" in text or "only candidate" in text:
            assert (guess in record.answers) == ("only candidate" in text)
    assert record.won
