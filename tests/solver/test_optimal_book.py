"""The opening book."""

from itertools import product

import pytest

from scripts.opening_book import search_as_a_review_would
from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row, score
from wordle_tui.engine.variant import CLASSIC, variant_for
from wordle_tui.lexicon import AdviceWords
from wordle_tui.solver.buckets import split
from wordle_tui.solver.lists import custom_lists, shipped_lists
from wordle_tui.solver.optimal import best_play, play_from, solve_opener
from wordle_tui.solver.optimal.book import best_entry, book_for, opener_entry, variants_with_books
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.node import root_node
from wordle_tui.solver.optimal.plan import search_best


@pytest.fixture(params=product(AdviceWords, Difficulty), ids="-".join)
def book(request):
    advice_words, difficulty = request.param
    lists = shipped_lists(CLASSIC, advice_words)
    book = book_for(lists, difficulty)
    assert book, "The lists have changed. Run: python -m scripts.opening_book"
    return lists, difficulty, book


def test_the_book_is_shut_for_other_lists_and_positions():
    shipped, normal = shipped_lists(), Difficulty.NORMAL
    for lists in (custom_lists(shipped.answers[1:], None), custom_lists(None, ["zzzzz"])):
        assert best_entry(lists, [], normal) is None
    assert best_entry(shipped, [Row("qqqqq", score("qqqqq", "abide"))], normal) is None
    assert best_play(shipped, ["abide", "aside"], [], normal).total == 3


def test_with_no_clue_the_best_play_is_the_cheapest_advised_opener_and_no_proof(book):
    lists, difficulty, book = book
    plan, advised = best_play(lists, lists.answers, [], difficulty), set(lists.advised)
    assert plan.guess in advised
    assert book.openers[plan.guess] == [plan.total, plan.total]
    assert plan.total == min(cost for word, (_, cost) in book.openers.items() if word in advised)
    assert not plan.proven


@pytest.mark.slow
def test_the_search_reproduces_the_books_best_opener(book):
    lists, difficulty, book = book
    total = solve_opener(lists, book.best, difficulty, prove=True).total
    assert total == book.openers[book.best][1]


def test_the_books_replies_are_legal_and_are_what_a_search_finds(book):
    lists, difficulty, book = book
    large = [bucket for bucket in split(book.best, lists.answers) if bucket.size >= 20]
    for bucket in large:
        rows = [Row(book.best, bucket.pattern)]
        entry = best_entry(lists, rows, difficulty)
        assert entry.guess in lists.advised
        assert not broken_clue(entry.guess, rows, difficulty)
    budget = Budget()
    node = root_node(lists, large[-1].words, rows, difficulty, budget)
    assert search_best(node, budget, 600, wall_clock=False) == entry


@pytest.mark.parametrize("difficulty", [Difficulty.NORMAL, Difficulty.HARD])
def test_every_everyday_opener_is_in_the_book_as_a_review_would_score_it(difficulty):
    lists = shipped_lists(CLASSIC, AdviceWords.EVERYDAY)
    assert set(lists.advised) <= set(book_for(lists, difficulty).openers)
    assert opener_entry(lists, "mummy", difficulty)[1:] == tuple(
        search_as_a_review_would(lists, "mummy", difficulty)[:2]
    )


@pytest.mark.parametrize("variant", variants_with_books(), ids=lambda variant: variant.name)
def test_every_length_and_language_has_books_for_its_lists(variant):
    for advice_words, difficulty in product(AdviceWords, Difficulty):
        lists = shipped_lists(variant, advice_words)
        book = book_for(lists, difficulty)
        assert book, f"The lists have changed. Run: python -m scripts.opening_book {variant.name}"
        assert book.best in lists.advised
        assert all(max(floor, book.floor) <= cost for floor, cost in book.openers.values())


@pytest.mark.parametrize("opener", ["this", "with", "tale"])
def test_where_games_are_lost_the_books_opener_beats_the_familiar_ones(opener):
    lists, hard = shipped_lists(variant_for(4), AdviceWords.EVERYDAY), Difficulty.HARD
    best = best_play(lists, lists.answers, [], hard)
    assert best.beats(play_from(lists, lists.answers, [], hard, opener, seconds=0.05))
    assert not best.proven
