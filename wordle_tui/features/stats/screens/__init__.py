"""The stats feature's Textual screens."""
