"""The solver's screen, and what only it has."""
