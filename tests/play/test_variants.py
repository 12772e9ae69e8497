import json

import pytest

from tests.support.games import played
from wordle_tui import Difficulty
from wordle_tui.engine.hints import HintKind
from wordle_tui.engine.language import ENGLISH
from wordle_tui.engine.record import Mode
from wordle_tui.engine.variant import CLASSIC, shipped_variants, variants_of
from wordle_tui.errors import BadInputError
from wordle_tui.lexicon import Lexicon
from wordle_tui.play import puzzles, today
from wordle_tui.play.session import GameSession
from wordle_tui.play.statistics import statistics_for, streaks_for

SIX, TWO, FOUR = (shipped_variants()[name] for name in ("6-letter", "2-board", "4-board"))
every_variant = pytest.mark.parametrize("variant", variants_of(ENGLISH), ids=lambda v: v.name)


def miss(record):
    return next(word for word in record.variant.lexicon.allowed if word not in record.answers)


def win(history, variant):
    record = puzzles.daily(history, variant)
    return played(history, record, miss(record), *reversed(record.answers))


@every_variant
def test_each_variant_has_its_own_streak_and_statistics(window, clock, variant):
    for day in ("03", "04"):
        clock(f"2026-03-{day} 09:00")
        session = win(window(), variant)
    streaks = {each.variant: each.streak for each in today.dailies(window(), ENGLISH)}
    assert streaks == dict.fromkeys(variants_of(ENGLISH), 0) | {variant: 2}
    details = session.result_details()
    assert details.statistics.summary.distribution[str(variant.boards + 1)] == 2
    assert tuple(details.meanings) == session.record.answers
    assert all(details.meanings.values())


@pytest.mark.parametrize("variant", [TWO, FOUR])
def test_boards_that_end_on_a_solved_one_may_still_be_lost(window, variant):
    record = puzzles.daily(window(), variant)
    played(window(), record, *[miss(record)] * (variant.rows - 1), record.answers[-1])
    assert today.daily(window(), variant).progress == f"lost X/{variant.rows}"
    assert statistics_for(window(), Mode.DAILY, variant).summary.won == 0
    assert streaks_for(window(), variant) == (0, 0)


@every_variant
def test_every_game_survives_export_and_import(wordle, window, tmp_path, monkeypatch, variant):
    win(window(), variant)
    for record in (puzzles.by_number(window(), 5, variant), puzzles.practice(window(), 1, variant)):
        played(window(), record, miss(record))
    games, text = window().games.all_games(), wordle("export").out
    assert json.loads(text)["version"] == 3
    hidden = [word for game in games if not game.over for word in game.answers]
    assert not any(f'"{word}"' in text for word in hidden)
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "other"))
    assert wordle("import", "-", stdin=text).status == 0
    assert window(tmp_path / "other").games.all_games() == games


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"variant": "6-letter"}, "six letters"),
        ({"answers": ["abide", "crane"]}, "not that of puzzle 63"),
        ({"answers": [1, 2]}, "list of texts"),
        ({"answers": None, "puzzle": None, "mode": "practice"}, '"answers" is missing'),
        ({"difficulty": "hard"}, "on normal"),
    ],
)
def test_an_export_with_impossible_boards_is_refused(wordle, window, changes, reason):
    win(window(), TWO)
    export = json.loads(wordle("export").out)
    export["games"][0] |= changes
    assert wordle("import", "-", stdin=json.dumps(export)).refused(2, reason)


def test_boards_are_on_normal_whatever_the_setting(window):
    window().preferences.change("difficulty", "ultra")
    session = GameSession(window(), puzzles.daily(window(), FOUR), Difficulty.HARD)
    session.set_difficulty(Difficulty.NORMAL)
    with pytest.raises(BadInputError, match="always played on normal"):
        session.set_difficulty(Difficulty.HARD)
    session.guess("fuzzy")
    assert (session.record.difficulty, session.flag_warning) == ("normal", None)
    assert window().settings.difficulty == "ultra"


def test_boards_offer_only_the_hints_that_serve_them_all(window):
    session = GameSession(window(), puzzles.daily(window(), TWO))
    assert session.offered_hints == {2: "count", 3: "guess", 4: "candidates"}
    with pytest.raises(BadInputError, match="hint"):
        session.take_hint(HintKind.LETTER)


@every_variant
def test_practice_resumes_and_goes_on_in_its_own_variant(window, variant):
    record = puzzles.practice(window(), variant=variant)
    session = played(window(), record, miss(record))
    resumed = [puzzles.practice(window(), variant=each) for each in variants_of(ENGLISH)]
    assert [each for each in resumed if each.guesses] == [session.record]
    session.give_up()
    assert puzzles.practice(window(), variant=variant).untouched


def test_a_games_name_has_its_variant(window):
    names = [GameSession(window(), puzzles.daily(window(), each)).name for each in (CLASSIC, FOUR)]
    assert names == ["Daily 63", "Four boards · Daily 63"]


def test_todays_dailies_are_told_without_reading_a_word_list(window, monkeypatch):
    win(window(), SIX)
    played(window(), puzzles.daily(window(), FOUR), "fuzzy")
    for word_list in ("allowed", "answers", "schedule"):
        monkeypatch.setattr(Lexicon, word_list, property(lambda _: pytest.fail("a list was read")))
    told = {each.variant.name: each.progress for each in today.dailies(window(), ENGLISH)}
    begun = {"6-letter": "won 2/6", "4-board": "1 of 9 guesses used"}
    assert told == {each.name: "not played" for each in variants_of(ENGLISH)} | begun


def test_a_result_leads_to_a_game_begun_then_a_streak_then_the_next_listed(window, clock):
    clock("2026-03-03 09:00")
    win(window(), SIX)
    clock("2026-03-04 09:00")
    played(window(), puzzles.daily(window(), FOUR), "fuzzy")
    order = [CLASSIC]
    while win(window(), order[-1]) and (onward := today.next_daily(window(), order[-1])):
        order.append(onward.variant)
    assert [each.name for each in order] == [
        "classic", "4-board", "6-letter", "7-letter", "8-letter", "2-board", "4-letter",
    ]  # fmt: skip
