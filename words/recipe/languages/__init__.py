"""Builds the five-letter word data of the languages other than English."""
