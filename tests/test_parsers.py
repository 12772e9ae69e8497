"""Whatever the text, a parser gives a value or one of our own errors."""

import json
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import TODAY
from wordle_tui.engine.codes import ALPHABET, code_for, word_for
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.errors import BadInputError
from wordle_tui.solver.filters import parse_filters
from wordle_tui.storage.export_file import export_text, parse_export
from wordle_tui.text.clues import parse_clues
from wordle_tui.text.codes import find_code
from wordle_tui.text.dates import parse_puzzle

DATE_PARTS = ["0", "4", "31", "2026", "9999", "99999", "mar", "th", "sat", "/", "-", " ", "#", "٣"]
GOOD_GAME = {
    "id": "a1", "mode": "practice", "puzzle": None, "answer": "abide", "difficulty": "hard",
    "guesses": ["abide"], "hints": [{"kind": "count", "after_rows": 0}],
    "started": "2026-03-04T08:00:00+01:00", "finished": "2026-03-04T08:05:00+01:00",
}  # fmt: skip
EDGES = ["daily", "abide", "0001-01-01T00:00+23:59", "9999-12-31T23:59-23:59", "2026-03-04", 10**30]
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(EDGES),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["kind", "after_rows"]), inner),
    max_leaves=4,
)


@contextmanager
def or_one_clear_line():
    try:
        yield
    except BadInputError as error:
        message = str(error)
    else:
        return
    assert message.isprintable()
    assert len(message) < 300


@given(st.text() | st.from_regex(r"[a-zé]{4,6}[=:][BYGx012.🟩⬛q]{4,6}", fullmatch=True))
def test_clues(text):
    with or_one_clear_line():
        assert all(len(row.pattern) == 5 for row in parse_clues(text, CLASSIC))


@settings(max_examples=500)
@given(st.text() | st.text(ALPHABET + "ß0", min_size=7, max_size=7))
def test_codes(text):
    with or_one_clear_line():
        assert code_for(word_for(find_code(text))) in "".join(filter(str.isalnum, text.upper()))


@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from(DATE_PARTS), max_size=6).map("".join))
def test_dates(text):
    with or_one_clear_line():
        assert parse_puzzle(text, TODAY) >= 1


@pytest.mark.parametrize("option", ["green", "yellow", "gray", "starts", "ends", "rack"])
@given(text=st.text() | st.text("ab_?,16 ", max_size=6))
def test_filters(option, text):
    with or_one_clear_line():
        filters = parse_filters(
            CLASSIC, **{option: [text] if option in ("green", "yellow", "gray") else text}
        )
        assert all(0 <= place < 5 for place, _ in filters.greens | filters.misplaced)


@settings(max_examples=500)
@given(st.dictionaries(st.sampled_from([*GOOD_GAME, "code"]), json_values, max_size=2))
def test_imports(changes):
    document = {"format": "wordle-tui", "version": 1, "games": [GOOD_GAME | changes]}
    with or_one_clear_line():
        games = parse_export(json.dumps(document))
        assert parse_export(export_text(games)) == games


@given(st.text() | json_values.map(json.dumps))
def test_other_json_is_not_an_export(text):
    with pytest.raises(BadInputError):
        parse_export(text)
