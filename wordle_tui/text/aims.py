"""What people come to do. The command line's help and the app's menu are both in this order."""

from enum import StrEnum


class Aim(StrEnum):
    PLAY = "Play"
    TRACK = "See how you're doing"
    IMPROVE = "Get better"
    FRIENDS = "Play with friends"
    SOLVE = "Solve any Wordle"
    SET_UP = "Settings and more"
