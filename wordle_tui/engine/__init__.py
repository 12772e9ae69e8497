"""The rules. Nothing here knows of the screen, the stats file or the clock."""
