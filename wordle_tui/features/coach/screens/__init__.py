"""The coach feature's Textual screens."""
