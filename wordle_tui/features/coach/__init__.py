"""Getting better: the review of a game, habits over many, and drills."""
