"""Settings, help, export and import."""
