"""The sections that group the commands in the command line's help and in the app's menu."""

from enum import StrEnum


class MenuSection(StrEnum):
    """A section's heading. The help and the menu both list them in this order."""

    PLAY = "Play"
    TRACK = "See how you're doing"
    IMPROVE = "Get better"
    FRIENDS = "Play with friends"
    SOLVE = "Solve any Wordle"
    SET_UP = "Settings and more"
