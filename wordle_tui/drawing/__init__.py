"""Tiles, charts and reports as Rich text, shared by the app and the commands."""
