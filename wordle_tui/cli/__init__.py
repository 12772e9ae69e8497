"""The commands. Each one's module is imported only when it runs."""

from wordle_tui.cli.entry import main

__all__ = ["main"]
