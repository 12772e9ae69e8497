from datetime import date

import pytest

from tests.support.games import ANSWER, played
from wordle_tui import daily_answer
from wordle_tui.cli.exit_status import exit_status_of
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.play import puzzles


@pytest.fixture
def report(capsys, clock):
    """Crashes with an error, and gives the report's last line."""

    def crash_with(error):
        def command():
            raise error

        assert exit_status_of(command) == 1
        return capsys.readouterr().err.splitlines()[-1]

    return crash_with


def test_a_message_stays_readable(report):
    message = "'<' not supported between instances of 'NoneType' and 'float'"
    assert report(TypeError(message)) == f"TypeError: {message}"


def test_dailies_and_saved_games_are_hidden_though_not_open(report, window):
    played(window(), puzzles.challenge(window(), "port"), "fuzz")
    words = f"{ANSWER.title()}, {daily_answer(date(2026, 3, 5))}_1 or PORTport"
    assert report(ValueError(f"{words}: not supported")) == (
        "ValueError: #####, #####_1 or #####: not supported"
    )


@pytest.mark.parametrize("answer", ["señor", "größe", "слово", "οδός"])
def test_an_unsaved_game_of_any_alphabet_is_hidden_however_it_is_spelled(report, answer):
    game = GameRecord("id", Mode.PRACTICE, None, (answer,))
    spellings = (game.answer.upper(), f"\n{answer}", answer.encode(), list(answer))
    assert report(KeyError(spellings)) == r"KeyError: ('#####', '\n#####', b'#####', ['#####'])"
    assert report(ValueError(ascii(answer))) == "ValueError: '#####'"


def test_every_word_is_hidden_if_the_answers_cannot_be_found(report, monkeypatch):
    monkeypatch.setattr("wordle_tui.cli.crash_report.puzzle_answers", None)
    assert report(ValueError(f"no {ANSWER} at 3")) == "ValueError: ##### ##### ##### 3"
