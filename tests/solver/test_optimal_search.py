"""The search against plain brute force, on lists small enough for it."""

import random
from collections import defaultdict
from functools import cache, partial

import pytest

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row, score
from wordle_tui.engine.variant import CLASSIC, variant_for
from wordle_tui.solver.lists import custom_lists
from wordle_tui.solver.optimal import best_play, play_from, search, solve_opener

PLENTY = 600
BLANK_ROW = Row("zzzzz", score("zzzzz", "aaaaa"))
SEEDS = range(12)

score = cache(score)


@cache
def is_legal(word, row, difficulty):
    return broken_clue(word, [row], difficulty) is None


@cache
def random_lists(seed, answers=14, allowed=24, length=5):
    """Words that share most of their letters, so that traps and repeated letters are common."""
    chance = random.Random(seed)
    places = [chance.sample("abcdefghijkl", size) for size in (10, 3, 2, 1, 1, 1, 1, 1)[:length]]
    chance.shuffle(places)
    words = sorted({"".join(map(chance.choice, places)) for _ in range(200)})
    words = chance.sample(words, allowed)
    probes = ["".join(chance.choices("abcdefghijklxy", k=length)) for _ in range(5)]
    return custom_lists(words[:answers], words + probes, variant_for(length))


@cache
def brute_force(lists, candidates, rows, difficulty, first=None):
    """The least (losses, guesses), trying every legal guess. A lost game counts seven guesses."""

    @cache
    def best(candidates, legal, rows_left):
        if rows_left == 0:
            return len(candidates), len(candidates)
        return min(after(guess, candidates, legal, rows_left) for guess in legal)

    @cache
    def still_legal(legal, row):
        return tuple(word for word in legal if is_legal(word, row, difficulty))

    def after(guess, candidates, legal, rows_left):
        buckets = defaultdict(list)
        for candidate in candidates:
            if candidate != guess:
                buckets[Row(guess, score(guess, candidate))].append(candidate)
        results = [
            (0, 1)
            if len(bucket) == 1 and rows_left > 1
            else best(tuple(bucket), still_legal(legal, row), rows_left - 1)
            for row, bucket in buckets.items()
        ]
        return sum(lost for lost, _ in results), len(candidates) + sum(n for _, n in results)

    legal = tuple(word for word in lists.allowed if not broken_clue(word, rows, difficulty))
    position = candidates, legal, CLASSIC.rows - len(rows)
    return after(first, *position) if first else best(*position)


def result_of(plan, candidates):
    return len(candidates) - plan.wins, plan.total_with_losses


@pytest.fixture(params=["plain", pytest.param("strained", marks=pytest.mark.slow)])
def tuning(request, monkeypatch):
    """Also drive small lists down the paths that only large ones would take."""
    if request.param == "strained":
        monkeypatch.setattr(search, "_MANY_CANDIDATES", 5)
        monkeypatch.setattr(search, "_MIN_WORK_TO_COMPACT", 0)
        monkeypatch.setattr(search, "_MIN_WORK_TO_COMPACT_INDEXED", 0)
        monkeypatch.setattr(search, "_MAX_CACHED_BOUNDS", 20)
        monkeypatch.setattr(search, "_FIRST_PASS_WIDTH", 1)


@pytest.mark.usefixtures("tuning")
@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("rows_left", range(1, CLASSIC.rows))
def test_best_play_matches_brute_force(difficulty, rows_left):
    rows = (BLANK_ROW,) * (CLASSIC.rows - rows_left)
    for seed in SEEDS:
        lists = random_lists(seed)
        plan = best_play(lists, lists.answers, rows, difficulty, seconds=PLENTY)
        losses, guesses = brute_force(lists, lists.answers, rows, difficulty)
        assert plan.proven
        assert result_of(plan, lists.answers) == (losses, guesses)
        assert plan.total == (None if losses else guesses)
        assert brute_force(lists, lists.answers, rows, difficulty, plan.guess) == (losses, guesses)


@pytest.mark.usefixtures("tuning")
@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("length", [4, 6, 7, 8])
def test_best_play_matches_brute_force_at_every_length(difficulty, length):
    for seed in range(3):
        lists = random_lists(seed, answers=12, allowed=16, length=length)
        rows = (Row("z" * length, score("z" * length, "a" * length)),) * (1 + seed)
        plan = best_play(lists, lists.answers, rows, difficulty, seconds=PLENTY)
        assert plan.proven
        assert result_of(plan, lists.answers) == brute_force(lists, lists.answers, rows, difficulty)


@pytest.mark.usefixtures("tuning")
@pytest.mark.parametrize("difficulty", [Difficulty.NORMAL, Difficulty.HARD])
@pytest.mark.parametrize("rows_left", [2, 3, 4])
def test_of_equally_good_guesses_the_first_on_the_list_is_named(difficulty, rows_left):
    rows = (BLANK_ROW,) * (CLASSIC.rows - rows_left)
    for seed in SEEDS:
        lists = random_lists(seed, answers=8, allowed=14)
        cost = partial(brute_force, lists, lists.answers, rows, difficulty)
        plan = best_play(lists, lists.answers, rows, difficulty, seconds=PLENTY)
        assert plan.guess == min(lists.allowed, key=cost)


@pytest.mark.usefixtures("tuning")
@pytest.mark.parametrize("difficulty", Difficulty)
def test_any_guess_after_a_real_clue_matches_brute_force(difficulty):
    for seed in SEEDS:
        lists = random_lists(seed, answers=22, allowed=26)
        chance = random.Random(seed)
        opener, answer = chance.choice(lists.allowed), chance.choice(lists.answers)
        rows = (BLANK_ROW,) * (seed % 3) + (Row(opener, score(opener, answer)),)
        candidates = tuple(filter(rows[-1].fits, lists.answers))
        guess = "".join(chance.choices("abcdefgh", k=5))
        own = play_from(lists, candidates, rows, difficulty, guess, seconds=PLENTY)
        best = best_play(lists, candidates, rows, difficulty, seconds=PLENTY)
        assert own.proven
        assert best.proven
        assert not broken_clue(best.guess, rows, difficulty)
        assert result_of(own, candidates) == brute_force(lists, candidates, rows, difficulty, guess)
        assert result_of(best, candidates) == brute_force(lists, candidates, rows, difficulty)


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("prove", [True, False])
def test_an_opener_matches_brute_force_whenever_it_claims_a_proof(difficulty, prove):
    for seed in SEEDS:
        lists = random_lists(seed, answers=20)
        opener = lists.allowed[seed]
        strategy = solve_opener(lists, opener, difficulty, prove=prove)
        losses, guesses = brute_force(lists, lists.answers, (), difficulty, opener)
        assert strategy.proven or not prove
        if strategy.proven:
            assert strategy.total == (None if losses else guesses)
        elif strategy.total:
            assert not losses
            assert strategy.total >= guesses


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_random_lists_hold_both_safe_and_impossible_positions(difficulty):
    rows = [BLANK_ROW] * 2 if difficulty is not Difficulty.NORMAL else [BLANK_ROW] * 3
    lists = map(random_lists, SEEDS)
    safe = {best_play(each, each.answers, rows, difficulty).total is not None for each in lists}
    assert safe == {True, False}
