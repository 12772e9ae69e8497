import re
from dataclasses import replace

import pytest

from tests.support.games import played
from wordle_tui.analysis.hints import hint_text
from wordle_tui.analysis.review import review_game
from wordle_tui.engine.difficulty import Difficulty
from wordle_tui.engine.game import Game
from wordle_tui.engine.hints import Hint, HintKind
from wordle_tui.engine.record import GameRecord, Mode
from wordle_tui.engine.variant import CLASSIC
from wordle_tui.lexicon import AdviceWords
from wordle_tui.play import puzzles
from wordle_tui.solver.lists import shipped_lists

REPEATS, COUNT, GUESS, CANDIDATES, LETTER = HintKind


def game(answer, guesses="", *hints, difficulty=Difficulty.NORMAL):
    taken = tuple(Hint(*hint) for hint in hints)
    return GameRecord(
        "id", Mode.PRACTICE, None, (answer,), difficulty, tuple(guesses.split()), taken
    )


def words_in(text):
    return re.findall(r"\b[A-Z]{5}\b", text)


@pytest.mark.parametrize(
    ("kind", "record", "text"),
    [
        (REPEATS, game("speed"), "The answer repeats a letter."),
        (REPEATS, game("abide"), "The answer has no repeated letter."),
        (COUNT, game("pouch", "crane sloth"), "2 candidates left."),
        (GUESS, game("vouch", "crane sloth"), "Try POUCH. It fits every clue, so it could win."),
        (GUESS, game("tight", "light " * 5), "Try RIGHT. It fits every clue, so it could win."),
        (GUESS, game("tight", "light"), "Try TERMS. It is a probe: it can't win, but it will"),
        (CANDIDATES, game("pouch", "crane sloth"), "POUCH VOUCH."),
        (LETTER, game("abide"), "The 1st letter is A."),
        (LETTER, game("abide", "about"), "The 3rd letter is I."),
        # A letter that is not yet found goes before the place of a yellow.
        (LETTER, game("abide", "crane"), "The 2nd letter is B."),
        (LETTER, game("abide", "fuzzy", (LETTER, 0)), "The 1st letter is A."),
        (LETTER, game("abide", "fuzzy", (LETTER, 0), (LETTER, 1)), "The 1st letter is A. The 2nd"),
        (GUESS, game("abide", "aside"), "Try ABIDE. It is the only candidate left."),
    ],
)
def test_each_hint_in_words(kind, record, text):
    assert hint_text(kind, record).startswith(text)


@pytest.mark.parametrize(
    ("mode", "answer", "named"),
    [
        (Mode.PRACTICE, "pouch", False),
        (Mode.CHALLENGE, "pouch", True),
        (Mode.PRACTICE, "mouch", True),
    ],
)
def test_words_off_the_answer_list_are_named_only_if_one_could_be_the_answer(mode, answer, named):
    record = replace(game(answer, "crane sloth"), mode=mode)
    assert ("MOUCH" in hint_text(CANDIDATES, record)) is named
    assert ("2 less likely words" in hint_text(COUNT, record)) is named


def test_the_words_left_agree_with_the_hint_about_repeats():
    assert "RIDER" in hint_text(CANDIDATES, game("diver", "stare cloud"))
    record = game("diver", "stare cloud", (REPEATS, 1))
    left = words_in(hint_text(CANDIDATES, record).partition(".")[0])
    assert "DIVER" in left
    assert all(len(set(word)) == 5 for word in words_in(hint_text(CANDIDATES, record)))
    assert hint_text(COUNT, record).startswith(f"{len(left)} candidate")


def test_a_revealed_letter_narrows_every_other_hint():
    record = game("tight", "light", (LETTER, 1))
    assert hint_text(CANDIDATES, record) == "TIGHT."
    assert hint_text(COUNT, record) == "1 candidate left."
    assert words_in(hint_text(GUESS, record)) == ["TIGHT"]


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_review_never_marks_down_the_guess_that_a_hint_gave(difficulty):
    [guess] = words_in(hint_text(GUESS, game("abide", "house", difficulty=difficulty)))
    lists = shipped_lists(CLASSIC, AdviceWords.EVERYDAY)
    _, row = review_game(Game.resume("abide", ["house", guess], difficulty), lists).rows
    assert (row.skill, row.best) == (99, guess.lower())
    assert row.best in CLASSIC.lexicon.everyday


def test_a_letter_hint_travels_with_an_export(window, wordle, tmp_path, monkeypatch):
    history = window()
    session = played(history, puzzles.challenge(history, "abide"), "crane")
    session.take_hint(CANDIDATES)
    session.take_hint(LETTER)
    exported = wordle("export").out
    assert '"letter"' in exported
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "other"))
    wordle("import", "-", stdin=exported)
    assert wordle("export").out == exported
