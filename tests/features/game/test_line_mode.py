import pytest

from tests.support.games import ANSWER, MISSES, daily
from wordle_tui.cli import line_mode
from wordle_tui.engine.codes import code_for
from wordle_tui.features.game.line_mode import LineMode

ABIDE = code_for("abide")


def test_a_whole_game_is_spoken_in_words(wordle):
    outcome = wordle("play", ABIDE, stdin="\ufeffSpeed\r\n\n cran\ncranes\nxxxxx\nABIDE\nignored\n")
    lines = outcome.out.splitlines()
    assert (outcome.status, outcome.err) == (0, "")
    assert lines[1:7] == [
        "Row 1, SPEED: S gray, P gray, E yellow, E gray, D yellow.",
        "Not enough letters",
        "Too many letters",
        "Not in word list",
        "Row 2, ABIDE: A green, B green, I green, D green, E green.",
        "Magnificent! You won in 2 guesses. The answer was ABIDE.",
    ]
    assert lines[7].startswith("Meaning (verb, ")
    assert lines[-4:] == [f"Wordle TUI challenge {ABIDE} 2/6", "", "⬛⬛🟨⬛🟨", "🟩🟩🟩🟩🟩"]


def test_letters_of_another_alphabet_are_explained_after_the_refusal(wordle):
    refusal, advice = wordle(stdin="скфту\n").out.splitlines()[1:]
    assert refusal == "Not in word list"
    assert advice.startswith("Letters are A to Z")


def test_a_loss_shows_the_answer_and_is_work_done(wordle):
    outcome = wordle(stdin="\n".join(MISSES))
    assert outcome.status == 0
    assert f"The answer was {ANSWER.upper()}" in outcome.out
    assert "Wordle TUI 63 X/6\n" in outcome.out


def test_a_finished_puzzle_prints_the_share_text_alone(wordle):
    wordle(stdin=ANSWER)
    assert wordle() == (0, "Wordle TUI 63 1/6\n\n🟩🟩🟩🟩🟩\n", "")


@pytest.mark.parametrize("ending", ["", ":quit\nvivid\n"])
def test_an_unfinished_game_is_kept_and_spoils_nothing(wordle, ending):
    first = wordle(stdin=f"fuzzy\n{ending}")
    again = wordle("--hard")
    assert first.status == 0
    assert ANSWER not in first.out.lower()
    assert again.out.count("Row ") == 1
    assert "Too late for --hard" in again.err


def test_letters_and_board_say_what_is_known(wordle):
    out = wordle("play", ABIDE, stdin="crane\n:letters\n:board\n:help\n:nope\x1b\n").out
    assert "Green: E is 5th.\nYellow: A is not 3rd.\nGray: C, N, R.\nUntried: B, D, F," in out
    assert out.count("Row 1, CRANE") == 2
    assert ":hint" in out
    assert "':nope\\x1b' is not a command" in out


def test_the_first_daily_hint_is_confirmed_and_the_rest_follow_in_order(wordle):
    out = wordle(stdin=f"crane\n:hint\nno\n:hint\nyes\n:hint\n:hint\n:hint 2\n{ANSWER}\n").out
    hints = [line for line in out.splitlines() if line.startswith("Hint:")]
    assert out.count("Take one?") == 2
    assert [hint.split()[1] for hint in hints[::2]] == ["The", "Try"]
    assert "candidates left" in hints[1]
    assert hints[3] == hints[1]
    assert "2/6 (3 hints)" in out


def test_a_guess_in_place_of_a_yes_is_played_and_takes_no_hint(wordle):
    assert wordle(stdin=f":hint\n{ANSWER}\n").out.endswith("63 1/6\n\n🟩🟩🟩🟩🟩\n")


def test_lowering_the_difficulty_is_confirmed(wordle):
    script = "crane\nsloth\n:ultra\n:normal\nsloth\n:normal\nyes\nsloth\nabide\n"
    out = wordle("play", ABIDE, "--hard", stdin=script).out
    assert out.count("5th letter must be E") == 2
    assert "Too late for ultra" in out
    assert f"{ABIDE} 3/6\n" in out


def test_yesterdays_puzzle_is_mentioned_and_resumes_as_a_daily(wordle, window, clock):
    daily(window(), "fuzzy")
    clock("2026-03-05 08:00")
    assert "wordle archive yesterday" in wordle().out
    assert "yesterday's is unfinished" in wordle("status").out
    assert "Wordle TUI 63 2/6" in wordle("archive", "yesterday", stdin=ANSWER).out


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"\xff\xfe\n", "not utf-8 text"), (b"c\0r\0\n", "not utf-8 text"), (b"a" * 1001, "1,000")],
    ids=["bytes", "nul", "long"],
)
def test_input_that_is_not_a_line_of_text_ends_the_game_and_loses_nothing(wordle, data, reason):
    outcome = wordle(stdin=b"fuzzy\n" + data)
    assert outcome.status == 2
    assert outcome.err.count("\n") == 1
    assert reason in outcome.err
    assert "1 of 6" in wordle("status").out


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [("cr_ne", "Not enough letters"), ("cr ne", "Not enough letters"), ("cranes_", "Too many")],
)
def test_a_blank_is_a_missing_letter_unless_the_row_is_too_long(wordle, typed, refusal):
    assert refusal in wordle(stdin=typed).out


@pytest.mark.parametrize("first", ["crane", "zzzzz", ":board"])
def test_a_new_day_is_told_once_whatever_is_typed(window, clock, monkeypatch, capsys, first):
    lines = iter([first, "sloth", None])

    def after_midnight(prompt):
        clock("2026-03-05T00:01")
        return next(lines)

    monkeypatch.setattr(line_mode, "read_reply", after_midnight)
    LineMode(daily(window())).run()
    assert capsys.readouterr().out.count("this is now Daily 64") == 1


@pytest.mark.parametrize(
    ("script", "known"),
    [
        (":hint 5", "Green: A is 1st.\nYellow: none.\nGray: none.\nUntried: B, C,"),
        ("crane\n:hint 5", "Green: B is 2nd, E is 5th.\nYellow: A is not 3rd."),
        ("bidet\n:hint 5\nbaddy\n:hint 5", "Green: A is 1st, B is 2nd, D is 4th.\nYellow: E is"),
    ],
)
def test_a_letter_from_a_hint_is_among_the_letters(wordle, script, known):
    assert known in wordle("play", ABIDE, stdin=f"{script}\n:letters\n").out


def test_a_repeated_guess_from_a_pipe_is_played_with_a_warning(wordle):
    assert "Already guessed, on row 1.\nRow 2, FUZZY" in wordle(stdin="fuzzy\nFuzzy\n").out


def test_a_repeated_guess_at_a_terminal_asks_first(wordle, window, monkeypatch):
    monkeypatch.setattr("wordle_tui.features.game.line_mode.is_terminal", lambda stream: True)
    out = wordle(stdin="fuzzy\nfuzzy\nno\njiffy\njiffy\nyes\nFUZZY\nvivid\n").out
    assert out.count("Play it again?") == 3
    assert daily(window()).guesses == ("fuzzy", "jiffy", "jiffy", "vivid")


def test_only_a_newcomer_is_told_that_the_word_is_not_the_times(wordle, clock):
    assert "not the New York Times's" in wordle(stdin=ANSWER).out
    clock("2026-03-05 09:00")
    assert "Times" not in wordle().out
