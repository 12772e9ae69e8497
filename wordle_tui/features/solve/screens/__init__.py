"""The solve feature's Textual screens."""
