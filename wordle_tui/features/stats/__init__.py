"""Statistics and the status line."""
