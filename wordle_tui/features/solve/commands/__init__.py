"""The solve feature's click commands."""
