"""The Times feature's click commands."""
