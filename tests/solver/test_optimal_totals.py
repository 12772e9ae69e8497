"""Whole strategies and positions on real lists."""

import csv
from itertools import count

import pytest

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Mark, Pattern, Row, score
from wordle_tui.engine.game import Game
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.solver.lists import custom_lists, shipped_lists
from wordle_tui.solver.optimal import SearchCancelled, best_play, solve_opener

PLENTY = 600
NORMAL, HARD, ULTRA = Difficulty


def read_table(path):
    return list(csv.DictReader(path.read_text().splitlines(), delimiter="\t"))


def clues(text):
    pairs = (clue.split("=") for clue in text.split())
    return [Row(word, Pattern(Mark("BYG".index(mark)) for mark in marks)) for word, marks in pairs]


def fitting(words, rows):
    return [word for word in words if all(row.fits(word) for row in rows)]


def check_is_playable(strategy, lists, opener, difficulty):
    """Each game is legal and won, and no guess depends on more than the rows above it."""
    assert tuple(strategy.games) == lists.answers
    allowed, choices = {opener, *lists.allowed}, {(): opener}
    for answer, guesses in strategy.games.items():
        rows = ()
        for guess in guesses:
            assert guess in allowed
            assert choices.setdefault(rows, guess) == guess
            assert not broken_clue(guess, rows, difficulty)
            rows += (Row(guess, score(guess, answer)),)
        assert guesses.index(answer) == len(guesses) - 1
    lengths = [len(guesses) for guesses in strategy.games.values()]
    assert strategy.total == (sum(lengths) if max(lengths) <= CLASSIC.rows else None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("opener", "difficulty", "total"),
    [("tarse", NORMAL, 8563), ("salet", HARD, 8774), ("slate", HARD, None)],
)
def test_proven_totals_on_the_shipped_lists(opener, difficulty, total):
    strategy = solve_opener(shipped_lists(), opener, difficulty, prove=True)
    assert strategy.total == total
    assert strategy.proven
    check_is_playable(strategy, shipped_lists(), opener, difficulty)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_quick_strategy_replays_through_the_game_to_its_total(difficulty):
    strategy = solve_opener(shipped_lists(), "crane", difficulty, prove=False)
    assert not strategy.proven
    played = 0
    for answer, guesses in strategy.games.items():
        game = Game(answer, difficulty)
        for guess in guesses:
            game.guess(guess)
        assert game.won
        played += len(game.rows)
    assert played == strategy.total


@pytest.mark.parametrize("opener", ["night", "zzzzz"])
@pytest.mark.parametrize("prove", [True, False])
def test_every_answer_has_a_line_where_six_is_impossible(opener, prove):
    lists = custom_lists([f"{letter}ight" for letter in "bdeflmnrsw"], [])
    strategy = solve_opener(lists, opener, HARD, prove=prove)
    assert strategy.total is None
    assert strategy.proven
    check_is_playable(strategy, lists, opener, HARD)


def test_a_list_of_one_word_is_won_at_once():
    strategy = solve_opener(custom_lists(["abide"], []), "abide", NORMAL, prove=False)
    assert strategy.games == {"abide": ("abide",)}
    assert strategy.total == 1
    assert strategy.proven


def test_progress_rises_to_the_number_of_answers():
    lists = custom_lists(shipped_lists().answers[:200], [])
    reports = []
    solve_opener(lists, "crane", NORMAL, prove=True, on_progress=lambda *at: reports.append(at))
    assert len(reports) > 10
    assert reports == sorted(reports)
    assert reports[-1] == (200, 200)


def test_with_no_time_the_plan_is_an_estimate_that_a_proof_can_only_lower():
    rows = clues("raise=BBBBB")
    position = shipped_lists(), fitting(shipped_lists().answers, rows), rows, NORMAL
    estimate, proof = best_play(*position, seconds=0), best_play(*position, seconds=PLENTY)
    assert not estimate.proven
    assert proof.proven
    assert proof.total <= estimate.total
    assert proof.mean == proof.total / proof.wins


def test_candidates_need_not_be_answers():
    rows = clues("cards=BGGGG")
    candidates = fitting(shipped_lists().allowed, rows)
    assert not set(candidates) & set(shipped_lists().answers)
    plan = best_play(shipped_lists(), candidates, rows, NORMAL, seconds=PLENTY)
    assert plan.proven
    assert plan.wins == len(candidates)


@pytest.mark.parametrize("checks", [0, 3000])
def test_a_search_stops_at_the_first_check_after_it_is_cancelled(checks):
    lists, calls = shipped_lists(), count()
    with pytest.raises(SearchCancelled):
        best_play(
            lists,
            lists.answers[1:],
            [],
            NORMAL,
            seconds=PLENTY,
            cancelled=lambda: next(calls) >= checks,
        )
    assert next(calls) == checks + 1


def test_published_positions(reference, original_lists):
    for case in read_table(reference / "optimal-positions.tsv"):
        rows = clues(case["clues"])
        candidates = fitting(original_lists.answers, rows)
        difficulty = Difficulty(case["difficulty"])
        plan = best_play(original_lists, candidates, rows, difficulty, seconds=PLENTY)
        found = len(candidates), plan.total, plan.proven
        assert found == (int(case["candidates"]), int(case["total"]), True), case


@pytest.mark.slow
@pytest.mark.parametrize(
    ("opener", "difficulty", "total"),
    [("salet", NORMAL, 7920), ("salet", HARD, 8122), ("slate", HARD, None)],
)
def test_the_best_known_published_results(original_lists, opener, difficulty, total):
    strategy = solve_opener(original_lists, opener, difficulty, prove=True)
    assert strategy.total == total
    assert strategy.proven


@pytest.mark.slow
@pytest.mark.parametrize(
    ("difficulty", "column"), [(NORMAL, "optimal_total"), (HARD, "optimal_total_hard")]
)
def test_every_published_opener(reference, original_lists, difficulty, column):
    cases = [case for case in read_table(reference / "openers.tsv") if case[column]]
    assert cases
    for case in cases:
        strategy = solve_opener(original_lists, case["opener"], difficulty, prove=True)
        assert strategy.total == int(case[column]), case
        assert strategy.proven, case
        check_is_playable(strategy, original_lists, case["opener"], difficulty)


@pytest.mark.slow
def test_the_published_best_opener_of_the_wider_lists(reference):
    lists = custom_lists(
        (reference / "answers-3158.txt").read_text().split(),
        (reference / "allowed-14855.txt").read_text().split(),
    )
    strategy = solve_opener(lists, "tarse", NORMAL, prove=True)
    assert strategy.total == 11_219
    assert strategy.proven


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", [NORMAL, HARD])
def test_a_quick_search_wins_every_game_even_from_qajaq(original_lists, difficulty):
    strategy = solve_opener(original_lists, "qajaq", difficulty, prove=False)
    assert strategy.total
    check_is_playable(strategy, original_lists, "qajaq", difficulty)
