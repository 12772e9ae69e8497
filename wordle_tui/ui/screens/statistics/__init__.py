"""The statistics screen, and the widget that only it has."""
