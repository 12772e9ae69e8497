"""The settings feature's Textual screens."""
