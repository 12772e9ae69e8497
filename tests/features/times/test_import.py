import json
from collections import Counter
from itertools import groupby

import pytest

from tests.support.times_files import (
    WRITERS,
    account_states,
    guess_list,
    score_sheet,
    share_texts,
    times_games,
)

GAMES = times_games(1719, 60)


def as_the_times_shows(games):
    """Count the figures of the Times's statistics page, for games on days in a row up to today."""
    outcomes = Counter(game.outcome for game in games)
    runs = [len([*run]) * won for won, run in groupby(game.won for game in games)]
    return {
        "played": len(games),
        "won": len(games) - outcomes["X"],
        "current_streak": runs[-1],
        "max_streak": max(runs),
        "distribution": {outcome: outcomes[outcome] for outcome in "123456X"},
    }


def stats(wordle):
    figures = json.loads(wordle("stats", "--mode", "nyt", "--json").out)
    return {key: figures[key] for key in as_the_times_shows(GAMES)}


def totals(games):
    shown = as_the_times_shows(games)
    fields = {
        "gamesPlayed": shown["played"], "gamesWon": shown["won"], "guesses": shown["distribution"],
        "currentStreak": shown["current_streak"], "maxStreak": shown["max_streak"],
        "lastWonDayOffset": games[-1].puzzle,
    }  # fmt: skip
    return json.dumps({"nyt-wordle-statistics": json.dumps(fields)})


def bring(wordle, text, *flags):
    return wordle("import", "-", *flags, stdin=text)


@pytest.mark.parametrize("form", WRITERS)
def test_each_form_gives_the_times_statistics_and_a_second_import_changes_nothing(wordle, form):
    assert bring(wordle, WRITERS[form](GAMES)).out.startswith("Added 60 Times games, 4 January")
    assert stats(wordle) == as_the_times_shows(GAMES)
    before = wordle("export").out
    assert "Already here: 60 games." in bring(wordle, WRITERS[form](GAMES)).out
    assert wordle("export").out == before
    wordle("undo")
    assert stats(wordle)["played"] == 0


def by_an_account(wordle):
    bring(wordle, account_states(GAMES))


def by_totals_and_the_latest_games(wordle):
    bring(wordle, guess_list(GAMES[35:55]))
    bring(wordle, totals(GAMES[:50]))
    bring(wordle, share_texts(GAMES[45:-1]))
    wordle("log", GAMES[-1].outcome)


def by_a_chat_and_a_sheet(wordle):
    wordle("settings", "name", "Owl")
    chat = (f"3/3/26, 07:05 - Owl: {share_texts([game])}\n" for game in GAMES[20:])
    wordle("league", "add", "-", stdin="".join(chat))
    bring(wordle, score_sheet(GAMES[:30]))


WAYS = [by_an_account, by_totals_and_the_latest_games, by_a_chat_and_a_sheet]


@pytest.mark.parametrize("ways", [*([way] for way in WAYS), WAYS, WAYS[::-1]])
def test_one_history_ends_as_the_times_shows_it_whichever_ways_it_comes_in(wordle, ways):
    for way in ways:
        way(wordle)
    assert stats(wordle) == as_the_times_shows(GAMES)


def test_every_sort_of_game_travels_with_an_export(wordle, window, tmp_path, monkeypatch):
    by_totals_and_the_latest_games(wordle)
    bring(wordle, account_states([game._replace(archive=True) for game in GAMES[:30]]))
    games, export = window().times.games(), wordle("export").out
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "other"))
    bring(wordle, export)
    assert window(tmp_path / "other").times.games() == games
    assert stats(wordle) == as_the_times_shows(GAMES)


def test_guesses_fill_in_scores_and_a_lesser_record_that_differs_is_reported(wordle):
    bring(wordle, score_sheet(GAMES[:3]))
    assert "Filled in 3 games that you had." in bring(wordle, guess_list(GAMES[:3])).out
    report = bring(wordle, score_sheet([GAMES[0]._replace(outcome="1")])).out
    assert f"line 2: puzzle 1,660 has another game, of {GAMES[0].outcome}/6" in report


def test_an_archive_game_counts_for_no_streak_and_stays_out_of_the_league(wordle):
    won = next(game for game in GAMES if game.won)
    games = [won._replace(puzzle=n, archive=n == 1718) for n in (1717, 1718, 1719)]
    bring(wordle, account_states(games))
    assert (stats(wordle)["played"], stats(wordle)["max_streak"]) == (3, 1)
    results = json.loads(wordle("league", "results", "--json").out)
    assert {each["puzzle"] for each in results} == {1717, 1719}


def test_older_totals_never_replace_newer_ones(wordle):
    bring(wordle, totals(GAMES))
    assert "older or smaller" in bring(wordle, totals(GAMES[:50])).out
    assert stats(wordle) == as_the_times_shows(GAMES)


def test_a_dry_run_reports_what_an_import_would_and_saves_nothing(wordle, home, tmp_path):
    files = [tmp_path / "scores.csv", tmp_path / "shares.txt"]
    for file in files:
        file.write_text(WRITERS[file.name](GAMES), encoding="utf-8")
    _, *would = wordle("import", *files, "--dry-run").out.splitlines()
    assert not (home / "stats.sqlite3").exists()
    assert wordle("import", *files).out.splitlines()[:-1] == would
    assert wordle("undo").out == "Undid importing scores.csv and shares.txt.\n"


def test_one_bad_file_stops_them_all(wordle, tmp_path):
    (good := tmp_path / "good.csv").write_text(score_sheet(GAMES))
    (bad := tmp_path / "bad.txt").write_text("milk, eggs")
    assert wordle("import", good, bad).refused(2, "bad.txt", "Nothing was imported")
    assert stats(wordle)["played"] == 0


def test_the_times_stays_in_reach_while_another_language_is_in_use(wordle):
    wordle("settings", "language", "es")
    imported = wordle("import", "-", stdin="3 March 2026\ncrane\nabide")
    assert "wordle coach --language en looks for" in imported.out
    assert '"games": 1,' in wordle("coach", "--mode", "nyt", "--json").out
    assert wordle("coach", "--mode", "nyt", "--language", "es").refused(2, "in English")
    assert wordle("share", "--last").refused(1, "--mode nyt")
    assert "English daily streak" in wordle("carry-over", "--guesses", "0,1,0,0,0,0,0").out


def test_an_export_of_only_times_games_is_reported_with_no_zeros(wordle):
    wordle("log", "3/6")
    assert bring(wordle, wordle("export").out).out == "Already here: 1 logged game.\n"


def test_the_report_says_what_it_assumed_and_what_the_coach_leaves_out(wordle):
    report = bring(wordle, "Date,Place,Took\n2025-03-01,Bus,3").out
    assert "Read the column 'Took' of the input as scores." in report
    lost = sum(not game.won for game in GAMES)
    assert f"The coach leaves out {lost} lost game" in bring(wordle, account_states(GAMES)).out


def test_a_file_that_mostly_differs_from_your_games_is_doubted_in_a_few_lines(wordle):
    bring(wordle, score_sheet(GAMES))
    report = bring(wordle, score_sheet([game._replace(outcome="1") for game in GAMES])).out
    assert "someone else's" in report
    assert report.count("which stands") == 3


@pytest.mark.parametrize(
    ("name", "advice"), [("a.xlsx", "Save it as CSV"), ("a.zip", "league add"), (".", "league add")]
)
def test_what_is_not_a_text_file_is_refused_with_the_way_in(wordle, tmp_path, name, advice):
    (tmp_path / name).touch()
    assert wordle("import", tmp_path / name).refused(2, advice)


def test_an_export_of_only_times_games_is_reported_by_those(wordle, tmp_path, monkeypatch):
    bring(wordle, score_sheet(GAMES))
    export = wordle("export").out
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "other"))
    assert bring(wordle, export).out == "Added 60 logged games.\n"
    assert "Already here: 60 logged games." in bring(wordle, export).out


def test_a_player_with_only_times_games_is_pointed_to_them(wordle):
    bring(wordle, score_sheet(GAMES))
    assert "--mode nyt" in wordle("stats").err
    assert wordle("share").refused(1, "--mode nyt")


def test_the_coach_says_when_it_leaves_losses_out(wordle):
    bring(wordle, "Puzzle,Score,Words\n1716,2,crane abide\n1717,X,")
    assert "Left out: 1 game with no guesses (1 lost)" in " ".join(wordle("coach").out.split())
