"""The stats file, its backups, and export and import."""
