"""Hints, reviews, habits and drills. Importing the package does not load NumPy."""
