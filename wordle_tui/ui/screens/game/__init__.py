"""The screens on which guesses are typed, and their widgets."""
