"""The league feature's Textual screens."""
