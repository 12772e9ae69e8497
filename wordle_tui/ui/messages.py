"""What a screen may ask of the app, or tell it.

These are posted straight to the app, which then deals with them before the next key.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

from wordle_tui.engine.record import GameRecord
from wordle_tui.engine.variant import Variant
from wordle_tui.play.play import Play

if TYPE_CHECKING:
    from wordle_tui.coach.exercises import Exercise


@dataclass
class ShowGame(Message):
    """Go to a game, on the screen that it already has if there is one."""

    play: Play


@dataclass
class ShowBoard(Message):
    """Open a finished game over this screen, so that Esc leads back here."""

    play: Play


@dataclass
class ShowPractice(Message):
    variant: Variant


@dataclass
class ShowReview(Message):
    play: Play
    row: int | None = None


@dataclass
class ShowDrills(Message):
    exercises: Iterator["Exercise"]


@dataclass
class Finished(Message):
    """A game whose share text is to be left in the scrollback."""

    record: GameRecord


class SettingsChanged(Message):
    pass
