"""The command line: the commands, line mode and the plumbing that they share."""

from wordle_tui.cli.entry import main

__all__ = ["main"]
