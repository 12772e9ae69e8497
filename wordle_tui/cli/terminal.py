"""Detection of terminals and of what they can show."""

import os
import sys
from typing import TextIO

from wordle_tui.play.terminal import in_gnu_screen

# These have true colour, but SSH and sudo pass on only their name.
_TRUE_COLOUR = ("xterm-ghostty", "xterm-kitty", "alacritty", "foot", "wezterm", "contour", "rio")
_VIRTUAL_TERMINAL_PROCESSING = 4


def fix_colour_environment() -> None:
    """Correct TERM and COLORTERM, from which Rich and Textual both take the depth of colour."""
    term = os.environ.get("TERM", "")
    if in_gnu_screen():
        # GNU screen 4 drops true colour, yet passes on the outer terminal's claim to it.
        os.environ.pop("COLORTERM", None)
        if term not in ("dumb", "screen.linux"):
            os.environ["TERM"] = "screen-256color"
    elif term.startswith(_TRUE_COLOUR) or term.endswith("-direct"):
        os.environ["COLORTERM"] = "truecolor"


def is_terminal(stream: TextIO) -> bool:
    """Return whether `stream` is a terminal. On Windows, `isatty` alone is true of NUL too."""
    return stream.isatty() and (sys.platform != "win32" or _console_mode(stream) is not None)


def supports_escapes(stream: TextIO) -> bool:
    """Return whether `stream` interprets escape sequences.

    A dumb terminal, or a classic Windows console, would print them as they are.
    """
    if not is_terminal(stream) or os.environ.get("TERM") == "dumb":
        return False
    return sys.platform != "win32" or bool(
        (_console_mode(stream) or 0) & _VIRTUAL_TERMINAL_PROCESSING
    )


if sys.platform == "win32":

    def _console_mode(stream: TextIO) -> int | None:
        import ctypes
        import msvcrt

        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        is_console = ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode))
        return mode.value if is_console else None
