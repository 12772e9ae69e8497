"""Widgets shared by the screens. State comes down as attributes, and events go up as messages."""
