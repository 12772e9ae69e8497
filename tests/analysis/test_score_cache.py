"""The cache of judgements."""

import multiprocessing
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from zlib import crc32

import pytest

from tests.support import players
from tests.support.fallible import RECKLESS, fallible_games
from tests.support.sample_history import fill
from wordle_tui.analysis import batch
from wordle_tui.analysis import score_cache as module
from wordle_tui.analysis.game_scores import SCORING_VERSION
from wordle_tui.analysis.score_cache import ScoreCache
from wordle_tui.engine.hints import Hint, HintKind
from wordle_tui.features.coach.games import reviewable_games
from wordle_tui.solver.lists import shipped_lists


@pytest.fixture
def history(home, window):
    fill(home, players.games_of(players.best, 4))
    return window()


@pytest.fixture
def games(history):
    return reviewable_games(history)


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
    assert not ScoreCache(history).unscored(games)
    with monkeypatch.context() as patch:
        patch.setattr(module, "SCORING_VERSION", SCORING_VERSION + 1)
        assert ScoreCache(history).unscored(games) == games
    with monkeypatch.context() as patch:
        patch.setitem(vars(module.CLASSIC.lexicon), "fingerprint", 0)
        assert ScoreCache(history).unscored(games) == games
    history.preferences.change("advice", "any-word")
    assert ScoreCache(history).unscored(games) == games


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
    assert ScoreCache(history).unscored(games)
    assert wordle("coach") == before
    assert not ScoreCache(history).unscored(games)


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


def test_several_processes_give_the_same_figures_as_one(history, monkeypatch):
    records = fallible_games(shipped_lists(), RECKLESS._replace(new_opener=0), 8)

    def figures():
        cache = ScoreCache(history)
        assert list(cache.score_games(records))[-1] == (8, 8)
        history.store.file.folder.cache.unlink()
        return cache.scored_games(records)

    alone = figures()
    monkeypatch.setattr(batch, "_MIN_GAMES_FOR_PROCESSES", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    assert figures() == alone


def test_cancelling_ends_the_processes(history, games, monkeypatch):
    monkeypatch.setattr(batch, "_MIN_GAMES_FOR_PROCESSES", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    assert list(ScoreCache(history).score_games(games, lambda: True)) == [(0, 4)]
    assert multiprocessing.active_children() == []


def test_a_game_with_hints_has_scores_of_its_own(history):
    [game] = players.games_of(players.best, 1)
    cache, hinted = ScoreCache(history), replace(game, hints=(Hint(HintKind.LETTER, 1),))
    list(cache.score_games([game]))
    assert cache.unscored([game, hinted]) == [hinted]


def test_the_method_is_raised_whenever_judgements_change(history):
    records, score_cache = players.games_of(players.human, 4, hard_share=0.5), ScoreCache(history)
    list(score_cache.score_games(records))
    scored = (each for _, each in score_cache.scored_games(records))
    figures = [(each.scores, each.to_text().split()[-1]) for each in scored]
    assert (SCORING_VERSION, crc32(str(figures).encode())) == (5, 492612958), (
        "Raise SCORING_VERSION, and note both here."
    )


def test_games_are_still_scored_when_the_processes_die(history, games, monkeypatch):
    monkeypatch.setattr(batch, "_MIN_GAMES_FOR_PROCESSES", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    before, killed = set(multiprocessing.active_children()), []

    def kill_the_workers():
        for worker in set(multiprocessing.active_children()) - before:
            worker.kill()
            killed.append(worker)
        return False

    assert list(ScoreCache(history).score_games(games, kill_the_workers))[-1] == (4, 4)
    assert killed
