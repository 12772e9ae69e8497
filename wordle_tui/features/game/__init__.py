"""Playing: the game screen, Today, the archive, challenges and line mode."""
