"""Games being played: picking the puzzle, applying a guess and saving it."""
