"""The cache of judgements."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from zlib import crc32

import pytest

from tests.support import players
from tests.support.sample_history import fill
from wordle_tui.analysis import score_cache as module
from wordle_tui.analysis.game_scores import SCORING_VERSION
from wordle_tui.analysis.score_cache import ScoreCache, finished_games


@pytest.fixture
def history(home, window):
    fill(home, players.games_of(players.best, 4))
    return window()


@pytest.fixture
def games(history):
    return finished_games(history)


@pytest.fixture
def cache(history, games):
    list(ScoreCache(history).score_games(games))
    return history.store.file.folder.cache


def test_the_latest_games_come_first_and_stopping_keeps_what_is_done(history, games):
    seen = []
    for progress in ScoreCache(history).score_games(games, cancelled=lambda: len(seen) > 2):
        seen.append(progress)
    assert seen == [(0, 4), (1, 4), (2, 4)]
    scores = ScoreCache(history).scores(games)
    assert len(scores) == 4
    assert scores[:2] == [None, None]
    assert None not in scores[2:]
    assert list(ScoreCache(history).score_games(games))[-1] == (2, 2)


def test_a_record_and_its_result_have_the_same_scores(history, games, cache):
    scores = ScoreCache(history).scores(games)
    assert [each.skill for each in scores] == [99] * 4
    assert ScoreCache(history).scores(history.games.all_games()) == scores


def test_looking_up_creates_nothing(history, games):
    assert ScoreCache(history).scores(games) == [None] * 4
    assert not history.store.file.folder.cache.exists()


def test_the_coach_loads_no_numpy_once_the_games_are_judged(cache):
    code = "import sys; from wordle_tui.main import run; run(['coach']); print(*sys.modules)"
    out = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "Over 4 games" in out
    assert "numpy" not in out


def test_another_method_list_or_repertoire_judges_again(history, games, cache, monkeypatch):
    assert not ScoreCache(history).pending(games)
    with monkeypatch.context() as patch:
        patch.setattr(module, "SCORING_VERSION", SCORING_VERSION + 1)
        assert ScoreCache(history).pending(games) == games
    with monkeypatch.context() as patch:
        patch.setitem(vars(module.CLASSIC.lexicon), "fingerprint", 0)
        assert ScoreCache(history).pending(games) == games
    history.preferences.change("advice", "any-word")
    assert ScoreCache(history).pending(games) == games


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data.replace(b"99 ", b"9x "),
        lambda data: data.replace(b"trace", b"\xff\xfe\xfd\xfc\xfb"),
        lambda data: data.replace(b"checksum", b"checkxxx"),
    ],
)
def test_a_damaged_cache_is_rebuilt_without_a_word(wordle, history, games, cache, damage):
    before = wordle("coach")
    cache.write_bytes(damage(cache.read_bytes()))
    assert ScoreCache(history).pending(games)
    assert wordle("coach") == before
    assert not ScoreCache(history).pending(games)


def test_a_cache_that_is_locked_or_cannot_be_written_is_done_without(wordle, cache, monkeypatch):
    monkeypatch.setattr("wordle_tui.storage.cache._TIMEOUT_SECONDS", 0)
    before, data = wordle("coach"), cache.read_bytes()
    with closing(sqlite3.connect(cache, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert wordle("coach") == before
    assert cache.read_bytes() == data
    cache.unlink()
    cache.mkdir()
    assert wordle("coach") == before


def test_two_windows_share_the_work(history, games):
    one, other = ScoreCache(history), ScoreCache(history)
    for _ in zip(one.score_games(games), other.score_games(games), strict=True):
        pass
    assert (
        one.scored_games(games)
        == other.scored_games(games)
        == ScoreCache(history).scored_games(games)
    )
    assert len(one.scored_games(games)) == 4


def test_the_method_is_raised_whenever_judgements_change(history):
    records, judgements = players.games_of(players.human, 4, hard_share=0.5), ScoreCache(history)
    list(judgements.score_games(records))
    figures = [(each.scores, each.details) for _, each in judgements.scored_games(records)]
    assert (SCORING_VERSION, crc32(str(figures).encode())) == (1, 3516082707), (
        "Raise METHOD, and note both here."
    )
