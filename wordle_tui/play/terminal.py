"""What the app and the commands both need to know to write to a terminal."""

import os
from binascii import b2a_base64

# The longest escape sequence that every version of GNU screen can hold.
_MAX_SCREEN_SEQUENCE = 250


def in_gnu_screen() -> bool:
    """Return whether this runs in GNU screen. SSH and sudo drop STY; tmux may use its TERM."""
    named = os.environ.get("TERM", "").startswith("screen") and "TMUX" not in os.environ
    return named or "STY" in os.environ


def copy_sequence(text: str) -> str:
    """Return the escape sequence (OSC 52) that asks the terminal to copy `text`."""
    sequence = f"\x1b]52;c;{b2a_base64(text.encode(), newline=False).decode()}\a"
    if not in_gnu_screen():
        return sequence
    # GNU screen drops OSC 52, but passes on whatever is wrapped in ESC P and ESC \.
    starts = range(0, len(sequence), _MAX_SCREEN_SEQUENCE)
    wrapped = [f"\x1bP{sequence[start : start + _MAX_SCREEN_SEQUENCE]}\x1b\\" for start in starts]
    # Over SSH, tmux can look like screen, and takes only the bare sequence.
    return "".join(wrapped) + (sequence if len(wrapped) == 1 else "")
