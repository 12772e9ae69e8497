import shutil
from base64 import b64encode

import pytest

from tests.support.terminal import WORDLE, Terminal
from wordle_tui.play.terminal import copy_sequence


def osc_52(text):
    return f"\x1b]52;c;{b64encode(text.encode()).decode()}\a"


def test_a_copy_is_wrapped_only_for_gnu_screen(monkeypatch):
    assert copy_sequence("🟩") == osc_52("🟩")
    monkeypatch.setenv("STY", "1.pts")
    assert copy_sequence("🟩").startswith(f"\x1bP{osc_52('🟩')}\x1b\\")


@pytest.mark.skipif(not shutil.which("screen"), reason="GNU screen is not installed")
@pytest.mark.parametrize("command", [["share", "--copy"], []], ids=["command", "app"])
def test_a_long_copy_passes_through_gnu_screen(wordle, tmp_path, command):
    four_boards = ["--boards", "4"]
    wordle(*four_boards, stdin="fuzzy\n" * 9)
    wanted = osc_52(wordle("share", *four_boards).out.removesuffix("\n")).encode()
    (sockets := tmp_path / "s").mkdir(mode=0o700)
    screen = ["screen", "-c", "/dev/null", "-S", "t"]
    game = [*WORDLE, *(command or ["archive"]), "63", *four_boards]
    with Terminal([*screen, *game], {"SCREENDIR": str(sockets)}, emulated=False) as terminal:
        if not command:
            terminal.wait_for(lambda: b"Menu" in terminal.output)
            terminal.send("\x13")
        terminal.wait_for(lambda: wanted in terminal.output, seconds=20)
        terminal.send("\x03")
        terminal.finish()
