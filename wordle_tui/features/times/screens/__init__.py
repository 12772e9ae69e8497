"""The Times feature's screens."""
