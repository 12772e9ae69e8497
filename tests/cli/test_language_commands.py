"""The commands in each language."""

import json
import re
from datetime import date
from unicodedata import normalize

import pytest

from wordle_tui import daily_answer, daily_answers
from wordle_tui.engine.language import ENGLISH, LANGUAGES

TODAY = date(2026, 3, 4)
OTHERS = [code for code in LANGUAGES if code != ENGLISH.code]


def lexicon_of(code):
    return LANGUAGES[code].lexicons[5]


@pytest.mark.parametrize("code", OTHERS)
def test_a_daily_is_played_shared_and_counted_apart_from_the_others(wordle, code):
    answer, flag = daily_answer(TODAY, language=code), ("--language", code)
    meaning = lexicon_of(code).definition(answer)
    out = wordle(*flag, "--hard", stdin=normalize("NFD", meaning.spelling)).out
    assert f"Meaning of {meaning.spelling} (" in out
    assert wordle("share", *flag).out.startswith(f"Wordle TUI {code} 63 1/6*\n")
    assert wordle("status", *flag).out == f"Wordle {code} 63: won 1/6, streak 1\n"
    assert wordle("stats", *flag).out.startswith(f"Daily statistics, {LANGUAGES[code].name}\n")
    assert wordle("status").out == "Wordle 63: not played, streak 0\n"
    boards = "\n".join(daily_answers(TODAY, 4, language=code))
    assert f"Wordle TUI {code} 4-board 63 4/9\n" in wordle(*flag, "--boards", 4, stdin=boards).out


def test_the_setting_is_the_default_but_not_for_other_lengths_or_the_times(wordle):
    wordle("settings", "language", "FR")
    assert wordle("status").out.startswith("Wordle fr 63:")
    assert wordle(stdin="").out.startswith("French, Daily 63")
    assert wordle("status", "--length", 5).out.startswith("Wordle fr 63:")
    assert wordle("status", "--boards", 2).out.startswith("Wordle fr 2-board 63:")
    assert wordle("status", "--length", 6).out.startswith("Wordle 6-letter 63:")
    assert wordle("--language", "en", "status").out.startswith("Wordle 63:")
    assert wordle("settings", "keyboard").out == "azerty\n"
    assert wordle("log", "crane", "abide").status == 0
    assert wordle("stats", "--mode", "nyt").out.startswith("Times statistics\nPlayed 1,")
    assert "ABIDE" in wordle("review", "--mode", "nyt").out
    assert wordle("share", "--language", "en").refused(1, "Run wordle --language en to play")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--language it", "'it' is not one of"),
        ("--language es --length 6", "no Spanish game of 6 letters. Choose five."),
        ("stats --language de --mode nyt", "The Times's games are in English."),
        ("challenge --language de Größe", "Its ö takes two tiles, as OE."),
        ("challenge --language es planet", "not a word of five letters, A to Z and Ñ."),
        ("challenge cañon", "not a word of four to eight letters, A to Z."),
        ("settings language it", "Choose from: en, es,"),
    ],
)
def test_what_a_language_lacks_is_refused(wordle, arguments, reason):
    assert wordle(*arguments.split()).refused(2, reason)


def test_a_code_needs_no_flag_and_the_same_word_in_two_languages_is_two_games(wordle):
    codes = {code: wordle("challenge", "--language", code, "mundo").out for code in ("es", "pt")}
    for language, code in codes.items():
        out = wordle("play", code, stdin="mundo").out
        assert out.startswith(LANGUAGES[language].name)
        assert f"Wordle TUI {language} challenge {code.strip()} 1/6" in out
        assert wordle("play", wordle("share", "--last").out).out == wordle("share", "--last").out


def test_line_mode_speaks_the_languages_letters(wordle):
    assert "N, Ñ, O" in wordle("--language", "es", stdin=":letters").out
    assert "Row 1, AÇÕES: A " in wordle("--language", "pt", stdin="acoes").out
    assert "Too many letters\nIts ä takes two" in wordle("--language", "de", stdin="Bäume").out


def test_line_mode_tells_a_newcomer_of_their_locales_language(wordle, monkeypatch):
    monkeypatch.setenv("LC_ALL", "nl_NL.UTF-8")
    assert "For Dutch words, run wordle settings language nl." in wordle(stdin="").out


def test_games_travel_with_an_export_that_hides_unfinished_answers(wordle, monkeypatch, tmp_path):
    wordle("play", wordle("challenge", "--language", "es", "cañón").out, stdin="señor")
    wordle("--language", "de", stdin=daily_answer(TODAY, language="de"))
    wordle("practice", "--language", "fr", "--boards", 2, stdin="cœur")
    text = wordle("export").out
    assert "cañon" not in str(json.loads(text))
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "there"))
    assert wordle("import", "-", stdin=text).out.startswith("Added 3 games")
    assert wordle("export").out == text


def test_the_solver_reads_accents_in_clues_filters_and_lists(wordle, tmp_path):
    assert wordle("words", "--language", "es", "CAÑÓ_").out.split()[0] == "cañon"
    (words := tmp_path / "words.txt").write_text("Büro\nKäse\nGruß\n", encoding="utf-8")
    found = wordle("solve", "--language", "de", "--answers", words, "Büro=BBGBB", "--json")
    assert json.loads(found.out)["candidates"] == ["kaese"]


@pytest.mark.parametrize("code", OTHERS)
def test_no_offensive_word_is_listed_unasked(wordle, code):
    offensive = lexicon_of(code).offensive
    assert not offensive.intersection(wordle("words", "--language", code).out.split())
    assert offensive <= set(wordle("words", "--language", code, "--all").out.split())


def test_the_coach_and_drills_keep_to_the_language(wordle):
    flag, lexicon = ("--language", "es"), lexicon_of("es")
    code = wordle("challenge", *flag, "cañón").out
    wordle("play", code, stdin="pizza\nkiwis\nmundo\ncañon")
    review = json.loads(wordle("review", "--last", "--json").out)
    assert {row["best"] for row in review["rows"]} <= lexicon.everyday
    assert json.loads(wordle("coach", "--json").out)["games"] == 0
    assert json.loads(wordle("coach", *flag, "--json").out)["games"] == 1
    drill = wordle("drill", *flag, "--kind", "endgame", stdin=":quit").out
    assert set(re.findall(r"Row \d, (\w+)", drill.lower().replace("row", "Row"))) <= set(
        lexicon.allowed
    )
    assert "Row 1, " in drill


def test_a_crash_report_hides_an_answer_in_its_proper_spelling(wordle, monkeypatch):
    monkeypatch.setattr(
        "wordle_tui.features.game.line_mode.describe_last_guess", lambda *_: {}["cañón or cañon"]
    )
    code = wordle("challenge", "--language", "es", "cañón").out
    assert "KeyError: '##### or #####'" in wordle("play", code, stdin="mundo").err


def test_the_solver_and_the_review_name_a_language_that_the_setting_chose(wordle):
    wordle("settings", "language", "es")
    assert wordle("solve", "perro=GGGBB").out.startswith("Spanish: ")
    assert "Spanish list" in wordle("review", "--guesses", "perro", "--json").out
