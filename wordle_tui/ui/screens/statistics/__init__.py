"""The statistics screen, with its overview and its carry-over form."""
