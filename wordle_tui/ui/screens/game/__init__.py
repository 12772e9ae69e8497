"""The screen of a game, and the widgets that only it has."""
