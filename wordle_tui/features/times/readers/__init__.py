"""Readers for the files in which people keep their own Times games."""

from wordle_tui.features.times.readers.forms import parse_times_file
from wordle_tui.features.times.readers.found import SeveralPlayersError, Skipped, TimesFile, Totals

__all__ = ["SeveralPlayersError", "Skipped", "TimesFile", "Totals", "parse_times_file"]
