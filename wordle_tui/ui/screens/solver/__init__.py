"""The solver screen and its parts."""
