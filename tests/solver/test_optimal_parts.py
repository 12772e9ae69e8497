"""The vectorised pieces against the engine."""

import random

import numpy as np
import pytest

from wordle_tui.engine.difficulty import Difficulty, broken_clue
from wordle_tui.engine.feedback import Row, score
from wordle_tui.engine.language import LENGTHS
from wordle_tui.engine.variant import variant_for
from wordle_tui.lexicon import A_TO_Z
from wordle_tui.solver.lists import custom_lists, shipped_lists
from wordle_tui.solver.optimal.budget import Budget
from wordle_tui.solver.optimal.node import root_node
from wordle_tui.solver.optimal.redundancy import worth_trying
from wordle_tui.solver.table import letters_of

every_length = pytest.mark.parametrize("length", LENGTHS)


def repetitive_words(seed, count, length=5):
    chance = random.Random(seed)
    return sorted({"".join(chance.choices("abcdz", k=length)) for _ in range(count)})


def start_of(lists, candidates):
    return root_node(lists, candidates, (), Difficulty.NORMAL, Budget())


@every_length
def test_the_grid_holds_the_engines_patterns(length):
    words = repetitive_words(0, 70, length)
    grid = start_of(custom_lists(words, [], variant_for(length)), words).grid
    assert grid.table.tolist() == [[score(g, answer).code for g in words] for answer in words]


@pytest.mark.parametrize("difficulty", Difficulty)
@every_length
def test_legal_guesses_are_those_that_the_engine_accepts(difficulty, length):
    words = repetitive_words(1, 150, length)
    lists = custom_lists(words, [], variant_for(length))
    chance = random.Random(2)
    for _ in range(40):
        answer = chance.choice(words)
        rows = [Row(g, score(g, answer)) for g in chance.sample(words, chance.randint(1, 3))]
        legal = root_node(lists, [answer], rows, difficulty, Budget()).legal()
        assert legal.tolist() == [not broken_clue(word, rows, difficulty) for word in words]


@pytest.mark.parametrize("indexed", [False, True])
@pytest.mark.parametrize("count", [2, 3, 48, 49, 400])
@pytest.mark.parametrize("length", [4, 5, 8])
def test_every_way_of_counting_buckets_agrees(indexed, count, length):
    shipped = shipped_lists(variant_for(length))
    lists = custom_lists(shipped.answers[:500], shipped.allowed[:900], shipped.variant)
    grid = start_of(lists, lists.answers).grid
    if indexed:
        grid.build_index()
        assert grid.index
    lines = np.array(sorted(random.Random(count).sample(range(500), count)))
    expected = [len(set(column)) for column in grid.table[lines].T.tolist()]
    assert grid.bucket_counts(lines).tolist() == expected


@pytest.mark.parametrize("difficulty", [Difficulty.NORMAL, Difficulty.HARD])
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("stem", ["", "cdc"])
def test_a_dropped_guess_splits_no_better_than_one_that_is_kept(difficulty, seed, stem):
    guesses = [stem + word for word in repetitive_words(seed, 200)]
    clue = Row("azzzb", score("azzzb", "acbdc"))
    candidates = [stem + word for word in repetitive_words(seed + 100, 1500) if clue.fits(word)][
        :12
    ]
    keep = worth_trying(letters_of(guesses, A_TO_Z), letters_of(candidates, A_TO_Z), difficulty, 26)
    splits = [[score(guess, candidate) for candidate in candidates] for guess in guesses]
    kept = [split for split, wanted in zip(splits, keep, strict=True) if wanted]
    assert len(kept) < len(guesses) or difficulty is Difficulty.HARD
    for split in splits:
        if difficulty is Difficulty.HARD:
            assert split in kept
        else:
            assert any(len(set(zip(k, split, strict=True))) == len(set(k)) for k in kept)
