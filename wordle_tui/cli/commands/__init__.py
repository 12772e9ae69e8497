"""The commands. Each one's module is imported only when it runs."""
