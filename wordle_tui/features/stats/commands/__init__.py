"""The stats feature's click commands."""
