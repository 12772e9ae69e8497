"""The opening book."""

import json

import pytest

from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.feedback import Row, score
from wordle_tui.solver.lists import custom_lists, shipped_lists
from wordle_tui.solver.optimal import best_play, book_reply, solve_opener
from wordle_tui.solver.optimal.book import BOOK_PATH, chapter_for, fingerprint


def chapter(difficulty):
    return chapter_for(shipped_lists(), shipped_lists().answers, [], difficulty)


def test_the_book_was_made_for_the_shipped_lists():
    made_for = json.loads(BOOK_PATH.read_text())["lists"]
    assert made_for == fingerprint(shipped_lists()), "Run: python -m scripts.opening_book"


def test_the_book_is_shut_for_other_lists_and_positions():
    shipped, normal = shipped_lists(), Difficulty.NORMAL
    for lists in (custom_lists(shipped.answers[1:], None), custom_lists(None, ["zzzzz"])):
        assert chapter_for(lists, lists.answers, [], normal) is None
    assert chapter_for(shipped, shipped.answers[1:], [], normal) is None
    assert (
        chapter_for(shipped, shipped.answers, [Row("qqqqq", score("qqqqq", "abide"))], normal)
        is None
    )


@pytest.mark.parametrize("difficulty", Difficulty)
def test_with_no_clue_the_best_play_is_the_cheapest_opener_and_no_proof(difficulty):
    plan = best_play(shipped_lists(), shipped_lists().answers, [], difficulty)
    assert plan.total == chapter(difficulty).costs[plan.guess]
    assert plan.total == min(chapter(difficulty).costs.values())
    assert not plan.proven
    assert len(chapter(difficulty).proven) >= 100


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_search_reproduces_the_books_leading_openers(difficulty):
    for opener, cost in list(chapter(difficulty).costs.items())[:3]:
        assert solve_opener(shipped_lists(), opener, difficulty, prove=True).total == cost


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_book_replies_to_every_pattern_of_its_best_opener_alone(difficulty):
    lists, best = shipped_lists(), chapter(difficulty).best
    rows = {Row(best, score(best, answer)) for answer in lists.answers if answer != best}
    assert all(book_reply(lists, [row], difficulty) in lists.allowed for row in rows)
    assert book_reply(lists, [Row("fuzzy", score("fuzzy", "abide"))], difficulty) is None
