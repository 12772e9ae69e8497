"""Hints, and the scoring and review of one game. Importing the package loads no NumPy."""
