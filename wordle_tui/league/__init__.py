"""Friends' results: read from chats, kept by name, and ranked."""
