"""The program as a shell runs it: pipes, encodings, signals and a real pseudo-terminal."""

import os
import re
import shlex
import signal
import subprocess
import sys
import termios
from base64 import b64encode

import pytest

from tests.support.terminal import WORDLE, Terminal
from wordle_tui.engine.codes import code_for

CODE = code_for("abide")
PLAY = (*WORDLE, "play", CODE)
SHARE_TEXT = f"Wordle TUI challenge {CODE} 2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"


def run(*command, stdin="", **environment):
    return subprocess.run(
        command, input=stdin.encode(), capture_output=True, env=os.environ | environment
    )


def modes_left_on(output):
    """The terminal modes, such as the alternate screen, that differ from a shell's."""
    last = dict(re.findall(rb"\x1b\[\?([0-9]+)([hl])", output))
    return {mode for mode, state in last.items() if (state == b"h") != (mode in (b"7", b"25"))}


def is_full_screen(terminal):
    return b"1049" in modes_left_on(terminal.output) and not cooked(terminal)


def cooked(terminal):
    flags = termios.tcgetattr(terminal.child.child_fd)[3]
    return bool(flags & termios.ECHO and flags & termios.ICANON)


def test_a_whole_game_with_a_quit_in_the_middle(clipboard):
    with Terminal(PLAY) as terminal:
        terminal.wait_for("How to play")
        terminal.send("CRANE\r\x03")
        assert terminal.finish() == 0
    with Terminal(PLAY) as terminal:
        terminal.wait_for("C     R     A     N     E")
        terminal.send("abide\r\r")
        terminal.wait_for("Magnificent! 2/6")
        terminal.send("\x13")
        terminal.wait_for("Copied")
        terminal.send("\x03")
        assert terminal.finish() == 0
    assert clipboard.read_text() == SHARE_TEXT
    assert b"\x1b]52;c;" + b64encode(SHARE_TEXT.encode()) in terminal.output
    scrollback = terminal.output.rpartition(b"\x1b[?1049l")[2]
    assert SHARE_TEXT in scrollback.decode().replace("\r", "")


@pytest.mark.parametrize(
    ("stop", "status"), [("\x03", 0), (signal.SIGTERM, 143), (signal.SIGINT, 130)]
)
def test_quitting_leaves_the_terminal_as_it_was(stop, status):
    with Terminal(PLAY) as terminal:
        terminal.wait_for("How to play")
        assert b"1049" in modes_left_on(terminal.output)
        terminal.send(stop) if isinstance(stop, str) else terminal.child.kill(stop)
        terminal.wait_for(lambda: cooked(terminal))
        assert terminal.finish() == status
    assert modes_left_on(terminal.output) == set()


@pytest.mark.parametrize("wrapper", ["{}", "sh -c '{}; true'"], ids=["alone", "as under make"])
def test_ctrl_z_gives_the_terminal_back_and_the_game_resumes(wrapper):
    with Terminal(("bash", "--norc", "--noediting"), {"HISTFILE": os.devnull}) as terminal:
        terminal.send(wrapper.format(shlex.join(PLAY)) + "\r")
        terminal.wait_for("How to play")
        terminal.send("abi\x1a")
        terminal.wait_for("Stopped")
        assert cooked(terminal)
        assert modes_left_on(terminal.output) == set()
        terminal.send("fg\r")
        terminal.wait_for(lambda: is_full_screen(terminal))
        terminal.send("de\r")
        terminal.wait_for("Genius! 1/6")


def test_ctrl_z_does_not_freeze_a_game_that_has_no_shell_to_resume_it():
    with Terminal(PLAY) as terminal:
        terminal.wait_for("How to play")
        terminal.send("abi\x1a")
        terminal.wait_for(lambda: terminal.output.count(b"?1049h") > 1 and is_full_screen(terminal))
        terminal.send("de\r")
        terminal.wait_for("Genius! 1/6")


@pytest.mark.parametrize(
    "environment",
    [
        {"TERM": "linux", "COLORTERM": ""},
        {"NO_COLOR": "1"},
        {"LANG": "C", "LC_ALL": "C"},
        {"PYTHONIOENCODING": "ascii"},
    ],
    ids=str,
)
def test_the_app_plays_in_a_poor_terminal_and_ignores_stray_bytes(environment):
    with Terminal(PLAY, environment) as terminal:
        terminal.wait_for("How to play")
        terminal.send(b"\xe9\xff")
        terminal.wait_for(
            lambda: terminal.send("\x15abide\r") or terminal.read(0.3) or "Genius" in terminal.text
        )
        terminal.send("\x03")
        assert terminal.finish() == 0


def test_a_dumb_terminal_gets_line_mode_with_no_escapes():
    with Terminal(PLAY, {"TERM": "dumb"}) as terminal:
        terminal.wait_for("Guess 1 of 6:")
        terminal.send("crane\r")
        terminal.wait_for("Guess 2 of 6:")
        terminal.send("\x03")
        assert terminal.finish() == 130
    assert b"\x1b" not in terminal.output


def test_a_challenge_word_is_asked_for_unseen():
    with Terminal((*WORDLE, "challenge")) as terminal:
        terminal.wait_for("won't show")
        terminal.wait_for(lambda: not cooked(terminal))
        terminal.send("abide\r")
        terminal.finish()
    assert CODE in terminal.text
    assert "abide" not in terminal.text


def test_a_crash_in_the_app_shows_no_answer():
    script = (
        "from wordle_tui.features.game.screens.game import GameScreen as Screen\n"
        "Screen.action_erase = lambda self: {}[self.session.record.answer]\n"
        "from wordle_tui.main import main; main()"
    )
    with Terminal((sys.executable, "-c", script, "play", CODE)) as terminal:
        terminal.wait_for("How to play")
        terminal.send("\x7f")
        assert terminal.finish() == 1
    assert b"KeyError" in terminal.output
    assert b"abide" not in terminal.output.lower()
    assert modes_left_on(terminal.output) == set()


def test_a_long_proof_shows_progress_and_stops_on_ctrl_c():
    proof = (*WORDLE, "simulate", "--opener", "qajaq", "--strategy", "optimal", "--prove")
    with Terminal(proof) as terminal:
        terminal.wait_for("Answers")
        terminal.send("\x03")
        # If it lands while a dataclass is being made, Python ends by the signal. A shell shows 130.
        assert terminal.finish() == 130 or terminal.child.signalstatus == signal.SIGINT
    assert b"Traceback" not in terminal.output
    assert modes_left_on(terminal.output) == set()
    with pytest.raises(ProcessLookupError):
        os.killpg(terminal.child.pid, 0)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_an_encoding_without_emoji_gets_letters(encoding):
    outcome = run(*PLAY, stdin="crane\nabide\n", PYTHONIOENCODING=encoding)
    assert outcome.stdout.endswith(b"2/6\n\nBBYBG\nGGGGG\n")
    assert (
        b"2 ####" in run(*WORDLE, "stats", "--mode", "challenge", PYTHONIOENCODING=encoding).stdout
    )


def test_guesses_that_are_marked_as_utf_8_are_played_in_any_code_page():
    assert b"Row 1, CRANE" in run(*PLAY, stdin="\ufeffcrane\r\n", PYTHONIOENCODING="cp1252").stdout


@pytest.mark.parametrize("command", ["words", "--help", "explain salet"])
def test_a_reader_that_leaves_early_ends_the_command_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    outcome = subprocess.run([*WORDLE, *command.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert outcome.stderr == b""
    assert outcome.returncode == 0 or command == "--help"


@pytest.mark.parametrize(
    ("command", "heavy"),
    [("status", "textual numpy rich"), ("words", "textual numpy"), ("--plain", "textual numpy")],
)
def test_a_command_loads_only_what_it_needs(command, heavy):
    imports = run(sys.executable, "-X", "importtime", "-m", "wordle_tui", command).stderr.decode()
    loaded = set(re.findall(r"\| +(\w+)$", imports, re.MULTILINE))
    assert "click" in loaded
    assert not loaded & set(heavy.split())


def test_the_app_loads_no_numpy_until_a_game_is_over():
    script = "import sys; sys.modules['numpy'] = None; from wordle_tui.main import main; main()"
    with Terminal((sys.executable, "-c", script, "play", CODE)) as terminal:
        terminal.wait_for("How to play")
        terminal.send("crane\r\x071")
        terminal.wait_for("no repeated letter")
        terminal.send("\x03")
        assert terminal.finish() == 0


@pytest.mark.parametrize(
    ("typed", "offered"), [("wordle sta", "stats status"), ("wordle settings theme ", "dark light")]
)
def test_the_shell_can_complete(typed, offered):
    script = "import sys; sys.argv[0] = 'wordle'; from wordle_tui.main import main; main()"
    where = {"COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    outcome = run(sys.executable, "-c", script, _WORDLE_COMPLETE="bash_complete", **where)
    assert outcome.stdout.decode().split() == [f"plain,{word}" for word in offered.split()]


@pytest.mark.parametrize("redirection", ["0>/dev/null", "--help >/dev/full", "words >/dev/full"])
def test_a_stream_that_fails_gets_one_line(redirection):
    outcome = run("sh", "-c", f'"$0" -m wordle_tui {redirection}', sys.executable)
    assert (outcome.returncode, outcome.stderr.count(b"\n")) == (1, 1)


def test_keys_typed_before_the_first_frame_all_land():
    with Terminal(PLAY) as terminal:
        terminal.send("crane\rabide\r")
        terminal.wait_for("Magnificent! 2/6")


def test_the_kitty_keyboard_protocol_stays_off_and_its_stray_keys_type_nothing():
    ctrl_shift_a = "\x1b[97;6u"  # kitty and Ghostty send this even so.
    with Terminal(PLAY) as terminal:
        terminal.wait_for("How to play")
        terminal.send(f"{ctrl_shift_a}abide\r")
        terminal.wait_for("Genius! 1/6")
    assert not re.search(rb"\x1b\[[>=][0-9;]*u", terminal.output)


def test_the_menu_survives_its_key_and_page_down_in_one_write():
    with Terminal(PLAY) as terminal:
        terminal.wait_for("How to play")
        terminal.send("\x10\x1b[6~\x10" * 10 + "abide\r")
        terminal.wait_for("Genius! 1/6")


def test_the_app_ends_when_its_terminal_goes_away_without_a_signal():
    ours, theirs = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(PLAY, **streams, start_new_session=True) as game:
        os.close(theirs)
        seen = b""
        while b"Menu" not in seen:
            seen += os.read(ours, 1 << 16)
        os.close(ours)
        try:
            assert game.wait(60) == 128 + signal.SIGHUP
        finally:
            game.kill()


def test_quitting_does_not_wait_for_a_search():
    script = (
        "import threading, wordle_tui.solver.advice as advice\n"
        "advice.advise = lambda *_: threading.Event().wait()\n"
        "from wordle_tui.main import main; main()"
    )
    with Terminal((sys.executable, "-c", script, "solve")) as terminal:
        terminal.wait_for("Working...")
        terminal.send("\x03")
        assert terminal.finish() == 0
