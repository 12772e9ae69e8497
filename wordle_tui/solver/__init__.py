"""Candidates, rankings and optimal play. Importing the package loads no NumPy."""
