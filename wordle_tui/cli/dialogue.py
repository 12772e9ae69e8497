"""Prompts and refusals that games and drills share in line mode."""

import sys

from wordle_tui.cli.streams import print_err, print_out, read_line
from wordle_tui.cli.terminal import is_terminal
from wordle_tui.errors import BadInputError, quoted
from wordle_tui.text.phrases import LETTERS_ARE_A_TO_Z, has_foreign_letters

QUIT = (":quit", ":q", ":exit")
HELP = (":help", ":h", ":?")


def guess_prompt(played: int, rows: int) -> str:
    return f"Guess {played + 1} of {rows}: "


def read_reply(prompt: str) -> str | None:
    """Read a line, or return None at the end of input. Only a terminal is shown the prompt."""
    if is_terminal(sys.stdin):
        print_err(prompt, end="")
    return read_line()


def print_refusal(line: str, error: BadInputError) -> None:
    """Print why `line` was refused, with advice if it looks like a command or isn't A to Z."""
    print_out(str(error))
    if f":{line.lower()}" in (*QUIT, *HELP, ":hint"):
        print_out("Commands begin with a colon, as in :help and :quit.")
    elif has_foreign_letters(line):
        print_out(LETTERS_ARE_A_TO_Z)


def print_unknown_command(line: str) -> None:
    print_out(f"{quoted(line)} is not a command. Type :help for the list.")
