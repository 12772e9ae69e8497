"""The coach feature's click commands."""
