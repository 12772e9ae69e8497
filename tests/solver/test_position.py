from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.strategies import crowded_words
from wordle_tui import Pattern, Row, score
from wordle_tui.engine.language import LENGTHS
from wordle_tui.engine.variant import CLASSIC, variant_for
from wordle_tui.errors import BadInputError
from wordle_tui.solver.filters import parse_filters
from wordle_tui.solver.lists import custom_lists, shipped_lists
from wordle_tui.solver.position import find_position, fitting_words
from wordle_tui.text.clues import parse_clues


def position(clues="", lists=None, **filters):
    rows = [row for clue in clues.split() for row in parse_clues(clue, CLASSIC)]
    return find_position(lists or shipped_lists(), rows, parse_filters(CLASSIC, **filters))


@pytest.mark.parametrize(
    ("clues", "answer"),
    [("sease=YYYYB", "essay"), ("slate=BYBBB broil=BBYBY lolly=BGGGG", "dolly")],
)
def test_repeated_letters_never_drop_the_answer(clues, answer):
    assert answer in position(clues).candidates


def test_candidates_come_most_familiar_first():
    found = position(green=["_ight"]).candidates
    assert found[0] == "right"
    assert list(found) == sorted(found, key=CLASSIC.lexicon.allowed.index)


@pytest.mark.parametrize(
    ("filters", "word", "fits"),
    [
        ({"green": ["_IGHT"]}, "light", True),
        ({"yellow": ["a2,e"]}, "later", False),
        ({"yellow": ["a2,e"]}, "abide", True),
        ({"yellow": ["a13"]}, "abide", False),
        ({"yellow": ["e"], "gray": ["e"]}, "abide", True),
        ({"yellow": ["e"], "gray": ["e"]}, "speed", False),
        ({"green": ["____e"], "gray": ["e"]}, "geese", False),
        ({"green": ["____e"], "yellow": ["e1"], "gray": ["e"]}, "lease", True),
        ({"yellow": ["e2,e3"], "gray": ["e"]}, "elder", True),
        ({"yellow": ["e23"], "gray": ["e"]}, "elder", False),
        ({"starts": "ab", "gray": ["a"]}, "abide", True),
        ({"ends": "de", "gray": ["x, b"]}, "abide", False),
        ({"rack": "sped?"}, "speed", True),
        ({"rack": "spedxyz"}, "speed", False),
    ],
)
def test_filters(filters, word, fits):
    assert parse_filters(CLASSIC, **filters).fits(word) is fits


def test_the_allowed_list_stands_in_only_when_no_answer_fits():
    lists = custom_lists(["light"], ["bight", "fuzzy"])
    assert (
        position("might=BGGGG", lists).summary
        == "1 candidate left, and 1 other word not on the answer list."
    )
    rare = position("light=BGGGG", lists)
    assert rare.candidates == ("bight",)
    assert rare.fallback
    nothing = position("qqqqq=GGBBB", lists)
    assert nothing.candidates == ()
    assert not nothing.fallback


@pytest.mark.parametrize(
    ("clues", "filters", "message"),
    [
        ("crane=GGGGY", {}, "No word could give row 1 "),
        ("fuzzy=BBBBB speed=BBBYB", {}, "No word could give row 2 "),
        ("crane=GBBBB fuzzy=BBBBB cloth=BBBBB", {}, r"^Row 1 \(CRANE=GBBBB\) and row 3 \(CLOTH"),
        ("crane=YYYBB moist=YYYBB", {}, "Row 1 .* and row 2 "),
        ("fuzzy=BBBBB crane=BBBBB", {"starts": "c"}, "^Row 2 .* and the filters contradict"),
        ("", {"starts": "c", "green": ["a____"]}, "^The filters contradict"),
    ],
)
def test_a_contradiction_names_the_rows_at_fault(clues, filters, message):
    with pytest.raises(BadInputError, match=message):
        position(clues, **filters)


@pytest.mark.parametrize("length", LENGTHS)
@settings(max_examples=30)
@given(data=st.data())
def test_the_words_that_fit_are_those_that_the_engine_says_do(length, data):
    word = st.text("abcde", min_size=length, max_size=length)
    guess, *words = data.draw(st.lists(word, min_size=2, max_size=30))
    clue = Row(guess, score(guess, words[0]))
    assert fitting_words(words, [clue]) == tuple(filter(clue.fits, words))


def test_eight_misplaced_letters_are_told_from_a_contradiction():
    lists = custom_lists(["zzzzzzzz"], [], variant_for(8))
    shuffled, greens = parse_clues("absolute=YYYYYYYY absolute=GGGGGGGY", lists.variant)
    assert find_position(lists, [shuffled]).summary == "No word on the lists fits."
    with pytest.raises(BadInputError, match="No word could give row 2"):
        find_position(lists, [shuffled, greens])


@settings(max_examples=60)
@given(
    st.lists(st.builds(Row, crowded_words, st.integers(0, 242).map(Pattern.from_code)), max_size=2)
)
def test_clues_are_refused_exactly_when_no_five_letters_fit(rows):
    words = map("".join, product("abcdz", repeat=5))
    possible = any(all(row.fits(word) for row in rows) for word in words)
    try:
        find_position(custom_lists(["zzzzz"], []), rows)
    except BadInputError:
        assert not possible
    else:
        assert possible
