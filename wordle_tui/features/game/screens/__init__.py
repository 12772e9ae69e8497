"""The game feature's Textual screens."""
