"""Help with any Wordle: the solver's screen and commands."""
