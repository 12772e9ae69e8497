"""The rules of the game, independent of the screen, the stats file and the clock."""
