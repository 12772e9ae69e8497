"""The Textual app. Importing the package alone does not load Textual."""
