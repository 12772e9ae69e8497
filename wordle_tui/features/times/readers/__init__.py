"""Readers for the files in which people keep their own Times games."""

from wordle_tui.features.times.readers.forms import parse_history
from wordle_tui.features.times.readers.found import FoundGame, FoundHistory, Skipped, Totals

__all__ = ["FoundGame", "FoundHistory", "Skipped", "Totals", "parse_history"]
