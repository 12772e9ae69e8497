"""Parsing and formatting of text: clues, dates, files, share texts and phrases."""
