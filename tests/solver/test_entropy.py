import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import row
from tests.support.tsv import table
from wordle_tui import Difficulty
from wordle_tui.engine.difficulty import broken_clue
from wordle_tui.engine.language import LENGTHS
from wordle_tui.engine.variant import variant_for
from wordle_tui.solver.advice import advise
from wordle_tui.solver.buckets import expected_bits, split
from wordle_tui.solver.entropy import assess, rank
from wordle_tui.solver.greedy import play_greedily
from wordle_tui.solver.lists import custom_lists, shipped_lists
from wordle_tui.solver.position import find_position

IGHT = ["fight", "light", "might", "night", "right", "sight", "tight", "wight"]


def advice(guesses, answer, difficulty=Difficulty.NORMAL, lists=None):
    rows = [row(guess, answer) for guess in guesses]
    return advise(find_position(lists or shipped_lists(), rows, difficulty=difficulty), None)


@pytest.mark.parametrize("length", LENGTHS)
@settings(max_examples=25)
@given(data=st.data(), count=st.sampled_from([1, 2, 30, 64, 65, 120, 400]))
def test_the_figures_follow_from_the_buckets(length, data, count):
    words = st.text("aeist", min_size=length, max_size=length)
    guesses = data.draw(st.lists(words, min_size=1, max_size=5, unique=True))
    candidates = shipped_lists(variant_for(length)).answers[:count]
    ranked = assess(rank(guesses, candidates), candidates)
    assert [each.bits for each in ranked] == sorted((each.bits for each in ranked), reverse=True)
    for each in ranked:
        buckets = split(each.word, candidates)
        assert each.bits == pytest.approx(
            expected_bits([bucket.size for bucket in buckets]), abs=1e-9
        )
        assert (each.buckets, each.worst_case) == (len(buckets), len(buckets[0].words))
        assert each.expected_left == pytest.approx(sum(len(b.words) ** 2 for b in buckets) / count)


def test_a_tie_goes_to_a_candidate_and_then_the_lists_order():
    guesses = ["fuzzy", "lemon", "flame", "might", "light"]
    assert rank(guesses, ["light", "might"]) == ["might", "light", "lemon", "flame", "fuzzy"]


def test_openers_match_the_reference(reference, original_lists):
    ranked = rank(original_lists.allowed, original_lists.answers)
    assert ranked[:6] == ["soare", "roate", "raise", "raile", "reast", "slate"]
    for case in table(reference / "openers.tsv"):
        (each,) = assess([case["opener"]], original_lists.answers)
        figures = (f"{each.bits:.4f}", each.buckets, each.worst_case, f"{each.expected_left:.2f}")
        names = ("bits", "buckets", "worst_case", "expected_left")
        assert [str(figure) for figure in figures] == [case[name] for name in names]


@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.ULTRA])
def test_only_legal_guesses_are_offered(difficulty):
    offered = {each.word for each in advice(["crane"], "abide", difficulty).suggestions}
    rows = [row("crane", "abide")]
    assert offered == {w for w in shipped_lists().advised if not broken_clue(w, rows, difficulty)}


@pytest.mark.parametrize(
    ("difficulty", "ending"),
    [
        ("normal", "FORMS tests F, M, R and S at once."),
        ("hard", "No legal guess tests more than one of them."),
    ],
)
def test_a_trap_is_named_with_the_word_that_tests_most_of_it(difficulty, ending):
    lists = custom_lists(IGHT, ["forms", "lemma"])
    warning = advice(["wight"], "light", Difficulty(difficulty), lists).warning
    assert warning == f"Trap: 7 words fit _IGHT, with 5 rows left. {ending}"


def test_there_is_no_trap_while_the_rows_left_are_enough():
    assert advice(["wight"], "light", lists=custom_lists(IGHT[:5], [])).warning is None


def test_greedy_play_matches_the_reference(original_lists):
    games = play_greedily(original_lists, "salet", Difficulty.NORMAL)
    assert sum(map(len, games.values())) == 7946


@pytest.mark.parametrize("difficulty", Difficulty)
def test_greedy_play_takes_the_top_suggestion_and_is_legal(difficulty):
    lists = shipped_lists()
    games = play_greedily(lists, "salet", difficulty)
    assert sorted(games) == sorted(lists.answers)
    for answer, guesses in games.items():
        rows = [row(guess, answer) for guess in guesses]
        assert not any(broken_clue(word, rows[:n], difficulty) for n, word in enumerate(guesses))
    for answer in lists.answers[::600]:
        for n, word in enumerate(games[answer][1:], start=1):
            assert advice(games[answer][:n], answer, difficulty).suggestions[0].word == word
