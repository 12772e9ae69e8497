import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.games import daily, played, win_daily
from tests.support.languages import language_with
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import main_variant, shipped_variants
from wordle_tui.lexicon import Alphabet
from wordle_tui.play import puzzles
from wordle_tui.storage.contents import Contents

GAME = {"id": "a1", "variant": "klingon", "mode": "duel", "guesses": ["Qapla'"], "honour": [1.5]}
DRILL = {
    "played": "2026-03-04T10:00:00+01:00", "difficulty": "normal", "clues": "ÑANDU=BBBBB",
    "kind": "trap", "passed": True, "variant": "klingon",
}  # fmt: skip
EXPORT = {"format": "wordle-tui", "version": 3, "games": [GAME], "drills": [DRILL]}
RUSSIAN = main_variant(language_with(Alphabet("акнигош", "А to Я"), "книга кошка"))
UNFINISHED = GameRecord("b2", Mode.PRACTICE, None, ("книга",), variant=RUSSIAN)


def exported(wordle):
    return json.loads(wordle("export").out)


def destroy_header_and_backups(home):
    stats = home / "stats.sqlite3"
    stats.write_bytes(bytes(4096) + stats.read_bytes()[4096:])
    shutil.rmtree(home / "backups")


def test_an_imported_game_and_drill_are_exported_untouched(wordle, home):
    assert wordle("import", "-", stdin=json.dumps(EXPORT)).out.startswith("Added 1 game,")
    assert "skipped 1 already" in wordle("import", "-", stdin=json.dumps(EXPORT)).out
    assert exported(wordle) == EXPORT
    assert wordle("coach").err == ""
    destroy_header_and_backups(home)
    assert exported(wordle) == EXPORT


def test_stored_games_are_never_taken_for_damage(wordle, window, home):
    win_daily(window())
    played(window(), puzzles.practice(window(), 1), "crane")
    with closing(sqlite3.connect(home / "stats.sqlite3")) as db, db:
        db.execute("UPDATE games SET variant = 'klingon'")
    unknown = exported(wordle)["games"]
    assert [game["variant"] for game in unknown] == ["klingon"] * 2
    assert wordle("share", "--last").refused(1, "not finished a game")
    assert daily(window()).record.guesses == ()
    win_daily(window())
    assert window().notices.unseen() == []
    assert exported(wordle)["games"][1:] == unknown
    assert "skipped 3 already" in wordle("import", "-", stdin=wordle("export").out).out
    destroy_header_and_backups(home)
    assert exported(wordle)["games"][1:] == unknown


@pytest.mark.parametrize("installed_at_export", [True, False])
def test_a_game_in_another_alphabet_spoils_nothing_and_opens_once_its_variant_is_back(
    wordle, window, monkeypatch, tmp_path, installed_at_export
):
    game = UNFINISHED.with_hint(HintKind.REPEATS)
    monkeypatch.setitem(shipped_variants(), RUSSIAN.name, RUSSIAN)
    window().records.merge(Contents([game]))
    if not installed_at_export:
        monkeypatch.delitem(shipped_variants(), RUSSIAN.name)
    text = wordle("export").out
    assert "книга" not in json.dumps(json.loads(text), ensure_ascii=False)
    monkeypatch.delitem(shipped_variants(), RUSSIAN.name, raising=False)
    monkeypatch.setenv("WORDLE_TUI_HOME", str(there := tmp_path / "there"))
    wordle("import", "-", stdin=text)
    assert window(there).games.all_games() == []
    monkeypatch.setitem(shipped_variants(), RUSSIAN.name, RUSSIAN)
    window(there).records.merge(Contents([]))
    assert window(there).games.all_games() == [game]
    assert wordle("export").out == text
