"""The page on which guesses are typed, which the game, drills and the Times log share."""
