"""Statistics, the status line, and totals carried over from another Wordle."""
