"""Builds the word data from openly licensed packages and the reviewed files."""
