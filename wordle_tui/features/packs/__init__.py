"""Word packs: a player's own lists of answers."""
