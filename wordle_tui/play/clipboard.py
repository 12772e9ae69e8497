"""Copying to the system clipboard, with a check that the text arrived."""

import os
import subprocess
import sys

_TIMEOUT_SECONDS = 5


def copy_to_system(text: str) -> bool:
    """Copy `text`, and return True only if the clipboard gives the same text back."""
    if os.environ.get("SSH_CONNECTION") and not os.environ.get("DISPLAY"):
        return False  # This machine's clipboard is not the player's.
    # The tools that pyperclip runs may hang, write to the screen or hold a pipe open,
    # so they get a process of their own.
    locale = {"LC_ALL": "en_US.UTF-8"} if sys.platform == "darwin" else {}  # For pbcopy.
    try:
        process = subprocess.run(
            [sys.executable, "-P", __file__],
            input=text.encode(),
            env=os.environ | locale,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_TIMEOUT_SECONDS,
            start_new_session=True,
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return process.returncode == 0


def copy_report(copied: bool) -> str:
    """Return the message for a copy that was also sent to the terminal by OSC 52."""
    if copied:
        return "Copied to the clipboard."
    return "Asked your terminal to copy it. If it won't paste, select the text."


def _copy_and_check(text: str) -> bool:
    import time

    import pyperclip

    pyperclip.copy(text)
    # X11 and Wayland tools may return a moment before they own the clipboard.
    for pause in (0, 0.1, 0.3):
        time.sleep(pause)
        if pyperclip.paste().split() == text.split():
            return True
    return False


if __name__ == "__main__":
    sys.exit(0 if _copy_and_check(sys.stdin.buffer.read().decode()) else 1)
