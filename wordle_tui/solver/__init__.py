"""Candidates, rankings, optimal play and reviews. Importing the package loads no NumPy."""
