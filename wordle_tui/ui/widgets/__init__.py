"""One widget a file. State comes down as attributes, and events go up as messages."""
