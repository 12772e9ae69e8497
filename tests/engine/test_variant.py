"""The rules take the shape of a game from its variant, and its words from that one's lexicon."""

from datetime import UTC, datetime

import pytest

from wordle_tui import Game, GuessError
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.statistics import summarize
from wordle_tui.engine.variant import CLASSIC, Variant
from wordle_tui.lexicon import Lexicon
from wordle_tui.text.share import share_text

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


@pytest.fixture
def variant(tmp_path, monkeypatch):
    (tmp_path / "allowed.txt").write_text("planet\nbucket\nplaned\n")
    monkeypatch.setattr("wordle_tui.engine.variant.lexicon_for", lambda n: Lexicon(n, tmp_path))
    return Variant("long", length=6, boards=1, rows=3)


@pytest.mark.parametrize(
    ("guess", "message"),
    [
        ("crane", "Not enough letters"),
        ("xxxxxx", "Not in word list"),
        ("planed", "6th letter must be T"),
    ],
)
def test_refusals_follow_the_variant(variant, guess, message):
    game = Game("planet", "hard", variant=variant)
    game.guess("bucket")
    with pytest.raises(GuessError, match=message):
        game.guess(guess)


def test_a_game_ends_and_is_shared_and_counted_by_its_own_rows(variant):
    record = GameRecord("id", Mode.DAILY, 1, "planet", variant=variant)
    for _ in range(3):
        record = record.with_guess("bucket", NOON)
    record.check()
    assert share_text(record, "BYG").splitlines()[::2] == ["Wordle TUI long 1 X/3", *["BBBBGG"] * 2]
    assert summarize([record.outcome], variant).distribution == {"1": 0, "2": 0, "3": 0, "X": 1}


def test_two_variants_never_share_a_slot(variant):
    slots = [GameRecord("id", Mode.DAILY, 1, "", variant=each).slot for each in (CLASSIC, variant)]
    assert slots == ["puzzle 1", "long puzzle 1"]
