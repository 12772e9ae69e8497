"""Standard input, output and error, whatever they are attached to."""

import codecs
import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from wordle_tui.cli.terminal import is_terminal
from wordle_tui.errors import MAX_INPUT_LENGTH, BadInputError, WordleError, printable

# Where prose is wrapped.
LINE_WIDTH = 79
# What to write in an encoding that lacks a character. Squares become the letters of a clue.
_ASCII_FALLBACKS = {
    char: plain
    for chars, plain in {
        "🟩🟧": "G", "🟨🟦": "Y", "⬛⬜": "B", "▂▃▅▆▇█■": "#", "▄▀▊▎▌▐": " ",
        "─━▔▁": "-", "│┃▕▏": "|", "┌┐└┘╭╮╰╯": "+", "▸›→": ">", "◂‹←": "<", "↑": "^", "↓": "v",
        "·…": ".",
    }.items()
    for char in chars
}  # fmt: skip
_FALLBACK_HANDLER = "wordle-stand-ins"


def prepare_streams() -> None:
    """Replace closed streams, and make output fall back to ASCII for unencodable characters."""
    codecs.register_error(_FALLBACK_HANDLER, _ascii_fallback)
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # The shell closed it.
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: PTH123, SIM115
        elif name != "stdin" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_FALLBACK_HANDLER)


def can_run_app() -> bool:
    """Return whether there is a terminal that can run the full-screen app."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout) and os.environ.get("TERM") != "dumb"


def print_out(text: str = "", end: str = "\n") -> None:
    """Print to standard output. Exit quietly if the reader has closed the pipe."""
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        redirect_to_null(sys.stdout)
        # The reader, such as `head`, closed the pipe. Windows calls that an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            sys.exit(0)
        raise WordleError(f"Can't write the output: {error.strerror}. Send it elsewhere.") from None


def print_json(value: object) -> None:
    import json

    print_out(json.dumps(value))


def print_err(line: str, end: str = "\n") -> None:
    """Print to standard error, with control characters escaped. Write errors are ignored."""
    try:
        print(printable(line), end=end, file=sys.stderr, flush=True)
    except OSError:
        redirect_to_null(sys.stderr)


def print_notice(notice: str) -> None:
    """Print a notice to standard error, after the program's name."""
    print_err(f"wordle: {notice}")


def read_line() -> str | None:
    """Return the next line of input, stripped, or None at the end."""
    # UTF-8 takes up to four bytes for a character.
    data = sys.stdin.buffer.readline(4 * MAX_INPUT_LENGTH + len(b"\r\n"))
    # PowerShell marks what it pipes as UTF-8, whatever the code page.
    encoding = "utf-8" if data.startswith(codecs.BOM_UTF8) else sys.stdin.encoding
    line = data.decode(encoding, errors="replace").rstrip("\r\n")
    if len(line) > MAX_INPUT_LENGTH:
        raise BadInputError(
            f"A line of input is over {MAX_INPUT_LENGTH:,} characters. Give one word a line."
        )
    if "\0" in line or "\ufffd" in line:
        raise BadInputError(f"The input is not {encoding} text. Give one word a line.")
    return line.lstrip("\ufeff").strip() if data else None


def _ascii_fallback(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_ASCII_FALLBACKS.get(char, "?") for char in missing), error.end


def redirect_to_null(stream: TextIO) -> None:
    """Point a broken stream at the null device, so that Python's flush at exit doesn't fail."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
