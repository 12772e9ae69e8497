"""The league: friends' results, read from chats, stored by name and ranked."""
